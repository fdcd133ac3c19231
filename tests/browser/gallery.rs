//! The gallery and the benchmark page.

use crate::maker::reach::*;
use crate::tab::*;
use koi_harness::{Picture, Pointer};

crate::cases![
    #[slow] Once: every_animal_is_named_and_moves_and_the_seed_changes_the_fish,
    Once: a_painted_koi_keeps_its_paint_inside_and_swims_in_the_pond,
    #[slow] Once: the_twin_ponds_use_a_back_end_each,
    Once: the_bench_refuses_a_bad_address_by_name,
    Once: the_gallery_is_worked_by_keyboard_and_fits_a_small_screen,
    #[slow] Once: the_bench_is_run_by_keyboard_in_chinese_and_fits_a_small_screen,
];

fn open_gallery_at(tab: &Tab, selector: &str) {
    tab.set_screen(760, 1000, 1.0);
    tab.open(&tab.site.url("studio.html#gallery"));
    tab.wait_for("$('.animals')");
    tab.run(&format!(
        "$('{selector}').scrollIntoView({{ block: 'center' }})"
    ));
}

fn every_animal_is_named_and_moves_and_the_seed_changes_the_fish(tab: &Tab) {
    open_gallery_at(tab, ".animals");
    tab.wait_for("$('.animals canvas:not([hidden])')");
    let names = tab.text("$$('.animals strong').map((name) => name.textContent)");
    assert!(
        [
            "Kohaku",
            "Silver carp",
            "Turtle",
            "Crab",
            "Dragonfly",
            "Firefly"
        ]
        .iter()
        .all(|name| names.contains(name))
    );
    let is_water = |[red, green, blue, _]: [u8; 4]| {
        green > red.saturating_add(35) && blue > red.saturating_add(35)
    };
    let mut unseen = Vec::from_iter(0..20);
    let mut before = tab.screenshot_of(".animals");
    // One look may find the firefly between flashes.
    for _ in 0..12 {
        tab.run("await frames(10)");
        let after = tab.screenshot_of(".animals");
        let width = before.width / 4;
        let height = before.height / 5;
        unseen.retain(|cell| {
            let [before, after] = [&before, &after].map(|picture| {
                picture.crop(cell % 4 * width, cell / 4 * height, width, height * 2 / 3)
            });
            before.share(is_water) >= 0.97 || before.share_unlike(&after, 12) <= 0.002
        });
        if unseen.is_empty() {
            break;
        }
        before = after;
    }
    assert!(unseen.is_empty(), "nothing moves in cells {unseen:?}");

    let albedo = "[data-baking-layer=albedo] canvas";
    tab.wait_for("$$('.layers canvas').every((canvas) => canvas.width != 300)");
    let first = tab.canvas_pixels(albedo);
    assert!(first.share_unlike(&tab.canvas_pixels("[data-baking-layer=shade] canvas"), 30) > 0.1);
    tab.run(&format!("window.first = $('{albedo}').toDataURL()"));
    tab.click("[data-action=next-seed]");
    tab.wait_for(&format!(
        "$('{albedo}').toDataURL() != first && location.hash == '#gallery?seed=9'"
    ));
}

fn a_painted_koi_keeps_its_paint_inside_and_swims_in_the_pond(tab: &Tab) {
    tab.prefer_reduced_motion();
    open_gallery_at(tab, ".big-pond");
    tab.wait_for("$('.big-pond canvas:not([hidden])') && $('.painting-area canvas').width != 300");
    let is_blue = |[red, green, blue, alpha]: [u8; 4]| {
        alpha > 200
            && blue > green.saturating_add(25)
            && green > red.saturating_add(25)
            && blue > 140
    };
    let blue_before = tab.screenshot_of(".big-pond").share(is_blue);
    let bare = tab.canvas_pixels(".painting-area canvas");
    tab.run("window.bare = $('.painting-area canvas').toDataURL(); $('.painting-area').scrollIntoView({ block: 'center' })");
    tab.click(".swatch[aria-label=Blue]");
    let zigzag: Vec<_> = (0..12)
        .map(|step| {
            [
                0.25 + 0.05 * f64::from(step),
                f64::from(step % 2) * 0.96 + 0.02,
            ]
        })
        .collect();
    tab.scratch_with(
        Pointer::Mouse,
        tab.frame_of(".painting-area > div"),
        &zigzag,
    );
    let painted = tab.wait_for_picture(
        || tab.canvas_pixels(".painting-area canvas"),
        |painted| painted.share(is_blue) > 0.04,
    );
    let outline = |picture: &Picture| {
        picture
            .pixels
            .iter()
            .map(|pixel| pixel[3])
            .collect::<Vec<_>>()
    };
    assert!(outline(&painted) == outline(&bare));
    tab.click("[data-action=release]");
    tab.wait_for_picture(
        || tab.screenshot_of(".big-pond"),
        |pond| pond.share(is_blue) > blue_before + 0.0005,
    );
    tab.click("[data-action=undo]");
    tab.wait_for("$('.painting-area canvas').toDataURL() == bare");
}

