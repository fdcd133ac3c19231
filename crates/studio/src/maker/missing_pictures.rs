//! Tells the sender of a picture's address that does not load, before a recipient finds out.

use super::controls::Alert;
use super::design::label;
use super::draft_store::DraftStore;
use gloo::timers::callback::Timeout;
use koi_browser::picture::{Loaded, Picture};
use koi_card::{Card, Cover, Field, Fields, Reward};
use koi_locales::maker_faults as words;
use leptos::prelude::*;
use std::rc::Rc;

/// So that an address is not fetched letter by letter.
const TYPING_PAUSE_MS: u32 = 600;

#[component]
pub fn MissingPictures(card: Memo<Fields>) -> impl IntoView {
    let pictures = Memo::new(move |_| {
        Card::from_fields(&card.read())
            .map(addresses_in)
            .unwrap_or_default()
    });
    view! {
        <For each=move || pictures.get() key=|(field, address)| (*field as u8, address.clone()) let((field, address))>
            <Check field address />
        </For>
    }
}

/// A photo that the link itself holds cannot be missing.
fn addresses_in(card: Card) -> Vec<(Field, String)> {
    let cover = match card.cover {
        Some(Cover::Picture(address)) => Some(address),
        _ => None,
    };
    let reward = match card.reward {
        Reward::Picture(address) => Some(address),
        _ => None,
    };
    let given = [
        (Field::Cover, cover),
        (Field::Reward, reward),
        (Field::Photo, card.photo),
        (Field::Logo, card.logo),
    ];
    let addresses = given
        .into_iter()
        .filter_map(|(field, address)| Some((field, address?)));
    addresses
        .filter(|(_, address)| !address.starts_with("data:"))
        .collect()
}

#[component]
fn Check(field: Field, address: String) -> impl IntoView {
    let store = DraftStore::here();
    let is_missing = RwSignal::new(false);
    let loading = StoredValue::new_local(None);
    let settle = move |loaded: Loaded| is_missing.set(loaded.is_err());
    let load = move || loading.set_value(Some(Picture::load(&address, false, Rc::new(settle))));
    StoredValue::new_local(Timeout::new(TYPING_PAUSE_MS, load));
    let problem = move || {
        words::MissingPicture {
            label: &store.text(label(field)),
        }
        .get(store.lang())
    };
    view! { <Alert text=Signal::derive(move || is_missing.get().then(problem)) /> }
}
