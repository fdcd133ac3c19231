//! What a case works with: a browser, a site of its own, and shorthand for the card.

use koi_harness::{Browser, Engine, Frame, Picture, Pointer, Site, stroke};
use serde_json::json;
use std::cell::Cell;
use std::ops::Deref;

pub const ROOT: &str = "[data-koi-scratch]";
pub const FOIL: &str = "canvas[data-layer=foil]";
pub const POND: &str = ".koi-pond canvas";
pub const THEMES: [&str; 6] = [
    "new-year",
    "mid-autumn",
    "winter",
    "birthday",
    "rain",
    "plain",
];
pub const PHONE: (u32, u32) = (390, 844);
/// A prize that any screenshot gives away.
pub const LOUD_PRIZE: &str =
    "prize=JACKPOT&code=SECRET7&link=https://shop.example&reward=%23ff00ff";
pub const TICK: [[f64; 2]; 3] = [[0.15, 0.5], [0.4, 0.8], [0.85, 0.15]];

/// Keys as WebDriver spells them.
pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const LEFT: &str = "\u{e012}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

pub const SAVED_CARDS: &str =
    "Object.keys(localStorage).filter((key) => key.includes(':scratches:')).length";
pub const FILL_STORAGE: &str = "for (let size = 1 << 20; size >= 1; ) try { localStorage[localStorage.length] = 'x'.repeat(size); } catch { size >>= 1; }";

/// Messages keep their order, so by its answer a frame has heard everything that was sent before.
const ANSWER_PINGS: &str = "addEventListener('message', ({ data }) => data === 'ping' && parent.postMessage('pong', '*'));";

/// Baking goes on in slices, each of which asks for the next by a message.
const COUNT_SLICES: &str = "window.slices = 0;
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...message) { slices++; post.apply(this, message); };";

pub struct Tab<'a> {
    browser: &'a Browser,
    /// A new origin for each case, so that each starts with empty storage.
    pub site: Site,
    /// `webgl2` or `canvas2d`.
    pub back_end: &'static str,
    has_asked_for_pond: Cell<bool>,
}

impl Deref for Tab<'_> {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        self.browser
    }
}

impl<'a> Tab<'a> {
    pub fn new(browser: &'a Browser, back_end: &'static str) -> Self {
        let tab = Self {
            browser,
            site: Site::start(),
            back_end,
            has_asked_for_pond: Cell::new(false),
        };
        tab.site.add_prelude(&tab.site.error_reporter());
        tab.site.add_prelude(ANSWER_PINGS);
        tab.site.add_prelude(COUNT_SLICES);
        tab.set_screen(PHONE.0, PHONE.1, 1.0);
        tab
    }

    /// Whether the case has opened a card that may draw with its back end.
    pub fn has_used_back_end(&self) -> bool {
        self.has_asked_for_pond.get()
    }

    /// Fails a case in which any page or frame threw, and leaves the browser as it was found.
    pub fn finish(self) {
        assert_eq!(self.eval("window.errors ?? []"), json!([]));
        self.delete("/actions");
        self.enter_frame(None);
        self.run("try { localStorage.clear() } catch {}");
        self.post("/url", json!({ "url": "about:blank" }));
        assert_eq!(self.site.page_errors(), [""; 0]);
        if self.engine == Engine::Chromium {
            self.devtools("Emulation.setEmulatedMedia", json!({ "features": [] }));
            self.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": "" }));
            self.devtools("Emulation.setAutoDarkModeOverride", json!({}));
        }
    }

    /// The card page's address, with this case's back end.
    pub fn card_url(&self, options: &str, fragment: &str) -> String {
        self.has_asked_for_pond
            .update(|has_asked| has_asked || !fragment.contains("reward="));
        self.site.url(&format!(
            "index.html?renderer={}&{options}#{fragment}",
            self.back_end
        ))
    }

    /// Opens a card from plain fields, and waits until it takes input.
    pub fn open_card(&self, fields: &str) {
        self.open(&self.card_url("", fields));
        self.wait_until_loaded();
    }

