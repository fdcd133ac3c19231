//! The outside of a token: its header, its deflated body and its checksum.

use crate::{CardError, checksum, limits};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// The one version whose body is not in runs. It stands for [`Version::Text`] in a short token.
const SHORT_VERSION: u8 = 1;
/// Each run starts with a hyphen, as iMessage splits a link at 301 characters without one.
/// This is 200 characters, which leaves 100 for the site's address.
const RUN_BYTES: usize = 150;
/// At the start of a group of three bytes, base64url writes this as a hyphen.
const RUN_START: u8 = 0xf8;
const HEADER_BYTES: usize = 6;
const HEADER_CHARS: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// A site refuses a version that it does not know, so each marks what the sites before it would misread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Text = 2,
    /// A card that an older site would show without its photo, or outside its dates.
    Extended = 3,
    Group = 4,
}

/// A token of at least `least_chars`, and of exactly that many if any token as long exists.
pub fn pack(version: Version, plain: &[u8], least_chars: usize) -> Result<String, CardError> {
    if plain.len() > limits::INFLATED_BYTES || least_chars > limits::TOKEN_CHARS {
        return Err(CardError::Oversized);
    }
    let mut payload = miniz_oxide::deflate::compress_to_vec(plain, 9);
    // Inflating ignores what follows the stream. Zeros would show as a row of As.
    let mut noise = fastrand::Rng::with_seed(checksum::of(plain).into());
    loop {
        let length = body_bytes(version, payload.len());
        // Only a whole last group of base64 can end in `-` or `_`, which chat apps take for punctuation.
        if token_chars(length) >= least_chars && !length.is_multiple_of(3) {
            break;
        }
        payload.push(noise.u8(..));
    }
    if is_short(version, payload.len()) {
        return wrap(SHORT_VERSION, payload);
    }
    let runs = payload
        .chunks(RUN_BYTES - 1)
        .flat_map(|run| [&[RUN_START], run].concat());
    wrap(version as u8, runs.collect())
}

/// Reads the token that `text` starts with, whatever follows it.
pub fn unpack(text: &str) -> Result<(Version, Vec<u8>), CardError> {
    let (number, body) = unwrap(leading_base64(text))?;
    let version = match number {
        0 => return Err(CardError::Damaged),
        SHORT_VERSION => return Ok((Version::Text, inflate(&body)?)),
        2 => Version::Text,
        3 => Version::Extended,
        4 => Version::Group,
        _ => return Err(CardError::NewerVersion),
    };
    let runs: Vec<_> = body.chunks(RUN_BYTES).map(|run| &run[1..]).collect();
    Ok((version, inflate(&runs.concat())?))
}

/// Whether `text` starts as a token does, even one that is cut or damaged further on.
pub fn starts_like_token(text: &str) -> bool {
    read_header(leading_base64(text)).is_ok()
}

/// Whether `text` starts with all of a token, as its checksum proves.
pub fn starts_with_whole_token(text: &str) -> bool {
    unwrap(leading_base64(text)).is_ok()
}

pub fn is_token_char(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

fn is_short(version: Version, payload_bytes: usize) -> bool {
    version == Version::Text && HEADER_BYTES + payload_bytes + CHECKSUM_BYTES <= RUN_BYTES
}

/// All that follows the header.
fn body_bytes(version: Version, payload_bytes: usize) -> usize {
    let run_starts = if is_short(version, payload_bytes) {
        0
    } else {
        payload_bytes.div_ceil(RUN_BYTES - 1)
    };
    payload_bytes + run_starts + CHECKSUM_BYTES
}

fn token_chars(body_bytes: usize) -> usize {
    HEADER_CHARS + (body_bytes * 4).div_ceil(3)
}

fn wrap(version: u8, mut body: Vec<u8>) -> Result<String, CardError> {
    body.extend(checksum::of(&body).to_le_bytes());
    let length = u16::try_from(body.len()).map_err(|_| CardError::Oversized)?;
    let token = URL_SAFE_NO_PAD.encode([&header(version, length), body.as_slice()].concat());
    if token.len() > limits::TOKEN_CHARS {
        Err(CardError::Oversized)
    } else {
        Ok(token)
    }
}

fn unwrap(chars: &[u8]) -> Result<(u8, Vec<u8>), CardError> {
    let header = read_header(chars);
    let end = header.map_or(chars.len(), |(_, length)| token_chars(length.into()));
    if end > limits::TOKEN_CHARS {
        return Err(CardError::Oversized);
    }
    let (version, _) = header?;
    let mut body = decode(chars.get(HEADER_CHARS..end).ok_or(CardError::Cut)?)?;
    let (checked, sum) = body.split_last_chunk().ok_or(CardError::Damaged)?;
    if checksum::of(checked) != u32::from_le_bytes(*sum) {
        return Err(CardError::Damaged);
    }
    body.truncate(checked.len());
    Ok((version, body))
}

/// The header has a checksum of its own, so that damage to it is never blamed on a cut or a newer version.
fn header(version: u8, length: u16) -> [u8; HEADER_BYTES] {
    let [low, high] = length.to_le_bytes();
    let sum = checksum::of(&[version, low, high]).to_le_bytes();
    [version, low, high, sum[0], sum[1], sum[2]]
}

fn read_header(chars: &[u8]) -> Result<(u8, u16), CardError> {
    let bytes = decode(chars.get(..HEADER_CHARS).ok_or(CardError::Cut)?)?;
    let version = bytes[0];
    let length = u16::from_le_bytes([bytes[1], bytes[2]]);
    if bytes == header(version, length) {
        Ok((version, length))
    } else {
        Err(CardError::Damaged)
    }
}

fn leading_base64(text: &str) -> &[u8] {
    text.split(|letter| !is_token_char(letter))
        .next()
        .unwrap_or_default()
        .as_bytes()
}

fn decode(chars: &[u8]) -> Result<Vec<u8>, CardError> {
    URL_SAFE_NO_PAD
        .decode(chars)
        .map_err(|_| CardError::Damaged)
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>, CardError> {
    decompress_to_vec_with_limit(deflated, limits::INFLATED_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => CardError::Oversized,
            _ => CardError::Damaged,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fields, unseal};
    use miniz_oxide::deflate::compress_to_vec;

    #[test]
    fn a_whole_token_of_a_later_format_is_named_as_such() {
        assert_eq!(
            unseal(&wrap(5, vec![1, 2, 3]).unwrap()),
            Err(CardError::NewerVersion)
        );
    }

    #[test]
    fn a_deflate_bomb_is_refused() {
        let bomb = wrap(SHORT_VERSION, compress_to_vec(&vec![b'a'; 8 << 20], 9)).unwrap();
        assert_eq!(unseal(&bomb), Err(CardError::Oversized));
    }

    #[test]
    fn unknown_tags_are_skipped_and_bad_text_is_damage() {
        let open = |plain: &[u8]| unseal(&wrap(SHORT_VERSION, compress_to_vec(plain, 9)).unwrap());
        assert_eq!(
            open(b"\x70later\xff\x04tea\xff"),
            Ok(Fields::from_urlencoded("prize=tea"))
        );
        assert_eq!(open(b"\x04\xc3\xff"), Err(CardError::Damaged));
    }
}
