//! A stray key, a second press or a forgotten field must change nothing and give nothing away.

use super::steps::*;
use crate::tab::{ENTER, Tab};
use koi_card::Field;
use serde_json::json;

const PERSONAL: [(&str, &str); 4] = [
    ("title", "For Grandma"),
    ("code", "SECRET-8"),
    ("link", "https://shop.example/8"),
    ("reward", "grandma.png"),
];
const PERSONAL_FIELDS: [Field; 4] = [Field::Title, Field::Code, Field::Link, Field::Reward];

fn make_personal_card(tab: &Tab) -> String {
    open_maker(tab, "");
    press(tab, "[name=reward-kind] [value=picture]");
    fill(tab, &PERSONAL);
    fill(
        tab,
        &[
            ("to", "Grandma"),
            ("prize", "Tea"),
            ("message", "Get well"),
            ("sender", "Mei"),
        ],
    );
    choose_small_photo(tab, "cover-photo");
    tab.wait_for("$('.thumbnail')");
    act(tab, "make");
    made_link(tab)
}

pub fn only_the_button_deals_and_it_asks_before_a_second_card(tab: &Tab) {
    let enter_in_each_field = || {
        for control in [
            "[name=total]",
            "[name=sender]",
            "[name=sharing]",
            "[name=title]",
        ] {
            press(tab, control);
            tab.press(ENTER);
        }
    };
    open_maker(tab, "mode=batch");
    fill(tab, &[("recipients", "Ann\nBo"), ("total", "100")]);
    enter_in_each_field();
    assert_eq!(saved_count(tab), 0.0);
    let dealt = deal(tab, &[]);
    press(tab, "[data-recipient=Bo] [type=checkbox]");
    enter_in_each_field();
    fill(tab, &[("recipients", "Ann\nbo\nDee")]);
    act(tab, "deal");
    act(tab, "deal");
    tab.wait_for("$('[data-question=second-deal]').textContent.includes(': bo\\n')");
    fill(tab, &[("total", "200")]);
    tab.wait_for("!$('[data-question]')");
    act(tab, "deal");
    tab.wait_for("document.activeElement.matches('[data-question]')");
    tab.press(ENTER);
    act(tab, "back-to-batch");
    assert_eq!(
        (saved_count(tab), links(tab), sent_marks(tab)),
        (1.0, dealt, "01".to_owned())
    );
    deal(tab, &[("recipients", "Dee")]);
    assert_eq!(saved_count(tab), 2.0);
}

/// The animation that stands for the pause between two taps is held still.
pub fn the_second_tap_of_two_presses_nothing_that_has_just_appeared(tab: &Tab) {
    let takes_taps = |selector: &str| {
        tab.run(&format!(
            "const target = $('{selector}');
             target.scrollIntoView({{ block: 'center' }});
             const {{ x, y, width, height }} = target.getBoundingClientRect();
             const isHit = () => target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
             const atFirst = isHit();
             document.getAnimations().forEach((animation) => animation.finish());
             return [atFirst, isHit()];"
        ))
    };
    open_maker(tab, "mode=batch");
    tab.run(
        "const sheet = new CSSStyleSheet();
         sheet.replaceSync('* { animation-play-state: paused !important; }');
         document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];",
    );
    deal(tab, &[("recipients", "Ann"), ("total", "8")]);
    assert_eq!(
        takes_taps("[data-action=show-amounts]"),
        json!([false, true])
    );
    press(tab, "[data-recipient] [type=checkbox]");
    act(tab, "deal");
    assert_eq!(
        takes_taps("[data-action=deal-anyway]"),
        json!([false, true])
    );

    // A deal that is refused scrolls the list's own buttons under the finger.
    fill(tab, &[("recipients", "Anna Maria von Trapp")]);
    tab.wait_for("$('[data-action=split]')");
    let is_guarded = tab.run(
        "const deal = $('[data-action=deal]');
         deal.scrollIntoView();
         deal.click();
         return getComputedStyle($('[data-action=split]')).pointerEvents == 'none';",
    );
    assert_eq!(is_guarded, true);
    act(tab, "keep");
    tab.wait_for("!$('[data-action=split]')");
}

