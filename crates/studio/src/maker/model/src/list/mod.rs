//! Reads a list of people as senders have it: typed, pasted from a chat or a spreadsheet, or opened from a file.
//!
//! The reading is a guess, shown as a [`Table`]. The sender's corrections are written back into the text, so the text
//! alone says what the list is.

mod corrections;
mod doubts;
mod file;
mod header;
mod lines;
mod loose;
mod names;
mod numbering;
mod people;
mod quoted;
mod table;
mod writing;

pub use doubts::Doubt;
pub use file::{FileFault, Sheet};
pub use people::{List, Mark, Person};
pub use table::{Column, Role, Row, Standing, Table};
pub use writing::line_of;

use super::limits;
use header::Header;
use koi_card::CardError;
use lines::{COLONS, Lines, is_joint};

/// Leaves room for a heading and a total beside every person.
const MOST_LINES: usize = 4 * limits::RECIPIENTS;
const SHORT_LIST_BYTES: usize = 64 << 10;
const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2028}'];

/// Why a text gives no table at all, or a row no card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It was decoded wrongly before it came here.
    Garbled,
    Oversized,
    TooManyPeople,
    TooLong,
    OpenQuote,
    Card(CardError),
}

pub const OVERSIZED_LIST: Problem = Problem {
    line: 1,
    cause: Cause::Oversized,
};

/// Whether a text is too large to be read at all.
fn is_oversized_list(text: &str) -> bool {
    text.len() > limits::LIST_BYTES
        || LINE_ENDS
            .iter()
            .any(|&end| text.matches(end).nth(limits::LIST_LINES).is_some())
        || text
            .split(LINE_ENDS)
            .any(|line| line.len() > limits::LIST_LINE_BYTES)
        || text
            .matches(|letter| is_joint(letter) || COLONS.contains(&letter))
            .nth(limits::LIST_CELLS)
            .is_some()
}

/// Whether a text may go into the form, where a browser takes seconds to lay out a long one.
/// A short one may be over the limits of a batch, so that the sender can cut it down there.
pub fn check_list_size(text: &str) -> Result<(), Problem> {
    if is_oversized_list(text) {
        return Err(OVERSIZED_LIST);
    }
    let is_limit = |problem: &Problem| !matches!(problem.cause, Cause::Garbled | Cause::OpenQuote);
    let problem = (text.len() > SHORT_LIST_BYTES).then(|| read_list(text).err());
    problem.flatten().filter(is_limit).map_or(Ok(()), Err)
}

/// Without the empty rows that a spreadsheet may save below a list.
pub fn without_empty_rows(text: &str) -> &str {
    let filled = text
        .trim_end_matches(|letter: char| letter.is_whitespace() || is_joint(letter))
        .len();
    text[filled..]
        .find(LINE_ENDS)
        .map_or(text, |rest_of_line| &text[..filled + rest_of_line])
}

pub fn read_list(text: &str) -> Result<Table, Problem> {
    if is_oversized_list(text) {
        return Err(OVERSIZED_LIST);
    }
    let text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}'], "\n")
        .replace(['\u{feff}', '\u{200b}'], "");
    if let Some(index) = text
        .lines()
        .position(|line| line.contains(['\u{fffd}', '\0']))
    {
        return Err(Problem {
            line: index + 1,
            cause: Cause::Garbled,
        });
    }
    let header = Header::find(&text);
    let has_tabs = text.lines().any(|line| line.trim().contains('\t'));
    let separator = header
        .as_ref()
        .map(Header::separator)
        .or(has_tabs.then_some('\t'));
    let mut unread = Lines::new(&text, separator);
    let lines = unread.by_ref().take(MOST_LINES).collect::<Result<_, _>>()?;
    let table = match header {
        Some(header) => header.read(lines)?,
        None => loose::read(lines)?,
    };
    match unread.next() {
        None => Ok(table),
        Some(line) => Err(Problem {
            line: line?.number,
            cause: Cause::TooManyPeople,
        }),
    }
}
