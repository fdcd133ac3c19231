//! Says what is wrong with a list.

use crate::maker::faults::card_fault;
use crate::maker::quoting::quoted;
use koi_locales::Lang;
use koi_locales::batch_list_faults as words;
pub use koi_locales::batch_list_faults::MEND_THE_LIST;
use koi_maker_model::{AmountError, Cause, Currency, Doubt, Mark, Problem};

pub fn problem(problem: &Problem, lang: Lang) -> String {
    let cause = match &problem.cause {
        Cause::Oversized => return words::OVERSIZED.get(lang).to_owned(),
        Cause::Garbled => words::GARBLED,
        Cause::TooManyPeople => words::TOO_MANY,
        Cause::TooLong => words::TOO_LONG,
        Cause::OpenQuote => words::OPEN_QUOTE,
        Cause::Card(error) => {
            let cause = &card_fault(*error, lang);
            return words::AtRow {
                row: &problem.line,
                cause,
            }
            .get(lang);
        }
    };
    words::AtLine {
        line: &problem.line,
        cause: &cause.get(lang),
    }
    .get(lang)
}

pub fn mark(mark: &Mark, currency: &Currency, lang: Lang) -> String {
    let phrase = match mark {
        Mark::NoName => words::NO_NAME,
        Mark::Amount(text, error) => return amount(text, *error, currency, lang),
        Mark::Doubt(Doubt::SeveralPeople) => words::SEVERAL,
        Mark::Doubt(Doubt::Number) => words::NUMBER,
        Mark::Doubt(Doubt::NotAName) => words::NOT_A_NAME,
        Mark::Doubt(Doubt::Cells) => words::CELLS,
        Mark::Doubt(Doubt::CommaInAmount(text)) => {
            return words::CommaInAmount {
                text: &quoted(text),
            }
            .get(lang);
        }
    };
    phrase.get(lang).to_owned()
}

pub fn amount(text: &str, error: AmountError, currency: &Currency, lang: Lang) -> String {
    let text = quoted(text);
    match error {
        AmountError::NotANumber => words::NotANumber { text: &text }.get(lang),
        AmountError::Ambiguous => words::Ambiguous { text: &text }.get(lang),
        AmountError::TooFine => words::TooFine {
            text: &text,
            currency: &currency.code,
            unit: &currency.show(1),
        }
        .get(lang),
        AmountError::NotPositive => words::NotPositive { text: &text }.get(lang),
        AmountError::TooLarge => words::TooLarge { text: &text }.get(lang),
        AmountError::OtherCurrency => words::OtherCurrency {
            text: &text,
            currency: &currency.code,
        }
        .get(lang),
    }
}
