//! How much a card may hold.

use crate::Field;
use std::ops::RangeInclusive;
use unicode_segmentation::UnicodeSegmentation;

pub const TEXT_CHARS: usize = 2_000;
pub const TOKEN_CHARS: usize = 64 * 1024;
pub const INFLATED_BYTES: usize = 256 * 1024;
pub const PICTURE_MEGAPIXELS: u32 = 64;
pub const KOI: u32 = 500;
/// In whole units, such as yuan. A telephone number in the wrong column is over it.
pub const AMOUNT: u64 = 1_000_000_000;
pub const MARKINGS_CHARS: usize = 400;
pub const MEMBERS: usize = 2_000;
/// Of a name or a prize in a list of who got what.
pub const OUTCOME_CHARS: usize = 60;
pub const CHOICES: RangeInclusive<usize> = 2..=9;

/// Whether a text has more characters than any field may. It stops counting at the limit.
pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(TEXT_CHARS).is_some()
}

/// The most characters that a text field takes, as a message writes the number.
pub fn written_limit(field: Field) -> String {
    match most_characters(field) {
        small @ ..1_000 => small.to_string(),
        large => format!("{},{:03}", large / 1_000, large % 1_000),
    }
}

/// A flag or an accented letter counts as the one character that a reader sees.
pub(crate) fn fits(field: Field, text: &str) -> bool {
    let mut characters = text.trim().graphemes(true);
    !is_too_long(text) && characters.nth(most_characters(field)).is_none()
}

fn most_characters(field: Field) -> usize {
    match field {
        Field::Emblem => 4,
        Field::Hint => 40,
        Field::Markings => MARKINGS_CHARS,
        _ => TEXT_CHARS,
    }
}
