//! The people in a table, and the rows that the sender must settle first.

use super::doubts::Doubt;
use super::names::is_han;
use super::table::{Role, Row, Standing, Table};
use crate::{AmountError, Currency, read_amount, shortened};
use koi_card::limits::TEXT_CHARS;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    /// In the table, counted from 1.
    pub row: usize,
    pub name: String,
    /// A fixed amount, in minor units.
    pub amount: Option<u64>,
    pub message: String,
    pub code: String,
    /// The heading and the text of each other cell.
    pub notes: Vec<[String; 2]>,
}

/// Why a row cannot be dealt yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The sender may keep such a row as it is.
    Doubt(Doubt),
    NoName,
    Amount(String, AmountError),
}

/// It can be dealt only if it has no marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub people: Vec<Person>,
    /// By the row's index.
    pub marks: BTreeMap<usize, Mark>,
}

impl Table {
    pub fn list(&self, currency: &Currency) -> List {
        let mut list = List::default();
        for (index, row) in self.rows.iter().enumerate() {
            match self.person(index, currency) {
                _ if row.standing == Standing::Dropped => {}
                Ok(person) => list.people.push(person),
                Err(mark) => _ = list.marks.insert(index, mark),
            }
        }
        list
    }

    /// With its surname, in the order of its script.
    pub fn name_in(&self, row: &Row) -> String {
        let [given, surname] = [Role::Name, Role::Surname].map(|role| self.cell(row, role));
        if surname.starts_with(is_han) && given.starts_with(is_han) {
            return [surname, given].concat();
        }
        let words = given.split_whitespace().chain(surname.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    /// The amounts as they were written, which may name a currency.
    pub fn written_amounts(&self) -> impl Iterator<Item = &str> {
        let live = self
            .rows
            .iter()
            .filter(|row| row.standing != Standing::Dropped);
        live.map(|row| self.cell(row, Role::Amount))
    }

    fn person(&self, index: usize, currency: &Currency) -> Result<Person, Mark> {
        let row = &self.rows[index];
        let name = self.name_in(row);
        if name.is_empty() {
            return Err(Mark::NoName);
        }
        if let Standing::Doubted(doubt) = &row.standing {
            return Err(Mark::Doubt(doubt.clone()));
        }
        let amount = match self.cell(row, Role::Amount) {
            "" | "-" | "–" | "—" => None,
            text => Some(
                read_amount(text, currency)
                    .map_err(|error| Mark::Amount(text.to_owned(), error))?,
            ),
        };
        Ok(Person {
            row: index + 1,
            name,
            amount,
            message: self.cell(row, Role::Greeting).to_owned(),
            code: self.cell(row, Role::Code).to_owned(),
            notes: self.notes_in(row),
        })
    }

    fn notes_in(&self, row: &Row) -> Vec<[String; 2]> {
        let mut notes: Vec<[String; 2]> = Vec::new();
        let in_columns = self.columns.iter().zip(&row.cells).enumerate();
        for (place, (column, cell)) in
            in_columns.filter(|(_, (column, _))| column.role == Role::Note)
        {
            // An export tells its columns apart by their headings.
            let is_first = self.columns[..place]
                .iter()
                .all(|other| other.heading != column.heading);
            let heading = match column.heading.as_str() {
                heading if is_first && !heading.is_empty() => heading.to_owned(),
                heading => format!("{heading} ({})", place + 1),
            };
            notes.push([&heading, cell].map(|text| shortened(text, TEXT_CHARS - 1)));
        }
        notes
    }
}

impl List {
    /// The names that are listed more than once, each with how often.
    pub fn repeated_names(&self) -> Vec<(&str, usize)> {
        let mut counts = BTreeMap::<_, usize>::new();
        for person in &self.people {
            *counts.entry(person.name.as_str()).or_default() += 1;
        }
        counts.into_iter().filter(|&(_, count)| count > 1).collect()
    }
}
