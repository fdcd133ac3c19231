//! `<koi-scratch>`: the state that its host wants, and the frame that follows it.

use crate::tab::*;
use koi_harness::{Pointer, Site, bundle};
use serde_json::{Value, json};
use std::time::Duration;

crate::cases![
    Once: it_has_attributes_events_methods_and_a_height,
    Once: another_prize_under_one_id_gets_fresh_foil,
    Once: loaded_fields_lie_over_the_attributes_and_outlast_their_changes,
    Once: a_load_that_is_no_card_is_an_error_and_unlocks_nothing,
    Once: react_can_pass_false_and_change_its_mind,
    Once: a_reloaded_frame_gets_the_whole_state_again,
    Once: only_the_present_card_speaks,
    Once: a_reset_reaches_a_card_that_has_not_loaded,
    Once: its_height_is_final_from_the_start_and_fits_any_message,
    Once: the_script_works_as_a_module_and_twice,
    Once: scratches_outlive_the_frames_own_storage,
];

/// `seen` lists what `#gift` tells its page, and `frame()` is the window inside it.
const WATCH: &str = "window.seen = [];
    window.frame = () => gift.shadowRoot.querySelector('iframe').contentWindow;
    for (const type of ['ready', 'start', 'revealed', 'error']) {
      const record = ({ detail }) => seen.push(detail.restored ? `${detail.prize} again` : (detail.prize ?? type));
      document.addEventListener(type, (event) => event.target.id == 'gift' && record(event), true);
    }";
const FAR_BELOW: &str = "<div style='height:12000px'></div>";

pub fn open(tab: &Tab, body: &str) -> Site {
    let script = tab.site.url("koi-scratch.js");
    tab.open_host(&format!(
        "<script>{WATCH}</script><script src={script}></script>{body}"
    ))
}

fn element(attributes: &str) -> String {
    format!("<koi-scratch id=gift {attributes} style='width:300px'></koi-scratch>")
}

fn open_element(tab: &Tab, attributes: &str) -> Site {
    let host = open(tab, &element(attributes));
    tab.wait_for("seen.includes('ready')");
    host
}

fn reload(tab: &Tab) {
    tab.reload();
    tab.wait_for("seen.includes('ready')");
}

/// Runs a script in the host, and waits until the card has heard what came of it, and answered.
pub fn tell(tab: &Tab, script: &str) {
    tab.run(&format!(
        "{script}; await null; await delivered(frame()); await delivered(frame())"
    ));
}

pub fn inside<T>(tab: &Tab, look: impl FnOnce() -> T) -> T {
    tab.post(
        "/frame",
        json!({ "id": tab.run_for_element("return gift.shadowRoot.firstChild") }),
    );
    let seen = look();
    tab.enter_frame(None);
    seen
}

/// The card's state, its lock and the words under its foil.
fn card(tab: &Tab) -> Value {
    inside(tab, || {
        tab.wait_until_loaded();
        tab.eval(&format!(
            "(({{ state, locked }}) => [state, !!locked, $('[data-prize]').textContent])($('{ROOT}').dataset)"
        ))
    })
}

fn scratch(tab: &Tab) {
    card(tab);
    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of("#gift"),
        &[[0.4, 0.5], [0.6, 0.5]],
    );
}

fn it_has_attributes_events_methods_and_a_height(tab: &Tab) {
    let _host = open_element(tab, "prize='Tea & cake' reward=#036 locked");
    assert_eq!(tab.number("gift.clientHeight"), 510.0);
    scratch(tab);
    tell(tab, "gift.unlock()");
    assert_eq!(tab.eval("seen"), json!(["ready"]));
    scratch(tab);
    tab.wait_for("seen.includes('start')");
    tab.run(
        "gift.reveal();
         gift.setAttribute('title', 'Second'); gift.setAttribute('prize', 'Oranges'); gift.reveal();
         gift.load({ prize: 'Teapot' }); gift.load({ koi: 999 }); gift.reveal(); gift.reset();",
    );
    tab.wait_for("seen.at(-1) == 'Teapot'");
    assert_eq!(
        tab.eval("seen"),
        json!(["ready", "start", "Tea & cake", "Oranges", "error", "Teapot"])
    );
    tell(tab, "");
    assert_eq!(card(tab), json!(["covered", false, "Teapot"]));
}

