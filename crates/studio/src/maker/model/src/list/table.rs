//! A list as rows and columns, and what is known of each.

use super::doubts::{Doubt, Strictness, doubt_of, stem_of};
use super::lines::Line;
use super::names::{Entry, is_total};
use super::{Cause, OVERSIZED_LIST, Problem};
use crate::limits;
use koi_card::limits::is_too_long;
use std::collections::HashMap;

koi_card::named! {
    /// What a column holds.
    pub enum Role {
        Name = "name",
        Surname = "surname",
        Amount = "amount",
        Greeting = "greeting",
        Code = "code",
        /// Stays beside its row, and is never on a card. Only this one may stand for several columns.
        Note = "note",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub heading: String,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Plain,
    /// The sender has said that it is right.
    Kept,
    Doubted(Doubt),
    /// A title, a total, or a row that the sender has dropped.
    Dropped,
}

impl Standing {
    /// What stands at the start of its line.
    pub(super) fn sign(&self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Kept => "✓ ",
            Self::Doubted(_) => "? ",
            Self::Dropped => "# ",
        }
    }

    pub(super) fn read_sign(text: &str) -> (Option<Self>, &str) {
        [Self::Kept, Self::Doubted(Doubt::Cells), Self::Dropped]
            .into_iter()
            .find_map(|standing| Some((text.strip_prefix(standing.sign())?, standing)))
            .map_or((None, text), |(rest, standing)| (Some(standing), rest))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// One for each column.
    pub cells: Vec<String>,
    pub standing: Standing,
}

/// It always has a column of names and one of amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

impl Column {
    pub(super) fn of(role: Role) -> Self {
        Self {
            heading: String::new(),
            role,
        }
    }
}

impl Table {
    pub fn place_of(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// Empty where there is no such column.
    pub fn cell<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        self.place_of(role).map_or("", |place| &row.cells[place])
    }

    /// Adds the columns that every table has, and takes away those that hold nothing.
    pub(super) fn tidy(&mut self) {
        for role in [Role::Name, Role::Amount] {
            if self.place_of(role).is_none() {
                self.columns.push(Column::of(role));
            }
        }
        for row in &mut self.rows {
            row.cells.resize(self.columns.len(), String::new());
        }
        for place in (0..self.columns.len()).rev() {
            let Column { heading, role } = &self.columns[place];
            let is_needed = !heading.is_empty() || matches!(role, Role::Name | Role::Amount);
            if !is_needed && self.rows.iter().all(|row| row.cells[place].is_empty()) {
                self.columns.remove(place);
                self.rows
                    .iter_mut()
                    .for_each(|row| _ = row.cells.remove(place));
            }
        }
    }

    /// For each row, what looks unlike a name in it. `Guest 12` among other guests does not.
    pub(super) fn name_doubts(
        &self,
        strictness: impl Fn(usize) -> Strictness,
    ) -> Vec<Option<Doubt>> {
        let names = || self.rows.iter().map(|row| self.cell(row, Role::Name));
        let mut stems = HashMap::<_, usize>::new();
        names().for_each(|name| *stems.entry(stem_of(name)).or_default() += 1);
        let doubt = |(index, name)| {
            let stem = stem_of(name);
            let is_numbered = !stem.is_empty() && stems[stem] > 1;
            doubt_of(if is_numbered { stem } else { name }, strictness(index))
        };
        names().enumerate().map(doubt).collect()
    }
}

/// Fills a table, and stops at the first limit.
pub(super) struct Filler {
    table: Table,
    strictness: Vec<Strictness>,
    live_rows: usize,
    /// Of the column for addresses that stood with the names.
    address_place: usize,
}

impl Filler {
    pub fn new(mut columns: Vec<Column>) -> Result<Self, Problem> {
        if columns.len() > limits::LIST_COLUMNS {
            return Err(OVERSIZED_LIST);
        }
        for role in [Role::Name, Role::Amount] {
            if columns.iter().all(|column| column.role != role) {
                columns.push(Column::of(role));
            }
        }
        columns.push(Column::of(Role::Note));
        Ok(Self {
            address_place: columns.len() - 1,
            table: Table {
                columns,
                rows: Vec::new(),
            },
            strictness: Vec::new(),
            live_rows: 0,
        })
    }

    /// A row whose only cell is its name.
    pub fn cells_for(&self, name: &str) -> Vec<String> {
        let mut cells = vec![String::new(); self.table.place_of(Role::Name).unwrap_or(0)];
        cells.push(name.to_owned());
        cells
    }

    /// A line that is no one, shown whole.
    pub fn drop_line(&mut self, line: &Line) -> Result<(), Problem> {
        let cells = self.cells_for(&line.joined(0..line.cells.len()));
        self.add_as_it_is(line, cells, Standing::Dropped, Strictness::Typed)
    }

    /// Takes out of the name what surely belongs elsewhere.
    pub fn add(
        &mut self,
        line: &Line,
        mut cells: Vec<String>,
        doubt: Option<Doubt>,
        strictness: Strictness,
    ) -> Result<(), Problem> {
        cells.resize(self.table.columns.len(), String::new());
        let [name, amount] =
            [Role::Name, Role::Amount].map(|role| self.table.place_of(role).unwrap_or(0));
        let mut standing = doubt.map_or(Standing::Plain, Standing::Doubted);
        if line.said.is_none() {
            let typed = std::mem::take(&mut cells[name]);
            let entry = Entry::read(&typed, cells[amount].is_empty());
            cells[name] = entry.name.to_owned();
            cells[amount].push_str(entry.amount);
            cells[self.address_place] = entry.address.to_owned();
            if is_total(&cells[name]) || is_total(&cells[0]) {
                standing = Standing::Dropped;
            }
        }
        self.add_as_it_is(line, cells, standing, strictness)
    }

    pub fn add_as_it_is(
        &mut self,
        line: &Line,
        mut cells: Vec<String>,
        standing: Standing,
        strictness: Strictness,
    ) -> Result<(), Problem> {
        let standing = line.said.clone().unwrap_or(standing);
        let refuse = |cause| {
            let line = line.number;
            Err(Problem { line, cause })
        };
        cells.resize(self.table.columns.len(), String::new());
        if standing != Standing::Dropped {
            self.live_rows += 1;
            if self.live_rows > limits::RECIPIENTS {
                return refuse(Cause::TooManyPeople);
            }
            let mut in_columns = cells.iter().zip(&self.table.columns);
            if in_columns.any(|(cell, column)| column.role != Role::Note && is_too_long(cell)) {
                return refuse(Cause::TooLong);
            }
        }
        self.table.rows.push(Row { cells, standing });
        self.strictness.push(strictness);
        Ok(())
    }

    pub fn finish(mut self) -> Table {
        let doubts = self.table.name_doubts(|index| self.strictness[index]);
        for (row, doubt) in self.table.rows.iter_mut().zip(doubts) {
            if let (Standing::Plain, Some(doubt)) = (&row.standing, doubt) {
                row.standing = Standing::Doubted(doubt);
            }
        }
        self.table.tidy();
        self.table
    }
}
