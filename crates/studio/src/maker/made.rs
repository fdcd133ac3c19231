//! One card that has been made, and the ways to send it.

use super::card_picture::CardPicture;
use super::controls::{Action, Fold};
use super::draft_store::DraftStore;
use super::export::Export;
use super::missing_pictures::MissingPictures;
use super::qr_panel::QrPanel;
use super::sealed_card::SealedCard;
use super::sending::{Copyable, LinkPanel, Receipt};
use super::site_field::LocalWarning;
use koi_browser::share;
use koi_card::Fields;
use koi_locales::maker_single as words;
use koi_maker_model::{QR_BYTES, Site};
use leptos::prelude::*;

#[component]
pub fn Made(site: Site, token: String, card: Memo<Fields>) -> impl IntoView {
    let store = DraftStore::here();
    let sealed = StoredValue::new(SealedCard::new(&site, &token, untrack(|| store.lang()))?);
    let snippet = StoredValue::new(site.snippet(&token, sealed.read_value().title()));
    let receipt = Receipt::default();
    let is_photo_link =
        !store.photos.read_untracked().is_empty() && sealed.read_value().link.len() > QR_BYTES;
    let other_ways = if is_photo_link {
        view! {
            <p class="caution" data-no-qr>{store.locale.say(words::PHOTO_LINK)}</p>
            <CardPicture sealed />
            <Export sealed />
        }
        .into_any()
    } else {
        view! {
            <QrPanel sealed />
            <Fold name="picture" label=words::AS_PICTURE_FOLD><CardPicture sealed /></Fold>
            <Fold name="file" label=words::AS_FILE><Export sealed /></Fold>
        }
        .into_any()
    };
    Some(view! {
        <section class="panel bordered stack" data-made>
            <h2>{store.locale.say(words::READY)}</h2>
            <MissingPictures card />
            <LinkPanel sealed />
            <LocalWarning site />
            {other_ways}
            <Fold name="embed" label=words::EMBED>
                <Copyable name="snippet" label=words::SNIPPET text=snippet.get_value() />
                <div class="actions">
                    <Action action="copy-snippet" label=koi_locales::card::COPY
                        on_press=move || _ = receipt.record(share::copy(&snippet.read_value())) />
                </div>
                {receipt.view()}
            </Fold>
        </section>
    })
}
