//! Why a link gives no card, and how that is said.

use crate::{Field, Game, Named, Theme, limits, values};
use koi_locales::{Lang, card_error as words};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardError {
    /// The token, or its end, is missing.
    Cut,
    /// The token does not match its checksum.
    Damaged,
    /// The fields stand before the `#`, where a server would see them.
    FieldsInQuery,
    Oversized,
    /// A picture's address is longer than a whole token may be.
    OversizedAddress(Field),
    /// The token is whole, but of a format that this release does not know.
    NewerVersion,
    /// One card was wanted, and the token holds a whole group's.
    WholeGroup,
    TooLong(Field),
    TooManyKoi,
    BadValue(Field),
    EndsBeforeOpening,
    /// A `sum` ticket's prize has no one clear amount.
    NoAmountToAddUp,
    /// A `pick` ticket has this many choices, which is too few or too many.
    ChoiceCount(usize),
}

impl CardError {
    /// The one field that is to blame, if there is one.
    pub fn field(self) -> Option<Field> {
        match self {
            Self::TooLong(field) | Self::OversizedAddress(field) | Self::BadValue(field) => {
                Some(field)
            }
            Self::TooManyKoi => Some(Field::Koi),
            Self::EndsBeforeOpening => Some(Field::Ends),
            Self::NoAmountToAddUp => Some(Field::Prize),
            Self::ChoiceCount(_) => Some(Field::Choices),
            Self::Cut
            | Self::Damaged
            | Self::FieldsInQuery
            | Self::Oversized
            | Self::NewerVersion
            | Self::WholeGroup => None,
        }
    }

    pub fn message(self, lang: Lang) -> String {
        let phrase = match self {
            Self::Cut => words::CUT,
            Self::Damaged => words::DAMAGED,
            Self::FieldsInQuery => words::FIELDS_IN_QUERY,
            Self::Oversized => words::OVERSIZED,
            Self::NewerVersion => words::NEWER_VERSION,
            Self::WholeGroup => words::WHOLE_GROUP,
            Self::EndsBeforeOpening => words::ENDS_BEFORE_OPENING,
            Self::TooManyKoi => words::TOO_MANY_KOI,
            Self::NoAmountToAddUp => words::NO_AMOUNT_TO_ADD_UP,
            Self::ChoiceCount(count) => return words::ChoiceCount { count: &count }.get(lang),
            Self::OversizedAddress(field) => {
                return words::OversizedAddress { field: &field }.get(lang);
            }
            Self::TooLong(field) => {
                return words::TooLong {
                    field: &field,
                    limit: &limits::written_limit(field),
                }
                .get(lang);
            }
            Self::BadValue(field) => {
                return words::BadValue {
                    field: &field,
                    values: &valid_values(field),
                }
                .get(lang);
            }
        };
        phrase.get(lang).to_owned()
    }
}

impl fmt::Display for CardError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(Lang::English))
    }
}

impl std::error::Error for CardError {}

fn valid_values(field: Field) -> String {
    match field {
        Field::Foil | Field::Accent => "#rrggbb".to_owned(),
        Field::Opens | Field::Ends => {
            "2027-02-06, 2027-02-06T08:30, 2027-02-06T08:30+08:00".to_owned()
        }
        Field::Link | Field::Photo | Field::Logo => "https://…".to_owned(),
        Field::Markings => crate::markings::EXAMPLE.to_owned(),
        Field::Theme => Theme::listed_names(),
        Field::Cover => values::cover_forms(),
        Field::Reward => "pond, none, #rrggbb, https://…".to_owned(),
        Field::Frame => "none".to_owned(),
        Field::Brush => "1–100".to_owned(),
        Field::Threshold => "0–100".to_owned(),
        Field::Game => Game::listed_names(),
        Field::Win => "true, false".to_owned(),
        Field::Koi => "0–500".to_owned(),
        // Any text will do for the rest.
        _ => String::new(),
    }
}
