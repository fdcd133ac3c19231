//! The renderer's frames, against PixiJS and against slower ways of drawing.

use crate::peers;
use crate::report::{RUNS, median, row, table, verdict};
use koi_harness::{Browser, Site, WATCH_MEMORY};
use serde_json::{Value, json};

const COLUMNS: [&str; 6] = [
    "Drawn by",
    "Submit ms",
    "Whole ms",
    "Draw calls",
    "KB uploaded",
    "MB of memory",
];

const WARM_UP_FRAMES: usize = 90;

#[derive(Clone, Copy)]
pub struct Frame {
    pub submit_ms: f64,
    pub whole_ms: f64,
    pub draw_calls: f64,
    uploaded_kb: f64,
    memory_mb: f64,
}

pub fn prepare(browser: &Browser, site: &Site) {
    isolate(browser, site);
    site.add_prelude(WATCH_MEMORY);
    site.add_prelude(include_str!("../../../peers/probe.js"));
}

/// An isolated page's clock is good to 5 µs, where another's is good to 100.
fn isolate(browser: &Browser, site: &Site) {
    browser.set_screen(1640, 1300, 1.0);
    site.add_header("Cross-Origin-Opener-Policy", "same-origin");
    site.add_header("Cross-Origin-Embedder-Policy", "require-corp");
}

fn column(frames: &Value, index: usize) -> f64 {
    median(
        frames
            .as_array()
            .unwrap()
            .iter()
            .map(|frame| frame[index].as_f64().unwrap())
            .collect(),
    )
}

/// The script heap, its buffers and the WebAssembly memory, after a collection.
pub fn memory_mb(browser: &Browser, wasm_bytes: f64) -> f64 {
    browser.devtools("HeapProfiler.collectGarbage", json!({}));
    let heap = browser.devtools("Runtime.getHeapUsage", json!({}));
    (["usedSize", "backingStorageSize"]
        .map(|part| heap[part].as_f64().unwrap())
        .iter()
        .sum::<f64>()
        + wasm_bytes)
        / 1e6
}

/// Medians over `frames` frames, once it is warm.
pub fn measure(browser: &Browser, site: &Site, page: &str, frames: usize) -> Frame {
    browser.open(&site.url(page));
    let timed = browser.run(&format!(
        "await probe.warmUp({WARM_UP_FRAMES}); return probe.nextFrames({frames})"
    ));
    let counted = browser.run("probe.startCounting(); return probe.nextFrames(1)");
    Frame {
        submit_ms: column(&timed, 0),
        whole_ms: column(&timed, 1),
        draw_calls: column(&counted, 2),
        uploaded_kb: column(&counted, 3) / 1e3,
        memory_mb: memory_mb(browser, browser.number("wasmBytes()")),
    }
}

/// Takes the first two pages in turn, `runs` times over, and any others once. Prints their medians.
pub fn compare(
    browser: &Browser,
    site: &Site,
    title: &str,
    pages: &[(&str, String)],
    frames: usize,
    runs: usize,
) -> Vec<Vec<Frame>> {
    let runs: Vec<Vec<_>> = (0..runs)
        .map(|run| {
            pages
                .iter()
                .take(if run == 0 { pages.len() } else { 2 })
                .map(|(_, page)| measure(browser, site, page, frames))
                .collect()
        })
        .collect();
    table(title, &COLUMNS);
    for (index, (name, _)) in pages.iter().enumerate() {
        let figures = |frame: Frame| {
            [
                frame.submit_ms,
                frame.whole_ms,
                frame.draw_calls,
                frame.uploaded_kb,
                frame.memory_mb,
            ]
        };
        row(
            name,
            &[0, 1, 2, 3, 4].map(|column| {
                median(
                    runs.iter()
                        .filter_map(|run| Some(figures(*run.get(index)?)[column]))
                        .collect(),
                )
            }),
        );
    }
    runs
}

/// The second page's figure over the first's, as the median of the runs.
pub fn ratio(runs: &[Vec<Frame>], figure: fn(Frame) -> f64) -> f64 {
    median(
        runs.iter()
            .map(|run| figure(run[1]) / figure(run[0]))
            .collect(),
    )
}

