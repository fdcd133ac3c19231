//! The benchmark's results, as tables and in a sentence.

use super::runner::{Job, Method};
use super::workloads::Workload;
use crate::Locale;
use koi_browser::schedule::now_ms;
use koi_card::Named;
use koi_locales::{Phrase, bench_suite as words};
use koi_render::BackEnd;
use leptos::prelude::*;

const COLUMNS: [Phrase; 4] = [
    words::FIRST_DRAW_SUBMIT,
    words::FIRST_DRAW_WHOLE,
    words::REDRAW_SUBMIT,
    words::REDRAW_WHOLE,
];

const REDRAW_WHOLE: usize = 3;
/// One frame at 60 a second, and at 30.
const SMOOTH_MS: f64 = 16.7;
const FAIR_MS: f64 = 33.4;

#[derive(Clone, Copy)]
pub struct Outcome {
    pub job: Job,
    pub way: Phrase,
    /// As in the columns; absent where its back end cannot run.
    pub times_ms: Option<[f64; 4]>,
}

impl Outcome {
    fn is_how_cards_draw(&self) -> bool {
        self.job.back_end == Some(BackEnd::WebGl2) && self.job.method == Method::Retained
    }
}

/// The smallest step of the browser's clock.
pub fn clock_step_ms() -> f64 {
    let next_tick = |last_ms: f64| {
        std::iter::repeat_with(now_ms)
            .find(|&ms| ms > last_ms)
            .unwrap_or(last_ms)
    };
    let step = |_| {
        let tick_ms = now_ms();
        next_tick(tick_ms) - tick_ms
    };
    (0..3).map(step).fold(f64::MAX, f64::min)
}

/// With no more digits than the clock can tell.
pub fn as_measured(time_ms: f64, step_ms: f64) -> String {
    let decimals = (-step_ms.log10() - 0.1).ceil().clamp(0.0, 3.0) as usize;
    match time_ms < step_ms / 2.0 {
        true => format!("<{step_ms:.decimals$}"),
        false => format!("{time_ms:.decimals$}"),
    }
}

/// How well the pond runs here, drawn as a card would first try to draw it.
#[component]
pub fn Verdict(outcomes: RwSignal<Vec<Outcome>>) -> impl IntoView {
    let locale = Locale::here();
    move || {
        let outcomes = outcomes.read();
        let ponds = outcomes
            .iter()
            .filter(|outcome| outcome.job.workload == Workload::Pond);
        let timed = ponds
            .filter(|pond| pond.times_ms.is_some())
            .max_by_key(|pond| pond.is_how_cards_draw())?;
        let frame_ms = timed.times_ms?[REDRAW_WHOLE];
        let judgement = match frame_ms {
            ..SMOOTH_MS => words::SMOOTH,
            ..FAIR_MS => words::FAIR,
            _ => words::SLOW,
        };
        let time = words::PondFrame {
            ms: &format!("{frame_ms:.0}"),
        }
        .get(locale.lang());
        Some(
            view! { <p class="verdict-line" data-verdict><b>{time}</b> " " {locale.say(judgement)}</p> },
        )
    }
}

/// A table whose cells are bars, each against the longest of its column.
pub fn chart(
    locale: Locale,
    title: Phrase,
    workload: Workload,
    outcomes: &[Outcome],
    step_ms: f64,
) -> Option<impl IntoView + use<>> {
    let outcomes: Vec<_> = outcomes
        .iter()
        .filter(|outcome| outcome.job.workload == workload)
        .collect();
    let longest = |column: usize| {
        outcomes
            .iter()
            .filter_map(|outcome| Some(outcome.times_ms?[column]))
            .fold(1e-6, f64::max)
    };
    let bar = |(column, time_ms): (usize, f64)| {
        view! { <td>{as_measured(time_ms, step_ms)}<span class="bar" style:width=format!("{:.1}%", time_ms / longest(column) * 100.0)></span></td> }
    };
    let row = |outcome: &&Outcome| {
        let cells = match outcome.times_ms {
            Some(times_ms) => times_ms
                .into_iter()
                .enumerate()
                .map(bar)
                .collect_view()
                .into_any(),
            None => view! { <td colspan="4">{locale.say(words::UNAVAILABLE)}</td> }.into_any(),
        };
        let mark = outcome
            .is_how_cards_draw()
            .then(|| view! { <mark>{locale.say(words::CARDS_USE_THIS)}</mark> });
        view! { <tr><th scope="row">{locale.say(outcome.way)}{mark}</th>{cells}</tr> }
    };
    let rows = outcomes.iter().map(row).collect_view();
    (!outcomes.is_empty()).then(|| {
        view! {
            <table data-chart=workload.name()>
                <caption>{locale.say(title)}</caption>
                <thead><tr><td></td>{COLUMNS.map(|column| view! { <th scope="col">{locale.say(column)}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        }
    })
}

#[cfg(test)]
mod tests {
    use super::as_measured;

    #[test]
    fn a_time_under_the_clocks_step_is_not_called_zero() {
        let shown = [
            (0.0, 0.099_999),
            (12.3, 0.100_001),
            (0.0, 1.0),
            (0.035, 0.005),
        ]
        .map(|(ms, step)| as_measured(ms, step));
        assert_eq!(shown, ["<0.1", "12.3", "<1", "0.035"]);
    }
}
