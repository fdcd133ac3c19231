//! A red seal: characters cut into a worn stone, and pressed by hand.

use fastrand::Rng;
use glam::{Affine2, Vec2, vec2};
use koi_paint::Rect;
use koi_render::Surface;
use std::f32::consts::TAU;
use unicode_segmentation::UnicodeSegmentation;

/// "Koi", in the full forms that seals are carved in.
const USUAL_TEXT: &str = "錦鯉";
const CINNABAR: &str = "#c4261d";
/// The stone is carved at this size, and pressed smaller.
const STONE_PX: f32 = 256.0;
const RIM: f32 = 30.0;
const GUTTER: f32 = 12.0;
/// The most that a character is drawn out of shape to fill its cell.
const MOST_STRETCH: f32 = 2.3;
const EDGE_POINTS: usize = 72;
/// The power of the superellipse that the stone's corners have worn to.
const SQUARENESS: f32 = 14.0;
const EDGE_WEAR: f32 = 4.0;
const SPECKS: usize = 260;
const TILT_RAD: f32 = -0.045;

pub fn press(surface: &Surface, emblem: &str, family: &str, area: Rect, seed: u32) {
    let mut rng = Rng::with_seed(seed.into());
    let stone = Surface::off_screen([STONE_PX as u32; 2]);
    ink_face(&stone, &mut rng);
    stone.set_operator("destination-out");
    stone.set_font(&format!("900 100px {family}"));
    carve(&stone, &carvable(emblem));
    speckle(&stone, &mut rng);

    let half = area.size() / 2.0;
    surface.save();
    surface.set_affine(Affine2::from_angle_translation(TILT_RAD, area.min + half));
    surface.place(&stone.canvas, Rect::centered(half.x, half.y));
    surface.restore();
}

/// An emoji has no strokes to cut, and would leave a blot.
fn carvable(emblem: &str) -> String {
    let has_strokes =
        |character: &&str| character.is_ascii() || character.starts_with(char::is_alphanumeric);
    let text: String = emblem.graphemes(true).filter(has_strokes).collect();
    match text.trim() {
        "" => USUAL_TEXT.to_owned(),
        text => text.to_owned(),
    }
}

fn ink_face(stone: &Surface, rng: &mut Rng) {
    let half = STONE_PX / 2.0;
    let edge_point = |index: usize| {
        let way = Vec2::from_angle(TAU * index as f32 / EDGE_POINTS as f32);
        let reach = way
            .abs()
            .powf(SQUARENESS)
            .element_sum()
            .powf(-1.0 / SQUARENESS);
        half + way * reach * (half - EDGE_WEAR * (0.5 + rng.f32()))
    };
    let edge: Vec<_> = (0..EDGE_POINTS).map(edge_point).collect();
    stone.set_fill_style_str(CINNABAR);
    stone.trace(&edge);
    stone.fill();
}

/// Chinese reads down each column, from the right. Any other script keeps to one row.
fn columns_of(text: &str) -> Vec<Vec<&str>> {
    if !text
        .chars()
        .all(|letter| ('\u{2e80}'..='\u{9fff}').contains(&letter))
    {
        return vec![vec![text]];
    }
    let characters: Vec<_> = text.graphemes(true).collect();
    let columns = characters.chunks(characters.len().div_ceil(2));
    columns.rev().map(Vec::from).collect()
}

fn carve(stone: &Surface, text: &str) {
    let columns = columns_of(text);
    let field = STONE_PX - 2.0 * RIM + GUTTER;
    for (across, column) in columns.iter().enumerate() {
        let pitch = field / vec2(columns.len() as f32, column.len() as f32);
        for (down, text) in column.iter().enumerate() {
            let center = RIM - GUTTER / 2.0 + (vec2(across as f32, down as f32) + 0.5) * pitch;
            carve_cell(stone, text, center, pitch - GUTTER);
        }
    }
}

/// A carver draws a character out to the edges of its cell, in strokes of an even width.
fn carve_cell(stone: &Surface, text: &str, center: Vec2, cell: Vec2) {
    let Ok(metrics) = stone.measure_text(text) else {
        return;
    };
    let inked = Rect::new(
        -metrics.actual_bounding_box_left() as f32,
        -metrics.actual_bounding_box_ascent() as f32,
        metrics.actual_bounding_box_right() as f32,
        metrics.actual_bounding_box_descent() as f32,
    );
    let filling = cell / inked.size().max(Vec2::ONE);
    let scale = filling.min(Vec2::splat(filling.min_element() * MOST_STRETCH));
    let origin = center - inked.min.midpoint(inked.max) * scale;
    stone.save();
    stone.set_affine(Affine2::from_scale_angle_translation(scale, 0.0, origin));
    stone.set_line_join("round");
    stone.set_line_width(1.5);
    _ = stone.fill_text(text, 0.0, 0.0);
    _ = stone.stroke_text(text, 0.0, 0.0);
    stone.restore();
}

/// Where the paste did not take. Most specks are tiny.
fn speckle(stone: &Surface, rng: &mut Rng) {
    for _ in 0..SPECKS {
        let at = vec2(rng.f32(), rng.f32()) * STONE_PX;
        let radius = 0.7 + 3.0 * rng.f32().powi(6);
        stone.set_global_alpha(0.2 + 0.6 * rng.f64());
        stone.fill_disc(at, radius);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_not_carved() {
        assert_eq!(
            ["", "🐑", "福🐑", "A&B"].map(carvable),
            [USUAL_TEXT, USUAL_TEXT, "福", "A&B"]
        );
    }

    #[test]
    fn chinese_is_carved_in_columns_from_the_right_and_other_text_in_a_row() {
        assert_eq!(columns_of("福"), [["福"]]);
        assert_eq!(columns_of("万事如意"), [["如", "意"], ["万", "事"]]);
        assert_eq!(columns_of("A&B"), [["A&B"]]);
    }
}
