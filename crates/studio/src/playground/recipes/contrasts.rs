//! Recipes that paint the wrong way beside the right one, under one slider.

use super::super::canvas::{CARD_PX, DemoArt};
use super::super::drawing::{stamp, trace_stroke};
use super::words::{self, RecipeText};
use glam::{Vec2, vec2};
use koi_locales::Phrase;
use koi_paint::rgb;
use koi_render::Surface;
use std::f32::consts::TAU;

pub const HALF_PX: Vec2 = Vec2::splat(260.0);
const MIDDLE: Vec2 = Vec2::splat(HALF_PX.x / 2.0);
const GLOW_RADIUS_PX: f32 = 92.0;
const GLOW_COLORS: [&str; 3] = ["#ff5a1e", "#78dc28", "#3c78ff"];
const SWIPE_S: f32 = 0.4;
const BRUSH_PX: f32 = 30.0;

pub struct Contrast {
    pub text: &'static RecipeText,
    pub captions: [Phrase; 2],
    pub slider: Phrase,
    /// The slider's lowest, first and highest value.
    pub range: [f32; 3],
    pub paint: [fn(&Surface, &DemoArt, f32); 2],
}

pub static CONTRASTS: [Contrast; 4] = [
    Contrast {
        text: &words::TINT,
        captions: [
            Phrase::untranslated(&["source-over"]),
            Phrase::untranslated(&["source-atop"]),
        ],
        slider: words::HUE,
        range: [0.0, 18.0, 360.0],
        paint: [
            |surface, art, hue| tint_fin(surface, art, hue, "source-over"),
            |surface, art, hue| tint_fin(surface, art, hue, "source-atop"),
        ],
    },
    Contrast {
        text: &words::GLOW,
        captions: [
            Phrase::untranslated(&["source-over"]),
            Phrase::untranslated(&["lighter"]),
        ],
        slider: words::SPREAD,
        range: [0.0, 34.0, 80.0],
        paint: [
            |surface, _, spread| glow(surface, spread, "source-over"),
            |surface, _, spread| glow(surface, spread, "lighter"),
        ],
    },
    Contrast {
        text: &words::STROKES,
        captions: words::STROKE_WAYS,
        slider: words::SAMPLE_RATE,
        range: [10.0, 30.0, 240.0],
        paint: [
            |surface, art, rate| {
                for sample in swipe(surface, art, rate) {
                    surface.fill_disc(sample, BRUSH_PX / 2.0);
                }
            },
            |surface, art, rate| {
                trace_stroke(surface, &swipe(surface, art, rate), BRUSH_PX);
                surface.stroke();
            },
        ],
    },
    Contrast {
        text: &words::EACH_CALL,
        captions: words::CALL_WAYS,
        slider: words::CALLS,
        range: [1.0, 3.0, 3.0],
        paint: [
            |surface, _, count| mint_coin(surface, count as usize, Some(count as usize - 1)),
            |surface, _, count| mint_coin(surface, count as usize, None),
        ],
    },
];

/// Cuts lettering out of a card's foil.
pub fn carve(foil: &Surface) {
    foil.set_operator("destination-out");
    for (letter, across) in [("锦", 0.17), ("鲤", 0.83)] {
        foil.write(
            letter,
            "900 104px sans-serif",
            CARD_PX * vec2(across, 0.45),
            CARD_PX.x,
        );
    }
}

fn tint_fin(surface: &Surface, art: &DemoArt, hue_degrees: f32, operator: &str) {
    stamp(
        surface,
        &art.fin,
        ((HALF_PX - art.fin.size_px()) / 2.0).round(),
    );
    surface.set_operator(operator);
    surface.set_fill_style_str(&format!("hsl({hue_degrees} 100% 55% / 0.75)"));
    surface.fill_rect(0.0, 0.0, HALF_PX.x.into(), HALF_PX.y.into());
}

fn glow(surface: &Surface, spread_px: f32, operator: &str) {
    surface.set_operator(operator);
    for (index, color) in GLOW_COLORS.into_iter().enumerate() {
        let center = MIDDLE + Vec2::from_angle(TAU * (index as f32 / 3.0 - 0.25)) * spread_px;
        let [x, y] = center.to_array().map(f64::from);
        let Ok(light) = surface.create_radial_gradient(x, y, 16.0, x, y, GLOW_RADIUS_PX.into())
        else {
            return;
        };
        _ = light.add_color_stop(0.0, color);
        _ = light.add_color_stop(1.0, &format!("{color}00"));
        surface.set_fill_style_canvas_gradient(&light);
        surface.fill_disc(center, GLOW_RADIUS_PX);
    }
}

/// Lays foil ready for erasing, and returns where one quick swipe is sampled.
fn swipe(surface: &Surface, art: &DemoArt, samples_per_s: f32) -> Vec<Vec2> {
    stamp(surface, &art.foil, (HALF_PX - CARD_PX) / 2.0);
    surface.set_operator("destination-out");
    let steps = (samples_per_s * SWIPE_S).round();
    let point =
        |along: f32| HALF_PX * vec2(0.5 + 0.36 * (along * TAU * 1.5).cos(), 0.14 + 0.72 * along);
    (0..=steps as u32)
        .map(|step| point(step as f32 / steps))
        .collect()
}

/// The first `count` of three calls. `forced` makes them all use the operator of that one.
fn mint_coin(surface: &Surface, count: usize, forced: Option<usize>) {
    let [middle, side] = [MIDDLE.x, HALF_PX.x].map(f64::from);
    let calls: [(&str, u32, &dyn Fn()); 3] = [
        ("source-over", 0xdcac48, &|| {
            surface.fill_disc(MIDDLE, 100.0)
        }),
        ("destination-out", 0xffffff, &|| {
            surface.fill_rect(middle - 32.0, middle - 32.0, 64.0, 64.0)
        }),
        ("destination-over", 0xa3161d, &|| {
            surface.fill_rect(0.0, middle - 18.0, side, 36.0)
        }),
    ];
    for (index, (_, color, draw)) in calls.iter().enumerate().take(count) {
        surface.set_operator(calls[forced.unwrap_or(index)].0);
        surface.set_fill(rgb(*color));
        draw();
    }
}
