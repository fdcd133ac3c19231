//! `studio.html#bench`: the renderer's scenes, timed on the visitor's own device.

mod baking;
mod charts;
mod flushed;
mod objects;
mod runner;
mod sampler;
mod suite;
mod workloads;

use super::route::Route;
use super::{Locale, Page};
use gloo::timers::callback::Interval;
use koi_browser::schedule::{Repeater, now_ms};
use koi_card::{Named, limits};
use koi_locales::Phrase;
use koi_locales::bench as words;
use koi_render::{BackEnd, FrameCost};
use leptos::prelude::*;
use runner::{Job, Method, Runner};
use std::cell::RefCell;
use std::rc::Rc;
use workloads::Workload;

pub const PAGE: Page = Page {
    name: "bench",
    title: words::TITLE,
    view: || Bench().into_any(),
};

const MAX_COUNT: u32 = 200_000;
const REPORT_EVERY_MS: u32 = 500;
const FIGURES: [Phrase; 4] = [
    words::MS_TO_SUBMIT,
    words::DRAW_CALLS,
    words::BYTES_OF_OBJECTS_UPLOADED,
    words::ALLOCATIONS,
];

#[component]
fn Bench() -> impl IntoView {
    let locale = Locale::here();
    let body = match read_job(&Route::current()) {
        Ok(Some(job)) => view! { <Watch job /> }.into_any(),
        Ok(None) => view! { <suite::Suite /> }.into_any(),
        Err((key, valid)) => view! { <p class="problem" role="alert">{move || words::BadAddress { key: &key, values: &valid }.get(locale.lang())}</p> }.into_any(),
    };
    let link = |&(workload, name): &(Workload, &'static str)| {
        view! { <a href=format!("#bench?scene={name}")>{locale.say(title_of(workload))}</a> }
    };
    view! {
        <h1>{locale.say(words::TITLE)}</h1>
        {body}
        <section>
            <h2>{locale.say(words::SCENES)}</h2>
            <p class="toolbar scenes">{Workload::NAMES.iter().map(link).collect_view()}</p>
        </section>
    }
}

fn title_of(workload: Workload) -> Phrase {
    match workload {
        Workload::Sprites => words::MOVING_SPRITES,
        Workload::Churn => words::SPRITES_THAT_COME_AND,
        Workload::Still => words::STILL_SPRITES,
        Workload::Lines => words::LINES,
        Workload::Bounce => words::BOUNCING_OBJECTS,
        Workload::Pond => words::POND,
        Workload::Sampler => words::ONE_OF_EVERYTHING,
    }
}

/// The scene that the address asks for, or the key that is wrong with the values that it takes.
fn read_job(route: &Route) -> Result<Option<Job>, (&'static str, String)> {
    fn choice<T: Named>(
        route: &Route,
        key: &'static str,
    ) -> Result<Option<T>, (&'static str, String)> {
        route
            .get(key)
            .map(|name| T::named(&name).ok_or_else(|| (key, T::listed_names())))
            .transpose()
    }
    let Some(workload) = choice::<Workload>(route, "scene")? else {
        return Ok(None);
    };
    let most = if workload == Workload::Pond {
        limits::KOI
    } else {
        MAX_COUNT
    };
    let count = route.get("n").map(|count| {
        count
            .parse()
            .ok()
            .filter(|&count| count <= most)
            .ok_or(("n", format!("0–{most}")))
    });
    let back_end = route.get("renderer").map(|name| name.parse::<BackEnd>());
    Ok(Some(Job {
        workload,
        count: count.transpose()?,
        back_end: back_end
            .transpose()
            .map_err(|_| ("renderer", "webgl2, canvas2d".to_owned()))?,
        method: choice::<Method>(route, "method")?.unwrap_or(Method::Retained),
    }))
}

/// Runs one scene until the page is left, one frame for each animation callback.
#[component]
fn Watch(job: Job) -> impl IntoView {
    let locale = Locale::here();
    let figures = RwSignal::new([0.0; 4]);
    let back_end = RwSignal::new(None);
    let screen = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        let Some(screen) = screen.get() else { return };
        let runner = Rc::new(RefCell::new((Runner::new(&screen, job), [0.0; 4], 0.0)));
        let reporting = runner.clone();
        let frames = Repeater::each_frame(move |_| {
            let (runner, totals, frames) = &mut *runner.borrow_mut();
            let allocations = || stats_alloc::INSTRUMENTED_SYSTEM.stats();
            let before = allocations();
            let started_ms = now_ms();
            let FrameCost {
                draw_calls,
                object_bytes,
                ..
            } = runner.frame();
            let submit_ms = now_ms() - started_ms;
            let made = allocations() - before;
            let measured = [
                submit_ms,
                draw_calls.into(),
                object_bytes as f64,
                (made.allocations + made.reallocations) as f64,
            ];
            totals
                .iter_mut()
                .zip(measured)
                .for_each(|(total, figure)| *total += figure);
            *frames += 1.0;
            true
        });
        frames.start();
        // From a timer, so that showing the figures is no part of a frame.
        let reports = Interval::new(REPORT_EVERY_MS, move || {
            let (runner, totals, frames) = &mut *reporting.borrow_mut();
            if *frames > 0.0 {
                figures.set(totals.map(|total| total / *frames));
                back_end.set(Some(runner.back_end().name()));
                *totals = [0.0; 4];
                *frames = 0.0;
            }
        });
        StoredValue::new_local((frames, reports));
    });
    let figure = |(index, label): (usize, Phrase)| {
        view! { <li><output aria-live="off">{move || format!("{:.2}", figures.get()[index])}</output>" "{locale.say(label)}</li> }
    };
    view! { <ul class="figures">{FIGURES.into_iter().enumerate().map(figure).collect_view()}</ul><div class="screen" data-renderer=move || back_end.get() node_ref=screen /> }
}
