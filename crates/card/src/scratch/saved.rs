//! Scratches as text, for storage. docs/formats.md describes the format.

use super::{Point, Segment};
use crate::checksum;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const VERSION: u8 = 1;
/// In place of a point's `x`, these say that the next point is a brush or the start of a stroke.
const BRUSH_FOLLOWS: i16 = i16::MIN;
const START_FOLLOWS: i16 = i16::MIN + 1;

/// Everything that a card's progress can be rebuilt from. The default is an untouched card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub is_revealed: bool,
    pub segments: Vec<Segment>,
}

impl Saved {
    pub fn to_text(&self) -> String {
        let mut bytes = vec![VERSION, self.is_revealed.into()];
        let mut write = |words: &[i16]| {
            words
                .iter()
                .for_each(|word| bytes.extend(word.to_le_bytes()))
        };
        let mut pen = Point::default();
        let mut held_brush = Point::default();
        for &Segment { from, to, brush } in &self.segments {
            if brush != held_brush {
                write(&[BRUSH_FOLLOWS, brush.x, brush.y]);
            }
            if from != pen {
                write(&[START_FOLLOWS, from.x, from.y]);
            }
            write(&[to.x, to.y]);
            pen = to;
            held_brush = brush;
        }
        bytes.extend(checksum::of(&bytes).to_le_bytes());
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// `None` for text that is damaged or of a later format.
    pub fn from_text(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text.as_bytes()).ok()?;
        let (checked, sum) = bytes.split_last_chunk()?;
        let [VERSION, revealed, records @ ..] = checked else {
            return None;
        };
        if checksum::of(checked) != u32::from_le_bytes(*sum) {
            return None;
        }
        let mut words = records
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        let mut pen = Point::default();
        let mut brush = Point::default();
        let mut segments = Vec::new();
        while let Some(word) = words.next() {
            match word {
                BRUSH_FOLLOWS => {
                    brush = Point {
                        x: words.next()?,
                        y: words.next()?,
                    }
                }
                START_FOLLOWS => {
                    pen = Point {
                        x: words.next()?,
                        y: words.next()?,
                    }
                }
                _ if brush.x <= 0 || brush.y <= 0 => return None,
                x => {
                    let to = Point {
                        x,
                        y: words.next()?,
                    };
                    segments.push(Segment {
                        from: pen,
                        to,
                        brush,
                    });
                    pen = to;
                }
            }
        }
        Some(Self {
            is_revealed: *revealed != 0,
            segments,
        })
    }
}
