//! Tells the host what one card does.

use super::{Host, Presented};
use crate::timetable::Period;
use gloo::timers::callback::Timeout;
use js_sys::Date;
use koi_scratch::ScratchEvent;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// A frame that is hidden never paints its foil, but its host may still be waiting to send commands.
const READY_WAIT_MS: u32 = 2_000;

pub struct Reporter {
    host: Rc<Host>,
    presented: Rc<Presented>,
    has_started: Cell<bool>,
    said_percent: Cell<u32>,
    patience: Cell<Option<Timeout>>,
}

impl Reporter {
    pub fn new(host: Rc<Host>, presented: Rc<Presented>) -> Self {
        let waiting = host.clone();
        let patience = Timeout::new(READY_WAIT_MS, move || waiting.say_shown());
        Self {
            host,
            presented,
            has_started: Cell::new(false),
            said_percent: Cell::new(0),
            patience: Cell::new(Some(patience)),
        }
    }

    /// For as long as the calling scope lasts.
    pub fn follow_signals(&self) {
        let Presented {
            handle, timetable, ..
        } = *self.presented;
        let host = self.host.clone();
        Effect::new(move |before: Option<Period>| {
            let period = timetable.period.get();
            match (period, timetable.opens_at_ms()) {
                (Period::Early, Some(at_ms)) => {
                    let opens = Date::new(&at_ms.into()).to_iso_string();
                    host.post("early", &[("opens", opens.into())]);
                }
                (Period::Ended, _) => host.post("ended", &[]),
                _ if before.is_some() => host.post("opened", &[]),
                _ => {}
            }
            period
        });
        let host = self.host.clone();
        let state = handle.state_signal();
        Effect::watch(move || state.get(), move |_, _, _| host.say_state(), true);
    }

    pub fn report(&self, event: ScratchEvent) {
        match event {
            ScratchEvent::Ready => {
                self.patience.take();
                self.host.say_shown();
            }
            ScratchEvent::Start if !self.has_started.get() => {
                self.has_started.set(true);
                self.host.post("start", &[]);
            }
            // At most one message for each percent, and the exact figure when a stroke ends.
            ScratchEvent::Progress(share) => {
                let percent = (share * 100.0) as u32;
                if percent != self.said_percent.get() {
                    self.said_percent.set(percent);
                    self.say_progress();
                }
            }
            ScratchEvent::End if self.presented.handle.progress() < 1.0 => self.say_progress(),
            ScratchEvent::Reset => self.has_started.set(false),
            ScratchEvent::Revealed { restored } => self.say_revealed(restored),
            _ => {}
        }
        if matches!(
            event,
            ScratchEvent::Ready
                | ScratchEvent::End
                | ScratchEvent::Reset
                | ScratchEvent::Revealed { .. }
        ) {
            self.host.send_backup(&self.presented);
        }
    }

    fn say_progress(&self) {
        if self.host.has_said_shown.get() {
            self.host.post(
                "progress",
                &[("progress", self.presented.handle.progress().into())],
            );
        }
    }

    fn say_revealed(&self, restored: bool) {
        let open_panels = self.presented.handle.open_panels_signal();
        let card = self.presented.card.as_played(&open_panels.read_untracked());
        let won = |text: &str| JsValue::from(if card.is_lost() { "" } else { text });
        let details = [
            ("prize", won(&card.prize)),
            ("code", won(&card.code)),
            ("restored", restored.into()),
            (
                "ended",
                (self.presented.timetable.period.get_untracked() == Period::Ended).into(),
            ),
        ];
        self.host.post("revealed", &details);
    }
}
