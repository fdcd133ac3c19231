//! What a sender can do to a table.

use super::doubts::{Doubt, Strictness, doubt_of};
use super::names::{Entry, all_entries, paired, sure_names};
use super::table::{Column, Role, Row, Standing, Table};
use koi_card::money::is_amount;

impl Table {
    /// The column that had this role becomes a note. Saying what a column is settles the doubts about cells.
    pub fn set_role(&mut self, place: usize, role: Role) {
        for column in self.columns.iter_mut().filter(|column| column.role == role) {
            column.role = Role::Note;
        }
        self.columns[place].role = role;
        self.tidy();
        let doubts = self.name_doubts(|_| Strictness::Tabular);
        for (row, doubt) in self.rows.iter_mut().zip(doubts) {
            let is_judged_again = match row.standing {
                Standing::Doubted(Doubt::Cells) => true,
                Standing::Doubted(Doubt::CommaInAmount(_)) | Standing::Dropped | Standing::Kept => {
                    false
                }
                Standing::Doubted(_) | Standing::Plain => role == Role::Name,
            };
            if is_judged_again {
                row.standing = doubt.map_or(Standing::Plain, Standing::Doubted);
            }
        }
    }

    pub fn set_cell(&mut self, index: usize, place: usize, text: &str) {
        let is_name = self.columns[place].role == Role::Name;
        self.rows[index].cells[place] = text.trim().to_owned();
        let is_about_cells = matches!(
            self.rows[index].standing,
            Standing::Doubted(Doubt::CommaInAmount(_))
        );
        if is_name || is_about_cells {
            self.judge_again(index);
        }
    }

    /// Takes a doubted or a dropped row as it is.
    pub fn keep(&mut self, index: usize) {
        self.rows[index].standing = Standing::Kept;
    }

    pub fn drop_row(&mut self, index: usize) {
        self.rows[index].standing = Standing::Dropped;
    }

    /// The rows that splitting would give. None if it would change nothing.
    pub fn split_of(&self, index: usize) -> Option<Vec<Row>> {
        let row = &self.rows[index];
        let [name, amount] = [Role::Name, Role::Amount].map(|role| self.cell(row, role));
        let is_each_cell_someone = row.standing == Standing::Doubted(Doubt::Cells)
            || (amount.contains(char::is_alphabetic) && !is_amount(amount));
        let (entries, mut others) = if is_each_cell_someone {
            let entries = paired(row.cells.iter().flat_map(|cell| sure_names(cell)));
            (entries, vec![String::new(); row.cells.len()])
        } else {
            (all_entries(name), row.cells.clone())
        };
        let [name_place, amount_place] = [self.place_of(Role::Name)?, self.place_of(Role::Amount)?];
        let shared_amount = std::mem::take(&mut others[amount_place]);
        let row_for = |entry: &Entry| {
            let mut cells = others.clone();
            cells[name_place] = entry.name.to_owned();
            cells[amount_place] = if entry.amount.is_empty() {
                &shared_amount
            } else {
                entry.amount
            }
            .to_owned();
            let doubt = doubt_of(entry.name, Strictness::Typed);
            let standing = doubt.map_or(Standing::Plain, Standing::Doubted);
            Row { cells, standing }
        };
        let rows: Vec<_> = entries.iter().map(row_for).collect();
        let is_changed = rows.iter().any(|new| new.cells != row.cells) || rows.len() > 1;
        is_changed.then_some(rows)
    }

    pub fn split(&mut self, index: usize) {
        if let Some(rows) = self.split_of(index) {
            self.rows.splice(index..=index, rows);
        }
    }

    /// Calls `settle` for each doubted row, from the last, so that a split moves none that is still to come.
    pub fn settle_all(&mut self, settle: impl Fn(&mut Self, usize, &Doubt)) {
        for index in (0..self.rows.len()).rev() {
            if let Standing::Doubted(doubt) = self.rows[index].standing.clone() {
                settle(self, index, &doubt);
            }
        }
        self.tidy();
    }

    pub fn has_headings(&self) -> bool {
        self.columns.iter().any(|column| !column.heading.is_empty())
    }

    /// Takes the headings for a person after all, or the first row for headings.
    pub fn switch_headings(&mut self) {
        if self.has_headings() {
            let take = |column: &mut Column| std::mem::take(&mut column.heading);
            let cells = self.columns.iter_mut().map(take).collect();
            let standing = Standing::Kept;
            self.rows.insert(0, Row { cells, standing });
        } else if let Some(first) = self
            .rows
            .iter()
            .position(|row| row.standing != Standing::Dropped)
        {
            let headings = self.rows.remove(first).cells;
            for (column, heading) in self.columns.iter_mut().zip(headings) {
                column.heading = heading;
            }
        }
    }

    fn judge_again(&mut self, index: usize) {
        let doubt = self.name_doubts(|_| Strictness::Typed).swap_remove(index);
        self.rows[index].standing = doubt.map_or(Standing::Plain, Standing::Doubted);
    }
}
