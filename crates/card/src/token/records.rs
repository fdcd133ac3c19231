//! The inside of a token: a row of records, each a tag and a text.

use crate::{CardError, DataAddress, Field, Fields, Named};

/// Never occurs in UTF-8.
const END: u8 = 0xff;
/// Added to the tag of a picture that is held as bytes, which base64 would make a third longer.
const BYTES_FOLLOW: u8 = 0x80;

#[derive(Default)]
pub struct Writer {
    pub plain: Vec<u8>,
    pub has_picture_bytes: bool,
}

impl Writer {
    pub fn text(&mut self, tag: u8, text: &str) {
        self.plain.push(tag);
        self.plain.extend(text.as_bytes());
        self.plain.push(END);
    }

    pub fn fields(&mut self, fields: &Fields) {
        for (field, value) in fields.iter() {
            match DataAddress::parse(value).filter(|_| field.is_picture()) {
                Some(picture) => self.picture(field as u8, &picture),
                None => self.text(field as u8, value),
            }
        }
    }

    fn picture(&mut self, tag: u8, picture: &DataAddress) {
        self.text(tag | BYTES_FOLLOW, &picture.media_type);
        self.plain
            .extend((picture.bytes.len() as u32).to_le_bytes());
        self.plain.extend(&picture.bytes);
        self.has_picture_bytes = true;
    }
}

pub struct Record {
    pub tag: u8,
    pub text: String,
}

impl Record {
    /// A tag that names no field is skipped.
    pub fn add_to(&self, fields: &mut Fields) {
        if let Some(&(field, _)) = Field::NAMES.get(usize::from(self.tag)) {
            fields.add(field, &self.text);
        }
    }
}

pub fn read(mut plain: &[u8]) -> impl Iterator<Item = Result<Record, CardError>> {
    std::iter::from_fn(move || {
        let tag = *plain.split_off_first()?;
        Some(read_record(tag, &mut plain).ok_or(CardError::Damaged))
    })
}

fn read_record(tag: u8, plain: &mut &[u8]) -> Option<Record> {
    let length = plain
        .iter()
        .position(|&byte| byte == END)
        .unwrap_or(plain.len());
    let mut text = str::from_utf8(plain.split_off(..length)?).ok()?.to_owned();
    plain.split_off_first();
    if tag & BYTES_FOLLOW != 0 {
        let length = u32::from_le_bytes(plain.split_off(..4)?.try_into().ok()?);
        let picture = DataAddress {
            media_type: text,
            bytes: plain.split_off(..length as usize)?.to_vec(),
        };
        text = picture.to_string();
    }
    Some(Record {
        tag: tag & !BYTES_FOLLOW,
        text,
    })
}
