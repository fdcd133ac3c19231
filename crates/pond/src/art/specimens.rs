//! Whole pictures of things in the pond, for the playground and the benchmark.

use super::animals::{Animal, Koi, PECTORAL_X, TAIL_X, Variety, marked_koi_body};
use super::scenery::{Scenery, Season};
use super::{Painting, Rect};
use glam::vec2;
use koi_card::Markings;
use koi_paint::Rgb;
use std::f32::consts::FRAC_PI_4;

pub const SPECIMEN_COUNT: usize = 6;

/// Centred in its bounds. The first is a koi.
pub fn specimen(index: usize) -> Painting {
    match index {
        0 => koi(),
        1 => Scenery::Coin.painting(),
        2 => Scenery::Lotus { seed: 1 }.painting(),
        3 => Scenery::Moon.painting(),
        4 => Scenery::LilyPad {
            seed: 1,
            season: Season::Summer,
        }
        .painting(),
        _ => Scenery::PlumBlossom.painting(),
    }
}

/// A whole fish, swimming up to the right.
fn koi() -> Painting {
    let kohaku = Koi {
        variety: Variety::Kohaku,
        seed: 8,
    };
    let fish = whole_koi(kohaku, &Markings::default());
    Painting::new(Rect::centered(39.0, 39.0), move |point, pixel| {
        fish.color_within(point.rotate_angle(FRAC_PI_4) - vec2(10.0, 0.0), pixel)
    })
}

/// A straight fish with its fins on, in the units of its body.
pub fn whole_koi(koi: Koi, markings: &Markings) -> Painting {
    let body = marked_koi_body(koi, markings);
    let fins = koi.fins();
    let pectoral = Animal::Fin(fins.pectoral).painting();
    let tail = Animal::Fin(fins.tail).painting();
    let reach = pectoral.bounds.max.x + 8.0;
    let bounds = Rect::new(TAIL_X - tail.bounds.max.x, -reach, body.bounds.max.x, reach);
    Painting::new(bounds, move |point, pixel| {
        let flank = vec2(point.x - PECTORAL_X, point.y.abs() - 6.0);
        let pectorals = pectoral.color_within(flank.rotate_angle(-2.0), pixel);
        let tail = tail.color_within(vec2(TAIL_X, 0.0) - point, pixel);
        let tinted = pectorals
            .recolored(fins.paired_tint, Rgb::ZERO)
            .over(tail.recolored(fins.tail_tint, Rgb::ZERO));
        body.color_within(point, pixel).over(tinted)
    })
}
