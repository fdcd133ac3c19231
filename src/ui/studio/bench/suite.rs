//! Times every scene every way, and charts the results.

use super::runner::{Job, Method, Runner};
use super::workloads::Workload;
use super::{Voice, baking};
use crate::art::Bake;
use crate::browser::schedule::{Repeater, now_ms};
use crate::card::Named;
use crate::render::BackEnd;
use crate::ui::text::Phrase;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

const REDRAWS: usize = 7;
const LEAD: Phrase = Phrase([
    "Each scene is drawn on a 1600 × 900 canvas, except the pond, which is a phone’s card. Submit is the main thread’s time; whole also waits for the pixels. All times are in milliseconds, and shorter is better.",
    "除池塘采用手机卡片尺寸外，各场景都画在 1600 × 900 的画布上。“提交”是主线程耗时，“整帧”还包括等待像素完成。单位均为毫秒，越短越好。",
    "除池塘採用手機卡片尺寸外，各場景都畫在 1600 × 900 的畫布上。「提交」是主執行緒耗時，「整幀」還包括等待像素完成。單位均為毫秒，越短越好。",
]);
const RUN: Phrase = Phrase(["Run on this device", "在本机运行", "在本機執行"]);
const UNAVAILABLE: Phrase = Phrase(["WebGL2 is not available", "WebGL2 不可用", "WebGL2 無法使用"]);
const BAKING: Phrase = Phrase(["Baking one picture", "生成一张图的耗时", "產生一張圖的耗時"]);
const COLUMNS: [Phrase; 4] = [
    Phrase(["First draw, submit", "首次：提交", "首次：提交"]),
    Phrase(["First draw, whole", "首次：整帧", "首次：整幀"]),
    Phrase(["Redraw, submit", "重绘：提交", "重繪：提交"]),
    Phrase(["Redraw, whole", "重绘：整帧", "重繪：整幀"]),
];

type Way = (Phrase, BackEnd, Method);

const WAYS: [Way; 4] = [
    (Phrase(["Canvas2D"; 3]), BackEnd::Canvas2d, Method::Retained),
    (Phrase(["WebGL2 retained", "WebGL2 保留模式", "WebGL2 保留模式"]), BackEnd::WebGl2, Method::Retained),
    (Phrase(["WebGL2 rebuilt", "WebGL2 每帧重建", "WebGL2 每幀重建"]), BackEnd::WebGl2, Method::Rebuilt),
    (Phrase(["WebGL2 flushed", "WebGL2 逐个绘制", "WebGL2 逐個繪製"]), BackEnd::WebGl2, Method::Flushed),
];

/// Each with how many of the ways it is drawn.
const SCENES: [(Phrase, Workload, usize); 4] = [
    (Phrase(["10,000 rotated sprites", "10,000 个旋转的精灵", "10,000 個旋轉的精靈"]), Workload::Still, 4),
    (Phrase(["10,000 lines", "10,000 条线段", "10,000 條線段"]), Workload::Lines, 4),
    (Phrase(["4,000 bouncing objects", "4,000 个弹跳的物体", "4,000 個彈跳的物體"]), Workload::Bounce, 2),
    (Phrase(["The pond", "池塘", "池塘"]), Workload::Pond, 2),
];

#[derive(Clone, Copy)]
struct Outcome {
    job: Job,
    way: Phrase,
    /// As in the columns; absent where its back end cannot run.
    times_ms: Option<[f64; 4]>,
}

