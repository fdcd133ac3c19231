//! The lamp that the foil mirrors. It follows a finger, a pointer or the phone's tilt, and glints when left alone.
//!
//! The style sheet moves a soft window over the [glare](super::glare), so that takes no frames and no painting.

use glam::{Vec2, vec2};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use koi_browser::page::listen;
use koi_card::{Named, named};
use leptos::html::Canvas;
use leptos::prelude::*;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::DeviceOrientationEvent;

/// The spring smooths steps of this share of the area, and each step costs a change of style.
const LEAST_STEP: f32 = 0.12;
const LEFT_ALONE_MS: u32 = 4_000;
/// A tilt of this much takes the lamp from the middle to an edge.
const TILT_TO_EDGE_DEG: f32 = 18.0;
/// With each reading, the way that the phone is held counts this much more as level.
const TILT_SETTLING: f32 = 0.008;

named! {
    enum Grip {
        Untouched = "untouched",
        Held = "held",
        LetGo = "let-go",
    }
}

/// Where the lamp is held, in fractions of the area.
#[derive(Clone, Copy)]
pub struct Aim {
    place: RwSignal<Vec2>,
    grip: RwSignal<Grip>,
    release: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Aim {
    pub fn new() -> Self {
        Self {
            place: RwSignal::new(Vec2::splat(0.5)),
            grip: RwSignal::new(Grip::Untouched),
            release: StoredValue::new_local(None),
        }
    }

    pub fn at(self, place: Vec2) {
        let place = place.clamp(Vec2::ZERO, Vec2::ONE);
        let is_held = self.grip.get_untracked() == Grip::Held;
        if is_held && self.place.get_untracked().distance(place) < LEAST_STEP {
            return;
        }
        self.place.set(place);
        if !is_held {
            self.grip.set(Grip::Held);
        }
        let release = Timeout::new(LEFT_ALONE_MS, move || self.grip.set(Grip::LetGo));
        self.release.set_value(Some(release));
    }

    /// It never asks for leave, so where that is needed it hears nothing. A frame is refused with a complaint.
    pub fn follow_tilt(self) -> Option<EventListener> {
        let is_top_page = window().top().ok()?? == window();
        let tilt = Tilt::default();
        is_top_page.then(|| {
            listen(&window(), "deviceorientation", move |event| {
                if let Some(place) =
                    screen_tilt(event.unchecked_ref()).and_then(|angles| tilt.read(angles))
                {
                    self.at(place);
                }
            })
        })
    }
}

/// In degrees, toward the screen's right and its bottom, whichever way up the screen is.
fn screen_tilt(event: &DeviceOrientationEvent) -> Option<Vec2> {
    let turn_deg = window().screen().ok()?.orientation().angle().unwrap_or(0);
    let angles = vec2(event.gamma()? as f32, event.beta()? as f32);
    Some(angles.rotate_angle(-f32::from(turn_deg).to_radians()))
}

#[derive(Default)]
struct Tilt {
    level: Cell<Option<Vec2>>,
}

impl Tilt {
    /// Where the lamp goes. `None` for a phone that is held still.
    fn read(&self, angles: Vec2) -> Option<Vec2> {
        let level = self.level.get().unwrap_or(angles);
        self.level.set(Some(level.lerp(angles, TILT_SETTLING)));
        let offset = (angles - level) / TILT_TO_EDGE_DEG / 2.0;
        (offset.length() > LEAST_STEP / 3.0).then_some(offset + 0.5)
    }
}

#[component]
pub fn Lamp(aim: Aim, canvas: NodeRef<Canvas>) -> impl IntoView {
    // The window moves one way and its canvas the other, which keeps the canvas over the foil.
    let shift = move |way: f32| {
        let percent = ((aim.place.get() - 0.5) * 100.0 * way).round();
        format!("translate({}%, {}%)", percent.x as i32, percent.y as i32)
    };
    view! {
        <div class="koi-lamp" data-grip=move || aim.grip.get().name()>
            <div style:transform=move || shift(1.0)>
                <canvas style:transform=move || shift(-1.0) node_ref=canvas />
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tilt_moves_the_lamp_however_the_phone_is_held_until_it_becomes_the_new_level() {
        for held in [vec2(0.0, 0.0), vec2(-20.0, 65.0)] {
            let tilt = Tilt::default();
            assert_eq!(tilt.read(held), None);
            assert_eq!(tilt.read(held + 0.4), None);
            let tilted = held + vec2(TILT_TO_EDGE_DEG, 0.0);
            assert!(tilt.read(tilted).unwrap().distance(vec2(1.0, 0.5)) < 0.01);
            assert_eq!((0..600).map(|_| tilt.read(tilted)).last(), Some(None));
        }
    }
}
