//! Work that repeats: once a frame, or in slices between other tasks.

use crate::page::listen;
use futures_channel::oneshot;
use gloo::events::EventListener;
use gloo::utils::window;
use koi_paint::{Bake, Bitmap};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

/// Short enough that a touch that arrives during a slice still makes its frame.
const SLICE_MS: f64 = 9.0;

thread_local! {
    static URGENT_SLICES: Cell<u64> = const { Cell::new(0) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;

    /// Straight to the global, as finding the window first is three more calls a frame.
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &js_sys::Function) -> i32;
}

#[derive(Clone, Copy)]
enum Pace {
    Frames,
    /// A message is a task that waits for nothing. WebKit holds timers to 30 ms steps when it saves power.
    Messages,
}

#[derive(Clone, Copy)]
enum Turn {
    Frame(i32),
    Message,
}

struct Shared {
    pace: Pace,
    callback: Closure<dyn FnMut(JsValue)>,
    /// The turn that has been asked for.
    pending: Cell<Option<Turn>>,
    channel: RefCell<Option<MessageChannel>>,
    _page_listener: EventListener,
}

/// Once started, calls its work for as long as that returns true. It keeps one callback for life,
/// where gloo's would allocate a new one every frame.
pub struct Repeater(Rc<Shared>);

impl Repeater {
    /// The work takes the frame's time in milliseconds.
    pub fn each_frame(work: impl FnMut(f64) -> bool + 'static) -> Self {
        Self::new(Pace::Frames, Box::new(work))
    }

    /// The work takes a function that says whether its slice has time left.
    pub fn in_slices(mut work: impl FnMut(&dyn Fn() -> bool) -> bool + 'static) -> Self {
        let slice = move |_| {
            let deadline_ms = now_ms() + SLICE_MS;
            work(&|| now_ms() < deadline_ms)
        };
        Self::new(Pace::Messages, Box::new(slice))
    }

    fn new(pace: Pace, mut work: Box<dyn FnMut(f64) -> bool>) -> Self {
        Self(Rc::new_cyclic(|shared: &Weak<Shared>| {
            let returning = shared.clone();
            let page_listener = listen(&window(), "pageshow", move |_| {
                if let Some(shared) = returning.upgrade() {
                    shared.ask_afresh();
                }
            });
            let shared = shared.clone();
            let callback = Closure::new(move |frame_time: JsValue| {
                let Some(running) = shared.upgrade() else {
                    return;
                };
                running.pending.set(None);
                // The work may drop its own repeater, which then takes no further turn.
                drop(running);
                if work(frame_time.as_f64().unwrap_or_default())
                    && let Some(running) = shared.upgrade()
                {
                    running.ask_for_turn();
                }
            });
            Shared {
                pace,
                callback,
                pending: Cell::new(None),
                channel: RefCell::new(None),
                _page_listener: page_listener,
            }
        }))
    }

    pub fn start(&self) {
        self.0.ask_for_turn();
    }
}

/// Says that the present slice is work that the visitor is waiting for. Each other bake then passes its next turn.
pub fn mark_slice_urgent() {
    URGENT_SLICES.set(URGENT_SLICES.get() + 1);
}

/// Bakes between other tasks, for as long as the result is kept.
pub fn bake_in_slices<const COUNT: usize>(
    bakes: [Bake; COUNT],
    on_baked: impl FnOnce([Bitmap; COUNT]) + 'static,
) -> Repeater {
    let mut job = Some((bakes, on_baked));
    let mut urgent_slices_seen = URGENT_SLICES.get();
    let repeater = Repeater::in_slices(move |has_time| {
        if urgent_slices_seen < URGENT_SLICES.get() {
            urgent_slices_seen = URGENT_SLICES.get();
            return true;
        }
        let Some((mut bakes, on_baked)) = job.take() else {
            return false;
        };
        let Some(unfinished) = bakes.iter_mut().find(|bake| !bake.is_done()) else {
            on_baked(bakes.map(Bake::finish));
            return false;
        };
        unfinished.advance(has_time);
        job = Some((bakes, on_baked));
        true
    });
    repeater.start();
    repeater
}

/// The same, to be awaited.
pub async fn baked<const COUNT: usize>(bakes: [Bake; COUNT]) -> Option<[Bitmap; COUNT]> {
    let (sender, receiver) = oneshot::channel();
    let _baking = bake_in_slices(bakes, |bitmaps| _ = sender.send(bitmaps));
    receiver.await.ok()
}

impl Shared {
    fn ask_for_turn(&self) {
        if self.pending.get().is_some() {
            return;
        }
        let callback = self.callback.as_ref().unchecked_ref();
        let turn = match self.pace {
            Pace::Frames => Turn::Frame(request_frame(callback)),
            Pace::Messages => {
                let mut channel = self.channel.borrow_mut();
                let channel = channel.get_or_insert_with(|| channel_to(callback));
                _ = channel.port2().post_message(&JsValue::NULL);
                Turn::Message
            }
        };
        self.pending.set(Some(turn));
    }

    /// In WebKit a channel delivers nothing once its page has been kept for the back button.
    fn ask_afresh(&self) {
        let was_pending = self.pending.get().is_some();
        self.cancel();
        if was_pending {
            self.ask_for_turn();
        }
    }

    fn cancel(&self) {
        if let Some(Turn::Frame(request)) = self.pending.take() {
            _ = window().cancel_animation_frame(request);
        }
        if let Some(channel) = self.channel.take() {
            channel.port1().set_onmessage(None);
            channel.port1().close();
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn channel_to(callback: &js_sys::Function) -> MessageChannel {
    let channel = MessageChannel::new().unwrap_throw();
    channel.port1().set_onmessage(Some(callback));
    channel
}
