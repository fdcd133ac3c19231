//! The keepsake picture, and the thank-you that carries it.

use crate::tab::*;
use koi_card::Fields;
use koi_harness::{Picture, Point, Pointer, Site, Step, project_root, site_folder, stroke};
use koi_maker_model::{CardProgram, Standalone};
use serde_json::json;

crate::cases![
    #[slow] BothBackEnds: the_keepsake_holds_frame_pond_words_date_and_seal,
    #[slow] Once: the_keepsake_holds_every_word_of_a_long_greeting,
    #[slow] Once: the_keepsake_leaves_out_a_picture_that_it_may_not_copy,
    #[slow] Once: the_keepsake_shows_a_tickets_panels_and_result_but_no_lost_or_hidden_prize,
    Once: the_keepsake_keeps_the_order_of_right_to_left_words,
    #[slow] Once: the_picture_drops_the_note_on_collecting_and_the_amount_if_asked,
    Once: a_reply_is_shared_within_the_tap_with_its_picture_and_no_claim,
    #[slow] Once: a_reply_makes_do_with_whatever_share_sheet_there_is,
    #[slow] Once: a_reply_works_by_keyboard_and_keeps_its_words,
    #[slow] Once: the_reply_fits_small_screens_and_axe_finds_nothing,
    Once: only_a_whole_new_tap_outside_closes_the_dialog,
    #[slow] Once: a_reply_works_in_a_sandboxed_embed_until_its_host_resets_it,
    #[slow] Once: a_reply_works_from_an_exported_file,
];

const GIFT: &str = "to=Grandma&sender=Mei&prize=%C2%A5888&code=KOI20&link=shop.example/claim";
/// Quicker to open than a pond.
const ON_COLOUR: &str = "reward=%23036";
const REPLY: &str = "Thank you, Mei! Your card made my day.";
const ESCAPE: &str = "\u{e00c}";
const OUTSIDE: Point = [4.0, 4.0];

/// Notes what the latest picture says, and what is copied. A tap comes `tapDelay` ms later than it really does.
const WATCH: &str = "window.written = [];
    window.directions = {};
    let pending = [];
    const { fillText } = CanvasRenderingContext2D.prototype, { toDataURL } = HTMLCanvasElement.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      pending.push(text);
      directions[text] = this.direction;
      fillText.call(this, text, ...rest);
    };
    HTMLCanvasElement.prototype.toDataURL = function (type) {
      if (type == 'image/jpeg') written = pending.splice(0);
      return toDataURL.call(this, type);
    };
    addEventListener('copy', () => (window.copied = String(getSelection())));
    window.tapDelay = 1e6;
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
      get() { return stamp.call(this) + (this.type.startsWith('pointer') ? 0 : tapDelay); },
    });";

/// The steps of `share()` and `canShare()` in the Web Share specification. A case sets `sheet` to play the system.
/// Only a click that is still being handled counts as activation, which is stricter than any browser.
const SHARE_SHEET: &str = "window.sheet = { takesFiles: true, isAllowed: true, shared: [], settle: null };
    const isValid = ({ title, text, url, files } = {}) =>
      files?.length ? sheet.takesFiles && files.every((file) => file instanceof File) : (title ?? text ?? url) !== undefined;
    Navigator.prototype.canShare = (data) => sheet.isAllowed && isValid(data);
    Navigator.prototype.share = (data) => new Promise((resolve, reject) => {
      const fail = (name) => reject(new DOMException('', name));
      if (!sheet.isAllowed) return fail('NotAllowedError');
      if (sheet.settle) return fail('InvalidStateError');
      if (window.event?.type != 'click' || !event.isTrusted) return fail('NotAllowedError');
      if (!isValid(data)) return reject(new TypeError());
      sheet.shared.push(data);
      sheet.settle = (error) => { sheet.settle = null; error ? fail(error) : resolve(); };
    });";
const NO_SHARE_SHEET: &str =
    "delete Navigator.prototype.share; delete Navigator.prototype.canShare;";

fn act(tab: &Tab, action: &str) {
    tab.click(&format!("[data-action={action}]"));
}

