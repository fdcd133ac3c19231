//! A batch that is known to be possible, before chance has had its say.

use super::counter::new_code;
use super::limits;
use super::{
    AmountError, CodeChoice, Currency, Draft, Form, Giving, Person, Setting, Split, SplitError,
    SplitRequest, Terms, collect, read_amount,
};
use koi_card::money::{is_digits, narrow};
use koi_card::{Card, CardError, Field, Fields, Game};
use koi_locales::{Lang, ticket};
use rand::CryptoRng;
use rand::seq::SliceRandom;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlanError {
    NoPeople,
    /// A counter promotion lacks a count of tickets that a batch can hold.
    TicketCount,
    Card(CardError),
    /// The total or the minimum, with what was typed.
    Amount(Setting, String, AmountError),
    Split(SplitError),
    /// A row of the prize pool, counted from 1, that lacks its prize or a count.
    PrizeRow(usize),
    NoPrizes,
    MorePrizesThanPeople {
        prizes: usize,
        people: usize,
    },
    /// A row of the list fixes an amount, which a prize pool would drop.
    AmountInPool {
        row: usize,
    },
    /// A code from the form that a code in the list would push off its card.
    TwoCodes(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    Money(u64),
    Prize {
        prize: String,
        code: String,
    },
    /// No prize from the pool: a greeting, or a lost game.
    Rest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stakes {
    Money(Split),
    /// One entry for each prize that is to be won.
    Prizes(Vec<Award>),
}

impl Stakes {
    fn first_code(&self) -> Option<&str> {
        let Self::Prizes(prizes) = self else {
            return None;
        };
        prizes.iter().find_map(|award| match award {
            Award::Prize { code, .. } if !code.is_empty() => Some(code.as_str()),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub people: Vec<Person>,
    pub stakes: Stakes,
    pub currency: &'static Currency,
    /// What every card starts from.
    pub template: Fields,
    /// None where no card could get two codes.
    pub code_choice: Option<CodeChoice>,
    pub is_counter: bool,
    pub(super) terms: Terms,
    collect: String,
    rest: String,
}

impl Plan {
    /// `collect` is the default word on how to collect money.
    pub fn new(
        draft: &Draft,
        people: &[Person],
        makers_lang: Lang,
        collect: &str,
    ) -> Result<Self, PlanError> {
        let template = draft.batch_template(makers_lang);
        // A game may need a prize, which only the deal will give.
        let prize = draft.currency().show(1);
        Card::from_fields(&template.with(&[(Field::Prize, &prize)])).map_err(PlanError::Card)?;
        let is_counter = draft.choice::<Giving>(Setting::Giving) == Giving::Counter;
        let people = if is_counter {
            &tickets_of(draft)?
        } else {
            people
        };
        if people.is_empty() {
            return Err(PlanError::NoPeople);
        }
        let stakes = match draft.choice(Setting::Giving) {
            Giving::Money => Stakes::Money(split_of(draft, people)?),
            Giving::Prizes | Giving::Counter => Stakes::Prizes(pool_of(draft, people)?),
        };
        let code_choice = match (
            rival_code(&stakes, &template, people),
            draft.choice(Setting::Codes),
        ) {
            (None, _) => None,
            (Some(code), CodeChoice::Unsaid) => return Err(PlanError::TwoCodes(code.to_owned())),
            (Some(_), choice) => Some(choice),
        };
        let collect = draft.collect_note(Form::Batch, collect);
        Ok(Self {
            terms: Terms::of(draft, &template, collect),
            code_choice,
            is_counter,
            people: people.to_vec(),
            stakes,
            currency: draft.currency(),
            template,
            collect: collect.to_owned(),
            rest: match draft.setting(Setting::Rest) {
                // A greeting alone would leave a customer wondering. A ticket's game says it itself.
                "" if is_counter && draft.game(Form::Batch) == Game::Single => ticket::NO_KOI
                    .get(draft.card_lang(Form::Batch, makers_lang))
                    .to_owned(),
                rest => rest.to_owned(),
            },
        })
    }

    /// An award for each person.
    pub fn draw(&self, rng: &mut impl CryptoRng) -> Vec<Award> {
        match &self.stakes {
            Stakes::Money(split) => split.deal(rng).into_iter().map(Award::Money).collect(),
            Stakes::Prizes(prizes) => {
                let mut awards = prizes.clone();
                for award in awards.iter_mut().filter(|_| self.is_counter) {
                    if let Award::Prize { code, .. } = award {
                        *code = new_code(rng);
                    }
                }
                awards.resize(self.people.len(), Award::Rest);
                awards.shuffle(rng);
                awards
            }
        }
    }

    /// The first person's card with a typical award, which gives away nothing of a real deal.
    pub fn sample_card(&self) -> Fields {
        let person = &self.people[0];
        let award = match &self.stakes {
            Stakes::Money(split) => Award::Money(person.amount.unwrap_or(split.even_share())),
            Stakes::Prizes(prizes) => prizes.first().cloned().unwrap_or(Award::Rest),
        };
        self.card_for(person, &award)
    }

    /// Whether the list or a prize gives a code that may take the place of the form's.
    pub fn has_other_codes(&self) -> bool {
        let is_listed = self.people.iter().any(|person| !person.code.is_empty());
        let displaces = matches!(self.code_choice, None | Some(CodeChoice::List));
        (is_listed && displaces) || self.stakes.first_code().is_some()
    }

    /// The award that puts the most text on a card.
    pub(super) fn wordiest(&self, awards: &[Award]) -> Award {
        let distinct: BTreeSet<_> = awards.iter().collect();
        let bytes = |award: &&Award| match award {
            Award::Money(amount) => self.currency.show(*amount).len(),
            _ => self
                .card_for(&Person::default(), award)
                .iter()
                .map(|(_, value)| value.len())
                .sum(),
        };
        distinct
            .into_iter()
            .max_by_key(bytes)
            .cloned()
            .unwrap_or(Award::Rest)
    }

    /// With no `id`. It depends on this person and this award alone.
    pub fn card_for(&self, person: &Person, award: &Award) -> Fields {
        let first_given = |texts: &[&str]| {
            texts
                .iter()
                .find(|text| !text.is_empty())
                .unwrap_or(&"")
                .to_string()
        };
        let message = first_given(&[&person.message, self.template.get(Field::Message)]);
        let card = self
            .template
            .with(&[(Field::To, &person.name), (Field::Message, &message)]);
        let winning = |prize: &str, prize_code: &str| {
            let prize_code = first_given(&[prize_code, self.template.get(Field::Code)]);
            let code = match self.code_choice {
                Some(CodeChoice::Prize) => first_given(&[&prize_code, &person.code]),
                Some(CodeChoice::Both) if !prize_code.is_empty() && !person.code.is_empty() => {
                    format!("{prize_code} / {}", person.code)
                }
                _ => first_given(&[&person.code, &prize_code]),
            };
            card.with(&[(Field::Prize, prize), (Field::Code, &code)])
        };
        match award {
            Award::Money(amount) => {
                collect::with_note(&winning(&self.currency.show(*amount), ""), &self.collect)
            }
            Award::Prize { prize, code } => winning(prize, code),
            // Anyone can decode a link, so one that wins nothing holds nothing that the winners get.
            Award::Rest
                if Card::from_fields(&self.template)
                    .is_ok_and(|card| card.game == Game::Match3) =>
            {
                let message = [self.rest.as_str(), &message].join("\n");
                card.with(&[
                    (Field::Win, "false"),
                    (Field::Message, message.trim()),
                    (Field::Code, ""),
                    (Field::Link, ""),
                ])
            }
            Award::Rest => card.with(&[
                (Field::Win, "false"),
                (Field::Prize, &self.rest),
                (Field::Code, &person.code),
                (Field::Link, ""),
            ]),
        }
    }
}

impl Draft {
    /// The fields that all the cards of a batch start from.
    pub fn batch_template(&self, makers_lang: Lang) -> Fields {
        self.fields(Form::Batch, makers_lang).with(&[
            (Field::To, ""),
            (Field::Prize, ""),
            (Field::Win, ""),
        ])
    }
}

/// A prize's code that some winner's own would displace, or the form's code if no one would be left to get it.
fn rival_code<'a>(stakes: &'a Stakes, template: &'a Fields, people: &[Person]) -> Option<&'a str> {
    let own_codes = people
        .iter()
        .filter(|person| !person.code.is_empty())
        .count();
    let prize_code = stakes.first_code().filter(|_| own_codes > 0);
    let form_code = template.get(Field::Code);
    prize_code.or((!form_code.is_empty() && own_codes == people.len()).then_some(form_code))
}

fn split_of(draft: &Draft, people: &[Person]) -> Result<Split, PlanError> {
    let currency = draft.currency();
    let amount = |setting| match draft.setting(setting) {
        "" => Ok(None),
        text => read_amount(text, currency)
            .map(Some)
            .map_err(|error| PlanError::Amount(setting, text.into(), error)),
    };
    let is_on = |setting| !draft.setting(setting).is_empty();
    let request = SplitRequest {
        total: amount(Setting::Total)?,
        fixed: people.iter().map(|person| person.amount).collect(),
        minimum: amount(Setting::Minimum)?,
        step: if is_on(Setting::WholeAmounts) {
            currency.unit()
        } else {
            1
        },
        sharing: draft.choice(Setting::Sharing),
        prefers_lucky_figures: is_on(Setting::LuckyFigures),
    };
    Split::new(request).map_err(PlanError::Split)
}

fn count_in(text: &str) -> Option<usize> {
    let digits: String = text.chars().map(narrow).collect();
    is_digits(text)
        .then(|| digits.parse::<u16>().ok())?
        .map(usize::from)
}

/// People with no names.
fn tickets_of(draft: &Draft) -> Result<Vec<Person>, PlanError> {
    let count = count_in(draft.setting(Setting::Tickets))
        .filter(|count| (1..=limits::RECIPIENTS).contains(count));
    let ticket = |row| Person {
        row,
        ..Person::default()
    };
    Ok((1..=count.ok_or(PlanError::TicketCount)?)
        .map(ticket)
        .collect())
}

fn pool_of(draft: &Draft, people: &[Person]) -> Result<Vec<Award>, PlanError> {
    if let Some(person) = people.iter().find(|person| person.amount.is_some()) {
        return Err(PlanError::AmountInPool { row: person.row });
    }
    let mut counted = Vec::new();
    for (index, row) in draft.prizes.iter().enumerate() {
        let [count, prize, code] = [&row.count, &row.prize, &row.code].map(|text| text.trim());
        let count = match count {
            "" if prize.is_empty() && code.is_empty() => continue,
            "" => Some(1),
            _ => count_in(count),
        };
        let count = count
            .filter(|_| !prize.is_empty())
            .ok_or(PlanError::PrizeRow(index + 1))?;
        counted.push((
            Award::Prize {
                prize: prize.to_owned(),
                code: code.to_owned(),
            },
            count,
        ));
    }
    let prizes = counted.iter().map(|(_, count)| count).sum();
    if prizes == 0 {
        return Err(PlanError::NoPrizes);
    }
    if prizes > people.len() {
        return Err(PlanError::MorePrizesThanPeople {
            prizes,
            people: people.len(),
        });
    }
    Ok(counted
        .into_iter()
        .flat_map(|(award, count)| std::iter::repeat_n(award, count))
        .collect())
}
