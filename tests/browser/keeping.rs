//! Scratches outlast whatever happens to the page, and keep to their share of storage.

use crate::tab::*;
use koi_harness::{Pointer, Step};
use serde_json::json;

crate::cases![
    #[slow] OnceWithDevTools: scratches_survive_rotation_resizing_and_a_denser_screen,
    Once: scratches_and_a_reveal_survive_a_reload,
    Once: scratches_survive_the_foil_losing_its_context,
    Once: a_context_lost_in_mid_stroke_loses_no_scratches,
    #[slow] Once: the_card_works_without_storage_or_readback,
    Once: full_or_corrupt_storage_loses_nothing_else,
    Once: saved_scratches_are_bounded_and_crowd_nothing_out,
    Once: one_card_in_two_tabs_keeps_the_scratches_of_both,
    #[slow] Once: going_back_finds_what_was_scratched_meanwhile,
    #[slow] Once: a_tab_that_slept_catches_up_and_one_that_cannot_save_keeps_its_own,
    #[slow] Once: cards_on_one_page_keep_their_own_state,
];

const LINE: [[f64; 2]; 2] = [[0.2, 0.3], [0.8, 0.3]];

#[track_caller]
fn assert_shows_the_tick(tab: &Tab, progress: f64) {
    let foil = tab.foil();
    assert_eq!(
        (tab.state().as_str(), tab.progress()),
        ("scratching", progress)
    );
    assert!((cleared_share(&foil) - progress).abs() < 0.01);
    assert!(TICK.into_iter().all(|point| is_clear(&foil, point)) && is_solid(&foil, [0.2, 0.2]));
}

fn scratches_survive_rotation_resizing_and_a_denser_screen(tab: &Tab) {
    for frame in ["", "none"] {
        tab.set_screen(PHONE.0, PHONE.1, 1.0);
        tab.open_card(&format!("prize=Tea&frame={frame}"));
        tab.scratch(&TICK);
        let progress = tab.progress();
        let first = tab.area();
        for (width, height, ratio) in [
            (844, 390, 1.0),
            (320, 568, 1.0),
            (330, 568, 3.0),
            (1000, 700, 1.0),
        ] {
            tab.set_screen(width, height, ratio);
            tab.run("await frames(4)");
            assert_shows_the_tick(tab, progress);
            let area = tab.area();
            assert!(
                tab.foil().width as f64 >= area.width * ratio.min(2.0) - 1.0,
                "sharp"
            );
            if frame == "none" {
                assert_eq!([area.width, area.height], [width, height].map(f64::from));
            } else {
                assert!(
                    (area.width / area.height - first.width / first.height).abs() < 0.01,
                    "keeps its shape"
                );
            }
        }
        assert_eq!(tab.text("$('[data-prize]').textContent"), "Tea");
    }
}

fn scratches_and_a_reveal_survive_a_reload(tab: &Tab) {
    tab.open_card("id=one&prize=Tea");
    tab.scratch(&TICK);
    let progress = tab.progress();
    tab.reload();
    tab.wait_until_loaded();
    assert_shows_the_tick(tab, progress);
    tab.click("[data-action=reveal]");
    tab.reload();
    tab.wait_until_loaded();
    assert_eq!(
        (
            tab.state().as_str(),
            tab.text("$('[data-prize]').innerText").trim()
        ),
        ("revealed", "Tea")
    );
    tab.click("[data-action=again]");
    assert_eq!(
        (tab.state().as_str(), tab.number(SAVED_CARDS)),
        ("covered", 0.0)
    );

    tab.open_card("prize=no+id");
    tab.scratch(&TICK);
    assert_eq!(tab.number(SAVED_CARDS), 0.0);
}