fn open_dialog(tab: &Tab, action: &str) {
    act(tab, action);
    tab.wait_for("$('dialog[open] img')?.complete && !$('dialog').getAnimations().length");
    assert!(
        tab.is("$('dialog img').naturalWidth && $('dialog img').src.startsWith('data:image/jpeg')")
    );
    assert!(tab.is("$('dialog a[download]').href == $('dialog img').src"));
}

fn reveal_and_open(tab: &Tab, fields: &str, action: &str) {
    tab.open_card(fields);
    act(tab, "reveal");
    open_dialog(tab, action);
}

fn shown_picture(tab: &Tab) -> Picture {
    tab.run(
        "const image = $('dialog img'), copy = document.createElement('canvas');
         $('#copy')?.remove();
         Object.assign(copy, { id: 'copy', hidden: true, width: image.naturalWidth, height: image.naturalHeight });
         // WebKitGTK may draw nothing from an element that it is still decoding for the screen.
         copy.getContext('2d').drawImage(await createImageBitmap(image), 0, 0);
         document.body.append(copy);",
    );
    tab.canvas_pixels("#copy")
}

fn written(tab: &Tab) -> String {
    tab.text("written.join(' ')")
}

fn status(tab: &Tab) -> String {
    tab.text("(await frames(2), $('dialog [role=status]').textContent)")
}

#[track_caller]
fn wait_until_closed_onto(tab: &Tab, action: &str) {
    tab.wait_for(&format!(
        "!$('dialog[open]') && document.activeElement.dataset.action == '{action}'"
    ));
}

fn is_gold(pixel: [u8; 4]) -> bool {
    Picture::is_near(pixel, [255, 230, 170, 255], 40)
}

fn the_keepsake_holds_frame_pond_words_date_and_seal(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    tab.site
        .add_prelude("window.Date = class extends Date { constructor() { super(2027, 1, 6); } };");
    reveal_and_open(
        tab,
        "to=Grandma&prize=%C2%A5888&seed=3&koi=0&lang=zh&emblem=80",
        "keepsake",
    );
    assert!(tab.is("!$('[data-action=thank]')"), "no one to thank");
    let picture = shown_picture(tab);
    let is_red = |[red, green, ..]: [u8; 4]| red > 130 && green < 70;
    let is_water = |[red, green, ..]: [u8; 4]| green > red.saturating_add(30);
    let seal = picture.crop(860, picture.height - 205, 100, 100);
    assert!(picture.crop(0, 0, 1080, 12).share(is_red) > 0.99, "frame");
    assert!(
        picture.crop(340, 70, 400, 120).share(is_gold) > 0.05,
        "title"
    );
    assert!(picture.share(is_water) > 0.35, "water");
    assert!(
        picture
            .crop(340, picture.height / 2 - 60, 400, 220)
            .share(is_gold)
            > 0.05,
        "prize"
    );
    assert!((0.3..0.85).contains(&seal.share(is_red)), "a carved seal");
    assert!(tab.is("['2027年2月6日', '80'].every((text) => written.includes(text))"));
}

fn the_keepsake_holds_every_word_of_a_long_greeting(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    let words: String = (0..400).map(|word| format!("w{word:03} ")).collect();
    for greeting in [words, "您好吗？🇨🇳".repeat(333), "a%0A".repeat(1000)] {
        reveal_and_open(tab, &format!("message={greeting}&{ON_COLOUR}"), "keepsake");
        assert!(tab.number("$('dialog img').naturalHeight") <= 4096.0);
        let letters = greeting.replace("%0A", "").replace(' ', "");
        assert!(written(tab).replace(' ', "").contains(&letters));
        assert!(tab.is("written.every((line) => !/^(？|🇳)/u.test(line))"));
    }
}

