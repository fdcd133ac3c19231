//! Batches.

use super::steps::*;
use crate::tab::Tab;
use koi_card::Field;
use koi_harness::{Browser, Picture};

const FAMILY: &str = "春节红包名单\n姓名,金额\n奶奶,88元\n爷爷\n小表妹\n";

fn deal_to_family(tab: &Tab) -> Vec<String> {
    open_maker(tab, "mode=batch");
    deal(
        tab,
        &[
            ("recipients", FAMILY),
            ("total", "２００"),
            ("sender", "Uncle"),
        ],
    )
}

fn winnings(tab: &Tab) -> Vec<String> {
    texts(
        tab,
        "$$('[data-recipient] .winnings').map((cell) => cell.textContent)",
    )
}

pub fn a_dealt_qr_picture_opens_to_the_right_name_and_amount(tab: &Tab) {
    let links = deal_to_family(tab);
    assert_eq!(winnings(tab), ["", "", ""]);
    assert!(links.iter().all(|link| link.len() < 300));
    act(tab, "show-amounts");
    let amounts = winnings(tab);
    let fen =
        |amount: &String| (amount.trim_start_matches('¥').parse::<f64>().unwrap() * 100.0).round();
    assert_eq!(
        (amounts[0].as_str(), amounts.iter().map(fen).sum()),
        ("¥88", 20_000.0)
    );

    press(tab, "[data-recipient=小表妹] [data-action=more]");
    tab.wait_for("$('dialog[open] [data-qr]')");
    let link = scan(&Picture::from_png(&download(tab, "save-picture")));
    assert_eq!(link, links[2]);

    let fresh_profile = Browser::launch(tab.engine);
    let recipient = Tab::new(&fresh_profile, "auto");
    recipient.open(&link);
    let prize = scratch_off(&recipient);
    assert!(
        prize.starts_with(&amounts[2]) && prize.contains("Show this card to Uncle"),
        "{prize}"
    );
    assert_eq!(recipient.text("$('.to bdi').textContent"), "小表妹");
}

pub fn sent_cards_outlive_reloading_renaming_and_dealing_again(tab: &Tab) {
    let first = deal_to_family(tab);
    tab.run("window.cancelsSharing = true");
    press(tab, "[data-recipient=爷爷] [data-action=send]");
    tab.run("window.cancelsSharing = false");
    press(tab, "[data-recipient=奶奶] [data-action=send]");
    assert_eq!(
        texts(tab, "shared"),
        [format!(
            "奶奶, here is a scratch card for you:\n{}",
            first[0]
        )]
    );
    tab.run("navigator.share = undefined");
    press(tab, "[data-recipient=小表妹] [data-action=send]");
    assert_eq!(
        tab.text("copied"),
        format!("小表妹, here is a scratch card for you:\n{}", first[2])
    );
    reload(tab);
    assert_eq!(
        (links(tab), sent_marks(tab)),
        (first.clone(), "101".to_owned())
    );

    press(tab, "[data-recipient=奶奶] [data-action=fix-name]");
    tab.wait_for("document.activeElement.name == 'new-name'");
    fill(tab, &[("new-name", "外婆")]);
    act(tab, "rename");
    tab.wait_for("$('[data-sent-before]') && $('[data-recipient=外婆]')");
    tab.wait_for("$('.toast').textContent.includes('Saved as 外婆') && !$('[name=new-name]')");
    let renamed = links(tab);
    assert_eq!(
        (&renamed[1..], sent_marks(tab)),
        (&first[1..], "001".to_owned())
    );
    assert_eq!(
        [Field::To, Field::Prize].map(|field| field_of(&renamed[0], field)),
        ["外婆", "¥88"]
    );

    act(tab, "deal");
    act(tab, "deal-anyway");
    tab.wait_for("$$('[data-saved-batch]').length == 2");
    assert!(links(tab).iter().all(|link| !renamed.contains(link)));
    reload(tab);
    press(
        tab,
        "[data-saved-batch]:nth-of-type(2) [data-action=open-batch]",
    );
    assert_eq!((links(tab), sent_marks(tab)), (renamed, "001".to_owned()));
}

