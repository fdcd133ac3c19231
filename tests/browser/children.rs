//! Foil over a host page's own HTML.

use crate::element::{inside, open, tell};
use crate::tab::*;
use koi_harness::Pointer;
use serde_json::json;
use std::time::Duration;

crate::cases![
    Once: children_hide_under_the_foil_and_work_after_the_reveal,
    Once: children_stay_hidden_while_the_foil_is_late_or_fails,
];

const COUPON: &str = "<style>.coupon { width: 280px; height: 160px; background: #f0f }</style>
    <koi-scratch id=gift><div class=coupon>
      <button style='position:relative;z-index:9;visibility:visible' onclick='window.bought = true'>Buy</button>
    </div></koi-scratch>";
const TAKES_FOCUS: &str = "($('button').focus(), document.activeElement == $('button'))";

fn shown_share(tab: &Tab) -> f64 {
    tab.screenshot_of("#gift").share(is_magenta)
}

fn children_hide_under_the_foil_and_work_after_the_reveal(tab: &Tab) {
    let _host = open(tab, COUPON);
    tab.wait_for("seen.includes('ready')");
    inside(tab, || tab.wait_for_state("covered"));
    assert_eq!(
        tab.eval("[gift.clientWidth, gift.clientHeight]"),
        json!([280, 160])
    );
    assert!(shown_share(tab) == 0.0 && !tab.is(TAKES_FOCUS));

    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of("#gift"),
        &[[0.2, 0.4], [0.8, 0.4]],
    );
    let scratched = tab.wait_for_picture(
        || tab.screenshot_of("#gift"),
        |picture| picture.share(is_magenta) > 0.03,
    );
    assert!(scratched.share(is_magenta) < 0.2 && !tab.is(TAKES_FOCUS));

    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of("#gift"),
        &[&[[0.5, 0.5]], &sweep(10)[..]].concat(),
    );
    tab.wait_for(TAKES_FOCUS);
    tab.wait_for_picture(
        || tab.screenshot_of("#gift"),
        |picture| picture.share(is_magenta) > 0.95,
    );
    tab.click("button");
    assert!(tab.is("window.bought"));
    assert!(inside(tab, || tab
        .is("$('[data-renderer=none]') && !$('.koi-pond')")));

    tab.reload();
    tab.wait_for(TAKES_FOCUS);
    tell(tab, "gift.reset()");
    assert!(shown_share(tab) == 0.0 && !tab.is(TAKES_FOCUS));
}

fn children_stay_hidden_while_the_foil_is_late_or_fails(tab: &Tab) {
    tab.site.delay(".wasm", Duration::from_secs(1));
    tab.site.refuse(".wasm");
    let _host = open(tab, COUPON);
    let is_hidden = || {
        shown_share(tab) == 0.0
            && !tab.is(TAKES_FOCUS)
            && tab.is("gift.shadowRoot.querySelector('[aria-hidden=true] > slot')")
    };
    assert!(is_hidden());
    tab.wait_for("seen.includes('error')");
    assert!(is_hidden());
}
