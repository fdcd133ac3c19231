//! The card page: its links, fields, languages and failures.

use crate::tab::*;
use koi_card::{Fields, seal};
use koi_harness::Picture;
use serde_json::json;

crate::cases![
    Once: the_bare_address_shows_a_sample_and_a_sealed_link_its_card,
    Once: a_broken_link_names_its_cause_and_shows_no_card,
    Once: text_stays_text_and_fits_the_screen,
    Once: the_card_speaks_three_languages,
    Once: colours_and_foils_fill_the_page_without_a_frame,
    Once: the_foil_keeps_to_the_round_corners_of_its_frame,
    Once: two_pictures_are_never_distorted,
];

fn token(fields: &str) -> String {
    seal(&Fields::from_urlencoded(fields)).unwrap()
}

fn page_text(tab: &Tab) -> String {
    tab.text("document.body.innerText")
}

fn the_bare_address_shows_a_sample_and_a_sealed_link_its_card(tab: &Tab) {
    tab.open(&tab.site.url(""));
    tab.wait_for_state("covered");
    assert!(tab.is("$('a[href=\"studio.html#make\"]') && $('a[href=\"studio.html#playground\"]')"));

    let sealed = token(
        "id=1&title=Hello&to=奶奶&sender=小美&prize=¥88&link=https://bank.example@shop.example/a",
    );
    tab.open(&tab.site.url(&format!(
        "index.html?card&from=groupmessage#{sealed}&from=singlemessage"
    )));
    tab.wait_for_state("covered");
    assert_eq!(
        tab.eval("$$('header > *').map((line) => line.textContent)"),
        json!(["Hello", "For 奶奶", "From 小美"])
    );
    tab.click("[data-action=reveal]");
    assert_eq!(
        tab.eval("$$('[data-prize] > *').map((line) => line.innerText)"),
        json!(["¥88", "Open shop.example"])
    );

    // A second link in the same tab differs only in its fragment.
    tab.run(&format!(
        "location.hash = '{}'; await frames(2)",
        token("id=2&to=爷爷&prize=¥66")
    ));
    tab.wait_for_state("covered");
    assert!(page_text(tab).contains("爷爷") && tab.is(&format!("$$('{ROOT}').length == 1")));
    tab.post("/back", json!({}));
    tab.wait_for_state("revealed");
}

fn a_broken_link_names_its_cause_and_shows_no_card(tab: &Tab) {
    let whole = token("prize=¥88&message=Happy+New+Year");
    let flipped = format!(
        "{}{}{}",
        &whole[..20],
        if &whole[20..21] == "A" { "B" } else { "A" },
        &whole[21..]
    );
    let links = [
        ("?card".to_owned(), "cut short"),
        (format!("?card#{}", &whole[..whole.len() - 5]), "cut short"),
        (format!("?card#{flipped}"), "damaged"),
        (format!("?card#{}", "A".repeat(70_000)), "64 KB"),
        ("?card#YwcArDqRAQIDHYC8VQ".to_owned(), "newer version"),
        (
            format!("#message={}", "x".repeat(2001)),
            "“message” is too long",
        ),
        (
            "#link=javascript:alert(1)".to_owned(),
            "“link” is not valid",
        ),
        ("#koi=501".to_owned(), "500 koi"),
    ];
    for (link, cause) in links {
        tab.open(&tab.site.url(&format!("index.html{link}")));
        tab.wait_for_state("error");
        let text = page_text(tab);
        assert!(
            text.contains(cause) && text.contains("QR picture"),
            "{text}"
        );
        assert!(tab.is("!$('canvas, [data-prize]')"));
    }
}

fn text_stays_text_and_fits_the_screen(tab: &Tab) {
    let markup = "</script><img src=x onerror=errors.push(1)>=1+1 🧧 سلام";
    let long = "福如东海 long life ".repeat(130);
    for (width, height) in [(320, 568), (844, 390)] {
        tab.set_screen(width, height, 1.0);
        for words in [markup, long.trim()] {
            let encoded = words.replace('+', "%2B");
            tab.open_card(
                &["title", "to", "sender", "prize", "message", "code"]
                    .map(|key| format!("{key}={encoded}"))
                    .join("&"),
            );
            tab.click("[data-action=reveal]");
            let shown = tab.eval("['h1', '.to bdi', '.sender bdi', '.headline', '.message', 'code'].map((part) => $(part).textContent)");
            assert_eq!(shown, json!(vec![words; 6]));
            assert!(
                tab.is("!$('img[src=x]') && document.documentElement.scrollHeight <= innerHeight")
            );
            assert!(tab.is("document.documentElement.scrollWidth <= innerWidth"));
            tab.run("$('[data-prize]').getAnimations().forEach((rise) => rise.finish())");
            let area = tab.frame_of(".koi-area");
            let prize = tab.frame_of("[data-prize]");
            assert!(
                area.height > 200.0 && prize.width < area.width && prize.height < area.height,
                "{area:?} {prize:?}"
            );
            let overflows = "(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 60)($('[data-prize]'))";
            assert!(tab.is(&format!(
                "!{overflows} || getComputedStyle($('[data-prize]')).overflowY == 'auto'"
            )));
        }
    }
}

