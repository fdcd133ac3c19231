//! The games, played on their ticket.

use crate::phones::audio_unlocked_by;
use crate::tab::*;
use koi_harness::Pointer;
use serde_json::json;

crate::cases![
    #[slow] BothBackEnds: a_sum_climbs_to_exactly_its_prize,
    Once: rubbing_each_middle_plays_match3_and_the_result_can_be_checked,
    Once: a_given_threshold_holds_and_open_panels_outlive_a_reload,
    Once: a_pick_is_deliberate_final_and_heard_by_its_host,
    #[slow] Once: a_keyboard_opens_each_panel_and_a_screen_reader_hears_it,
    #[slow] Once: every_ticket_fits_a_small_embed_either_way_up,
    Once: nothing_of_a_ticket_shows_before_it_is_scratched,
    Once: a_ticket_that_cannot_be_dealt_says_why,
];

/// Quicker to open than a pond.
const ON_COLOUR: &str = "reward=%23036";
const PICK: &str = "game=pick&choices=Dinner%0ACinema%0AA+day+off+the+dishes";
const OPEN: &str =
    "$$('[data-panel]').flatMap((panel, place) => panel.matches('[data-open]') ? [place] : [])";

fn prize_words(tab: &Tab) -> String {
    tab.text("$$('[data-prize] > p').map((line) => line.textContent).join('|')")
}

fn a_sum_climbs_to_exactly_its_prize(tab: &Tab) {
    tab.open_card("game=sum&prize=%C2%A588.88&seed=4&koi=2");
    let mut total = 0.0;
    for row in 0..3 {
        tab.rub_panels(4 * row..4 * (row + 1));
        tab.wait_for(&format!("$$('[data-wins]').length == {}", 4 * (row + 1)));
        total = tab.number(
            "$$('[data-wins]').reduce((sum, panel) => sum + Number(panel.dataset.wins), 0)",
        );
        let shown = tab.number("Math.round($('[data-standing]').textContent.slice(1) * 100)");
        assert_eq!(shown, total);
    }
    assert_eq!((tab.state().as_str(), total), ("revealed", 8_888.0));
    assert_eq!(prize_words(tab), "Your koi add up to|¥88.88");
    assert!(tab.is("$$('[data-panel]').every(({ dataset }, place) => {
           const printed = Math.round($$('.caption')[place].textContent.slice(1) * 100);
           return dataset.wins == printed * ({ koi: 1, 'golden-koi': 2 }[dataset.symbol] ?? 0);
         })"));
}

fn rubbing_each_middle_plays_match3_and_the_result_can_be_checked(tab: &Tab) {
    audio_unlocked_by(tab, "click");
    for (win, winners, words) in [
        (true, 3, "Three alike. You win!|Tea|KOI20Copy"),
        (
            false,
            0,
            "No match this time|The koi wish you luck all the same.",
        ),
    ] {
        tab.open_card(&format!(
            "game=match3&win={win}&prize=Tea&code=KOI20&{ON_COLOUR}"
        ));
        tab.click("h1");
        tab.rub_panels(0..8);
        assert_eq!(tab.eval(OPEN), json!(Vec::from_iter(0..8)));
        assert!(tab.is("getComputedStyle($('[data-prize]')).visibility == 'hidden'"));
        assert_eq!(tab.number("chimes"), 8.0, "a note for each panel");
        tab.rub_panels([8]);
        assert_eq!(
            (tab.state().as_str(), prize_words(tab).as_str()),
            ("revealed", words)
        );

        let thrice = |look: &str| {
            tab.eval(&format!(
                "((all) => all.flatMap((one, place) => all.filter((other) => other == one).length > 2 ? [place] : []))
                 ($$('[data-panel]').map((panel) => {look}))"
            ))
        };
        let lit = tab.eval(&OPEN.replace("data-open", "data-winner"));
        assert_eq!(lit.as_array().unwrap().len(), winners);
        assert_eq!(thrice("panel.dataset.symbol"), lit);
        assert_eq!(thrice("panel.querySelector('canvas').toDataURL()"), lit);
    }
}

fn a_given_threshold_holds_and_open_panels_outlive_a_reload(tab: &Tab) {
    tab.open_card(&format!("id=a&game=match3&threshold=70&{ON_COLOUR}"));
    tab.rub_panels([0, 5]);
    assert_eq!(tab.eval(OPEN), json!([]));
    let seal = tab.frame_of(&panel_selector(5));
    tab.scratch_with(
        Pointer::Touch,
        seal,
        &[[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]],
    );
    assert_eq!(tab.eval(OPEN), json!([5]));

    tab.set_screen(844, 390, 1.0);
    tab.reload();
    tab.wait_for_state("scratching");
    tab.wait_until_settled(FOIL);
    assert_eq!(tab.eval(OPEN), json!([5]));
    let foil = tab.foil();
    assert!(
        is_clear(&foil, [0.17, 0.17])
            && is_solid(&foil, [0.17, 0.06])
            && is_clear(&foil, [0.83, 0.38])
    );
}

