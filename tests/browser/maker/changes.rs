//! A dealt batch changes, and everyone else's card stays.

use super::steps::*;
use crate::tab::Tab;
use koi_card::Field;

pub fn people_join_and_leave_and_are_paid(tab: &Tab) {
    let tally = || tab.text("$('[data-tally]').textContent");
    open_maker(tab, "mode=batch");
    let first = deal(
        tab,
        &[
            ("recipients", "Ann,10\nBo,20\nCy,30"),
            ("message", "Be well"),
        ],
    );
    fill(
        tab,
        &[
            ("message", "Another batch's"),
            ("more-recipients", "Aunt\nUncle, 6"),
        ],
    );
    act(tab, "add-people");
    wait_for_alert(tab, "give the total");
    fill(tab, &[("more-total", "14")]);
    act(tab, "add-people");
    tab.wait_for("$('[data-recipient=Uncle]') && !$('[name=more-recipients]').value");
    let grown = links(tab);
    assert_eq!(grown[..3], first);
    assert_eq!(field_of(&grown[3], Field::Prize), "¥8");
    assert_eq!(
        field_of(&grown[3], Field::Message),
        field_of(&first[0], Field::Message)
    );
    fill(tab, &[("more-recipients", "aunt, 5")]);
    act(tab, "add-people");
    act(tab, "change-names");

    press(tab, "[data-recipient=Ann] [type=checkbox]");
    press(tab, "[data-recipient=Ann] [name=paid]");
    assert_eq!(tally(), "1 of 5 sent · ¥64 still to pay");
    press(tab, "[data-recipient=Ann] [data-action=fix-name]");
    assert!(tab.is("!$('[data-action=remove-person]')"));
    press(tab, "[data-recipient=Bo] [data-action=fix-name]");
    act(tab, "remove-person");
    assert!(
        tab.is("!$('[name=new-name]')"),
        "the next person's row must not take its place"
    );

    tab.open(&tab.site.url("studio.html#make?lang=en"));
    tab.wait_for("document.activeElement.contains($('[data-batch]')) && scrollY > 0");
    assert_eq!(links(tab), [&grown[..1], &grown[2..]].concat());
    assert_eq!(tally(), "1 of 4 sent · ¥44 still to pay");
    act(tab, "put-back");
    assert_eq!(links(tab)[4], first[1]);
}
