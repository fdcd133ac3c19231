//! This build beside an earlier one, whose `dist/` is named by `KOI_RELEASE`. The two take turns.

use crate::frames::{measure, ours, prepare};
use crate::report::{RUNS, median, row, table};
use crate::scratch::{busy_ms, path, press};
use crate::start_up::{WATCH, throttle};
use koi_harness::{Browser, Site};
use std::path::PathBuf;

const CARD: &str = "index.html#frame=none&threshold=100&koi=9";

pub fn beside_another_build(browser: &Browser, _: &Site) {
    let Some(folder) = std::env::var_os("KOI_RELEASE").map(PathBuf::from) else {
        return println!("\nSet KOI_RELEASE to another build's dist/ to compare with it.");
    };
    let new_sites = || [Site::start_in(folder.clone()), Site::start()];
    table(
        "Beside the earlier build",
        &["What", "Earlier", "This", "Earlier over this"],
    );
    start_up(browser, &new_sites());
    scratching(browser, &new_sites());
    let sites = new_sites();
    sites.iter().for_each(|site| prepare(browser, site));
    compare(&sites, ["A whole pond frame, WebGL2, ms"], |site| {
        [measure(browser, site, &ours("scene=pond&renderer=webgl2"), 40).whole_ms]
    });
}

fn compare<const COUNT: usize>(
    sites: &[Site; 2],
    names: [&str; COUNT],
    measure: impl Fn(&Site) -> [f64; COUNT],
) {
    let runs: Vec<_> = (0..RUNS).map(|_| sites.each_ref().map(&measure)).collect();
    for (index, name) in names.into_iter().enumerate() {
        report(
            name,
            [0, 1].map(|side| median(runs.iter().map(|run| run[side][index]).collect())),
        );
    }
}

fn report(name: &str, [earlier, this]: [f64; 2]) {
    row(name, &[earlier, this, earlier / this]);
}

fn start_up(browser: &Browser, sites: &[Site; 2]) {
    for site in sites {
        site.use_gzip();
        site.add_prelude(WATCH);
    }
    let marks_of = |site: &Site, page: &str| {
        browser.open(&site.url(page));
        browser.run("while (!marks.pond) await sleep(200);");
        ["marks.foil", "marks.pond"].map(|mark| browser.number(mark))
    };
    browser.set_screen(1440, 900, 2.0);
    compare(
        sites,
        ["Longest start-up task, frameless desktop window, ms"],
        |site| {
            marks_of(site, "index.html#frame=none");
            [browser.number("(await sleep(2500), marks.longestTask)")]
        },
    );
    browser.set_screen(390, 844, 3.0);
    throttle(browser, true);
    compare(
        sites,
        ["Foil scratchable, slow, ms", "Pond drawn, slow, ms"],
        |site| marks_of(site, "index.html#to=Grandma"),
    );
    for page in ["make", "playground", "gallery", "bench"] {
        compare(
            sites,
            [&format!("`studio.html#{page}`, slow, ms")],
            |site| {
                browser.open(&site.url(&format!("studio.html#{page}")));
                let script = "while (!$('.studio h1')) await sleep(5); await frames(1); return performance.now()";
                [browser.run(script).as_f64().unwrap()]
            },
        );
    }
    throttle(browser, false);
}

fn scratching(browser: &Browser, sites: &[Site; 2]) {
    for site in sites {
        site.add_prelude("window.moves = []; addEventListener('pointermove', ({ timeStamp }) => moves.push(performance.now() - timeStamp));");
    }
    browser.set_screen(360, 540, 3.0);
    let rub = |steps: std::ops::Range<usize>| {
        steps.for_each(|step| browser.touch("touchMove", &[path(step)]))
    };
    compare(
        sites,
        ["From touch to erased, over the live pond, ms"],
        |site| {
            press(browser, site, CARD);
            // The quality settles during the first of these.
            rub(1..300);
            browser.touch("touchEnd", &[]);
            [median(
                serde_json::from_value(browser.eval("moves.slice(-200)")).unwrap(),
            )]
        },
    );
    let left_alone = |site: &Site, last_act: &str, wait_s: u32| {
        press(browser, site, CARD);
        rub(1..8);
        browser.touch("touchEnd", &[]);
        browser.run(&format!("{last_act}; await sleep({wait_s}000)"));
        let busy_second = |_| {
            let before = busy_ms(browser)[0];
            std::thread::sleep(std::time::Duration::from_secs(1));
            busy_ms(browser)[0] - before
        };
        median((0..RUNS).map(busy_second).collect())
    };
    let reveal = "$('[data-action=reveal]').click()";
    report(
        "One small scratch, 15 s later: main-thread ms a second",
        sites.each_ref().map(|site| left_alone(site, "", 15)),
    );
    report(
        "Revealed, 30 s later: main-thread ms a second",
        sites.each_ref().map(|site| left_alone(site, reveal, 30)),
    );
}