fn the_twin_ponds_use_a_back_end_each(tab: &Tab) {
    open_gallery_at(tab, ".twins");
    tab.wait_for("$$('.twins canvas:not([hidden])').length == 2");
    assert!(tab.is("$('[data-back-end=webgl2] canvas').getContext('webgl2') && $('[data-back-end=canvas2d] canvas').getContext('2d')"));
    tab.click("[data-action=full-screen]");
    tab.wait_for("$('.big-pond').clientWidth == document.documentElement.clientWidth && $('.big-pond').clientHeight == innerHeight");
    tab.click("[data-action=full-screen]");
    tab.wait_for("!$('.big-pond.full') && !document.fullscreenElement");
}

fn the_bench_refuses_a_bad_address_by_name(tab: &Tab) {
    for (state, cause) in [
        ("scene=teapot", "“scene”"),
        ("scene=sprites&n=999999999", "0–200000"),
        ("scene=pond&n=501", "0–500"),
    ] {
        tab.open(&tab.site.url(&format!("studio.html#bench?{state}")));
        tab.wait_for("$('[role=alert]')");
        assert!(tab.text("$('[role=alert]').textContent").contains(cause));
    }
}

fn the_gallery_is_worked_by_keyboard_and_fits_a_small_screen(tab: &Tab) {
    tab.prefer_reduced_motion();
    add_axe(tab);
    tab.open(&tab.site.url("studio.html#gallery?seed=many"));
    tab.wait_for("$('[role=alert]:not([hidden])') && $('.painting-area canvas').width != 300");
    assert_axe_finds_nothing(tab);
    key_action(tab, "next-seed");
    tab.wait_for("location.hash == '#gallery?seed=9' && !$('[role=alert]:not([hidden])')");
    tab_to(tab, ".swatch[aria-label=Blue]");
    tab.press(SPACE);
    key_action(tab, "spot");
    let is_blue = |[red, _, blue, alpha]: [u8; 4]| alpha > 200 && blue > red.saturating_add(60);
    assert!((0..100).any(|_| tab.canvas_pixels(".painting-area canvas").share(is_blue) > 0.002));
    ["release", "feed", "full-screen"]
        .into_iter()
        .for_each(|action| key_action(tab, action));
    tab.wait_for("$('.big-pond.full')");
    tab.press(ESCAPE);
    tab.wait_for("!$('.big-pond.full') && !document.fullscreenElement");
    assert_fits_small_screens(tab);
}

fn the_bench_is_run_by_keyboard_in_chinese_and_fits_a_small_screen(tab: &Tab) {
    add_axe(tab);
    // Nothing is drawn, as the words are the same however long the frames take.
    tab.site.add_prelude(
        "for (const call of ['drawImage', 'stroke']) CanvasRenderingContext2D.prototype[call] = () => {};
         for (const call of ['drawArrays', 'drawElements']) WebGL2RenderingContext.prototype[call] = () => {};",
    );
    tab.open(&tab.site.url("studio.html#bench?lang=zh-Hant"));
    tab.wait_for("$('[data-action=run]')");
    key_action(tab, "run");
    tab.wait_for("$('[data-chart=baking] tbody tr') && !$('[data-action=run]').disabled");
    let english = tab.eval("$$('[data-chart=baking] tbody th, .scenes a').map((cell) => cell.textContent).filter((name) => /[a-z]/.test(name))");
    assert_eq!(english, serde_json::json!([]));
    assert_axe_finds_nothing(tab);
    assert_fits_small_screens(tab);
    enter_on(tab, "[href$=sampler]");
    tab.wait_for("$('.screen[data-renderer]')");
}
