//! Strokes in card units, which do not depend on the card's size on screen.

use glam::{Vec2, vec2};
use koi_paint::Rect;

/// Card units along each side: finer than a pixel on any screen, with room to stray far outside.
const UNITS_PER_SIDE: f32 = 8_192.0;
/// Leaves the lowest values free to mark records in the saved form.
const REACH: f32 = 32_000.0;

/// A place on the scratch area, or a brush's two radii.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub(super) x: i16,
    pub(super) y: i16,
}

impl Point {
    /// From fractions of the area's width and height.
    pub fn from_fraction(fraction: Vec2) -> Self {
        let units = (fraction * UNITS_PER_SIDE)
            .round()
            .clamp(Vec2::splat(-REACH), Vec2::splat(REACH));
        Self {
            x: units.x as i16,
            y: units.y as i16,
        }
    }

    /// The radii of a brush that is round on an area of this size.
    pub fn brush(width_percent: f32, area_size: Vec2) -> Self {
        let radius = area_size.min_element() * width_percent / 200.0;
        Self::from_fraction((radius / area_size).max(Vec2::splat(1.0 / UNITS_PER_SIDE)))
    }

    pub fn fraction(self) -> Vec2 {
        vec2(self.x.into(), self.y.into()) / UNITS_PER_SIDE
    }
}

/// A straight stroke with round caps; a dot where its ends meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
    /// Each segment has its own radii, so that it stretches with an area whose shape changes.
    pub brush: Point,
}

impl Segment {
    /// In fractions of the area, for a brush that is `reach` times as wide.
    pub fn bounds(self, reach: f32) -> Rect {
        let [from, to] = [self.from, self.to].map(Point::fraction);
        let radii = self.brush.fraction() * reach;
        Rect {
            min: from.min(to) - radii,
            max: from.max(to) + radii,
        }
    }

    /// One dot that clears the whole of an ellipse with these bounds.
    pub(super) fn blotting(bounds: Rect) -> Self {
        let center = Point::from_fraction(bounds.center());
        Self {
            from: center,
            to: center,
            brush: Point::from_fraction(bounds.size() * 0.52),
        }
    }
}
