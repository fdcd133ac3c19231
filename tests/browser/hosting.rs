//! The card inside other people's pages: the iframe and its messages.

use crate::tab::*;
use koi_harness::{Pointer, Site, project_root};
use serde_json::{Value, json};

crate::cases![
    Smoke: a_sandboxed_embed_on_another_origin_tells_its_host_everything,
    Once: a_shop_locks_an_empty_embed_and_loads_its_own_prize,
    Once: a_malformed_command_gets_an_error_and_only_the_parent_is_obeyed,
    Once: an_embed_fits_any_frame_on_a_transparent_page,
    #[slow] Once: a_hidden_or_lazy_embed_works_once_it_is_seen,
    Once: a_scratched_embed_can_be_reset_and_revealed_while_it_has_no_size,
    Once: the_site_ships_a_policy_that_blocks_inline_and_foreign_script,
    #[slow] Once: the_snippets_in_the_docs_work_as_pasted,
    Once: the_docs_server_snippet_unlocks_nothing_on_a_refusal,
    Once: the_docs_iframe_is_transparent_on_light_and_dark_pages,
    OnceWithDevTools: an_iframe_that_names_no_colour_scheme_follows_its_page,
    OnceWithDevTools: locked_foil_says_so_and_lets_the_page_scroll,
    #[slow] OnceWithDevTools: two_dozen_cards_on_one_page_all_show_their_ponds,
];

fn last(tab: &Tab, kind: &str) -> Value {
    tab.eval(&format!(
        "heard.findLast((message) => message.type == '{kind}')"
    ))
}

fn a_sandboxed_embed_on_another_origin_tells_its_host_everything(tab: &Tab) {
    tab.site.add_header("Access-Control-Allow-Origin", "*");
    let _host = tab.open_host(&tab.iframe("id=a1&prize=Tea&code=KOI20", "sandbox=allow-scripts"));
    tab.wait_for("count('ready') && count('resize')");
    tab.in_frame("iframe", || tab.wait_for_state("covered"));
    assert!(tab.is("!JSON.stringify(heard).includes('Tea')"));
    tab.scratch_embed("iframe", &sweep(12));
    tab.wait_for("count('revealed')");
    let revealed = json!({ "source": "koi-scratch", "type": "revealed", "id": "a1", "prize": "Tea", "code": "KOI20", "restored": false, "ended": false });
    assert_eq!(last(tab, "revealed"), revealed);
    let order =
        "heard.map(({ type }) => type).filter((type, index, all) => type != all[index - 1])";
    assert_eq!(
        tab.eval(order),
        json!(["ready", "resize", "start", "progress", "revealed"])
    );
    assert!(tab.is("heard.flatMap(({ progress }) => progress ?? []).every((share, index, all) => share >= (all[index - 1] ?? 0))"));
    tab.in_frame("iframe", || {
        tab.wait_for_pond();
        assert!(tab.is("!$('nav, [data-action=again]')"));
    });
}

fn a_shop_locks_an_empty_embed_and_loads_its_own_prize(tab: &Tab) {
    let _host = tab.open_host(&tab.iframe("", ""));
    let state_after_scratching = || {
        tab.scratch_embed("iframe", &[[0.8, 0.8]]);
        tab.in_frame("iframe", || tab.state())
    };
    tab.wait_for("count('ready')");
    assert_eq!(state_after_scratching(), "covered");
    assert!(tab.in_frame("iframe", || tab.is("$('[data-action=reveal]').disabled")));
    tab.run("send('lock'); send('load', { card: { id: 7, prize: 'Teapot', threshold: 90, win: true } }); await delivered()");
    assert_eq!(state_after_scratching(), "covered");
    tab.run("send('unlock'); await delivered()");
    assert_eq!(state_after_scratching(), "scratching");
    tab.run("send('reveal')");
    tab.wait_for("count('revealed')");
    assert_eq!(
        [
            &last(tab, "revealed")["id"],
            &last(tab, "revealed")["prize"]
        ],
        ["7", "Teapot"]
    );

    tab.run("send('load', { card: { id: 7, prize: 'Teapot', to: 'Ann' } })");
    tab.wait_for("count('revealed') == 2");
    assert!(last(tab, "revealed")["restored"] == true && tab.is("count('ready') == 1"));
}

