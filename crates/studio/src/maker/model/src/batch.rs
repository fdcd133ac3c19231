//! Dealt cards. The tokens themselves are kept, so that no later release can change a link.

use super::{Currency, GroupLink, Site, Terms, backup, limits};
use koi_card::{CardError, Field, Fields, seal_padded, unseal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// More than a new name can add to a token: this many characters, and two for each of its bytes.
const RENAMING_CHARS: usize = 8;

/// The names of these fields are part of the backup format. The counts of changes say which of two copies is later.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub id: String,
    pub dealt_at_ms: u64,
    pub site: Site,
    pub currency: String,
    #[serde(deserialize_with = "backup::read_cards")]
    pub cards: Vec<Dealt>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub site_changes: u32,
    /// Its address was mended, and the sender has yet to see that what was sent before must be sent again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub had_dead_links: bool,
    /// What a card for one more person is made from. The first release kept none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Option<Terms>,
    /// None until the sender has made one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group_link: Option<GroupLink>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub group_changes: u32,
    /// Kept so that they can be put back, and so that an older copy does not bring them back.
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "backup::read_cards"
    )]
    pub removed: Vec<Dealt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub name: String,
    pub token: String,
    /// In minor units.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<u64>,
    /// From a prize pool; empty for those who won nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prize: String,
    #[serde(default)]
    pub sent: bool,
    /// Tokens that were sent before the name was fixed. They still open, with the same prize.
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "backup::read_earlier_tokens"
    )]
    pub earlier_tokens: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name_changes: u32,
    /// Of `sent`, and of being removed or put back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mark_changes: u32,
    /// Whether the gift has been handed over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paid: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paid_changes: u32,
    /// When a counter redeemed it, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub redeemed_at_ms: Option<u64>,
    /// Its amount, greeting or code is for this person's eyes alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub personal: bool,
    /// The heading and the text of the list's other cells.
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "backup::read_notes"
    )]
    pub notes: Vec<[String; 2]>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Batch {
    pub fn currency(&self) -> &'static Currency {
        Currency::of(&self.currency)
    }

    /// None for a prize pool.
    pub fn total(&self) -> Option<u64> {
        self.cards
            .iter()
            .try_fold(0_u64, |total, card| total.checked_add(card.amount?))
    }

    pub fn sent_count(&self) -> usize {
        self.cards.iter().filter(|card| card.sent).count()
    }

    /// What has yet to be paid. None for a prize pool.
    pub fn owed(&self) -> Option<u64> {
        self.total()?;
        let unpaid = self.cards.iter().filter(|card| !card.paid);
        Some(unpaid.filter_map(|card| card.amount).sum())
    }

    /// Whether anyone is still waiting for their card, their money or their prize.
    pub fn is_unfinished(&self) -> bool {
        if self.is_counter() {
            let (redeemed, prizes) = self.prize_counts();
            return redeemed < prizes;
        }
        self.sent_count() < self.cards.len() || self.owed().is_some_and(|owed| owed > 0)
    }

    /// Of the card that has this one's id, under whatever name.
    pub fn place_of(&self, card: &Dealt) -> Option<usize> {
        let id_of = |card: &Dealt| card.fields().get(Field::Id).to_owned();
        let by_token = self.cards.iter().position(|own| own.token == card.token);
        by_token.or_else(|| self.cards.iter().position(|own| id_of(own) == id_of(card)))
    }

    /// As many as there is room for.
    pub fn add(&mut self, cards: Vec<Dealt>) {
        self.cards.extend(cards);
        self.cards.truncate(limits::RECIPIENTS);
    }

    /// A batch keeps at least one card.
    pub fn may_remove(&self, card: &Dealt) -> bool {
        self.cards.len() > 1 && !card.has_gone_out()
    }

    /// No other card changes, so the batch's total falls by this one's amount.
    pub fn remove(&mut self, index: usize) {
        if self
            .cards
            .get(index)
            .is_some_and(|card| self.may_remove(card))
        {
            let mut card = self.cards.remove(index);
            card.mark_changes = card.mark_changes.saturating_add(1);
            self.removed.insert(0, card);
            self.removed.truncate(limits::RECIPIENTS);
        }
    }

    /// `index` is a place in `removed`.
    pub fn put_back(&mut self, index: usize) {
        if index < self.removed.len() && self.cards.len() < limits::RECIPIENTS {
            let mut card = self.removed.remove(index);
            card.mark_changes = card.mark_changes.saturating_add(1);
            self.cards.push(card);
        }
    }

    /// What a card wins; empty for nothing.
    pub fn winnings(&self, card: &Dealt) -> String {
        card.amount
            .map_or_else(|| card.prize.clone(), |amount| self.currency().show(amount))
    }

    /// The names, in lower case, under which anyone was sent a card.
    pub fn names_sent_to(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for card in self.cards.iter().filter(|card| card.has_gone_out()) {
            let earlier_cards = card
                .earlier_tokens
                .iter()
                .filter_map(|token| unseal(token).ok());
            names.extend(earlier_cards.map(|fields| fields.get(Field::To).to_lowercase()));
            names.insert(card.name.to_lowercase());
        }
        names
    }

    pub fn move_to(&mut self, site: Site) {
        self.site = site;
        self.site_changes = self.site_changes.saturating_add(1);
    }

    /// Mends a batch whose links take the studio's page on this site for a folder.
    pub fn mend_dead_links(&mut self, here: &Site) {
        if self.site.is_studio_page_of(here) {
            self.move_to(here.clone());
            self.had_dead_links = true;
        }
    }

    pub fn forget_dead_links(&mut self) {
        self.had_dead_links = false;
        self.site_changes = self.site_changes.saturating_add(1);
    }
}

