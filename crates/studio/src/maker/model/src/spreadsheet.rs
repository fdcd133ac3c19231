//! A batch as a CSV file for a spreadsheet.

use super::{Batch, limits};
use csv::{QuoteStyle, Terminator, WriterBuilder};
use koi_card::Field;
use koi_card::money::narrow;
use std::collections::HashSet;

/// Without it Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Batch {
    /// The headings are for: name, amount, currency, prize, code, link, sent and paid. The list's other columns follow.
    pub fn to_csv(&self, headings: [&str; 8]) -> Vec<u8> {
        let mut file = Vec::from(BYTE_ORDER_MARK);
        let mut writer = WriterBuilder::new()
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(&mut file);
        let note_headings = self.note_headings();
        // Writing rows of one length to memory cannot fail.
        _ = writer.write_record(headings.iter().chain(&note_headings).copied().map(defused));
        for card in &self.cards {
            let fields = card.fields();
            let amount = card
                .amount
                .map(|amount| self.currency().plain(amount))
                .unwrap_or_default();
            let currency = if card.amount.is_some() {
                &self.currency
            } else {
                ""
            };
            let link = self.site.link(&card.token);
            let [sent, paid] = [card.sent, card.paid].map(|is_so| if is_so { "✓" } else { "" });
            let cells = [
                &card.name,
                &amount,
                currency,
                &card.prize,
                fields.get(Field::Code),
                &link,
                sent,
                paid,
            ];
            let note_under = |wanted: &&str| {
                let note = card.notes.iter().find(|[heading, _]| heading == wanted);
                note.map_or("", |[_, text]| text.as_str())
            };
            _ = writer.write_record(
                cells
                    .into_iter()
                    .chain(note_headings.iter().map(note_under))
                    .map(defused),
            );
        }
        drop(writer);
        file
    }

    /// In the order that they first come. People who joined later may have brought others.
    fn note_headings(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let notes = self.cards.iter().flat_map(|card| &card.notes);
        let headings = notes.map(|[heading, _]| heading.as_str());
        headings
            .filter(|heading| seen.insert(*heading))
            .take(2 * limits::LIST_COLUMNS)
            .collect()
    }
}

/// An apostrophe goes before whatever a spreadsheet could take for the start of a formula.
/// That includes what follows a semicolon or a tab, at which some locales part cells.
fn defused(cell: &str) -> String {
    let defuse = |part: &str| match part
        .trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"')
    {
        start if start.starts_with(|letter| matches!(narrow(letter), '=' | '+' | '-' | '@')) => {
            format!("'{part}")
        }
        _ => part.to_owned(),
    };
    cell.split_inclusive([';', '\t', '\n'])
        .map(defuse)
        .collect()
}