pub fn a_backup_reopens_a_batch_that_could_not_be_saved(tab: &Tab) {
    open_maker(tab, "mode=batch");
    tab.run(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    );
    let dealt = deal(
        tab,
        &[
            ("recipients", FAMILY),
            ("total", "200"),
            ("site", "cards.example/koi"),
        ],
    );
    assert!(
        dealt[0].starts_with("https://cards.example/koi/index.html?card#")
            && !tab.is("$('[data-local]')")
    );
    wait_for_alert(tab, "This batch could not be saved");
    let file = download(tab, "save-backup");
    act(tab, "copy-backup");
    let text = tab.text("copied");

    reload(tab);
    assert_eq!(links(tab), [""; 0]);
    fill(tab, &[("pasted-backup", &text[..text.len() / 2])]);
    act(tab, "restore");
    wait_for_alert(tab, "The end of the backup is missing");
    choose_file(tab, "backup-file", "backup.txt", &file);
    tab.wait_for("$('[data-recipient]')");
    press(tab, "[data-recipient=爷爷] [type=checkbox]");
    fill(tab, &[("pasted-backup", &text)]);
    act(tab, "restore");
    assert_eq!((links(tab), sent_marks(tab)), (dealt, "010".to_owned()));
    assert_eq!(tab.number("$$('[data-saved-batch]').length"), 1.0);
}

pub fn a_faulty_list_marks_its_row_and_deals_nothing(tab: &Tab) {
    open_maker(tab, "mode=batch");
    fill(
        tab,
        &[
            ("recipients", "Aunt;8\nUncle;1.234\nCousin"),
            ("total", "2000"),
        ],
    );
    act(tab, "deal");
    wait_for_alert(tab, "settle what is marked");
    assert!(tab.is(
        "document.activeElement.closest('[data-person=Uncle]').textContent.includes('In “1.234”')"
    ));
    choose_file(tab, "list-file", "photo.csv", b"\x89PNG\0\0");
    wait_for_alert(tab, "holds no list");
    assert!(tab.is("$('[name=recipients]').value.startsWith('Aunt;8')"));

    choose_file(
        tab,
        "list-file",
        "pairs.csv",
        "\u{feff}奶奶,平安\r\n爷爷,顺遂\r\n".as_bytes(),
    );
    tab.wait_for("$$('[data-marked]').length == 2");
    press(tab, "[name=column-1] [value=greeting]");
    tab.wait_for("!$('[data-marked]')");
    assert_eq!(people(tab), ["奶奶", "爷爷"]);
    fill(tab, &[("total", "0.01")]);
    act(tab, "deal");
    wait_for_alert(tab, "it must be at least ¥0.02");
    assert_eq!(links(tab), [""; 0]);
}

pub fn a_pool_is_dealt_exported_and_printed_with_text_kept_as_text(tab: &Tab) {
    open_maker(tab, "mode=batch");
    press(tab, "[name=giving][value=prizes]");
    let names: String = (1..120).map(|number| format!("\nGuest {number}")).collect();
    let prizes = [
        ("prize-name-0", "=1+1"),
        ("prize-name-1", "Tea"),
        ("prize-count-1", "5"),
    ];
    deal(
        tab,
        &[
            &[("recipients", ["✓ ", ODD_TEXT, &names].concat().as_str())],
            &prizes[..],
        ]
        .concat(),
    );
    tab.wait_for("$$('[data-recipient]').length == 120");
    act(tab, "show-amounts");
    let count = |prize| winnings(tab).iter().filter(|won| *won == prize).count();
    assert_eq!(["=1+1", "Tea", "No prize"].map(count), [1, 5, 114]);
    assert_eq!(
        tab.text("$('[data-recipient] .name').textContent"),
        ODD_TEXT
    );
    assert!(tab.is("document.documentElement.scrollWidth <= innerWidth"));

    let csv = String::from_utf8(download(tab, "download-csv")).unwrap();
    assert!(
        csv.starts_with('\u{feff}') && csv.contains(ODD_TEXT) && csv.contains("\"'=1+1\""),
        "{csv}"
    );
    act(tab, "print");
    tab.wait_for("printed == 1");
    assert!(tab.text("$('.slip .name').textContent").contains(ODD_TEXT));
    assert!(!tab.text("$('.slips').textContent").contains("Tea"));
    assert_eq!(
        scan_svg(tab, &tab.text("$$('.slip svg')[119].outerHTML")),
        links(tab)[119]
    );
}
