//! The sender's own photos.

use super::controls::{Action, Alert, FilePick, Hint};
use super::cropper::Cropper;
use super::draft_store::DraftStore;
use super::focus::go_to_control;
use crate::file_input::PhotoOpener;
use crate::maker::browser::photo::Photo;
use koi_card::Field;
use koi_locales::Phrase;
use koi_locales::maker_photos as words;
pub use koi_locales::maker_photos::PHOTOS;
use leptos::prelude::*;
use web_sys::File;

const LONGEST_SIDE_PX: u32 = 1280;

/// The photo that floats in the pond, and its crop.
#[component]
pub fn PondPhoto() -> impl IntoView {
    let store = DraftStore::here();
    let decoded = Memo::new(move |_| {
        let photo = store.photo(Field::Photo)?;
        Some((photo.address.to_string(), photo.image()?.size))
    });
    view! {
        <div class="stack close" data-shows="prize">
            <PhotoChoice field=Field::Photo name="photo" label=words::ADD />
            <For each=move || decoded.get() key=|(address, _)| address.clone() let((address, size))>
                <Cropper address size />
                <Hint words=words::MADE_SMALL />
            </For>
        </div>
    }
}

/// Photos in place of the pond and of the foil.
#[component]
pub fn SurfacePhotos() -> impl IntoView {
    view! {
        <div data-shows="prize"><PhotoChoice field=Field::Reward name="reward-photo" label=words::AS_REWARD /></div>
        <PhotoChoice field=Field::Cover name="cover-photo" label=words::AS_COVER />
    }
}

#[component]
fn PhotoChoice(field: Field, name: &'static str, label: Phrase) -> impl IntoView {
    let store = DraftStore::here();
    let opener = PhotoOpener::new();
    let read = UnsyncCallback::new(move |file: File| {
        opener.open(file, LONGEST_SIDE_PX, move |surface| {
            Photo::encode(surface).map(|photo| store.set_photo(field, Some(photo)))
        });
    });
    let remove = move || {
        go_to_control(name);
        store.set_photo(field, None);
    };
    let chosen = move || {
        store.photo(field).map(|photo| {
            view! {
                <img class="thumbnail" hidden=field == Field::Photo src=photo.address.to_string() alt=store.locale.say(label) />
                <Action action="remove-photo" label=words::REMOVE on_press=remove />
            }
        })
    };
    view! {
        <div class="actions"><FilePick name label accept="image/*" on_file=read /> {chosen}</div>
        <Alert text=Signal::derive(move || opener.fault(store.lang())) />
    }
}
