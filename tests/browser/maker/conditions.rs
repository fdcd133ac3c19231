//! Hostile conditions, each of which must leave a working maker or a clear message, and lose nothing.

use super::steps::*;
use crate::tab::{FILL_STORAGE, Tab};
use koi_card::Field;
use koi_maker_model::{Batch, Dealt};
use serde_json::{Value, json};

const BACKUP: &str = include_str!("../../fixtures/backup-1.txt");

pub fn with_storage_blocked_the_work_outlives_going_back_and_forward(tab: &Tab) {
    tab.site.add_prelude(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });",
    );
    open_maker(tab, "mode=batch");
    let dealt = deal(tab, &[("recipients", "Aunt\nUncle"), ("total", "20")]);
    press(tab, "nav [href='#playground']");
    tab.wait_for("$('[data-op]')");
    press(tab, "nav [href='#bench']");
    for (step, shown) in [
        ("back", "[data-op]"),
        ("back", "[data-recipient]"),
        ("forward", "[data-op]"),
        ("back", "[data-recipient]"),
    ] {
        tab.run(&format!("history.{step}()"));
        tab.wait_for(&format!("$('{shown}')"));
    }
    assert_eq!(
        (links(tab), tab.text("$('[name=recipients]').value")),
        (dealt, "Aunt\nUncle".to_owned())
    );
    wait_for_alert(tab, "could not save your draft");
    wait_for_alert(tab, "This batch could not be saved");
    press(tab, "[data-recipient=Uncle] [type=checkbox]");
    assert_eq!(sent_marks(tab), "01");
    press(tab, "nav [href='#make']");
    tab.wait_for("location.hash == '#make' && $('[data-recipient=Uncle][data-sent]')");
}

pub fn full_storage_keeps_the_old_batch_and_takes_the_new_once_there_is_room(tab: &Tab) {
    open_maker(tab, "mode=batch");
    let old = deal(
        tab,
        &[("recipients", "Aunt\nUncle\nCousin"), ("total", "20")],
    );
    tab.run(&format!("window.confirm = () => true; {FILL_STORAGE}"));
    let new = deal(tab, &[("recipients", "Niece")]);
    wait_for_alert(tab, "This batch could not be saved");
    press(
        tab,
        "[data-saved-batch]:nth-of-type(2) [data-action=open-batch]",
    );
    assert!(
        links(tab) == old
            && tab
                .text("$('[data-saved-batch]').textContent")
                .contains("not saved")
    );
    press(
        tab,
        "[data-saved-batch]:nth-of-type(2) [data-action=delete-batch]",
    );
    reload(tab);
    assert_eq!(links(tab), new);
}

pub fn saved_scratches_give_way_to_a_batch(tab: &Tab) {
    open_maker(tab, "mode=batch");
    tab.run(&format!(
        "localStorage['koi-scratch:scratches:long'] = 'A'.repeat(50000); localStorage['koi-scratch:scratches:short'] = 'A'; {FILL_STORAGE}"
    ));
    let dealt = deal(tab, &[("recipients", "Aunt\nUncle"), ("total", "20")]);
    reload(tab);
    assert_eq!(links(tab), dealt);
    assert_eq!(
        tab.text("Object.keys(localStorage).filter((key) => key.includes('scratches'))"),
        "koi-scratch:scratches:short"
    );
}

pub fn a_corrupt_batch_is_named_and_never_written_over(tab: &Tab) {
    let id = Batch::from_backup(BACKUP).unwrap().id;
    let cut = &BACKUP[..100];
    let entry = format!("localStorage['koi-scratch:batch:{id}']");
    open_maker(tab, "mode=batch");
    tab.run(&format!(
        "{entry} = '{cut}';
         Object.assign(localStorage, {{ 'koi-scratch:draft:1': '{{\"values\":[', 'koi-scratch:draft:1:cover': 'data:;base64,!' }});"
    ));
    reload(tab);
    wait_for_alert(tab, "A saved batch cannot be read");
    restore(tab, BACKUP);
    restore(tab, BACKUP);
    deal(tab, &[("recipients", "Aunt"), ("total", "8")]);
    reload(tab);
    assert_eq!((saved_count(tab), tab.text(&entry)), (2.0, cut.to_owned()));
    assert_eq!(download(tab, "save-unreadable"), cut.as_bytes());
    tab.run("window.confirm = () => true");
    press(tab, "[data-unreadable-batch] [data-action=delete-batch]");
    assert!(tab.is(&format!("!$('[role=alert]') && !{entry}")) && saved_count(tab) == 2.0);
}

pub fn two_tabs_keep_each_others_batches_marks_and_drafts(tab: &Tab) {
    let switch_to = |window: &Value| tab.post("/window", json!({ "handle": window }));
    open_maker(tab, "mode=batch");
    let first = tab.get("/window");
    let second = tab.post("/window/new", json!({ "type": "window" }))["handle"].take();
    switch_to(&second);
    open_maker(tab, "mode=batch");
    switch_to(&first);
    let family = deal(
        tab,
        &[
            ("recipients", "Aunt\nUncle"),
            ("total", "20"),
            ("sender", "Mei"),
        ],
    );
    press(tab, "[data-recipient=Aunt] [type=checkbox]");
    switch_to(&second);
    tab.wait_for("$('[data-recipient=Aunt][data-sent]')");
    press(tab, "[data-recipient=Uncle] [type=checkbox]");
    let friends = deal(tab, &[("recipients", "Ann"), ("total", "8")]);
    switch_to(&first);
    tab.wait_for("$$('[data-saved-batch]').length == 2");
    assert_eq!((links(tab), sent_marks(tab)), (family, "11".to_owned()));
    reload(tab);
    assert_eq!(
        (links(tab), tab.text("$('[name=sender]').value")),
        (friends, "Mei".to_owned())
    );
    tab.run("window.confirm = () => true");
    act(tab, "delete-batch");
    switch_to(&second);
    tab.wait_for("$$('[data-saved-batch]').length == 1 && $('[data-recipient=Aunt]')");
    tab.delete("/window");
    switch_to(&first);
}