fn the_keepsake_leaves_out_a_picture_that_it_may_not_copy(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    let shows_blue = || shown_picture(tab).share(|[red, _, blue, _]| blue > 200 && red < 40) > 0.2;
    for allows_copies in [false, true] {
        let elsewhere = Site::start();
        if allows_copies {
            elsewhere.add_header("Access-Control-Allow-Origin", "*");
        }
        let blue = Picture::paint(4, 4, |_, _| [0, 0, 255, 255]).to_png();
        reveal_and_open(
            tab,
            &format!("reward={}", elsewhere.put("blue.png", blue)),
            "keepsake",
        );
        assert_eq!(shows_blue(), allows_copies);
        assert_eq!(
            tab.text("$('dialog').innerText").contains("left out"),
            !allows_copies
        );
    }
    tab.click("[name=show-prize]");
    assert!(!shows_blue(), "the picture was the prize");
}

fn the_keepsake_shows_a_tickets_panels_and_result_but_no_lost_or_hidden_prize(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    for win in [true, false] {
        let fields = format!("game=match3&win={win}&prize=Tea&reward=%23f0f");
        reveal_and_open(tab, &fields, "keepsake");
        let picture = shown_picture(tab);
        let is_ground = |[red, green, blue, _]: [u8; 4]| red > 120 && green < 40 && blue > 140;
        let top = (0..picture.height).find(|&y| is_ground(picture.at(100, y)));
        let field = picture.crop(122, top.unwrap() + 30, 836, 836);
        for panel in 0..9 {
            let middle = field.crop(panel % 3 * 279 + 80, panel / 3 * 279 + 80, 120, 120);
            assert!(
                middle.share(|[_, green, ..]| green > 90) > 0.2,
                "panel {panel} has no gold figure"
            );
        }
        assert_eq!(written(tab).contains("You win! Tea"), win);
        assert_eq!(written(tab).contains("No match"), !win);
        assert_eq!(tab.is("$('[name=show-prize]')"), win);
    }
    for (fields, sign, count) in [
        ("game=sum&prize=%C2%A5888", "¥", 13),
        ("game=pick&choices=Tea+A%0ATea+B%0ATea+C", "Tea", 4),
    ] {
        reveal_and_open(tab, &format!("{fields}&{ON_COLOUR}"), "keepsake");
        assert_eq!(written(tab).matches(sign).count(), count);
        tab.click("[name=show-prize]");
        assert_eq!(written(tab).matches(sign).count(), 0);
    }
}

fn the_keepsake_keeps_the_order_of_right_to_left_words(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    reveal_and_open(
        tab,
        &format!("to=דוד+1&message=שלום+Mei!&{ON_COLOUR}"),
        "keepsake",
    );
    assert_eq!(
        tab.eval("[directions['For \\u2068דוד 1\\u2069'], directions['שלום Mei!']]"),
        json!(["ltr", "rtl"])
    );
}

fn the_picture_drops_the_note_on_collecting_and_the_amount_if_asked(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    let card = format!("id=q3Zx-9LkT_0b&{GIFT}&{ON_COLOUR}&message=Be+well%0A");
    reveal_and_open(
        tab,
        &format!("{card}Show+this+card+to+Mei+to+collect."),
        "keepsake",
    );
    assert!(written(tab).contains("¥888 Be well KOI20") && !written(tab).contains("collect"));
    tab.click("[name=show-prize]");
    assert!(written(tab).contains("Be well") && !written(tab).contains("888"));
    act(tab, "close");
    open_dialog(tab, "thank");
    assert!(!written(tab).contains("888") && tab.is("!$('[name=show-prize]').checked"));
    tab.click("[name=show-prize]");
    assert!(written(tab).contains("¥888"));

    tab.run("localStorage.clear()");
    reveal_and_open(tab, &format!("{card}Ask+Mum."), "thank");
    assert!(written(tab).contains("Be well") && !written(tab).contains("Mum"));
    tab.click("[name=show-last-line]");
    assert!(written(tab).contains("Be well Ask Mum."));
}

fn a_reply_is_shared_within_the_tap_with_its_picture_and_no_claim(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    tab.site.add_prelude(SHARE_SHEET);
    reveal_and_open(tab, &format!("{GIFT}&message=Use+KOI20"), "thank");
    let said = written(tab);
    assert!(
        said.contains("¥888") && !said.contains("KOI20") && !said.contains("shop"),
        "{said}"
    );
    tab.click("[name=show-prize]");
    act(tab, "share");
    let shared = tab.run(
        "const [{ files: [file], ...rest }] = sheet.shared, reader = new FileReader();
         await new Promise((resolve) => { reader.onload = resolve; reader.readAsDataURL(file); });
         return [rest, file.name, reader.result == $('dialog img').src];",
    );
    assert_eq!(shared, json!([{ "text": REPLY }, "koi-scratch.jpg", true]));
}

