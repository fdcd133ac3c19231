//! One touch gesture, replayed on our card and on two other libraries.

use crate::peers;
use crate::report::{RUNS, median, row, table, verdict};
use crate::start_up::throttle;
use koi_harness::{Browser, Picture, Point, Site};
use std::ops::Range;

const MOVES: usize = 400;
const LONG_STROKE_MOVES: usize = 10_000;
const OURS: &str = "index.html#frame=none&threshold=100&reward=%23003366";
const CARDS: [(&str, &str); 4] = [
    ("Koi Scratch", OURS),
    ("scratchcard-js", "scratch.html#scratchcard-js"),
    ("react-scratchcard-v2", "scratch.html#react-scratchcard-v2"),
    ("A bare handler that only strokes", "scratch.html#bare"),
];

/// A scribble that keeps finding new foil.
pub fn path(step: usize) -> Point {
    let step = step as f64;
    [
        180.0 + 165.0 * (step * 0.071).sin(),
        270.0 + 250.0 * (step * 0.0083 - 1.5).sin(),
    ]
}

pub fn press(browser: &Browser, site: &Site, page: &str) {
    browser.open(&site.url(page));
    browser.wait_for("$('canvas') && !$('[data-state=loading]')");
    browser.run("await sleep(1200)");
    // A visitor has touched the page before, so ours plays its sound too.
    browser.touch("touchStart", &[path(0)]);
    browser.touch("touchEnd", &[]);
    browser.touch("touchStart", &[path(0)]);
}

/// The main thread's milliseconds so far: in all, and in script.
pub fn busy_ms(browser: &Browser) -> [f64; 2] {
    let seconds = browser.metrics(["TaskDuration", "ScriptDuration"]);
    seconds.map(|seconds| seconds * 1000.0)
}

/// The main thread's milliseconds for each move: in all, and in script.
fn time_moves(browser: &Browser, steps: Range<usize>) -> [f64; 2] {
    let before = busy_ms(browser);
    steps
        .clone()
        .for_each(|step| browser.touch("touchMove", &[path(step)]));
    let after = busy_ms(browser);
    [0, 1].map(|kind| (after[kind] - before[kind]) / steps.len() as f64)
}

/// Returns the share that the card says is cleared, which shows that it did the work.
fn lift(browser: &Browser) -> f64 {
    browser.touch("touchEnd", &[]);
    let progress = browser.number("$('[data-progress]').dataset.progress");
    assert!((0.3..1.0).contains(&progress), "progress is {progress}");
    progress
}

pub fn against_peers(browser: &Browser, site: &Site) {
    browser.set_screen(360, 540, 3.0);
    peers::add_page(site, "scratch");
    site.put(
        "cover.png",
        Picture::paint(360, 540, |x, y| [220, 172, ((x + y) / 8) as u8, 255]).to_png(),
    );
    let mut runs = CARDS.map(|_| Vec::new());
    for _ in 0..RUNS {
        for ((_, page), runs) in CARDS.iter().zip(&mut runs) {
            press(browser, site, page);
            let [task, script] = time_moves(browser, 1..MOVES + 1);
            runs.push([task, script, lift(browser)]);
        }
    }
    table("A touch move", &["Card", "Task ms", "Script ms", "Cleared"]);
    for ((name, _), runs) in CARDS.iter().zip(&runs) {
        row(
            name,
            &[0, 1, 2].map(|column| median(runs.iter().map(|run| run[column]).collect())),
        );
    }
    for (column, what, target) in [(0, "Task", 2.4), (1, "Script", 10.0)] {
        let ratio = median(
            (0..RUNS)
                .map(|run| runs[1][run][column].min(runs[2][run][column]) / runs[0][run][column])
                .collect(),
        );
        verdict(
            &format!("{what} time, faster peer over ours"),
            ratio,
            &format!("{target} or more"),
            ratio >= target,
        );
    }
}

/// The same scribble, over as much of it as the seals cover. A high threshold keeps them from opening.
pub fn on_tickets(browser: &Browser, site: &Site) {
    browser.set_screen(360, 540, 3.0);
    table(
        "A touch move on a ticket",
        &["Game", "Task ms", "Script ms"],
    );
    for game in ["match3", "sum"] {
        let measure = |_| {
            browser.open(&site.url(&format!("{OURS}&game={game}&prize=88&brush=4")));
            browser.wait_for("$('[data-state=covered]')");
            browser.run("await sleep(1200)");
            browser.touch(
                "touchStart",
                &[browser.frame_of("[data-panel]").at([0.5, 0.5])],
            );
            let times = time_moves(browser, 70..70 + MOVES / 3);
            browser.touch("touchEnd", &[]);
            assert!(browser.number("$('[data-progress]').dataset.progress") > 0.1);
            times
        };
        let runs: Vec<_> = (0..RUNS).map(measure).collect();
        row(
            game,
            &[0, 1].map(|column| median(runs.iter().map(|run| run[column]).collect())),
        );
    }
}

pub fn long_stroke(browser: &Browser, site: &Site) {
    browser.set_screen(360, 540, 3.0);
    // A fine brush, so that there is still foil to find at the end.
    press(browser, site, &format!("{OURS}&brush=1"));
    table(
        "One stroke of 10,000 moves",
        &["Moves", "Task ms", "Script ms"],
    );
    let fifth = LONG_STROKE_MOVES / 5;
    let times = [0, 1, 2, 3, 4].map(|part| {
        let times = time_moves(browser, part * fifth + 1..(part + 1) * fifth + 1);
        row(
            &format!("{} to {}", part * fifth + 1, (part + 1) * fifth),
            &times,
        );
        times[0]
    });
    lift(browser);
    verdict(
        "Task time, last fifth over first",
        times[4] / times[0],
        "flat, within 1.2",
        times[4] / times[0] <= 1.2,
    );
}

/// A move waits for its frame, so over a moving pond what a visitor feels is the frame rate.
pub fn over_the_pond(browser: &Browser, site: &Site) {
    browser.set_screen(360, 540, 3.0);
    site.add_prelude(
        "window.moves = []; window.frameCount = 0;
         (function count() { frameCount++; requestAnimationFrame(count); })();
         addEventListener('pointermove', ({ timeStamp }) => moves.push(performance.now() - timeStamp));",
    );
    table(
        "Scratching over the live pond",
        &["Pond", "Frames a second", "Ms from touch to erased"],
    );
    for (koi, is_slow) in [(9, false), (90, false), (9, true), (90, true)] {
        throttle(browser, is_slow);
        press(
            browser,
            site,
            &format!("index.html#frame=none&threshold=100&koi={koi}"),
        );
        browser.wait_for("$('.koi-pond canvas:not([hidden])')");
        // The quality settles during these.
        (1..100).for_each(|step| browser.touch("touchMove", &[path(step)]));
        browser.run("moves = []; frameCount = 0; window.started = performance.now()");
        (100..300).for_each(|step| browser.touch("touchMove", &[path(step)]));
        let rate = browser.number("frameCount * 1000 / (performance.now() - started)");
        let delay_ms = median(serde_json::from_value(browser.eval("moves")).unwrap());
        let back_end = browser.text("$('[data-renderer]').dataset.renderer");
        lift(browser);
        row(
            &format!(
                "{koi} koi{}, on {back_end}",
                if is_slow { ", slow processor" } else { "" }
            ),
            &[rate, delay_ms],
        );
    }
}
