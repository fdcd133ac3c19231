//! Writes a table as a text that reads back as the same table.

use super::doubts::Strictness;
use super::read_list;
use super::table::{Row, Standing, Table};
use std::mem::discriminant;

impl Table {
    /// As plainly as the table allows: a header that spells out each column is the last resort.
    pub fn to_text(&self) -> String {
        let plain = self.lines(false).join("\n");
        if !self.has_headings() && read_list(&plain).is_ok_and(|read| read.means_the_same(self)) {
            return plain;
        }
        let heading = |column: &super::Column| {
            format!("{} [{}]", column.heading, column.role)
                .trim()
                .to_owned()
        };
        let headings: Vec<_> = self.columns.iter().map(heading).collect();
        [vec![line_of(&headings)], self.lines(true)]
            .concat()
            .join("\n")
    }

    fn lines(&self, signs_doubts: bool) -> Vec<String> {
        let doubts = self.name_doubts(|_| Strictness::Typed);
        let line = |(row, doubt): (&Row, Option<_>)| {
            let sign = match &row.standing {
                Standing::Doubted(own) if !signs_doubts || doubt.as_ref() == Some(own) => "",
                Standing::Plain if doubt.is_some() => Standing::Kept.sign(),
                standing => standing.sign(),
            };
            [sign, &line_of(&row.cells)].concat()
        };
        self.rows.iter().zip(doubts).map(line).collect()
    }

    fn means_the_same(&self, other: &Self) -> bool {
        let kind = |row: &Row| match &row.standing {
            Standing::Kept => discriminant(&Standing::Plain),
            standing => discriminant(standing),
        };
        let is_same_row =
            |(row, other): (&Row, &Row)| row.cells == other.cells && kind(row) == kind(other);
        self.columns == other.columns
            && self.rows.len() == other.rows.len()
            && self.rows.iter().zip(&other.rows).all(is_same_row)
    }
}

/// Cells parted by tabs, and quoted where they must be.
pub fn line_of(cells: &[String]) -> String {
    let written = |cell: &String| {
        if cell.contains(['\t', '\n', '"']) || Standing::read_sign(cell).0.is_some() {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.clone()
        }
    };
    let cells: Vec<_> = cells.iter().map(written).collect();
    cells.join("\t").trim_end_matches('\t').to_owned()
}
