//! Says what is wrong with a card, in the words of the form.

use super::design::label;
use super::focus::go_to_control;
use koi_card::{CardError, Field, Named, limits};
use koi_locales::Lang;
use koi_locales::maker_faults as words;

pub fn card_fault(error: CardError, lang: Lang) -> String {
    let Some(field) = error.field() else {
        return error.message(lang);
    };
    let name = label(field).get(lang);
    match field {
        _ if error == CardError::NoAmountToAddUp => words::NoAmount { label: &name }.get(lang),
        _ if let CardError::ChoiceCount(count) = error => {
            words::ChoiceCount { count: &count }.get(lang)
        }
        _ if matches!(error, CardError::OversizedAddress(_)) => error.message(lang),
        _ if matches!(error, CardError::TooLong(_)) => words::TooLong {
            label: &name,
            limit: &limits::written_limit(field),
        }
        .get(lang),
        _ if field == Field::Link || field.is_picture() => {
            words::NotALink { label: &name }.get(lang)
        }
        Field::Foil | Field::Accent => words::NotAColor { label: &name }.get(lang),
        _ if error == CardError::EndsBeforeOpening => words::ENDS_FIRST.get(lang).to_owned(),
        Field::Brush => words::OutOfRange {
            label: &name,
            least: &1,
            most: &100,
        }
        .get(lang),
        Field::Threshold => words::OutOfRange {
            label: &name,
            least: &0,
            most: &100,
        }
        .get(lang),
        Field::Koi => words::OutOfRange {
            label: &name,
            least: &0,
            most: &limits::KOI,
        }
        .get(lang),
        _ => error.message(lang),
    }
}

pub fn go_to_fault(error: CardError) {
    if let Some(field) = error.field() {
        go_to_control(field.name());
    }
}
