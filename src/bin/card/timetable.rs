//! Follows a card's dates by the visitor's clock.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Date;
use koi_browser::calendar::{end_ms, in_words, start_ms};
use koi_browser::page::listen;
use koi_card::Dates;
use koi_locales::{Lang, card as words};
use koi_scratch::Lock;
use leptos::prelude::*;

const SECOND_MS: f64 = 1_000.0;
const COUNTDOWN_MS: f64 = 24.0 * 3_600.0 * SECOND_MS;
/// A timer stands still while a device sleeps, and knows nothing of a clock that is reset.
const LONGEST_WAIT_MS: f64 = 30.0 * SECOND_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Early,
    Open,
    Ended,
}

#[derive(Clone, Copy)]
pub struct Timetable {
    dates: Dates,
    now_ms: RwSignal<f64>,
    pub period: Memo<Period>,
}

impl Timetable {
    pub fn new(dates: Dates) -> Self {
        let now_ms = RwSignal::new(Date::now());
        let period = Memo::new(move |_| match now_ms.get() {
            now if dates.ends.is_some_and(|ends| now >= end_ms(ends)) => Period::Ended,
            now if dates.opens.is_some_and(|opens| now < start_ms(opens)) => Period::Early,
            _ => Period::Open,
        });
        let timetable = Self {
            dates,
            now_ms,
            period,
        };
        if dates != Dates::default() {
            let look = move || now_ms.set(Date::now());
            // An effect drops what it returned last time, which here ends the wait.
            Effect::new(move |_| Timeout::new(timetable.wait_ms().ceil() as u32, look));
            StoredValue::new_local(listen(&document(), "visibilitychange", move |_| look()));
        }
        timetable
    }

    pub fn opens_at_ms(self) -> Option<f64> {
        self.dates.opens.map(start_ms)
    }

    pub fn lock(self, lang: Lang) -> Option<Lock> {
        match self.period.get() {
            Period::Open => None,
            Period::Ended => {
                let date = &in_words(self.dates.ends?, lang);
                Some(Lock::Ended(words::EndedOn { date }.get(lang)))
            }
            Period::Early => {
                let date = &in_words(self.dates.opens?, lang);
                Some(Lock::Early {
                    words: words::OpensOn { date }.get(lang),
                    countdown: self.countdown_ms().map(as_clock).unwrap_or_default(),
                })
            }
        }
    }

    /// Only in the last day before it opens.
    fn countdown_ms(self) -> Option<f64> {
        Some(self.opens_at_ms()? - self.now_ms.get())
            .filter(|left| (0.0..=COUNTDOWN_MS).contains(left))
    }

    /// Until there is something new to show.
    fn wait_ms(self) -> f64 {
        let now = self.now_ms.get();
        let next_second = self.countdown_ms().map(|left| left % SECOND_MS + 1.0);
        let until_end = self
            .dates
            .ends
            .map(|ends| end_ms(ends) - now)
            .filter(|&left| left > 0.0);
        next_second
            .into_iter()
            .chain(until_end)
            .fold(LONGEST_WAIT_MS, f64::min)
    }
}

fn as_clock(left_ms: f64) -> String {
    let seconds = (left_ms / SECOND_MS).ceil() as u32;
    format!(
        "{}:{:02}:{:02}",
        seconds / 3_600,
        seconds / 60 % 60,
        seconds % 60
    )
}
