//! The card's words and buttons: they fit, they can be read, and a hurried tap does no harm.

use crate::tab::*;
use koi_harness::{Pointer, Step};
use serde_json::json;

crate::cases![
    #[slow] Once: no_word_or_number_is_broken,
    Once: long_words_use_their_room_and_show_when_there_is_more,
    Once: a_revealed_card_fills_its_room_after_a_turn,
    Once: a_double_tap_on_reveal_only_reveals,
    Once: copied_goes_back_to_copy,
    #[slow] Once: only_the_front_page_has_many_ways_into_the_site,
];

fn reveal(tab: &Tab, fields: &str) {
    tab.open_card(&format!("reward=%23036&{fields}"));
    tab.click("[data-action=reveal]");
    tab.wait_until_settled("[data-prize]");
}

fn line_count(tab: &Tab, selector: &str) -> f64 {
    tab.number(&format!(
        "((range) => (range.selectNodeContents($('{selector}')), range.getClientRects().length))(new Range())"
    ))
}

fn no_word_or_number_is_broken(tab: &Tab) {
    for prize in [
        "Headphones",
        "MOP$188.88",
        "₩1,000,000",
        "WWWWWWWWWW",
        "Rp1.000.000.000",
    ] {
        reveal(tab, &format!("prize={prize}&title=Congratulations"));
        for (width, height) in [(320, 568), (360, 640), (390, 844), (568, 320)] {
            tab.set_screen(width, height, 1.0);
            tab.wait_until_settled("[data-prize], h1");
            assert_eq!(
                [line_count(tab, ".headline"), line_count(tab, "h1")],
                [1.0; 2],
                "{prize} at {width}"
            );
            assert!(
                tab.number("parseFloat(getComputedStyle($('.headline')).fontSize)") > 17.0,
                "{prize} at {width}"
            );
        }
    }
}

fn long_words_use_their_room_and_show_when_there_is_more(tab: &Tab) {
    const IS_LINK_IN_VIEW: &str = "$('[data-prize] a').getBoundingClientRect().bottom <= $('[data-prize]').getBoundingClientRect().bottom";
    const IS_MORE_SHOWN: &str = "$('[data-action=more]').offsetWidth > 0";
    let claim = "prize=¥88&code=KOI20&link=shop.example";
    tab.set_screen(360, 640, 1.0);
    reveal(
        tab,
        &format!("{claim}&message={}", "新春快乐万事如意，".repeat(10)),
    );
    assert!(tab.is(IS_LINK_IN_VIEW) && !tab.is(IS_MORE_SHOWN));

    tab.set_screen(320, 568, 1.0);
    tab.add_styles("html { font-size: 24px; }");
    reveal(
        tab,
        &format!(
            "{claim}&message={}",
            "Tea, long walks and friends. ".repeat(10)
        ),
    );
    assert!(tab.frame_of("[data-prize]").height > 0.9 * tab.frame_of(".koi-area").height);
    assert!(!tab.is(IS_LINK_IN_VIEW) && tab.is("$('[data-prize]').tabIndex == 0"));
    for _ in 0..8 {
        if tab.is(IS_MORE_SHOWN) {
            tab.click("[data-action=more]");
            tab.run("await frames(3)");
        }
    }
    assert!(tab.is(IS_LINK_IN_VIEW) && !tab.is(IS_MORE_SHOWN));
}

fn a_revealed_card_fills_its_room_after_a_turn(tab: &Tab) {
    tab.set_screen(PHONE.1, PHONE.0, 1.0);
    tab.open_card("prize=Tea&reward=%23036");
    tab.scratch(&[[0.1, 0.1], [0.9, 0.1]]);
    tab.set_screen(PHONE.0, PHONE.1, 1.0);
    tab.wait_until_settled(FOIL);
    assert!(tab.area().height < 0.7 * tab.frame_of(".koi-room").height);
    tab.click("[data-action=reveal]");
    tab.wait_until_settled(FOIL);
    assert!(tab.area().height > 0.95 * tab.frame_of(".koi-room").height);
}

fn a_double_tap_on_reveal_only_reveals(tab: &Tab) {
    // However slow the machine, the second tap comes within the first moments.
    tab.add_styles(".koi-controls * { animation-play-state: paused !important; }");
    for fields in ["", "sender=Mei", "frame=none"] {
        tab.open_card(&format!("prize=Tea&reward=%23036&{fields}"));
        let button = Step::Move(tab.frame_of("[data-action=reveal]").at([0.5, 0.5]));
        tab.perform(
            Pointer::Mouse,
            &[vec![
                button,
                Step::Down(0),
                Step::Up(0),
                Step::Down(0),
                Step::Up(0),
            ]],
        );
        tab.run("await frames(3)");
        assert!(
            tab.state() == "revealed" && tab.is("!$('dialog[open]')"),
            "{fields}"
        );
    }
}

fn copied_goes_back_to_copy(tab: &Tab) {
    reveal(tab, "code=KOI20");
    tab.run("new MutationObserver(() => (window.labels ??= []).push($('[data-action=copy]').textContent)).observe($('[data-action=copy]'), { childList: true })");
    tab.click("[data-action=copy]");
    tab.wait_for("window.labels?.join() == 'Copied,Copy'");
}

fn only_the_front_page_has_many_ways_into_the_site(tab: &Tab) {
    const LINKS: &str = "$$('a[href]:not(dialog a)').map((link) => link.innerText.split('\\n')[0])";
    reveal(tab, "prize=Tea&to=Grandma&sender=Mei");
    assert_eq!(tab.eval(LINKS), json!(["Make your own"]));

    let ways = [
        ("Make a card", "[name=prize]"),
        ("Send to a group", "[name=recipients]"),
        ("Embed one", "#embed:target code:not(:empty)"),
        ("Playground", ".workbench"),
    ];
    for (place, (name, landing)) in ways.into_iter().enumerate() {
        tab.open(&tab.site.url("index.html"));
        tab.wait_for_state("covered");
        assert!(
            tab.text("$('header').innerText")
                .contains("Scratch cards with a living koi pond")
        );
        assert!(tab.is("document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth"));
        assert_eq!(tab.eval(LINKS)[place], name);
        tab.click(&format!(".ways-in a:nth-of-type({})", place + 1));
        tab.wait_for(&format!("$('{landing}')"));
    }
}
