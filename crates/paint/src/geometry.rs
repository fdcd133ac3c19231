//! Rectangles, ellipses and eased edges.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// All of something, in fractions of it.
    pub const WHOLE: Self = Self::new(0.0, 0.0, 1.0, 1.0);

    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self {
            min: vec2(left, top),
            max: vec2(right, bottom),
        }
    }

    /// A rectangle about the origin.
    pub const fn centered(half_width: f32, half_height: f32) -> Self {
        Self::new(-half_width, -half_height, half_width, half_height)
    }

    /// A rectangle with its top left corner at the origin.
    pub const fn sized(size: Vec2) -> Self {
        Self {
            min: Vec2::ZERO,
            max: size,
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The least that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The point at these fractions of its width and height.
    pub fn point_at(self, fraction: Vec2) -> Vec2 {
        self.min + fraction * self.size()
    }

    /// The part of it whose corners are at these fractions.
    pub fn part(self, fractions: Self) -> Self {
        Self {
            min: self.point_at(fractions.min),
            max: self.point_at(fractions.max),
        }
    }

    /// The largest rectangle of this width over height that fits in its middle.
    pub fn fitting(self, aspect: f32) -> Self {
        let room = self.size();
        let half = room.min(vec2(room.y * aspect, room.x / aspect)) / 2.0;
        Self {
            min: self.center() - half,
            max: self.center() + half,
        }
    }

    /// Larger on every side. A negative margin shrinks it, at most to a line.
    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: (self.min - margin).min(self.center()),
            max: (self.max + margin).max(self.center()),
        }
    }
}

/// A rectangle or an ellipse, in fractions of an area's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub bounds: Rect,
    pub is_round: bool,
}

impl Region {
    /// The whole area.
    pub const ALL: Self = Self::rectangle(0.0, 0.0, 1.0, 1.0);

    pub const fn rectangle(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            bounds: Rect::new(left, top, left + width, top + height),
            is_round: false,
        }
    }

    /// The ellipse that fills this rectangle.
    pub const fn ellipse(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            is_round: true,
            ..Self::rectangle(left, top, width, height)
        }
    }

    /// Where a level line enters and leaves it; the same place twice if it misses.
    pub fn span_at(self, y: f32) -> [f32; 2] {
        let center = self.bounds.center();
        let half = self.bounds.size() / 2.0;
        let room = 1.0 - ((y - center.y) / half.y).powi(2);
        let reach = match room >= 0.0 {
            true if self.is_round => half.x * room.sqrt(),
            true => half.x,
            false => 0.0,
        };
        [center.x - reach, center.x + reach]
    }
}

/// Eases from 0 at `from` to 1 at `to`. Unlike glam's, it lets `from` be the larger.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}