fn a_reply_makes_do_with_whatever_share_sheet_there_is(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    tab.site.add_prelude(SHARE_SHEET);
    reveal_and_open(tab, &format!("{GIFT}&{ON_COLOUR}"), "thank");
    tab.run("sheet.takesFiles = false");
    act(tab, "share");
    act(tab, "share");
    assert_eq!(tab.eval("sheet.shared"), json!([{ "text": REPLY }]));
    tab.run("sheet.settle('AbortError')");
    assert!(
        status(tab).is_empty() && tab.is("!window.copied"),
        "closing the sheet is no error"
    );

    tab.run("delete Navigator.prototype.canShare; sheet.takesFiles = true");
    act(tab, "share");
    assert_eq!(tab.eval("sheet.shared[1]"), json!({ "text": REPLY }));
    tab.run("document.execCommand = () => false; sheet.settle('NotAllowedError')");
    assert!(status(tab).contains("would not copy"));
    tab.run("delete document.execCommand; sheet.isAllowed = false");
    act(tab, "share");
    assert!(status(tab).starts_with("Copied"));

    for absence in ["sheet.isAllowed = false", NO_SHARE_SHEET] {
        tab.site.add_prelude(absence);
        reveal_and_open(tab, &format!("{GIFT}&{ON_COLOUR}"), "thank");
        assert!(tab.is("!$('[data-action=share]')"));
        tab.click("dialog .main");
        assert_eq!(tab.text("copied"), REPLY);
        assert_eq!(status(tab), "Copied. Paste it in your chat with Mei.");
    }
}

fn a_reply_works_by_keyboard_and_keeps_its_words(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    tab.site.add_prelude(NO_SHARE_SHEET);
    tab.prefer_reduced_motion();
    tab.open_card(GIFT);
    act(tab, "reveal");
    tab.run(
        "addEventListener('focusin', ({ target }) => (window.hasTyped ||= target.name == 'reply'))",
    );
    tab.type_into("[data-action=thank]", ENTER);
    tab.wait_for("document.activeElement.dataset.action == 'copy-words'");
    assert!(tab.is("!hasTyped"), "no keyboard comes up");
    tab.type_into("[name=reply]", " Love, Gran");
    tab.press(ESCAPE);
    wait_until_closed_onto(tab, "thank");

    tab.press(&[TAB, ENTER].concat());
    tab.wait_for("document.activeElement.download && !$('[name=reply]')");
    tab.press(&[TAB, ENTER].concat());
    wait_until_closed_onto(tab, "keepsake");
    open_dialog(tab, "thank");
    tab.press(ENTER);
    assert_eq!(tab.text("copied"), format!("{REPLY} Love, Gran"));
}

fn the_reply_fits_small_screens_and_axe_finds_nothing(tab: &Tab) {
    tab.site.add_prelude(SHARE_SHEET);
    tab.site.add_prelude(
        &std::fs::read_to_string(project_root().join("node_modules/axe-core/axe.min.js")).unwrap(),
    );
    let screens = [
        (320, 568),
        (568, 320),
        (844, 390),
        PHONE,
        (768, 1024),
        (1280, 800),
    ];
    for (theme, (width, height)) in THEMES.into_iter().zip(screens) {
        tab.set_screen(width, height, 1.0);
        reveal_and_open(tab, &format!("{GIFT}&{ON_COLOUR}&theme={theme}"), "thank");
        let hidden = tab.eval(
            "$$('dialog :is(img, input, textarea, button, a)').filter((part) => {
               const { left, right, top, bottom } = part.getBoundingClientRect();
               return [top + 3, bottom - 3].some((y) => document.elementFromPoint((left + right) / 2, y) != part);
             }).map((part) => part.outerHTML.slice(0, 60))",
        );
        assert_eq!(hidden, json!([]), "{width} x {height}");
        let violations = tab
            .eval("(await axe.run('dialog', { preload: false })).violations.map(({ id }) => id)");
        assert_eq!(violations, json!([]), "{theme}");
    }
}

