//! One link for all those in a batch whose cards anyone in the group may see.

use super::{Batch, Dealt, Terms, collect};
use koi_card::collect::is_default_note;
use koi_card::{Field, Group};
use serde::{Deserialize, Serialize};

/// The sender's choices about a batch's group link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupLink {
    pub shows_results: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGroup {
    /// Every card has a fixed amount, a greeting of its own or a code.
    AllPersonal,
    /// A draw's winners hold codes or links. With them the link would give those away, and without them it would tell who won.
    WinnersHoldClaims,
}

impl Batch {
    /// Whether only the sender can say which amounts were fixed, as the batch does not record it.
    pub fn lacks_record_of_fixed_amounts(&self) -> bool {
        self.terms.is_none() && self.total().is_some()
    }

    /// For a batch that kept no terms: notes whose cards are personal, given the places of those with fixed amounts.
    pub fn record_personal_cards(&mut self, fixed: &[usize]) {
        if self.terms.is_some() {
            return;
        }
        let terms = Terms::read_from(self);
        for (index, card) in self.cards.iter_mut().enumerate() {
            let (fields, _) = collect::without_note(&card.fields(), is_default_note);
            let greeting = fields.get(Field::Message);
            let is_usual = greeting == terms.greeting() || greeting.is_empty();
            card.personal |=
                fixed.contains(&index) || !is_usual || !fields.get(Field::Code).is_empty();
        }
        self.terms = Some(terms);
    }

    pub fn set_group_link(&mut self, link: GroupLink) {
        self.group_link = Some(link);
        self.group_changes = self.group_changes.saturating_add(1);
    }

    pub fn members(&self) -> impl Iterator<Item = &Dealt> {
        self.cards.iter().filter(|card| !card.personal)
    }

    pub fn mark_members_sent(&mut self, is_sent: bool) {
        for card in self.cards.iter_mut().filter(|card| !card.personal) {
            card.mark_sent(is_sent);
        }
    }

    pub fn group(&self) -> Result<Group, NoGroup> {
        let is_draw = self.total().is_none();
        let holds_claim = |card: &Dealt| {
            let fields = card.fields();
            [Field::Code, Field::Link]
                .iter()
                .any(|&field| !fields.get(field).is_empty())
        };
        if is_draw
            && self
                .cards
                .iter()
                .any(|card| !card.prize.is_empty() && holds_claim(card))
        {
            return Err(NoGroup::WinnersHoldClaims);
        }
        let cards: Vec<_> = self.members().map(Dealt::fields).collect();
        if cards.is_empty() {
            return Err(NoGroup::AllPersonal);
        }
        let mut group = Group::new(&self.id, &cards);
        group.shows_results = self.group_link.is_some_and(|link| link.shows_results);
        if !is_draw {
            group.currency = self.currency.clone();
        }
        Ok(group)
    }
}
