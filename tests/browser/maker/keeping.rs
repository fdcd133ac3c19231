//! What the maker keeps: nothing is lost, doubled, or kept unjudged, and all that the first release saved still opens.

use super::steps::*;
use crate::tab::Tab;
use koi_card::{Field, Group};
use koi_maker_model::{Batch, Site};
use serde_json::{Value, json};

fn open_with_storage(tab: &Tab, state: &str, entries: &str) {
    open_maker(tab, state);
    tab.run(&format!("Object.assign(localStorage, {entries})"));
    reload(tab);
}

/// The first key and value in a file of storage entries.
fn entry_of(entries: &str) -> (String, Batch) {
    let entries: Value = serde_json::from_str(entries).unwrap();
    let (key, value) = entries.as_object().unwrap().iter().next().unwrap();
    (
        key.clone(),
        Batch::from_backup(value.as_str().unwrap()).unwrap(),
    )
}

fn rows(tab: &Tab) -> Vec<String> {
    act(tab, "show-amounts");
    texts(
        tab,
        "$$('[data-recipient]').map((row) => `${row.dataset.recipient} ${row.querySelector('.winnings').textContent}`)",
    )
}

pub fn a_batch_and_a_backup_of_the_first_release_open_whole(tab: &Tab) {
    const SAVED: &str = include_str!("../../fixtures/saved-batch-1.json");
    const LILYS_LINK: &str = "https://cards.example/koi/index.html?card#AVYA90liAU0Asv8AZWw4MTkzQm1aaFFB_wJMaWx5_wNVbmNsZf8EwqUyMi44OP8FU2hvdyB0aGlzIGNhcmQgdG8gVW5jbGUgdG8gY29sbGVjdC7_EmVu_yiNBGA";
    open_with_storage(tab, "mode=batch", SAVED);
    assert_eq!(rows(tab), ["奶奶 ¥88", "Grandpa ¥89.12", "Lily ¥22.88"]);
    assert_eq!(
        (links(tab)[2].as_str(), sent_marks(tab).as_str()),
        (LILYS_LINK, "100")
    );
    assert!(tab.is("$('[data-recipient=Grandpa] [data-sent-before]')"));
    act(tab, "group-link");
    press(tab, "[data-question=fixed-amounts] [name=fixed]");
    act(tab, "confirm-group");
    let group = Group::unseal(group_link(tab).split_once('#').unwrap().1).unwrap();
    assert!(group.names().eq(["Grandpa", "Lily"]));
    assert_eq!(
        group.card(1).get(Field::Id),
        field_of(LILYS_LINK, Field::Id)
    );

    choose_file(
        tab,
        "backup-file",
        "backup.txt",
        include_bytes!("../../fixtures/backup-1-draw.txt"),
    );
    tab.wait_for("$('[data-recipient=Dee]')");
    assert_eq!(
        rows(tab),
        [
            "Ann No prize",
            "Bo Chan No prize",
            "王伟 Tea",
            "Dee Bicycle"
        ]
    );
    assert_eq!((saved_count(tab), sent_marks(tab).as_str()), (2.0, "1001"));
}

pub fn a_draft_of_the_first_release_opens_whole(tab: &Tab) {
    open_with_storage(tab, "", include_str!("../../fixtures/draft-1.json"));
    assert_eq!(
        values(
            tab,
            [
                "to", "prize", "message", "sender", "title", "code", "link", "collect", "brush"
            ]
        ),
        [
            "奶奶",
            "¥88",
            "身体健康",
            "Uncle",
            "For Grandma",
            "SECRET-8",
            "https://shop.example/claim",
            "Ask Mum.",
            "20"
        ]
    );
    tab.wait_for("$('.thumbnail').naturalWidth == 24 && $('[value=winter]').checked");
    // The draft's link lacks its photo, so it is not the card in the form.
    assert!(tab.is("!$('[data-link]')"));
    act(tab, "make");
    assert!(field_of(&made_link(tab), Field::Reward).starts_with("data:image/jpeg"));
    press(tab, "[data-mode=batch]");
    assert_eq!(
        values(tab, ["recipients", "total", "brush", "code", "currency"]),
        ["Ann\nBo", "66", "20", "", "CNY"]
    );
}

pub fn a_batch_saved_with_dead_links_is_mended_and_says_so(tab: &Tab) {
    let (key, mut batch) = entry_of(include_str!("../../fixtures/saved-batch-1-dead-links.json"));
    // The same fault, at this case's own origin.
    let folder = batch
        .site
        .as_str()
        .replace("http://cards.example/koi/", &tab.site.url(""));
    batch.site = Site::try_from(folder).unwrap();
    tab.site.drop_html_endings();
    open_with_storage(
        tab,
        "mode=batch",
        &json!({ key: batch.to_backup() }).to_string(),
    );
    wait_for_alert(tab, "Please send them again");
    act(tab, "forget-dead-links");
    restore(tab, &batch.to_backup());
    reload(tab);
    assert!(tab.is("!$('[role=alert]')"));
    assert_eq!((saved_count(tab), sent_marks(tab).as_str()), (1.0, "10"));
    let link = links(tab).remove(0);
    assert_eq!(
        link,
        tab.site
            .url(&format!("index.html?card#{}", batch.cards[0].token))
    );
    tab.open(&link);
    assert!(scratch_off(tab).starts_with("¥8"));
}

