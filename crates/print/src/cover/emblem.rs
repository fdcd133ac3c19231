//! Sets a sender's characters in a circle: for the die to emboss, or straight onto a cover.

use super::type_setting::{EM, Inks, choose_font, is_square};
use crate::lettering::letter;
use glam::{Affine2, Vec2, vec2};
use koi_locales::isolated;
use koi_paint::{Rect, Rgb};
use koi_pond::art::foil::{Cut, Emblem, emblem_circle};
use koi_pond::art::size_in_units;
use koi_render::Surface;

const LETTERED_SIDE_PX: u32 = 256;
/// Keeps the ink off the edge of the picture that is read back.
const LETTERED_MARGIN_PX: f32 = 8.0;
const LINE_PITCH: f32 = 1.02 * EM;
/// Georgia's figures hang below the line, which would make 80 look like 8o.
const EVEN_FIGURES: &str = r#""Times New Roman","#;

/// `None` where the browser keeps its pixels to itself.
pub fn emboss(text: &str) -> Option<Emblem> {
    let pixels = letter([LETTERED_SIDE_PX; 2], |surface| {
        let middle = LETTERED_SIDE_PX as f32 / 2.0;
        let circle = Affine2::from_translation(Vec2::splat(middle));
        surface.set_fill(Rgb::ONE);
        write(surface, text, circle, middle - LETTERED_MARGIN_PX);
    })?;
    Emblem::new(&pixels)
}

/// Writes the emblem flat, where the medallion is or would be.
pub fn stamp(surface: &Surface, text: &str, tile_px: Rect, cut: Cut, inks: Inks) {
    let size = size_in_units(tile_px.size());
    let to_px = Affine2::from_scale_angle_translation(tile_px.size() / size, 0.0, tile_px.min);
    let (center, radius) = emblem_circle(size, cut);
    inks.stamp(surface, |shift| {
        // Large letters carry a deeper lip.
        let circle = to_px * Affine2::from_translation(center + 2.0 * shift);
        write(surface, text, circle, radius);
    });
}

/// As large as fits within `radius` of the origin of `circle`.
fn write(surface: &Surface, text: &str, circle: Affine2, radius: f32) {
    choose_font(surface, 700, EVEN_FIGURES);
    let lines: Vec<_> = lines_of(text).into_iter().map(isolated).collect();
    let [min, max] = ink_bounds(surface, &lines);
    // A small mark, such as a full stop, is no larger than it would be beside a capital.
    let diagonal = min.distance(max).max(0.8 * EM);
    let fit = Affine2::from_scale(Vec2::splat(2.0 * radius / diagonal));
    surface.set_affine(circle * fit * Affine2::from_translation(-min.midpoint(max)));
    for (row, line) in lines.iter().enumerate() {
        _ = surface.fill_text(line, 0.0, f64::from(row as f32 * LINE_PITCH));
    }
    surface.set_affine(Affine2::IDENTITY);
}

/// Four square characters stand two by two, as on a seal.
fn lines_of(text: &str) -> Vec<&str> {
    let is_seal = text.chars().count() == 4 && text.chars().all(is_square);
    match text.char_indices().nth(2) {
        Some((third, _)) if is_seal => vec![&text[..third], &text[third..]],
        _ => vec![text],
    }
}

/// The top left and bottom right corners.
fn ink_bounds(surface: &Surface, lines: &[String]) -> [Vec2; 2] {
    let mut min = Vec2::MAX;
    let mut max = Vec2::MIN;
    for (row, line) in lines.iter().enumerate() {
        let Ok(ink) = surface.measure_text(line) else {
            continue;
        };
        let start = vec2(0.0, row as f32 * LINE_PITCH);
        let left = ink.actual_bounding_box_left() as f32;
        let right = ink.actual_bounding_box_right() as f32;
        min = min.min(start - vec2(left, ink.actual_bounding_box_ascent() as f32));
        max = max.max(start + vec2(right, ink.actual_bounding_box_descent() as f32));
    }
    [min, max]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_four_square_characters_make_a_seal() {
        assert_eq!(lines_of("生日快乐"), ["生日", "快乐"]);
        for text in ["福", "新年好", "2027", "80大寿", "👍🏽👍🏽"] {
            assert_eq!(lines_of(text), [text]);
        }
    }
}
