//! One link for a group, from the maker to each member's card.

use super::reach::{add_axe, assert_axe_finds_nothing};
use super::steps::*;
use crate::tab::{TICK, Tab};
use koi_card::Field;
use koi_harness::Picture;

const FAMILY: &str = "奶奶 爷爷 外公 外婆 大伯 大伯母 二叔 二婶 小姑 小姑父 大舅 大舅妈 小姨 小姨父 王志强 李秀英 陈晓明 欧阳静 张雨桐 刘浩然";

/// A screen that has just come ignores taps for a moment.
fn tap(tab: &Tab, selector: &str) {
    tab.wait_for(&format!("$('{selector}')?.getAnimations().length === 0"));
    press(tab, selector);
}

fn wait_for_card_of(tab: &Tab, name: &str) {
    tab.wait_for(&format!("$('.to bdi')?.textContent == '{name}'"));
    tab.wait_until_loaded();
}

pub fn twenty_relatives_get_their_cards_from_one_message(tab: &Tab) {
    open_maker(tab, "");
    press(tab, "[data-starter=family]");
    let list = format!("{FAMILY}\n小宝 200元");
    let own_links = deal(
        tab,
        &[("recipients", &list), ("total", "2888"), ("sender", "Mei")],
    );
    act(tab, "group-link");
    let link = group_link(tab);
    assert!(
        link.len() < 900
            && tab
                .text("$('[data-left-out]').textContent")
                .contains("小宝")
    );
    tap(tab, "[data-action=share]");
    assert!(tab.text("shared[0]").ends_with(&link));
    assert_eq!(sent_marks(tab), "1".repeat(20) + "0");
    assert_eq!(
        scan(&Picture::from_png(&download(tab, "save-picture")).halved()),
        link
    );
    press(tab, "[data-fold=results] summary");
    tab.wait_for("$('[data-picture=results] img')?.naturalHeight > 2000");

    tab.open(&own_links[1]);
    tab.wait_for_state("covered");
    tab.scratch(&TICK);
    let progress = tab.progress();
    tab.open(&link);
    tab.wait_for("$$('[data-member]').length == 20 && !document.body.textContent.includes('¥')");
    tap(tab, "[data-member=爷爷]");
    wait_for_card_of(tab, "爷爷");
    assert!(progress > 0.0 && tab.progress() == progress && !tab.is("$('[data-action=results]')"));
    tab.click("[data-action=reveal]");
    tap(tab, "[data-action=results]");
    assert_eq!(
        tab.text("$('.headline').textContent"),
        field_of(&own_links[1], Field::Prize)
    );
    let amounts = texts(
        tab,
        "$$('[data-result] b').map((amount) => amount.textContent.replace(/[¥,]/g, ''))",
    );
    let amounts: Vec<f64> = amounts
        .iter()
        .map(|amount| amount.parse().unwrap())
        .collect();
    assert!(amounts.len() == 20 && amounts.is_sorted_by(|one, next| one >= next));
    assert!(
        tab.is("$('[data-result]:first-child [data-luckiest]').textContent.includes('手气最佳')")
    );
}

pub fn a_device_remembers_its_member_through_wrong_taps_and_a_childs_card(tab: &Tab) {
    add_axe(tab);
    open_maker(tab, "mode=batch");
    deal(tab, &[("recipients", "Ann\nBo\nKid"), ("total", "30")]);
    act(tab, "group-link");
    press(tab, "[name=group-results]");
    let link = group_link(tab);
    fill(tab, &[("more-recipients", "Aunt"), ("more-total", "8")]);
    act(tab, "add-people");
    tab.wait_for("$('[data-recipient=Aunt]')");
    let longer_link = group_link(tab);

    tab.open(&link);
    tap(tab, "[data-member=Bo]");
    tap(tab, "[data-action=not-me]");
    tap(tab, "[data-member=Kid]");
    wait_for_card_of(tab, "Kid");
    tab.run("history.back()");
    tap(tab, "[data-member=Ann]");
    wait_for_card_of(tab, "Ann");
    tab.click("[data-action=reveal]");
    tab.wait_for_state("revealed");
    assert!(!tab.is("$('[data-action=results]')"));
    tap(tab, "[data-action=envelopes]");
    tab.wait_for("$('[data-member=Ann][data-opened][aria-current]')");
    assert_axe_finds_nothing(tab);
    tap(tab, "[data-member=Kid]");
    tab.reload();
    wait_for_card_of(tab, "Kid");
    assert_eq!(tab.state(), "covered");

    tab.open(&longer_link);
    wait_for_card_of(tab, "Ann");
    assert_eq!(tab.state(), "revealed");
}

pub fn a_group_too_large_for_a_qr_code_says_so_and_can_be_searched(tab: &Tab) {
    let mut rng = fastrand::Rng::with_seed(1);
    let names: Vec<String> = (0..200)
        .map(|_| (0..3).map(|_| rng.char('山'..'工')).collect())
        .collect();
    open_maker(tab, "mode=batch");
    deal(tab, &[("recipients", &names.join("\n")), ("total", "5000")]);
    act(tab, "group-link");
    let link = group_link(tab);
    assert!(
        tab.text("$('[data-no-qr]').textContent")
            .contains("This group is too large")
    );
    tab.open(&link);
    tab.wait_for("$$('[data-member]').length == 200");
    fill(tab, &[("member", &names[150])]);
    tab.wait_for("$$('li:not([hidden]) [data-member]').length == 1");
}
