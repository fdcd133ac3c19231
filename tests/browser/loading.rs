//! Downloads that are slow, stale or broken, each of which must leave a working card or a clear message.

use crate::tab::*;
use koi_harness::{Picture, Site, site_folder};
use std::time::Duration;

crate::cases![
    Once: the_page_loads_no_studio_code_and_calls_no_one_else,
    #[slow] Once: the_frame_is_painted_before_a_slow_program_and_a_stalled_one_is_reported,
    Once: the_html_starts_the_programs_download_and_it_comes_once,
    #[slow] Once: each_studio_page_loads_only_its_own_program_and_keeps_its_state,
    Once: the_card_waits_for_its_style_sheets,
    Once: a_panic_is_logged_with_its_message,
    Once: an_error_on_an_earlier_page_is_recorded,
    Once: a_visitor_is_told_when_the_program_cannot_run,
    Once: a_page_cached_before_a_new_release_reloads_itself,
    Once: a_host_hears_of_a_failed_download_and_its_visitor_can_try_again,
    #[slow] Once: a_picture_that_never_comes_or_is_too_large_leaves_a_working_card,
];

fn the_page_loads_no_studio_code_and_calls_no_one_else(tab: &Tab) {
    let site = Site::start();
    tab.open(&site.url("index.html"));
    tab.wait_until_loaded();
    tab.click("[data-action=reveal]");
    tab.wait_for_pond();
    let served = site.take_served();
    assert!(
        served.iter().any(|(path, _)| path.ends_with(".wasm"))
            && served.iter().all(|(path, _)| !path.contains("studio"))
    );
    assert!(tab.is(
        "performance.getEntriesByType('resource').every(({ name }) => name.startsWith(location.origin))"
    ));
}

fn the_frame_is_painted_before_a_slow_program_and_a_stalled_one_is_reported(tab: &Tab) {
    let site = Site::start();
    site.delay(".wasm", Duration::from_secs(4));
    // Twenty seconds of patience pass in two.
    site.add_prelude("const wait = setTimeout; window.setTimeout = (work, ms, ...rest) => wait(work, ms > 10000 ? 2000 : ms, ...rest);");
    tab.open(&site.url("index.html"));
    assert!(
        tab.screenshot()
            .share(|[red, green, ..]| red > 80 && green < 60)
            > 0.8
            && tab.is(&format!("!$('{ROOT}')"))
    );
    tab.wait_for("$('[data-failure=download]')");
    tab.wait_for("$('[data-state=covered]') && !$('[data-failure]')");
    tab.open(&site.url("studio.html"));
    assert!(tab.is("$('progress').offsetWidth && !$('.studio')"));
    tab.wait_for("$('.studio h1') && !$('#placeholder, [data-failure]')");
}

fn the_html_starts_the_programs_download_and_it_comes_once(tab: &Tab) {
    let wasm_requests = |site: &Site| {
        site.take_served()
            .iter()
            .filter(|(path, _)| path.ends_with(".wasm"))
            .count()
    };
    for (page, ready) in [
        ("index.html", "[data-state=covered]"),
        ("studio.html#bench", ".studio h1"),
    ] {
        tab.open(&tab.site.url(page));
        tab.wait_for(&format!("$('{ready}')"));
        assert_eq!(wasm_requests(&tab.site), 1, "{page}");
    }
    let site = Site::start();
    site.refuse("boot.js");
    tab.open(&site.url("index.html"));
    tab.wait_for(
        "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.wasm'))",
    );
}

fn each_studio_page_loads_only_its_own_program_and_keeps_its_state(tab: &Tab) {
    let programs = || {
        let paths = tab.site.take_served().into_iter().map(|(path, _)| path);
        paths
            .filter(|path| path.ends_with(".wasm"))
            .collect::<Vec<_>>()
    };
    let visit = |page: &str| {
        tab.click(&format!("nav a[href='#{page}']"));
        tab.wait_for(&format!(
            "$('main.{page} h1') && $$('main, .masthead, #placeholder').length == 2"
        ));
    };
    let painted = || {
        tab.wait_for("$('.painting-area canvas').width != 300");
        tab.wait_until_settled("h1");
        tab.canvas_pixels(".painting-area canvas").pixels
    };
    tab.prefer_reduced_motion();
    tab.open(&tab.site.url("studio.html#gallery?lang=zh-Hant"));
    tab.wait_for("$('[data-action=spot]')");
    assert_eq!(programs(), ["studio-gallery_bg.wasm"]);
    let bare = painted();
    tab.click("[data-action=spot]");
    let spotted = painted();

    visit("playground");
    assert_eq!(programs(), ["studio-playground_bg.wasm"]);
    assert_eq!(tab.text("$('[name=studio-lang]').value"), "zh-Hant");
    tab.click("[name=operator] [value=hue]");
    tab.wait_for("location.hash.includes('op=hue')");
    visit("gallery");
    assert!(spotted != bare && painted() == spotted && programs().is_empty());
    visit("playground");
    tab.wait_for("$('[name=operator]').value == 'hue'");

    // A page that is slow to come leaves the way back open.
    tab.site
        .delay("studio-bench_bg.wasm", Duration::from_secs(100));
    tab.click("nav a[href='#bench']");
    tab.wait_for("$('#placeholder progress').offsetWidth");
    tab.run("history.back()");
    tab.wait_for("$('main.playground') && !$('#placeholder')");
}

