//! Progress and the reveal: neither early, late nor twice, and nothing shown before its time.

use crate::tab::*;
use koi_harness::{Engine, Picture, Pointer, Site};
use serde_json::json;
use std::time::Duration;

crate::cases![
    Smoke: scratching_reveals_the_prize_among_the_koi,
    Once: progress_starts_at_zero_with_the_prize_hidden,
    #[slow] Once: threshold_100_and_a_last_flick_both_finish,
    #[slow] Once: each_reveal_fires_once,
    Once: without_a_threshold_uncovered_words_finish_the_card_as_the_finger_lifts,
    #[slow] Once: the_prize_rises_in_gold_and_no_luck_ends_quietly,
    #[slow] Once: the_first_reveal_says_that_the_fish_can_be_fed,
    Once: progress_is_within_a_point_of_the_pixels,
    Once: nothing_of_the_prize_leaks,
    Once: a_foreign_cover_breaks_nothing,
];

fn scratching_reveals_the_prize_among_the_koi(tab: &Tab) {
    tab.open_card("prize=%C2%A5888&to=Grandma&seed=3");
    assert_eq!((tab.state().as_str(), tab.progress()), ("covered", 0.0));
    let is_gold = |[red, green, blue, _]: [u8; 4]| red > green && green > blue;
    assert!(tab.screenshot_of(FOIL).share(is_gold) > 0.9);
    tab.scratch(&sweep(12));
    tab.wait_until_bare();
    tab.wait_for_pond();
    assert_eq!(
        tab.text(&format!("$('{ROOT}').dataset.renderer")),
        tab.back_end
    );
    assert_eq!(
        (
            tab.text("$('[data-prize]').innerText").trim(),
            tab.progress()
        ),
        ("¥888", 1.0)
    );
    let pond = tab.screenshot_of(".koi-area");
    assert!(
        pond.share(|[red, green, ..]| green > red.saturating_add(30)) > 0.5,
        "water"
    );
    assert!(
        pond.share(|[red, green, ..]| red > 150 && green < 80) > 0.001,
        "red koi"
    );
    tab.run("await frames(6)");
    assert!(
        pond.share_unlike(&tab.screenshot_of(".koi-area"), 24) > 0.002,
        "swimming"
    );
}

fn progress_starts_at_zero_with_the_prize_hidden(tab: &Tab) {
    let mostly_clear = Picture::paint(100, 100, |x, _| [0, 0, 255, if x < 30 { 255 } else { 0 }]);
    let fields = format!(
        "{LOUD_PRIZE}&frame=none&cover={}",
        tab.site.put("holes.png", mostly_clear.to_png())
    );
    let _host = tab.open_host(&tab.iframe(&fields, "style='width:0;height:0'"));
    tab.wait_for("count('ready')");
    for size in ["width:200px;height:300px", "width:380px;height:500px"] {
        tab.run(&format!(
            "$('iframe').style.cssText = '{size}'; await frames(4)"
        ));
        tab.in_frame("iframe", || {
            tab.wait_for_state("covered");
            assert_eq!((tab.progress(), cleared_share(&tab.foil())), (0.0, 0.0));
        });
    }
    tab.scratch_with(Pointer::Touch, tab.frame_of("iframe"), &[[0.7, 0.2]]);
    tab.wait_for("count('progress')");
    assert!(
        tab.number("heard.findLast((message) => message.progress).progress") < 0.02
            && tab.is("!count('revealed')")
    );
    assert!((0.003..0.02).contains(&tab.screenshot_of("iframe").share(is_magenta)));
}

fn threshold_100_and_a_last_flick_both_finish(tab: &Tab) {
    tab.open_card("threshold=100&brush=30");
    tab.scratch(&sweep(8)[..12]);
    assert!(tab.state() == "scratching" && tab.progress() > 0.7);
    tab.scratch(&sweep(8)[12..]);
    assert_eq!(tab.state(), "revealed");

    tab.open_card("threshold=10");
    tab.scratch(&[[0.05, 0.05], [0.95, 0.95]]);
    assert_eq!(tab.state(), "revealed");
}

fn without_a_threshold_uncovered_words_finish_the_card_as_the_finger_lifts(tab: &Tab) {
    let over_the_words = [[0.15, 0.47], [0.85, 0.47], [0.15, 0.53], [0.85, 0.53]];
    for (threshold, state) in [("", "revealed"), ("60", "scratching")] {
        tab.open_card(&format!(
            "prize=%C2%A5888&reward=%23036&threshold={threshold}"
        ));
        tab.run(&format!("addEventListener('pointerup', () => (window.stateAtLift = $('{ROOT}').dataset.state), true)"));
        tab.scratch(&sweep(12)[..6]);
        tab.scratch(&[[0.1, 0.5], [0.3, 0.5]]);
        assert_eq!(tab.state(), "scratching");
        tab.scratch(&over_the_words);
        assert_eq!(
            [tab.text("stateAtLift"), tab.state()],
            ["scratching", state]
        );
    }

    tab.open_card("prize=Tea&reward=%23036&brush=20");
    let rows = sweep(12);
    tab.scratch(&rows[..8]);
    assert_eq!(tab.state(), "scratching");
    tab.scratch(&rows[16..]);
    assert_eq!(tab.state(), "revealed", "at 60%");
}

