//! Takes a card back into the form, from its link.

use super::controls::{Alert, Fold, Status};
use super::draft_store::{DraftStore, PHOTO_FIELDS};
use super::focus::go_to_control;
use crate::maker::browser::photo::Photo;
use koi_card::collect::is_default_note;
use koi_card::{Field, Fields, Named, read_link};
use koi_locales::maker_single as words;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

#[component]
pub fn TakeBack() -> impl IntoView {
    let store = DraftStore::here();
    let pasted = RwSignal::new(String::new());
    let fault = RwSignal::new(None);
    let status = RwSignal::new(String::new());
    let take_back = move |event: SubmitEvent| {
        event.prevent_default();
        let outcome = read_link(&pasted.read());
        status.set(if matches!(outcome, Some(Ok(_))) {
            store.text(words::TAKEN_BACK)
        } else {
            String::new()
        });
        fault.set(match outcome {
            Some(Ok(card)) => {
                fill_form(store, card);
                go_to_control(Field::To.name());
                None
            }
            Some(Err(error)) => Some(error.message(store.lang())),
            None => Some(store.text(words::NO_LINK)),
        });
    };
    view! {
        <Fold name="edit" label=words::EDIT>
            <form class="stack close" on:submit=take_back>
                <label class="entry">
                    {store.locale.say(words::PASTE)}
                    <input type="text" name="pasted-link" inputmode="url" autocomplete="off" bind:value=pasted />
                </label>
                <div class="actions"><button data-action="edit-link">{store.locale.say(words::TAKE_BACK)}</button></div>
                <Alert text=fault />
                <Status text=status />
            </form>
        </Fold>
    }
}

fn fill_form(store: DraftStore, mut card: Fields) {
    for field in PHOTO_FIELDS {
        let photo = Photo::from_data(card.get(field).to_owned());
        if photo.is_some() {
            card = card.with(&[(field, "")]);
        }
        store.set_photo(field, photo);
    }
    store.change(|draft| draft.edit(&card, is_default_note));
}