fn a_malformed_command_gets_an_error_and_only_the_parent_is_obeyed(tab: &Tab) {
    let _host =
        tab.open_host(&(tab.iframe("prize=Tea", "") + "<iframe id=sibling srcdoc=''></iframe>"));
    tab.wait_for("count('ready')");
    let commands = [
        ("send('explode')", "Unknown command"),
        ("send(5)", "Unknown command"),
        ("send('load')", "needs card"),
        ("send('load', { card: [] })", "needs card"),
        (
            "send('load', { card: { error: 'Out of stock' } })",
            "known field",
        ),
        ("send('load', { card: { prize: {} } })", "card.prize"),
        (
            "send('load', { card: { link: 'javascript:errors.push(1)' } })",
            "“link”",
        ),
        (
            "send('load', { card: { message: 'x'.repeat(5e6) } })",
            "too long",
        ),
    ];
    for (index, (command, cause)) in commands.into_iter().enumerate() {
        tab.run(command);
        tab.wait_for(&format!("count('error') == {}", index + 1));
        assert!(
            last(tab, "error")["message"]
                .as_str()
                .unwrap()
                .contains(cause),
            "{command}"
        );
    }
    tab.in_frame("#sibling", || {
        tab.run("parent.frames[0].postMessage({ source: 'koi-scratch', type: 'reveal' }, '*')")
    });
    tab.run("for (const stray of [null, 'reveal', { type: 'reveal' }]) window.frames[0].postMessage(stray, '*'); await delivered()");
    assert!(tab.is("count('error') == 8 && !count('revealed')"));
    assert_eq!(
        tab.in_frame("iframe", || tab.text("$('[data-prize]').textContent")),
        "Tea"
    );
}

fn an_embed_fits_any_frame_on_a_transparent_page(tab: &Tab) {
    tab.set_screen(1000, 900, 1.0);
    let _host = tab.open_host(&tab.iframe(
        "to=Grandma&sender=Mei&prize=20%25+off&code=KOI20&reward=%23036",
        "style='background:#f0f'",
    ));
    tab.wait_for("count('ready')");
    let fits = "$$('html, header, button:not(dialog *), .koi-area, [data-prize]').filter((part) => part.clientWidth).filter((part) => {
        const box = part.getBoundingClientRect();
        return part.scrollHeight > part.clientHeight + (part.matches('.koi-area') ? 30 : 1) || part.scrollWidth > part.clientWidth + 30
          || box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
      }).map((part) => part.outerHTML.slice(0, 50))";
    for (width, height) in [
        (240, 160),
        (240, 240),
        (240, 400),
        (320, 480),
        (600, 250),
        (960, 540),
        (400, 860),
    ] {
        tab.run(&format!("Object.assign($('iframe'), {{ width: {width}, height: {height} }}); send('reset'); await delivered()"));
        tab.in_frame("iframe", || {
            tab.wait_for(&format!("innerWidth == {width} && innerHeight == {height}"));
            tab.wait_until_settled(FOIL);
        });
        for command in ["unlock", "reveal"] {
            tab.run(&format!("send('{command}'); await delivered()"));
            tab.in_frame("iframe", || {
                assert_eq!(tab.eval(fits), json!([]), "{width} x {height}, {command}");
                let area = tab.area();
                assert!(
                    area.width * area.height > 0.33 * f64::from(width * height),
                    "{width} x {height}: {area:?}"
                );
            });
        }
    }
    assert_eq!(tab.screenshot().at(0, 0), [255, 0, 255, 255]);
}

fn a_hidden_or_lazy_embed_works_once_it_is_seen(tab: &Tab) {
    let lazy = format!(
        "<div style='height:12000px'></div>{}",
        tab.iframe("id=lazy", "id=lazy loading=lazy")
    );
    let _host = tab.open_host(&(tab.iframe("id=hidden", "id=hidden hidden") + &lazy));
    tab.wait_for("count('ready')");
    for (shown, frame) in [(1, "#hidden"), (2, "#lazy")] {
        tab.run(&format!(
            "$('{frame}').hidden = false; $('{frame}').scrollIntoView()"
        ));
        tab.wait_for(&format!("count('ready') >= {shown}"));
        tab.in_frame(frame, || tab.wait_for_state("covered"));
        tab.scratch_embed(frame, &sweep(12));
        tab.wait_for(&format!("count('revealed') == {shown}"));
    }
}

