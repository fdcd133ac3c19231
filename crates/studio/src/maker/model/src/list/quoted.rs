//! Reads a row that has quoted cells.

use super::lines::is_space;
use csv::{Position, Reader, ReaderBuilder, StringRecord};
use std::io::{Cursor, SeekFrom};

/// Stands for a row's separator, which may be a Chinese comma where the CSV reader takes one byte.
/// No list holds it: one that did would have been refused as garbled.
const DELIMITER: &str = "\0";

/// One reader serves every row, as making one costs more than reading hundreds.
pub struct QuotedRows(Reader<Cursor<String>>);

impl QuotedRows {
    pub fn new() -> Self {
        let delimiter = DELIMITER.as_bytes()[0];
        Self(
            ReaderBuilder::new()
                .has_headers(false)
                .flexible(true)
                .delimiter(delimiter)
                .from_reader(Cursor::default()),
        )
    }

    /// The first row's trimmed cells, and its length in bytes. None if its quotation marks do not pair up.
    pub fn read(&mut self, text: &str, separator: char) -> Option<(Vec<String>, usize)> {
        let row = first_row(text)?;
        *self.0.get_mut() = Cursor::new(as_strict_csv(row, separator));
        self.0.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut record = StringRecord::new();
        self.0.read_record(&mut record).ok()?;
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        // Marks in the middle of cells quote nothing, so they may have joined two rows.
        let is_one_row = !self.0.read_record(&mut record).ok()?;
        is_one_row.then_some((cells, row.len()))
    }
}

/// Up to the first line end that is outside quotation marks.
fn first_row(text: &str) -> Option<&str> {
    let mut length = 0;
    let mut marks = 0;
    text.split_inclusive('\n').find_map(|line| {
        length += line.len();
        marks += line.matches('"').count();
        marks.is_multiple_of(2).then(|| &text[..length])
    })
}

/// CSV proper takes a quotation mark after a space for text, but people who type mean a quoted cell.
fn as_strict_csv(row: &str, separator: char) -> String {
    let stretch = |(place, text): (usize, &str)| match text.trim_end_matches(is_space) {
        _ if place % 2 == 1 => text.to_owned(),
        bare if bare.ends_with(separator) || (place == 0 && bare.is_empty()) => {
            bare.replace(separator, DELIMITER)
        }
        _ => text.replace(separator, DELIMITER),
    };
    row.split('"')
        .enumerate()
        .map(stretch)
        .collect::<Vec<_>>()
        .join("\"")
}
