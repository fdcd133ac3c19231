//! The small card and the recipes.

use super::*;

pub fn the_small_card_scratches_with_the_open_operator(tab: &Tab) {
    let pad = "[data-scratch-any] .pad";
    let foil = "[data-scratch-any] [data-foil]";
    open(tab, "src=2060c0ff");
    tab.wait_for(&format!("$('{foil}').toDataURL().length > 50000"));
    bring_into_view(tab, pad);
    for name in ["destination-out", "multiply", "copy", "clear"] {
        set(tab, "[name=operator]", name);
        bring_into_view(tab, pad);
        let before = tab.canvas_pixels(foil);
        assert_eq!(before.share(|pixel| pixel[3] < 255), 0.0);
        drag(tab, pad, &[[0.1, 0.5], [0.9, 0.5]]);
        let after = tab.canvas_pixels(foil);
        for (point, brush) in [([0.5, 0.5], [0x20, 0x60, 0xc0, 0xff]), ([0.5, 0.1], [0; 4])] {
            let [brush, under] = [brush, before.at_fraction(point)].map(Rgba::from_straight_bytes);
            // As its explanation says, browsers keep `clear` within the shape.
            let like = if name == "clear" {
                "destination-out"
            } else {
                name
            };
            let expected = Operator::named(like)
                .unwrap()
                .apply(brush, under)
                .to_straight_bytes();
            assert!(
                gap(expected, after.at_fraction(point)) <= 2,
                "{name} at {point:?}"
            );
        }
    }
}

pub fn the_recipes_are_live(tab: &Tab) {
    let halves = |name: &str| {
        [1, 2].map(|side| {
            tab.canvas_pixels(&format!(
                "[data-recipe={name}] figure:nth-child({side}) canvas"
            ))
        })
    };
    let cleared = |picture: &Picture| picture.share(|pixel| pixel[3] < 128);
    open(tab, "");
    bring_into_view(tab, "[data-times]");
    tab.wait_for("$$('[data-times] td').every((cell) => cell.textContent > 0)");
    let [foil, single] = [".stack canvas + canvas", "figure > canvas"]
        .map(|part| tab.canvas_pixels(&format!("[data-recipe=race] {part}")));
    assert!(cleared(&foil) > 0.2 && cleared(&single) == 0.0);

    let [stamps, lines] = halves("strokes");
    assert!(cleared(&stamps) < 0.75 * cleared(&lines));
    for (name, value) in [
        ("tint", "200"),
        ("glow", "70"),
        ("strokes", "120"),
        ("each-call", "2"),
    ] {
        let before = halves(name);
        assert!(before[0].share_unlike(&before[1], 16) > 0.02, "{name}");
        set(tab, &format!("[data-recipe={name}] input"), value);
        assert!(halves(name)[1] != before[1], "{name}");
    }

    let carved = || cleared(&tab.canvas_pixels("[data-recipe=carve] [data-foil]"));
    let before = carved();
    tab.run("$('[data-recipe=carve] .pad').focus()");
    tab.press(&[DOWN, DOWN].concat());
    assert!(before > 0.005 && carved() > before + 0.01);
}

pub fn the_first_lesson_scratches_and_leads_to_the_workbench(tab: &Tab) {
    tab.open(&tab.site.url("studio.html#playground"));
    let [source, result] = [".lesson .checked", ".lesson [data-foil]"];
    tab.wait_for(&format!(
        "$('{result}')?.getContext('2d').getImageData(5, 5, 1, 1).data[3]"
    ));
    let pad = tab.frame_of(result);
    assert!(pad.top + pad.height < tab.number("innerHeight"));
    drag(tab, result, &[[0.1, 0.85], [0.9, 0.85]]);
    let alphas =
        [source, result].map(|canvas| tab.canvas_pixels(canvas).at_fraction([0.5, 0.85])[3]);
    assert_eq!(alphas, [255, 0]);
    tab.click("[data-try=multiply]");
    wait_for_address(tab, "op=multiply");

    go(tab, "op=sideways");
    assert!(tab.is("$('[role=alert]') && !$('.lesson').open"));
    set(tab, "[name=operator]", "hue");
    assert!(!tab.is("$('[role=alert]')"));
}
