//! Takes the pictures for the README, the docs, link previews and the maker. Arguments name those to take.

use koi_card::{Field, Group, Named, seal};
use koi_harness::{Browser, Engine, Picture, Pointer, Site, project_root, stroke};
use koi_locales::Lang;
use koi_maker_model::{Currency, Draft, Starter};

/// Hands the page's frames to this program, so that a picture shows the same moment on any machine.
const MANUAL_CLOCK: &str = "let waiting = [], time = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (window.isManual ? waiting.push(callback) : request(callback));
    window.tick = (count, stepMs) => { while (count--) (time += stepMs), waiting.splice(0).forEach((callback) => callback(time)); };";
const ZIGZAG: [[f64; 2]; 10] = [
    [0.45, 0.16],
    [0.14, 0.34],
    [0.74, 0.2],
    [0.14, 0.46],
    [0.86, 0.29],
    [0.14, 0.58],
    [0.86, 0.42],
    [0.18, 0.7],
    [0.86, 0.55],
    [0.34, 0.78],
];
const ANIMATION_STEP_MS: u16 = 80;

type Take = fn(&Browser, &Site);

fn open_card(browser: &Browser, site: &Site, fields: &str) {
    browser.open(&site.url(&format!("index.html?quality=full#{fields}")));
    browser.wait_for("$('.koi-pond canvas:not([hidden])')?.getAnimations().length === 0");
    // The first frame is only a sketch.
    browser.run("await sleep(2000); window.isManual = true");
}

fn scratch(browser: &Browser, path: &[[f64; 2]]) {
    let area = browser.frame_of("[data-layer=foil]");
    browser.perform(
        Pointer::Touch,
        &[stroke(
            &path.iter().map(|&point| area.at(point)).collect::<Vec<_>>(),
        )],
    );
}

fn reveal(browser: &Browser) {
    browser.run("$('[data-action=reveal]').click(); await sleep(100)");
}

fn save(picture: &Picture, path: &str) {
    save_at(picture, path, 88);
}

fn save_at(picture: &Picture, path: &str, quality: u8) {
    let encoder = jpeg_encoder::Encoder::new_file(project_root().join(path), quality).unwrap();
    encoder
        .encode(
            picture.pixels.as_flattened(),
            picture.width as u16,
            picture.height as u16,
            jpeg_encoder::ColorType::Rgba,
        )
        .unwrap();
}

fn animation(browser: &Browser, site: &Site) {
    browser.set_screen(300, 560, 1.0);
    open_card(browser, site, "to=Grandma&prize=¥888&seed=8");
    let mut frames = vec![browser.screenshot(); 6];
    let mut film = |count| {
        for _ in 0..count {
            browser.run(&format!("tick(1, {ANIMATION_STEP_MS})"));
            frames.push(browser.screenshot());
        }
    };
    for pair in ZIGZAG.windows(2) {
        scratch(browser, pair);
        film(2);
    }
    reveal(browser);
    film(40);
    let file = std::fs::File::create(project_root().join("docs/pictures/scratching.gif")).unwrap();
    let width = frames[0].width as u16;
    let height = frames[0].height as u16;
    let mut encoder = gif::Encoder::new(file, width, height, &[]).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    let mut shown = Picture::paint(width.into(), height.into(), |_, _| [0; 4]);
    for mut frame in frames {
        // What has hardly changed is left clear, so that the frame before shows through.
        for (pixel, shown) in frame.pixels.iter_mut().zip(&mut shown.pixels) {
            if Picture::is_near(*pixel, *shown, 14) {
                *pixel = [0; 4]
            } else {
                *shown = *pixel
            }
        }
        let frame = gif::Frame::from_rgba_speed(width, height, frame.pixels.as_flattened_mut(), 20);
        encoder
            .write_frame(&gif::Frame {
                delay: ANIMATION_STEP_MS / 10,
                dispose: gif::DisposalMethod::Keep,
                ..frame
            })
            .unwrap();
    }
}

fn themes(browser: &Browser, site: &Site) {
    browser.set_screen(390, 780, 1.0);
    let cards = [
        ("new-year", "en"),
        ("mid-autumn", "zh-Hans"),
        ("winter", "en"),
        ("birthday", "zh-Hant"),
        ("rain", "en"),
        ("plain", "en"),
    ];
    let pictures = cards.map(|(theme, lang)| {
        open_card(
            browser,
            site,
            &format!(
                "theme={theme}&lang={lang}&seed=8&to={}",
                if lang == "en" { "Grandma" } else { "奶奶" }
            ),
        );
        if theme == "new-year" {
            scratch(browser, &ZIGZAG);
            browser.run("tick(8, 100)");
        } else if theme != "plain" {
            reveal(browser);
            browser.run("tick(90, 100); await sleep(2000)");
        }
        browser.screenshot()
    });
    save(
        &Picture::tiled(&pictures, pictures.len()),
        "docs/pictures/themes.jpg",
    );
}