fn a_scratched_embed_can_be_reset_and_revealed_while_it_has_no_size(tab: &Tab) {
    let _host = tab.open_host(&tab.iframe("prize=Tea&reward=%23036", ""));
    tab.scratch_embed("iframe", &[[0.8, 0.8]]);
    tab.run("$('iframe').width = 0");
    tab.in_frame("iframe", || tab.wait_for("innerWidth == 0"));
    tab.run("send('reset'); send('reveal')");
    tab.wait_for("count('revealed')");
    tab.run("send('reset'); await delivered(); $('iframe').width = 300");
    tab.in_frame("iframe", || {
        tab.wait_for(&format!("$('{FOIL}').width > 100"));
        assert_eq!(
            (tab.state().as_str(), cleared_share(&tab.foil())),
            ("covered", 0.0)
        )
    });
}

fn the_site_ships_a_policy_that_blocks_inline_and_foreign_script(tab: &Tab) {
    tab.site.add_prelude("window.blocked = []; addEventListener('securitypolicyviolation', (event) => blocked.push(event.effectiveDirective))");
    let elsewhere = Site::start();
    let foreign = elsewhere.put("foreign.js", "window.hasRun = true");
    for (page, ready) in [
        ("index.html", "[data-state=covered]"),
        ("studio.html", ".studio h1"),
        ("holiday.html?days=1", "summary"),
    ] {
        tab.open(&tab.site.url(page));
        tab.wait_for(&format!("$('{ready}')"));
        assert_eq!(tab.eval("blocked"), json!([]), "{page}");
        tab.run("document.body.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }))");
        tab.wait_for("blocked.length && !window.hasRun");
        tab.run(&format!("blocked.length = 0; document.body.append(Object.assign(document.createElement('script'), {{ src: '{foreign}' }}))"));
        tab.wait_for("blocked.length && !window.hasRun");
    }
}

/// Every block of HTML, with this test's site for the example address.
fn snippets(document: &str, site: &Site) -> Vec<String> {
    let text = std::fs::read_to_string(project_root().join(document))
        .unwrap()
        .replace("https://cards.example/", &site.url(""));
    text.split("```html\n")
        .skip(1)
        .map(|block| block.split("```").next().unwrap().to_owned())
        .collect()
}

