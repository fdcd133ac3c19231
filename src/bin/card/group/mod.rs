//! A group's link: an envelope for each name, and the card in the one that is opened.

mod envelopes;
mod member_links;
mod results;
mod visit;

pub use member_links::{MemberLinks, Membership};

use crate::host::Arrival;
use crate::page::Stand;
use envelopes::Envelopes;
use koi_card::{Card, Content, Group};
use leptos::prelude::*;
use visit::Visit;

#[component]
pub fn GroupPage(group: Group, stand: Stand) -> impl IntoView {
    let visit = Visit::begin(group);
    let screen = move |opened| match opened {
        Some(member) => {
            let card = Card::from_fields(&visit.group.read_value().card(member));
            let content = card.map_or_else(Content::Unreadable, |card| Content::Card(card.into()));
            stand.show(
                content,
                &Arrival::default(),
                Some(Membership { visit, member }),
            )
        }
        None => {
            stand.clear();
            view! { <Envelopes visit /> }.into_any()
        }
    };
    view! { <For each=move || [visit.opened()] key=|&opened| opened children=screen /> }
}
