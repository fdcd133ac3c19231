//! Scratching, and tapping the revealed card, from the keyboard.

use super::elements::Elements;
use super::{ScratchEvent, ScratchHandle};
use crate::browser::page::listen;
use crate::browser::pointer::Gesture;
use glam::{Vec2, vec2};
use gloo::events::EventListener;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// No pointer has this id.
const KEYBOARD_FINGER: i32 = i32::MIN;
const STEP: f32 = 0.07;
/// Clear of the words in the middle.
const TAP_AT: Vec2 = vec2(0.5, 0.75);

/// Each arrow key makes a short stroke from where the last one ended. Enter and Space reveal, and then tap.
pub fn listen_for_keys(
    handle: ScratchHandle,
    Elements { foil, prize, .. }: &Elements,
    report: Rc<dyn Fn(i32, Gesture)>,
) -> [EventListener; 3] {
    let mut coin = Vec2::splat(0.5);
    let reveal = move || {
        if handle.takes_input() {
            handle.reveal();
        }
    };
    let on_key = listen(foil, "keydown", move |event| {
        let direction = match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
            "ArrowLeft" => Vec2::NEG_X,
            "ArrowRight" => Vec2::X,
            "ArrowUp" => Vec2::NEG_Y,
            "ArrowDown" => Vec2::Y,
            "Enter" | " " => Vec2::ZERO,
            _ => return,
        };
        event.prevent_default();
        if direction == Vec2::ZERO {
            return reveal();
        }
        let from = coin;
        coin = (coin + direction * STEP).clamp(Vec2::ZERO, Vec2::ONE);
        for gesture in [Gesture::Press(from), Gesture::Drag(&[coin]), Gesture::Release] {
            report(KEYBOARD_FINGER, gesture);
        }
    });
    // A screen reader presses a button with a click that no pointer made.
    let on_activate = listen(foil, "click", move |event| {
        if event.unchecked_ref::<web_sys::UiEvent>().detail() == 0 && event.is_trusted() {
            reveal();
        }
    });
    let on_tap = listen(prize, "keydown", move |event| {
        let is_press = matches!(event.unchecked_ref::<KeyboardEvent>().key().as_str(), "Enter" | " ");
        if is_press && event.target() == event.current_target() {
            event.prevent_default();
            handle.emit(ScratchEvent::Tap { at: TAP_AT });
        }
    });
    [on_key, on_activate, on_tap]
}
