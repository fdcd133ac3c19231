//! The ways that a scratch card can fail to follow a finger, each with its right result.

use crate::tab::*;
use koi_harness::{Engine, Picture, Pointer, Step, stroke};

crate::cases![
    Once: a_tap_leaves_a_round_dot,
    FullInput: two_fingers_leave_two_trails,
    Once: the_stroke_is_under_the_finger_however_the_card_is_placed,
    Once: a_flick_leaves_one_unbroken_line,
    OnceWithDevTools: coalesced_and_sub_pixel_samples_count,
    Once: a_release_outside_the_card_ends_its_stroke,
    #[slow] FullInput: a_right_click_scratches_nothing_and_ends_a_stroke,
    #[slow] OnceWithDevTools: a_cancelled_touch_ends_its_stroke,
    Once: no_layer_over_the_foil_lets_a_stroke_scroll,
    #[slow] OnceWithDevTools: rubbing_on_after_the_reveal_does_not_leave_the_page,
    #[slow] OnceWithDevTools: only_a_drag_on_the_foil_holds_the_page_still,
    #[slow] Once: a_long_stroke_costs_the_same_throughout_and_saves_little,
];

fn a_tap_leaves_a_round_dot(tab: &Tab) {
    tab.open_card("brush=20");
    for (pointer, y) in [
        (Pointer::Touch, 0.2),
        (Pointer::Mouse, 0.5),
        (Pointer::Pen, 0.8),
    ] {
        // Firefox's driver has no pen.
        let pointer = if tab.engine == Engine::Firefox && pointer == Pointer::Pen {
            Pointer::Mouse
        } else {
            pointer
        };
        tab.scratch_with(pointer, tab.area(), &[[0.5, y]]);
        let foil = tab.foil();
        let radius = 0.1 * foil.width.min(foil.height) as f64;
        for turn in (0..12).map(|step| f64::from(step) * std::f64::consts::TAU / 12.0) {
            let at = |reach: f64| {
                [
                    0.5 + reach * turn.cos() / foil.width as f64,
                    y + reach * turn.sin() / foil.height as f64,
                ]
            };
            assert!(
                is_clear(&foil, at(radius - 3.0)) && is_solid(&foil, at(radius + 3.0)),
                "{pointer:?}"
            );
        }
    }
}

fn two_fingers_leave_two_trails(tab: &Tab) {
    tab.open_card("prize=x");
    let area = tab.area();
    let trail = |x: f64| stroke(&[0.2, 0.4, 0.6, 0.8].map(|y| area.at([x, y])));
    tab.perform(Pointer::Touch, &[trail(0.2), trail(0.8)]);
    tab.run("await frames(2)");
    let foil = tab.foil();
    for y in (20..=80).map(|percent| f64::from(percent) / 100.0) {
        assert!(
            is_clear(&foil, [0.2, y]) && is_clear(&foil, [0.8, y]) && is_solid(&foil, [0.5, y]),
            "at {y}"
        );
    }
}

fn the_stroke_is_under_the_finger_however_the_card_is_placed(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.open_card("brush=6");
    let placings = [
        "document.documentElement.style.cssText = 'padding-bottom: 2000px; scrollbar-width: none'; document.body.style.height = '100vh'; scrollTo(0, 150); if (scrollY != 150) throw scrollY",
        "sheet.style.transform = 'scale(0.6, 0.8)'",
        "sheet.style.transform = 'rotate(25deg) scale(0.7)'",
        "sheet.style.transform = ''; sheet.style.zoom = 0.75",
        "sheet.style.cssText = 'position: fixed; top: 40px; left: 30px; width: 300px; height: 600px'",
    ];
    for (index, placing) in placings.into_iter().enumerate() {
        tab.run(&format!("const sheet = $('.sheet'); {placing}"));
        tab.wait_until_settled(FOIL);
        let before = tab.screenshot();
        let point = tab
            .area()
            .at([0.35 + 0.08 * index as f64, 0.62 - 0.06 * index as f64]);
        // Engines disagree on a zoomed element's box, but the middle of the window is on the foil in all of them.
        let point = if placing.contains("zoom") {
            [
                tab.number("innerWidth") / 2.0,
                tab.number("innerHeight") / 2.0,
            ]
        } else {
            point
        };
        tab.perform(Pointer::Touch, &[stroke(&[point])]);
        tab.run("await frames(3)");
        let after = tab.screenshot();
        let ratio = tab.number("devicePixelRatio");
        // The hole is wherever the gold has changed.
        let is_water = |[red, green, ..]: [u8; 4]| green > red;
        let changed = |index: &usize| {
            !is_water(before.pixels[*index])
                && !Picture::is_near(before.pixels[*index], after.pixels[*index], 20)
        };
        let mut hole: Vec<_> = (0..after.pixels.len())
            .filter(changed)
            .map(|index| [index % after.width, index / after.width])
            .collect();
        assert!(hole.len() > 50, "{placing}");
        for axis in 0..2 {
            // The median, as a few pixels at the area's rounded corners change too.
            hole.sort_by_key(|pixel| pixel[axis]);
            let center = (hole[hole.len() / 2][axis] as f64 + 0.5) / ratio;
            assert!(
                (center - point[axis]).abs() < 2.5,
                "{placing}: {center} for {point:?}"
            );
        }
    }
}

