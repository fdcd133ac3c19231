//! Messages to and from the page that holds the card in a frame.

use super::Arrival;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{JsString, Object, Reflect};
use koi_browser::page::listen;
use koi_card::{Field, Fields, Named, limits};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

const SOURCE: &str = "koi-scratch";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_js_text(value: &JsValue) -> JsString;
}

/// Stops just past the longest that any field may be, so that a vast value is refused without being copied.
fn to_text(value: &JsValue) -> String {
    to_js_text(value)
        .slice(0, limits::TOKEN_CHARS as u32 + 1)
        .into()
}

#[derive(Debug)]
pub enum Command {
    Reset,
    Reveal,
    Lock,
    Unlock,
    Load(Load),
    /// From `<koi-scratch>` when it has no card.
    Wait,
}

/// A card from the host. Only `<koi-scratch>` and the maker send more than the fields.
#[derive(Debug)]
pub struct Load {
    pub fields: Fields,
    /// Leaves the present card as it is, if that is the same one.
    pub keeps_same_card: bool,
    /// First forgets all scratches saved under the card's `id`.
    pub resets: bool,
    pub arrival: Arrival,
}

fn parent() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

/// Does nothing outside a frame.
pub fn post(kind: &str, card_id: &str, details: &[(&str, JsValue)]) {
    let Some(parent) = parent() else { return };
    let message = Object::new();
    for (key, value) in [
        ("source", SOURCE.into()),
        ("type", kind.into()),
        ("id", card_id.into()),
    ]
    .iter()
    .chain(details)
    {
        _ = Reflect::set(&message, &(*key).into(), value);
    }
    // Any origin will do: whoever frames the card already holds its link.
    _ = parent.post_message(&message, "*");
}

/// Hears the parent window alone. A malformed command comes as what is wrong with it, for a developer.
/// Each comes with the `serial` that `<koi-scratch>` gave it.
pub fn on_command(obey: impl Fn(Result<Command, String>, Option<f64>) + 'static) -> EventListener {
    listen(&window(), "message", move |event| {
        let event = event.unchecked_ref::<MessageEvent>();
        let is_from_parent = event
            .source()
            .zip(parent())
            .is_some_and(|(source, parent)| Object::is(&source, &parent));
        let message = event.data();
        if is_from_parent && property(&message, "source") == SOURCE {
            obey(
                read_command(&message),
                property(&message, "serial").as_f64(),
            );
        }
    })
}

fn property(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

fn read_command(message: &JsValue) -> Result<Command, String> {
    match property(message, "type") {
        kind if kind == "reset" => Ok(Command::Reset),
        kind if kind == "reveal" => Ok(Command::Reveal),
        kind if kind == "lock" => Ok(Command::Lock),
        kind if kind == "unlock" => Ok(Command::Unlock),
        kind if kind == "load" => read_load(message).map(Command::Load),
        kind if kind == "wait" => Ok(Command::Wait),
        _ => Err("Unknown command: type must be reset, reveal, lock, unlock or load.".to_owned()),
    }
}

fn read_load(message: &JsValue) -> Result<Load, String> {
    let backups = property(message, "backups")
        .dyn_into::<js_sys::Array>()
        .unwrap_or_default();
    let read_backup = |backup| {
        Some((
            property(&backup, "key").as_string()?,
            property(&backup, "scratches").as_string()?,
        ))
    };
    Ok(Load {
        fields: read_fields(&property(message, "card"))?,
        keeps_same_card: property(message, "keepsSameCard").is_truthy(),
        resets: property(message, "resets").is_truthy(),
        arrival: Arrival {
            backups: backups.iter().filter_map(read_backup).collect(),
            is_revealed: property(message, "startsRevealed").is_truthy(),
            owes_picture: property(message, "wantsPicture").is_truthy(),
        },
    })
}

fn read_fields(card: &JsValue) -> Result<Fields, String> {
    if !card.is_object() || js_sys::Array::is_array(card) {
        return Err("load needs card, an object of fields.".to_owned());
    }
    let mut fields = Fields::default();
    for &(field, name) in Field::NAMES {
        match property(card, name) {
            value if value.is_null_or_undefined() => {}
            value if value.is_object() => {
                return Err(["card.", name, " must be text, a number or a boolean."].concat());
            }
            value => fields.add(field, &to_text(&value)),
        }
    }
    if fields.is_empty() {
        return Err("load needs card to have at least one known field, such as prize.".to_owned());
    }
    Ok(fields)
}
