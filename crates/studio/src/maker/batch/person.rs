//! One person's card, up close: its link and its QR picture.

use super::batch_store::StoredBatch;
use super::rows::SENT;
use crate::maker::controls::Action;
use crate::maker::draft_store::DraftStore;
use crate::maker::qr_panel::QrPanel;
use crate::maker::sealed_card::SealedCard;
use crate::maker::sending::LinkPanel;
use koi_locales::card::CLOSE;
use leptos::html::Dialog;
use leptos::prelude::*;

/// Open for as long as `index` names a card.
#[component]
pub fn PersonDialog(batch: StoredBatch, index: RwSignal<Option<usize>>) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), index.get()) {
        (Some(dialog), Some(_)) => _ = dialog.show_modal(),
        (Some(dialog), None) => dialog.close(),
        (None, _) => {}
    });
    let name = move || batch.with_card(index.get()?, |_, card| card.name.clone());
    view! {
        <dialog class="panel bordered" node_ref=dialog aria-labelledby="make-person" on:close=move |_: web_sys::Event| index.set(None)>
            <header>
                <h2 id="make-person" dir="auto" translate="no" prop:textContent=move || name().unwrap_or_default() />
                <Action action="close" label=CLOSE on_press=move || index.set(None) />
            </header>
            <For each=move || index.get() key=|&index| index let:index><Person batch index /></For>
        </dialog>
    }
}

#[component]
fn Person(batch: StoredBatch, index: usize) -> impl IntoView {
    let store = DraftStore::here();
    let sealed = Memo::new(move |_| {
        batch.with_card(index, |batch, card| {
            SealedCard::new(&batch.site, &card.token, store.lang())
        })?
    });
    let is_sent = move || batch.with_card(index, |_, card| card.sent) == Some(true);
    let on_sent = Callback::new(move |()| batch.mark_sent(index, true));
    let ways = move |sealed| {
        let sealed = StoredValue::new(sealed);
        view! { <LinkPanel sealed on_sent shows_link=true /> <QrPanel sealed /> }
    };
    view! {
        <div class="stack">
            <For each=move || sealed.get() key=|sealed| sealed.link.clone() children=ways />
            <label class="tick">
                <input type="checkbox" name="sent" prop:checked=is_sent
                    on:change=move |event| batch.mark_sent(index, event_target_checked(&event)) />
                {store.locale.say(SENT)}
            </label>
        </div>
    }
}