    /// For a case that is about one back end, or about the choice of one (`auto`).
    pub fn open_card_on(&self, back_end: &str, fields: &str) {
        self.open(
            &self
                .site
                .url(&format!("index.html?renderer={back_end}#{fields}")),
        );
        self.wait_until_loaded();
    }

    /// WebKit trusts every address that it can be given here, so there the page loses by hand what plain HTTP lacks.
    pub fn open_over_plain_http(&self, path: &str) {
        if self.engine != Engine::WebKit {
            return self.open(&self.site.insecure_url(path));
        }
        self.site.add_prelude(
            "delete Navigator.prototype.clipboard; delete Navigator.prototype.share; delete Crypto.prototype.subtle;
             delete Crypto.prototype.randomUUID; delete PointerEvent.prototype.getCoalescedEvents;",
        );
        self.open(&self.site.url(path));
    }

    pub fn wait_until_loaded(&self) {
        self.wait_for(&format!(
            "($('{ROOT}')?.dataset.state ?? 'loading') != 'loading'"
        ));
    }

    pub fn wait_for_pond(&self) {
        self.wait_for(&format!(
            "$('{POND}:not([hidden])')?.getAnimations().length === 0"
        ));
        // Its first frame is a sketch.
        self.wait_until_settled(POND);
    }

    #[track_caller]
    pub fn wait_for_state(&self, state: &str) {
        self.wait_for(&format!("$('{ROOT}')?.dataset.state == '{state}'"));
    }

    /// Waits for the reveal, and for the foil to finish falling.
    #[track_caller]
    pub fn wait_until_bare(&self) {
        self.wait_for_state("revealed");
        self.wait_for("!$('[data-layer=shards]')");
    }

    pub fn state(&self) -> String {
        self.text(&format!("$('{ROOT}').dataset.state"))
    }

    pub fn progress(&self) -> f64 {
        self.number(&format!("$('{ROOT}').dataset.progress"))
    }

    pub fn area(&self) -> Frame {
        self.frame_of(FOIL)
    }

    /// One stroke of a finger, through fractions of the scratch area.
    pub fn scratch(&self, path: &[[f64; 2]]) {
        self.scratch_with(Pointer::Touch, self.area(), path);
    }

    pub fn scratch_with(&self, pointer: Pointer, area: Frame, path: &[[f64; 2]]) {
        self.perform(
            pointer,
            &[stroke(
                &path.iter().map(|&point| area.at(point)).collect::<Vec<_>>(),
            )],
        );
        self.run("await frames(2)");
    }

    /// One stroke across the middle of each of these panels.
    pub fn rub_panels(&self, panels: impl IntoIterator<Item = usize>) {
        let rub = |panel: usize| {
            let seal = self.frame_of(&panel_selector(panel));
            stroke(&[seal.at([0.15, 0.5]), seal.at([0.85, 0.5])])
        };
        self.perform(
            Pointer::Touch,
            &[panels.into_iter().flat_map(rub).collect()],
        );
        self.run("await frames(2)");
    }

    pub fn foil(&self) -> Picture {
        self.canvas_pixels(FOIL)
    }

