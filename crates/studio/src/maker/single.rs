//! One card: its form, its preview, and the making of its link.

use super::afresh::StartAfresh;
use super::brand::Brand;
use super::controls::{Alert, Entry, worded};
use super::date_fields::DateFields;
use super::design::{CollectNote, FineTuning, Greeting, Look, MoreWords, Occasion, label};
use super::draft_store::DraftStore;
use super::faults::{card_fault, go_to_fault};
use super::focus::{go_to, go_to_control};
use super::games::{Games, Winnings};
use super::leftovers::{Leftovers, LeftoversQuestion};
use super::link_photos::with_photos;
use super::made::Made;
use super::markings::PaintTheKoi;
use super::missing_pictures::MissingPictures;
use super::photos::{PondPhoto, SurfacePhotos};
use super::preview::Preview;
use super::site_field::SiteField;
use super::take_back::TakeBack;
use crate::maker::browser::entropy::secure_rng;
use koi_card::{Card, CardError, Field, Named, unseal};
use koi_locales::{Lang, maker_single as words};
use koi_maker_model::{Setting, seal_with_new_id};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

#[component]
pub fn SingleMaker() -> impl IntoView {
    let store = DraftStore::here();
    let token = store.value(Setting::Token.name());
    let sealed = Memo::new(move |_| unseal(&token.read()).ok());
    // A card that has been made keeps its language until it is edited, whatever the studio changes to.
    let words = Memo::new(move |_| {
        let sealed = sealed.read();
        let as_made = sealed.as_ref().and_then(|sealed| {
            let words = store.single_card(Lang::from_tag(sealed.get(Field::Lang))?);
            let as_words = sealed.with(&[(Field::Id, "")]);
            let photos: Vec<_> = store
                .photos
                .read()
                .iter()
                .map(|&(field, _)| (field, words.get(field)))
                .collect();
            (as_words.with(&photos) == words).then_some(words)
        });
        as_made.unwrap_or_else(|| store.single_card(store.lang()))
    });
    let card = with_photos(words);
    let is_decoding = move || {
        store
            .photos
            .read()
            .iter()
            .any(|(_, photo)| photo.is_decoding())
    };
    let lacks_photo = move || {
        store
            .photos
            .read()
            .iter()
            .any(|&(field, _)| card.read().get(field).is_empty())
    };
    // A link is shown only while it is the card in the form.
    let made = Memo::new(move |_| {
        let is_current = sealed
            .read()
            .as_ref()
            .is_some_and(|sealed| sealed.with(&[(Field::Id, "")]) == *card.read());
        store.site.get().zip(is_current.then(|| token.get()))
    });
    let unsealable = RwSignal::new(None);
    let result = NodeRef::new();
    let fault = move || {
        let refused = unsealable
            .get()
            .filter(|(refused, _)| *refused == *card.read())
            .map(|(_, error)| error);
        // What is merely not filled in yet is no fault until the sender asks for the link.
        let is_filled_in = |error: &CardError| {
            error
                .field()
                .is_none_or(|field| !card.read().get(field).is_empty())
        };
        Card::from_fields(&card.read())
            .err()
            .filter(is_filled_in)
            .or(refused)
    };
    let is_asked = RwSignal::new(false);
    // The question is about the card as it was when the button was pressed.
    Effect::watch(
        move || card.track(),
        move |_, _, _| is_asked.set(false),
        false,
    );
    let make = Callback::new(move |()| {
        is_asked.set(false);
        match seal_with_new_id(&card.read(), &mut secure_rng()) {
            Err(error) => {
                unsealable.set(Some((card.get(), error)));
                go_to_fault(error);
            }
            Ok(_) if lacks_photo() => go_to_control(Field::Photo.name()),
            Ok(_) if store.site.read().is_none() => go_to_control(Setting::Site.name()),
            Ok(token) => {
                store.set(Setting::Token.name(), &token);
                go_to(result);
            }
        }
    });
    // A second press, or a stray Enter, must not put another link in place of one that may have been sent.
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if made.read().is_some() {
            go_to(result);
        } else if Leftovers::find(store).is_some() {
            is_asked.set(true);
        } else {
            make.run(());
        }
    };
    // The link holds the photos shrunk, so the next card knows them by their checksums.
    Effect::new(move || {
        if made.read().is_some() {
            let checksums: Vec<_> = store
                .photos
                .read()
                .iter()
                .map(|(_, photo)| photo.checksum.clone())
                .collect();
            untrack(|| store.set(Setting::TokenPhotos.name(), &checksums.join(" ")));
        }
    });
    let alert = move || match fault() {
        Some(error) => Some(card_fault(error, store.lang())),
        None => (lacks_photo() && !is_decoding()).then(|| store.text(words::NO_ROOM_FOR_PHOTO)),
    };
    view! {
        <div class="workspace">
            <div class="writing">
                <div class="panel bordered">
                    <form class="stack" on:submit=submit>
                        <Entry name="to" label=label(Field::To) example=worded(words::GRANDMA) />
                        <Winnings />
                        <Greeting />
                        <Entry name="sender" label=label(Field::Sender) />
                        <PondPhoto />
                        <Occasion />
                        <Games />
                        <Alert text=Signal::derive(alert) />
                        <Show when=move || made.read().is_none()><MissingPictures card /></Show>
                        <button class="primary big" data-action="make">{store.locale.say(words::MAKE)}</button>
                        <LeftoversQuestion is_asked make />
                        <StartAfresh />
                        <div class="folds">
                            <PaintTheKoi />
                            <MoreWords><Show when=move || store.draft.read().gives_money()><CollectNote /></Show></MoreWords>
                            <Look><SurfacePhotos /></Look>
                            <Brand />
                            <DateFields />
                            <FineTuning />
                            <SiteField />
                        </div>
                    </form>
                    <TakeBack />
                </div>
                <Preview card />
            </div>
            <div class="result" tabindex="-1" node_ref=result>
                <For each=move || made.get() key=|(site, token)| site.link(token) let((site, token))>
                    <Made site token card />
                </For>
            </div>
        </div>
    }
}
