//! Works through batches of 20, 200 and 2,000 cards in the maker: the form, the deal and every export.

use crate::report::{RUNS, median, row, table, verdict};
use crate::start_up::throttle;
use koi_harness::{Browser, Site};

const COUNTS: [usize; 3] = [20, 200, 2_000];
const LONGEST_STALL_MS: f64 = 200.0;

/// Downloads and printing stop short of the system. `step` gives the time until a condition holds and a frame
/// has followed, and the longest wait of a timer meanwhile.
pub const PRELUDE: &str = "
    window.outputs = 0;
    window.print = HTMLAnchorElement.prototype.click = () => outputs++;
    window.type = (name) => {
      document.querySelector(`[name=${name}]`).focus();
      document.execCommand('insertText', false, '1');
    };
    window.press = (action) => document.querySelector(`[data-action=${action}]`).click();
    window.step = async (act, isDone) => {
      const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
      await pause(500);
      outputs = 0;
      const started = performance.now();
      let stall = 0, last = started;
      act();
      for (let done = false; !done; last = performance.now()) {
        done = isDone();
        if (done) await new Promise(requestAnimationFrame);
        await pause(0);
        stall = Math.max(stall, performance.now() - last);
      }
      const alert = document.querySelector('[role=alert]');
      if (alert) throw alert.textContent;
      return [last - started, stall];
    };";

/// Each with what it does, and the condition that ends it.
const STEPS: [(&str, &str, &str); 10] = [
    (
        "Paste the list",
        r#"fill('recipients', Array.from({ length: count }, (_, index) => `"宾客 ${index + 1}",,"新年快乐，万事如意！",A-${index}`).join('\n'))"#,
        "$(`[data-understood='${count}']`)",
    ),
    ("A key in the list", "type('recipients')", "true"),
    ("A key in the greeting", "type('message')", "true"),
    (
        "Deal, with lucky figures",
        "fill('total', count * 88), $('[name=lucky]').click(), press('deal')",
        "$('.recipients')?.childElementCount == count",
    ),
    (
        "Tick one as sent",
        "$('[data-recipient] input').click()",
        "$('[data-sent]')",
    ),
    ("CSV", "press('download-csv')", "outputs"),
    ("Backup file", "press('save-backup')", "outputs"),
    (
        "Backup as text",
        "press('copy-backup')",
        "$('[name=backup]')",
    ),
    ("QR slips", "press('print')", "outputs"),
    ("QR picture", "press('more')", "$('[data-qr]')"),
];
const DEAL: usize = 3;

pub fn run(browser: &Browser, site: &Site) {
    browser.set_screen(390, 844, 2.0);
    site.use_gzip();
    site.add_prelude(PRELUDE);
    for is_slow in [false, true] {
        table(
            if is_slow {
                "The maker, slow processor and network"
            } else {
                "The maker"
            },
            &[
                "Step",
                "20 people (ms)",
                "200 people (ms)",
                "2,000 people (ms)",
                "Longest stall at 2,000 (ms)",
            ],
        );
        // One slow run takes as long as all the others.
        let runs = if is_slow { 1 } else { RUNS };
        let [few, hundreds, thousands] =
            COUNTS.map(|count| medians(runs, || work_through_batch(browser, site, count, is_slow)));
        for (step, (name, ..)) in STEPS.iter().enumerate() {
            row(
                name,
                &[
                    few[step][0],
                    hundreds[step][0],
                    thousands[step][0],
                    thousands[step][1],
                ],
            );
        }
        let file = medians(runs, || vec![export_one_card(browser, site, is_slow)]);
        println!("\nOne card as an HTML file: {:.0} ms", file[0][0]);
        if !is_slow {
            let growth = thousands[DEAL][0] / hundreds[DEAL][0] / 10.0;
            let stall_ms = thousands[DEAL][1];
            verdict(
                "Time to deal a card at 2,000 over that at 200",
                growth,
                "1.5 or less",
                growth <= 1.5,
            );
            verdict(
                "Longest stall in dealing 2,000 (ms)",
                stall_ms,
                "under 200",
                stall_ms < LONGEST_STALL_MS,
            );
        }
    }
}

pub fn medians(runs: usize, measure: impl Fn() -> Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let runs: Vec<_> = (0..runs).map(|_| measure()).collect();
    (0..runs[0].len())
        .map(|step| [0, 1].map(|figure| median(runs.iter().map(|run| run[step][figure]).collect())))
        .collect()
}

pub fn open(browser: &Browser, site: &Site, page: &str, is_slow: bool) {
    browser.run("try { localStorage.clear() } catch {}");
    throttle(browser, false);
    browser.open(&site.url(page));
    browser.wait_for("$('.preview iframe')?.contentDocument.querySelector('[data-state=covered]')");
    throttle(browser, is_slow);
}

pub fn time(browser: &Browser, count: usize, act: &str, is_done: &str) -> [f64; 2] {
    serde_json::from_value(browser.run(&format!(
        "const count = {count}; return step(() => ({act}), () => {is_done});"
    )))
    .unwrap()
}

fn work_through_batch(
    browser: &Browser,
    site: &Site,
    count: usize,
    is_slow: bool,
) -> Vec<[f64; 2]> {
    open(browser, site, "studio.html#make?mode=batch", is_slow);
    STEPS
        .iter()
        .map(|(_, act, is_done)| time(browser, count, act, is_done))
        .collect()
}

fn export_one_card(browser: &Browser, site: &Site, is_slow: bool) -> [f64; 2] {
    open(browser, site, "studio.html#make", is_slow);
    time(
        browser,
        1,
        "fill('prize', 'Tea'), press('make')",
        "$('[data-qr]')",
    );
    time(browser, 1, "press('download-html')", "outputs")
}
