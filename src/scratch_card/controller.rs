//! Joins a card's state machine to its foil, its room on the page and its storage.

use super::cover::CoverArt;
use super::foil::Foil;
use super::words::PrizeWords;
use super::{ScratchEvent, ScratchHandle};
use crate::{CardState, Lang, Position};
use glam::{Vec2, vec2};
use gloo::timers::callback::Timeout;
use koi_browser::page::prefers_reduced_motion;
use koi_browser::pointer::Gesture;
use koi_browser::storage::ScratchStore;
use koi_browser::watch::layout_size;
use koi_card::scratch::{Point, Saved, Scratches};
use koi_card::{CardMachine, Change, Readiness};
use koi_locales::card as words;
use koi_paint::{Rect, Rgba};
use koi_print::cover::Design;
use leptos::prelude::*;
use web_sys::Element;

/// The shapes, as width over height, that an untouched area takes to suit its room.
const ASPECTS: (f32, f32) = (0.54, 1.8);
/// The shapes that a picture or saved scratches may give it.
const EXTREME_ASPECTS: (f32, f32) = (0.4, 3.0);
/// A slow picture keeps the foil from taking input for no longer than this.
const PICTURE_WAIT_MS: u32 = 1_500;
/// Changing an attribute is a fifth of a move's script time, so within a stroke it waits for this much.
const PROGRESS_STEP: f32 = 0.003;

/// The present values of the card's reactive props.
#[derive(Clone, PartialEq)]
pub struct Settings {
    pub design: Design,
    /// In fractions of the area.
    pub foil_place: Rect,
    pub hint: String,
    pub lang: Lang,
    pub brush_percent: f32,
    pub threshold_percent: Option<f32>,
    pub stretch: bool,
    pub aspect: Option<f32>,
    pub is_locked: bool,
    pub is_reward_loading: bool,
    pub id: String,
}

impl Settings {
    fn shown_hint(&self) -> &str {
        match self.hint.trim() {
            // The lock has words of its own, which these would show through.
            _ if self.is_locked => "",
            "" => words::HINT.get(self.lang),
            own => own,
        }
    }
}

pub struct Controller {
    handle: ScratchHandle,
    machine: CardMachine,
    settings: Settings,
    store: Option<ScratchStore>,
    pub(super) cover: CoverArt,
    pub(super) foil: Foil,
    words: PrizeWords,
    /// The space that the scratch area may take.
    room: Element,
    /// Of the scratch area, in CSS pixels.
    size: Vec2,
    /// Fixed by the first stroke.
    scratched_aspect: Option<f32>,
    /// Present for as long as the card will wait for pictures.
    patience: Option<Timeout>,
    shown_progress: f32,
    progress_attribute: RwSignal<f64>,
}

impl Controller {
    pub fn new(
        handle: ScratchHandle,
        room: Element,
        foil: Foil,
        words: PrizeWords,
        scratches: Scratches,
        settings: Settings,
        progress_attribute: RwSignal<f64>,
    ) -> Self {
        let stop_waiting = move || handle.drive(|controller| controller.patience = None);
        let mut controller = Self {
            handle,
            foil,
            machine: CardMachine::new(scratches),
            store: store_for(&settings.id),
            cover: CoverArt::new(handle, settings.design.clone()),
            words,
            room,
            size: Vec2::ZERO,
            scratched_aspect: None,
            patience: Some(Timeout::new(PICTURE_WAIT_MS, stop_waiting)),
            shown_progress: 0.0,
            progress_attribute,
            settings,
        };
        controller.set_rules();
        controller.sync_storage();
        controller
    }

    pub fn state(&self) -> CardState {
        self.machine.state()
    }

    pub fn progress(&self) -> f32 {
        self.machine.scratches().progress()
    }

