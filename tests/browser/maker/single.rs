//! Single cards, photos and files.

use super::reach::{key_action, tab_to};
use super::steps::*;
use crate::tab::{ENTER, TAB, Tab};
use koi_card::Field;
use koi_harness::Picture;

const PREVIEW: &str = ".preview iframe";
const CAMERA: &[u8] = b"Secret camera";

pub fn one_card_is_made_by_keyboard_and_edited_from_its_link(tab: &Tab) {
    open_maker(tab, "");
    tab_to(tab, "[name=to]");
    tab.press(&["Grandma", "Tea for two", "Be well"].join(TAB));
    tab_to(tab, "[name=sender]");
    tab.press(ENTER);
    let first = made_link(tab);
    tab.wait_for("document.activeElement.contains($('[data-made] [data-local]'))");
    assert!(first.len() < 300);
    key_action(tab, "copy-link");
    assert_eq!(tab.text("copied"), first);
    assert_eq!(scan(&Picture::from_png(&download(tab, "save-png"))), first);
    assert_eq!(
        scan_svg(tab, &String::from_utf8(download(tab, "save-svg")).unwrap()),
        first
    );
    let snippet = tab.text("$('[name=snippet]').value");
    reload(tab);
    assert_eq!(made_link(tab), first);

    fill(tab, &[("prize", "Cake"), ("koi", "many")]);
    act(tab, "make");
    wait_for_alert(tab, "“Number of koi” takes a number from 0 to 500");
    assert!(tab.is("!$('[data-link]') && document.activeElement.name == 'koi'"));
    fill(tab, &[("pasted-link", &first)]);
    act(tab, "edit-link");
    tab.wait_for("$('[name=prize]').value != 'Cake'");
    assert_eq!(
        texts(
            tab,
            "['to', 'prize', 'koi'].map((name) => $(`[name=${name}]`).value)"
        ),
        ["Grandma", "Tea for two", ""]
    );

    let _host = tab.open_host(&snippet);
    assert_eq!(scratch_off_in_frame(tab), "Tea for twoBe well");
}

pub fn the_preview_scratches_and_uses_nothing_up(tab: &Tab) {
    tab.set_screen(1280, 800, 1.0);
    open_maker(tab, "");
    fill(tab, &[("to", ODD_TEXT), ("prize", "Tea")]);
    act(tab, "make");
    tab.in_frame(PREVIEW, || {
        tab.wait_for("$('[data-prize]')?.textContent == 'Tea'");
        assert_eq!(tab.text("$('.to bdi').textContent"), ODD_TEXT);
    });
    assert_eq!(scratch_off_in_frame(tab), "Tea");
    act(tab, "cover");
    tab.in_frame(PREVIEW, || tab.wait_for_state("covered"));
    assert!(!tab.is("Object.keys(localStorage).some((key) => key.includes('scratches'))"));
    let link = made_link(tab);
    press(tab, "[name=lang] [value=browser]");
    fill(tab, &[("to", ""), ("prize", "")]);
    tab.in_frame(PREVIEW, || tab.wait_for("!$('.to bdi')"));
    tab.open(&link);
    tab.wait_for_state("covered");
}

pub fn the_tucked_away_choices_reach_the_link(tab: &Tab) {
    open_maker(tab, "");
    for choice in [
        "[value=winter]",
        "[value=match3]",
        "[name=win]",
        "[name=frame]",
        "[value=red]",
        "[name=lang] [value=zh-Hant]",
    ] {
        press(tab, choice);
    }
    press(tab, "[name=reward-kind] [value=picture]");
    fill(tab, &[("reward", "preview.jpg"), ("brush", "20")]);
    act(tab, "make");
    let fields = [
        Field::Theme,
        Field::Game,
        Field::Win,
        Field::Frame,
        Field::Cover,
        Field::Lang,
        Field::Reward,
        Field::Brush,
    ];
    let link = made_link(tab);
    assert_eq!(
        fields.map(|field| field_of(&link, field)),
        [
            "winter",
            "match3",
            "false",
            "none",
            "red",
            "zh-Hant",
            "preview.jpg",
            "20"
        ]
    );
}

