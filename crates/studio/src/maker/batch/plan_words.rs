//! Says what a deal will do, or why it cannot be done.

use super::list_faults;
use super::stakes::{MINIMUM, TOTAL};
use crate::maker::design::{label, shown_value};
use crate::maker::faults::card_fault;
use crate::maker::quoting::quoted;
use koi_card::Field;
use koi_locales::Lang;
use koi_locales::batch_plan as words;
use koi_maker_model::{
    Currency, Plan, PlanError, Setting, Sharing, SplitError, Stakes, personal_extras,
};

/// What lies in the folds may be left from an earlier batch, so it is named.
pub fn summary(plan: &Plan, lang: Lang) -> String {
    let line = |field: Field| {
        let name = label(field).get(lang);
        let value = shown_value(field, plan.template.get(field));
        match field {
            Field::Code if plan.has_other_codes() => words::OnOtherPrizes {
                label: &name,
                value: &value,
            }
            .get(lang),
            Field::Code | Field::Link => words::OnEveryPrize {
                label: &name,
                value: &value,
            }
            .get(lang),
            _ => words::Labelled {
                label: &name,
                value: &value,
            }
            .get(lang),
        }
    };
    let folded = personal_extras(&plan.template).into_iter().map(line);
    std::iter::once(stakes(plan, lang))
        .chain(folded)
        .collect::<Vec<_>>()
        .join("\n")
}

fn stakes(plan: &Plan, lang: Lang) -> String {
    let people = plan.people.len();
    let money = |amount| plan.currency.show(amount);
    let split = match &plan.stakes {
        Stakes::Prizes(prizes) => {
            return words::Pool {
                count: &people,
                prizes: &prizes.len(),
            }
            .get(lang);
        }
        Stakes::Money(split) => split,
    };
    let left = money(split.left);
    let shared = match split.sharing() {
        _ if split.sharers == 0 => String::new(),
        Sharing::Random => words::AtRandom {
            amount: &left,
            people: &split.sharers,
            minimum: &money(split.minimum),
        }
        .get(lang),
        Sharing::Equal => words::Equally {
            amount: &left,
            people: &split.sharers,
            share: &money(split.even_share()),
        }
        .get(lang),
    };
    words::Cards {
        count: &people,
        total: &money(split.total),
    }
    .get(lang)
        + &shared
}

pub fn fault(error: &PlanError, currency: &Currency, lang: Lang) -> String {
    match error {
        PlanError::TicketCount => words::TICKET_COUNT.get(lang).to_owned(),
        PlanError::NoPeople => words::NO_PEOPLE.get(lang).to_owned(),
        PlanError::Card(error) => card_fault(*error, lang),
        PlanError::Amount(setting, text, error) => {
            let label = if *setting == Setting::Total {
                TOTAL
            } else {
                MINIMUM
            };
            words::Labelled {
                label: &label.get(lang),
                value: &list_faults::amount(text, *error, currency, lang),
            }
            .get(lang)
        }
        PlanError::Split(error) => split_fault(*error, currency, lang),
        PlanError::PrizeRow(row) => words::PrizeRow { number: row }.get(lang),
        PlanError::NoPrizes => words::NO_PRIZES.get(lang).to_owned(),
        PlanError::TwoCodes(code) => words::TwoCodes {
            code: &quoted(code),
        }
        .get(lang),
        PlanError::MorePrizesThanPeople { prizes, people } => {
            words::TooManyPrizes { prizes, people }.get(lang)
        }
        PlanError::AmountInPool { row } => words::AmountInPool { row }.get(lang),
    }
}

fn split_fault(error: SplitError, currency: &Currency, lang: Lang) -> String {
    let money = |amount| currency.show(amount);
    match error {
        SplitError::NoTotal => words::NO_TOTAL.get(lang).to_owned(),
        SplitError::FixedOverTotal { fixed, total } => words::FixedOver {
            fixed: &money(fixed),
            total: &money(total),
        }
        .get(lang),
        SplitError::FixedUnderTotal { fixed, total } => words::FixedUnder {
            fixed: &money(fixed),
            total: &money(total),
        }
        .get(lang),
        SplitError::TooLittle {
            people,
            minimum,
            needed_total,
        } => words::TooLittle {
            people: &people,
            minimum: &money(minimum),
            needed: &money(needed_total),
        }
        .get(lang),
        SplitError::NotWhole { left } => words::NotWhole {
            amount: &money(left),
        }
        .get(lang),
    }
}