    pub fn open_panels(&self) -> &[usize] {
        self.machine.scratches().open_panels()
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// What holds every opening in the foil, in fractions of the area. A ticket's board has openings of its own.
    pub fn openings(&self) -> Rect {
        let is_one_sheet = self.settings.foil_place == Rect::WHOLE
            && self.machine.scratches().zones().seals.is_none();
        let has_only_strokes =
            self.state() == CardState::Scratching && self.open_panels().is_empty();
        self.foil
            .stroked
            .filter(|_| is_one_sheet && has_only_strokes)
            .unwrap_or(Rect::WHOLE)
    }

    fn foil_size(&self) -> Vec2 {
        self.size * self.settings.foil_place.size()
    }

    pub fn to_saved(&self) -> Saved {
        self.machine.scratches().to_saved()
    }

    pub fn apply(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings.design != before.design {
            self.cover = CoverArt::new(self.handle, self.settings.design.clone());
        }
        if self.settings.id != before.id {
            self.save();
            self.store = store_for(&self.settings.id);
            let saved = self.store.as_mut().and_then(ScratchStore::take_news);
            self.machine.load(&saved.unwrap_or_default());
            self.scratched_aspect = self.machine.scratches().first_aspect();
        }
        self.set_rules();
        self.lay_out();
    }

    fn set_rules(&mut self) {
        self.machine.set_locked(self.settings.is_locked);
        self.machine.set_threshold(self.settings.threshold_percent);
    }

    /// Fits the area to its room, and paints the foil afresh from the strokes.
    pub fn lay_out(&mut self) {
        self.size = self.size_within(layout_size(&self.room));
        if self.foil_size().min_element() > 0.0 {
            self.cover.suit(self.foil_size());
        }
        self.cover.is_hint_own = !self.settings.hint.trim().is_empty();
        self.cover.hint = self.settings.shown_hint().to_owned();
        self.foil
            .repaint(self.foil_size(), &self.cover, self.machine.scratches());
    }

    pub fn touch(&mut self, finger: i32, gesture: Gesture) {
        let zones = self.machine.scratches().zones();
        let brush = zones.brush(self.settings.brush_percent, self.foil_size());
        match gesture {
            Gesture::Press(at) => self.machine.press(finger, Point::from_fraction(at), brush),
            Gesture::Drag(samples) => {
                self.machine.drag(
                    finger,
                    samples.iter().copied().map(Point::from_fraction),
                    brush,
                );
            }
            Gesture::Release => {
                self.machine.release(finger);
                if self.settings.threshold_percent.is_none() {
                    self.machine.finish_if_uncovered(&self.words.lines());
                }
            }
        }
    }

    pub fn open_seal(&mut self, index: usize) {
        self.machine.open_seal(index);
    }

    pub fn reveal(&mut self) {
        self.machine.reveal();
    }

    /// The visitor's reveal, which a lock stops.
    pub fn reveal_if_open(&mut self) {
        if self.machine.takes_input() {
            self.reveal();
        }
    }

    pub fn restore(&mut self, saved: &Saved) {
        self.machine.restore(saved);
        self.show_new_scratches();
        self.save();
    }

    /// Saves what is new here, or else takes up what is new there.
    pub fn sync_storage(&mut self) {
        self.save();
        if let Some(saved) = self.store.as_mut().and_then(ScratchStore::take_news) {
            self.machine.load(&saved);
            self.show_new_scratches();
        }
    }

    /// Brings the foil and storage up to date with the machine, and says what has changed.
    pub fn settle(&mut self) -> Vec<ScratchEvent> {
        let was_shown = self.state() != CardState::Loading;
        let changes = self.machine.settle(self.readiness());
        self.foil.catch_up(self.machine.scratches(), || {
            was_shown && !prefers_reduced_motion()
        });
        self.show_progress();
        changes
            .into_iter()
            .map(|change| self.act_on(change))
            .collect()
    }

    fn act_on(&mut self, change: Change) -> ScratchEvent {
        match change {
            Change::Ready => ScratchEvent::Ready,
            Change::StrokeStart => {
                self.scratched_aspect
                    .get_or_insert(self.size.x / self.size.y);
                ScratchEvent::Start
            }
            Change::Scratch => {
                let [red, green, blue, _] =
                    Rgba::opaque(self.cover.design.flake_color()).to_bytes();
                let on_foil = self.machine.scratches().last_touch();
                let at = Position::of(self.settings.foil_place.point_at(on_foil));
                ScratchEvent::Scratch {
                    at,
                    foil: u32::from_be_bytes([0, red, green, blue]),
                }
            }
            Change::Progress(share) => ScratchEvent::Progress(share),
            Change::PanelOpened => ScratchEvent::PanelOpened,
            Change::StrokeEnd => {
                self.save();
                ScratchEvent::End
            }
            Change::Revealed { restored } => {
                self.save();
                self.lay_out();
                ScratchEvent::Revealed { restored }
            }
            Change::Reset => ScratchEvent::Reset,
        }
    }

    fn readiness(&self) -> Readiness {
        let awaits_picture = self.settings.is_reward_loading || self.cover.is_awaiting_picture();
        if self.foil_size().min_element() <= 0.0 {
            Readiness::NoSize
        } else if !self.cover.is_baked() || (awaits_picture && self.patience.is_some()) {
            Readiness::Preparing
        } else {
            Readiness::Ready
        }
    }

    fn size_within(&self, room: Vec2) -> Vec2 {
        if self.settings.stretch || room.min_element() <= 0.0 {
            return room;
        }
        let suited = (room.x / room.y).clamp(ASPECTS.0, ASPECTS.1);
        // Once the strokes have gone with the foil, nothing holds the area to their shape.
        let given = self
            .scratched_aspect
            .filter(|_| self.machine.scratches().has_foil())
            .or(self.settings.aspect)
            .or(self.cover.picture_aspect());
        let aspect = given
            .unwrap_or(suited)
            .clamp(EXTREME_ASPECTS.0, EXTREME_ASPECTS.1);
        room.min(vec2(room.y * aspect, room.x / aspect)).round()
    }

    fn show_new_scratches(&mut self) {
        self.scratched_aspect = self.machine.scratches().first_aspect();
        self.lay_out();
    }

    fn show_progress(&mut self) {
        let progress = self.progress();
        let may_wait =
            self.machine.scratches().is_touched() && self.shown_progress > 0.0 && progress < 1.0;
        let step = if may_wait { PROGRESS_STEP } else { 0.0 };
        if (progress - self.shown_progress).abs() > step {
            self.shown_progress = progress;
            self.progress_attribute
                .set((f64::from(progress) * 10_000.0).ceil() / 10_000.0);
        }
    }

    fn save(&mut self) {
        if let Some(store) = &mut self.store
            && let Some(saved) = self.machine.take_unsaved()
        {
            store.save(&saved);
        }
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        self.save();
    }
}

fn store_for(id: &str) -> Option<ScratchStore> {
    (!id.is_empty()).then(|| ScratchStore::new(id))
}
