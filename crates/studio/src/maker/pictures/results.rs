//! Who got what, as a picture for the group's chat.

use super::stationery::{Stationery, TEXT_WIDTH, WIDTH};
use crate::maker::sealed_card::SealedCard;
use glam::vec2;
use koi_card::Outcome;
use koi_locales::{group as words, isolated};
use koi_paint::Rect;
use koi_print::mount;
use koi_render::Surface;

const MAT_TOP: f32 = 310.0;
const MAT_MARGIN: f32 = 96.0;
const PADDING: f32 = 44.0;
const BELOW_MAT: f32 = 170.0;
const MOST_IN_ONE_COLUMN: usize = 24;
/// More would be taller than older iOS lets a canvas be.
const MOST_LINES: usize = 100;
const INK: &str = "#33261c";
const RED: &str = "#9a141b";

/// A PNG's `data:` address.
pub async fn paint(sealed: &SealedCard, outcomes: &[Outcome]) -> Option<String> {
    let stationery = Stationery::of(sealed).await;
    let shown = &outcomes[..outcomes.len().min(MOST_LINES)];
    let (columns, pitch) = if shown.len() > MOST_IN_ONE_COLUMN {
        (2, 66.0)
    } else {
        (1, 96.0)
    };
    let rows = shown.len().div_ceil(columns);
    let mat = Rect::new(
        MAT_MARGIN,
        MAT_TOP,
        WIDTH - MAT_MARGIN,
        MAT_TOP + 2.0 * PADDING + pitch * rows as f32,
    );
    let surface = stationery.sheet(mat.max.y + BELOW_MAT, 1.0);
    stationery.write_heading(
        &surface,
        sealed.title(),
        Some(words::RESULTS.get(sealed.lang).to_owned()),
    );
    mount::paint_mat(&surface, &stationery.palette, mat, 0);
    let size = vec2((mat.size().x - PADDING) / columns as f32, pitch);
    for (index, outcome) in shown.iter().enumerate() {
        let min = mat.min + PADDING + size * vec2((index / rows) as f32, (index % rows) as f32);
        let line = Rect {
            min,
            max: min + size - vec2(PADDING, 0.0),
        };
        write_line(&surface, &stationery.palette.serif, sealed, outcome, line);
    }
    let footer = match outcomes.len() - shown.len() {
        0 => sealed.signature().unwrap_or_default(),
        count => words::AndMore { count: &count }.get(sealed.lang),
    };
    stationery.write(
        &surface,
        &footer,
        &stationery.palette.ink,
        46.0,
        vec2(WIDTH / 2.0, mat.max.y + 70.0),
        TEXT_WIDTH,
    );
    surface.canvas.to_data_url().ok()
}

fn write_line(surface: &Surface, family: &str, sealed: &SealedCard, outcome: &Outcome, line: Rect) {
    let type_px = line.size().y * 0.52;
    let write = |text: &str, color, scale: f32, align, from: f32, room: f32| {
        let at = line.point_at(vec2(from, 0.52));
        surface.set_font(&format!("700 {}px {family}", (type_px * scale) as u32));
        surface.set_fill_style_str(color);
        surface.set_text_align(align);
        surface.set_text_baseline("middle");
        _ = surface.fill_text_with_max_width(
            &isolated(text),
            at.x.into(),
            at.y.into(),
            (line.size().x * room).into(),
        );
    };
    surface.set_fill_style_str("#b9a06a55");
    mount::fill_box(surface, line.part(Rect::new(0.0, 0.98, 1.0, 1.0)));
    let prize = if outcome.prize.is_empty() {
        words::NO_PRIZE.get(sealed.lang)
    } else {
        &outcome.prize
    };
    if outcome.is_luckiest {
        surface.set_fill_style_str(RED);
        mount::fill_box(surface, line.part(Rect::new(0.4, 0.22, 0.72, 0.8)));
        write(
            words::LUCKIEST.get(sealed.lang),
            "#ffe9ad",
            0.6,
            "center",
            0.56,
            0.3,
        );
    }
    let name_room = if outcome.is_luckiest { 0.38 } else { 0.55 };
    write(&outcome.name, INK, 1.0, "left", 0.0, name_room);
    write(
        prize,
        RED,
        1.0,
        "right",
        1.0,
        if outcome.is_luckiest { 0.26 } else { 0.42 },
    );
}
