//! The compositing playground.

mod access;
mod arithmetic;
mod editing;
mod recipes;

use crate::tab::{DOWN, LEFT, RIGHT, Tab};
use access::*;
use arithmetic::*;
use editing::*;
use koi_harness::{Picture, Pointer, Step};
use koi_paint::Rgba;
use koi_paint::operators::{Group, OPERATORS, Operator};
use recipes::*;
use serde_json::json;

crate::cases![
    #[slow] Once: the_canvas_agrees_with_our_arithmetic_in_every_region,
    Once: the_defaults_tell_the_operators_apart,
    Once: an_ignored_operator_is_marked_and_left_blank,
    #[slow] Once: the_offered_javascript_draws_the_tile,
    Once: a_drag_redraws_only_tiles_in_view_once_a_frame,
    #[slow] Once: an_edited_view_comes_back_from_its_address,
    #[slow] Once: the_keyboard_moves_probes_paints_and_chooses,
    Once: an_edited_playground_passes_axe_and_fits_a_small_screen,
    Once: a_bad_address_is_named_and_kept,
    Once: a_bad_picture_is_named_and_keeps_the_last_one,
    Once: the_small_card_scratches_with_the_open_operator,
    Once: the_recipes_are_live,
    Once: the_first_lesson_scratches_and_leads_to_the_workbench,
];

const STAGE: &str = "[data-stage]";
const VIEW: &str = "[data-stage] canvas";
const FLAT: &str = "src=d9822bb3&dst=3c78c8cc";

fn open(tab: &Tab, state: &str) {
    tab.open(&tab.site.url(&format!("studio.html#playground?{state}")));
    tab.wait_for("$('[data-op=hue] canvas')?.width == 320");
    tab.run("$('.lesson').open = false; await frames(3)");
}

/// Changes only the fragment, as a pasted link does.
fn go(tab: &Tab, state: &str) {
    tab.run(&format!(
        "const changed = new Promise((done) => addEventListener('hashchange', done, {{ once: true }}));
         location.hash = {}; await changed; await frames(3);",
        json!(format!("playground?{state}"))
    ));
}

/// Sets a control whose native pop-up WebDriver cannot reach.
fn set(tab: &Tab, selector: &str, value: &str) {
    tab.run(&format!(
        "const control = $({}); control.value = {};
         for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, {{ bubbles: true }}));
         await frames(2);",
        json!(selector),
        json!(value)
    ));
}

fn wait_for_address(tab: &Tab, part: &str) {
    tab.wait_for(&format!("location.hash.includes('{part}')"));
}

fn bring_into_view(tab: &Tab, selector: &str) {
    tab.run(&format!(
        "$({}).scrollIntoView({{ block: 'end' }}); await frames(3);",
        json!(selector)
    ));
}

fn drag(tab: &Tab, selector: &str, path: &[[f64; 2]]) {
    tab.scratch_with(Pointer::Touch, tab.frame_of(selector), path);
}

/// Tiles out of view are drawn together once nothing is changing.
fn wait_for_all_tiles(tab: &Tab) {
    tab.wait_for(
        "$('[data-op=luminosity] canvas').getContext('2d').getImageData(160, 160, 1, 1).data[3]",
    );
}

fn tile(tab: &Tab, name: &str) -> Picture {
    tab.canvas_pixels(&format!("[data-op={name}] canvas"))
}

fn gap(one: [u8; 4], other: [u8; 4]) -> u8 {
    Rgba::from_straight_bytes(one).gap(Rgba::from_straight_bytes(other))
}

fn assert_code_draws_the_view(tab: &Tab) {
    tab.run("$('body > canvas')?.remove()");
    tab.run(&tab.text("$('[data-code]').textContent"));
    let theirs = tab.canvas_pixels("body > canvas");
    let ours = tab.canvas_pixels(VIEW);
    assert!(
        ours.share(|pixel| pixel[3] > 0) > 0.02,
        "nothing shows at {}",
        tab.text("location.hash")
    );
    // The copy may be drawn by the GPU, which smooths edges in its own way.
    let unlike = ours
        .pixels
        .iter()
        .zip(&theirs.pixels)
        .filter(|&(&one, &other)| gap(one, other) > 4)
        .count();
    assert!(
        unlike < ours.pixels.len() / 100,
        "{unlike} pixels differ at {}",
        tab.text("location.hash")
    );
}
