//! The shape of the metal at each point, before any light falls on it.

use super::plate::{MOULDING_REACH, Part, Plate};
use super::{FoilDesign, Motif, Pattern};
use crate::art::shapes::{TO_LIGHT, from_whole};
use glam::{Vec2, vec2};
use koi_paint::smoothstep;

/// So broad that the shade passes for part of the sheen.
const HINT_SHADE_REACH_UNITS: f32 = 130.0;
const RIPPLE_SPACING_UNITS: f32 = 7.0;
/// The least distance between the two samples that give a slope.
const SLOPE_STEP: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Surface {
    /// Positive where the metal faces the light.
    pub slope: f32,
    /// Polished faces are lighter and recesses darker; a step along the metal's ramp.
    pub tone: f32,
}

impl Surface {
    const FLAT: Self = Self {
        slope: 0.0,
        tone: 0.0,
    };
}

/// A design, laid out for a sheet of one size.
pub struct Die {
    plate: Plate,
    pattern: Pattern,
    motif: Motif,
    hint_tone: f32,
}

impl Die {
    pub fn new(size: Vec2, design: &FoilDesign) -> Self {
        Self {
            plate: Plate::new(size, design.cut),
            pattern: design.pattern,
            motif: design.motif.clone(),
            hint_tone: design.alloy.hint_tone(),
        }
    }

    /// `pixel` is the width of one pixel in units, as a painting is given it.
    pub fn surface(&self, point: Vec2, pixel: f32) -> Surface {
        let plate = &self.plate;
        let (part, distance) = plate.nearest_part(point);
        let mut ground = match part {
            _ if distance > -1.0 => self.ground(point, pixel),
            Part::Medallion => spun_field(point - plate.medallion_center),
            Part::Border => Surface::FLAT,
        };
        if distance > MOULDING_REACH {
            return ground;
        }
        if distance > -1.0 && part == Part::Medallion {
            let from_shadow = plate.distance(part, point + TO_LIGHT * 3.0);
            ground.tone -= 0.16 * smoothstep(MOULDING_REACH - 3.0, -3.0, from_shadow);
        }
        if distance > 3.5 {
            return ground;
        }
        // The samples span a coarse pixel, so that a wall between two pixels is not missed.
        let step = SLOPE_STEP.max(0.7 * pixel);
        let near = plate.relief(part, point + TO_LIGHT * (step / 2.0), &self.motif);
        // Flat ground needs no second sample.
        let far = if near.tone == 0.0 {
            near
        } else {
            plate.relief(part, point - TO_LIGHT * (step / 2.0), &self.motif)
        };
        Surface {
            slope: (far.height - near.height) / step + ground.slope * near.bare,
            tone: (near.tone + far.tone) / 2.0 + ground.tone * near.bare,
        }
    }

    /// The pattern, which fades away around the hint and leaves no edge that could be taken for a button's.
    fn ground(&self, point: Vec2, pixel: f32) -> Surface {
        let from_axis = vec2(point.x - self.plate.size.x / 2.0, point.y);
        let pattern = self.pattern.surface(from_axis, pixel);
        let strength = 1.0 - self.plate.calm(point);
        let from_hint = (point.y - self.plate.hint_center.y) / HINT_SHADE_REACH_UNITS;
        let nearness = (1.0 - from_hint * from_hint).max(0.0);
        Surface {
            slope: pattern.slope * strength,
            tone: pattern.tone * strength + self.hint_tone * nearness * nearness,
        }
    }
}

/// The medallion's sunken field, whose ripples throw a bow tie of light.
fn spun_field(offset: Vec2) -> Surface {
    let radius = offset.length();
    let facing = offset.dot(TO_LIGHT) / radius.max(0.1);
    Surface {
        slope: 0.3 * facing * (from_whole(radius / RIPPLE_SPACING_UNITS) - 0.25),
        tone: -0.34 + 0.15 * facing.powi(4),
    }
}
