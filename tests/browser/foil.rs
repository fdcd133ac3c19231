//! The foil before the reveal: its light, its invitation and its streaks.

use crate::tab::*;
use koi_harness::{Picture, Pointer, Step};

crate::cases![
    #[slow] Once: light_follows_a_pointer_a_finger_and_a_tilt,
    Once: light_falls_only_on_foil_that_is_still_there,
    Once: a_glint_and_a_ghost_pass_and_an_embed_then_rests,
    Once: the_ghost_comes_back_after_a_tap_or_a_pause,
    OnceWithDevTools: with_reduced_motion_the_ghost_holds_still_and_no_light_moves,
    #[slow] Once: only_metal_has_streaks_and_they_hardly_count,
];

const LAMP_ANIMATIONS: &str = "$('.koi-lamp').getAnimations({ subtree: true })";

fn open_lit_card(tab: &Tab, fields: &str) {
    tab.add_styles(".koi-ghost { display: none; }");
    // The lamp stays where it is put, however long a slow machine takes to look.
    tab.site.add_prelude(
        "const wait = setTimeout; window.setTimeout = (work, ms, ...rest) => wait(work, ms == 4000 ? 1e6 : ms, ...rest);",
    );
    tab.open_card(fields);
    tab.wait_for("$('.koi-lamp canvas').width > 300");
    tab.wait_until_settled(FOIL);
}

fn look_under_held_lamp(tab: &Tab) -> Picture {
    tab.wait_for(&format!(
        "$('.koi-lamp[data-grip=held]') && !{LAMP_ANIMATIONS}.length"
    ));
    tab.screenshot_of(FOIL)
}

fn brightness_about(picture: &Picture, [x, y]: [f64; 2]) -> f64 {
    let (x, y) = (x * picture.width as f64, y * picture.height as f64);
    let patch = picture.crop(x as usize - 20, y as usize - 20, 40, 40);
    patch
        .pixels
        .iter()
        .map(|pixel| f64::from(pixel[2]))
        .sum::<f64>()
        / patch.pixels.len() as f64
}

fn light_follows_a_pointer_a_finger_and_a_tilt(tab: &Tab) {
    const PLACES: [[f64; 2]; 2] = [[0.25, 0.15], [0.75, 0.85]];
    open_lit_card(tab, "reward=%23036&brush=1");
    let hover = |place| tab.perform(Pointer::Mouse, &[vec![Step::Move(tab.area().at(place))]]);
    let rub = |place| tab.scratch(&[[0.5, 0.5], place]);
    let tilt = |[x, y]: [f64; 2]| {
        tab.run(&format!(
            "for (const [gamma, beta] of [[0, 40], [36 * ({x} - 0.5), 40 + 36 * ({y} - 0.5)]])
               dispatchEvent(Object.assign(new Event('deviceorientation'), {{ gamma, beta }}));
             await frames(2);"
        ));
    };
    for (way, aim) in [
        ("pointer", &hover as &dyn Fn(_)),
        ("finger", &rub),
        ("tilt", &tilt),
    ] {
        let looks = PLACES.map(|place| {
            aim(place);
            look_under_held_lamp(tab)
        });
        for (lit, place) in PLACES.into_iter().enumerate() {
            let gain =
                brightness_about(&looks[lit], place) - brightness_about(&looks[1 - lit], place);
            assert!(gain > 25.0, "{way} at {place:?}: {gain}");
        }
    }
}

fn light_falls_only_on_foil_that_is_still_there(tab: &Tab) {
    open_lit_card(tab, "id=lit&reward=%23000&brush=30&threshold=100");
    let assert_hole_is_dark = || {
        tab.perform(
            Pointer::Mouse,
            &[vec![
                Step::Move(tab.area().at([0.5, 0.9])),
                Step::Move(tab.area().at([0.5, 0.2])),
            ]],
        );
        let look = look_under_held_lamp(tab);
        assert_eq!(brightness_about(&look, [0.5, 0.2]), 0.0);
    };
    tab.scratch(&[[0.2, 0.2], [0.8, 0.2]]);
    assert_hole_is_dark();
    tab.reload();
    tab.wait_for("$('.koi-lamp canvas')?.width > 300");
    assert_hole_is_dark();

    tab.open_card("cover=%23336699&reward=%23000");
    tab.perform(
        Pointer::Mouse,
        &[[[0.5, 0.9], [0.5, 0.2]]
            .map(|place| Step::Move(tab.area().at(place)))
            .into()],
    );
    assert_eq!(
        look_under_held_lamp(tab).at_fraction([0.5, 0.2]),
        [51, 102, 153, 255]
    );
}