/// Without them it would measure, and bake its foil for, the wrong room.
fn the_card_waits_for_its_style_sheets(tab: &Tab) {
    tab.site.delay(".css", Duration::from_secs(2));
    tab.site.add_prelude(&format!(
        "new MutationObserver(() => {{
           const links = [...document.querySelectorAll('link[rel=stylesheet]')];
           if (document.querySelector('{ROOT}')) window.wasStyled ??= links.every((link) => link.sheet);
         }}).observe(document, {{ childList: true, subtree: true }});"
    ));
    tab.open_card("reward=%23036");
    assert!(tab.is("wasStyled"));
}

fn a_panic_is_logged_with_its_message(tab: &Tab) {
    let site = Site::start();
    site.add_prelude(
        "window.logged = ''; console.error = (words) => (logged += words);
         Object.defineProperty(document, 'body', { get: () => (new Error().stack.includes('card-') ? null : document.querySelector('body')) });",
    );
    tab.open(&site.url("index.html"));
    tab.wait_for("logged.includes('panicked at') && $('[data-failure=crash]')");
}

fn an_error_on_an_earlier_page_is_recorded(tab: &Tab) {
    let site = Site::start();
    site.add_prelude(&site.error_reporter());
    tab.open(&site.put("throws.html", "<script>missing()</script>"));
    tab.open_card("reward=%23036");
    assert!(site.page_errors().concat().contains("missing"));
}

fn a_visitor_is_told_when_the_program_cannot_run(tab: &Tab) {
    let assert_told = |site: &Site, page: &str, words: &str| {
        tab.open(&site.url(page));
        tab.wait_for("$('[data-failure]')");
        let told = tab.text(
            "document.elementFromPoint(innerWidth / 2, innerHeight / 2).closest('[role=alert]').innerText",
        );
        assert!(
            told.contains(words) && told.contains('请') && told.contains('請'),
            "{told}"
        );
    };
    let failures = [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete Document.prototype.adoptedStyleSheets", "too old"),
        // The program cannot go on without elements, and panics.
        (
            "const make = document.createElement; document.createElement = (tag) => { if (tag == 'canvas') throw 0; return make.call(document, tag); }",
            "went wrong",
        ),
    ];
    for (prelude, words) in failures {
        let site = Site::start();
        site.add_prelude(prelude);
        assert_told(&site, "index.html", words);
    }
    let site = Site::start();
    site.refuse(".wasm");
    assert_told(&site, "index.html", "did not finish loading");
    assert_told(&site, "studio.html", "did not finish loading");

    site.refuse("boot.js");
    for page in ["index.html", "studio.html"] {
        tab.open(&site.url(page));
        assert!(
            tab.is("document.body.innerText.includes('did not finish loading')"),
            "{page}"
        );
    }
}

fn a_page_cached_before_a_new_release_reloads_itself(tab: &Tab) {
    let page = std::fs::read_to_string(site_folder().join("index.html")).unwrap();
    tab.site.add_header("Cache-Control", "max-age=3600");
    tab.site
        .put("index.html", page.replace("card-", "card-old"));
    let visit = || tab.open(&tab.site.url("index.html#prize=Tea"));
    visit();
    tab.wait_for("$('[data-failure=download] button')");
    tab.site.put("index.html", page);
    tab.site.take_served();
    visit();
    tab.wait_for_state("covered");
    assert_eq!(tab.text("$('[data-prize]').textContent"), "Tea");
    assert_eq!(
        tab.site
            .take_served()
            .iter()
            .filter(|(path, _)| path == "index.html")
            .count(),
        1
    );
}

fn a_host_hears_of_a_failed_download_and_its_visitor_can_try_again(tab: &Tab) {
    let wasm = std::fs::read_dir(site_folder())
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let wasm = wasm
        .filter(|name| name.starts_with("card-"))
        .find(|name| name.ends_with(".wasm"))
        .unwrap();
    let whole = std::fs::read(site_folder().join(&wasm)).unwrap();
    tab.site.put(&wasm, &whole[..whole.len() / 2]);
    let _host = tab.open_host(&tab.iframe("prize=Tea", ""));
    tab.wait_for("heard[0]?.message.includes('did not finish loading')");
    tab.site.put(&wasm, whole);
    tab.enter_frame(Some("iframe"));
    tab.click("[data-failure] button");
    tab.enter_frame(None);
    tab.wait_for("count('ready')");

    // A file that is really missing must not start a loop of reloads.
    tab.site.refuse(".wasm");
    tab.site.take_served();
    let _host = tab.open_host(&tab.iframe("prize=Tea", ""));
    tab.wait_for("count('error')");
    assert!(
        tab.site
            .take_served()
            .iter()
            .filter(|(path, _)| *path == wasm)
            .count()
            <= 2
    );
}

fn a_picture_that_never_comes_or_is_too_large_leaves_a_working_card(tab: &Tab) {
    tab.site
        .put("never.png", Picture::paint(1, 1, |_, _| [0; 4]).to_png());
    tab.site.delay("never.png", Duration::from_secs(100));
    tab.site.put(
        "vast.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9000' height='9000'/>",
    );
    tab.open_card("");
    for (picture, note) in [
        ("never.png", "still loading"),
        ("vast.svg", "64 megapixels"),
    ] {
        tab.run(&format!(
            "location.hash = 'prize=Tea&cover={picture}&reward={picture}'; await frames(2)"
        ));
        tab.wait_until_loaded();
        tab.scratch(&sweep(12));
        assert!(tab.state() == "revealed" && tab.text("document.body.innerText").contains(note));
        tab.click("[data-action=keepsake]");
        tab.wait_for("$('dialog[open]')?.innerText.includes('left out')");
        tab.click("[data-action=close]");
    }
}