pub fn a_backup_from_before_a_name_was_fixed_merges_with_its_batch(tab: &Tab) {
    open_maker(tab, "mode=batch");
    deal(tab, &[("recipients", "Granma\nAnn\nBo"), ("total", "30")]);
    press(tab, "[data-recipient=Ann] [type=checkbox]");
    let backup = download(tab, "save-backup");
    press(tab, "[data-recipient=Ann] [type=checkbox]");
    press(tab, "[data-recipient=Bo] [type=checkbox]");
    act(tab, "fix-name");
    fill(tab, &[("new-name", "Grandma")]);
    act(tab, "rename");
    restore(tab, str::from_utf8(&backup).unwrap());
    reload(tab);
    assert_eq!((saved_count(tab), sent_marks(tab).as_str()), (1.0, "011"));
    assert_eq!(field_of(&links(tab)[0], Field::To), "Grandma");
}

/// A tab reads storage from a cache that lags behind other tabs' writes. Here the second one lags for as long as needed.
pub fn a_mark_that_another_tab_writes_over_comes_back(tab: &Tab) {
    let switch_to = |window: &Value| tab.post("/window", json!({ "handle": window }));
    // It must come before the page's own listener, as a window calls them in the order that they were added.
    tab.site.add_prelude(
        "addEventListener('storage', (event) => window.isLagging && event.stopImmediatePropagation())",
    );
    open_maker(tab, "mode=batch");
    deal(tab, &[("recipients", "Ann\nBo\nDee"), ("total", "30")]);
    press(tab, "[data-recipient=Dee] [type=checkbox]");
    let first = tab.get("/window");
    let second = tab.post("/window/new", json!({ "type": "window" }))["handle"].take();
    switch_to(&second);
    open_maker(tab, "mode=batch");
    tab.run(
        "const cache = { ...localStorage };
         Storage.prototype.getItem = (key) => cache[key] ?? null;
         window.isLagging = true;",
    );
    switch_to(&first);
    press(tab, "[data-recipient=Ann] [type=checkbox]");
    press(tab, "[data-recipient=Dee] [type=checkbox]");
    switch_to(&second);
    press(tab, "[data-recipient=Bo] [type=checkbox]");
    assert_eq!(sent_marks(tab), "011");
    tab.delete("/window");
    switch_to(&first);
    tab.wait_for("$('[data-recipient=Bo][data-sent]')");
    reload(tab);
    assert_eq!(sent_marks(tab), "110");
}

pub fn the_browser_asks_before_leaving_a_batch_that_is_not_saved(tab: &Tab) {
    let asks = || tab.is("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    open_maker(tab, "mode=batch");
    deal(tab, &[("recipients", "Ann"), ("total", "8")]);
    assert!(!asks());
    tab.run("window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }");
    deal(tab, &[("recipients", "Bo")]);
    press(tab, "nav [href='#playground']");
    tab.wait_for("$('[data-op]')");
    assert!(asks());
    tab.run("Storage.prototype.setItem = setItem; history.back()");
    tab.wait_for("$('[data-recipient=Bo]')");
    press(tab, "[data-recipient=Bo] [type=checkbox]");
    assert!(!asks());
}

pub fn a_list_that_could_never_be_dealt_stays_out_of_the_form_and_the_draft(tab: &Tab) {
    let assert_refused = |words| {
        wait_for_alert(tab, words);
        assert_eq!(values(tab, ["recipients"]), ["Ann"]);
        assert!(tab.number("localStorage['koi-scratch:draft:1'].length") < 200.0);
        fill(tab, &[("recipients", "Ann")]);
        tab.wait_for("!$('[role=alert]')");
    };
    open_maker(tab, "mode=batch");
    fill(tab, &[("recipients", "Ann")]);
    for (piece, count, words) in [
        ("a\n", 49_000, "10,000 lines"),
        ("x", 2 << 20, "64 KB in one line"),
        ("Aunt Mei,88,Be well\n", 5_000, "at most 2,000 people"),
    ] {
        choose_file(tab, "list-file", "vast.csv", piece.repeat(count).as_bytes());
        assert_refused(words);
        press(tab, "[name=recipients]");
        paste(tab, &format!("{}.repeat({count})", json!(piece)));
        assert_refused(words);
        fill(tab, &[("recipients", &piece.repeat(count))]);
        assert_refused(words);
    }

    let draft = json!({ "values": { "recipients": "Guest,8\n".repeat(49_000), "total": "200" } });
    open_with_storage(
        tab,
        "mode=batch",
        &json!({ "koi-scratch:draft:1": draft.to_string() }).to_string(),
    );
    wait_for_alert(tab, "10,000 lines");
    assert_eq!(values(tab, ["recipients", "total"]), ["", "200"]);
    assert!(tab.number("localStorage['koi-scratch:draft:1'].length") < 200.0);
}