fn a_glint_and_a_ghost_pass_and_an_embed_then_rests(tab: &Tab) {
    tab.open(&tab.card_url("embed", "prize=Tea"));
    tab.wait_for("$('.koi-lamp canvas')?.width > 300");
    tab.wait_until_settled(FOIL);
    let ends_ms = "$$('.koi-lamp, .koi-ghost').flatMap((part) => part.getAnimations({ subtree: true })).map(({ effect }) => effect.getComputedTiming().endTime)";
    assert!(tab.is(&format!(
        "{ends_ms}.length && {ends_ms}.every((end) => end < 10000)"
    )));
    // Shows one moment of the animations within an element as plain styles, as WebKitGTK draws none that is paused.
    let look_at = |selector: &str, time_ms: u32| {
        tab.run(&format!(
            "for (const {{ style }} of $$('.koi-lamp, .koi-lamp *, .koi-ghost, .koi-ghost *')) Object.assign(style, {{ opacity: '', animation: 'none', transition: 'none' }});
             await frames(2);
             const parts = $$('{selector}, {selector} *');
             parts.forEach(({{ style }}) => (style.animation = ''));
             await frames(2);
             for (const animation of document.getAnimations()) animation.pause(), (animation.currentTime = {time_ms});
             for (const part of parts) {{
               const {{ opacity, transform }} = getComputedStyle(part);
               Object.assign(part.style, {{ opacity, transform, animation: 'none' }});
             }}
             await frames(2);"
        ));
        tab.screenshot_of(FOIL)
    };
    let plain = look_at(".koi-lamp", 0);
    for (selector, times_ms) in [
        (".koi-lamp", [1_200, 2_000]),
        (".koi-ghost", [1_900, 2_400]),
    ] {
        let [early, late] = times_ms.map(|time_ms| look_at(selector, time_ms));
        assert!(
            plain.share_unlike(&early, 24) > 0.01 && early.share_unlike(&late, 24) > 0.01,
            "{selector}"
        );
    }
}

fn the_ghost_comes_back_after_a_tap_or_a_pause(tab: &Tab) {
    let wait_ms =
        || tab.eval("$('.koi-ghost')?.getAnimations()[0]?.effect.getTiming().delay ?? null");
    tab.open_card("prize=Tea&reward=%23036");
    assert_eq!(wait_ms(), 1_100);
    let mouse = |steps| tab.perform(Pointer::Mouse, &[steps]);
    tab.run(
        "addEventListener('pointerup', () => (window.wasShownInStroke = !!$('.koi-ghost')), true)",
    );
    mouse(vec![
        Step::Move(tab.area().at([0.5, 0.8])),
        Step::Down(0),
        Step::Up(0),
    ]);
    tab.wait_for("$('.koi-ghost[data-cue=tap]')");
    assert_eq!(wait_ms(), 400);
    tab.scratch(&[[0.2, 0.1], [0.8, 0.1]]);
    assert_eq!(wait_ms(), 3_500);
    assert!(tab.is("wasShownInStroke === false"));
    tab.click("[data-action=reveal]");
    assert!(wait_ms().is_null());

    tab.open(&tab.card_url("embed", ""));
    tab.wait_until_loaded();
    assert!(wait_ms().is_null(), "locked");
}

fn with_reduced_motion_the_ghost_holds_still_and_no_light_moves(tab: &Tab) {
    tab.emulate_media("prefers-reduced-motion", "reduce");
    tab.open_card("reward=%23036");
    tab.perform(
        Pointer::Mouse,
        &[vec![Step::Move(tab.area().at([0.5, 0.2]))]],
    );
    assert_eq!(
        tab.text("document.getAnimations().map(({ animationName }) => animationName).join()"),
        "koi-visit"
    );
}

fn only_metal_has_streaks_and_they_hardly_count(tab: &Tab) {
    tab.set_screen(PHONE.0, PHONE.1, 2.0);
    tab.site.put(
        "cover.png",
        Picture::paint(40, 70, |_, _| [0, 0, 255, 255]).to_png(),
    );
    for (cover, has_streaks) in [("gold", true), ("%23336699", false), ("cover.png", false)] {
        tab.open_card(&format!("cover={cover}&reward=%23036&threshold=100"));
        // Strokes that do not touch have the most edge for what they clear.
        for row in 0..11 {
            let y = 0.05 + 0.09 * f64::from(row);
            tab.scratch(&[[0.01, y], [0.99, y]]);
        }
        let foil = tab.foil();
        let kinds_of_column: std::collections::HashSet<Vec<u8>> = (foil.width / 5
            ..foil.width * 4 / 5)
            .map(|x| (0..foil.height).map(|y| foil.at(x, y)[3] / 64).collect())
            .collect();
        assert_eq!(
            kinds_of_column.len() > 5,
            has_streaks,
            "{cover}: {}",
            kinds_of_column.len()
        );
        let truth = cleared_share(&foil);
        assert!(
            truth > 0.6 && (tab.progress() - truth).abs() < 0.01,
            "{cover}: {} against {truth}",
            tab.progress()
        );
    }
}