pub fn nothing_personal_passes_from_one_card_to_a_batch(tab: &Tab) {
    let single = make_personal_card(tab);
    press(tab, "[data-mode=batch]");
    for link in deal(tab, &[("recipients", "Ann\nBo"), ("total", "8")]) {
        assert_eq!(PERSONAL_FIELDS.map(|field| field_of(&link, field)), [""; 4]);
        assert_eq!(
            field_of(&link, Field::Message),
            "Show this card to Mei to collect."
        );
    }
    fill(tab, &[("title", "Staff party")]);
    tab.wait_for("$('[data-summary]').textContent.includes('Title: Staff party')");
    act(tab, "start-afresh");
    act(tab, "empty-form");
    reload(tab);
    assert_eq!(
        values(tab, ["recipients", "total", "title", "sender"]),
        ["", "", "", "Mei"]
    );
    assert_eq!(links(tab).len(), 2);
    press(tab, "[data-mode=single]");
    assert_eq!(made_link(tab), single);

    act(tab, "start-afresh");
    act(tab, "keep-form");
    assert_eq!(made_link(tab), single);
    act(tab, "start-afresh");
    act(tab, "empty-form");
    reload(tab);
    assert_eq!(
        values(tab, ["to", "message", "code", "sender"]),
        ["", "", "", "Mei"]
    );
    assert!(tab.is("!$('.thumbnail, [data-link]')"));
}

pub fn a_card_for_someone_else_asks_about_what_is_left_in_the_folds(tab: &Tab) {
    let first = make_personal_card(tab);
    press(tab, "[name=to]");
    tab.press(ENTER);
    tab.wait_for("document.activeElement.matches('.result')");
    assert_eq!(made_link(tab), first);

    fill(tab, &[("to", "Granny")]);
    act(tab, "make");
    act(tab, "keep-leftovers");
    assert_eq!(field_of(&made_link(tab), Field::Code), "SECRET-8");
    fill(tab, &[("to", "Bo"), ("title", "For Bo")]);
    act(tab, "make");
    assert!(tab.is("$('[data-question]').textContent.includes('SECRET-8') && !$('[data-link]')"));
    act(tab, "remove-leftovers");
    let link = made_link(tab);
    assert_eq!(
        PERSONAL_FIELDS.map(|field| field_of(&link, field)),
        ["For Bo", "", "", ""]
    );
    assert!(tab.is("!$('.thumbnail')"));
}

pub fn an_edited_money_card_names_one_person_to_collect_from(tab: &Tab) {
    let greeting_with = |changes: &[(&str, &str)]| {
        fill(tab, changes);
        act(tab, "make");
        field_of(&made_link(tab), Field::Message)
    };
    open_maker(tab, "");
    press(tab, "[name=lang] [value=zh-Hant]");
    let first = greeting_with(&[("prize", "¥88"), ("message", "Be well"), ("sender", "Mei")]);
    assert_eq!(first, "Be well\n憑此卡找Mei領取。");
    fill(tab, &[("pasted-link", &made_link(tab))]);
    act(tab, "edit-link");
    press(tab, "[name=lang] [value=en]");
    assert_eq!(
        greeting_with(&[("sender", "Bo")]),
        "Be well\nShow this card to Bo to collect."
    );
    assert_eq!(greeting_with(&[("prize", "Tea")]), "Be well");
}

pub fn a_draw_needs_a_prize_and_one_code_for_it(tab: &Tab) {
    open_maker(tab, "mode=batch");
    press(tab, "[name=giving][value=prizes]");
    fill(tab, &[("recipients", "Name,Code\nAnn,E-1")]);
    act(tab, "deal");
    wait_for_alert(tab, "at least one prize");
    fill(tab, &[("prize-name-0", "Tea"), ("prize-code-0", "TEA-9")]);
    act(tab, "deal");
    wait_for_alert(tab, "the prize’s code “TEA-9”");
    assert_eq!(saved_count(tab), 0.0);
    press(tab, "[name=codes][value=prize]");
    assert_eq!(field_of(&deal(tab, &[])[0], Field::Code), "TEA-9");
}
