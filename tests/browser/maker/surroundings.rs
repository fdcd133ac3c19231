//! Hosts, translators and in-app browsers, which each change what the maker may take for granted.

use super::steps::*;
use crate::tab::Tab;
use koi_harness::Picture;
use koi_maker_model::Batch;

/// As Chrome's translator does, but heedless of `translate="no"`: each text node gives way to a `font` element.
const TRANSLATE: &str = "
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((node) => node.data.trim() && !node.parentElement.closest('option, textarea')))
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));";

/// An Android WebView whose app has set no download listener, print adapter or dialog handler.
const WEB_VIEW: &str = "
    Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (Linux; Android 10; K; wv) AppleWebKit/537.36 \
      (KHTML, like Gecko) Version/4.0 Chrome/125.0.0.0 Mobile Safari/537.36 MicroMessenger/8.0' });
    navigator.share = undefined;
    window.print = HTMLAnchorElement.prototype.click = () => {};
    window.confirm = () => false;";

pub fn links_made_on_a_host_that_drops_html_endings_open(tab: &Tab) {
    tab.site.drop_html_endings();
    open_maker(tab, "");
    assert!(tab.is("location.pathname.endsWith('/studio')"));
    fill(tab, &[("prize", "Tea")]);
    tab.in_frame("iframe", || {
        tab.wait_for("$('[data-prize]')?.textContent == 'Tea'")
    });
    act(tab, "make");
    let single = made_link(tab);
    let file = temporary_file("card.html", &download(tab, "download-html"));
    press(tab, "[data-mode=batch]");
    let dealt = deal(tab, &[("recipients", "Ann,8\nBo,6")]);
    press(tab, "[data-recipient=Bo] [data-action=more]");
    tab.wait_for("$('dialog [data-qr]')");
    let scanned = scan(&Picture::from_png(&download(tab, "save-picture")));
    assert!(
        [&single, &dealt[0], &scanned]
            .iter()
            .all(|link| link.starts_with(&tab.site.url("index.html?")))
    );
    let file = format!("file://{}", file.display());
    for (link, prize) in [
        (&single, "Tea"),
        (&file, "Tea"),
        (&dealt[0], "¥8"),
        (&scanned, "¥6"),
    ] {
        tab.open(link);
        assert!(scratch_off(tab).starts_with(prize), "{link}");
    }
}

pub fn names_and_figures_stay_true_on_a_translated_page(tab: &Tab) {
    let page_text = || tab.text("$('main').textContent");
    open_maker(tab, "mode=batch");
    deal(
        tab,
        &[("recipients", "Ann,8,Be well,A-1\nBo"), ("total", "100")],
    );
    act(tab, "show-amounts");
    assert!(tab.is("$$('.name, .winnings').every((name) => !name.translate)"));
    tab.run(TRANSLATE);
    fill(
        tab,
        &[
            ("recipients", "Dee,66,Be glad,B-2\nEve\nFay"),
            ("total", "900"),
        ],
    );
    tab.wait_for("$('[data-summary]').textContent.includes('Cards: 3, worth ¥900')");
    press(tab, "[data-recipient=Bo] [type=checkbox]");
    press(tab, "[data-recipient=Ann] [data-action=fix-name]");
    tab.run(TRANSLATE);
    fill(tab, &[("new-name", "Anna")]);
    act(tab, "rename");
    tab.wait_for(
        "$('[data-recipient=Anna] .name').textContent == 'Anna' && !$('.toast').textContent",
    );
    act(tab, "show-amounts");
    let translated = page_text();
    reload(tab);
    assert_eq!(translated, page_text());

    fill(tab, &[("total", "1")]);
    wait_for_alert(tab, "the total of ¥1.");
    tab.run(TRANSLATE);
    fill(tab, &[("total", "2")]);
    wait_for_alert(tab, "the total of ¥2.");
}

pub fn where_nothing_saves_or_prints_there_is_another_way_and_no_tick(tab: &Tab) {
    let copy_instead_of = |action: &str| {
        let button =
            format!("[data-action={action}] + [data-other-way] [data-action=copy-instead]");
        act(tab, action);
        tab.wait_for(&format!("$('{button}')"));
        press(tab, &button);
        tab.text("copied")
    };
    open_maker(tab, "mode=batch");
    tab.run(WEB_VIEW);
    let dealt = deal(tab, &[("recipients", "Ann,8.25\nBo,6")]);
    let table = copy_instead_of("download-csv");
    assert!(
        table.contains("\"Ann\",\"8.25\"") && table.contains(&dealt[1]),
        "{table}"
    );
    assert!(!tab.text("$('[data-batch]').textContent").contains("8.25"));
    let backup = Batch::from_backup(&copy_instead_of("print")).unwrap();
    assert_eq!(backup.site.link(&backup.cards[0].token), dealt[0]);
    act(tab, "save-backup");
    tab.wait_for("$('.backup [data-other-way]').textContent.includes('Copy as text')");
    tab.wait_for("$$('[data-other-way]').length == 1");

    act(tab, "more");
    tab.wait_for("$('dialog [data-qr]')");
    for action in ["save-picture", "save-png", "save-svg"] {
        act(tab, action);
    }
    tab.wait_for("$('dialog [data-other-way]').textContent.includes('Press and hold')");
    assert_eq!(
        scan(&Picture::from_png(&bytes_at(
            tab,
            "$('dialog [data-qr]').src"
        ))),
        dealt[0]
    );
    assert_eq!(sent_marks(tab), "00");
    press(tab, "dialog [name=sent]");
    assert_eq!(sent_marks(tab), "10");
    act(tab, "close");

    press(tab, "[data-mode=single]");
    act(tab, "make");
    act(tab, "download-html");
    tab.wait_for("$('[data-fold=file] [data-other-way]')");
    act(tab, "copy-instead");
    assert_eq!(tab.text("copied"), made_link(tab));
}
