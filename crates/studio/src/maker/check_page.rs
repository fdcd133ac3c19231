//! `studio.html#check`: checks a counter promotion's tickets. The card page sends their links here.

use super::batch::{BatchStore, Checker};
use crate::{Locale, Page, Route, lasting};
use koi_locales::counter as words;
use koi_maker_model::Claim;
use leptos::prelude::*;

pub const CHECK_PAGE: Page = Page {
    name: "check",
    title: words::CHECK,
    view: || view! { <CheckPage /> }.into_any(),
};

#[component]
fn CheckPage() -> impl IntoView {
    let locale = Locale::here();
    let batches = lasting(BatchStore::open);
    let first = Route::current().get("ticket").map(Claim::Ticket);
    let is_unsaved = move || batches.ids().iter().any(|id| batches.is_unsaved(id));
    view! {
        <div class="make"><div class="stack">
            <h1>{locale.say(words::CHECK)}</h1>
            <p class="problem" role="alert" hidden=move || !is_unsaved()>{locale.say(koi_locales::batch_dealt::UNSAVED)}</p>
            <Checker first />
            <p class="hint">{locale.say(words::THIS_BROWSER)}</p>
            <p><a href="#make?mode=batch">{locale.say(words::ALL_TICKETS)}</a></p>
        </div></div>
    }
}