/// No script can make a browser drop a 2D context, so this wipes the canvas and sends the events as it would.
fn scratches_survive_the_foil_losing_its_context(tab: &Tab) {
    tab.open_card(LOUD_PRIZE);
    tab.scratch(&TICK);
    let progress = tab.progress();
    tab.run(&format!(
        "const foil = $('{FOIL}'); foil.width += 0; foil.dispatchEvent(new Event('contextlost')); await frames(3)"
    ));
    assert_eq!(tab.screenshot().share(is_magenta), 0.0);
    tab.run(&format!(
        "$('{FOIL}').dispatchEvent(new Event('contextrestored'))"
    ));
    assert_shows_the_tick(tab, progress);
    assert!(tab.screenshot().share(is_magenta) > 0.02);
}

fn a_context_lost_in_mid_stroke_loses_no_scratches(tab: &Tab) {
    tab.open_card_on("webgl2", "koi=2");
    tab.wait_for("$('.koi-pond canvas:not([hidden])')");
    tab.run(&format!(
        "const loser = $('{POND}').getContext('webgl2').getExtension('WEBGL_lose_context');
         $('{FOIL}').addEventListener('pointermove', (event) => event.buttons && loser.loseContext());"
    ));
    let at = |x| Step::Move(tab.area().at([x, 0.3]));
    tab.perform(
        Pointer::Mouse,
        &[vec![
            at(0.1),
            Step::Down(0),
            at(0.4),
            Step::PauseMs(2200),
            at(0.9),
            Step::Up(0),
        ]],
    );
    tab.wait_for(&format!("$('{ROOT}').dataset.renderer == 'canvas2d'"));
    let foil = tab.foil();
    assert!((1..=9).all(|tenth| is_clear(&foil, [f64::from(tenth) / 10.0, 0.3])));
}

fn the_card_works_without_storage_or_readback(tab: &Tab) {
    tab.site.add_prelude(
        "const refuse = () => { throw new DOMException('Refused', 'SecurityError'); };
         Object.defineProperty(window, 'localStorage', { get: refuse });
         CanvasRenderingContext2D.prototype.getImageData = WebGL2RenderingContext.prototype.readPixels = refuse;",
    );
    tab.open_card("id=one&prize=Tea&to=Grandma");
    tab.scratch(&TICK);
    assert_shows_the_tick(tab, tab.progress());
    tab.scratch(&sweep(12));
    tab.wait_until_bare();
    tab.wait_for_pond();
}

fn full_or_corrupt_storage_loses_nothing_else(tab: &Tab) {
    tab.open_card("id=a&reward=%23036");
    tab.scratch(&LINE);
    let key = tab.text("Object.keys(localStorage)[0]");
    for junk in [
        "",
        ".",
        "1.AQ",
        "{}",
        "99.AQAAgOwBSAEBgAAIAAgACAAIABgAEADwABh_lZYZ",
    ] {
        tab.run(&format!("localStorage['{key}'] = '{junk}'"));
        tab.reload();
        tab.wait_until_loaded();
        assert_eq!(tab.state(), "covered");
    }
    let filled = tab.run(&format!(
        "localStorage.clear(); {FILL_STORAGE} return localStorage.length;"
    ));
    tab.scratch(&sweep(12));
    assert_eq!(
        (tab.state().as_str(), tab.eval("localStorage.length")),
        ("revealed", filled)
    );
}

fn saved_scratches_are_bounded_and_crowd_nothing_out(tab: &Tab) {
    tab.open_card("id=new&reward=%23036");
    tab.run(
        "localStorage['koi-scratch:other'] = 'kept';
         for (let age = 0; age < 40; age++) localStorage[`koi-scratch:scratches:${age}`] = `${1000 - age}.${'A'.repeat(50000)}`;",
    );
    tab.scratch(&LINE);
    let kept = tab
        .text("Object.keys(localStorage).map((key) => key.split(':').pop().split('#')[0]).sort().join(' ')");
    assert_eq!(kept, "0 1 2 3 4 5 6 7 8 new other");
}

