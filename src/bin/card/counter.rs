//! In the browser that dealt a counter promotion, a ticket's link leads to its check.

use gloo::utils::window;
use koi_browser::storage::{self, BATCH_PREFIX};
use koi_card::counter::is_ticket_of;
use koi_card::{Address, Content};

/// Returns whether the page is leaving. With the option `try` it shows the ticket as a customer sees it.
pub fn leave_for_check(address: &Address) -> bool {
    let batches = storage::keys_starting(BATCH_PREFIX);
    if batches.is_empty() || address.is_embed() || address.option("try").is_some() {
        return false;
    }
    let Content::Card(card) = address.content() else {
        return false;
    };
    let is_ticket = card.to.is_empty()
        && batches
            .iter()
            .any(|key| is_ticket_of(&key[BATCH_PREFIX.len()..], &card.id));
    is_ticket
        && window()
            .location()
            .replace(&format!("studio.html#check?ticket={}", card.id))
            .is_ok()
}
