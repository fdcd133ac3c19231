//! Writes what each engine shows to target/screens, for someone to look over before a release.

use koi_harness::{Browser, Engine, Picture, Pointer, Site, project_root, stroke};

const SCREENS: [(&str, u32, u32); 2] = [("phone", 390, 800), ("desktop", 1200, 760)];
const BACK_ENDS: [(&str, &str); 2] = [
    ("webgl2", "to=Grandma&sender=Mei&code=KOI20"),
    ("canvas2d", "to=奶奶&theme=mid-autumn&lang=zh-Hans"),
];
const TICKETS: [(&str, usize); 4] = [
    ("game=match3&prize=Tea&theme=winter", 9),
    ("game=sum&prize=¥888&emblem=福", 7),
    (
        "game=pick&choices=Dinner%0ACinema%0AA+day+off&theme=birthday",
        0,
    ),
    (
        "game=pick&choices=Dinner%0ACinema%0AA+day+off&theme=plain",
        1,
    ),
];
const STUDIO_PAGES: [&str; 6] = [
    "make",
    "make?mode=batch",
    "playground",
    "gallery",
    "bench",
    "check",
];
/// Each with what to do before the picture.
const OTHER_PAGES: [(&str, &str); 6] = [
    ("index.html", ""),
    (
        "index.html#foil=%230a7d5a&accent=%230a5d4a&emblem=Tea&lang=ja",
        "",
    ),
    (
        "index.html#opens=2099-01-01&to=Anneliese+Müller-Lüdenscheidt&lang=de",
        "",
    ),
    (
        "index.html#photo=preview.jpg&prize=Tea&sender=Mei",
        "$('[data-action=reveal]').click()",
    ),
    (
        "holiday.html",
        "$('#preview').click(); $('summary').click()",
    ),
    ("studio.html#make?mode=batch", DEAL_TO_A_GROUP),
];
const DEAL_TO_A_GROUP: &str = "fill('recipients', '奶奶、爷爷、Aunt Elizabeth、小宝');
    fill('total', '888');
    for (const action of ['deal', 'group-link']) {
      await sleep(1000);
      $(`[data-action=${action}]`)?.click();
    }
    await sleep(500);
    setTimeout(() => (location.href = $('a[data-group-link]').href), 50);";

/// Half scratched, and then revealed, on each back end.
fn cards(browser: &Browser, site: &Site) -> Vec<Picture> {
    let mut pictures = Vec::new();
    for (back_end, fields) in BACK_ENDS {
        browser.open(&site.url(&format!(
            "index.html?renderer={back_end}&quality=full#prize=¥888&seed=8&{fields}"
        )));
        browser.wait_for("$('.koi-pond canvas:not([hidden])')");
        let area = browser.frame_of("[data-layer=foil]");
        let path = [
            [0.5, 0.15],
            [0.15, 0.4],
            [0.8, 0.3],
            [0.2, 0.7],
            [0.85, 0.55],
        ];
        browser.perform(Pointer::Touch, &[stroke(&path.map(|point| area.at(point)))]);
        browser.run("await sleep(500)");
        pictures.push(browser.screenshot());
        browser.run("$('[data-action=reveal]').click(); await sleep(2500)");
        pictures.push(browser.screenshot());
    }
    pictures
}

/// Each game, in mid-play or at its end.
fn tickets(browser: &Browser, site: &Site) -> Vec<Picture> {
    let take = |(fields, open_count): (&str, usize)| {
        browser.open(&site.url(&format!("index.html#seed=5&{fields}")));
        browser.wait_for("$('[data-state=covered]')");
        browser.run(&format!(
            "$$('[data-panel]').slice(0, {open_count}).forEach((panel) => panel.click()); await sleep(3000)"
        ));
        browser.screenshot()
    };
    TICKETS.map(take).into()
}

fn studio(browser: &Browser, site: &Site) -> Vec<Picture> {
    let take = |page| {
        browser.open(&site.url(&format!("studio.html#{page}")));
        browser.wait_for("$('.studio h1')");
        browser.run("await sleep(2500)");
        browser.screenshot()
    };
    STUDIO_PAGES.map(take).into()
}

fn others(browser: &Browser, site: &Site) -> Vec<Picture> {
    let take = |(page, act): (&str, &str)| {
        browser.open(&site.url(page));
        browser.wait_for("$('h1')");
        browser.run(&format!("await sleep(1000); {act}"));
        std::thread::sleep(std::time::Duration::from_secs(3));
        let picture = browser.screenshot();
        browser.run("localStorage.clear()");
        picture
    };
    OTHER_PAGES.map(take).into()
}

fn main() {
    let folder = project_root().join("target/screens");
    std::fs::create_dir_all(&folder).unwrap();
    for engine in Engine::ALL {
        if !engine.is_installed() {
            println!("SKIPPED: {} is not installed", engine.name());
            continue;
        }
        let browser = Browser::launch(engine);
        let site = Site::start();
        for (screen, width, height) in SCREENS {
            browser.set_screen(width, height, 1.0);
            for (subject, pictures) in [
                ("card", cards(&browser, &site)),
                ("tickets", tickets(&browser, &site)),
                ("studio", studio(&browser, &site)),
                ("others", others(&browser, &site)),
            ] {
                let file = folder.join(format!("{}-{screen}-{subject}.png", engine.name()));
                let across = if width < height { pictures.len() } else { 2 };
                std::fs::write(&file, Picture::tiled(&pictures, across).to_png()).unwrap();
                println!("{}", file.display());
            }
        }
    }
}
