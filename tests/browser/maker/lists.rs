//! The table that shows how a list was read, and lists in files.

use super::steps::*;
use crate::tab::{ENTER, Tab};
use koi_card::Field;

pub fn marked_rows_are_settled_in_the_table_before_any_deal(tab: &Tab) {
    tab.site.add_prelude("window.region = 'GB'");
    open_maker(tab, "mode=batch");
    assert_eq!(values(tab, ["currency"]), ["GBP"]);
    fill(
        tab,
        &[
            (
                "recipients",
                "奶奶（200元）\n大伯和二叔\n李四 2人\n就这些了",
            ),
            ("total", "500"),
        ],
    );
    act(tab, "deal");
    assert_eq!(
        (saved_count(tab), values(tab, ["currency"])),
        (0.0, ["CNY".to_owned()])
    );
    act(tab, "split");
    act(tab, "drop-marked");
    press(tab, "[data-marked] input");
    tab.run("document.activeElement.select()");
    tab.press(&["Li", ENTER].concat());
    tab.wait_for("!$('[data-marked]')");
    reload(tab);
    assert_eq!(people(tab), ["奶奶", "大伯", "二叔", "Li"]);
    assert_eq!(field_of(&deal(tab, &[])[0], Field::Prize), "¥200");
}

pub fn a_workbook_opens_with_code_that_loads_only_then(tab: &Tab) {
    let has_fetched_reader = || {
        tab.site
            .take_served()
            .iter()
            .any(|(path, _)| path.contains("list-file"))
    };
    let workbook = include_bytes!("../../fixtures/lists/staff.xlsx");
    open_maker(tab, "mode=batch");
    assert!(!has_fetched_reader());
    tab.site.refuse("list-file_bg.wasm");
    choose_file(tab, "list-file", "staff.xlsx", workbook);
    wait_for_alert(tab, "did not load");
    tab.site.relent();
    choose_file(tab, "list-file", "cut.xlsx", &workbook[..999]);
    wait_for_alert(tab, "damaged or has a password");
    for (name, bytes) in [
        (
            "staff.csv",
            &include_bytes!("../../fixtures/lists/staff-gbk.csv")[..],
        ),
        ("staff.xlsx", workbook),
    ] {
        fill(tab, &[("recipients", "")]);
        choose_file(tab, "list-file", name, bytes);
        tab.wait_for("$('[data-person]')");
        assert_eq!(people(tab), ["王伟", "李秀英", "王伟", "陈晓明", "欧阳静"]);
    }
    assert!(has_fetched_reader());

    let links = deal(tab, &[("total", "2000")]);
    assert!(
        tab.text("$$('[data-recipient]')[2].textContent")
            .contains("0103 · 研发部")
    );
    let card = koi_card::unseal(links[2].split_once('#').unwrap().1).unwrap();
    assert!(card.iter().all(|(_, value)| !value.contains("研发部")));
    let csv = String::from_utf8(download(tab, "download-csv")).unwrap();
    assert!(
        csv.contains(r#""工号","部门""#) && csv.contains(r#""0103","研发部""#),
        "{csv}"
    );
}
