//! The host's side of the messages, for a card page in a frame.

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{JSON, Reflect};
use koi_browser::page::listen;
use koi_card::{Field, Fields, Named};
use serde_json::{Map, json};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlIFrameElement, MessageEvent};

/// How a card in the frame begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Covered,
    Revealed,
    /// Revealed, and then it sends its picture.
    Pictured,
}

/// Calls back with each message of this type from the frame.
pub fn on_message(
    frame: HtmlIFrameElement,
    kind: &'static str,
    hear: impl Fn(&JsValue) + 'static,
) -> EventListener {
    listen(&window(), "message", move |event| {
        let event = event.unchecked_ref::<MessageEvent>();
        let is_from_frame =
            event.source().map(JsValue::from) == frame.content_window().map(JsValue::from);
        if is_from_frame && text_in(&event.data(), "type").is_some_and(|said| said == kind) {
            hear(&event.data());
        }
    })
}

pub fn text_in(message: &JsValue, key: &str) -> Option<String> {
    Reflect::get(message, &key.into()).ok()?.as_string()
}

/// Names the blank fields too, as a `load` with no field at all is refused.
pub fn load(frame: &HtmlIFrameElement, card: &Fields, start: Start) {
    let card: Map<_, _> = Field::NAMES
        .iter()
        .map(|&(field, name)| (name.to_owned(), card.get(field).into()))
        .collect();
    let message = json!({
        "source": "koi-scratch",
        "type": "load",
        "card": card,
        "startsRevealed": start != Start::Covered,
        "wantsPicture": start == Start::Pictured,
    });
    if let (Some(guest), Ok(message)) = (frame.content_window(), JSON::parse(&message.to_string()))
    {
        // `/` is this page's own origin.
        _ = guest.post_message(&message, "/");
    }
}
