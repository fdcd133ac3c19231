//! What all the cards of a batch have in common, kept so that more can be dealt like them.

use super::{Batch, Draft, Form, Giving, PrizeRow, RECIPIENTS_LANG, Setting, collect};
use koi_card::collect::is_default_note;
use koi_card::{Field, Fields, Named};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const KEPT_SETTINGS: [Setting; 6] = [
    Setting::Giving,
    Setting::Sharing,
    Setting::LuckyFigures,
    Setting::WholeAmounts,
    Setting::Codes,
    Setting::Rest,
];

/// The values of the form that a batch was dealt from, by name, without its people and its stakes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms(BTreeMap<String, String>);

/// What the people who join a batch are to get, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FurtherStakes {
    /// Shared among those with no amount of their own.
    pub total: String,
    pub prize: PrizeRow,
}

impl Terms {
    pub(super) fn of(draft: &Draft, template: &Fields, collect: &str) -> Self {
        let mut terms = Self::of_cards(template, collect);
        for setting in KEPT_SETTINGS {
            terms.set(setting, draft.setting(setting));
        }
        terms
    }

    fn of_cards(template: &Fields, collect: &str) -> Self {
        let mut terms = Self::default();
        terms.set(Field::Lang, RECIPIENTS_LANG);
        template
            .iter()
            .for_each(|(field, value)| terms.set(field, value));
        terms.set(Setting::Collect, collect);
        terms
    }

    fn set(&mut self, key: impl Named, value: &str) {
        if !value.is_empty() {
            self.0.insert(key.name().to_owned(), value.to_owned());
        }
    }

    /// For a batch that kept none. A greeting or a code that only one card has was that person's own.
    pub(super) fn read_from(batch: &Batch) -> Self {
        let parted: Vec<_> = batch
            .cards
            .iter()
            .map(|card| collect::without_note(&card.fields(), is_default_note))
            .collect();
        let cards: Vec<_> = parted.iter().map(|(card, _)| card).collect();
        let usual = |&(field, _): &(Field, _)| {
            let least = if matches!(field, Field::Message | Field::Code) {
                2
            } else {
                1
            };
            (
                field,
                commonest(cards.iter().map(|card| card.get(field)), least),
            )
        };
        let template: Fields = Field::NAMES.iter().map(usual).collect();
        let own = [Field::Id, Field::To, Field::Prize, Field::Win].map(|field| (field, ""));
        let own_note = commonest(parted.iter().map(|(_, note)| note.as_str()), 1);
        Self::of_cards(&template.with(&own), own_note)
    }

    pub(super) fn giving(&self) -> &str {
        self.0
            .get(Setting::Giving.name())
            .map_or("", String::as_str)
    }

    pub(super) fn greeting(&self) -> &str {
        self.0.get(Field::Message.name()).map_or("", String::as_str)
    }
}

/// Empty unless it comes at least so often.
fn commonest<'a>(values: impl Iterator<Item = &'a str>, least: usize) -> &'a str {
    let mut counts = BTreeMap::<_, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let most = counts.into_iter().rev().max_by_key(|&(_, count)| count);
    most.filter(|&(_, count)| count >= least)
        .map_or("", |(value, _)| value)
}

impl Batch {
    /// A form that deals more cards like this batch's.
    pub fn draft_for_more(&self, stakes: &FurtherStakes) -> Draft {
        let mut draft = Draft::default();
        let Terms(values) = self.terms.clone().unwrap_or_else(|| Terms::read_from(self));
        let giving = if self.total().is_some() {
            Giving::Money
        } else {
            Giving::Prizes
        };
        let mut set = |name, value: &str| draft.set(Form::Batch, name, value);
        values.iter().for_each(|(name, value)| set(name, value));
        set(Setting::Currency.name(), &self.currency);
        set(Setting::Giving.name(), giving.name());
        set(Setting::Total.name(), &stakes.total);
        draft.prizes = vec![stakes.prize.clone()];
        draft
    }
}
