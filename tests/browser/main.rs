//! Drives the release build in `dist/` with real browsers.
//!
//! Chromium runs every case but the slowest, and Firefox and WebKit the smoke test. `KOI_ENGINES=all` runs every case in all three.
//! scripts/release-check also sets `KOI_SUITE`, for the cases that are slow or need an app built outside.

mod access;
mod bad_input;
mod brand;
mod calendar;
mod card_page;
mod children;
mod conditions;
mod consumer;
mod dates;
mod delivery;
mod element;
mod emblems;
mod foil;
mod gallery;
mod golden;
mod hosting;
mod idling;
mod keeping;
mod languages;
mod loading;
mod maker;
mod outside;
mod phones;
mod playground;
mod pond;
mod renderer;
mod revealing;
mod soak;
mod strokes;
mod tab;
mod thanks;
mod tickets;
mod words;

use koi_harness::{Browser, Engine};
use libtest_mimic::{Arguments, Trial};
use std::sync::Mutex;
use tab::Tab;

/// What a case runs on.
#[derive(Clone, Copy, PartialEq)]
pub enum On {
    /// Both back ends of every engine, always.
    Smoke,
    BothBackEnds,
    BothWithDevTools,
    /// On WebGL2. The whole matrix repeats it on Canvas2D if it opens a card with a pond.
    Once,
    /// The same, with Chromium's DevTools protocol.
    OnceWithDevTools,
    /// The same, with several fingers or buttons. WebKitGTK's driver has one mouse, whose right button sticks.
    FullInput,
}

pub struct Case {
    pub name: &'static str,
    pub on: On,
    /// Left to the whole matrix, so that `scripts/test` stays short.
    pub is_slow: bool,
    pub run: fn(&Tab),
}

/// Lists a module's cases as `CASES`. One may be marked `#[slow]`.
#[macro_export]
macro_rules! cases {
    ($($(#[$mark:ident])? $on:ident: $run:ident),* $(,)?) => {
        pub const CASES: &[$crate::Case] =
            &[$($crate::Case {
                name: concat!(module_path!(), "::", stringify!($run)),
                on: $crate::On::$on,
                is_slow: matches!(stringify!($($mark)?).as_bytes(), b"slow"),
                run: $run,
            }),*];
    };
}

const SUITES: &[&[Case]] = &[
    access::CASES,
    bad_input::CASES,
    brand::CASES,
    calendar::CASES,
    card_page::CASES,
    children::CASES,
    conditions::CASES,
    consumer::CASES,
    dates::CASES,
    delivery::CASES,
    element::CASES,
    emblems::CASES,
    foil::CASES,
    gallery::CASES,
    golden::CASES,
    hosting::CASES,
    idling::CASES,
    keeping::CASES,
    languages::CASES,
    loading::CASES,
    maker::CASES,
    phones::CASES,
    playground::CASES,
    pond::CASES,
    renderer::CASES,
    revealing::CASES,
    strokes::CASES,
    thanks::CASES,
    tickets::CASES,
    words::CASES,
];

/// A case spends half its time waiting, so two keep two cores busy. `--test-threads` overrides it.
const CASES_AT_ONCE: usize = 2;

/// Without a GPU, these save about a tenth of the suite's time.
const THRIFTY_CHROMIUM: [&str; 2] = [
    "--disable-gpu-rasterization",
    "--disable-features=SpareRendererForSitePerProcess",
];

/// A browser serves case after case, until one fails or needs another engine.
static IDLE_BROWSERS: Mutex<Vec<Browser>> = Mutex::new(Vec::new());

fn main() -> std::process::ExitCode {
    let runs_everything = std::env::var("KOI_ENGINES").is_ok_and(|engines| engines == "all");
    let suites = match std::env::var("KOI_SUITE").as_deref() {
        Ok("manual") => &[consumer::manual::CASES],
        Ok("npm") => &[outside::npm::CASES],
        Ok("nginx") => &[outside::nginx::CASES],
        Ok("soak") => &[soak::CASES],
        _ => SUITES,
    };
    let mut trials = Vec::new();
    // WebKit and Firefox are run least often, so they go first and a failure there shows early.
    for engine in Engine::ALL.into_iter().rev() {
        let is_skipped = engine != Engine::Chromium && !engine.is_installed();
        if is_skipped {
            println!("SKIPPED: {} is not installed", engine.name());
        }
        for case in suites.iter().copied().flatten() {
            let is_possible = match case.on {
                On::FullInput => engine != Engine::WebKit,
                On::BothWithDevTools | On::OnceWithDevTools => engine == Engine::Chromium,
                _ => true,
            };
            let is_quick = !case.is_slow && (engine == Engine::Chromium || case.on == On::Smoke);
            if is_possible && (runs_everything || is_quick) {
                let is_once =
                    !matches!(case.on, On::Smoke | On::BothBackEnds | On::BothWithDevTools);
                let runs: &[&[_]] = match (is_once, runs_everything) {
                    (false, _) => &[&["webgl2"], &["canvas2d"]],
                    (true, false) => &[&["webgl2"]],
                    (true, true) => &[&["webgl2", "canvas2d"]],
                };
                trials.extend(
                    runs.iter().map(|back_ends| {
                        trial(engine, back_ends, case).with_ignored_flag(is_skipped)
                    }),
                );
            }
        }
    }
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(CASES_AT_ONCE);
    let conclusion = libtest_mimic::run(&arguments, trials);
    IDLE_BROWSERS.lock().unwrap().clear();
    conclusion.exit_code()
}

fn trial(engine: Engine, back_ends: &'static [&str], case: &'static Case) -> Trial {
    let name = [
        engine.name(),
        &back_ends.join("+"),
        case.name.trim_start_matches("browser::"),
    ]
    .join("::");
    Trial::test(name, move || {
        for back_end in back_ends {
            let idle = IDLE_BROWSERS.lock().unwrap().pop();
            let browser = idle
                .filter(|browser| browser.engine == engine)
                .unwrap_or_else(|| Browser::launch_with(engine, &THRIFTY_CHROMIUM));
            let tab = Tab::new(&browser, back_end);
            (case.run)(&tab);
            let has_used_back_end = tab.has_used_back_end();
            tab.finish();
            // ChromeDriver delivers no more touches once it has played two at a time.
            if case.on != On::FullInput {
                IDLE_BROWSERS.lock().unwrap().push(browser);
            }
            if !has_used_back_end {
                break;
            }
        }
        Ok(())
    })
}
