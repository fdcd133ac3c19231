//! Fixes a name in its row, or removes its person.

use super::batch_store::StoredBatch;
use crate::maker::controls::{Action, Alert, Hint};
use crate::maker::draft_store::DraftStore;
use crate::maker::faults::card_fault;
use crate::maker::focus::go_to_control;
use koi_locales::batch_person as words;
use koi_maker_model::Batch;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// `on_done` is told the new name, if there is one.
#[component]
pub fn Renaming(
    batch: StoredBatch,
    index: usize,
    on_done: Callback<Option<String>>,
) -> impl IntoView {
    let store = DraftStore::here();
    let fault = RwSignal::new(None);
    let old_name =
        untrack(|| batch.with_card(index, |_, card| card.name.clone())).unwrap_or_default();
    let name = RwSignal::new(old_name.clone());
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        let new_name = name.read().trim().to_owned();
        if new_name.is_empty() {
            return fault.set(Some(store.text(words::NO_NAME)));
        }
        batch.change_card(index, |card| {
            let renamed = card.renamed(&new_name).map(|renamed| *card = renamed);
            fault.set(renamed.err().map(|error| card_fault(error, store.lang())));
        });
        if fault.read().is_none() {
            on_done.run(Some(new_name).filter(|name| *name != old_name));
        }
    };
    let cancel_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            on_done.run(None);
        }
    };
    let remove = move || {
        go_to_control("removed");
        batch.change_at(index, Batch::remove);
    };
    let may_remove = move || batch.with_card(index, Batch::may_remove) == Some(true);
    request_animation_frame(|| go_to_control("new-name"));
    view! {
        <form class="renaming stack close" on:submit=rename on:keydown=cancel_on_escape>
            <input type="text" id="make-new-name" name="new-name" dir="auto" autocomplete="off" enterkeyhint="done"
                aria-label=store.locale.say(words::NAME) bind:value=name />
            <div class="actions">
                <button class="primary" data-action="rename">{store.locale.say(words::SAVE)}</button>
                <Action action="cancel" label=words::CANCEL on_press=move || on_done.run(None) />
                <Show when=may_remove><Action action="remove-person" label=words::REMOVE on_press=remove /></Show>
            </div>
            <Show when=move || !may_remove()><Hint words=words::WHAT_CHANGES /></Show>
            <Alert text=fault />
        </form>
    }
}
