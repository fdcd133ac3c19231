//! A card's state and controls, for the page around it and the reward inside it.

use super::ScratchEvent;
use super::controller::Controller;
use crate::{BackEnd, CardState};
use glam::Vec2;
use koi_card::scratch::Saved;
use koi_paint::Rect;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

/// The text given to [`ScratchHandle::restore`] is damaged, or comes from a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnreadableSave;

impl std::fmt::Display for UnreadableSave {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the saved scratches are damaged, or come from a later release")
    }
}

impl std::error::Error for UnreadableSave {}

type Listener = Rc<dyn Fn(ScratchEvent)>;

#[derive(Default)]
struct Shared {
    /// The card owns it, so a handle that outlives the card keeps nothing of it.
    controller: RefCell<Weak<RefCell<Controller>>>,
    /// What was asked for while no card was mounted.
    wanted_scratches: RefCell<Option<Saved>>,
    wants_reveal: Cell<bool>,
    listeners: RefCell<Vec<Listener>>,
    state: ArcRwSignal<CardState>,
    progress: ArcRwSignal<f32>,
    open_panels: ArcRwSignal<Vec<usize>>,
    size: ArcRwSignal<[f32; 2]>,
    is_locked: ArcRwSignal<bool>,
    back_end: ArcRwSignal<Option<BackEnd>>,
}

/// Reads and controls one [`ScratchCard`](super::ScratchCard).
///
/// Whatever you ask for before the card is mounted takes effect when it is.
#[derive(Clone, Copy)]
pub struct ScratchHandle(StoredValue<Rc<Shared>, LocalStorage>);

impl Default for ScratchHandle {
    fn default() -> Self {
        Self(StoredValue::new_local(Rc::default()))
    }
}

impl ScratchHandle {
    pub fn state(self) -> CardState {
        self.shared().state.get_untracked()
    }

