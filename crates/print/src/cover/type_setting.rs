//! What the emblem and the hint share: how their text is measured, and the inks that stamp it.

use crate::faces::serif;
use glam::{Vec2, vec2};
use koi_paint::{Rgb, is_light};
use koi_pond::art::foil::Alloy;
use koi_render::Surface;

/// Text is measured and written at this size, and scaled by the canvas.
pub const EM: f32 = 100.0;
/// Where a stamped letter's lip shows, in units: away from the light.
const LIP_SHIFT: Vec2 = vec2(0.5, 0.9);

/// Lines start at their left end, and at half their height. `first_choice` is faces to try first, each with its comma.
pub fn choose_font(surface: &Surface, weight: u32, first_choice: &str) {
    surface.set_font(&format!(
        "{weight} {}px {first_choice}{}",
        EM as u32,
        serif()
    ));
    surface.set_text_align("left");
    surface.set_text_baseline("middle");
}

/// Chinese, Japanese and Korean characters, and most emoji: each fills a square, and needs no space beside it.
pub fn is_square(character: char) -> bool {
    match character {
        '\u{3040}'..='\u{d7a3}' | '\u{20000}'..='\u{3ffff}' => character.is_alphabetic(),
        // The gap holds the skin tones, which belong to the emoji before them.
        '\u{1f300}'..='\u{1f3fa}' | '\u{1f400}'..='\u{1faff}' => true,
        _ => false,
    }
}

#[derive(Clone, Copy)]
pub struct Inks {
    face: Rgb,
    lip: Rgb,
}

impl Inks {
    pub fn on_metal(alloy: &Alloy) -> Self {
        let lip = if alloy.is_dark() { 0.05 } else { 1.0 };
        Self {
            face: alloy.ink(),
            lip: alloy.shade(lip),
        }
    }

    pub fn on_medallion(alloy: &Alloy) -> Self {
        Self {
            face: alloy.shade(0.9),
            lip: alloy.shade(0.0),
        }
    }

    /// Black or white, whichever stands out more.
    pub fn on_color(color: Rgb) -> Self {
        let face = if is_light(color) { Rgb::ZERO } else { Rgb::ONE };
        Self {
            face,
            lip: color.lerp(Rgb::ONE - face, 0.45),
        }
    }

    /// Draws twice, as the lip and then as the face. `draw` is told how far to shift, in units.
    pub fn stamp(self, surface: &Surface, draw: impl Fn(Vec2)) {
        for (ink, shift) in [(self.lip, LIP_SHIFT), (self.face, Vec2::ZERO)] {
            surface.set_fill(ink);
            draw(shift);
        }
    }
}
