//! The card page's size, and its way from the address to a swimming pond.

use crate::report::{RUNS, median, row, table, verdict};
use koi_harness::{Browser, Site};
use serde_json::json;

pub const WATCH: &str = "window.marks = { longestTask: 0 };
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (marks.longestTask = Math.max(marks.longestTask, duration))))
      .observe({ type: 'longtask', buffered: true });
    new MutationObserver(() => {
      if (document.querySelector('[data-state=covered], [data-state=scratching]')) marks.foil ??= performance.now();
      if (document.querySelector('.koi-pond canvas:not([hidden])')) marks.pond ??= performance.now();
    }).observe(document, { subtree: true, attributes: true });";

pub fn size(browser: &Browser, site: &Site) {
    site.use_gzip();
    browser.open(&site.url("index.html"));
    browser.wait_for("$('.koi-pond canvas:not([hidden])')");
    table(
        "Everything that the card page loads",
        &["File", "KB, gzip -9"],
    );
    let served = site.take_served();
    served
        .iter()
        .for_each(|(path, bytes)| row(path, &[*bytes as f64 / 1e3]));
    row(
        "In all",
        &[served.iter().map(|(_, bytes)| *bytes as f64 / 1e3).sum()],
    );
}

/// Slows the processor fourfold and the network to 1.6 Mbit/s and 150 ms, or undoes that.
pub fn throttle(browser: &Browser, is_slow: bool) {
    let (rate, latency, bytes_per_s) = if is_slow {
        (4, 150, 200_000)
    } else {
        (1, 0, -1)
    };
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.setCacheDisabled", json!({ "cacheDisabled": true }));
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
    let conditions = json!({ "offline": false, "latency": latency, "downloadThroughput": bytes_per_s, "uploadThroughput": bytes_per_s });
    browser.devtools("Network.emulateNetworkConditions", conditions);
}

pub fn timing(browser: &Browser, site: &Site) {
    site.use_gzip();
    site.add_prelude(WATCH);
    let cards = [
        (
            "Phone, WebGL2",
            (390, 844, 3.0),
            "?renderer=webgl2#to=Grandma",
            false,
        ),
        (
            "Phone, Canvas2D",
            (390, 844, 3.0),
            "?renderer=canvas2d#to=Grandma",
            false,
        ),
        ("Phone, 500 koi", (390, 844, 3.0), "#koi=500", false),
        ("Desktop, no frame", (1440, 900, 2.0), "#frame=none", false),
        (
            "Phone, slow processor and network",
            (390, 844, 3.0),
            "#to=Grandma",
            true,
        ),
    ];
    table(
        "Start-up",
        &[
            "Card",
            "First paint ms",
            "Scratchable ms",
            "Pond drawn ms",
            "Longest task over 50 ms",
        ],
    );
    let figures = cards.map(|(name, (width, height, ratio), address, is_slow)| {
        browser.set_screen(width, height, ratio);
        throttle(browser, is_slow);
        let run = |_| {
            browser.open(&site.url(&format!("index.html{address}")));
            browser.run(
                "while (!marks.pond) await sleep(200);
                 await sleep(200);
                 return [performance.getEntriesByName('first-paint')[0].startTime, marks.foil, marks.pond, marks.longestTask];",
            )
        };
        let runs: Vec<_> = (0..RUNS).map(run).collect();
        let figures = [0, 1, 2, 3].map(|column| median(runs.iter().map(|run| run[column].as_f64().unwrap()).collect()));
        row(name, &figures);
        figures
    });
    let longest_ms = figures[0][3].max(figures[1][3]);
    verdict(
        "Longest task over 50 ms on a phone's screen",
        longest_ms,
        "none",
        longest_ms == 0.0,
    );
    verdict(
        "Ms that the foil is scratchable before the pond",
        figures[0][2] - figures[0][1],
        "over 0",
        figures[0][2] > figures[0][1],
    );
    verdict(
        "Ms until scratchable when slow",
        figures[4][1],
        "under 2000",
        figures[4][1] < 2000.0,
    );
}
