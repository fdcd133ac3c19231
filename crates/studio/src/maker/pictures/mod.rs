//! The pictures that the maker paints, and the ways to send one.

pub mod poster;
pub mod results;
mod stationery;

use super::controls::Action;
use super::draft_store::DraftStore;
use super::other_way::OtherWay;
use crate::maker::browser::files;
use koi_browser::share;
use koi_locales::Phrase;
use koi_locales::maker_qr_panel as words;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// `picture` is a `data:` address, which in-app browsers save when it is pressed and held. The children are more buttons.
#[component]
pub fn SendPicture(
    name: &'static str,
    #[prop(into)] picture: Signal<Option<String>>,
    file_name: String,
    label: Phrase,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let locale = DraftStore::here().locale;
    let file_name = StoredValue::new(file_name);
    let has_tried = RwSignal::new(false);
    let save = move || {
        if let Some(address) = &*picture.read() {
            files::download_from(&file_name.read_value(), address);
            has_tried.set(true);
        }
    };
    let send = move || {
        let file = picture
            .get()
            .and_then(|address| share::file_from(&address, &file_name.read_value()));
        if let Some(file) = file {
            let sharing = share::share_file(&file);
            spawn_local(async move { _ = has_tried.try_set(!sharing.await) });
        }
    };
    let is_qr = name == "qr";
    let image = move |address| view! { <img data-qr=is_qr src=address alt=locale.say(label) /> };
    view! {
        <div class="picture stack close" data-picture=name>
            <div class="poster">{move || picture.get().map(image)}</div>
            <div class="actions">
                {share::can_share().then(|| view! { <Action action="share-picture" label=words::SHARE_PICTURE on_press=send /> })}
                <Action action="save-picture" label=words::SAVE on_press=save />
                {children.map(|children| children())}
            </div>
            <OtherWay has_tried advice=words::HOLD />
        </div>
    }
    .into_any()
}
