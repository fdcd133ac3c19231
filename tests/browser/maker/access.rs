//! The maker without a pointer, without sight and on a small screen.

use super::reach::*;
use super::steps::*;
use crate::tab::{ENTER, Tab};
use koi_card::Field;
use koi_harness::Picture;

pub fn a_batch_is_dealt_sent_exported_and_reopened_by_keyboard(tab: &Tab) {
    add_axe(tab);
    open_maker(tab, "mode=batch");
    tab.run("navigator.share = undefined; window.confirm = () => true");
    tab_to(tab, "[name=recipients]");
    paste(tab, "'Grandma, 88\\nUncle'");
    tab_to(tab, "[name=total]");
    tab.press("100");
    key_action(tab, "deal");
    tab.wait_for("document.activeElement.matches('.result') && $('[data-recipient]')");
    let dealt = links(tab);
    key_action(tab, "copy-backup");
    let backup = tab.eval("copied");
    for action in [
        "save-backup",
        "print",
        "download-csv",
        "show-amounts",
        "send",
    ] {
        key_action(tab, action);
    }
    tab.wait_for("downloads.length == 2 && printed == 1");
    assert!(tab.text("copied").ends_with(&dealt[0]) && sent_marks(tab) == "10");
    assert_axe_finds_nothing(tab);

    key_action(tab, "fix-name");
    tab.wait_for("document.activeElement.name == 'new-name'");
    press_with(tab, CONTROL, "a");
    tab.press(&["Granny", ENTER].concat());
    tab.wait_for("$('[data-sent-before]')");
    tab.wait_for("document.activeElement.matches('[data-action=fix-name]')");
    key_action(tab, "more");
    tab.wait_for("$('[data-qr]')");
    assert_axe_finds_nothing(tab);
    key_action(tab, "copy-link");
    assert_eq!(field_of(&tab.text("copied"), Field::To), "Granny");
    tab.press(ESCAPE);
    tab.wait_for("document.activeElement.matches('[data-action=more]')");

    key_action(tab, "delete-batch");
    assert_eq!(links(tab), [""; 0]);
    enter_on(tab, "[data-fold=restore] summary");
    key_action(tab, "restore");
    wait_for_alert(tab, "That is not a backup");
    tab_to(tab, "[name=pasted-backup]");
    paste(tab, &backup.to_string());
    key_action(tab, "restore");
    assert_eq!(links(tab), dealt);
}

pub fn the_focus_stays_when_a_control_goes(tab: &Tab) {
    open_maker(tab, "mode=batch");
    deal(tab, &[("recipients", "Aunt"), ("total", "8")]);
    let crowd: String = (0..101).map(|number| format!("Guest {number}\n")).collect();
    fill(tab, &[("recipients", &crowd), ("site", "cards.example")]);
    key_action(tab, "move-batch");
    tab.run("$$('[data-person] button').at(-1).focus()");
    key_action(tab, "show-more");
    tab.run("$('[data-mode=batch]').focus()");
    enter_on(tab, "[data-mode=single]");
    choose_file(
        tab,
        "cover-photo",
        "good.png",
        &Picture::paint(4, 4, |_, _| [9; 4]).to_png(),
    );
    tab.wait_for("$('.thumbnail')");
    key_action(tab, "remove-photo");
    assert!(tab.is("!$('.thumbnail') && document.activeElement.name == 'cover-photo'"));
}

pub fn every_state_of_the_maker_passes_axe_and_fits_a_small_screen(tab: &Tab) {
    let check = || {
        tab.run("$$('details').forEach((fold) => (fold.open = true)); scrollTo(0, 0)");
        tab.wait_for("!$$('.question, .dealt').some((part) => part.getAnimations().length)");
        assert_axe_finds_nothing(tab);
        assert_fits_small_screens(tab);
    };
    add_axe(tab);
    tab.site
        .add_prelude("localStorage['koi-scratch:batch:old'] = 'koi-batch.'");
    open_maker(tab, "");
    fill(tab, &[("to", ODD_TEXT), ("prize", "¥88")]);
    choose_small_photo(tab, "photo");
    tab.wait_for("$('[data-crop]')");
    act(tab, "make");
    act(tab, "edit-link");
    tab.wait_for("$('[data-qr]')");
    check();

    press(tab, "[data-mode=batch]");
    deal(
        tab,
        &[
            ("recipients", "Great-great-grandmother,8888.88\nUncle"),
            ("total", "9999"),
        ],
    );
    act(tab, "show-amounts");
    for action in [
        "group-link",
        "fix-name",
        "send",
        "deal",
        "start-afresh",
        "download-csv",
        "save-backup",
    ] {
        act(tab, action);
    }
    check();
    press(tab, "[name=giving][value=prizes]");
    fill(
        tab,
        &[("recipients", "奶奶,平安\n爷爷,顺遂"), ("site", "cards")],
    );
    tab.wait_for("$('[data-marked]')");
    check();
    act(tab, "more");
    tab.wait_for("$('dialog [data-qr]')");
    check();
}