    /// The share cleared, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.shared().progress.get_untracked()
    }

    /// A signal that follows [`state`](Self::state).
    pub fn state_signal(self) -> Signal<CardState> {
        self.shared().state.clone().into()
    }

    /// A signal that follows [`progress`](Self::progress).
    pub fn progress_signal(self) -> Signal<f32> {
        self.shared().progress.clone().into()
    }

    /// The panels that are open, by their places row by row, in the order that they opened.
    pub fn open_panels_signal(self) -> Signal<Vec<usize>> {
        self.shared().open_panels.clone().into()
    }

    /// The scratch area's width and height, in CSS pixels.
    pub fn size_signal(self) -> Signal<[f32; 2]> {
        self.shared().size.clone().into()
    }

    /// Opens one seal as the visitor would, so a lock stops it. It does nothing until the card is ready.
    pub fn open_seal(self, index: usize) {
        self.drive(|controller| controller.open_seal(index));
    }

    /// Reveals the card, even a locked one.
    pub fn reveal(self) {
        self.shared().wants_reveal.set(true);
        self.drive(|controller| self.grant_wishes(controller));
    }

    /// Puts all the foil back, and forgets the saved scratches.
    pub fn reset(self) {
        self.replace_scratches(Saved::default());
    }

    /// The scratches so far as short URL-safe text, for [`restore`](Self::restore).
    pub fn save(self) -> String {
        let shared = self.shared();
        let saved = match shared.controller.borrow().upgrade() {
            Some(controller) => controller.borrow().to_saved(),
            None => shared.wanted_scratches.borrow().clone().unwrap_or_default(),
        };
        saved.to_text()
    }

    /// Replaces the scratches with saved ones. On failure the card stays as it was.
    pub fn restore(self, saved: &str) -> Result<(), UnreadableSave> {
        self.replace_scratches(Saved::from_text(saved).ok_or(UnreadableSave)?);
        Ok(())
    }

    /// A locked card cannot be scratched or revealed by its visitor. It says so, and lets the page scroll.
    pub fn set_locked(self, is_locked: bool) {
        set_if_changed(&self.shared().is_locked, is_locked);
    }

    /// Has the reward draw its best frame now, so that its canvas can be copied before this task ends.
    pub fn capture(self) {
        self.emit(ScratchEvent::Capture);
    }

    /// Calls `listener` with every event, until the component or effect that calls this is cleaned up.
    pub fn listen(self, listener: impl Fn(ScratchEvent) + 'static) {
        let listener: Listener = Rc::new(listener);
        let address = Rc::as_ptr(&listener).addr();
        self.shared().listeners.borrow_mut().push(listener);
        on_cleanup(move || {
            self.shared()
                .listeners
                .borrow_mut()
                .retain(|other| Rc::as_ptr(other).addr() != address)
        });
    }

    /// The part of a reward of this size that can show through the foil, in fractions.
    pub(crate) fn visible_part(self, size: Vec2) -> Rect {
        let openings = |controller: Rc<RefCell<Controller>>| {
            let controller = controller.try_borrow().ok()?;
            // A reward that is laid out in some other way has fractions of its own.
            controller
                .size()
                .abs_diff_eq(size, 2.0)
                .then(|| controller.openings())
        };
        let controller = self.shared().controller.borrow().upgrade();
        controller.and_then(openings).unwrap_or(Rect::WHOLE)
    }

    pub(crate) fn report_back_end(self, back_end: Option<BackEnd>) {
        set_if_changed(&self.shared().back_end, back_end);
    }

    pub(super) fn back_end_signal(self) -> Signal<Option<BackEnd>> {
        self.shared().back_end.clone().into()
    }

    pub(super) fn lock_signal(self) -> Signal<bool> {
        self.shared().is_locked.clone().into()
    }

    pub(super) fn emit(self, event: ScratchEvent) {
        let listeners = self.shared().listeners.borrow().clone();
        listeners.iter().for_each(|listener| listener(event));
    }

    pub(super) fn attach(self, controller: &Rc<RefCell<Controller>>) {
        self.shared().controller.replace(Rc::downgrade(controller));
        self.drive(|controller| {
            self.grant_wishes(controller);
            controller.lay_out();
        });
    }

    pub(super) fn detach(self) {
        let shared = self.shared();
        shared.controller.take();
        set_if_changed(&shared.state, CardState::Loading);
        set_if_changed(&shared.progress, 0.0);
        set_if_changed(&shared.open_panels, Vec::new());
    }

    /// Acts on the controller, then tells everyone what came of it. Listeners may use the handle in turn.
    pub(super) fn drive(self, act: impl FnOnce(&mut Controller)) {
        let controller = self.shared().controller.borrow().upgrade();
        let Some(controller) = controller else {
            return;
        };
        // Firefox can send a page that is being left its last events while an earlier call is unfinished.
        match controller.try_borrow_mut() {
            Ok(mut controller) => act(&mut controller),
            Err(_) => return,
        }
        self.publish(&controller);
    }

    fn publish(self, controller: &RefCell<Controller>) {
        let events = controller.borrow_mut().settle();
        let shared = self.shared();
        // First, so that a prize that depends on them is in the page by the time that it is announced.
        if *shared.open_panels.read_untracked() != controller.borrow().open_panels() {
            shared
                .open_panels
                .set(controller.borrow().open_panels().to_vec());
        }
        set_if_changed(&shared.size, controller.borrow().size().into());
        set_if_changed(&shared.state, controller.borrow().state());
        set_if_changed(&shared.progress, controller.borrow().progress());
        events.into_iter().for_each(|event| self.emit(event));
    }

    fn replace_scratches(self, saved: Saved) {
        let shared = self.shared();
        shared.wanted_scratches.replace(Some(saved));
        shared.wants_reveal.set(false);
        self.drive(|controller| self.grant_wishes(controller));
    }

    fn grant_wishes(self, controller: &mut Controller) {
        let shared = self.shared();
        if let Some(saved) = shared.wanted_scratches.take() {
            controller.restore(&saved);
        }
        if shared.wants_reveal.take() {
            controller.reveal();
        }
    }

    /// An empty one once the handle's own scope has gone.
    fn shared(self) -> Rc<Shared> {
        self.0.try_get_value().unwrap_or_default()
    }
}

fn set_if_changed<T: Clone + PartialEq + 'static>(signal: &ArcRwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}
