//! Painting the koi that carries the name.

use super::controls::Hint;
use super::draft_store::DraftStore;
use crate::koi_painter::KoiPainter;
use koi_card::{Field, Markings, Named};
use koi_locales::maker_design as words;
use koi_pond::LEADER_VARIETY;
use koi_pond::art::animals::Koi;
use leptos::prelude::*;

const LEADER: Koi = Koi {
    variety: LEADER_VARIETY,
    seed: 0,
};

/// The fish is baked only once the fold is open.
#[component]
pub fn PaintTheKoi() -> impl IntoView {
    let store = DraftStore::here();
    let is_open = RwSignal::new(false);
    let saved = store.value(Field::Markings.name());
    let markings = RwSignal::new(Markings::default());
    Effect::new(move || markings.set(saved.read().parse().unwrap_or_default()));
    let save =
        Callback::new(move |()| store.set(Field::Markings.name(), &markings.read().to_string()));
    view! {
        <details class="fold" data-fold="paint" data-shows="prize"
            on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>{store.locale.say(words::PAINT)}</summary>
            <Show when=move || is_open.get()>
                <div class="stack close"><Hint words=words::ABOUT_PAINT /> <KoiPainter koi=LEADER markings on_change=save /></div>
            </Show>
        </details>
    }
}
