//! The example Advent calendar.

use crate::tab::*;
use koi_harness::Pointer;
use serde_json::json;

crate::cases![
    OnceWithDevTools: each_door_is_locked_until_its_day_and_a_swipe_scrolls,
    Once: the_copied_block_is_a_working_calendar,
];

const OPEN_CARD: &str = "[open] koi-scratch";

/// Opens a door, and returns why its card is locked.
fn open_door(tab: &Tab, day: u32) -> String {
    tab.click(&format!("details:nth-of-type({day}) summary"));
    let frame = format!(
        "return document.querySelector('details:nth-of-type({day}) koi-scratch').shadowRoot.firstChild"
    );
    tab.post("/frame", json!({ "id": tab.run_for_element(&frame) }));
    tab.wait_until_loaded();
    let lock = tab.text(&format!("$('{ROOT}').dataset.locked ?? ''"));
    tab.enter_frame(None);
    lock
}

fn scratch_door(tab: &Tab) -> String {
    tab.run(&format!(
        "window.won = ''; $('{OPEN_CARD}').scrollIntoView({{ block: 'center' }});
         $('{OPEN_CARD}').addEventListener('revealed', ({{ detail }}) => (window.won = detail.prize));"
    ));
    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of(OPEN_CARD),
        &[&[[0.5, 0.5]], &sweep(12)[..]].concat(),
    );
    tab.wait_for("won");
    tab.text("won")
}

fn each_door_is_locked_until_its_day_and_a_swipe_scrolls(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.set_clock("2027-12-02T09:00");
    tab.open(&tab.site.url("holiday.html"));
    tab.wait_for("$$('summary').length == 24 && $$('summary.locked').length == 22");
    assert!(tab.is(
        "$$('summary').filter((door) => door.offsetTop == $('summary').offsetTop).length == 3"
    ));
    assert!(
        !tab.site
            .take_served()
            .iter()
            .any(|(path, _)| path.ends_with(".wasm"))
    );

    assert_eq!([open_door(tab, 3), open_door(tab, 2)], ["early", ""]);
    assert_eq!(scratch_door(tab), "A slow morning");
    tab.click("#preview");
    assert_eq!(open_door(tab, 24), "");
    assert_eq!(scratch_door(tab), "Everyone at the table");
    tab.click("#preview");
    assert_eq!(open_door(tab, 24), "early");

    tab.run("scrollTo(0, 0)");
    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of("details:nth-of-type(5)"),
        &[[0.5, 0.5], [0.5, 0.0], [0.5, -1.0]],
    );
    tab.wait_for("scrollY > 50");
}

fn the_copied_block_is_a_working_calendar(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.set_clock("2027-12-01T09:00");
    tab.open(&tab.site.url("holiday.html?days=0"));
    tab.wait_for("$('#snippet').textContent");
    let _host = tab.open_host(&tab.text("$('#snippet').textContent"));
    assert_eq!([open_door(tab, 2), open_door(tab, 1)], ["early", ""]);
    assert_eq!(scratch_door(tab), "Jasmine pearls");
}
