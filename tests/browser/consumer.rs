//! The components in another Leptos app, which is built from tests/consumer.

use crate::tab::*;
use koi_harness::{Pointer, project_root};
use std::path::PathBuf;

crate::cases![
    Once: each_stamp_counts_what_it_clears_within_the_regions,
    Once: callbacks_and_the_handle_work,
    #[slow] Once: a_kept_handle_follows_cards_that_come_and_go,
    Once: props_can_change_while_the_card_is_on_show,
];

/// scripts/release-check builds the example in docs/embedding.md as the app.
pub mod manual {
    use super::the_manuals_example_is_a_scratchable_koi_card;

    crate::cases![Once: the_manuals_example_is_a_scratchable_koi_card];
}

/// Opens the app that scripts/test has built, or the one in the folder that `KOI_CONSUMER` names.
fn open_app(tab: &Tab, fragment: &str) {
    let folder = std::env::var_os("KOI_CONSUMER")
        .map_or_else(|| project_root().join("target/consumer"), PathBuf::from);
    for file in std::fs::read_dir(folder)
        .expect("run scripts/test first")
        .map(Result::unwrap)
    {
        tab.site.put(
            &format!("app/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    tab.open(&tab.site.url(&format!("app/index.html#{fragment}")));
}

fn the_manuals_example_is_a_scratchable_koi_card(tab: &Tab) {
    open_app(tab, "");
    tab.wait_for_state("covered");
    tab.scratch(&sweep(10));
    tab.wait_until_bare();
    tab.wait_for_pond();
    assert!(
        tab.screenshot_of(FOIL)
            .share(|[red, green, ..]| red > 150 && green < 80)
            > 0.001,
        "red koi"
    );
    assert_eq!(
        tab.text("$('[role=status]').textContent").trim(),
        "Revealed: 20% off"
    );
}

fn each_stamp_counts_what_it_clears_within_the_regions(tab: &Tab) {
    tab.set_screen(800, 700, 1.0);
    let shares = ["spray", "coin", "mask"].map(|stamp| {
        open_app(tab, stamp);
        tab.wait_for_state("covered");
        tab.scratch(&[[0.01, 0.01], [0.2, 0.3]]);
        assert!(
            tab.progress() == 0.0
                && is_solid(&tab.foil(), [0.02, 0.02])
                && cleared_share(&tab.foil()) > 0.003
        );
        tab.scratch(&[[0.45, 0.4], [0.85, 0.55]]);
        let foil = tab.foil();
        let counted = foil.crop(
            foil.width * 4 / 10,
            foil.height * 3 / 10,
            foil.width / 2,
            foil.height * 4 / 10,
        );
        assert!(
            (tab.progress() - cleared_share(&counted)).abs() < 0.01,
            "{stamp}: {} {}",
            tab.progress(),
            cleared_share(&counted)
        );
        assert!((tab.number("$('progress').value") - tab.progress()).abs() < 0.001);
        tab.progress()
    });
    assert!(
        0.1 < shares[0] && shares[0] < shares[1] && shares[1] < shares[2],
        "{shares:?}"
    );
}

fn callbacks_and_the_handle_work(tab: &Tab) {
    open_app(tab, "");
    tab.wait_for("$('[data-state=covered]') && $('output').textContent.includes('Failed')");
    tab.click("#restore");
    tab.scratch(&[[0.4, 0.5], [0.6, 0.5]]);
    let progress = tab.progress();
    let foil = tab.foil();
    for button in ["#save", "#reset"] {
        tab.click(button);
    }
    assert_eq!(tab.progress(), 0.0);
    tab.click("#restore");
    assert!(
        tab.progress() == progress
            && (cleared_share(&tab.foil()) - cleared_share(&foil)).abs() < 0.001
    );
    tab.click("#lock");
    tab.scratch(&[[0.8, 0.4], [0.8, 0.6]]);
    assert_eq!(tab.progress(), progress);
    tab.click("#reveal");
    tab.wait_until_bare();
    assert!(is_solid(&tab.foil(), [0.02, 0.02]) && is_clear(&tab.foil(), [0.1, 0.5]));
    tab.click("#claim");
    assert_eq!(
        // The bake and the picture end in either order.
        tab.text("$('output').textContent")
            .replace("ready, Failed", "Failed, ready"),
        "Failed, ready, Err(UnreadableSave), start, end, Ok(()), revealed false, claimed"
    );
}

fn a_kept_handle_follows_cards_that_come_and_go(tab: &Tab) {
    let attributes = "$('#place > div').getAttributeNames().sort().join()";
    let wait_for_output =
        |output: &str| tab.wait_for(&format!("$('output')?.textContent == '{output}'"));
    open_app(tab, "swapping");
    tab.wait_for_pond();
    let ponds_own = tab.text(attributes);
    tab.click("#swap");
    wait_for_output("covered 0");
    assert_eq!(
        tab.text(attributes),
        "data-koi-scratch,data-progress,data-renderer,data-state"
    );
    tab.scratch(&TICK);
    let progress = tab.progress();
    tab.click("#save");
    tab.click("#swap");
    wait_for_output("loading 0");
    tab.wait_for_pond();
    assert_eq!(tab.text(attributes), ponds_own);

    tab.click("#restore");
    tab.click("#swap");
    wait_for_output("scratching 0");
    assert_eq!(tab.progress(), progress);
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    assert_eq!(tab.text("$('output').textContent"), "revealed 1");
}

fn props_can_change_while_the_card_is_on_show(tab: &Tab) {
    let water = "$('.koi-pond').style.background";
    open_app(tab, "changing");
    tab.wait_for_state("covered");
    tab.scratch(&TICK);
    let progress = tab.progress();
    let first_water = tab.text(water);
    tab.click("#restyle");
    let foil = tab.foil();
    assert!(foil.at_fraction([0.2, 0.2]) == [255, 0, 0, 255] && is_clear(&foil, TICK[1]));
    assert!(
        tab.text(water) != first_water
            && tab.text("$('[data-action=reveal]').textContent") == "直接揭晓"
    );
    tab.click("#lock");
    tab.scratch_with(Pointer::Mouse, tab.area(), &[[0.2, 0.2], [0.6, 0.2]]);
    assert!(tab.is("$('[data-locked=host]')") && tab.progress() == progress);
    tab.click("#lock");
    tab.click("#ease");
    tab.wait_until_bare();
    tab.click("#next");
    tab.wait_for_state("covered");
    assert_eq!(cleared_share(&tab.foil()), 0.0);
    tab.reload();
    tab.wait_for_state("revealed");
}
