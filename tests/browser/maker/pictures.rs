//! A photo and a painted koi in a link, and the pictures that carry a code.

use super::steps::*;
use crate::tab::{POND, Tab};
use koi_card::Field;
use koi_harness::{Engine, Picture, Pointer};
use serde_json::json;

/// Grain that no format shrinks well, over a red left half and a blue right one.
fn grainy_photo() -> Vec<u8> {
    let photo = Picture::paint(1200, 600, |x, y| {
        let grain = fastrand::Rng::with_seed((x / 3 * 999 + y / 3) as u64).u8(..90);
        if x < 600 {
            [165 + grain, grain, grain, 255]
        } else {
            [grain, grain, 165 + grain, 255]
        }
    });
    photo.to_png()
}

pub fn a_cropped_photo_arrives_in_the_link_as_the_preview_showed_it(tab: &Tab) {
    open_maker(tab, "");
    fill(
        tab,
        &[("to", "Grandma"), ("prize", "Tea"), ("message", "Be well")],
    );
    choose_file(tab, "photo", "family.png", &grainy_photo());
    tab.wait_for("$('[data-crop]')");
    press(tab, "[name=crop-shape][value=square]");
    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of("[data-crop]"),
        &[[0.9, 0.8], [0.1, 0.8]],
    );
    act(tab, "make");
    let link = made_link(tab);
    assert!((20_000..=32_000).contains(&link.len()), "{}", link.len());
    assert!(
        tab.text("$('[data-no-qr]').textContent")
            .contains("some chat apps cut it")
    );
    let photo = json!(field_of(&link, Field::Photo));
    tab.in_frame(".preview iframe", || {
        tab.wait_for(&format!("$('[data-photo] img')?.src == {photo}"))
    });

    act(tab, "card-picture");
    tab.wait_for("$('[data-picture=card] img')?.naturalWidth");
    let middle = tab.run(
        "const canvas = document.createElement('canvas').getContext('2d');
         canvas.drawImage(await createImageBitmap($('[data-picture=card] img')), 0, 0, 9, 9);
         return [...canvas.getImageData(4, 3, 1, 1).data];",
    );
    assert!(
        middle[2].as_u64() > Some(170) && middle[1].as_u64() < Some(90),
        "{middle}"
    );

    tab.open(&link);
    assert_eq!(scratch_off(tab), "TeaBe well");
    tab.wait_until_bare();
    let shown = tab.screenshot_of("[data-photo] img");
    assert!(shown.at_fraction([0.2, 0.5])[2] > 150 && shown.at_fraction([0.2, 0.5])[0] < 100);
    for (width, height) in [(320, 568), (844, 390)] {
        tab.set_screen(width, height, 1.0);
        tab.wait_for(
            "((photo, words) => photo.width > 90 && (photo.bottom <= words.top || photo.right <= words.left))
             (...['[data-photo] img', '[data-prize] p'].map((part) => $(part).getBoundingClientRect()))",
        );
    }

    open_maker(tab, "");
    act(tab, "start-afresh");
    act(tab, "empty-form");
    fill(tab, &[("pasted-link", &link)]);
    act(tab, "edit-link");
    tab.wait_for("$('[data-crop]')");
    act(tab, "make");
    assert_eq!(json!(field_of(&made_link(tab), Field::Photo)), photo);
}

pub fn the_koi_that_was_painted_swims_in_an_ordinary_link(tab: &Tab) {
    let is_purple = |[red, green, blue, _]: [u8; 4]| {
        blue > green.saturating_add(45) && red > green.saturating_add(15)
    };
    open_maker(tab, "");
    fill(tab, &[("to", "Bo"), ("koi", "1")]);
    tab.run("$('[data-fold=paint]').open = true");
    tab.wait_for("$('.painter')");
    press(tab, ".swatch:last-child");
    fill(tab, &[("paint-brush", "8")]);
    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of(".painting-area > div"),
        &[[0.95, 0.5], [0.1, 0.5]],
    );
    act(tab, "make");
    let link = made_link(tab);
    assert!(link.len() < 300);
    tab.prefer_reduced_motion();
    tab.open(&link);
    scratch_off(tab);
    tab.wait_for_picture(
        || tab.screenshot_of(POND),
        |pond| pond.share(is_purple) > 0.003,
    );
}

pub fn every_code_scans_from_a_screenshot_at_half_its_size(tab: &Tab) {
    let mut rng = fastrand::Rng::with_seed(1);
    tab.set_screen(390, 844, 3.0);
    open_maker(tab, "");
    for (theme, letters) in [("new-year", 680), ("birthday", 5), ("mid-autumn", 200)] {
        let greeting: String = (0..letters).map(|_| rng.char('一'..'龥')).collect();
        press(tab, &format!("[name=theme][value={theme}]"));
        fill(tab, &[("message", &greeting)]);
        act(tab, "make");
        let link = made_link(tab);
        let picture = Picture::from_png(&download(tab, "save-picture"));
        assert_eq!(scan(&picture.halved()), link);
        // The page shows the picture small, which leaves the densest codes too few pixels.
        if link.len() < 1_000 {
            assert_eq!(scan(&tab.screenshot_of("[data-qr]").halved()), link);
        }
    }
    let printed = |selector| {
        tab.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
        tab.set_screen(720, 1000, 3.0);
        tab.run("scrollTo(0, 0); await frames(3)");
        let code = scan(&tab.screenshot_of(selector).halved());
        tab.devtools("Emulation.setEmulatedMedia", json!({ "media": "" }));
        code
    };
    act(tab, "print-poster");
    tab.wait_for("printed == 1");
    assert_eq!(printed(".a4-poster img"), made_link(tab));
    press(tab, "[data-mode=batch]");
    let links = deal(
        tab,
        &[
            ("recipients", "奶奶"),
            ("total", "88"),
            ("message", "新年快乐，万事如意"),
        ],
    );
    act(tab, "print");
    tab.wait_for("printed == 2");
    assert_eq!(printed(".slip"), links[0]);
}

pub fn a_starter_fills_the_form_and_the_card_stays_in_view(tab: &Tab) {
    open_maker(tab, "");
    tab.wait_for("$('[data-starter] img').naturalWidth");
    press(tab, "[data-starter=grandma]");
    press(tab, "[data-greeting]:last-child");
    assert_eq!(
        values(tab, ["to", "prize", "message"]),
        ["Grandma", "¥88", "With love from all of us"]
    );
    tab.in_frame(".preview iframe", || {
        tab.wait_for("$('[data-state=revealed] [data-prize]')?.textContent.includes('With love')")
    });
    // WebKit does not scroll to a field that mostly shows.
    let least_shown = if tab.engine == Engine::WebKit {
        0.5
    } else {
        1.0
    };
    for name in ["sender", "title", "to"] {
        let is_in_view = tab.run(&format!(
            "const control = $('[name={name}]');
             control.closest('details')?.setAttribute('open', '');
             control.focus();
             await frames(3);
             const [card, field] = [$('.preview .screen'), control].map((part) => part.getBoundingClientRect());
             return card.top >= 0 && card.bottom <= field.top && Math.floor(field.top + field.height * {least_shown}) <= innerHeight;"
        ));
        assert_eq!(is_in_view, true, "{name}");
    }
    act(tab, "make");
    made_link(tab);
    assert_eq!(tab.text("$('[data-made] button').dataset.action"), "share");
}
