//! What a member's card offers beyond any other: the way back, and who got what.

use super::results::Results;
use super::visit::Visit;
use koi_card::shortened;
use koi_locales::{Lang, group as words, isolated};
use koi_scratch::{CardState, ScratchHandle};
use leptos::prelude::*;

const NAME_CHARS: usize = 16;

#[derive(Clone, Copy)]
pub struct Membership {
    pub(super) visit: Visit,
    pub(super) member: usize,
}

#[component]
pub fn MemberLinks(membership: Membership, handle: ScratchHandle, lang: Lang) -> impl IntoView {
    let Membership { visit, member } = membership;
    let state = handle.state_signal();
    let is_revealed = Memo::new(move |_| state.get() == CardState::Revealed);
    let may_be_wrong_tap = move || visit.owner.get() == Some(member) && !is_revealed.get();
    let name = isolated(&shortened(&visit.name_of(member), NAME_CHARS));
    let take_back = move |_| {
        visit.forget_owner();
        visit.show_envelopes();
    };
    let shows_results = visit.group.read_value().shows_results;
    view! {
        {move || (shows_results && is_revealed.get()).then(|| view! { <Results visit member lang /> })}
        <button type="button" data-action="not-me" hidden=move || !may_be_wrong_tap() on:click=take_back>
            {words::NotMe { name: &name }.get(lang)}
        </button>
        <button type="button" data-action="envelopes" on:click=move |_| visit.show_envelopes()>{words::ENVELOPES.get(lang)}</button>
    }
}
