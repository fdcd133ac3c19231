//! Where the medallion, the hint and the border lie, and their mouldings.

use super::Motif;
use super::relief::{Relief, cushion};
use crate::art::shapes::from_whole;
use glam::{Vec2, vec2};
use koi_paint::smoothstep;
use std::f32::consts::TAU;

/// Motifs are drawn for a medallion of this radius, then scaled.
const MEDALLION_RADIUS: f32 = 100.0;
pub const FIELD_RADIUS: f32 = 87.0;
const BEADS: f32 = 96.0;
/// The calm ground that the hint may fill.
pub const HINT_ROOM: Vec2 = vec2(272.0, 42.0);
/// How far beyond that room the pattern takes to come back.
const HINT_FADE: Vec2 = vec2(40.0, 30.0);
const BORDER_INSET: f32 = 10.0;
const KEYLINE_GAP: f32 = 5.0;
const CORNER_NOTCH: f32 = 11.0;
/// How far beyond its outline a moulding still shades the ground.
pub const MOULDING_REACH: f32 = 9.0;

/// What the die stamps out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// A whole card's foil, with a medallion, a hint and a border.
    Sheet,
    /// The medallion alone, for one panel of a ticket.
    Seal,
}

pub struct Plate {
    cut: Cut,
    pub size: Vec2,
    pub medallion_center: Vec2,
    pub medallion_scale: f32,
    pub hint_center: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Medallion,
    Border,
}

impl Plate {
    pub fn new(size: Vec2, cut: Cut) -> Self {
        let gap = (size.y * 0.1 - 22.0).min(32.0);
        let (radius, lift) = match cut {
            Cut::Sheet => ((size.y * 0.315).min(134.0), gap / 2.0 + HINT_ROOM.y / 2.0),
            // The hint's place then lies beyond the edge.
            Cut::Seal => (size.min_element() / 2.0, 0.0),
        };
        let medallion_center = size / 2.0 - vec2(0.0, lift);
        Self {
            cut,
            size,
            medallion_center,
            medallion_scale: radius / MEDALLION_RADIUS,
            hint_center: medallion_center + vec2(0.0, radius + gap + HINT_ROOM.y / 2.0),
        }
    }

    /// 1 behind the hint, easing to 0 around it.
    pub fn calm(&self, point: Vec2) -> f32 {
        let below = (point.y - self.hint_center.y).abs() - HINT_ROOM.y / 2.0;
        if below > HINT_FADE.y {
            return 0.0;
        }
        let beside = (point.x - self.hint_center.x).abs() - HINT_ROOM.x / 2.0;
        smoothstep(HINT_FADE.y, -8.0, below) * smoothstep(HINT_FADE.x, -10.0, beside)
    }

    /// With the signed distance to it.
    pub fn nearest_part(&self, point: Vec2) -> (Part, f32) {
        let to_medallion = self.distance(Part::Medallion, point);
        let to_border = self.distance(Part::Border, point);
        if to_medallion < to_border || self.cut == Cut::Seal {
            (Part::Medallion, to_medallion)
        } else {
            (Part::Border, to_border)
        }
    }

    /// The signed distance to a part; the border is what lies outside the keyline.
    pub fn distance(&self, part: Part, point: Vec2) -> f32 {
        match part {
            Part::Medallion => {
                point.distance(self.medallion_center) - MEDALLION_RADIUS * self.medallion_scale
            }
            Part::Border => {
                let inset = self.size / 2.0 - BORDER_INSET - (point - self.size / 2.0).abs();
                inset.min_element().min(inset.length() - CORNER_NOTCH) - KEYLINE_GAP
            }
        }
    }

    pub fn relief(&self, part: Part, point: Vec2, motif: &Motif) -> Relief {
        let mut relief = Relief::BARE;
        match part {
            Part::Medallion => {
                let local = (point - self.medallion_center) / self.medallion_scale;
                medallion(&mut relief, local, motif);
                relief.height *= self.medallion_scale;
            }
            Part::Border => {
                let distance = self.distance(part, point);
                relief.stamp(distance, 0.0, 0.03);
                relief.wire(distance, 0.6);
                relief.wire(distance + KEYLINE_GAP, 1.6);
            }
        }
        relief
    }
}

/// The field is left bare, for the caller to give its spun finish.
fn medallion(relief: &mut Relief, point: Vec2, motif: &Motif) {
    let radius = point.length();
    if radius < FIELD_RADIUS - 1.0 {
        motif.stamp(relief, point);
    }
    if radius > FIELD_RADIUS - 4.0 {
        const BEAD_ORBIT: f32 = 92.0;
        relief.stamp((radius - 93.0).abs() - 6.0, 0.0, -0.1);
        if (radius - BEAD_ORBIT).abs() < 3.5 {
            let along = from_whole(point.to_angle() / TAU * BEADS) * BEAD_ORBIT * TAU / BEADS;
            let bead = vec2(along, radius - BEAD_ORBIT).length() - 2.0;
            relief.stamp(bead, 0.3 + 1.2 * cushion(bead, 2.0), 0.2);
        }
        relief.wire(radius - FIELD_RADIUS, 1.0);
        relief.wire(radius - 98.0, 2.3);
    }
}
