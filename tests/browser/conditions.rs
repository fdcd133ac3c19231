//! Browsers and screens that give the card less than it would like.

use crate::tab::*;

crate::cases![
    Once: plain_http_lacks_nothing_that_the_card_needs,
    Once: noisy_readback_changes_nothing,
    Once: large_text_on_a_small_screen_is_all_shown,
];

fn plain_http_lacks_nothing_that_the_card_needs(tab: &Tab) {
    tab.site
        .add_prelude("addEventListener('copy', () => (window.copied = `${getSelection()}`))");
    tab.open_over_plain_http("index.html#id=a&code=KOI20");
    tab.wait_until_loaded();
    assert!(tab.is("!navigator.clipboard && !crypto.subtle"));
    tab.scratch(&sweep(12));
    tab.wait_until_bare();
    tab.wait_for_pond();
    tab.click("[data-action=copy]");
    assert_eq!(tab.text("copied"), "KOI20");
}

fn noisy_readback_changes_nothing(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.site.add_prelude(
        "CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
           new ImageData(new Uint8ClampedArray(4 * width * height).map(() => Math.random() * 256), width);",
    );
    let [named, unnamed] = ["Grandma", ""].map(|name| {
        tab.open_card(&format!(
            "frame=none&seed=5&brush=40&threshold=100&to={name}"
        ));
        // A fine bake that arrives in mid-stroke repaints the foil, which shades the stroke's edge otherwise.
        tab.wait_until_settled(FOIL);
        tab.scratch(&sweep(6)[..8]);
        tab.wait_for_pond();
        (tab.progress(), tab.screenshot().crop(0, 0, 380, 600))
    });
    assert_eq!(named.0, unnamed.0);
    assert!(
        named.1.share_unlike(&unnamed.1, 8) < 0.0001,
        "noise was drawn for the name"
    );
}

fn large_text_on_a_small_screen_is_all_shown(tab: &Tab) {
    tab.site
        .add_prelude("document.documentElement.style.fontSize = '200%'");
    for (width, height) in [(320, 568), (568, 320)] {
        tab.set_screen(width, height, 1.0);
        tab.open_card("to=Grandma&sender=Mei&prize=A+pot+of+tea&message=With+love&code=KOI20&link=shop.example&reward=%23036");
        assert!(
            tab.area().width.min(tab.area().height) > 150.0,
            "{:?}",
            tab.area()
        );
        tab.click("[data-action=reveal]");
        tab.click("[data-action=copy]");
        let cut = "$$('header, [data-prize], .sheet').filter((part) => part.scrollHeight > part.clientHeight + 4)";
        assert_eq!(
            tab.text(&format!(
                "{cut}.map((part) => part.className || part.tagName)"
            )),
            ""
        );
        assert!(tab.is(
            "document.documentElement.scrollWidth <= innerWidth && $('.sheet').offsetTop >= 0"
        ));
        tab.click("[data-action=again]");
    }
}
