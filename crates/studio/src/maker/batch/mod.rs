//! A batch: its form, its preview, and the cards once dealt.

mod additions;
mod backup;
mod batch_store;
mod check;
mod dates;
mod dealing;
mod dealt;
mod form;
mod group;
mod list_faults;
mod list_file;
mod list_row;
mod list_table;
mod people;
mod person;
mod plan_words;
mod renaming;
mod rows;
mod saved;
mod slips;
mod stakes;

pub use batch_store::BatchStore;
pub use check::Checker;

use super::draft_store::{DraftStore, regional_currency};
use super::focus::go_to;
use super::preview::Preview;
use dealt::DealtBatch;
use form::BatchForm;
use koi_card::Named;
use koi_locales::batch as words;
use koi_maker_model::{Form, Plan, Setting};
use leptos::html::Div;
use leptos::prelude::*;
use people::TypedList;
use saved::SavedBatches;

/// `result` is given the place of the dealt cards.
#[component]
pub fn BatchMaker(result: NodeRef<Div>) -> impl IntoView {
    let store = DraftStore::here();
    let batches = BatchStore::here();
    let currency = Memo::new(move |_| store.draft.read().currency());
    let typed = TypedList::new(Setting::Recipients, currency);
    follow_written_currency(typed);
    let plan = Memo::new(move |_| {
        Plan::new(
            &store.draft.read(),
            &typed.list.read().people,
            store.lang(),
            &store.default_collect_note(),
        )
    });
    let sample = Memo::new(move |_| match &*plan.read() {
        Ok(plan) => plan.sample_card(),
        Err(_) => store.draft.read().batch_template(store.lang()),
    });
    let show = Callback::new(move |id: String| {
        store.set(Setting::Batch.name(), &id);
        store.set(Setting::Mode.name(), Form::Batch.name());
        go_to(result);
    });
    let shown = Memo::new(move |_| batches.shown(store));
    view! {
        <div class="workspace">
            <div class="writing">
                <BatchForm typed plan sample show />
                <Preview card=sample />
            </div>
        </div>
        <div class="result" tabindex="-1" node_ref=result>
            <For each=move || shown.get() key=String::clone let:id><DealtBatch id /></For>
        </div>
        <SavedBatches shown show />
    }
}

/// Someone who writes `200元` means yuan, wherever their phone is from.
fn follow_written_currency(typed: TypedList) {
    let store = DraftStore::here();
    let regional = regional_currency();
    let total = store.value(Setting::Total.name());
    let written = Memo::new(move |_| {
        let table = typed.table.read();
        let total = total.read();
        let listed = table.iter().flat_map(|table| table.written_amounts());
        regional
            .or_as_written([total.as_str()].into_iter().chain(listed))
            .code
    });
    Effect::new(move || store.draft.write().usual_currency = written.get());
}

/// The way back to a batch. Beside one card's form it shows only for an unfinished one.
#[component]
pub fn Resume(form: RwSignal<Form>, on_press: Callback<()>) -> impl IntoView {
    let store = DraftStore::here();
    let batches = BatchStore::here();
    let words = Memo::new(move |_| {
        let id = batches
            .shown(store)
            .filter(|id| form.get() == Form::Batch || batches.is_unfinished(id))?;
        batches.with(&id, |batch| {
            if batch.is_counter() {
                return store.text(words::RESUME_COUNTER);
            }
            words::Resume {
                sent: &batch.sent_count(),
                all: &batch.cards.len(),
            }
            .get(store.lang())
        })
    });
    move || {
        words.get().map(|words| view! { <button type="button" class="resume" on:click=move |_| on_press.run(()) prop:textContent=words /> })
    }
}
