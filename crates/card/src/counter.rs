//! The ids of a counter promotion's tickets. They follow from the batch's id, so a page that can see only the names of
//! the stored batches still knows one of their tickets.

use crate::{limits, member_id};

/// `number` counts from 1.
pub fn ticket_id(batch_id: &str, number: usize) -> String {
    // No name in a list has this first character.
    member_id(batch_id, &format!("\0{number}"))
}

pub fn is_ticket_of(batch_id: &str, card_id: &str) -> bool {
    (1..=limits::MEMBERS).any(|number| ticket_id(batch_id, number) == card_id)
}