fn another_prize_under_one_id_gets_fresh_foil(tab: &Tab) {
    let _host = open_element(tab, "prize=Tea to=Granma reward=#036");
    tell(tab, "gift.reveal()");
    let changes = [
        (
            "gift.setAttribute('to', 'Grandma'); gift.lang = 'zh-Hans'",
            "revealed",
        ),
        ("gift.setAttribute('prize', 'Cake')", "covered"),
        ("gift.load({ prize: 'Tea', code: 'NEW' })", "covered"),
        (
            "gift.load({ prize: 'Tea', game: 'match3', win: false })",
            "covered",
        ),
        ("gift.load({ prize: 'Tea', theme: 'rain' })", "revealed"),
    ];
    for (change, state) in changes {
        tell(tab, change);
        assert_eq!(card(tab)[0], state, "{change}");
    }
    assert_eq!(
        tab.eval("seen"),
        json!(["ready", "Tea", "Tea again", "Tea again"])
    );
}

fn loaded_fields_lie_over_the_attributes_and_outlast_their_changes(tab: &Tab) {
    let _host = open_element(tab, "theme=winter title=Sale code=OLD reward=#036 locked");
    tell(tab, "gift.load({ prize: 'Teapot', code: null })");
    tell(tab, "gift.lang = 'zh-Hans'");
    // Neither a bad load nor a bad attribute may cost the prize.
    tell(tab, "gift.load({ prize: 'Cake', koi: 999 })");
    tell(tab, "gift.setAttribute('brush', 'wide')");
    tell(tab, "gift.removeAttribute('brush')");
    assert_eq!(card(tab), json!(["covered", true, "Teapot"]));
    let look = "[$('h1').textContent, $('.card').dataset.theme, document.documentElement.lang]";
    assert_eq!(
        inside(tab, || tab.eval(look)),
        json!(["Sale", "winter", "zh-Hans"])
    );
    tell(tab, "gift.reveal()");
    assert_eq!(
        tab.eval("heard.findLast(({ type }) => type == 'revealed').id"),
        "gift"
    );
    tell(tab, "gift.prize = 'Oranges'");
    assert_eq!(card(tab), json!(["covered", true, "Oranges"]));
}

fn a_load_that_is_no_card_is_an_error_and_unlocks_nothing(tab: &Tab) {
    let _host = open_element(tab, "");
    let mistakes = [
        "null",
        "",
        "'Tea'",
        "[]",
        "{ error: 'Out of stock' }",
        "{ prize() {} }",
        "{ theme: 'x' }",
    ];
    for (index, mistake) in mistakes.into_iter().enumerate() {
        tell(tab, &format!("gift.load({mistake})"));
        assert_eq!(
            tab.eval("seen.filter((type) => type == 'error').length"),
            index + 1,
            "{mistake}"
        );
        assert_eq!(card(tab)[1], true, "{mistake}");
    }
    tell(tab, "gift.load({ prize: 'Tea' })");
    assert_eq!(card(tab), json!(["covered", false, "Tea"]));
}

fn react_can_pass_false_and_change_its_mind(tab: &Tab) {
    let host = open(tab, "<div id=app style='width:300px'></div>");
    let app = host.put("app.js", bundle("tests/browser/react-host.js"));
    tab.run(&format!("await import('{app}')"));
    let render = |more: &str| {
        format!(
            "render({{ id: 'gift', game: 'match3', prize: 'Tea', reward: '#036', onrevealed: ({{ detail }}) => (window.won = detail.prize), {more} }})"
        )
    };
    tab.run(&render("win: false, locked: true"));
    tab.wait_for("seen.includes('ready')");
    assert_eq!(
        card(tab),
        json!([
            "covered",
            true,
            "No match this timeThe koi wish you luck all the same."
        ])
    );
    tell(tab, &render("win: false, locked: false"));
    tell(tab, "gift.reveal()");
    assert_eq!(
        (card(tab), tab.eval("won")),
        (
            json!([
                "revealed",
                false,
                "No match this timeThe koi wish you luck all the same."
            ]),
            json!("")
        )
    );
    tell(tab, &render("frame: false"));
    assert_eq!(
        card(tab),
        json!(["covered", false, "Three alike. You win!Tea"])
    );
    assert_eq!(tab.frame_of("#gift").height, 187.5);
}

fn a_reloaded_frame_gets_the_whole_state_again(tab: &Tab) {
    tab.site.refuse(".wasm");
    let _host = open(tab, &element("locked reward=#036"));
    tab.run("gift.load({ prize: 'Teapot' })");
    tab.wait_for("seen.includes('error')");
    tab.site.relent();
    inside(tab, || tab.click("[data-failure] button"));
    for (readies, next) in [(1, "document.body.append(gift)"), (2, "")] {
        tab.wait_for(&format!(
            "seen.filter((type) => type == 'ready').length == {readies}"
        ));
        assert_eq!(card(tab), json!(["covered", true, "Teapot"]));
        tab.run(next);
    }
}

