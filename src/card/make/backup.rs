//! A batch as one word of text, for storage and for backups. docs/sending.md describes the format.

use super::{Batch, limits};
use crate::card::limits::{TEXT_CHARS, TOKEN_CHARS};
use crate::checksum;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const PREFIX: &str = "koi-batch.";
const VERSION: u32 = 1;
const CHECKSUM_CHARS: usize = 8;
/// Most of a batch is tokens, which are deflated already.
const FASTEST: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Cut,
    Damaged,
    NewerVersion,
    Oversized,
}

impl Batch {
    pub fn to_backup(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let checked = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec(&json, FASTEST)));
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
        let (version, body, rest) = (part()?, part()?, part()?);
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

fn read_body(body: &str) -> Result<Batch, BackupError> {
    let deflated = URL_SAFE_NO_PAD.decode(body).map_err(|_| BackupError::Damaged)?;
    let json = decompress_to_vec_with_limit(&deflated, limits::BACKUP_BYTES).map_err(|error| match error
        .status
    {
        TINFLStatus::HasMoreOutput => BackupError::Oversized,
        _ => BackupError::Damaged,
    })?;
    serde_json::from_slice(&json).ok().filter(could_have_been_dealt).ok_or(BackupError::Damaged)
}

/// A checksum finds accidents, but anyone can write a backup. Its tokens go into links and messages.
fn could_have_been_dealt(batch: &Batch) -> bool {
    let is_short = |text: &String| text.chars().nth(TEXT_CHARS).is_none();
    let is_token = |token: &String| {
        (1..=TOKEN_CHARS).contains(&token.len())
            && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    (1..=limits::RECIPIENTS).contains(&batch.cards.len())
        && [&batch.id, &batch.currency].into_iter().all(is_short)
        && batch
            .cards
            .iter()
            .all(|card| is_short(&card.name) && is_short(&card.prize) && is_token(&card.token))
}