fn a_flick_leaves_one_unbroken_line(tab: &Tab) {
    tab.open_card("brush=4");
    tab.scratch(&[[0.05, 0.05], [0.5, 0.5], [0.95, 0.95]]);
    let foil = tab.foil();
    assert!((50..=950).all(|step| is_clear(&foil, [f64::from(step) / 1000.0; 2])));
}

fn coalesced_and_sub_pixel_samples_count(tab: &Tab) {
    tab.set_screen(PHONE.0, PHONE.1, 2.0);
    tab.open_card("brush=4&reward=%23000");
    // Real touches at half pixels, which WebDriver cannot give.
    let left_edge_of_dot = |offset: f64, y: f64| {
        let [x, y_px] = tab.area().at([0.5, y]);
        tab.touch("touchStart", &[[x.floor() + offset, y_px]]);
        tab.touch("touchEnd", &[]);
        let foil = tab.foil();
        (0..foil.width / 2)
            .map(|column| f64::from(foil.at(column, (y * foil.height as f64) as usize)[3]) / 255.0)
            .sum::<f64>()
    };
    let shift_px = left_edge_of_dot(0.5, 0.1) - left_edge_of_dot(0.0, 0.2);
    assert!((0.6..1.4).contains(&shift_px), "{shift_px}");

    tab.run(&format!(
        "const foil = $('{FOIL}'), box = foil.getBoundingClientRect();
         const at = (type, x, y, more) => new PointerEvent(type,
           {{ pointerId: 9, pointerType: 'touch', clientX: box.left + x * box.width, clientY: box.top + y * box.height, ...more }});
         foil.dispatchEvent(at('pointerdown', 0.1, 0.5));
         const coalescedEvents = [at('pointermove', 0.5, 0.9), at('pointermove', 0.9, 0.5)];
         foil.dispatchEvent(at('pointermove', 0.9, 0.5, {{ coalescedEvents }}));
         delete PointerEvent.prototype.getCoalescedEvents;
         foil.dispatchEvent(at('pointerdown', 0.9, 0.5));
         foil.dispatchEvent(at('pointermove', 0.9, 0.3));"
    ));
    let foil = tab.foil();
    assert!(
        is_clear(&foil, [0.5, 0.9]) && is_solid(&foil, [0.5, 0.5]) && is_clear(&foil, [0.9, 0.35])
    );
}

fn a_release_outside_the_card_ends_its_stroke(tab: &Tab) {
    tab.open_card("prize=x");
    let at = |point| Step::Move(tab.area().at(point));
    let outside = Step::Move([3.0, tab.area().at([0.0, 0.1])[1]]);
    tab.perform(
        Pointer::Mouse,
        &[vec![
            at([0.5, 0.1]),
            Step::Down(0),
            outside,
            Step::Up(0),
            at([0.2, 0.3]),
            at([0.8, 0.3]),
        ]],
    );
    tab.scratch_with(Pointer::Mouse, tab.area(), &[[0.2, 0.9], [0.8, 0.9]]);
    let foil = tab.foil();
    assert!(
        is_clear(&foil, [0.01, 0.1]) && is_solid(&foil, [0.5, 0.3]) && is_clear(&foil, [0.5, 0.9])
    );
}

fn a_right_click_scratches_nothing_and_ends_a_stroke(tab: &Tab) {
    tab.open_card("prize=x");
    let at = |point| Step::Move(tab.area().at(point));
    // The browser's own menu would take the input that follows.
    tab.run("addEventListener('contextmenu', (event) => event.preventDefault())");
    tab.perform(
        Pointer::Mouse,
        &[vec![
            at([0.2, 0.5]),
            Step::Down(2),
            at([0.5, 0.5]),
            Step::Up(2),
            at([0.8, 0.5]),
        ]],
    );
    tab.perform(
        Pointer::Mouse,
        &[vec![
            at([0.2, 0.7]),
            Step::Down(0),
            Step::Down(2),
            Step::Up(2),
            at([0.8, 0.7]),
            Step::Up(0),
        ]],
    );
    tab.scratch_with(Pointer::Mouse, tab.area(), &[[0.2, 0.9], [0.8, 0.9]]);
    let foil = tab.foil();
    assert!(is_clear(&foil, [0.2, 0.7]) && is_clear(&foil, [0.5, 0.9]));
    assert!(
        [[0.2, 0.5], [0.5, 0.5], [0.5, 0.7]]
            .into_iter()
            .all(|point| is_solid(&foil, point))
    );
}