fn one_card_in_two_tabs_keeps_the_scratches_of_both(tab: &Tab) {
    let switch_to = |window: &serde_json::Value| tab.post("/window", json!({ "handle": window }));
    tab.open_card("id=a&reward=%23036");
    let first = tab.get("/window");
    let second = tab.post("/window/new", json!({ "type": "window" }))["handle"].take();
    switch_to(&second);
    tab.open_card("id=a&reward=%23036");
    tab.scratch_with(Pointer::Mouse, tab.area(), &LINE);
    tab.delete("/window");
    switch_to(&first);
    tab.wait_for_state("scratching");
    tab.scratch_with(Pointer::Mouse, tab.area(), &[[0.2, 0.7], [0.8, 0.7]]);
    tab.reload();
    tab.wait_until_loaded();
    assert!(is_clear(&tab.foil(), [0.5, 0.3]) && is_clear(&tab.foil(), [0.5, 0.7]));
}

fn going_back_finds_what_was_scratched_meanwhile(tab: &Tab) {
    let visit = |options| {
        tab.post(
            "/url",
            json!({ "url": tab.card_url(options, "id=a&prize=Tea") }),
        );
        tab.wait_for(&format!("location.search.includes('{options}')"));
        tab.wait_until_loaded();
    };
    visit("first");
    tab.scratch(&LINE);
    visit("second");
    tab.scratch(&[[0.2, 0.7], [0.8, 0.7]]);
    let progress = tab.progress();
    tab.post("/back", json!({}));
    tab.wait_for(&format!(
        "location.search.includes('first') && $('{ROOT}')?.dataset.progress == {progress}"
    ));
    tab.wait_for_state("scratching");
    assert!(is_clear(&tab.foil(), [0.5, 0.3]) && is_clear(&tab.foil(), [0.5, 0.7]));
    tab.click("[data-action=reveal]");
    tab.post("/forward", json!({}));
    tab.wait_for("location.search.includes('second') && $('[data-state=revealed]')");
    tab.wait_for_pond();
}

/// A frozen tab hears no `storage` event, and nor does the page that made the change.
fn a_tab_that_slept_catches_up_and_one_that_cannot_save_keeps_its_own(tab: &Tab) {
    let wake = "document.dispatchEvent(new Event('visibilitychange'))";
    tab.open_card("id=a&reward=%23036");
    tab.click("[data-action=reveal]");
    tab.run("window.revealed = { ...localStorage }");
    tab.click("[data-action=again]");
    tab.scratch(&LINE);
    tab.run(&format!("Object.assign(localStorage, revealed); {wake}"));
    assert_eq!(tab.state(), "revealed");

    tab.click("[data-action=again]");
    tab.run("Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }");
    tab.scratch(&TICK);
    let progress = tab.progress();
    tab.run(wake);
    assert_shows_the_tick(tab, progress);
}

fn cards_on_one_page_keep_their_own_state(tab: &Tab) {
    let card = |id: &str| {
        tab.iframe(
            &format!("id={id}&prize=Same&frame=none"),
            &format!("id={id} style='width:180px;height:200px'"),
        )
    };
    let _host = tab.open_host(&["a", "b", "c"].map(card).concat());
    tab.wait_for("count('ready') == 3");
    tab.scratch_with(Pointer::Touch, tab.frame_of("#a"), &TICK);
    tab.run("window.frames[1].postMessage({ source: 'koi-scratch', type: 'reveal' }, '*')");
    tab.wait_for("count('revealed')");
    assert_eq!(
        tab.eval(
            "heard.filter(({ type }) => type == 'start' || type == 'revealed').map(({ id }) => id)"
        ),
        json!(["a", "b"])
    );
    tab.reload();
    tab.wait_for("count('ready') == 3");
    let states = ["#a", "#b", "#c"].map(|frame| tab.in_frame(frame, || tab.state()));
    assert_eq!(states, ["scratching", "revealed", "covered"]);
}
