//! A picture of the revealed card, for a chat that will not carry its link. The card page paints it.

use super::controls::{Action, Alert};
use super::draft_store::DraftStore;
use super::focus::go_to;
use super::pictures::SendPicture;
use super::sealed_card::SealedCard;
use crate::maker::browser::guest::{self, Start};
use koi_card::Field;
use koi_locales::maker_single as words;
use leptos::html::Iframe;
use leptos::prelude::*;

#[component]
pub fn CardPicture(sealed: StoredValue<SealedCard>) -> impl IntoView {
    let store = DraftStore::here();
    let is_wanted = RwSignal::new(false);
    let outcome = RwSignal::new(None::<Option<String>>);
    let place = NodeRef::new();
    let frame = NodeRef::<Iframe>::new();
    let load = move || {
        let sealed = sealed.read_value();
        // With its id it would be saved as revealed, and its sender could not try the link.
        let card = sealed.fields.with(&[
            (Field::Id, ""),
            (Field::Seed, &sealed.card.seed.to_string()),
        ]);
        if let Some(frame) = frame.get_untracked() {
            guest::load(&frame, &card, Start::Pictured);
        }
    };
    Effect::new(move |_| {
        let frame = frame.get()?;
        let on_ready = guest::on_message(frame.clone(), "ready", move |_| load());
        let on_picture = guest::on_message(frame, "picture", move |message| {
            outcome.set(Some(guest::text_in(message, "address")))
        });
        Some([on_ready, on_picture])
    });
    // A pond draws only while it is in view.
    let ask = move || {
        is_wanted.set(true);
        go_to(place);
    };
    let picture = Signal::derive(move || outcome.get().flatten());
    view! {
        <div class="actions" hidden=is_wanted><Action action="card-picture" label=words::AS_PICTURE on_press=ask /></div>
        <div class="sitting" tabindex="-1" node_ref=place>
            <Show when=move || is_wanted.get() && outcome.read().is_none()>
                <iframe node_ref=frame src="index.html?embed&quality=full" title=store.locale.say(words::AS_PICTURE) />
            </Show>
            <Show when=move || picture.read().is_some()>
                <SendPicture name="card" picture file_name=sealed.read_value().file_name("jpg") label=words::AS_PICTURE />
            </Show>
            <Alert text=Signal::derive(move || (outcome.get() == Some(None)).then(|| store.text(words::NO_PICTURE))) />
        </div>
    }
}