pub fn ours(state: &str) -> String {
    format!("studio.html#bench?{state}")
}

pub fn against_pixi(browser: &Browser, site: &Site) {
    prepare(browser, site);
    peers::add_page(site, "sprites");
    for scene in ["sprites", "churn"] {
        for (count, frames, target) in [
            (1_000, 40, None),
            (10_000, 16, Some(3.0)),
            (100_000, 5, Some(6.0)),
        ] {
            let state = format!("scene={scene}&n={count}");
            let pages = [
                ("Koi Scratch", ours(&format!("{state}&renderer=webgl2"))),
                (
                    "PixiJS `ParticleContainer`",
                    format!("sprites.html#peer=particles&{state}"),
                ),
                (
                    "PixiJS `Sprite`",
                    format!("sprites.html#peer=sprites&{state}"),
                ),
            ];
            let target = target.filter(|_| scene == "sprites");
            // Only what has a target is worth five runs: a frame of 100,000 takes seconds in software.
            let runs = compare(
                browser,
                site,
                &format!("{count} {scene}"),
                &pages,
                frames,
                if target.is_some() { RUNS } else { 1 },
            );
            if let Some(target) = target {
                let [submit, whole] = [
                    ratio(&runs, |frame| frame.submit_ms),
                    ratio(&runs, |frame| frame.whole_ms),
                ];
                verdict(
                    "Submit, `ParticleContainer` over ours",
                    submit,
                    &format!("{target} or more"),
                    submit >= target,
                );
                verdict(
                    "Whole frame, `ParticleContainer` over ours",
                    whole,
                    "1 or more",
                    whole >= 1.0,
                );
            }
        }
    }
}

pub fn against_slower_ways(browser: &Browser, site: &Site) {
    prepare(browser, site);
    peers::add_page(site, "sprites");
    let pages = [
        ("Canvas2D back end", ours("scene=sprites&renderer=canvas2d")),
        (
            "A plain `setTransform` and `drawImage` loop",
            "sprites.html#peer=plain&scene=sprites&n=10000".to_owned(),
        ),
    ];
    let whole = ratio(
        &compare(browser, site, "10000 sprites in Canvas2D", &pages, 8, RUNS),
        |frame| frame.whole_ms,
    );
    verdict(
        "Whole frame, plain loop over ours",
        whole,
        "1 or more",
        whole >= 1.0,
    );

    let pages = ["retained", "rebuilt"].map(|method| {
        (
            method,
            ours(&format!("scene=lines&renderer=webgl2&method={method}")),
        )
    });
    let runs = compare(browser, site, "10000 lines, redrawn", &pages, 8, RUNS);
    let submit = ratio(&runs, |frame| frame.submit_ms);
    let uploaded_kb = runs[0][0].uploaded_kb;
    verdict(
        "Submit, rebuilt over retained",
        submit,
        "2 or more",
        submit >= 2.0,
    );
    verdict(
        "KB uploaded for an unchanged scene",
        uploaded_kb,
        "0",
        uploaded_kb == 0.0,
    );
}

/// Presses the benchmark page's own button, and prints its charts.
pub fn the_pages_own_suite(browser: &Browser, site: &Site) {
    isolate(browser, site);
    browser.open(&site.url("studio.html#bench"));
    browser.wait_for("$('[data-action=run]')");
    browser.click("[data-action=run]");
    let charts = browser.run(
        "do await sleep(500); while ($('[data-action=run]').disabled);
         return $$('table').map((table) => [table.caption.textContent, [...table.rows].map((row) => [...row.cells].map((cell) => cell.firstChild?.textContent ?? ''))]);",
    );
    for (title, rows) in serde_json::from_value::<Vec<(String, Vec<Vec<String>>)>>(charts).unwrap()
    {
        table(
            &title,
            &rows[0].iter().map(String::as_str).collect::<Vec<_>>(),
        );
        for cells in &rows[1..] {
            row(
                &cells[0],
                &cells[1..]
                    .iter()
                    .map(|cell| cell.trim_start_matches('<').parse().unwrap())
                    .collect::<Vec<_>>(),
            );
        }
    }
}
