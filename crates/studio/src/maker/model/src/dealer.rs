//! Seals a plan's cards, a few at a time, into links whose length says nothing of what they win.

use super::{Award, Batch, Cause, Dealt, Person, Plan, Problem, Site};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use koi_card::collect::MAKER_ID_BYTES;
use koi_card::counter::ticket_id;
use koi_card::{CardError, Field, Fields, member_id, seal, seal_padded};
use rand::rngs::StdRng;
use rand::{CryptoRng, RngExt};
use std::collections::{BTreeMap, BTreeSet};

/// People are grouped by the size of their own text, so that one long greeting does not lengthen every link.
const GROUP_BYTES: usize = 64;

/// 72 bits. The generator is a cryptographic one, so that one id tells nothing of another.
pub fn new_id(rng: &mut impl CryptoRng) -> String {
    URL_SAFE_NO_PAD.encode(rng.random::<[u8; MAKER_ID_BYTES]>())
}

pub fn seal_with_new_id(card: &Fields, rng: &mut impl CryptoRng) -> Result<String, CardError> {
    seal(&card.with(&[(Field::Id, &new_id(rng))]))
}

/// Goes through the people twice: to measure their cards, and to seal each at the length of its group.
pub struct Dealer {
    plan: Plan,
    awards: Vec<Award>,
    wordiest_award: Award,
    rng: StdRng,
    /// The id of a new batch, from which its cards' ids follow. Those who join a batch later get random ones.
    batch_id: Option<String>,
    used_names: BTreeSet<String>,
    measured: Vec<Fields>,
    groups: BTreeMap<usize, Group>,
    cards: Vec<Dealt>,
}

#[derive(Default)]
struct Group {
    most_own_bytes: usize,
    token_chars: usize,
}

impl Dealer {
    pub fn new(plan: Plan, mut rng: StdRng) -> Self {
        let batch_id = Some(new_id(&mut rng));
        Self {
            batch_id,
            ..Self::for_more(plan, rng)
        }
    }

    /// For people who join a batch.
    pub fn for_more(plan: Plan, mut rng: StdRng) -> Self {
        let awards = plan.draw(&mut rng);
        let wordiest_award = plan.wordiest(&awards);
        Self {
            plan,
            awards,
            wordiest_award,
            rng,
            batch_id: None,
            used_names: BTreeSet::new(),
            measured: Vec::new(),
            groups: BTreeMap::new(),
            cards: Vec::new(),
        }
    }

    /// Cards' worth of work done, and cards in all.
    pub fn progress(&self) -> (usize, usize) {
        (
            (self.measured.len() + self.cards.len()) / 2,
            self.awards.len(),
        )
    }

    /// Works until `has_time` says to stop; always at least one step. Returns whether all cards are sealed.
    pub fn advance(&mut self, has_time: &dyn Fn() -> bool) -> Result<bool, Problem> {
        let count = self.awards.len();
        while self.cards.len() < count {
            let is_measuring = self.measured.len() < count;
            let index = if is_measuring {
                self.measured.len()
            } else {
                self.cards.len()
            };
            let outcome = if is_measuring {
                self.measure(index)
            } else {
                self.seal(index)
            };
            outcome.map_err(|error| Problem {
                line: self.plan.people[index].row,
                cause: Cause::Card(error),
            })?;
            if !has_time() {
                break;
            }
        }
        Ok(self.cards.len() == count)
    }

    /// The time is in milliseconds since 1970.
    pub fn into_batch(mut self, site: Site, dealt_at_ms: u64) -> Batch {
        Batch {
            id: self.batch_id.unwrap_or_else(|| new_id(&mut self.rng)),
            dealt_at_ms,
            site,
            currency: self.plan.currency.code.to_owned(),
            cards: self.cards,
            site_changes: 0,
            had_dead_links: false,
            terms: Some(self.plan.terms),
            group_link: None,
            group_changes: 0,
            removed: Vec::new(),
        }
    }

    pub fn into_cards(self) -> Vec<Dealt> {
        self.cards
    }

    fn measure(&mut self, index: usize) -> Result<(), CardError> {
        let person = &self.plan.people[index];
        let id = match &self.batch_id {
            Some(key) if self.plan.is_counter => ticket_id(key, person.row),
            Some(key) if self.used_names.insert(person.name.clone()) => {
                member_id(key, &person.name)
            }
            _ => new_id(&mut self.rng),
        };
        let card_with = |award| self.plan.card_for(person, award).with(&[(Field::Id, &id)]);
        let card = card_with(&self.awards[index]);
        let group = self.groups.entry(group_of(person)).or_default();
        group.token_chars = group.token_chars.max(seal(&card)?.len());
        // A group in which no one won must not be the shorter for it.
        if own_bytes(person) > group.most_own_bytes {
            group.most_own_bytes = own_bytes(person);
            group.token_chars = group
                .token_chars
                .max(seal(&card_with(&self.wordiest_award))?.len());
        }
        self.measured.push(card);
        Ok(())
    }

    fn seal(&mut self, index: usize) -> Result<(), CardError> {
        let person = &self.plan.people[index];
        let token = seal_padded(
            &self.measured[index],
            self.groups[&group_of(person)].token_chars,
        )?;
        let (amount, prize) = match &self.awards[index] {
            Award::Money(amount) => (Some(*amount), String::new()),
            Award::Prize { prize, .. } => (None, prize.clone()),
            Award::Rest => (None, String::new()),
        };
        self.cards.push(Dealt {
            name: if self.plan.is_counter {
                person.row.to_string()
            } else {
                person.name.clone()
            },
            token,
            amount,
            prize,
            personal: person.amount.is_some()
                || !person.message.is_empty()
                || !self.measured[index].get(Field::Code).is_empty(),
            notes: person.notes.clone(),
            ..Dealt::default()
        });
        Ok(())
    }
}

fn own_bytes(person: &Person) -> usize {
    person.name.len() + person.message.len() + person.code.len()
}

fn group_of(person: &Person) -> usize {
    own_bytes(person) / GROUP_BYTES
}
