//! Lets the sender choose the part of their photo that floats in the pond.

use super::controls::{Group, Hint, worded};
use super::draft_store::DraftStore;
use glam::Vec2;
use koi_browser::placing::placed;
use koi_browser::pointer::{Fingers, Gesture, Locator};
use koi_card::{Field, Named};
use koi_locales::maker_photos as words;
use koi_maker_model::{Crop, Setting, Shape};
use koi_paint::Rect;
use leptos::html::Div;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::KeyboardEvent;

/// Of what is on show.
const KEY_STEP: f32 = 0.08;

/// `size` is the photo's, in pixels.
#[component]
pub fn Cropper(address: String, size: Vec2) -> impl IntoView {
    let store = DraftStore::here();
    // It follows the finger. The draft, and so the link, follow when the finger lifts.
    let crop = RwSignal::new(untrack(|| store.crop_of(Field::Photo)));
    let save = move || store.set(Setting::Crop.name(), &crop.get_untracked().to_string());
    let drag = move |by| crop.set(crop.get_untracked().dragged(by, size));
    let frame = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let frame = frame.get()?;
        let last = Cell::new(Vec2::ZERO);
        let follow = move |_, gesture: Gesture| match gesture {
            Gesture::Press(at) => last.set(at),
            Gesture::Drag(samples) => samples.iter().for_each(|&at| drag(at - last.replace(at))),
            Gesture::Release => save(),
        };
        Some(Fingers::new(
            &frame,
            Rc::new(Locator::new(&frame)),
            Rc::new(follow),
        ))
    });
    let nudge = move |event: KeyboardEvent| {
        let way = match event.key().as_str() {
            "ArrowLeft" => Vec2::NEG_X,
            "ArrowRight" => Vec2::X,
            "ArrowUp" => Vec2::NEG_Y,
            "ArrowDown" => Vec2::Y,
            _ => return,
        };
        event.prevent_default();
        drag(way * KEY_STEP);
        save();
    };
    let part = move || crop.get().part_of(size);
    let photo_place = Signal::derive(move || Rect {
        min: -part().min / part().size(),
        max: (size - part().min) / part().size(),
    });
    let can_move = move || part().size().distance(size) > 1.0;
    let shape = move |&(shape, name): &(Shape, &'static str)| {
        let label = match shape {
            Shape::Whole => words::WHOLE,
            Shape::Square => words::SQUARE,
            Shape::Wide => words::WIDE,
            Shape::Tall => words::TALL,
        };
        let choose = move |_| {
            crop.write().shape = shape;
            save();
        };
        view! {
            <label>
                <input type="radio" name="crop-shape" value=name prop:checked=move || crop.get().shape == shape on:change=choose />
                {store.locale.say(label)}
            </label>
        }
    };
    view! {
        <div class="cropper">
            <div data-crop class:movable=can_move role="img" tabindex="0" aria-label=store.locale.say(words::DRAG)
                style=("--aspect", move || (part().size().x / part().size().y).to_string()) on:keydown=nudge node_ref=frame>
                <img src=address alt="" draggable="false" {..placed(photo_place)} />
            </div>
        </div>
        <Group kind="choice compact" label=worded(words::SHAPE)>{Shape::NAMES.iter().map(shape).collect_view()}</Group>
        <label class="zoom">
            {store.locale.say(words::ZOOM)}
            <input type="range" name="crop-zoom" min="1" max=Crop::MOST_ZOOM step="0.05" prop:value=move || crop.get().zoom
                on:input=move |event| crop.write().zoom = event_target_value(&event).parse().unwrap_or(1.0)
                on:change=move |_| save() />
        </label>
        <Show when=can_move><Hint words=words::DRAG /></Show>
    }
}
