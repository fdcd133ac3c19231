//! One WebDriver session.

use crate::engine::Driver;
use crate::{Engine, Picture, Point, Pointer, Step, gesture};
use base64::{Engine as _, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

const WAIT_LIMIT: Duration = Duration::from_secs(30);

/// An element's box in CSS pixels of the viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Frame {
    /// The point at fractions of the width and height.
    pub fn at(self, [x, y]: [f64; 2]) -> Point {
        [self.left + x * self.width, self.top + y * self.height]
    }
}

pub struct Browser {
    pub engine: Engine,
    agent: ureq::Agent,
    session_url: String,
    _driver: Driver,
}

impl Browser {
    /// Starts with a fresh profile.
    pub fn launch(engine: Engine) -> Self {
        Self::launch_with(engine, &[])
    }

    /// The other engines ignore `chromium_flags`.
    pub fn launch_with(engine: Engine, chromium_flags: &[&str]) -> Self {
        let driver = engine.start(chromium_flags);
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None);
        let agent = config
            .timeout_global(Some(Duration::from_secs(600)))
            .build()
            .into();
        let capabilities = json!({ "capabilities": { "alwaysMatch": driver.capabilities } });
        let mut browser = Self {
            engine,
            agent,
            session_url: format!("{}/session", driver.url),
            _driver: driver,
        };
        let session = browser.post("", capabilities);
        browser.session_url += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post(
            "/timeouts",
            json!({ "script": 590_000, "pageLoad": 60_000 }),
        );
        browser
    }

    /// Sends any WebDriver command, by its path within the session.
    pub fn post(&self, path: &str, body: Value) -> Value {
        read(
            path,
            self.agent
                .post(format!("{}{path}", self.session_url))
                .send_json(body),
        )
    }

    pub fn get(&self, path: &str) -> Value {
        read(
            path,
            self.agent.get(format!("{}{path}", self.session_url)).call(),
        )
    }

    pub fn delete(&self, path: &str) -> Value {
        read(
            path,
            self.agent
                .delete(format!("{}{path}", self.session_url))
                .call(),
        )
    }

    /// Chromium only.
    pub fn devtools(&self, method: &str, parameters: Value) -> Value {
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": method, "params": parameters }),
        )
    }

    /// Chromium's running totals for the page, such as `TaskDuration` in seconds. They count from the first call.
    pub fn metrics<const COUNT: usize>(&self, names: [&str; COUNT]) -> [f64; COUNT] {
        self.devtools("Performance.enable", json!({}));
        let answer = self.devtools("Performance.getMetrics", json!({}));
        let metrics = answer["metrics"].as_array().unwrap();
        names.map(|name| {
            let metric = metrics.iter().find(|metric| metric["name"] == name);
            metric.unwrap()["value"].as_f64().unwrap()
        })
    }

    /// Loads a page afresh, even if only its fragment differs from the present one.
    pub fn open(&self, url: &str) {
        for url in ["about:blank", url] {
            self.post("/url", json!({ "url": url }));
        }
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Chromium emulates a touch screen of this size. The others size their window, as far as they will.
    pub fn set_screen(&self, width: u32, height: u32, pixel_ratio: f64) {
        if self.engine == Engine::Chromium {
            let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": pixel_ratio, "mobile": false });
            self.devtools("Emulation.setDeviceMetricsOverride", metrics);
            self.devtools(
                "Emulation.setTouchEmulationEnabled",
                json!({ "enabled": true, "maxTouchPoints": 5 }),
            );
        } else {
            self.post(
                "/window/rect",
                json!({ "x": 0, "y": 0, "width": width, "height": height + 90 }),
            );
        }
    }

    /// Runs the body of an async function, in which `$` and `$$` find elements, `fill` pastes into a named control,
    /// and `sleep` and `frames` wait.
    pub fn run(&self, body: &str) -> Value {
        let mut outcome = self.post("/execute/async", script_command(body));
        assert!(
            outcome["thrown"].is_null(),
            "{} in: {body}",
            outcome["thrown"]
        );
        outcome["result"].take()
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.run(&format!("return {expression};"))
    }

    pub fn number(&self, expression: &str) -> f64 {
        self.eval(&format!("Number({expression})"))
            .as_f64()
            .unwrap_or_else(|| panic!("not a number: {expression}"))
    }

    pub fn text(&self, expression: &str) -> String {
        self.eval(&format!("String({expression})"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub fn is(&self, condition: &str) -> bool {
        self.eval(&format!("Boolean({condition})")) == true
    }

    /// Outlasts a page that reloads itself meanwhile.
    #[track_caller]
    pub fn wait_for(&self, condition: &str) {
        let started = Instant::now();
        let command = script_command(&format!("return Boolean({condition});"));
        loop {
            let response = self
                .agent
                .post(format!("{}/execute/async", self.session_url))
                .send_json(&command);
            let outcome: Value = response.unwrap().body_mut().read_json().unwrap();
            if outcome["value"]["result"] == true {
                return;
            }
            assert!(
                started.elapsed() < WAIT_LIMIT,
                "never true: {condition}; last {}; on {}",
                outcome["value"],
                self.eval("[location.pathname, document.body?.innerText.slice(0, 300)]")
            );
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    /// Takes a picture again and again, until one passes.
    #[track_caller]
    pub fn wait_for_picture(
        &self,
        take: impl Fn() -> Picture,
        passes: impl Fn(&Picture) -> bool,
    ) -> Picture {
        let started = Instant::now();
        loop {
            let picture = take();
            if passes(&picture) {
                return picture;
            }
            assert!(started.elapsed() < WAIT_LIMIT, "no picture passed");
        }
    }

    /// WebDriver's reference to the first element that matches.
    pub fn find(&self, selector: &str) -> Value {
        self.post(
            "/element",
            json!({ "using": "css selector", "value": selector }),
        )
    }

    /// The same, for the element that a function's body returns, which may be in a shadow tree.
    pub fn run_for_element(&self, body: &str) -> Value {
        self.post("/execute/sync", json!({ "script": body, "args": [] }))
    }

    pub fn element_path(&self, selector: &str) -> String {
        let element = self.find(selector);
        format!(
            "/element/{}",
            element
                .as_object()
                .unwrap()
                .values()
                .next()
                .unwrap()
                .as_str()
                .unwrap()
        )
    }

    /// What has only just appeared may ignore taps for a moment, which this waits out.
    pub fn click(&self, selector: &str) {
        self.wait_for(&format!(
            "getComputedStyle($({})).pointerEvents != 'none'",
            json!(selector)
        ));
        self.post(&format!("{}/click", self.element_path(selector)), json!({}));
    }

    /// Types into an element, or gives a file input its path.
    pub fn type_into(&self, selector: &str, text: &str) {
        self.post(
            &format!("{}/value", self.element_path(selector)),
            json!({ "text": text }),
        );
    }

    /// Presses each key in turn, wherever the focus is. WebDriver spells Tab as `\u{e004}`, and so on.
    pub fn press(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": strokes.collect::<Vec<_>>() }] }),
        );
    }

    /// Plays each sequence with a pointer of its own, all at once.
    pub fn perform(&self, pointer: Pointer, sequences: &[Vec<Step>]) {
        // WebKitGTK turns touch and pen into mouse, and then loses track of the button.
        let pointer = if self.engine == Engine::WebKit {
            Pointer::Mouse
        } else {
            pointer
        };
        self.post("/actions", gesture::actions(pointer, sequences));
    }

    /// One step of a touch, with every finger that is down. Chromium only, and it takes fractions of a pixel.
    pub fn touch(&self, kind: &str, fingers: &[Point]) {
        let points: Vec<_> = fingers
            .iter()
            .enumerate()
            .map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y }))
            .collect();
        self.devtools(
            "Input.dispatchTouchEvent",
            json!({ "type": kind, "touchPoints": points }),
        );
    }

    /// Sends later commands to the frame that matches, or with `None` to the top page.
    pub fn enter_frame(&self, selector: Option<&str>) {
        self.post(
            "/frame",
            json!({ "id": selector.map(|selector| self.find(selector)) }),
        );
    }

    pub fn frame_of(&self, selector: &str) -> Frame {
        let rect = self.eval(&format!(
            "$({}).getBoundingClientRect().toJSON()",
            json!(selector)
        ));
        let [left, top, width, height] =
            ["left", "top", "width", "height"].map(|side| rect[side].as_f64().unwrap());
        Frame {
            left,
            top,
            width,
            height,
        }
    }

    pub fn screenshot(&self) -> Picture {
        Picture::from_png(
            &STANDARD
                .decode(self.get("/screenshot").as_str().unwrap())
                .unwrap(),
        )
    }

    /// What the screen shows of an element, whatever lies over or under it.
    pub fn screenshot_of(&self, selector: &str) -> Picture {
        let frame = self.frame_of(selector);
        let ratio = self.number("devicePixelRatio");
        let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height]
            .map(|length| (length * ratio).round() as usize);
        self.screenshot().crop(left, top, width, height)
    }

    /// A canvas's own pixels.
    pub fn canvas_pixels(&self, selector: &str) -> Picture {
        let address = self.text(&format!("$({}).toDataURL()", json!(selector)));
        Picture::from_png(&STANDARD.decode(address.split_once(',').unwrap().1).unwrap())
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.agent.delete(&self.session_url).call();
    }
}

fn script_command(body: &str) -> Value {
    let script = format!(
        "const done = arguments[0], $ = (selector) => document.querySelector(selector),
           $$ = (selector) => [...document.querySelectorAll(selector)],
           fill = (name, value) => Object.assign($(`[name=${{name}}]`), {{ value }}).dispatchEvent(new Event('input', {{ bubbles: true }})),
           sleep = (ms) => new Promise((wake) => setTimeout(wake, ms)),
           frames = async (count) => {{ while (count--) await new Promise(requestAnimationFrame); }};
         (async () => {{ {body} }})().then((result) => done({{ result }}), (error) => done({{ thrown: `${{error}}` }}));"
    );
    json!({ "script": script, "args": [] })
}

fn read(path: &str, response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Value {
    let mut response = response.unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut body: Value = response
        .body_mut()
        .with_config()
        .limit(1 << 30)
        .read_json()
        .unwrap();
    assert!(
        response.status().is_success(),
        "{path}: {}",
        body["value"]["message"]
    );
    body["value"].take()
}
