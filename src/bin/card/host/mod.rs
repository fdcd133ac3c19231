//! The card page's side of the conversation with a host page.

mod messages;
mod reporter;

use crate::timetable::Timetable;
use gloo::utils::window;
use koi_browser::page::listen;
use koi_browser::storage;
use koi_card::{Card, Content, Field, Named};
use koi_scratch::{CardState, ScratchHandle};
use messages::{Command, Load};
use reporter::Reporter;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// The height that suits a card, as (share of the width, most pixels). site/koi-scratch.js starts from the same.
const FRAMED_HEIGHT: (f64, f64) = (1.7, 680.0);
const BARE_HEIGHT: (f64, f64) = (0.625, 680.0);

/// What a host may send along with a card.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    /// The host's copies of saved scratches, each under its id.
    pub backups: Vec<(String, String)>,
    /// For the maker, while its sender writes what lies under the foil.
    pub is_revealed: bool,
    /// The maker wants a picture of the revealed card.
    pub owes_picture: bool,
}

/// Replaces the page's card.
type Show = dyn Fn(Content, Arrival);

pub struct Presented {
    card: Card,
    handle: ScratchHandle,
    timetable: Timetable,
    /// Blank foil, which stands in until the host has a card.
    is_waiting: bool,
}

#[derive(Default)]
pub struct Host {
    /// `<koi-scratch>` hands over the card itself, and keeps a copy of its scratches.
    is_element: bool,
    /// Of the element's latest command, by which it tells what an earlier card said.
    serial: Cell<Option<f64>>,
    presented: RefCell<Option<Rc<Presented>>>,
    is_locked: Cell<bool>,
    has_said_shown: Cell<bool>,
    said_height: Cell<f64>,
}

impl Host {
    /// Listens for as long as the page lives.
    pub fn serve(is_element: bool, show: impl Fn(Content, Arrival) + 'static) -> Rc<Self> {
        let host = Rc::new(Self {
            is_element,
            ..Self::default()
        });
        let obeying = host.clone();
        messages::on_command(move |command, serial| {
            obeying.serial.set(serial.or(obeying.serial.get()));
            if let Err(message) = command.and_then(|command| obeying.obey(command, &show)) {
                obeying.say_error(&message, None);
            }
        })
        .forget();
        let resizing = host.clone();
        listen(&window(), "resize", move |_| resizing.say_height()).forget();
        if is_element {
            host.post("ready", &[]);
        }
        host
    }

    pub fn present(
        self: &Rc<Self>,
        card: &Card,
        handle: ScratchHandle,
        timetable: Timetable,
        is_waiting: bool,
    ) {
        let presented = Rc::new(Presented {
            card: card.clone(),
            handle,
            timetable,
            is_waiting,
        });
        self.presented.replace(Some(presented.clone()));
        self.apply_lock();
        let reporter = Reporter::new(self.clone(), presented);
        reporter.follow_signals();
        handle.listen(move |event| reporter.report(event));
    }

    pub fn present_nothing(&self) {
        self.presented.take();
    }

    pub fn present_error(&self, message: &str, field: Option<Field>) {
        self.present_nothing();
        self.say_error(message, field);
    }

    fn presented(&self) -> Option<Rc<Presented>> {
        self.presented.borrow().clone()
    }

    fn post(&self, kind: &str, details: &[(&str, JsValue)]) {
        let id = self.presented().map(|presented| presented.card.id.clone());
        let mut details = details.to_vec();
        details.extend(self.serial.get().map(|serial| ("serial", serial.into())));
        messages::post(kind, &id.unwrap_or_default(), &details);
    }

    pub fn say_error(&self, message: &str, field: Option<Field>) {
        let mut details = vec![("message", message.into())];
        details.extend(field.map(|field| ("field", field.name().into())));
        self.post("error", &details);
    }

    /// By this the element shows its own children, which lie under the frame.
    fn say_state(&self) {
        if let Some(presented) = self.presented().filter(|_| self.is_element) {
            self.post(
                "state",
                &[("state", presented.handle.state().name().into())],
            );
        }
    }

    pub fn send_picture(&self, address: Option<String>) {
        self.post("picture", &[("address", address.into())]);
    }

    /// `ready` comes once for the page, as a host that answers it with `load` would otherwise never stop.
    fn say_shown(&self) {
        let is_first = !self.has_said_shown.replace(true);
        if self.is_element {
            self.post("shown", &[]);
        } else if is_first {
            self.post("ready", &[]);
        }
        self.say_height();
    }

    /// It depends on the width alone, so a host that obeys it starts no loop.
    fn say_height(&self) {
        let width = window()
            .inner_width()
            .ok()
            .and_then(|width| width.as_f64())
            .unwrap_or(0.0);
        let is_bare = self
            .presented()
            .is_some_and(|presented| !presented.card.framed);
        let (share, most) = if is_bare { BARE_HEIGHT } else { FRAMED_HEIGHT };
        let height = (width * share).min(most).round();
        if self.has_said_shown.get() && height > 0.0 && height != self.said_height.get() {
            self.said_height.set(height);
            self.post("resize", &[("height", height.into())]);
        }
    }

    /// Safari forgets what a frame from another site has stored, but not what its host has.
    fn send_backup(&self, Presented { card, handle, .. }: &Presented) {
        if let Some(key) = card.scratches_id().filter(|_| self.is_element) {
            let is_untouched = handle.progress() == 0.0 && handle.state() != CardState::Revealed;
            let scratches = if is_untouched {
                String::new()
            } else {
                handle.save()
            };
            self.post(
                "backup",
                &[("key", key.into()), ("scratches", scratches.into())],
            );
        }
    }

    fn apply_lock(&self) {
        if let Some(presented) = self.presented() {
            presented
                .handle
                .set_locked(self.is_locked.get() || presented.is_waiting);
        }
    }

    fn obey(&self, command: Command, show: &Show) -> Result<(), String> {
        let presented = self.presented();
        let is_waiting = presented
            .as_ref()
            .is_some_and(|presented| presented.is_waiting);
        let card = presented
            .filter(|_| !is_waiting)
            .ok_or("There is no card yet: send load first.");
        match command {
            Command::Reset => card?.handle.reset(),
            Command::Reveal => card?.handle.reveal(),
            Command::Lock | Command::Unlock => {
                self.is_locked.set(matches!(command, Command::Lock));
                self.apply_lock();
            }
            Command::Load(load) => self.load(load, show),
            Command::Wait if is_waiting => {}
            Command::Wait => show(Content::Waiting, Arrival::default()),
        }
        Ok(())
    }

    fn load(&self, load: Load, show: &Show) {
        let present = self.presented();
        let card = match Card::from_fields(&load.fields) {
            Ok(card) => card,
            Err(error) if present.is_none() => {
                return show(Content::Unreadable(error), Arrival::default());
            }
            // A bad card leaves the present one as it is.
            Err(error) => {
                self.say_error(&error.to_string(), error.field());
                return self.say_state();
            }
        };
        if load.keeps_same_card
            && present.is_some_and(|present| !present.is_waiting && present.card == card)
        {
            return self.say_state();
        }
        if load.resets {
            storage::forget_scratches(|scratches_id| card.shares_id_with(scratches_id));
        }
        show(Content::Card(Box::new(card)), load.arrival);
    }
}
