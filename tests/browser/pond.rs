//! The pond under the card: its themes, and how it answers a finger.

use crate::tab::*;
use koi_harness::Picture;

crate::cases![
    Once: an_event_in_the_middle_of_a_frame_crashes_nothing,
    #[slow] BothBackEnds: each_theme_has_its_own_frame_foil_pond_and_greeting,
    #[slow] BothBackEnds: an_early_scratch_finds_water_before_the_pond_is_baked,
    #[slow] Once: a_tap_or_enter_on_the_revealed_pond_feeds_it,
    #[slow] BothBackEnds: a_koi_wears_the_recipients_name,
    #[slow] BothBackEnds: five_hundred_koi_swim,
];

fn reveal_pond(tab: &Tab, fields: &str) -> Picture {
    tab.open_card(fields);
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    tab.wait_for_pond();
    tab.screenshot_of(FOIL)
}

fn each_theme_has_its_own_frame_foil_pond_and_greeting(tab: &Tab) {
    tab.prefer_reduced_motion();
    let look_at = |theme| {
        // A theme's own title may wrap, which would change the size of the pictures.
        let pond = reveal_pond(tab, &format!("theme={theme}&title=Hello"));
        let greeting = tab.text("$('[data-prize]').innerText");
        let frame = tab.screenshot().crop(0, 0, 300, 30);
        tab.click("[data-action=again]");
        (theme, greeting, [frame, tab.foil(), pond])
    };
    let looks = THEMES.map(look_at);
    for (index, (theme, greeting, pictures)) in looks.iter().enumerate() {
        for (other, other_greeting, other_pictures) in &looks[..index] {
            assert_ne!(greeting, other_greeting);
            for (one, another) in pictures.iter().zip(other_pictures) {
                assert!(one.share_unlike(another, 10) > 0.08, "{theme} and {other}");
            }
        }
    }
}

fn an_early_scratch_finds_water_before_the_pond_is_baked(tab: &Tab) {
    // The pond waits to be seen, and here it never is.
    tab.site
        .add_prelude("IntersectionObserver.prototype.observe = () => {}");
    tab.open_card("brush=30");
    tab.scratch(&[[0.2, 0.2], [0.8, 0.2]]);
    let hole = tab.screenshot_of(FOIL);
    assert!(tab.is("!$('.koi-pond canvas')"));
    assert!(
        [0.2, 0.5, 0.8]
            .map(|x| hole.at_fraction([x, 0.2]))
            .iter()
            .all(|&[red, green, blue, _]| green > red + 40 && blue > red)
    );
}

fn a_tap_or_enter_on_the_revealed_pond_feeds_it(tab: &Tab) {
    reveal_pond(tab, "koi=0&theme=plain&message=.&seed=3");
    let is_pellet = |[red, green, blue, _]: [u8; 4]| {
        red > 110 && red > green && green > blue.saturating_add(20)
    };
    let middle = || tab.screenshot_of(FOIL).crop(110, 130, 120, 110);
    // The turtle leaves the middle first.
    let is_calm = |_| {
        tab.run("await frames(20)");
        middle().share(is_pellet) == 0.0
    };
    tab.run("await frames(120)");
    assert!((0..40).any(is_calm));
    let area = tab.area();
    tab.scratch(&[[170.0 / area.width, 185.0 / area.height]]);
    tab.run("await frames(12)");
    assert!(middle().share(is_pellet) > 0.001);

    let [left, top] =
        [area.width * 0.5 - 35.0, area.height * 0.75 - 35.0].map(|edge| edge as usize);
    let lower_share = || {
        tab.screenshot_of(FOIL)
            .crop(left, top, 70, 70)
            .share(is_pellet)
    };
    let before = lower_share();
    tab.run("$('[data-layer=prize]').focus()");
    tab.press(ENTER);
    tab.run("await frames(12)");
    assert!(lower_share() > before + 0.001);
}

fn a_koi_wears_the_recipients_name(tab: &Tab) {
    tab.prefer_reduced_motion();
    let pond_of = |name| {
        let pond = reveal_pond(tab, &format!("koi=1&frame=none&seed=5&message=.&to={name}"));
        // Without the buttons, one of which may be lit by the pointer.
        pond.crop(0, 0, pond.width, pond.height - 60)
    };
    // The second pair differ only in their last word.
    for names in [["奶奶", "爷爷"], ["Aunt%20Elizabeth", "Aunt%20Josephine"]] {
        let [one, other] = names.map(pond_of);
        let unlike = one.share_unlike(&other, 40);
        assert!((0.0002..0.01).contains(&unlike), "{names:?}: {unlike}");
    }
}

fn five_hundred_koi_swim(tab: &Tab) {
    let crowd = reveal_pond(tab, "koi=500");
    assert!(crowd.share(|[red, green, ..]| red > green) > 0.1);
}

/// Firefox sends such events to a page that is being left.
fn an_event_in_the_middle_of_a_frame_crashes_nothing(tab: &Tab) {
    tab.open_card_on("webgl2", "prize=Tea&koi=1");
    tab.scratch(&TICK);
    tab.run(
        "const { prototype } = WebGL2RenderingContext, { drawElements } = prototype;
         prototype.drawElements = () => {
           prototype.drawElements = drawElements;
           $('[data-action=reveal]').click();
         };",
    );
    tab.wait_until_bare();
    assert!(tab.is("!$('[data-failure]')"));
}