pub fn a_card_too_long_for_a_qr_code_keeps_its_link(tab: &Tab) {
    let mut rng = fastrand::Rng::with_seed(1);
    let greeting: String = (0..2_000).map(|_| rng.char('一'..'龥')).collect();
    open_maker(tab, "");
    fill(tab, &[("message", &format!("{greeting}!"))]);
    wait_for_alert(tab, "“Greeting” is too long");
    fill(tab, &[("message", &greeting)]);
    act(tab, "make");
    let link = made_link(tab);
    assert!(
        tab.text("$('[data-no-qr]').textContent")
            .contains(&link.len().to_string())
    );
    tab.open(&link);
    assert_eq!(scratch_off(tab), greeting);
}

/// 3,000 x 2,000 with a red left half, and metadata that says to turn it clockwise, which puts the red on top.
fn sideways_photo(tab: &Tab) -> Vec<u8> {
    let jpeg = bytes_at(
        tab,
        "(() => {
           const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
           const context = canvas.getContext('2d');
           ['#f00', '#00f'].forEach((color, half) => { context.fillStyle = color; context.fillRect(half * 1500, 0, 1500, 2000); });
           return canvas.toDataURL('image/jpeg');
         })()",
    );
    let exif = [
        b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
        CAMERA,
    ]
    .concat();
    [
        &jpeg[..2],
        b"\xff\xe1",
        &(exif.len() as u16 + 2).to_be_bytes(),
        &exif,
        &jpeg[2..],
    ]
    .concat()
}

pub fn a_photo_travels_upright_and_bare_in_one_file(tab: &Tab) {
    open_maker(tab, "");
    fill(
        tab,
        &[
            ("title", ODD_TEXT),
            ("to", "奶奶"),
            ("prize", "Surprise"),
            ("message", ODD_TEXT),
        ],
    );
    choose_file(tab, "reward-photo", "sideways.jpg", &sideways_photo(tab));
    tab.wait_for("$('.thumbnail')");
    reload(tab);
    let kept = bytes_at(tab, "$('.thumbnail').src");
    assert!(!kept.windows(CAMERA.len()).any(|bytes| bytes == CAMERA));
    tab.wait_for("$('.thumbnail').complete");
    act(tab, "make");
    made_link(tab);
    let file = download(tab, "download-html");
    assert!(!String::from_utf8_lossy(&file).contains("Surprise"));

    let hosted = tab.site.put("card.html", file.clone());
    let _host = tab.open_host(&format!(
        "<iframe sandbox width=380 height=700 src='{hosted}'></iframe>"
    ));
    tab.enter_frame(Some("iframe"));
    let unscripted = tab.get(&format!("{}/text", tab.element_path("body")));
    assert!(
        ["</script><b>", "For 奶奶", "a preview cannot run"]
            .iter()
            .all(|words| unscripted.as_str().unwrap().contains(words))
    );
    tab.enter_frame(None);

    tab.site.take_served();
    tab.open(&format!(
        "file://{}",
        temporary_file("card.html", &file).display()
    ));
    assert_eq!(scratch_off(tab), ["Surprise", ODD_TEXT].concat());
    tab.wait_until_bare();
    assert_eq!(
        tab.text("[$('.ground img').naturalWidth, $('.ground img').naturalHeight, location.hash]"),
        "853,1280,"
    );
    let shown = tab.screenshot_of(".ground img");
    let [top, bottom] = [0.05, 0.95].map(|y| shown.at_fraction([0.5, y]));
    assert!(
        top[0] > 200 && top[2] < 60 && bottom[2] > 200,
        "{top:?} {bottom:?}"
    );
    assert_eq!(tab.site.take_served(), []);
    tab.open(&hosted);
    tab.wait_until_loaded();
    assert_eq!(tab.text("$('h1').textContent"), ODD_TEXT);
}

