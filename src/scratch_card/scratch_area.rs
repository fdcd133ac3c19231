//! The stack of reward, prize and foil, and what the browser tells it.

use super::Lock;
use super::controller::{Controller, Settings};
use super::foil::Foil;
use super::ghost::Ghost;
use super::glare::Glare;
use super::keys::{self, Keyboard};
use super::lamp::{Aim, Lamp};
use super::words::PrizeWords;
use super::{ScratchEvent, ScratchHandle};
use crate::{CardState, Lang, Position};
use gloo::events::EventListener;
use gloo::utils::{document, window};
use koi_browser::page::{listen, listen_within};
use koi_browser::placing::placed;
use koi_browser::pointer::{Fingers, Gesture, Locator};
use koi_browser::watch::SizeWatch;
use koi_card::scratch::Scratches;
use koi_locales::card as words;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{Element, Event, HtmlCanvasElement};

#[derive(Clone, Copy, Default)]
pub struct Layers {
    pub reward: NodeRef<Div>,
    pub prize: NodeRef<Div>,
    pub foil: NodeRef<Canvas>,
}

/// The children are the reward.
#[component]
pub fn ScratchArea(
    handle: ScratchHandle,
    scratches: Scratches,
    settings: Signal<Settings>,
    lang: Signal<Lang>,
    is_locked: Signal<bool>,
    lock: Memo<Option<Lock>>,
    layers: Layers,
    shown_progress: RwSignal<f64>,
    prize: Option<AnyView>,
    board: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let room = NodeRef::<Div>::new();
    let area = NodeRef::<Div>::new();
    let sheet = NodeRef::<Div>::new();
    let size = handle.size_signal();
    let foil_place = Memo::new(move |_| settings.read().foil_place);
    let seals = scratches.zones().seals.map(|_| scratches.panels().to_vec());
    let glare = NodeRef::<Canvas>::new();
    let aim = Aim::new();
    let mut scratches = Some(scratches);
    let mut build = move || {
        let (room, area, foil) = (room.get()?, area.get()?, layers.foil.get()?);
        let prize = layers.prize.get()?.into();
        let glare = Glare::new(handle, glare.get()?);
        let scratches = scratches.take()?;
        let locator = Rc::new(Locator::new(&*sheet.get()?));
        StoredValue::new_local(listen_to_input(
            handle,
            aim,
            &room,
            &area,
            &foil,
            locator.clone(),
        ));
        let foil = Foil::new(foil, glare, scratches.stamp());
        let words = PrizeWords { prize, locator };
        Some(Controller::new(
            handle,
            room.into(),
            foil,
            words,
            scratches,
            settings.get_untracked(),
            shown_progress,
        ))
    };
    Effect::new(move || {
        let Some(controller) = build() else {
            return;
        };
        let controller = Rc::new(RefCell::new(controller));
        StoredValue::new_local(controller.clone());
        untrack(|| handle.attach(&controller));
    });
    on_cleanup(move || handle.detach());
    Effect::new(move || {
        let settings = settings.get();
        untrack(|| handle.drive(|controller| controller.apply(settings)));
    });

    let state = handle.state_signal();
    let is_revealed = move || state.get() == CardState::Revealed;
    let is_covered = move || !is_revealed();
    // The sensor sleeps while there is no foil to light.
    let is_lit = Memo::new(move |_| is_covered() && !is_locked.get());
    Effect::new(move |_| is_lit.get().then(|| aim.follow_tilt()));
    // A canvas that has lost its context is blank, so the prize hides until the foil is back.
    let is_foil_lost = RwSignal::new(false);
    let on_foil_restored = move |_: Event| {
        handle.drive(Controller::lay_out);
        is_foil_lost.set(false);
    };
    let lock_words = Memo::new(move |_| lock.get().map(|lock| lock.words(lang.get())));
    let foil_label = move || {
        lock_words
            .get()
            .unwrap_or_else(|| words::FOIL_LABEL.get(lang.get()).to_owned())
    };
    let has_prize = prize.is_some();
    let mut keyboard = Keyboard::new(handle);
    view! {
        <div class="koi-room" node_ref=room>
            <div
                class="koi-area"
                style:width=move || format!("{}px", size.get()[0] as u32)
                style:height=move || format!("{}px", size.get()[1] as u32)
                data-foil-lost=move || is_foil_lost.get()
                node_ref=area
            >
                <div data-layer="reward" inert=is_covered aria-hidden=move || is_covered().to_string() node_ref=layers.reward>
                    {children()}
                </div>
                <div
                    data-layer="prize"
                    tabindex="0"
                    hidden=!has_prize
                    inert=is_covered
                    aria-hidden=move || is_covered().to_string()
                    on:keydown=move |event| keys::tap_on_press(handle, &event)
                    node_ref=layers.prize
                >
                    {prize}
                </div>
                {board}
                <div class="koi-sheet" {..placed(foil_place.into())} node_ref=sheet>
                    <canvas
                        data-layer="foil"
                        role="button"
                        tabindex="0"
                        inert=is_revealed
                        aria-label=foil_label
                        aria-disabled=move || is_locked.get().to_string()
                        on:keydown=move |event| keyboard.press(&event)
                        on:click=move |event| keys::reveal_on_activation(handle, &event)
                        on:contextlost=move |_: Event| is_foil_lost.set(true)
                        on:contextrestored=on_foil_restored
                        node_ref=layers.foil
                    />
                    <Lamp aim canvas=glare />
                    <Ghost handle is_locked seals />
                </div>
                // The foil's own label has the same words. A browser's translator would replace a text
                // node, which Leptos then could not remove.
                <p
                    class="koi-lock"
                    data-countdown=move || lock.get().and_then(Lock::countdown)
                    aria-hidden="true"
                    prop:textContent=move || lock_words.get().unwrap_or_default()
                />
            </div>
        </div>
    }
}

