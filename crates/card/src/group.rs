//! The cards of a whole group in one token. docs/formats.md describes the format.

use crate::collect::MAKER_ID_BYTES;
use crate::currency::Currency;
use crate::token::records::{self, Writer};
use crate::token::wrapping::{self, Version};
use crate::{CardError, Field, Fields, limits, read_amount};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use siphasher::sip128::SipHasher24;
use std::cmp::Reverse;

/// Tags that no field will reach.
const KEY: u8 = 0x70;
const CURRENCY: u8 = 0x71;
const RESULTS: u8 = 0x72;
/// Holds a name. The records up to the next are that member's own.
const MEMBER: u8 = 0x73;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    /// The same in each link that one batch gives, whoever has joined or left.
    pub key: String,
    /// The code of the currency of its prizes. A draw has none.
    pub currency: String,
    /// Whether a member may see who got what, once their own card is revealed.
    pub shows_results: bool,
    shared: Fields,
    members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Member {
    name: String,
    own: Fields,
}

/// One line of who got what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub member: usize,
    pub name: String,
    /// Empty for no prize.
    pub prize: String,
    /// No one got more money, and someone got less.
    pub is_luckiest: bool,
}

/// A card with this `id` costs a group's link nothing for it. Without the key, one id tells nothing of another.
pub fn member_id(key: &str, name: &str) -> String {
    let key = std::array::from_fn(|place| key.as_bytes().get(place).copied().unwrap_or(0));
    let hash = SipHasher24::new_with_key(&key).hash(name.as_bytes());
    URL_SAFE_NO_PAD.encode(&hash.as_bytes()[..MAKER_ID_BYTES])
}

impl Group {
    /// Each card must have an `id`.
    pub fn new(key: &str, cards: &[Fields]) -> Self {
        let is_shared = |&(field, value): &(Field, &str)| {
            !matches!(field, Field::Id | Field::To)
                && cards.iter().all(|card| card.get(field) == value)
        };
        let first_fields = cards.first().into_iter().flat_map(Fields::iter);
        let shared: Fields = first_fields.filter(is_shared).collect();
        let member = |card: &Fields| {
            let name = card.get(Field::To).to_owned();
            let is_own = |&(field, value): &(Field, &str)| match field {
                Field::To => false,
                Field::Id => value != member_id(key, &name),
                _ => value != shared.get(field),
            };
            let own = card.iter().filter(is_own).collect();
            Member { name, own }
        };
        Self {
            key: key.to_owned(),
            members: cards.iter().map(member).collect(),
            shared,
            ..Self::default()
        }
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    /// What every card has, such as its title and its sender.
    pub fn shared(&self) -> &Fields {
        &self.shared
    }

    /// The same fields as that member's own link holds.
    pub fn card(&self, member: usize) -> Fields {
        let Member { name, own } = &self.members[member];
        let id = self.id_of(member);
        let mut changes = vec![(Field::Id, id.as_str()), (Field::To, name)];
        changes.extend(own.iter());
        self.shared.with(&changes)
    }

    pub fn id_of(&self, member: usize) -> String {
        let Member { name, own } = &self.members[member];
        match own.get(Field::Id) {
            "" => member_id(&self.key, name),
            id => id.to_owned(),
        }
    }

    /// The largest amount first, or in a draw the winners.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let currency = Currency::of(&self.currency);
        let amount_of = |outcome: &Outcome| {
            read_amount(&outcome.prize, currency)
                .ok()
                .filter(|_| !self.currency.is_empty())
        };
        let mut outcomes: Vec<_> = (0..self.members.len())
            .map(|member| self.outcome(member))
            .collect();
        outcomes.sort_by_key(|outcome| (outcome.prize.is_empty(), Reverse(amount_of(outcome))));
        let most = outcomes.first().and_then(amount_of);
        let least = outcomes.last().and_then(amount_of);
        for outcome in &mut outcomes {
            outcome.is_luckiest = most != least && amount_of(outcome) == most;
        }
        outcomes
    }

    fn outcome(&self, member: usize) -> Outcome {
        let Member { name, own } = &self.members[member];
        let value = |field| match own.get(field) {
            "" => self.shared.get(field),
            value => value,
        };
        let has_won = crate::values::switch(value(Field::Win)).unwrap_or(true);
        let prize = value(Field::Prize).lines().next().filter(|_| has_won);
        Outcome {
            member,
            name: crate::shortened(name, limits::OUTCOME_CHARS),
            prize: crate::shortened(prize.unwrap_or_default(), limits::OUTCOME_CHARS),
            is_luckiest: false,
        }
    }

    pub fn seal(&self) -> Result<String, CardError> {
        let mut writer = Writer::default();
        writer.text(KEY, &self.key);
        writer.text(CURRENCY, &self.currency);
        if self.shows_results {
            writer.text(RESULTS, "");
        }
        writer.fields(&self.shared);
        for Member { name, own } in &self.members {
            writer.text(MEMBER, name);
            writer.fields(own);
        }
        wrapping::pack(Version::Group, &writer.plain, 0)
    }

    /// Reads the group's token that `text` starts with.
    pub fn unseal(text: &str) -> Result<Self, CardError> {
        let (_, plain) = wrapping::unpack(text)?;
        let mut group = Self::default();
        for record in records::read(&plain) {
            let record = record?;
            match record.tag {
                KEY => group.key = record.text,
                CURRENCY => group.currency = record.text,
                RESULTS => group.shows_results = true,
                MEMBER if group.members.len() == limits::MEMBERS => {
                    return Err(CardError::Oversized);
                }
                MEMBER => group.members.push(Member {
                    name: record.text,
                    own: Fields::default(),
                }),
                _ => match group.members.last_mut() {
                    Some(member) => record.add_to(&mut member.own),
                    None => record.add_to(&mut group.shared),
                },
            }
        }
        if group.members.is_empty() {
            return Err(CardError::Damaged);
        }
        // What they share is then known to be sound, so the first screen can show it.
        crate::Card::from_fields(&group.card(0))?;
        Ok(group)
    }
}
