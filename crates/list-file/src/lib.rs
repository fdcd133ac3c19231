//! Turns a file into the text of a list: a workbook's sheets as cells parted by tabs, and anything else decoded.

mod workbook;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use koi_maker_model::{FileFault, Sheet, limits, without_empty_rows};

/// How a zip archive (.xlsx, .ods) and a compound file (.xls) start.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// `region` is the sender's, as an ISO 3166 code or empty. It tips the balance for a text too short to tell.
pub fn read_file(bytes: &[u8], region: &str) -> Result<Vec<Sheet>, FileFault> {
    if bytes.len() > limits::LIST_BYTES {
        return Err(FileFault::Oversized);
    }
    if WORKBOOK_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return workbook::read(bytes);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let domain: Vec<_> = region
        .to_lowercase()
        .bytes()
        .filter(u8::is_ascii_lowercase)
        .collect();
    let (text, ..) = detector
        .guess(Some(&domain), Utf8Detection::Allow)
        .decode(bytes);
    let text = without_empty_rows(&text);
    if text.trim().is_empty() || text.contains('\0') {
        return Err(FileFault::NotAList);
    }
    Ok(vec![Sheet {
        name: String::new(),
        text: text.to_owned(),
    }])
}
