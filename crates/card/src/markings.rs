//! Strokes of paint on a koi, short enough for a link. docs/formats.md describes their text.

use crate::limits::MARKINGS_CHARS;
use glam::{Vec2, vec2};
use std::fmt;
use std::str::FromStr;

/// `0xrrggbb`. A stroke names its ink by its place here.
pub const INKS: [u32; 8] = [
    0xdc2416, 0x17151b, 0xfff9ee, 0xf5b41e, 0x4f86b8, 0x3fa35a, 0xf58bb0, 0x8a55c2,
];
pub const WIDEST_BRUSH: u8 = 8;

/// Each stands for a number from 0 to 63.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LAST_DIGIT: f32 = 63.0;
const STROKE_END: char = '.';
/// The body's length and width, in any unit.
const BODY_SHAPE: Vec2 = vec2(66.0, 20.0);
const SHORTEST_STEP: f32 = 2.0;
/// The cosine of a turn so slight that the last step may be drawn out in place of a new one.
const STRAIGHT_ON: f32 = 0.97;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    /// A place in [`INKS`].
    pub ink: u8,
    /// From 1 to [`WIDEST_BRUSH`].
    pub width: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub brush: Brush,
    /// Never empty.
    digits: Vec<[u8; 2]>,
}

/// Paint on a koi. Its text form is the `markings` field of a link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markings(Vec<Stroke>);

impl Stroke {
    /// In fractions of the body's picture, from the tail to the snout.
    pub fn points(&self) -> Vec<Vec2> {
        self.digits.iter().copied().map(fraction_of).collect()
    }
}

impl Markings {
    pub fn strokes(&self) -> &[Stroke] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether there is no room for another stroke.
    pub fn is_full(&self) -> bool {
        let chars = self.0.iter().map(|stroke| 2 + 2 * stroke.digits.len());
        chars.sum::<usize>() + 3 > MARKINGS_CHARS
    }

    pub fn start(&mut self, at: Vec2, brush: Brush) {
        if !self.is_full() {
            let digits = vec![digits_of(at)];
            self.0.push(Stroke { brush, digits });
        }
    }

    pub fn drag(&mut self, to: Vec2) {
        let is_full = self.is_full();
        let Some(Stroke { digits, .. }) = self.0.last_mut().filter(|_| !is_full) else {
            return;
        };
        let to = digits_of(to);
        let step = |from, to| (fraction_of(to) - fraction_of(from)) * BODY_SHAPE;
        let heading = |from, to| step(from, to).normalize_or_zero();
        match &mut digits[..] {
            [.., last] if step(*last, to).length() < SHORTEST_STEP => {}
            [.., before, last] if heading(*before, *last).dot(heading(*last, to)) > STRAIGHT_ON => {
                *last = to
            }
            _ => digits.push(to),
        }
    }

    /// A short stroke somewhere on the back, for those who have no pointer.
    pub fn spot(&mut self, brush: Brush) {
        let mut rng = fastrand::Rng::with_seed(self.0.len() as u64);
        let at = vec2(0.2 + 0.7 * rng.f32(), 0.3 + 0.4 * rng.f32());
        self.start(at, brush);
        self.drag(at + (vec2(rng.f32(), rng.f32()) - 0.5) * vec2(0.12, 0.3));
    }

    pub fn undo(&mut self) {
        self.0.pop();
    }
}

fn digits_of(fraction: Vec2) -> [u8; 2] {
    let digit = |share: f32| (share.clamp(0.0, 1.0) * LAST_DIGIT).round() as u8;
    fraction.to_array().map(digit)
}

fn fraction_of(digits: [u8; 2]) -> Vec2 {
    Vec2::from(digits.map(f32::from)) / LAST_DIGIT
}

impl fmt::Display for Markings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, Stroke { brush, digits }) in self.0.iter().enumerate() {
            if index > 0 {
                write!(formatter, "{STROKE_END}")?;
            }
            let brush = brush.ink * WIDEST_BRUSH + brush.width - 1;
            for &digit in [brush].iter().chain(digits.as_flattened()) {
                write!(formatter, "{}", char::from(DIGITS[usize::from(digit)]))?;
            }
        }
        Ok(())
    }
}

impl FromStr for Markings {
    type Err = crate::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let strokes = text.split_terminator(STROKE_END).map(read_stroke);
        let strokes: Option<_> = (text.len() <= MARKINGS_CHARS)
            .then(|| strokes.collect())
            .flatten();
        strokes.map(Self).ok_or_else(|| crate::ParseError {
            expected: EXAMPLE.to_owned(),
        })
    }
}

/// A red stripe and a black spot.
pub(crate) const EXAMPLE: &str = "CQgog.K0g";

fn read_stroke(text: &str) -> Option<Stroke> {
    let digit = |letter| Some(DIGITS.iter().position(|&known| known == letter)? as u8);
    let digits: Vec<_> = text.bytes().map(digit).collect::<Option<_>>()?;
    let (brush, points) = digits.split_first()?;
    let (points @ [_, ..], []) = points.as_chunks() else {
        return None;
    };
    let brush = Brush {
        ink: brush / WIDEST_BRUSH,
        width: brush % WIDEST_BRUSH + 1,
    };
    Some(Stroke {
        brush,
        digits: points.to_vec(),
    })
}
