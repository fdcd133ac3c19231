//! The card's sounds and haptics, with the button that mutes them.

use crate::browser::dom::Markup;
use crate::browser::sound::{self, Speaker};
use crate::browser::storage;
use crate::card::Lang;
use crate::ui::bridge::add_button;
use crate::ui::{ScratchEvent, ScratchHandle, text};
use glam::Vec2;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::Element;

const MUTED_KEY: &str = "koi-scratch:muted";

pub fn add_sound_button(parent: &Element, handle: ScratchHandle, lang: Lang, is_embed: bool) {
    let is_on = Rc::new(Cell::new(!is_embed && storage::read(MUTED_KEY).as_deref() != Some("true")));
    let toggled = is_on.clone();
    let toggle = move |button: &Element| {
        let was_on = toggled.replace(!toggled.get());
        button.set("aria-pressed", word(!was_on));
        if !is_embed {
            storage::write(MUTED_KEY, word(was_on));
        }
    };
    add_button(parent, "sound", "", Box::new(toggle))
        .set("aria-label", text::SOUND.get(lang))
        .set("aria-pressed", word(is_on.get()));

    let (speaker, last_touch) = (RefCell::new(None), Cell::new(Vec2::ZERO));
    handle.listen(move |event| {
        let mut speaker = speaker.borrow_mut();
        if !is_on.get() {
            *speaker = None;
            return;
        }
        let is_gesture = matches!(
            event,
            ScratchEvent::Start | ScratchEvent::End | ScratchEvent::Revealed { restored: false }
        );
        if is_gesture && sound::is_allowed() {
            *speaker = speaker.take().or_else(Speaker::new);
            speaker.iter_mut().for_each(Speaker::wake);
        }
        match (event, speaker.as_mut()) {
            (ScratchEvent::Start, Some(_)) => sound::buzz(8),
            (ScratchEvent::End, Some(speaker)) => speaker.rest_soon(),
            (ScratchEvent::Scratch { at, .. }, Some(speaker)) => {
                speaker.scratch((0.25 + 18.0 * last_touch.replace(at).distance(at)).min(1.0));
            }
            (ScratchEvent::Revealed { restored: false }, Some(speaker)) => {
                speaker.chime();
                speaker.rest_soon();
                sound::buzz(45);
            }
            _ => {}
        }
    });
}

fn word(truth: bool) -> &'static str {
    if truth { "true" } else { "false" }
}
