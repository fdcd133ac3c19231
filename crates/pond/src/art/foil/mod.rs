//! The hot-stamped metal that covers the pond.
//!
//! A point's slope picks what it mirrors of a softly lit room, and that brightness picks a colour
//! on the metal's ramp. Only the slope toward the light matters, so two samples of height suffice.

mod alloy;
mod die;
mod glare;
mod grain;
mod motif;
mod pattern;
mod plate;
pub(super) mod relief;

pub use alloy::Alloy;
pub use glare::glare;
pub use motif::{Emblem, Motif};
pub use pattern::Pattern;
pub use plate::{Cut, HINT_ROOM};

use super::field::smoothstep;
use super::{Painting, Rect};
use die::Die;
use glam::{FloatExt, Vec2, vec2};
use grain::Grain;
use koi_paint::Rgba;
use plate::Plate;

/// The room's brightness at even steps along the sheen; the flat sheet spans all but two at each end.
const ROOM: [f32; 13] = [
    0.8, 0.6, 0.42, 0.6, 0.92, 0.68, 0.47, 0.58, 0.82, 0.54, 0.36, 0.3, 0.5,
];

/// All that decides how a foil looks, but for its size. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct FoilDesign {
    pub alloy: Alloy,
    pub pattern: Pattern,
    pub motif: Motif,
    pub cut: Cut,
}

/// Opaque, from the origin to `size`.
pub fn foil(size: Vec2, design: &FoilDesign) -> Painting {
    let die = Die::new(size, design);
    let alloy = design.alloy;
    let grain = Grain::new();
    let sheen_axis = vec2(0.42 / size.x, 0.58 / size.y);
    Painting::new(Rect::sized(size), move |point, pixel| {
        let surface = die.surface(point, pixel);
        let mirrored = reflection(point.dot(sheen_axis), surface.slope);
        let streak = grain.at(point) * (0.2 + mirrored + surface.tone);
        Rgba::opaque(alloy.shade(mirrored + surface.tone + streak))
    })
}

/// The middle of the calm ground that holds the hint.
pub fn hint_center(size: Vec2) -> Vec2 {
    Plate::new(size, Cut::Sheet).hint_center
}

/// The centre and the radius of the circle that an emblem fills.
pub fn emblem_circle(size: Vec2, cut: Cut) -> (Vec2, f32) {
    let plate = Plate::new(size, cut);
    (
        plate.medallion_center,
        motif::EMBLEM_RADIUS * plate.medallion_scale,
    )
}

/// The centre and the radius of the medallion's whole field, inside its beads.
pub fn field_circle(size: Vec2, cut: Cut) -> (Vec2, f32) {
    let plate = Plate::new(size, cut);
    (
        plate.medallion_center,
        (plate::FIELD_RADIUS - 1.0) * plate.medallion_scale,
    )
}

/// The brightness that a face mirrors; `along_sheen` runs from 0 to 1 across the sheet's diagonal.
fn reflection(along_sheen: f32, slope: f32) -> f32 {
    let tilt = slope / (1.0 + 0.8 * slope.abs());
    let sheen = room(2.0 + 8.0 * along_sheen - 1.6 * tilt);
    // A steep face sees the lamp or the dark floor, wherever it lies on the sheet.
    sheen + (0.58 - sheen) * tilt.abs() * 0.6 + tilt * (0.52 - 0.16 * tilt)
}

fn room(place: f32) -> f32 {
    let place = place.clamp(0.0, 11.999);
    let step = place as usize;
    ROOM[step].lerp_monotonic(ROOM[step + 1], smoothstep(0.0, 1.0, place.fract()))
}
