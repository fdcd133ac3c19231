//! Offers a revealed card as one picture: to keep, or to send back with a word of thanks.

mod compose;
mod dialog;
mod inscription;
mod layout;
mod panels;
mod reply;
mod scenery;
mod seal;
mod sitting;

pub use sitting::Sitting;

use dialog::{MAIN_ACTION, Offer, PictureDialog};
use inscription::{Choices, Inscription, Purpose};
use koi_browser::modal::{Modal, Opener};
use koi_card::Card;
use koi_locales::{Lang, card as words, thanks};
use koi_scratch::CardState;
use leptos::html::Dialog;
use leptos::prelude::*;
use leptos::task::{spawn_local_scoped_with_cancellation, tick};
use sitting::Moment;
use web_sys::MouseEvent;

/// The buttons that thank the sender and save the picture, and the dialog that both open.
#[component]
pub fn KeepsakeButton(card: StoredValue<Card>, lang: Lang, sitting: Sitting) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let offer = Offer::new(Choices::usual_for(&card.read_value()));
    let moment = StoredValue::new_local(None::<Moment>);
    let modal = StoredValue::new_local(None);

    let paint = move || {
        let card = card.read_value();
        let words = Inscription::of(
            &card,
            lang,
            offer.purpose.get_untracked(),
            offer.choices.get_untracked(),
        );
        if let Some(moment) = &*moment.read_value() {
            offer.is_picture_left_out.set(moment.lacks_a_picture);
            offer.address.set(moment.picture(&card, lang, &words));
        }
    };
    let open = move |purpose, click: MouseEvent| {
        offer.purpose.set(purpose);
        let opener = Opener::of(&click);
        spawn_local_scoped_with_cancellation(async move {
            moment.set_value(sitting.capture(&card.get_value()).await);
            paint();
            // The main action must be in the page before it can take the focus.
            tick().await;
            if let Some(dialog) = dialog.get_untracked() {
                modal.set_value(Some(Modal::show(&dialog, opener, MAIN_ACTION)));
            }
        });
    };
    // A host page may cover the card again at any time.
    Effect::new(move || {
        if sitting.handle.state_signal().get() != CardState::Revealed
            && let Some(dialog) = dialog.get_untracked()
        {
            dialog.close();
        }
    });

    let has_sender = !card.read_value().sender.trim().is_empty();
    view! {
        <PictureDialog card lang offer dialog on_choice=UnsyncCallback::new(move |()| paint()) />
        {has_sender.then(|| view! {
            <button type="button" class="primary" data-action="thank" aria-haspopup="dialog" on:click=move |click| open(Purpose::Reply, click)>
                {thanks::THANK.get(lang)}
            </button>
        })}
        <button type="button" data-action="keepsake" aria-haspopup="dialog" on:click=move |click| open(Purpose::Keepsake, click)>
            {words::SAVE_PICTURE.get(lang)}
        </button>
    }
}