fn tickets(browser: &Browser, site: &Site) {
    browser.set_screen(390, 780, 1.0);
    let tickets = [
        ("game=match3&prize=Dinner+on+me&theme=winter", 9),
        ("game=sum&prize=¥888&emblem=福&lang=zh-Hans", 7),
        (
            "game=pick&choices=Dinner%0ACinema%0AA+day+off&theme=birthday",
            1,
        ),
    ];
    let pictures = tickets.map(|(fields, open_count)| {
        open_card(browser, site, &format!("seed=5&{fields}"));
        browser.run(&format!(
            "$$('[data-panel]').slice(0, {open_count}).forEach((panel) => panel.click());
             await sleep(100); tick(60, 100); await sleep(2500)"
        ));
        browser.screenshot()
    });
    save(
        &Picture::tiled(&pictures, pictures.len()),
        "docs/pictures/tickets.jpg",
    );
}

/// It shows foil and fish, and nothing of any prize.
fn link_preview(browser: &Browser, site: &Site) {
    browser.set_screen(1200, 630, 1.0);
    open_card(
        browser,
        site,
        "frame=none&seed=8&koi=30&brush=24&threshold=100&lang=zh-Hans",
    );
    browser.run("$('.pool').remove(); $('.koi-controls').remove(); $('.koi-lamp').remove()");
    scratch(
        browser,
        &[
            [0.3, 0.14],
            [0.06, 0.5],
            [0.28, 0.42],
            [0.1, 0.84],
            [0.3, 0.74],
        ],
    );
    scratch(
        browser,
        &[
            [0.7, 0.26],
            [0.9, 0.16],
            [0.72, 0.58],
            [0.94, 0.5],
            [0.7, 0.86],
        ],
    );
    browser.run("tick(130, 100); $('.koi-ghost')?.remove()");
    save(&browser.screenshot(), "site/preview.jpg");
}

/// The finished cards that the maker starts from, in each of its languages.
fn starters(browser: &Browser, site: &Site) {
    browser.set_screen(360, 540, 300.0 / 360.0);
    std::fs::create_dir_all(project_root().join("site/starters")).unwrap();
    for (lang, region) in Lang::OF_STUDIO.into_iter().zip(["US", "CN", "TW"]) {
        for &(starter, name) in Starter::NAMES {
            let token = starter_token(starter, lang, Currency::of_region(region));
            browser.open(&site.url(&format!("index.html?quality=full&embed&card#{token}")));
            browser.wait_for("$('[data-state=covered], [data-member]')");
            match starter {
                Starter::Family => {}
                Starter::Grandma => scratch(browser, &ZIGZAG[2..9]),
                Starter::Treat => _ = browser.run("$('[data-panel]').click()"),
                _ => reveal(browser),
            }
            browser.wait_for("!$('.koi-pond:not([data-pond])')");
            browser.run(
                "window.isManual = true; await sleep(300); tick(70, 100); await sleep(1500);
                 $$('.koi-controls, .guidance, .feeding-hint, .koi-ghost').forEach((part) => part.remove());
                 await sleep(300); tick(2, 16); await sleep(500); tick(3, 16);",
            );
            save_at(
                &browser.screenshot(),
                &format!("site/starters/{name}-{lang}.jpg"),
                72,
            );
        }
    }
}

fn starter_token(starter: Starter, lang: Lang, currency: &'static Currency) -> String {
    let mut draft = Draft::default();
    draft.usual_currency = currency.code;
    draft.start_from(starter, lang);
    let card = draft.fields(starter.form(), lang).with(&[
        (Field::Seed, "8"),
        (Field::Brush, "15"),
        (Field::Threshold, "100"),
    ]);
    let names = match lang {
        Lang::English => "Grandma Grandpa Mum Dad Auntie Uncle Sister Brother Cousin",
        Lang::SimplifiedChinese => "奶奶 爷爷 妈妈 爸爸 姑姑 舅舅 姐姐 弟弟 表妹",
        _ => "奶奶 爺爺 媽媽 爸爸 姑姑 舅舅 姊姊 弟弟 表妹",
    };
    let member = |name| card.with(&[(Field::Id, name), (Field::To, name)]);
    let token = match starter {
        Starter::Family => {
            Group::new("family", &names.split(' ').map(member).collect::<Vec<_>>()).seal()
        }
        Starter::Draw => seal(&card.with(&[(Field::Prize, &draft.prizes[0].prize)])),
        _ => seal(&card),
    };
    token.unwrap()
}

fn animals(browser: &Browser, site: &Site) {
    browser.set_screen(1200, 2100, 1.0);
    browser.open(&site.url("studio.html#gallery"));
    browser.wait_for("$('.animals canvas:not([hidden])')");
    browser.run("window.isManual = true; await sleep(500); tick(10, 100)");
    save(
        &browser.screenshot_of(".animals"),
        "docs/pictures/animals.jpg",
    );
}

fn main() {
    let browser = Browser::launch(Engine::Chromium);
    let site = Site::start();
    site.add_prelude(MANUAL_CLOCK);
    std::fs::create_dir_all(project_root().join("docs/pictures")).unwrap();
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let takes: [(&str, Take); _] = [
        ("animation", animation),
        ("themes", themes),
        ("tickets", tickets),
        ("preview", link_preview),
        ("animals", animals),
        ("starters", starters),
    ];
    for (name, take) in takes {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            take(&browser, &site);
        }
    }
}
