//! A batch as one word of text, for storage and for backups. docs/formats.md describes the format.

use super::{Batch, Dealt, limits};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::bufread::DeflateDecoder;
use koi_card::checksum;
use koi_card::limits::{TOKEN_CHARS, is_too_long};
use miniz_oxide::deflate::compress_to_vec;
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};
use std::io::{BufReader, Read};

const PREFIX: &str = "koi-batch.";
const VERSION: u32 = 1;
const CHECKSUM_CHARS: usize = 8;
/// Most of a batch is tokens, which are deflated already.
const FASTEST: u8 = 1;
/// Each card has a random id, so even the most repetitive batch shrinks by less than this.
const MOST_INFLATION: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Cut,
    Damaged,
    NewerVersion,
    Oversized,
    /// It is whole, but holds more than a batch can, or something else.
    NotABatch,
}

impl Batch {
    pub fn to_backup(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let checked = format!(
            "{VERSION}.{}",
            URL_SAFE_NO_PAD.encode(compress_to_vec(&json, FASTEST))
        );
        format!("{PREFIX}{checked}.{}", checksum_of(&checked))
    }

    /// Words around the backup, and line breaks within it, do no harm.
    pub fn from_backup(text: &str) -> Result<Self, BackupError> {
        if text.len() > limits::BACKUP_BYTES {
            return Err(BackupError::Oversized);
        }
        let text: String = text.split_whitespace().collect();
        let (_, backup) = text.split_once(PREFIX).ok_or(BackupError::NotABackup)?;
        let mut parts = backup.splitn(3, '.');
        let mut part = || parts.next().ok_or(BackupError::Cut);
        let version = part()?;
        let body = part()?;
        let rest = part()?;
        let sum = rest.get(..CHECKSUM_CHARS).ok_or(BackupError::Cut)?;
        if sum != checksum_of(&format!("{version}.{body}")) {
            return Err(BackupError::Damaged);
        }
        if version != VERSION.to_string() {
            return Err(BackupError::NewerVersion);
        }
        read_body(body)
    }
}

fn checksum_of(text: &str) -> String {
    format!("{:0CHECKSUM_CHARS$x}", checksum::of(text.as_bytes()))
}

/// A checksum finds accidents, but anyone can write a backup. So it is judged as it inflates, and never held whole.
fn read_body(body: &str) -> Result<Batch, BackupError> {
    let deflated = URL_SAFE_NO_PAD
        .decode(body)
        .map_err(|_| BackupError::Damaged)?;
    let most_bytes = body
        .len()
        .saturating_mul(MOST_INFLATION)
        .min(limits::BACKUP_BYTES);
    let json = DeflateDecoder::new(deflated.as_slice()).take(most_bytes as u64);
    let batch: Batch =
        serde_json::from_reader(BufReader::new(json)).map_err(|_| BackupError::NotABatch)?;
    let is_plausible =
        !batch.cards.is_empty() && !is_too_long(&batch.id) && !is_too_long(&batch.currency);
    if is_plausible {
        Ok(batch)
    } else {
        Err(BackupError::NotABatch)
    }
}

pub(super) fn read_cards<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Dealt>, D::Error> {
    let is_card = |card: &Dealt| {
        !is_too_long(&card.name) && !is_too_long(&card.prize) && is_token(&card.token)
    };
    json.deserialize_seq(CheckedList {
        most: limits::RECIPIENTS,
        is_valid: is_card,
    })
}

pub(super) fn read_earlier_tokens<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<Vec<String>, D::Error> {
    json.deserialize_seq(CheckedList {
        most: limits::EARLIER_TOKENS,
        is_valid: |token: &String| is_token(token),
    })
}

pub(super) fn read_notes<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<[String; 2]>, D::Error> {
    json.deserialize_seq(CheckedList {
        // One more holds the addresses that stood with the names.
        most: limits::LIST_COLUMNS + 1,
        is_valid: |note: &[String; 2]| !note.iter().any(|text| is_too_long(text)),
    })
}

/// Tokens go into links and messages.
fn is_token(text: &str) -> bool {
    (1..=TOKEN_CHARS).contains(&text.len()) && text.chars().all(koi_card::is_token_char)
}

/// Reads a JSON array, and stops at the first item that is faulty or one too many.
struct CheckedList<T> {
    most: usize,
    is_valid: fn(&T) -> bool,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for CheckedList<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "at most {} valid items", self.most)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            if items.len() == self.most || !(self.is_valid)(&item) {
                return Err(Error::invalid_length(items.len() + 1, &self));
            }
            items.push(item);
        }
        Ok(items)
    }
}