/// Pointer samples go straight to the controller and its canvas, round the signals.
fn listen_to_input(
    handle: ScratchHandle,
    aim: Aim,
    room: &Element,
    area: &Element,
    foil: &HtmlCanvasElement,
    locator: Rc<Locator>,
) -> (Fingers, SizeWatch, Vec<EventListener>) {
    let touch = move |finger, gesture: Gesture| {
        handle.drive(|controller| controller.touch(finger, gesture));
        if let Gesture::Press(at) | Gesture::Drag(&[.., at]) = gesture {
            aim.at(at);
        }
    };
    let fingers = Fingers::new(foil, locator.clone(), Rc::new(touch));
    let repaint = move || handle.drive(Controller::lay_out);
    let sync = move |_: &Event| handle.drive(Controller::sync_storage);
    let on_area = Locator::new(area);
    let listeners = vec![
        listen(foil, "mousemove", move |event| {
            aim.at(locator.fraction_of(event))
        }),
        listen(&window(), "storage", sync),
        // A page that is frozen, or kept for the back button, misses what other pages save meanwhile.
        listen(&window(), "pagehide", sync),
        listen(&window(), "pageshow", sync),
        listen(&document(), "visibilitychange", sync),
        // Safari sends a 2D canvas no events. It wipes them along with WebGL contexts, and while a page is away.
        listen_within(area, "webglcontextlost", move |_| repaint()),
        listen_within(area, "webglcontextrestored", move |_| repaint()),
        listen(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                repaint();
            }
        }),
        listen(area, "click", move |event| {
            let control =
                event_target::<Element>(event).closest("a, button, code, [data-layer=foil]");
            if matches!(control, Ok(None)) && handle.state() == CardState::Revealed {
                handle.emit(ScratchEvent::Tap {
                    at: Position::of(on_area.fraction_of(event)),
                });
            }
        }),
    ];
    (fingers, SizeWatch::new(room, Rc::new(repaint)), listeners)
}