    /// For every page that is opened from now on.
    pub fn add_styles(&self, css: &str) {
        self.site.add_prelude(&format!(
            "const styles = new CSSStyleSheet();
             styles.replaceSync({});
             document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];",
            json!(css),
        ));
    }

    /// Reduced motion, for any engine. Call it before opening a page.
    pub fn prefer_reduced_motion(&self) {
        // A script cannot change what a style sheet's media query sees.
        self.add_styles("*, ::before { animation: none !important; transition: none !important; }");
        self.site.add_prelude(
            "const match = matchMedia.bind(window);
             window.matchMedia = (query) => match(query.includes('prefers-reduced-motion') ? 'all' : query);",
        );
    }

    /// Waits until nothing is being baked, and the elements that match have stopped moving and changing size.
    pub fn wait_until_settled(&self, selector: &str) {
        self.run(&format!(
            "const boxes = () => window.slices + JSON.stringify($$({}).map((element) => element.getBoundingClientRect()));
             for (let before; before != (before = boxes()); ) await frames(3);",
            json!(selector),
        ));
    }

    /// The clock of every page that is opened from now on starts at this time, and `clockShift` moves it.
    pub fn set_clock(&self, time: &str) {
        self.site.add_prelude(&format!(
            "const Real = (window.RealDate ??= Date);
             window.clockShift = Real.parse('{time}') - Real.now();
             window.Date = class extends Real {{
               constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
               static now = () => Real.now() + clockShift;
             }};"
        ));
    }

    /// Chromium only. It lasts until the case ends.
    pub fn emulate_media(&self, feature: &str, value: &str) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": feature, "value": value }] }),
        );
    }

    /// Opens a host page of another origin around this markup. It collects the cards' messages in `heard`.
    pub fn open_host(&self, body: &str) -> Site {
        let host = Site::start();
        host.add_prelude(&self.site.error_reporter());
        let script = "window.heard = [];
            addEventListener('message', (event) => event.data.source == 'koi-scratch' && heard.push(event.data));
            window.count = (type) => heard.filter((message) => message.type == type).length;
            window.send = (type, more) => window.frames[0].postMessage({ source: 'koi-scratch', type, ...more }, '*');
            window.delivered = (frame = window.frames[0]) => new Promise((resolve) => {
              addEventListener('message', ({ data }) => data === 'pong' && resolve());
              frame.postMessage('ping', '*');
            });";
        self.open(&host.put(
            "host.html",
            format!("<!doctype html><script>{script}</script><body style='margin:0'>{body}"),
        ));
        host
    }

    /// An embed of 300 x 400.
    pub fn iframe(&self, fields: &str, attributes: &str) -> String {
        format!(
            "<iframe width=300 height=400 frameborder=0 {attributes} src=\"{}\"></iframe>",
            self.card_url("embed", fields)
        )
    }

    /// One stroke on the card in a frame, once that has loaded.
    pub fn scratch_embed(&self, selector: &str, path: &[[f64; 2]]) {
        let outer = self.frame_of(selector);
        let inner = self.in_frame(selector, || {
            self.wait_until_loaded();
            self.area()
        });
        self.scratch_in_frame(outer, inner, path);
    }

    /// `inner` is the foil's place within `outer`. The stroke starts in its middle, clear of rounded corners.
    pub fn scratch_in_frame(&self, outer: Frame, inner: Frame, path: &[[f64; 2]]) {
        let area = Frame {
            left: outer.left + inner.left,
            top: outer.top + inner.top,
            ..inner
        };
        self.scratch_with(Pointer::Touch, area, &[&[[0.5, 0.5]], path].concat());
    }

    /// Looks inside one of a host page's frames.
    pub fn in_frame<T>(&self, selector: &str, look: impl FnOnce() -> T) -> T {
        self.enter_frame(Some(selector));
        let seen = look();
        assert_eq!(self.eval("window.errors ?? []"), json!([]));
        self.enter_frame(None);
        seen
    }
}

pub fn panel_selector(panel: usize) -> String {
    format!("[data-panel]:nth-of-type({})", panel + 1)
}

/// Back and forth over the whole area, in `rows` passes.
pub fn sweep(rows: usize) -> Vec<[f64; 2]> {
    let pass = |row: usize| {
        let y = 0.02 + 0.96 * row as f64 / (rows - 1) as f64;
        if row.is_multiple_of(2) {
            [[0.02, y], [0.98, y]]
        } else {
            [[0.98, y], [0.02, y]]
        }
    };
    (0..rows).flat_map(pass).collect()
}

/// The colour of the loud prize.
pub fn is_magenta(pixel: [u8; 4]) -> bool {
    Picture::is_near(pixel, [255, 0, 255, 255], 40)
}

pub fn is_clear(foil: &Picture, point: [f64; 2]) -> bool {
    foil.at_fraction(point)[3] == 0
}

pub fn is_solid(foil: &Picture, point: [f64; 2]) -> bool {
    foil.at_fraction(point)[3] == 255
}

/// The share of the foil's pixels that are really gone.
pub fn cleared_share(foil: &Picture) -> f64 {
    foil.pixels
        .iter()
        .map(|pixel| f64::from(255 - pixel[3]))
        .sum::<f64>()
        / 255.0
        / foil.pixels.len() as f64
}
