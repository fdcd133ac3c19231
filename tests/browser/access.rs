//! The card without a pointer, without sight or without motion, and its sounds.

use crate::tab::*;
use koi_harness::{Pointer, project_root};

crate::cases![
    Once: the_keyboard_scratches_reveals_and_reaches_the_prize,
    Once: the_reveal_button_announces_the_prize,
    BothBackEnds: reduced_motion_gives_a_still_pond_and_no_shower,
    #[slow] Once: axe_finds_nothing_on_any_page_in_any_theme,
    #[slow] Once: sound_follows_its_button_and_embeds_start_silent,
];

fn the_keyboard_scratches_reveals_and_reaches_the_prize(tab: &Tab) {
    tab.open_card("prize=Tea&code=KOI20");
    tab.press(&[TAB, RIGHT, RIGHT, RIGHT].concat());
    assert!(tab.state() == "scratching" && is_clear(&tab.foil(), [0.65, 0.5]));
    tab.press(ENTER);
    assert_eq!(tab.state(), "revealed");
    tab.press(&[TAB, ENTER].concat());
    assert_eq!(
        tab.text("document.activeElement.dataset.action + getSelection()"),
        "copyKOI20"
    );
    tab.press(&[TAB, ENTER].concat());
    tab.wait_for("$('dialog[open] a[download]') == document.activeElement");
    tab.press(&[TAB, ENTER].concat());
    tab.wait_for("!$('dialog[open]') && document.activeElement.dataset.action == 'keepsake'");
    tab.press(&[TAB, TAB, ENTER].concat());
    assert!(tab.state() == "covered" && tab.is(&format!("document.activeElement == $('{FOIL}')")));
}

fn the_reveal_button_announces_the_prize(tab: &Tab) {
    tab.open_card("prize=Tea&message=for+two&code=KOI20");
    assert_eq!(tab.text("$('[role=status]').textContent"), "");
    tab.run("new MutationObserver(() => (window.hasFallen ||= !!$('[data-layer=shards]'))).observe($('.koi-area'), { childList: true, subtree: true })");
    tab.click("[data-action=reveal]");
    assert_eq!(
        tab.text("$('[role=status]').textContent").trim(),
        "Revealed: Tea for two KOI20"
    );
    assert!(tab.is("hasFallen && !$('[data-prize]').closest('[inert], [aria-hidden=true]')"));
    tab.wait_until_bare();
}

fn reduced_motion_gives_a_still_pond_and_no_shower(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.open_card("prize=Tea");
    tab.click("[data-action=reveal]");
    assert!(tab.is("!$('[data-layer=shards]')"));
    tab.wait_for_pond();
    let look = || tab.screenshot_of(".koi-area").crop(12, 12, 320, 520);
    let still = look();
    assert!(
        still.share(|[red, green, ..]| red > 150 && green < 80) > 0.001,
        "koi"
    );
    tab.scratch(&[[0.3, 0.8]]);
    tab.run("await frames(20)");
    assert_eq!(still.share_unlike(&look(), 0), 0.0);
}

fn sound_follows_its_button_and_embeds_start_silent(tab: &Tab) {
    tab.site.add_prelude(
        "window.played = window.buzzed = 0;
         navigator.vibrate = () => ++buzzed > 0;
         const start = AudioBufferSourceNode.prototype.start;
         AudioBufferSourceNode.prototype.start = function () { played++; window.audio = this.context; start.call(this); };",
    );
    let play = || {
        tab.wait_until_loaded();
        tab.scratch_with(
            Pointer::Mouse,
            tab.area(),
            &[[0.2, 0.2], [0.5, 0.3], [0.8, 0.2]],
        );
        tab.click("[data-action=reveal]");
        [tab.number("played"), tab.number("buzzed")]
    };
    tab.open(&tab.card_url("embed", "reward=%23000"));
    assert_eq!(play(), [0.0, 0.0]);
    tab.open_card("reward=%23000");
    assert_eq!(play()[1], 2.0);
    // On a machine with no sound device Firefox starts no context, so there is no chime and the button says so.
    tab.wait_for("played == 2 || (played == 1 && $('[data-action=sound][aria-pressed=false]'))");
    tab.wait_for("audio.state != 'running'");
    tab.reload();
    tab.wait_until_loaded();
    tab.click("[data-action=sound]");
    tab.reload();
    assert_eq!(play(), [0.0, 0.0]);
    assert!(tab.is("$('[data-action=sound]').getAttribute('aria-pressed') == 'false'"));
}

fn axe_finds_nothing_on_any_page_in_any_theme(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.site.add_prelude(
        &std::fs::read_to_string(project_root().join("node_modules/axe-core/axe.min.js")).unwrap(),
    );
    let mut found = Vec::new();
    let mut audit = |what: &str| {
        let violations = tab.eval(
            "(await axe.run({ preload: false })).violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))",
        );
        found.extend(
            violations
                .as_array()
                .unwrap()
                .iter()
                .map(|violation| format!("{what}: {violation}")),
        );
    };
    let themes = THEMES.map(|theme| format!("theme={theme}"));
    let others = [
        "frame=none",
        "game=match3",
        "game=pick&choices=Dinner%0ACinema",
        &format!("title={0}&message={0}", "long+".repeat(300)),
    ]
    .map(str::to_owned);
    for fields in themes.into_iter().chain(others) {
        tab.open_card(&format!(
            "{fields}&to=Grandma&prize=Tea&code=KOI20&link=shop.example&koi=0"
        ));
        audit(&fields[..10]);
        tab.click("[data-action=reveal]");
        audit(&fields[..10]);
    }
    tab.click("[data-action=keepsake]");
    audit("keepsake");
    let pages = ["make", "make?mode=batch", "playground", "gallery", "bench"]
        .map(|page| format!("studio.html#{page}"));
    for page in pages
        .iter()
        .map(String::as_str)
        .chain(["index.html?card", "holiday.html?days=2"])
    {
        tab.open(&tab.site.url(page));
        tab.wait_for("$('h1')");
        tab.wait_until_settled("body *");
        audit(page);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