fn the_prize_rises_in_gold_and_no_luck_ends_quietly(tab: &Tab) {
    let is_gold = |pixel| Picture::is_near(pixel, [248, 200, 95, 255], 26);
    tab.site.add_prelude("window.played = []; addEventListener('animationstart', (event) => played.push(event.animationName))");
    for (win, rises) in [("true", true), ("false", false)] {
        tab.open_card(&format!("prize=Next+time&win={win}&koi=0&theme=winter"));
        tab.click("[data-action=reveal]");
        tab.wait_until_bare();
        tab.wait_for("!$('[data-prize]').getAnimations().length");
        assert_eq!(tab.is("played.includes('rise')"), rises);
        assert_eq!(tab.screenshot_of(".headline").share(is_gold) > 0.03, rises);
    }
}

fn the_first_reveal_says_that_the_fish_can_be_fed(tab: &Tab) {
    const HINT: &str = "$('.feeding-hint').textContent";
    // The wait before the hint passes at once.
    tab.site.add_prelude("const wait = setTimeout; window.setTimeout = (work, ms, ...rest) => wait(work, ms == 2200 ? 0 : ms, ...rest);");
    tab.open_card("prize=Tea");
    assert_eq!(tab.text(HINT), "");
    tab.click("[data-action=reveal]");
    tab.wait_for(&format!("{HINT}.includes('feed the fish')"));
    tab.scratch_with(Pointer::Mouse, tab.area(), &[[0.3, 0.2]]);
    assert_eq!(tab.text(HINT), "");

    tab.open_card("prize=Cake");
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    assert_eq!(tab.text(HINT), "");
}

fn each_reveal_fires_once(tab: &Tab) {
    let _host = tab.open_host(&tab.iframe("prize=x&frame=none&threshold=30", ""));
    tab.wait_for("count('ready')");
    for reveals in [1.0, 2.0] {
        for _ in 0..2 {
            tab.scratch_with(Pointer::Touch, tab.frame_of("iframe"), &sweep(7)[..10]);
        }
        tab.run("send('reveal'); await delivered()");
        assert_eq!(tab.number("count('revealed')"), reveals);
        tab.run("send('reset'); await delivered()");
        tab.in_frame("iframe", || {
            assert_eq!(
                (tab.state().as_str(), cleared_share(&tab.foil())),
                ("covered", 0.0)
            )
        });
    }
}

fn progress_is_within_a_point_of_the_pixels(tab: &Tab) {
    tab.open_card("threshold=100");
    let one_place = [[0.3, 0.4], [0.7, 0.45]].repeat(8);
    let edge = vec![
        [0.5, 0.005],
        [0.995, 0.005],
        [0.995, 0.995],
        [0.005, 0.995],
        [0.005, 0.005],
    ];
    for path in [one_place, edge, sweep(6)] {
        let before = tab.progress();
        tab.scratch(&path);
        let reported = tab.progress();
        let truth = cleared_share(&tab.foil());
        assert!(
            reported > before && (reported - truth).abs() < 0.01,
            "{reported} against {truth}"
        );
    }
}

fn nothing_of_the_prize_leaks(tab: &Tab) {
    // On every frame from the first, the prize must be unpainted unless opaque foil lies over it.
    tab.site.add_prelude(
        "window.bareFrames = 0;
         (function watch() {
           const prize = document.querySelector('[data-prize]');
           const isCovered = document.querySelector('[data-koi-scratch]')?.dataset.state == 'scratching';
           if (prize && !isCovered && getComputedStyle(prize).visibility != 'hidden') bareFrames++;
           requestAnimationFrame(watch);
         })();",
    );
    tab.site.put(
        "slow.png",
        Picture::paint(4, 4, |_, _| [0, 0, 255, 255]).to_png(),
    );
    tab.site.delay("slow.png", Duration::from_millis(2500));
    for cover in ["slow.png", "missing.png"] {
        tab.open(&tab.card_url("", ""));
        tab.run(&format!(
            "location.hash = '{LOUD_PRIZE}&cover={cover}'; await frames(2)"
        ));
        assert_eq!(tab.screenshot().share(is_magenta), 0.0);
        tab.wait_until_loaded();
        tab.scratch(&[[0.1, 0.1]]);
        assert!(tab.screenshot().share(is_magenta) < 0.01 && tab.is("bareFrames == 0"));
    }
    assert!(
        tab.text("$('.note').textContent")
            .contains("could not be loaded")
    );

    let selected = tab.run(
        "getSelection().selectAllChildren(document.body); return getSelection() + document.title",
    );
    let mut heard = selected.to_string();
    if tab.engine == Engine::Chromium {
        let tree = tab.devtools("Accessibility.getFullAXTree", json!({}));
        heard.extend(
            tree["nodes"]
                .as_array()
                .unwrap()
                .iter()
                .map(|node| node["name"]["value"].to_string()),
        );
        assert!(heard.contains("arrow keys"));
    }
    assert!(heard.contains("Happy New Year"));
    assert!(
        ["JACKPOT", "SECRET7", "shop.example"]
            .iter()
            .all(|secret| !heard.contains(secret)),
        "{selected}"
    );
    for _ in 0..8 {
        tab.press(TAB);
        assert!(tab.is("!document.activeElement.closest('[data-layer=prize]')"));
    }
}

fn a_foreign_cover_breaks_nothing(tab: &Tab) {
    let elsewhere = Site::start();
    let cover = elsewhere.put(
        "blue.png",
        Picture::paint(40, 60, |_, _| [0, 0, 255, 255]).to_png(),
    );
    tab.open_card(&format!("cover={cover}&reward=%23ff00ff"));
    assert!(
        tab.screenshot_of(FOIL)
            .share(|pixel| pixel == [0, 0, 255, 255])
            > 0.97
    );
    tab.scratch(&TICK);
    assert!(
        (tab.screenshot_of(FOIL).share(is_magenta) - tab.progress()).abs() < 0.02
            && tab.progress() > 0.1
    );
    tab.scratch(&sweep(12));
    tab.wait_until_bare();
}
