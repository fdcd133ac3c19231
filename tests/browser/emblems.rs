//! A sender's emblem and hint on the cover, and each theme's ornament on the frame.

use crate::tab::*;
use koi_harness::Picture;

crate::cases![
    Once: an_emblem_takes_the_place_of_the_motif,
    Once: an_emblem_shows_where_readback_is_refused_or_false,
    Once: a_flat_colour_stays_flat_but_for_what_the_sender_wrote,
    Once: a_long_hint_takes_two_lines_within_the_border,
    #[slow] Once: ornaments_keep_clear_of_the_words_the_foil_and_the_buttons,
];

/// A bar down the medallion's centre, where the koi have only their pearl.
const BAR: &str = "emblem=I";

fn cover(tab: &Tab, fields: &str) -> Picture {
    tab.open_card(&format!("frame=none&reward=%23036&{fields}"));
    tab.wait_until_settled(FOIL);
    tab.foil()
}

fn add_style(tab: &Tab, rules: &str) {
    tab.site.add_prelude(&format!(
        "const sheet = new CSSStyleSheet();
         sheet.replaceSync('{rules}');
         document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];"
    ));
}

/// A pixel is then a unit of the foil, whatever window the engine allows.
fn square_card(tab: &Tab) {
    add_style(tab, ".card.bare { width: 360px; height: 360px }");
}

/// How much of the medallion is raised: down its middle, and in a patch beside that.
fn raised_shares(foil: &Picture) -> [f64; 2] {
    let is_bright = |pixel: [u8; 4]| pixel[1] > 190;
    [foil.crop(178, 110, 4, 84), foil.crop(220, 135, 30, 34)].map(|part| part.share(is_bright))
}

fn assert_shows_the_bar(foil: &Picture) {
    let [middle, beside] = raised_shares(foil);
    assert!(middle > 0.6 && beside < 0.01, "{middle} and {beside}");
}

fn an_emblem_takes_the_place_of_the_motif(tab: &Tab) {
    square_card(tab);
    let koi = cover(tab, "");
    let bar = cover(tab, BAR);
    assert!(raised_shares(&koi)[1] > 0.05);
    assert_shows_the_bar(&bar);
    assert!(bar.crop(0, 260, 360, 100) == koi.crop(0, 260, 360, 100));
}

fn an_emblem_shows_where_readback_is_refused_or_false(tab: &Tab) {
    square_card(tab);
    let embossed = cover(tab, BAR);
    for readback in [
        "{ throw new DOMException('Refused', 'SecurityError'); }",
        "new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width)",
        "new ImageData(width, height)",
    ] {
        tab.site.add_prelude(&format!(
            "CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {readback};"
        ));
        let stamped = cover(tab, BAR);
        assert_shows_the_bar(&stamped);
        assert!(stamped.share_unlike(&embossed, 20) > 0.001, "{readback}");
    }
}

fn a_flat_colour_stays_flat_but_for_what_the_sender_wrote(tab: &Tab) {
    square_card(tab);
    let flat = cover(tab, "cover=%23336699");
    assert_eq!(flat.share(|pixel| pixel == [0x33, 0x66, 0x99, 255]), 1.0);
    assert_shows_the_bar(&cover(tab, &format!("cover=%23336699&{BAR}")));
    let hinted = cover(tab, "cover=%23336699&hint=For+Grandma");
    assert!(hinted.crop(0, 0, 360, 270) == flat.crop(0, 0, 360, 270));
    assert!(hinted.share(|pixel| pixel == [255; 4]) > 0.002);
}

fn a_long_hint_takes_two_lines_within_the_border(tab: &Tab) {
    square_card(tab);
    let short = cover(tab, "hint=.");
    let long = cover(tab, &format!("hint={}", ["MOON"; 8].join("+")));
    let is_ink = |pixel: [u8; 4]| pixel[1] < 70;
    let inked_rows: Vec<_> = (275..330)
        .map(|row| long.crop(40, row, 280, 1).share(is_ink) > 0.05)
        .collect();
    let lines = inked_rows.windows(2).filter(|pair| !pair[0] && pair[1]);
    assert_eq!(lines.count(), 2);
    for left in [0, 320] {
        assert!(long.crop(left, 270, 40, 60) == short.crop(left, 270, 40, 60));
    }
}

/// A style sheet's picture arrives with no event, so this looks until it has.
fn show_ornament(tab: &Tab, theme: &str, earlier: [&Picture; 2]) -> Picture {
    tab.run(&format!(
        "$('.card').dataset.theme = '{theme}'; $('.card').classList.add('adorned')"
    ));
    let is_new = |look: &Picture| {
        earlier
            .iter()
            .all(|old| look.share_unlike(old, 24) > 0.0001)
    };
    let adorned = (0..50).map(|_| tab.screenshot()).find(is_new);
    adorned.unwrap_or_else(|| panic!("{theme} has no ornament of its own"))
}

fn ornaments_keep_clear_of_the_words_the_foil_and_the_buttons(tab: &Tab) {
    const BOXES: &str = "$$('h1, header p, .koi-area, button, nav a').flatMap((part) => {
        const words = new Range();
        words.selectNodeContents(part);
        return [...(part.matches('h1, p') ? words : part).getClientRects()];
    }).map((box) => [box.left, box.top, box.width, box.height].map(Math.round))
      .filter(([, , width, height]) => width && height)";
    const ORNAMENT_ALONE: &str = ".card { background: black !important } \
        .card > *, .card::before, .card:not(.adorned)::after { opacity: 0 !important }";
    add_style(tab, ORNAMENT_ALONE);
    for (width, height) in [(240, 320), (320, 568), (568, 320), (700, 500), (1100, 700)] {
        tab.set_screen(width, height, 1.0);
        let card = "reward=%23036&cover=%23036&title=Many+happy+returns&to=Grandma&sender=Mei";
        tab.open_card(card);
        tab.wait_until_settled(".koi-area");
        assert!(tab.is("getComputedStyle($('.card'), '::after').pointerEvents == 'none'"));
        let boxes: Vec<[usize; 4]> = serde_json::from_value(tab.eval(BOXES)).unwrap();
        let bare = tab.screenshot();
        let mut adorned = bare.clone();
        for theme in THEMES {
            adorned = show_ornament(tab, theme, [&bare, &adorned]);
            for &[left, top, across, down] in &boxes {
                let [one, other] = [&adorned, &bare].map(|shot| shot.crop(left, top, across, down));
                let covered = one.share_unlike(&other, 24);
                assert_eq!(covered, 0.0, "{theme} at {width}, over {left}, {top}");
            }
        }
    }
}
