//! Cards that open and end, by the visitor's clock.

use crate::tab::*;
use serde_json::json;

crate::cases![
    Once: an_early_card_counts_down_and_unlocks_by_itself,
    Once: an_ended_card_stays_shut_and_a_revealed_one_is_stamped,
    #[slow] OnceWithDevTools: dates_follow_the_time_zone_and_its_daylight_saving,
];

const LOCK: &str = "$('[data-koi-scratch]').dataset.locked";

fn an_early_card_counts_down_and_unlocks_by_itself(tab: &Tab) {
    tab.set_clock("2027-12-30T12:00");
    let _host = tab.open_host(&tab.iframe("opens=2028-01-01&prize=Tea&reward=%23036&lang=en", ""));
    tab.wait_for("count('early')");
    assert!(tab.is(
        "heard.find(({ type }) => type == 'early').opens == new Date(2028, 0, 1).toISOString()"
    ));
    tab.scratch_embed("iframe", &TICK);
    let behind_words = tab.screenshot_of("iframe").at_fraction([0.15, 0.5]);
    assert!(behind_words[0] < 90, "pale words need a dark ground");
    tab.in_frame("iframe", || {
        assert_eq!([tab.text(LOCK), tab.state()], ["early", "covered"]);
        assert_eq!(tab.text("$('.koi-lock').textContent"), "Opens on January 1, 2028");
        assert!(tab.is("!$('[data-countdown]') && $('[data-action=reveal]').disabled"));
        // As when a phone wakes.
        tab.run("window.clockShift += new Date(2028, 0, 1) - window.Date.now() - 3000; document.dispatchEvent(new Event('visibilitychange'))");
        tab.wait_for("/^0:00:0[123]$/.test($('.koi-lock').dataset.countdown)");
    });
    tab.wait_for("count('opened')");
    tab.scratch_embed("iframe", &TICK);
    tab.wait_for("count('start')");
}

fn an_ended_card_stays_shut_and_a_revealed_one_is_stamped(tab: &Tab) {
    let fields = |id| format!("id={id}&ends=2027-03-01&prize=Tea&reward=%23036&lang=en");
    tab.set_clock("2027-03-01T23:50");
    tab.open_card(&fields("seen"));
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    assert!(tab.is(
        "$('[data-prize]').textContent.includes('Valid until March 1, 2027') && !$('[data-ended]')"
    ));

    tab.set_clock("2027-03-02T00:00");
    tab.reload();
    tab.wait_for("$('[data-state=revealed] [data-ended]') && $('[data-action=again]').hidden");
    let _host = tab.open_host(&tab.iframe(&fields("unseen"), ""));
    tab.wait_for("count('ended')");
    tab.scratch_embed("iframe", &TICK);
    tab.in_frame("iframe", || {
        assert_eq!([tab.text(LOCK), tab.state()], ["ended", "covered"]);
        assert_eq!(
            tab.text("$('.koi-lock').textContent"),
            "This card ended on March 1, 2027"
        );
    });
    tab.run("send('reveal')");
    tab.wait_for("heard.find(({ type }) => type == 'revealed')?.ended");
}

fn dates_follow_the_time_zone_and_its_daylight_saving(tab: &Tab) {
    // The zone, the card's date, and the moment at which its lock changes.
    let cases = [
        ("Asia/Shanghai", "opens=2027-02-06", "2027-02-05T16:00Z"),
        (
            "America/New_York",
            "opens=2027-02-06T00:00%2B08:00",
            "2027-02-05T16:00Z",
        ),
        (
            "Asia/Kathmandu",
            "opens=2027-02-06T08:00",
            "2027-02-06T02:15Z",
        ),
        // Days of 23 and of 25 hours.
        ("America/New_York", "ends=2027-03-14", "2027-03-15T04:00Z"),
        ("America/New_York", "ends=2027-11-07", "2027-11-08T05:00Z"),
        // A time that the clocks skip, and one that they show twice.
        (
            "Europe/Berlin",
            "opens=2027-03-28T02:30",
            "2027-03-28T01:30Z",
        ),
        (
            "Europe/Berlin",
            "opens=2027-10-31T02:30",
            "2027-10-31T00:30Z",
        ),
    ];
    for (zone, date, moment) in cases {
        tab.devtools(
            "Emulation.setTimezoneOverride",
            json!({ "timezoneId": zone }),
        );
        tab.set_clock(moment);
        tab.open_card(&format!("{date}&reward=%23036"));
        let lock_at = |shift_ms: i32| {
            tab.run(&format!(
                "clockShift = Date.parse('{moment}') + {shift_ms} - RealDate.now();
                 document.dispatchEvent(new Event('visibilitychange'));
                 await frames(2)"
            ));
            tab.text(&format!("{LOCK} ?? 'open'"))
        };
        let expected = if date.starts_with("opens") {
            ["early", "open"]
        } else {
            ["open", "ended"]
        };
        assert_eq!([lock_at(-30_000), lock_at(0)], expected, "{date} in {zone}");
    }
}
