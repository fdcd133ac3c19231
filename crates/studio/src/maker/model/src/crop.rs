//! The part of a photo that the sender keeps.

use glam::{Vec2, vec2};
use koi_card::Named;
use koi_paint::Rect;
use std::fmt;

koi_card::named! {
    #[derive(Default)]
    pub enum Shape {
        /// The photo's own.
        #[default]
        Whole = "whole",
        Square = "square",
        Wide = "wide",
        Tall = "tall",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    pub shape: Shape,
    /// From 1 to [`Crop::MOST_ZOOM`].
    pub zoom: f32,
    /// In fractions of the photo.
    pub center: Vec2,
}

impl Default for Crop {
    fn default() -> Self {
        Self {
            shape: Shape::Whole,
            zoom: 1.0,
            center: Vec2::splat(0.5),
        }
    }
}

impl Crop {
    pub const MOST_ZOOM: f32 = 4.0;

    /// Undoes `to_string`. Any other text keeps the whole photo.
    pub fn parse(text: &str) -> Self {
        let read = || {
            let mut words = text.split(' ');
            let shape = Shape::named(words.next()?)?;
            let mut number = || {
                words
                    .next()?
                    .parse()
                    .ok()
                    .filter(|number: &f32| number.is_finite())
            };
            Some(Self {
                shape,
                zoom: number()?.clamp(1.0, Self::MOST_ZOOM),
                center: vec2(number()?, number()?),
            })
        };
        read().unwrap_or_default()
    }

    /// In the pixels of a photo of this size, and never past its edge.
    pub fn part_of(self, size: Vec2) -> Rect {
        let aspect = match self.shape {
            Shape::Whole => size.x / size.y,
            Shape::Square => 1.0,
            Shape::Wide => 4.0 / 3.0,
            Shape::Tall => 3.0 / 4.0,
        };
        let half = Rect::sized(size).fitting(aspect).size() / self.zoom / 2.0;
        let center = (self.center * size).max(half).min(size - half);
        Rect {
            min: center - half,
            max: center + half,
        }
    }

    /// With the photo dragged by this fraction of what is on show.
    pub fn dragged(self, by: Vec2, size: Vec2) -> Self {
        let part = self.part_of(size);
        let center = (part.center() - by * part.size()) / size;
        let center = Self { center, ..self }.part_of(size).center() / size;
        Self { center, ..self }
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            shape,
            zoom,
            center,
        } = self;
        write!(formatter, "{shape} {zoom} {} {}", center.x, center.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_drag_takes_the_part_off_the_photo_or_out_of_shape() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let size = vec2(rng.f32(), rng.f32()) * 1_200.0 + 10.0;
            let crop = Crop::parse(&format!("wide {} 0.5 0.5", rng.f32() * 6.0));
            let crop = crop.dragged(vec2(rng.f32(), rng.f32()) * 8.0 - 4.0, size);
            let part = crop.part_of(size);
            assert!(part.min.min_element() > -0.01 && (part.max - size).max_element() < 0.01);
            assert!((part.size().x / part.size().y - 4.0 / 3.0).abs() < 0.001);
            assert_eq!(Crop::parse(&crop.to_string()), crop);
        }
        assert_eq!(Crop::parse("wide NaN 0 0"), Crop::default());
    }
}
