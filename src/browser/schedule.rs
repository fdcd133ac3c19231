//! Work that repeats: once a frame, or in slices between other tasks.

use gloo::utils::window;
use std::cell::Cell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

/// Short enough that a touch that arrives during a slice still makes its frame.
const SLICE_MS: f64 = 9.0;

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
    Tasks,
}

struct Shared {
    pace: Pace,
    callback: Closure<dyn FnMut(f64)>,
    pending: Cell<Option<i32>>,
    is_wanted: Cell<bool>,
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
        Self::new(Pace::Tasks, Box::new(slice))
    }

    fn new(pace: Pace, mut work: Box<dyn FnMut(f64) -> bool>) -> Self {
        Self(Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let callback = Closure::new(move |time_ms: f64| {
                if shared.upgrade().is_some_and(|shared| shared.begin_turn()) && work(time_ms) {
                    shared.upgrade().inspect(|shared| shared.want_turn());
                }
            });
            Shared { pace, callback, pending: Cell::new(None), is_wanted: Cell::new(false) }
        }))
    }

    pub fn start(&self) {
        self.0.want_turn();
    }
}

impl Shared {
    fn want_turn(&self) {
        self.is_wanted.set(true);
        self.request();
    }

    /// Returns whether there is work for it.
    fn begin_turn(&self) -> bool {
        self.pending.set(None);
        // Browsers hold each timer of a chain back by 4 ms, which can pass during this slice instead of after it.
        if self.is_wanted.get() && matches!(self.pace, Pace::Tasks) {
            self.request();
        }
        self.is_wanted.take()
    }

    fn request(&self) {
        if self.pending.get().is_none() {
            let callback = self.callback.as_ref().unchecked_ref();
            let request = match self.pace {
                Pace::Frames => Ok(request_frame(callback)),
                Pace::Tasks => window().set_timeout_with_callback(callback),
            };
            self.pending.set(request.ok());
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        match (self.pending.get(), self.pace) {
            (Some(request), Pace::Frames) => _ = window().cancel_animation_frame(request),
            (Some(request), Pace::Tasks) => window().clear_timeout_with_handle(request),
            (None, _) => {}
        }
    }
}
