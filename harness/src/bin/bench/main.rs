//! The benchmark. Arguments name the parts to run; none runs them all.

mod dealing;
mod embeds;
mod features;
mod frames;
mod peers;
mod playground;
mod pond;
mod release;
mod report;
mod scratch;
mod start_up;
mod waits;

use koi_harness::{Browser, Engine, Site};

type Part = (&'static str, fn(&Browser, &Site));

const PARTS: &[Part] = &[
    ("size", start_up::size),
    ("scratch", scratch::against_peers),
    ("tickets", scratch::on_tickets),
    ("long-stroke", scratch::long_stroke),
    ("live", scratch::over_the_pond),
    ("pixi", frames::against_pixi),
    ("ways", frames::against_slower_ways),
    ("suite", frames::the_pages_own_suite),
    ("pond", pond::frame_cost),
    ("start-up", start_up::timing),
    ("release", release::beside_another_build),
    ("waits", waits::waits),
    ("embeds", embeds::many_cards),
    ("playground", playground::run),
    ("dealing", dealing::run),
    ("features", features::run),
];

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<_> = PARTS.iter().map(|&(name, _)| name).collect();
    assert!(
        asked.iter().all(|name| names.contains(&name.as_str())),
        "the parts are {}",
        names.join(", ")
    );
    for (_, run) in PARTS
        .iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name))
    {
        run(&Browser::launch(Engine::Chromium), &Site::start());
    }
}