fn a_pick_is_deliberate_final_and_heard_by_its_host(tab: &Tab) {
    let fields = format!("id=treat&{PICK}&{ON_COLOUR}");
    tab.open_card(&fields);
    let neighbour = tab.frame_of(&panel_selector(0));
    tab.scratch_with(Pointer::Touch, neighbour, &[[0.92, 0.1], [0.92, 0.9]]);
    assert_eq!(
        (tab.eval(OPEN), tab.state().as_str()),
        (json!([]), "scratching")
    );
    assert!(!tab.text("document.body.textContent").contains("Dinner"));
    tab.rub_panels([1]);
    let choice = tab.text("$('[data-open]').dataset.symbol");
    let assert_final = || {
        tab.wait_for_state("revealed");
        tab.rub_panels([2]);
        assert_eq!(tab.eval(OPEN), json!([1]));
        assert_eq!(prize_words(tab), format!("You picked|{choice}"));
        assert!(tab.text("$('[role=status]').textContent").contains(&choice));
        assert!(tab.is("$$('[data-passed] .caption').length == 2 && !$('[data-action=again]')"));
    };
    assert_final();
    tab.reload();
    assert_final();

    let _host = tab.open_host(&tab.iframe(&fields.replace("treat", "embedded"), ""));
    tab.wait_for("count('ready')");
    let heard = "heard.filter(({ type }) => type == 'revealed').map(({ prize, restored }) => [prize, restored])";
    let choice = tab.in_frame("iframe", || {
        tab.run(&format!(
            "$('{}').click(); await frames(2)",
            panel_selector(2)
        ));
        tab.text("$('[data-open]').dataset.symbol")
    });
    tab.wait_for("count('revealed')");
    tab.run("$('iframe').replaceWith($('iframe').cloneNode())");
    tab.wait_for("count('revealed') == 2");
    assert_eq!(tab.eval(heard), json!([[choice, false], [choice, true]]));
}

fn a_keyboard_opens_each_panel_and_a_screen_reader_hears_it(tab: &Tab) {
    tab.open_card(&format!("game=sum&prize=%240.01&{ON_COLOUR}"));
    tab.run("$('[data-panel]').focus()");
    let mut comments = Vec::new();
    for number in 1..=12 {
        let label = || tab.text("document.activeElement.getAttribute('aria-label')");
        assert_eq!(label(), format!("Panel {number}, sealed"));
        tab.press(ENTER);
        tab.wait_for("document.activeElement.matches('[data-open]')");
        let comment = tab.text("$('[data-commentary]').textContent");
        assert!(
            comment.starts_with(&format!("{}. Won so far $", label())),
            "{comment}"
        );
        comments.push(comment);
        tab.press(TAB);
    }
    comments.retain(|comment| comment.contains("wins"));
    assert!(
        comments.len() == 1 && comments[0].ends_with(": Koi $0.01, wins $0.01. Won so far $0.01")
    );
    assert!(
        tab.text("$('[role=status]').textContent")
            .contains("Your koi add up to $0.01")
    );
}

fn every_ticket_fits_a_small_embed_either_way_up(tab: &Tab) {
    let nine = format!("game=pick&choices={}", "Headphones%0A".repeat(9));
    let games = [
        "game=match3&prize=Tea",
        "game=sum&prize=%C2%A58,888.88",
        &nine,
    ];
    let frames = games.iter().flat_map(|game| {
        [(240, 408), (480, 270)].map(|(width, height)| {
            let address = tab.card_url(
                "embed",
                &format!("{game}&to=Grandma&sender=Mei&{ON_COLOUR}"),
            );
            format!(
                "<iframe width={width} height={height} frameborder=0 src=\"{address}\"></iframe>"
            )
        })
    });
    tab.prefer_reduced_motion();
    tab.set_screen(760, 1300, 1.0);
    let _host = tab.open_host(&frames.collect::<String>());
    tab.wait_for("count('ready') == 6");
    for frame in 1..=6 {
        tab.in_frame(&format!("iframe:nth-of-type({frame})"), || {
            assert!(tab.frame_of("[data-panel]").width >= 36.0, "frame {frame}");
            tab.run("$('[data-action=reveal]').click()");
            tab.wait_for_state("revealed");
            tab.wait_until_settled("[data-panel], [data-prize]");
            let faults = tab.eval(
                "[$('.rule span'), $('[data-prize]'), ...$$('[data-panel]')].flatMap((part, index, parts) => {
                   const box = part.getBoundingClientRect(), area = $('.koi-area').getBoundingClientRect();
                   const overlap = (other) => Math.min(box.right - other.left, other.right - box.left, box.bottom - other.top, other.bottom - box.top);
                   const isOutside = box.left < area.left || box.top < area.top || box.right > area.right || box.bottom > area.bottom;
                   return isOutside || parts.slice(0, index).some((other) => overlap(other.getBoundingClientRect()) > 1) ? [part.outerHTML] : [];
                 }).concat($$('.caption > *, [data-prize]').filter((words) => words.scrollWidth > words.clientWidth || words.matches('[data-more]')).map((words) => words.textContent))",
            );
            assert_eq!(faults, json!([]), "frame {frame}");
        });
    }
}

/// Winner and loser differ only under their seals, so they look the same, as they do once covered again.
fn nothing_of_a_ticket_shows_before_it_is_scratched(tab: &Tab) {
    tab.prefer_reduced_motion();
    let pictures = [true, false].map(|win| {
        tab.open_card(&format!("game=sum&win={win}&prize=88&reward=%23f0f"));
        tab.click("[data-action=reveal]");
        tab.click("[data-action=again]");
        tab.wait_for_state("covered");
        // This tap lies between the seals.
        tab.scratch(&[[0.5, 1.0 / 3.0]]);
        tab.wait_for_state("scratching");
        tab.wait_until_settled(FOIL);
        tab.screenshot_of(".koi-area")
    });
    assert!(pictures[0].share(is_magenta) < 0.001);
    assert!(pictures[0].share_unlike(&pictures[1], 48) < 0.001);
}

fn a_ticket_that_cannot_be_dealt_says_why(tab: &Tab) {
    for (fields, cause) in [
        ("game=sum&prize=20%25+off", "one clear amount"),
        ("game=pick&choices=Tea", "two to nine"),
    ] {
        tab.open_card(fields);
        assert!(tab.text("$('[role=alert]').textContent").contains(cause));
    }
}
