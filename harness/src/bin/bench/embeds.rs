//! A page with more and more cards, and the example calendar.

use crate::report::{row, table};
use koi_harness::{Browser, Site, WATCH_MEMORY};

const COUNT_FRAMES: &str = "window.frameRequests = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (frameRequests++, request(callback));";

pub fn many_cards(browser: &Browser, site: &Site) {
    site.add_prelude(COUNT_FRAMES);
    site.add_prelude(WATCH_MEMORY);
    // Tall enough that every card is in view, which is the worst case.
    browser.set_screen(1200, 3400, 1.0);
    let columns = [
        "Cards",
        "First scratchable ms",
        "All scratchable ms",
        "MB of memory",
        "Frames in an idle second",
    ];
    table("Cards on one page", &columns);
    for cards in [1, 6, 24] {
        let elements =
            "<koi-scratch theme=winter frame=none style='width:280px;float:left'></koi-scratch>"
                .repeat(cards);
        browser.open(&site.put(
            "many.html",
            format!("<!doctype html><script src=koi-scratch.js></script>{elements}"),
        ));
        let figures = browser.run(&format!(
            "const windows = () => $$('koi-scratch').map((card) => card.shadowRoot.firstChild.contentWindow);
             const ready = () => windows().filter((inner) => inner.document.querySelector('[data-state=covered]')).length;
             const sum = (read) => windows().reduce((total, inner) => total + read(inner), 0);
             while (!ready()) await sleep(10);
             const first = performance.now();
             while (ready() < {cards}) await sleep(10);
             const all = performance.now(), before = sum((inner) => inner.frameRequests);
             await sleep(1000);
             return [first, all, sum((inner) => inner.wasmBytes()), sum((inner) => inner.frameRequests) - before];"
        ));
        let [first_ms, all_ms, wasm_bytes, frames] =
            [0, 1, 2, 3].map(|index| figures[index].as_f64().unwrap());
        row(
            &cards.to_string(),
            &[
                first_ms,
                all_ms,
                crate::frames::memory_mb(browser, wasm_bytes),
                frames,
            ],
        );
    }
    calendar(browser, site);
}

fn calendar(browser: &Browser, site: &Site) {
    browser.set_screen(390, 844, 3.0);
    browser.open(&site.url("holiday.html"));
    let open_door = |door: u32| {
        let script = format!(
            "const door = $$('details')[{door}], started = performance.now();
             door.open = true;
             while (!door.lastElementChild.shadowRoot.firstChild.contentDocument.querySelector('[data-state=covered]')) await sleep(5);
             return performance.now() - started;"
        );
        browser.run(&script).as_f64().unwrap()
    };
    table("The calendar", &["Door", "Ms until its card shows"]);
    for door in 0..24 {
        let time_ms = open_door(door);
        if [0, 1, 23].contains(&door) {
            row(&(door + 1).to_string(), &[time_ms]);
        }
    }
}
