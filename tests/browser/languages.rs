//! The compiler holds every phrase to its languages. This looks for words that are in no phrase.

use crate::tab::*;

crate::cases![
    #[slow] Once: no_page_keeps_an_english_sentence_in_chinese,
    #[slow] Once: a_card_fits_a_small_phone_in_each_further_language_and_falls_back_from_the_rest,
];

/// Runs of English words in what a page shows or tells a screen reader. Code is English in any language.
const ENGLISH: &str = "$$('body *:not(code, code *, pre, pre *, noscript, script, [lang=en], [translate=no], [translate=no] *)')
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'title', 'alt', 'placeholder'].map((name) => element.getAttribute(name) ?? '')])
    .concat(document.title)
    .filter((words) => /[A-Za-z]{2} [a-z]{2}|^[A-Z][a-z]{2,}$/.test(words.trim()) && !/\\p{Script=Han}/u.test(words) && !/^(English|Deutsch)$/.test(words))";

fn no_page_keeps_an_english_sentence_in_chinese(tab: &Tab) {
    let pages = [
        "index.html",
        "index.html?card",
        "index.html#game=match3&win=false&cover=missing.png",
        "holiday.html?days=1",
        "studio.html#make",
        "studio.html#make?mode=batch",
        "studio.html#playground",
        "studio.html#gallery",
        "studio.html#bench",
        "studio.html#check",
    ];
    tab.prefer_reduced_motion();
    for (tag, lang) in [("en-GB", "en"), ("zh-TW", "zh-Hant")] {
        tab.site.add_prelude(&format!(
            "for (const [key, value] of [['language', '{tag}'], ['languages', ['{tag}']]])
               Object.defineProperty(navigator, key, {{ value, configurable: true }});"
        ));
        // One English page shows that the search finds what it should.
        for page in &pages[..if lang == "en" { 1 } else { pages.len() }] {
            tab.open(&tab.site.url(page));
            tab.wait_for(&format!(
                "$('h1')?.textContent && document.documentElement.lang == '{lang}'"
            ));
            let found = tab.eval(ENGLISH);
            assert_eq!(
                found.as_array().unwrap().is_empty(),
                lang != "en",
                "{page}: {found}"
            );
        }
    }
}

fn a_card_fits_a_small_phone_in_each_further_language_and_falls_back_from_the_rest(tab: &Tab) {
    let cut_off = "$$('h1, header p, .koi-controls button, nav a, [data-prize] p').filter((part) => {
        const { left, right, bottom, width } = part.getBoundingClientRect();
        return width && (left < 0 || right > innerWidth || bottom > innerHeight || part.scrollWidth > width + 2);
      }).map((part) => part.textContent)";
    tab.prefer_reduced_motion();
    tab.set_screen(320, 568, 1.0);
    let mut labels = std::collections::BTreeSet::new();
    let tags = [
        ("ja-JP", "ja"),
        ("ko", "ko"),
        ("vi", "vi"),
        ("es-MX", "es"),
        ("fr", "fr"),
        ("de", "de"),
        ("tlh", "en"),
    ];
    for (asked, spoken) in tags {
        tab.open_card(&format!(
            "lang={asked}&to=Ann&sender=Bo&code=KOI20&reward=%23036"
        ));
        assert_eq!(tab.text("document.documentElement.lang"), spoken);
        labels.insert(tab.text("$('[data-action=reveal]').textContent"));
        tab.click("[data-action=reveal]");
        tab.wait_for("$('[data-action=thank]')");
        assert_eq!(tab.eval(cut_off), serde_json::json!([]), "{asked}");
    }
    assert_eq!(labels.len(), tags.len());
}
