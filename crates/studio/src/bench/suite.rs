//! Times every scene every way, and charts the results.

use super::baking;
use super::charts::{Outcome, Verdict, as_measured, chart, clock_step_ms};
use super::runner::{Job, Method, Runner};
use super::workloads::Workload;
use crate::{Locale, lasting};
use koi_browser::schedule::{Repeater, now_ms};
use koi_locales::Phrase;
use koi_locales::bench_suite as words;
use koi_paint::Bake;
use koi_render::BackEnd;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

const REDRAWS: usize = 7;
type Way = (Phrase, BackEnd, Method);

const WAYS: [Way; 4] = [
    (
        Phrase::untranslated(&["Canvas2D"]),
        BackEnd::Canvas2d,
        Method::Retained,
    ),
    (words::WEBGL2_RETAINED, BackEnd::WebGl2, Method::Retained),
    (words::WEBGL2_REBUILT, BackEnd::WebGl2, Method::Rebuilt),
    (words::WEBGL2_FLUSHED, BackEnd::WebGl2, Method::Flushed),
];

/// Each with how many of the ways it is drawn.
const SCENES: [(Phrase, Workload, usize); 4] = [
    (words::POND, Workload::Pond, 2),
    (words::ROTATED_SPRITES, Workload::Still, 4),
    (words::LINES, Workload::Lines, 4),
    (words::BOUNCING_OBJECTS, Workload::Bounce, 2),
];

const GLOSSARY: [[Phrase; 2]; 6] = [
    [words::SUBMIT, words::ABOUT_SUBMIT],
    [words::WHOLE, words::ABOUT_WHOLE],
    [words::WEBGL2_RETAINED, words::ABOUT_RETAINED],
    [words::WEBGL2_REBUILT, words::ABOUT_REBUILT],
    [words::WEBGL2_FLUSHED, words::ABOUT_FLUSHED],
    [WAYS[0].0, words::ABOUT_CANVAS2D],
];

/// What outlasts a look at one scene, or at another page.
#[derive(Clone, Copy, Default)]
struct Results {
    outcomes: RwSignal<Vec<Outcome>>,
    /// Each picture's name, pixels and time.
    bakes: RwSignal<Vec<(Phrase, usize, f64)>>,
}

#[component]
pub fn Suite() -> impl IntoView {
    let locale = Locale::here();
    let screen = NodeRef::<Div>::new();
    let Results { outcomes, bakes } = lasting(Results::default);
    let step_ms = clock_step_ms();
    // Baking is the last step.
    let steps = SCENES.iter().map(|&(.., ways)| ways).sum::<usize>() + 1;
    let is_running = RwSignal::new(false);
    let running = StoredValue::new_local(None);
    let run = move |_| {
        let Some(screen) = screen.get() else { return };
        // The button is about to be disabled, which would drop the focus.
        _ = screen.focus();
        outcomes.write().clear();
        bakes.write().clear();
        is_running.set(true);
        let mut draw = time_scenes(screen.into(), outcomes);
        let mut pictures = baking::pictures().into_iter();
        let repeater = Repeater::each_frame(move |_| {
            if !draw() {
                let Some((name, painting, px_per_unit)) = pictures.next() else {
                    is_running.set(false);
                    return false;
                };
                let started_ms = now_ms();
                let pixels = Bake::new(painting, px_per_unit).finish().pixels.len();
                bakes.write().push((name, pixels, now_ms() - started_ms));
            }
            true
        });
        repeater.start();
        running.set_value(Some(repeater));
    };
    let bake_row = move |(name, pixels, time_ms): (Phrase, usize, f64)| {
        view! { <tr><th scope="row">{locale.say(name)}</th><td>{pixels}</td><td>{as_measured(time_ms, step_ms)}</td></tr> }
    };
    view! {
        <p class="lead">{locale.say(words::LEAD)}</p>
        <button type="button" class="primary" data-action="run" disabled=is_running on:click=run>{locale.say(words::RUN)}</button>
        <progress hidden=move || !is_running.get() max=steps value=move || outcomes.read().len() aria-label=locale.say(words::RUN) />
        <div role="status"><Verdict outcomes /></div>
        <div class="screen" tabindex="-1" node_ref=screen></div>
        {move || SCENES.map(|(title, workload, _)| chart(locale, title, workload, &outcomes.read(), step_ms))}
        <dl>{GLOSSARY.map(|[term, meaning]| view! { <dt>{locale.say(term)}</dt><dd>{locale.say(meaning)}</dd> })}</dl>
        <table data-chart="baking" hidden=move || bakes.read().is_empty()>
            <caption>{locale.say(words::BAKING)}</caption>
            <thead><tr><td></td><th scope="col">"px"</th><th scope="col">"ms"</th></tr></thead>
            <tbody>{move || bakes.get().into_iter().map(bake_row).collect_view()}</tbody>
        </table>
    }
}

/// Draws one timed frame at each call, and returns false when none is left.
fn time_scenes(screen: Element, outcomes: RwSignal<Vec<Outcome>>) -> impl FnMut() -> bool {
    let jobs = SCENES.into_iter().flat_map(|(_, workload, ways)| {
        let job = move |(way, back_end, method): Way| {
            (
                Job {
                    workload,
                    count: None,
                    back_end: Some(back_end),
                    method,
                },
                way,
            )
        };
        WAYS.into_iter().take(ways).map(job)
    });
    let mut jobs = jobs.into_iter();
    let mut under_way = None;
    move || {
        let Some((job, way, runner, frames)) = &mut under_way else {
            under_way = jobs
                .next()
                .map(|(job, way)| (job, way, Runner::new(&screen, job), Vec::new()));
            return under_way.is_some();
        };
        let started_ms = now_ms();
        runner.frame();
        let submit_ms = now_ms() - started_ms;
        runner.wait_for_pixels();
        frames.push([submit_ms, now_ms() - started_ms]);
        let has_back_end = job.back_end == Some(runner.back_end());
        if frames.len() > REDRAWS || !has_back_end {
            let times_ms = has_back_end.then(|| {
                [
                    frames[0][0],
                    frames[0][1],
                    median(&frames[1..], 0),
                    median(&frames[1..], 1),
                ]
            });
            outcomes.write().push(Outcome {
                job: *job,
                way: *way,
                times_ms,
            });
            under_way = None;
        }
        true
    }
}

fn median(frames: &[[f64; 2]], column: usize) -> f64 {
    let mut times: Vec<_> = frames.iter().map(|frame| frame[column]).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
