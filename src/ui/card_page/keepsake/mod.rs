//! Offers a revealed card as one picture to keep.

mod compose;

use super::reward;
use crate::browser::dom::Markup;
use crate::browser::picture::{Loaded, Picture, PictureError};
use crate::card::{Card, Lang, Reward};
use crate::ui::bridge::add_button;
use crate::ui::{ScratchEvent, ScratchHandle, text};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

pub fn add_keepsake_button(parent: &Element, card: &Rc<Card>, lang: Lang, handle: ScratchHandle) {
    let dialog: HtmlDialogElement = parent.add("dialog", "").unchecked_into();
    let label = text::SAVE_PICTURE.get(lang);
    // In-app browsers block downloads, but save an image that is pressed and held.
    let image = dialog.set("aria-label", label).add("img", "");
    let download = dialog.add("a", "claim");
    download.set("download", "koi-scratch.jpg").text(label);
    let closing = dialog.clone();
    add_button(&dialog, "close", text::CLOSE.get(lang), Box::new(move |_| closing.close()));
    let note = dialog.add("p", "");

    let offer = Rc::new(move |reward_picture: Option<Loaded>| {
        handle.emit(ScratchEvent::Capture);
        let Some(address) = compose::picture_of(&dialog, reward_picture.and_then(Result::ok)) else { return };
        image.set("src", &address).set("alt", text::SITE.get(lang));
        download.set("href", &address);
        note.set_text_content(Some(text::LONG_PRESS.get(lang)));
        if let Some(Err(_)) = reward_picture {
            note.text(" ").text(text::LEFT_OUT.get(lang));
        }
        _ = dialog.show_modal();
    });
    let (card, controls, loading) = (card.clone(), parent.clone(), Cell::new(None));
    let on_click = move |_: &Element| match &card.reward {
        // Asking again for a picture that has stalled would leave the button dead.
        Reward::Picture(_) if reward::is_picture_loading(&controls) => offer(Some(Err(PictureError::Failed))),
        Reward::Picture(address) => {
            let offer = offer.clone();
            loading.set(Some(Picture::load(address, true, Rc::new(move |loaded| offer(Some(loaded))))));
        }
        _ => offer(None),
    };
    add_button(parent, "keepsake", label, Box::new(on_click));
}