pub fn a_bad_picture_leaves_the_draft_alone(tab: &Tab) {
    open_maker(tab, "");
    fill(tab, &[("prize", "Tea")]);
    choose_small_photo(tab, "cover-photo");
    tab.wait_for("$('.thumbnail')");
    let stored =
        || tab.text("JSON.stringify([Object.entries(localStorage).sort(), $('.thumbnail').src])");
    let before = stored();
    let vast = br#"<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="8000"/>"#;
    for (name, bytes, words) in [
        ("words.jpg", &b"not a picture"[..], "cannot read that file"),
        ("heavy.jpg", &vec![0; (40 << 20) + 1], "40 MB"),
        ("vast.svg", vast, "64 megapixels"),
    ] {
        choose_file(tab, "cover-photo", name, bytes);
        wait_for_alert(tab, words);
        assert_eq!(stored(), before);
    }
}

pub fn new_year_offers_its_zodiac_year_and_the_link_keeps_it(tab: &Tab) {
    tab.site.add_prelude(
        "window.Date = class extends Date {
           constructor(...parts) { super(...(parts.length ? parts : [localStorage.today ?? '2027-02-05T23:30'])); }
         };",
    );
    let offers = || {
        tab.text(
            "$$('[name=new-year-emblem]').map((choice) => choice.labels[0].textContent).join('|')",
        )
    };
    open_maker(tab, "");
    assert_eq!(
        offers(),
        "Two koi|福Good fortune|羊Year of the Goat, from Feb 6|马Year of the Horse"
    );
    press(tab, "[value=羊]");
    fill(tab, &[("hint", "Rub for luck")]);
    act(tab, "make");
    let link = made_link(tab);
    assert_eq!(
        [Field::Emblem, Field::Hint].map(|field| field_of(&link, field)),
        ["羊", "Rub for luck"]
    );

    tab.run("localStorage.today = '2027-02-06T00:30'");
    open_maker(tab, "");
    assert_eq!(offers(), "Two koi|福Good fortune|羊Year of the Goat");
    press(tab, "[value=birthday]");
    assert_eq!(
        (offers(), tab.text("$('[name=emblem]').value")),
        (String::new(), String::new())
    );
    fill(tab, &[("emblem", "HAPPY")]);
    wait_for_alert(tab, "the limit is 4 characters");
}

pub fn the_sender_is_told_of_a_missing_picture_and_a_foreign_format(tab: &Tab) {
    open_maker(tab, "");
    fill(tab, &[("prize", "Tea"), ("logo", "IMG_2041.jpg")]);
    act(tab, "make");
    tab.wait_for("$('[data-made] [role=alert]')?.textContent.includes('does not load')");
    fill(tab, &[("logo", &tab.site.url("preview.jpg"))]);
    tab.run("await sleep(1000)");
    assert!(!tab.is("$('[role=alert]')"));

    choose_file(tab, "photo", "IMG_2041.heic", b"\0\0\0\x18ftypheic");
    wait_for_alert(tab, "a HEIC file");
    choose_file(
        tab,
        "photo",
        "icon.svg",
        crate::brand::LOGO.replace("90", "24").as_bytes(),
    );
    tab.wait_for("$('.thumbnail')?.naturalWidth > 1000");
}

pub fn a_link_outlasts_a_change_of_the_studios_language(tab: &Tab) {
    open_maker(tab, "");
    fill(tab, &[("prize", "¥88"), ("sender", "Mei")]);
    act(tab, "make");
    let link = made_link(tab);
    tab.click("[name=studio-lang] [value=zh-Hans]");
    tab.wait_for("document.documentElement.lang == 'zh-Hans'");
    assert_eq!(made_link(tab), link);
    fill(tab, &[("prize", "¥66")]);
    act(tab, "make");
    assert_eq!(field_of(&made_link(tab), Field::Lang), "zh-Hans");
}