pub fn plain_http_lacks_nothing_that_the_maker_needs(tab: &Tab) {
    tab.site
        .add_prelude(&format!("{RECORD_OUTPUT} delete navigator.share;"));
    tab.open_over_plain_http("studio.html#make?lang=en");
    tab.wait_for("$('.workspace')");
    act(tab, "make");
    act(tab, "copy-link");
    assert!(tab.is("copied == $('[data-link]').href && !$('[data-action=share]')"));
    press(tab, "[data-mode=batch]");
    let dealt = deal(tab, &[("recipients", "Aunt\nUncle"), ("total", "20")]);
    act(tab, "send");
    assert!(tab.text("copied").ends_with(&dealt[0]));

    tab.run("document.execCommand = () => false");
    press(tab, "[data-recipient=Uncle] [data-action=send]");
    tab.wait_for("$('dialog[open] [name=card-link]')");
    assert_eq!(
        (tab.text("$('[name=card-link]').value"), sent_marks(tab)),
        (dealt[1].clone(), "10".to_owned())
    );
}

pub fn a_vast_paste_or_file_is_refused_by_its_limit_and_changes_nothing(tab: &Tab) {
    open_maker(tab, "mode=batch");
    fill(tab, &[("recipients", "Aunt"), ("message", "Be well")]);
    for (name, text, words) in [
        ("recipients", "'Guest'.repeat(1e6)", "4 MB, 10,000 lines"),
        ("message", "'x'.repeat(2e5)", "2,000 characters"),
        ("pasted-backup", "'x'.repeat(2e5)", "That is not a backup"),
    ] {
        press(tab, &format!("[name={name}]"));
        paste(tab, text);
        wait_for_alert(tab, words);
    }
    press(tab, "[name=recipients]");
    tab.press("s");
    tab.wait_for("$$('[role=alert]').length == 1");
    choose_file(tab, "list-file", "vast.csv", &b"a\n".repeat(60_000));
    wait_for_alert(tab, "4 MB, 10,000 lines");
    assert_eq!(
        texts(
            tab,
            "['recipients', 'message', 'pasted-backup'].map((name) => $(`[name=${name}]`).value)"
        ),
        ["Aunts", "Be well", ""]
    );
}

pub fn markup_and_script_addresses_stay_text(tab: &Tab) {
    const MARKUP: &str = "'\"></textarea><img id=planted src=x onerror=errors.push(1)>";
    const SCRIPT: &str = "javascript:errors.push(1)//a.example/";
    let assert_nothing_planted = || {
        let look = "!$('#planted, [href^=javascript], [src^=javascript]') && !errors.length";
        assert!(tab.is(look));
        tab.in_frame("iframe", || assert!(tab.is(look)));
    };
    open_maker(tab, "");
    fill(
        tab,
        &["to", "prize", "message", "sender", "title", "code", "seed"].map(|name| (name, MARKUP)),
    );
    for (name, words) in [
        ("link", "needs a web address"),
        ("site", "must be a web address"),
    ] {
        fill(tab, &[(name, SCRIPT)]);
        act(tab, "make");
        wait_for_alert(tab, words);
        assert!(tab.is("!$('[data-link]')"));
        fill(tab, &[(name, "")]);
    }
    act(tab, "make");
    tab.in_frame("iframe", || {
        tab.wait_for("$('[data-prize]')?.textContent.includes('planted')")
    });
    assert!(!tab.text("$('[name=snippet]').value").contains("<img"));
    assert_nothing_planted();

    press(tab, "[data-mode=batch]");
    let dealt = deal(
        tab,
        &[
            (
                "recipients",
                &format!("name\tcode\t{MARKUP}\n✓ {MARKUP}\t{MARKUP}\t{MARKUP}"),
            ),
            ("total", "8"),
        ],
    );
    assert_eq!(field_of(&dealt[0], Field::To), MARKUP);
    let mut forged = Batch::from_backup(BACKUP).unwrap();
    forged.id = MARKUP.into();
    forged.currency = MARKUP.into();
    forged.cards[0] = Dealt {
        name: MARKUP.into(),
        prize: MARKUP.into(),
        amount: None,
        ..forged.cards[0].clone()
    };
    restore(tab, &forged.to_backup());
    ["show-amounts", "print", "more"]
        .into_iter()
        .for_each(|action| act(tab, action));
    assert_eq!(tab.text("$('dialog h2').textContent"), MARKUP);
    act(tab, "close");
    forged.cards[0].token = format!("\n{SCRIPT}");
    restore(tab, &forged.to_backup());
    wait_for_alert(tab, "The backup is damaged");
    assert_nothing_planted();
}