fn only_a_whole_new_tap_outside_closes_the_dialog(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    tab.set_screen(1280, 800, 1.0);
    tab.open_card(&format!("{GIFT}&{ON_COLOUR}"));
    act(tab, "reveal");
    tab.wait_until_bare();
    tab.wait_until_settled("button");
    let is_open = || tab.is("(await frames(2), $('dialog[open]'))");
    let tap =
        |pointer, at| tab.perform(pointer, &[vec![Step::Move(at), Step::Down(0), Step::Up(0)]]);
    // So that the dialog does not cover it, wherever the page lays it out.
    tab.run("$('[data-action=thank]').style.cssText = 'position: fixed; left: 0; top: 0'");
    let button = tab.frame_of("[data-action=thank]").at([0.5, 0.5]);
    for pointer in [Pointer::Mouse, Pointer::Touch] {
        tab.run("window.tapDelay = -1e6");
        tap(pointer, button);
        tab.wait_for("$('dialog[open]')");
        tap(pointer, button);
        assert!(is_open(), "a double tap");
        tab.run("window.tapDelay = 1e6");
        tap(pointer, button);
        wait_until_closed_onto(tab, "thank");
    }

    open_dialog(tab, "thank");
    let inside = tab.frame_of("[name=reply]").at([0.9, 0.8]);
    for drag in [[inside, OUTSIDE], [OUTSIDE, inside]] {
        tab.perform(Pointer::Mouse, &[stroke(&drag)]);
        assert!(is_open(), "a drag");
    }
    tap(Pointer::Mouse, tab.frame_of("dialog").at([0.005, 0.5]));
    assert!(is_open(), "a tap on the dialog's margin");
}

fn a_reply_works_in_a_sandboxed_embed_until_its_host_resets_it(tab: &Tab) {
    tab.site.add_prelude(WATCH);
    tab.site.add_header("Access-Control-Allow-Origin", "*");
    let _host = tab.open_host(&tab.iframe(GIFT, "sandbox=allow-scripts"));
    tab.wait_for("count('ready')");
    tab.in_frame("iframe", || {
        tab.wait_until_loaded();
        act(tab, "reveal");
        open_dialog(tab, "thank");
        act(tab, "copy-words");
        assert_eq!(tab.text("copied"), REPLY);
    });
    tab.run("send('reset')");
    tab.in_frame("iframe", || tab.wait_for("!$('dialog[open]')"));
}

fn a_reply_works_from_an_exported_file(tab: &Tab) {
    tab.open_card(ON_COLOUR);
    let read = |address: &str| {
        let name = tab.text(&format!("{address}.split('/').pop()"));
        std::fs::read(site_folder().join(name)).unwrap()
    };
    let sheets = "$$('link[rel=stylesheet]')";
    let script = "$('script[data-wasm]')";
    let program = CardProgram {
        styles: (0..tab.number(&format!("{sheets}.length")) as usize)
            .map(|index| read(&format!("{sheets}[{index}].href")))
            .collect(),
        boot: read(&format!("{script}.src")),
        glue: read(&format!("{script}.dataset.js")),
        wasm: read(&format!("{script}.dataset.wasm")),
    };
    let file = Standalone {
        card: &Fields::from_urlencoded(GIFT),
        photos: &[],
        title: "Card",
        explanation: &[],
    };
    let path = format!(
        "{}/thanks-{}.html",
        env!("CARGO_TARGET_TMPDIR"),
        tab.engine.name()
    );
    std::fs::write(&path, file.to_html(&program)).unwrap();
    tab.open(&format!("file://{path}"));
    tab.wait_until_loaded();
    act(tab, "reveal");
    open_dialog(tab, "thank");
    tab.run(WATCH);
    act(tab, "copy-words");
    assert_eq!(tab.text("copied"), REPLY);
}