fn the_snippets_in_the_docs_work_as_pasted(tab: &Tab) {
    tab.site.add_header("Access-Control-Allow-Origin", "*");
    let all = ["docs/embedding.md", "docs/hosting.md"]
        .map(|document| snippets(document, &tab.site))
        .concat();
    assert!(all.len() >= 4);
    for snippet in all {
        let host = tab.open_host(&snippet);
        host.put("my-prize", r#"{ "prize": "Teapot", "code": "KOI20" }"#);
        tab.reload();
        tab.wait_for("count('ready')");
        let frame = tab.run_for_element("return document.querySelector('iframe') ?? document.querySelector('koi-scratch').shadowRoot.firstChild");
        tab.post("/frame", json!({ "id": frame }));
        tab.wait_for("$('[data-state=covered]:not([data-locked])')");
        let foil = tab.area();
        tab.enter_frame(None);
        tab.scratch_in_frame(tab.frame_of("iframe, koi-scratch"), foil, &sweep(16));
        tab.wait_for("count('revealed')");
        let has_children = tab.is("$('koi-scratch > *')");
        assert!(
            has_children || last(tab, "revealed")["prize"] != "",
            "{snippet}"
        );
        assert!(
            tab.is("$('koi-scratch + output')?.textContent != ''"),
            "{snippet}"
        );
        assert_eq!(tab.eval("window.errors ?? []"), json!([]));
    }
}

fn the_docs_server_snippet_unlocks_nothing_on_a_refusal(tab: &Tab) {
    let snippet = snippets("docs/embedding.md", &tab.site)
        .into_iter()
        .find(|html| html.contains("my-prize"));
    let refuse = r#"<script>window.fetch = async () => new Response('{"message":"Out of stock"}', { status: 409 })</script>"#;
    let _host = tab.open_host(&format!("{refuse}{}", snippet.unwrap()));
    tab.wait_for("$('output').textContent");
    tab.run("await delivered()");
    assert!(tab.in_frame("iframe", || tab.is("$('[data-locked=host]')")));
}

fn corner_on(tab: &Tab, scheme: &str, iframe: &str) -> [u8; 4] {
    let _host = tab.open_host(&format!(
        "<style>html {{ color-scheme: {scheme}; background: #f0f }}</style>{iframe}"
    ));
    tab.wait_for("count('ready')");
    tab.run("await frames(3)");
    tab.screenshot().at(0, 0)
}

fn the_docs_iframe_is_transparent_on_light_and_dark_pages(tab: &Tab) {
    let iframe = &snippets("docs/embedding.md", &tab.site)[0];
    assert!(
        ["normal", "dark"]
            .into_iter()
            .all(|scheme| is_magenta(corner_on(tab, scheme, iframe)))
    );
}

fn an_iframe_that_names_no_colour_scheme_follows_its_page(tab: &Tab) {
    let iframe = tab.iframe("reward=%23036", "");
    assert!(
        ["normal", "dark", "light dark"]
            .into_iter()
            .all(|scheme| is_magenta(corner_on(tab, scheme, &iframe)))
    );
}

fn locked_foil_says_so_and_lets_the_page_scroll(tab: &Tab) {
    let _host = tab.open_host(
        &(tab.iframe("prize=Tea&reward=%23036", "") + "<div style='height:3000px'></div>"),
    );
    tab.wait_for("count('ready')");
    let look = || {
        let words = "[$('.koi-lock').innerText, $('[data-koi-scratch]').dataset.locked]";
        tab.in_frame("iframe", || tab.eval(words))
    };
    let swipe = || {
        tab.scratch_with(
            Pointer::Touch,
            tab.frame_of("iframe"),
            &[[0.5, 0.7], [0.5, 0.6], [0.5, 0.3]],
        );
    };
    tab.run("send('lock'); await delivered()");
    assert_eq!(look(), json!(["Locked until this page opens it", "host"]));
    // A translator replaces the text node.
    tab.in_frame("iframe", || {
        tab.run("$('.koi-lock').innerHTML = '<font>Verrouillé</font>'")
    });
    tab.run("send('unlock'); await delivered(); await frames(3)");
    assert_eq!(look(), json!(["", null]));
    swipe();
    assert!(tab.is("scrollY == 0 && count('start')"));
    tab.run("send('lock'); await delivered(); await frames(3)");
    swipe();
    tab.wait_for("scrollY > 50");
}

/// More ponds than a browser has contexts for, all in view at once.
fn two_dozen_cards_on_one_page_all_show_their_ponds(tab: &Tab) {
    tab.prefer_reduced_motion();
    tab.set_screen(1200, 1400, 1.0);
    let card = "<koi-scratch koi=3 frame=none style='width:240px;float:left'></koi-scratch>";
    tab.open(&tab.site.put(
        "many.html",
        format!(
            "<!doctype html><script src=koi-scratch.js></script>{}",
            card.repeat(24)
        ),
    ));
    let inside = "$$('koi-scratch').map((card) => card.shadowRoot.firstChild.contentDocument)";
    tab.wait_for(&format!(
        "{inside}.every((page) => page.querySelector('[data-state=covered]'))"
    ));
    assert!(tab.is(&format!(
        "{inside}.every((page) => !page.querySelector('.koi-pond canvas'))"
    )));
    tab.run("$$('koi-scratch').forEach((card) => card.reveal())");
    let is_drawn =
        "(canvas) => canvas && !canvas.hidden && !canvas.getContext('webgl2')?.isContextLost()";
    tab.wait_for(&format!(
        "{inside}.map((page) => page.querySelector('.koi-pond canvas')).every({is_drawn})"
    ));
    assert!(tab.is(&format!(
        "{inside}.some((page) => page.querySelector('[data-renderer=canvas2d]'))"
    )));
}