fn the_card_speaks_three_languages(tab: &Tab) {
    tab.site.add_prelude(
        "Object.defineProperty(navigator, 'languages', { value: ['fi', 'zh-HK', 'en'] })",
    );
    for (asked, lang, title, button) in [
        ("en", "en", "Happy New Year", "Reveal"),
        ("zh-Hans", "zh-Hans", "新年快乐", "直接揭晓"),
        ("", "zh-Hant", "新年快樂", "直接揭曉"),
    ] {
        tab.open_card(&format!("reward=%23000&lang={asked}"));
        let shown = tab.eval(
            "[document.documentElement.lang, $('h1').textContent, $('[data-action=reveal]').textContent]",
        );
        assert_eq!(shown, json!([lang, title, button]));
    }
    tab.open(&tab.site.url("index.html?card"));
    tab.wait_for_state("error");
    assert!(page_text(tab).contains("截斷"));
}

fn colours_and_foils_fill_the_page_without_a_frame(tab: &Tab) {
    tab.open_card("frame=none&cover=%23336699&reward=%23ffcc00&title=Unseen");
    let area = tab.area();
    assert_eq!(
        [area.width, area.height],
        [tab.number("innerWidth"), tab.number("innerHeight")]
    );
    tab.scratch(&[[0.2, 0.2], [0.8, 0.2]]);
    let screen = tab.screenshot();
    assert_eq!(
        [
            screen.at_fraction([0.5, 0.2]),
            screen.at_fraction([0.5, 0.7])
        ],
        [[255, 204, 0, 255], [51, 102, 153, 255]]
    );
    assert!(!page_text(tab).contains("Unseen"));

    tab.open_card("cover=silver&reward=%23000");
    assert!(
        tab.foil()
            .share(|[red, _, blue, _]| red.abs_diff(blue) < 30)
            > 0.95
    );
    tab.open_card("cover=red&reward=%23000");
    assert!(
        tab.foil()
            .share(|[red, green, ..]| red > green.saturating_add(40))
            > 0.9
    );
}

/// A wide picture with a disc of one colour in the middle.
fn disc(color: [u8; 4]) -> Vec<u8> {
    Picture::paint(600, 200, |x, y| {
        if (x as f64 - 300.0).hypot(y as f64 - 100.0) < 25.0 {
            color
        } else {
            [255; 4]
        }
    })
    .to_png()
}

#[track_caller]
fn assert_shows_a_round_disc(picture: &Picture, color: [u8; 4]) {
    let is_disc = |x, y| Picture::is_near(picture.at(x, y), color, 60);
    let across = (0..picture.width)
        .filter(|&x| is_disc(x, picture.height / 2))
        .count();
    let down = (0..picture.height)
        .filter(|&y| is_disc(picture.width / 2, y))
        .count();
    assert!(
        across > 20 && across.abs_diff(down) <= 3,
        "{across} by {down}"
    );
}

fn the_foil_keeps_to_the_round_corners_of_its_frame(tab: &Tab) {
    tab.open_card("cover=%23ff00ff&reward=%23036");
    let area = tab.screenshot_of(FOIL);
    assert!(
        is_magenta(area.at(1, 30)) && !is_magenta(area.at(1, 1)),
        "{:?}",
        [area.at(1, 30), area.at(1, 1)]
    );
}

fn two_pictures_are_never_distorted(tab: &Tab) {
    let blue = [0, 0, 255, 255];
    let green = [0, 160, 0, 255];
    tab.site.put("cover.png", disc(blue));
    tab.site.put("reward.png", disc(green));
    for frame in ["", "none"] {
        tab.open_card(&format!("cover=cover.png&reward=reward.png&frame={frame}"));
        assert_shows_a_round_disc(&tab.screenshot_of(FOIL), blue);
        tab.click("[data-action=reveal]");
        tab.wait_until_bare();
        assert_shows_a_round_disc(&tab.screenshot_of(FOIL), green);
    }
}