#[component]
pub fn Suite() -> impl IntoView {
    let (voice, screen) = (Voice::here(), NodeRef::<Div>::new());
    let (outcomes, bakes, is_running) =
        (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()), RwSignal::new(false));
    let running = StoredValue::new_local(None);
    let run = move |_| {
        let Some(screen) = screen.get() else { return };
        // The button is about to be disabled, which would drop the focus.
        _ = screen.focus();
        outcomes.write().clear();
        bakes.write().clear();
        is_running.set(true);
        let (mut draw, mut pictures) = (time_scenes(screen.into(), outcomes), baking::pictures().into_iter());
        let repeater = Repeater::each_frame(move |_| {
            if !draw() {
                let Some((name, painting, px_per_unit)) = pictures.next() else {
                    is_running.set(false);
                    return false;
                };
                let started_ms = now_ms();
                let pixels = Bake::new(painting, px_per_unit).finish().pixels.len();
                bakes.write().push((Phrase(name), pixels, now_ms() - started_ms));
            }
            true
        });
        repeater.start();
        running.set_value(Some(repeater));
    };
    let bake_row = move |(name, pixels, time_ms): (Phrase, usize, f64)| {
        view! { <tr><th scope="row">{voice.say(name)}</th><td>{pixels}</td><td>{format!("{time_ms:.1}")}</td></tr> }
    };
    view! {
        <p class="lead">{voice.say(LEAD)}</p>
        <button type="button" class="primary" data-action="run" disabled=is_running on:click=run>{voice.say(RUN)}</button>
        <div class="screen" tabindex="-1" node_ref=screen></div>
        {move || SCENES.map(|(title, workload, _)| chart(voice, title, workload, &outcomes.read()))}
        <table data-chart="baking" hidden=move || bakes.read().is_empty()>
            <caption>{voice.say(BAKING)}</caption>
            <thead><tr><td></td><th scope="col">"px"</th><th scope="col">"ms"</th></tr></thead>
            <tbody>{move || bakes.get().into_iter().map(bake_row).collect_view()}</tbody>
        </table>
    }
}

/// Draws one timed frame at each call, and returns false when none is left.
fn time_scenes(screen: Element, outcomes: RwSignal<Vec<Outcome>>) -> impl FnMut() -> bool {
    let jobs = SCENES.into_iter().flat_map(|(_, workload, ways)| {
        let job = move |(way, back_end, method): Way| {
            (Job { workload, count: None, back_end: Some(back_end), method }, way)
        };
        WAYS.into_iter().take(ways).map(job)
    });
    let (mut jobs, mut under_way) = (jobs.into_iter(), None);
    move || {
        let Some((job, way, runner, frames)) = &mut under_way else {
            under_way = jobs.next().map(|(job, way)| (job, way, Runner::new(&screen, job), Vec::new()));
            return under_way.is_some();
        };
        let started_ms = now_ms();
        runner.frame();
        let submit_ms = now_ms() - started_ms;
        runner.wait_for_pixels();
        frames.push([submit_ms, now_ms() - started_ms]);
        let has_back_end = job.back_end == Some(runner.back_end());
        if frames.len() > REDRAWS || !has_back_end {
            let times_ms = has_back_end
                .then(|| [frames[0][0], frames[0][1], median(&frames[1..], 0), median(&frames[1..], 1)]);
            outcomes.write().push(Outcome { job: *job, way: *way, times_ms });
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

/// A table whose cells are bars, each against the longest of its column.
fn chart(
    voice: Voice,
    title: Phrase,
    workload: Workload,
    outcomes: &[Outcome],
) -> Option<impl IntoView + use<>> {
    let outcomes: Vec<_> = outcomes.iter().filter(|outcome| outcome.job.workload == workload).collect();
    let longest = |column: usize| {
        outcomes.iter().filter_map(|outcome| Some(outcome.times_ms?[column])).fold(1e-6, f64::max)
    };
    let bar = |(column, time_ms): (usize, f64)| {
        view! { <td>{format!("{time_ms:.3}")}<span class="bar" style:width=format!("{:.1}%", time_ms / longest(column) * 100.0)></span></td> }
    };
    let row = |outcome: &&Outcome| {
        let cells = match outcome.times_ms {
            Some(times_ms) => times_ms.into_iter().enumerate().map(bar).collect_view().into_any(),
            None => view! { <td colspan="4">{voice.say(UNAVAILABLE)}</td> }.into_any(),
        };
        view! { <tr><th scope="row">{voice.say(outcome.way)}</th>{cells}</tr> }
    };
    let rows = outcomes.iter().map(row).collect_view();
    (!outcomes.is_empty()).then(|| {
        view! {
            <table data-chart=workload.name()>
                <caption>{voice.say(title)}</caption>
                <thead><tr><td></td>{COLUMNS.map(|column| view! { <th scope="col">{voice.say(column)}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        }
    })
}
