//! A counter promotion, from its slips to its last check.

use super::reach::{add_axe, assert_axe_finds_nothing};
use super::steps::*;
use crate::brand::LOGO;
use crate::tab::{ENTER, Tab};
use koi_card::Field;

fn check(tab: &Tab, claim: &str, verdict: &str) {
    fill(tab, &[("check", claim)]);
    tab.wait_for(&format!("$('[data-verdict={verdict}]')"));
}

pub fn a_counter_deals_branded_slips_and_checks_each_claim(tab: &Tab) {
    add_axe(tab);
    let logo = tab.site.put("logo.svg", LOGO);
    open_maker(tab, "mode=batch");
    press(tab, "[name=giving][value=counter]");
    let brand = [("foil", "#00a000"), ("accent", "#0030c0"), ("logo", &logo)];
    fill(tab, &brand);
    let tickets = deal(
        tab,
        &[
            ("tickets", "12"),
            ("prize-count-0", "3"),
            ("prize-name-0", "A free drink"),
        ],
    );
    let (winners, losers): (Vec<_>, Vec<_>) = tickets
        .iter()
        .partition(|link| !field_of(link, Field::Code).is_empty());
    assert_eq!([winners.len(), losers.len()], [3, 9]);
    assert_eq!(field_of(winners[0], Field::Accent), "#0030c0");
    act(tab, "print");
    tab.wait_for("printed == 1 && $$('.slip').length == 12");
    assert!(tab.is("$$('.slip').every((slip) => slip.querySelector('img[src$=\"logo.svg\"]') && !slip.textContent.includes('drink'))"));
    let code = field_of(winners[0], Field::Code);

    tab.type_into("[name=check]", "AB12");
    assert!(tab.is("(await frames(2), !$('[data-verdict]'))"));
    tab.press(ENTER);
    tab.wait_for("$('[data-verdict=unknown]')");
    fill(tab, &[("check", "")]);
    tab.wait_for("!$('[data-verdict]')");
    check(tab, "AAAAA AAAAA", "unknown");
    check(tab, losers[0], "loser");
    check(tab, &code.to_lowercase(), "winner");
    assert!(tab.is("$('[data-verdict]').textContent.includes('A free drink')"));
    assert_axe_finds_nothing(tab);
    act(tab, "redeem");
    tab.wait_for("$('[data-verdict=redeemed]')");
    let backup = String::from_utf8(download(tab, "save-backup")).unwrap();

    for (link, verdict) in [(winners[0], "redeemed-before"), (winners[1], "winner")] {
        tab.open(link);
        tab.wait_for(&format!("$('[data-verdict={verdict}]')"));
    }
    // Another browser: there the link is a card, until it has the backup.
    tab.run("localStorage.clear()");
    tab.open(winners[0]);
    tab.wait_for_state("covered");
    open_maker(tab, "mode=batch");
    restore(tab, &backup);
    tab.wait_for("$('[name=check]')");
    check(tab, &code, "redeemed-before");
}