impl Dealt {
    pub fn mark_sent(&mut self, is_sent: bool) {
        if self.sent != is_sent {
            self.sent = is_sent;
            self.mark_changes = self.mark_changes.saturating_add(1);
        }
    }

    pub fn mark_paid(&mut self, is_paid: bool) {
        if self.paid != is_paid {
            self.paid = is_paid;
            self.redeemed_at_ms = None;
            self.paid_changes = self.paid_changes.saturating_add(1);
        }
    }

    /// A second press keeps the first one's time.
    pub fn redeem(&mut self, at_ms: u64) {
        self.mark_paid(true);
        self.redeemed_at_ms.get_or_insert(at_ms);
    }

    /// Whether its person has had a link, under any name, or their gift.
    pub fn has_gone_out(&self) -> bool {
        self.sent || self.paid || !self.earlier_tokens.is_empty()
    }

    /// Empty for a token that does not open.
    pub fn fields(&self) -> Fields {
        unseal(&self.token).unwrap_or_default()
    }

    /// The new link differs in the name alone, and has yet to be sent.
    pub fn renamed(&self, name: &str) -> Result<Self, CardError> {
        let name = name.trim();
        if name == self.name {
            return Ok(self.clone());
        }
        // A loser's padding has room for a longer name and a winner's has not, so both grow by the same.
        let chars = self.token.len() + RENAMING_CHARS + 2 * name.len();
        let mut card = Self {
            name: name.to_owned(),
            token: seal_padded(&unseal(&self.token)?.with(&[(Field::To, name)]), chars)?,
            sent: false,
            name_changes: self.name_changes.saturating_add(1),
            ..self.clone()
        };
        if self.sent {
            card.remember_sent(self.token.clone());
        }
        Ok(card)
    }

    pub(super) fn remember_sent(&mut self, token: String) {
        let is_known = token == self.token || self.earlier_tokens.contains(&token);
        if !is_known && self.earlier_tokens.len() < limits::EARLIER_TOKENS {
            self.earlier_tokens.push(token);
        }
    }
}
