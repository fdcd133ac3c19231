//! The sealed token of a `?card#TOKEN` link. docs/formats.md describes the format.

pub(crate) mod records;
pub(crate) mod wrapping;

pub use wrapping::is_token_char;
pub(crate) use wrapping::{starts_like_token, starts_with_whole_token};

use crate::{Card, CardError, Dates, Fields};
use records::Writer;
use wrapping::Version;

/// Packs fields into a token, refusing any that would not open again.
pub fn seal(fields: &Fields) -> Result<String, CardError> {
    seal_padded(fields, 0)
}

/// A token of at least `least_chars`, and of exactly that many if any token as long exists.
pub fn seal_padded(fields: &Fields, least_chars: usize) -> Result<String, CardError> {
    let card = Card::from_fields(fields)?;
    let mut writer = Writer::default();
    writer.fields(fields);
    let version = if writer.has_picture_bytes || card.dates != Dates::default() {
        Version::Extended
    } else {
        Version::Text
    };
    wrapping::pack(version, &writer.plain, least_chars)
}

/// Reads the token that `text` starts with, whatever follows it.
pub fn unseal(text: &str) -> Result<Fields, CardError> {
    let (version, plain) = wrapping::unpack(text)?;
    if version == Version::Group {
        return Err(CardError::WholeGroup);
    }
    let mut fields = Fields::default();
    for record in records::read(&plain) {
        record?.add_to(&mut fields);
    }
    Ok(fields)
}
