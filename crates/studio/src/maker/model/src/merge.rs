//! Joins two copies of one batch: a backup and the saved batch, or those that two tabs hold.

use super::{Batch, Dealt, limits};
use koi_card::Field;
use std::collections::HashMap;

/// A card, and whether its copy of the batch has removed it.
#[derive(Clone)]
struct Placed {
    card: Dealt,
    is_removed: bool,
}

impl Batch {
    /// Whether both come from one deal, whoever has joined or left, and whatever names were fixed.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        if self.dealt_at_ms != other.dealt_at_ms {
            return false;
        }
        let [own, others] = [self, other].map(Self::placed);
        let twins = twins_of(&others, &own);
        let mut pairs = others
            .iter()
            .zip(&twins)
            .filter_map(|(other, &twin)| Some((other, &own[twin?])));
        twins.iter().any(Option::is_some)
            && pairs.all(|(other, twin)| other.card.is_same_card(&twin.card))
    }

    /// Takes from a copy of the same deal each change that is later than its own. It wins a tie.
    pub fn merge(&mut self, copy: &Self) {
        self.merge_by(copy, |_, _| {});
    }

    /// As [`Self::merge`], but what either knows to be sent or paid stays so: counts from two devices do not compare.
    pub fn merge_backup(&mut self, backup: &Self) {
        self.merge_by(backup, |merged, copies| {
            if copies
                .iter()
                .any(|copy| copy.sent && copy.token == merged.token)
            {
                merged.mark_sent(true);
            }
            if copies.iter().any(|copy| copy.paid) {
                merged.mark_paid(true);
                merged.redeemed_at_ms = copies.iter().filter_map(|copy| copy.redeemed_at_ms).min();
            }
        });
    }

    fn merge_by(&mut self, copy: &Self, amend: impl Fn(&mut Dealt, [&Dealt; 2])) {
        if copy.site_changes > self.site_changes {
            self.site = copy.site.clone();
            self.site_changes = copy.site_changes;
            self.had_dead_links = copy.had_dead_links;
        }
        if copy.group_changes > self.group_changes {
            self.group_link = copy.group_link;
            self.group_changes = copy.group_changes;
        }
        self.terms = self.terms.take().or_else(|| copy.terms.clone());
        let [mut own, others] = [&*self, copy].map(Self::placed);
        let twins = twins_of(&others, &own);
        for (other, twin) in others.into_iter().zip(twins) {
            let Some(twin) = twin else {
                own.push(other);
                continue;
            };
            let mut merged = own[twin].merged_with(&other);
            amend(&mut merged.card, [&own[twin].card, &other.card]);
            own[twin] = merged;
        }
        self.take_placed(own);
    }

    fn placed(&self) -> Vec<Placed> {
        let place = |is_removed| {
            move |card: &Dealt| Placed {
                card: card.clone(),
                is_removed,
            }
        };
        let removed = self.removed.iter().map(place(true));
        self.cards.iter().map(place(false)).chain(removed).collect()
    }

    /// Someone whose card has gone out is owed its gift, whatever the other copy did.
    fn take_placed(&mut self, placed: Vec<Placed>) {
        self.cards.clear();
        self.removed.clear();
        for Placed { card, is_removed } in placed {
            let has_room = self.cards.len() < limits::RECIPIENTS;
            if has_room && (!is_removed || card.has_gone_out()) {
                self.cards.push(card);
            } else {
                self.removed.push(card);
            }
        }
        if self.cards.is_empty() {
            self.put_back(0);
        }
        self.removed.truncate(limits::RECIPIENTS);
    }
}

/// For each card, the place of the one among `candidates` that has its id.
fn twins_of(cards: &[Placed], candidates: &[Placed]) -> Vec<Option<usize>> {
    let places = candidates.iter().enumerate();
    let mut by_token: HashMap<_, _> = places
        .map(|(place, placed)| (&placed.card.token, place))
        .collect();
    let twins: Vec<_> = cards
        .iter()
        .map(|placed| by_token.remove(&placed.card.token))
        .collect();
    // Opening a token is slow, so only those that differ are opened.
    let id_of = |placed: &Placed| placed.card.fields().get(Field::Id).to_owned();
    let mut by_id: HashMap<_, _> = by_token
        .into_values()
        .map(|place| (id_of(&candidates[place]), place))
        .collect();
    let with_renamed =
        |(twin, placed): (Option<usize>, _)| twin.or_else(|| by_id.remove(&id_of(placed)));
    twins.into_iter().zip(cards).map(with_renamed).collect()
}

impl Placed {
    fn merged_with(&self, twin: &Self) -> Self {
        // Where one copy removed a card as the other sent it, the sending stands.
        let is_twin_later = twin.card.is_later_than(&self.card)
            || (self.is_removed && !self.card.is_later_than(&twin.card));
        let (later, older) = if is_twin_later {
            (twin, self)
        } else {
            (self, twin)
        };
        let mut merged = later.clone();
        let older = &older.card;
        for token in older
            .earlier_tokens
            .iter()
            .chain(older.sent.then_some(&older.token))
        {
            merged.card.remember_sent(token.clone());
        }
        let payer = if twin.card.paid_changes > self.card.paid_changes {
            &twin.card
        } else {
            &self.card
        };
        merged.card.paid = payer.paid;
        merged.card.redeemed_at_ms = payer.redeemed_at_ms;
        merged.card.paid_changes = payer.paid_changes;
        merged.card.personal |= older.personal;
        merged
    }
}

impl Dealt {
    fn is_same_card(&self, other: &Self) -> bool {
        let nameless = |card: &Self| card.fields().with(&[(Field::To, "")]);
        self.token == other.token || nameless(self) == nameless(other)
    }

    fn is_later_than(&self, other: &Self) -> bool {
        if self.token == other.token {
            return self.mark_changes > other.mark_changes;
        }
        // A batch that was saved without counts still shows a fixed name by its earlier links.
        let fixes = |card: &Self| (card.name_changes, card.earlier_tokens.len());
        fixes(self) > fixes(other)
    }
}