fn only_the_present_card_speaks(tab: &Tab) {
    let _host = open(
        tab,
        &format!("{FAR_BELOW}{}", element("prize=Tea reward=#036")),
    );
    tab.run("gift.scrollIntoView(); gift.reveal()");
    tab.wait_for("seen.includes('Tea')");
    let load = "gift.load({ prize: 'Cake' })";
    for change in [
        load,
        &format!("gift.addEventListener('ready', () => {load})"),
    ] {
        tab.run("scrollTo(0, 0)");
        tab.site.delay(".wasm", Duration::from_millis(500));
        tab.reload();
        tab.run(&format!("{change}; gift.scrollIntoView()"));
        tab.wait_for("seen.includes('ready')");
        tell(tab, "");
        assert_eq!(
            (card(tab), tab.eval("seen")),
            (json!(["covered", false, "Cake"]), json!(["ready"]))
        );
    }
}

fn a_reset_reaches_a_card_that_has_not_loaded(tab: &Tab) {
    let _host = open_element(tab, "prize=Tea reward=#036");
    tell(tab, "gift.reveal()");
    tab.site.refuse(".wasm");
    tab.reload();
    tab.run("gift.reset()");
    tab.wait_for("seen.includes('error')");
    tab.site.relent();
    reload(tab);
    assert_eq!(
        (card(tab), tab.eval("seen")),
        (json!(["covered", false, "Tea"]), json!(["ready"]))
    );

    // The reset is spent.
    tell(tab, "gift.reveal()");
    reload(tab);
    assert_eq!(card(tab)[0], "revealed");
}

fn its_height_is_final_from_the_start_and_fits_any_message(tab: &Tab) {
    tab.set_screen(1000, 900, 1.0);
    let fits = "((notice) => notice.scrollHeight <= notice.clientHeight + 1)($('[data-failure], .notice[data-state]'))";
    for (attributes, style) in [
        ("", "width:240px"),
        ("", "width:900px"),
        ("frame=none", "width:400px"),
    ] {
        let markup = format!(
            "<koi-scratch id=gift prize=Tea reward=#036 {attributes} style='{style}'></koi-scratch>"
        );
        let _host = open(
            tab,
            &format!("{markup}<script>window.first = gift.clientHeight</script>"),
        );
        tab.wait_for("count('resize')");
        assert_eq!(
            tab.eval("[first, gift.clientHeight]"),
            tab.eval("Array(2).fill(heard.find(({ height }) => height).height)")
        );
    }
    let _host = open(
        tab,
        "<koi-scratch id=gift prize=Tea style='--koi-height:750px'></koi-scratch>",
    );
    assert_eq!(tab.number("gift.clientHeight"), 750.0);

    for attributes in [
        "prize=Tea style=width:240px",
        "prize=Tea frame=none style=width:240px",
    ] {
        let _host = open(tab, &element(&format!("{attributes} theme=unknown")));
        tab.wait_for("seen.includes('error')");
        inside(tab, || tab.wait_for(fits));
        tab.site.refuse(".wasm");
        let _host = open(tab, &element(attributes));
        tab.wait_for("seen.includes('error')");
        inside(tab, || tab.wait_for(fits));
        tab.site.relent();
    }
}

fn the_script_works_as_a_module_and_twice(tab: &Tab) {
    tab.site.add_header("Access-Control-Allow-Origin", "*");
    let script = tab.site.url("koi-scratch.js");
    let ways = [
        format!("<script type=module src={script}></script>"),
        format!("<script type=module>import '{script}?v=2'</script>"),
        format!("<script src={script}></script><script src={script}></script>"),
    ];
    for way in ways {
        let early = "<script>window.thrown = []; onerror = (error) => thrown.push(error); gift.prize = 'Tea'</script>";
        let _host = tab.open_host(&format!(
            "<script>{WATCH}</script>{}{early}{way}",
            element("reward=#036")
        ));
        tab.wait_for("seen.includes('ready')");
        assert_eq!(
            (card(tab), tab.eval("thrown")),
            (json!(["covered", false, "Tea"]), json!([])),
            "{way}"
        );
    }
}

/// Safari drops a cross-site frame's storage when it quits, and other browsers may refuse it any.
fn scratches_outlive_the_frames_own_storage(tab: &Tab) {
    let _host = open_element(tab, "prize=Tea reward=#036");
    let progress = || inside(tab, || tab.progress());
    scratch(tab);
    tell(tab, "");
    let scratched = progress();
    inside(tab, || tab.run("localStorage.clear()"));
    reload(tab);
    assert_eq!(
        (card(tab)[0].as_str(), progress()),
        (Some("scratching"), scratched)
    );

    tab.site.add_prelude(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Refused'); } })",
    );
    reload(tab);
    tell(tab, "gift.reveal()");
    reload(tab);
    tab.wait_for("seen.includes('Tea again')");
    tell(tab, "gift.reset()");
    reload(tab);
    assert_eq!(
        (card(tab)[0].as_str(), tab.number("localStorage.length")),
        (Some("covered"), 0.0)
    );
}