fn a_cancelled_touch_ends_its_stroke(tab: &Tab) {
    tab.open_card("prize=x");
    let area = tab.area();
    tab.touch("touchStart", &[area.at([0.1, 0.2])]);
    tab.touch("touchMove", &[area.at([0.4, 0.2])]);
    tab.touch("touchCancel", &[]);
    tab.scratch(&[[0.9, 0.8], [0.7, 0.8]]);
    let foil = tab.foil();
    assert!(is_clear(&foil, [0.3, 0.2]) && is_clear(&foil, [0.8, 0.8]));
    assert!(is_solid(&foil, [0.65, 0.5]) && is_solid(&foil, [0.02, 0.02]));
}

/// Chromium goes by these whenever the page is slow to answer a touch.
fn no_layer_over_the_foil_lets_a_stroke_scroll(tab: &Tab) {
    tab.open_card("game=match3&reward=%23036");
    let actions = "[...new Set($$('.koi-sheet *, .board *').map((layer) => getComputedStyle(layer).touchAction))].join()";
    assert!(tab.is("$('.koi-ghost') && $('.koi-lamp')"));
    assert_eq!(tab.text(actions), "none");
}

fn rubbing_on_after_the_reveal_does_not_leave_the_page(tab: &Tab) {
    tab.open_card("prize=Tea&reward=%23036");
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    tab.touch("touchStart", &[[40.0, 250.0]]);
    (1..=10).for_each(|step| tab.touch("touchMove", &[[40.0 + 30.0 * f64::from(step), 250.0]]));
    tab.touch("touchEnd", &[]);
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert!(tab.is("$('[data-state=revealed]')"));
}

fn only_a_drag_on_the_foil_holds_the_page_still(tab: &Tab) {
    let _host = tab.open_host(&format!(
        "{}<div style='height:3000px'></div>",
        tab.iframe("prize=x", "")
    ));
    tab.wait_for("count('ready')");
    let scroll_from = |[x, y]: [f64; 2]| {
        tab.run("scrollTo(0, 0); await frames(3)");
        tab.touch("touchStart", &[[x, y]]);
        (1..=8).for_each(|step| tab.touch("touchMove", &[[x, y - 12.0 * f64::from(step)]]));
        // A finger that rests before it lifts starts no fling.
        tab.run("await frames(9)");
        tab.touch("touchEnd", &[]);
        tab.wait_until_settled("iframe");
        tab.number("scrollY")
    };
    assert_eq!(scroll_from([150.0, 250.0]), 0.0);
    assert!(scroll_from([350.0, 250.0]) > 40.0, "beside the card");
    assert!(scroll_from([30.0, 378.0]) > 40.0, "on its frame");
    tab.run("send('reveal')");
    tab.wait_for("count('revealed')");
    assert!(scroll_from([150.0, 250.0]) > 40.0, "after the reveal");
}

/// Cost is counted in path points, which a machine's speed cannot change. The benchmark has the times.
fn a_long_stroke_costs_the_same_throughout_and_saves_little(tab: &Tab) {
    // This puts out the light. WebKitGTK takes minutes over so many turns between two canvases within one frame.
    tab.prefer_reduced_motion();
    for game in ["single", "match3"] {
        tab.open_card(&format!("id={game}&game={game}&brush=1&threshold=100"));
        let counts = tab.run(&format!(
            "const foil = $('{FOIL}'), box = foil.getBoundingClientRect(), context = foil.getContext('2d');
             let points = 0;
             const lineTo = context.lineTo, counts = [];
             context.lineTo = (x, y) => {{ points++; lineTo.call(context, x, y); }};
             const send = (type, step) => foil.dispatchEvent(new PointerEvent(type, {{ pointerId: 9, pointerType: 'touch',
               clientX: box.left + box.width * (0.5 + 0.48 * Math.sin(step * 0.021)),
               clientY: box.top + box.height * (0.5 + 0.48 * Math.sin(step * 0.0083)) }}));
             send('pointerdown', 0);
             for (let step = 1; step <= 10000; step++) {{
               send('pointermove', step);
               if (step % 1000 == 0) counts.push(points), (points = 0);
             }}
             send('pointerup', 10000);
             return counts;"
        ));
        let counts: Vec<_> = counts
            .as_array()
            .unwrap()
            .iter()
            .map(|count| count.as_u64().unwrap())
            .collect();
        assert!(
            counts[0] > 1000 && counts.iter().all(|&count| count <= 8000),
            "{counts:?}"
        );
        let saved = tab.number(&format!(
            "Object.entries(localStorage).find(([key]) => key.includes(':{game}#'))[1].length"
        ));
        assert!((1000.0..70_000.0).contains(&saved), "{saved}");
    }
}
