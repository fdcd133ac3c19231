//! `studio.html#bench`: the renderer's scenes, timed on the visitor's own device.

mod baking;
mod flushed;
mod objects;
mod runner;
mod sampler;
mod suite;
mod workloads;

use super::route::Route;
use super::{Page, Voice};
use crate::browser::dom::Markup;
use crate::browser::schedule::{Repeater, now_ms};
use crate::card::{Named, limits};
use crate::render::{BackEnd, FrameCost};
use crate::ui::bridge::{filled, keep_until_cleanup};
use crate::ui::text::Phrase;
use gloo::timers::callback::Interval;
use leptos::prelude::*;
use runner::{Job, Method, Runner};
use std::cell::RefCell;
use std::rc::Rc;
use workloads::Workload;

pub(super) const PAGE: Page = Page {
    name: "bench",
    title: TITLE,
    styles: include_str!("../../../../style/bench.css"),
    view: || Bench().into_any(),
};

const MAX_COUNT: u32 = 200_000;
const REPORT_EVERY_MS: u32 = 500;
const TITLE: Phrase = Phrase(["Benchmark", "性能测试", "效能測試"]);
const BAD_ADDRESS: Phrase = Phrase([
    "The address’s “{}” is not valid. It takes: ",
    "地址中“{}”的值无效。可以是：",
    "網址中「{}」的值無效。可以是：",
]);
const SCENES: Phrase = Phrase(["Watch one scene", "单独运行一个场景", "單獨執行一個場景"]);
const FIGURES: [Phrase; 4] = [
    Phrase(["ms to submit", "毫秒（提交）", "毫秒（提交）"]),
    Phrase(["draw calls", "次绘制调用", "次繪製呼叫"]),
    Phrase(["bytes of objects uploaded", "字节对象数据上传", "位元組物件資料上傳"]),
    Phrase(["allocations", "次内存分配", "次記憶體配置"]),
];

#[component]
fn Bench() -> impl IntoView {
    let voice = Voice::here();
    let body = match read_job(&Route::current()) {
        Ok(Some(job)) => view! { <Watch job /> }.into_any(),
        Ok(None) => view! { <suite::Suite /> }.into_any(),
        Err((key, valid)) => view! { <p class="problem" role="alert">{move || BAD_ADDRESS.with(voice.lang(), key) + &valid}</p> }.into_any(),
    };
    let link = |&(workload, name): &(Workload, &'static str)| {
        view! { <a href=format!("#bench?scene={name}")>{voice.say(title_of(workload))}</a> }
    };
    view! {
        <h1>{voice.say(TITLE)}</h1>
        {body}
        <section>
            <h2>{voice.say(SCENES)}</h2>
            <p class="toolbar scenes">{Workload::NAMES.iter().map(link).collect_view()}</p>
        </section>
    }
}

fn title_of(workload: Workload) -> Phrase {
    Phrase(match workload {
        Workload::Sprites => ["Moving sprites", "运动的精灵", "運動的精靈"],
        Workload::Churn => ["Sprites that come and go", "不断增删的精灵", "不斷增刪的精靈"],
        Workload::Still => ["Still sprites", "静止的精灵", "靜止的精靈"],
        Workload::Lines => ["Lines", "线段", "線段"],
        Workload::Bounce => ["Bouncing objects", "弹跳的物体", "彈跳的物體"],
        Workload::Pond => ["The pond", "池塘", "池塘"],
        Workload::Sampler => ["One of everything", "功能一览", "功能一覽"],
    })
}

/// The scene that the address asks for, or the key that is wrong with the values that it takes.
fn read_job(route: &Route) -> Result<Option<Job>, (&'static str, String)> {
    fn choice<T: Named>(route: &Route, key: &'static str) -> Result<Option<T>, (&'static str, String)> {
        let valid = || T::NAMES.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", ");
        route.get(key).map(|name| T::named(&name).ok_or_else(|| (key, valid()))).transpose()
    }
    let Some(workload) = choice::<Workload>(route, "scene")? else { return Ok(None) };
    let most = if workload == Workload::Pond { limits::KOI } else { MAX_COUNT };
    let count = route
        .get("n")
        .map(|count| count.parse().ok().filter(|&count| count <= most).ok_or(("n", format!("0–{most}"))));
    Ok(Some(Job {
        workload,
        count: count.transpose()?,
        back_end: choice::<BackEnd>(route, "renderer")?,
        method: choice::<Method>(route, "method")?.unwrap_or(Method::Retained),
    }))
}

/// Runs one scene until the page is left, one frame for each animation callback.
#[component]
fn Watch(job: Job) -> impl IntoView {
    let voice = Voice::here();
    let figures = RwSignal::new([0.0; 4]);
    let screen = filled(move |screen| {
        let screen = screen.set("class", "screen").clone();
        let runner = Rc::new(RefCell::new((Runner::new(&screen, job), [0.0; 4], 0.0)));
        let reporting = runner.clone();
        let frames = Repeater::each_frame(move |_| {
            let (runner, totals, frames) = &mut *runner.borrow_mut();
            let allocations = || stats_alloc::INSTRUMENTED_SYSTEM.stats();
            let (before, started_ms) = (allocations(), now_ms());
            let FrameCost { draw_calls, object_bytes, .. } = runner.frame();
            let (submit_ms, made) = (now_ms() - started_ms, allocations() - before);
            let measured = [
                submit_ms,
                draw_calls.into(),
                object_bytes as f64,
                (made.allocations + made.reallocations) as f64,
            ];
            totals.iter_mut().zip(measured).for_each(|(total, figure)| *total += figure);
            *frames += 1.0;
            true
        });
        frames.start();
        // From a timer, so that showing the figures is no part of a frame.
        let reports = Interval::new(REPORT_EVERY_MS, move || {
            let (runner, totals, frames) = &mut *reporting.borrow_mut();
            if *frames > 0.0 {
                figures.set(totals.map(|total| total / *frames));
                screen.set("data-renderer", runner.back_end().name());
                (*totals, *frames) = ([0.0; 4], 0.0);
            }
        });
        keep_until_cleanup((frames, reports));
    });
    let figure = |(index, label): (usize, Phrase)| {
        view! { <li><output aria-live="off">{move || format!("{:.2}", figures.get()[index])}</output>" "{voice.say(label)}</li> }
    };
    view! { <ul class="figures">{FIGURES.into_iter().enumerate().map(figure).collect_view()}</ul>{screen} }
}
