//! Parts a list into lines of cells. A typed list may change its separator from line to line.

use super::numbering::without_marker;
use super::quoted::QuotedRows;
use super::table::Standing;
use super::{Cause, Problem};
use koi_card::money::{is_amount, is_digits, narrow};

const SEPARATORS: [char; 6] = ['\t', ',', '，', ';', '；', '|'];
pub const COLONS: [char; 2] = [':', '：'];

/// Whether it may stand between two names.
pub fn is_joint(letter: char) -> bool {
    letter == '、' || SEPARATORS.contains(&letter)
}

/// Pasted text has many kinds. A tab or a line end is none, as it parts cells or rows.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() && !matches!(letter, '\t' | '\n')
}

#[derive(Clone, Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// What a sign at its start says of it.
    pub said: Option<Standing>,
    /// As typed, without that sign.
    pub text: String,
    /// Trimmed, and never ending in an empty one.
    pub cells: Vec<String>,
    pub separator: Option<char>,
    /// Quotation marks have settled where its cells end.
    pub is_quoted: bool,
}

impl Line {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn has_colon(&self) -> bool {
        self.separator
            .is_some_and(|separator| COLONS.contains(&separator))
    }

    /// Blank, or a rule or a code fence from Markdown.
    fn is_void(&self) -> bool {
        let is_rule = |cell: &String| cell.chars().all(|letter| "-=:—_".contains(letter));
        let is_markup = self.cell(0).starts_with("```") || self.cells.iter().all(is_rule);
        self.cells.is_empty() || (is_markup && self.said.is_none())
    }

    /// The same line, holding this one cell.
    pub fn holding(&self, text: &str) -> Self {
        Self {
            number: self.number,
            said: self.said.clone(),
            text: text.to_owned(),
            cells: vec![text.to_owned()],
            separator: None,
            is_quoted: false,
        }
    }

    /// Cells put together again, as near as may be to how they were typed.
    pub fn joined(&self, cells: std::ops::Range<usize>) -> String {
        let joint = match self.separator {
            Some('\t') | None => " ".to_owned(),
            Some(separator) if separator.is_ascii() => format!("{separator} "),
            Some(separator) => separator.to_string(),
        };
        self.cells
            .get(cells)
            .unwrap_or_default()
            .join(&joint)
            .trim()
            .to_owned()
    }

    /// An amount and the cell after it, if they may be one number that a comma has parted.
    pub fn parted_amount(&self, index: usize) -> Option<String> {
        let head = self.cell(index);
        let tail = self.cell(index + 1);
        let whole = format!("{head},{tail}");
        let digits = tail
            .chars()
            .take_while(|letter| narrow(*letter).is_ascii_digit())
            .count();
        let is_comma = self.separator.map(narrow) == Some(',');
        let ends_in_digit = head
            .chars()
            .last()
            .is_some_and(|last| is_digits(&last.to_string()));
        (is_comma && ends_in_digit && (1..=3).contains(&digits) && is_amount(&whole))
            .then_some(whole)
    }
}

/// The lines that are not blank.
pub struct Lines<'a> {
    rest: &'a str,
    line: usize,
    /// That of a header or of pasted cells, which holds for every line.
    separator: Option<char>,
    quoted: QuotedRows,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, separator: Option<char>) -> Self {
        Self {
            rest: text,
            line: 1,
            separator,
            quoted: QuotedRows::new(),
        }
    }

    fn separator_of(&self, line: &str) -> Option<char> {
        let is_wanted = |letter: &char| match self.separator {
            Some(separator) => narrow(*letter) == narrow(separator),
            None => SEPARATORS.contains(letter) || COLONS.contains(letter),
        };
        // Every other stretch between quotation marks is outside them.
        without_marker(line)
            .split('"')
            .step_by(2)
            .flat_map(str::chars)
            .find(is_wanted)
            .or(self.separator)
    }

    fn read_line(&mut self) -> Result<Line, Problem> {
        let line = self.line;
        let (said, unsigned) = Standing::read_sign(self.rest);
        self.rest = unsigned;
        let text = self.rest.split_inclusive('\n').next().unwrap_or_default();
        let separator = self.separator_of(text);
        let parts = text.split(|letter| Some(letter) == separator);
        let is_quoted = parts.clone().any(|part| part.trim_start().starts_with('"'));
        let read = if is_quoted {
            self.quoted.read(self.rest, separator.unwrap_or(','))
        } else {
            Some((
                parts.map(|part| part.trim().to_owned()).collect(),
                text.len(),
            ))
        };
        let Some((mut cells, length)) = read else {
            self.rest = "";
            return Err(Problem {
                line,
                cause: Cause::OpenQuote,
            });
        };
        let (read, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line = line + read.matches('\n').count();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(Line {
            number: line,
            said,
            text: read.trim().to_owned(),
            cells,
            separator,
            is_quoted,
        })
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.read_line() {
                Ok(line) if line.is_void() => {}
                outcome => return Some(outcome),
            }
        }
        None
    }
}
