//! A counter promotion: numbered tickets with no names, whose winners each carry a code.

use super::{Batch, Dealt, Giving};
use koi_card::money::narrow;
use koi_card::{Field, Named, read_link};
use rand::seq::IndexedRandom;

/// Crockford's base 32, which has no I, L, O or U to misread.
const CODE_LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// 50 bits.
const CODE_LENGTH: usize = 10;

pub(super) fn new_code(rng: &mut impl rand::Rng) -> String {
    let mut code: String = CODE_LETTERS
        .choose_iter(rng)
        .into_iter()
        .flatten()
        .take(CODE_LENGTH)
        .map(|&letter| char::from(letter))
        .collect();
    code.insert(CODE_LENGTH / 2, '-');
    code
}

/// What the staff hold up to the batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// In capitals, with no dash.
    Code(String),
    /// A card's `id`.
    Ticket(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimError {
    /// It may yet become a code.
    Unfinished,
    NotACode,
    Link(koi_card::CardError),
}

impl Claim {
    /// A link, or a code however it was typed.
    pub fn read(text: &str) -> Result<Self, ClaimError> {
        if let Some(card) = read_link(text) {
            return Ok(Self::Ticket(
                card.map_err(ClaimError::Link)?.get(Field::Id).to_owned(),
            ));
        }
        let code = bare_code(text);
        match code.chars().count() {
            ..CODE_LENGTH => Err(ClaimError::Unfinished),
            CODE_LENGTH => Ok(Self::Code(code)),
            _ => Err(ClaimError::NotACode),
        }
    }
}

fn bare_code(text: &str) -> String {
    let as_meant = |letter: char| match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        letter => letter,
    };
    text.chars()
        .map(narrow)
        .filter(|letter| letter.is_alphanumeric())
        .map(as_meant)
        .collect()
}

impl Batch {
    pub fn is_counter(&self) -> bool {
        self.terms
            .as_ref()
            .is_some_and(|terms| terms.giving() == Giving::Counter.name())
    }

    /// The ticket's place. Only what was dealt counts, whatever a link says that it has won.
    pub fn ticket_for(&self, claim: &Claim) -> Option<usize> {
        let is_claimed = |card: &Dealt| match claim {
            Claim::Code(code) => {
                !card.prize.is_empty() && bare_code(card.fields().get(Field::Code)) == *code
            }
            Claim::Ticket(id) => card.fields().get(Field::Id) == id,
        };
        self.is_counter()
            .then(|| self.cards.iter().position(is_claimed))?
    }

    /// Those that have been redeemed, and all.
    pub fn prize_counts(&self) -> (usize, usize) {
        let winners = || self.cards.iter().filter(|card| !card.prize.is_empty());
        (
            winners().filter(|card| card.paid).count(),
            winners().count(),
        )
    }
}
