//! What phones do that no browser here does, imitated from their makers' documentation.

use crate::tab::*;
use koi_harness::{Pointer, site_folder};
use serde_json::json;
use std::process::Command;

crate::cases![
    #[slow] Once: a_screen_that_drops_to_30_hz_costs_no_quality,
    #[slow] OnceWithDevTools: the_card_keeps_its_colours_in_auto_dark_and_forced_colours,
    Once: no_shader_has_a_flat_varying,
    #[slow] Once: on_ios_the_sound_button_tells_the_truth_and_any_tap_unlocks,
    Once: on_android_a_missed_chime_plays_as_the_finger_lifts,
    Once: no_module_needs_simd,
    #[slow] Once: baking_waits_for_no_timer,
    #[slow] Once: a_foil_that_is_wiped_without_notice_is_painted_again,
    #[slow] Once: quick_taps_cannot_zoom_the_page,
];

const SOUND: &str = "[data-action=sound]";

/// The page is given a clock of the test's own, so the machine's real speed plays no part.
fn a_screen_that_drops_to_30_hz_costs_no_quality(tab: &Tab) {
    tab.site.add_prelude(
        "window.frameMs = 16.7; window.clock = 0;
         let last;
         const request = requestAnimationFrame;
         window.requestAnimationFrame = (callback) => request((time) => {
           if (time != last) (clock += frameMs), (last = time);
           callback(clock);
         });",
    );
    tab.set_screen(260, 400, 1.0);
    tab.open_card_on("auto", "koi=1");
    tab.click("[data-action=reveal]");
    tab.wait_for_pond();
    let quality =
        format!("[$('{ROOT}').dataset.renderer, $('{POND}').width / $('{POND}').clientWidth]");
    tab.run("await frames(20); window.frameMs = 33.4; await frames(90)");
    assert_eq!(tab.eval(&quality), json!(["webgl2", 1]));
}

fn the_card_keeps_its_colours_in_auto_dark_and_forced_colours(tab: &Tab) {
    let look = || {
        tab.open_card("theme=plain&prize=Tea&code=KOI20&reward=%23ffffff");
        tab.run("$('[data-action=reveal]').click()");
        tab.wait_until_bare();
        tab.screenshot()
    };
    let plain = look();
    // Android darkens pages only while the system is dark.
    tab.emulate_media("prefers-color-scheme", "dark");
    tab.devtools(
        "Emulation.setAutoDarkModeOverride",
        json!({ "enabled": true }),
    );
    assert!(look().share_unlike(&plain, 8) < 0.0001);
    tab.devtools("Emulation.setAutoDarkModeOverride", json!({}));
    tab.emulate_media("forced-colors", "active");
    assert!(look().share_unlike(&plain, 8) < 0.0001);
}

fn no_shader_has_a_flat_varying(tab: &Tab) {
    tab.site.add_prelude(
        "window.shaders = [];
         const give = WebGL2RenderingContext.prototype.shaderSource;
         WebGL2RenderingContext.prototype.shaderSource = function (shader, text) { shaders.push(text); give.call(this, shader, text); };",
    );
    for (page, varying) in [
        ("index.html?renderer=webgl2", "v_tint"),
        (
            "studio.html#bench?scene=lines&n=9&renderer=webgl2",
            "v_color",
        ),
    ] {
        tab.open(&tab.site.url(page));
        tab.wait_for(&format!(
            "shaders.some((text) => text.includes('{varying}'))"
        ));
        assert!(
            tab.is("shaders.every((text) => !/\\bflat\\s+(in|out)\\b/.test(text))"),
            "{page}"
        );
    }
}

/// An audio context that starts only when asked within this kind of event. `chimes` counts those that are heard.
pub fn audio_unlocked_by(tab: &Tab, event: &str) {
    tab.site.add_prelude(&format!(
        "window.chimes = 0;
         let isUnlocked = false;
         const parameter = {{ cancelScheduledValues() {{}}, setTargetAtTime() {{}} }};
         const node = () => ({{ connect() {{}}, gain: parameter }});
         window.AudioContext = class extends EventTarget {{
           state = 'suspended'; currentTime = 0; destination = node();
           createGain = node;
           createBuffer = () => ({{ copyToChannel() {{}} }});
           createBufferSource() {{
             const context = this;
             return {{ connect(output) {{ this.isChime = output == context.destination; }},
               start() {{ chimes += this.isChime && context.state == 'running'; }} }};
           }}
           async #become(state) {{ await 0; this.state = state; this.dispatchEvent(new Event('statechange')); }}
           resume() {{ isUnlocked ||= window.event?.type == '{event}' && {guard}; return isUnlocked ? this.#become('running') : new Promise(() => {{}}); }}
           suspend() {{ return this.#become('suspended'); }}
           close() {{ return this.#become('closed'); }}
         }};",
        guard = if event == "click" { "!window.event.target.matches('canvas[data-layer=foil]')" } else { "true" },
    ));
}

fn wait_for_sound(tab: &Tab, is_on: bool) {
    tab.wait_for(&format!(
        "$('{SOUND}').getAttribute('aria-pressed') == '{is_on}'"
    ));
}

fn on_ios_the_sound_button_tells_the_truth_and_any_tap_unlocks(tab: &Tab) {
    audio_unlocked_by(tab, "click");
    for tapped in [SOUND, "h1"] {
        tab.open_card("prize=Tea&reward=%23036");
        tab.scratch(&TICK);
        wait_for_sound(tab, false);
        tab.click(tapped);
        tab.scratch(&sweep(12));
        tab.wait_for("chimes == 1");
        wait_for_sound(tab, true);
    }
    tab.click(SOUND);
    tab.click("h1");
    wait_for_sound(tab, false);
}

fn on_android_a_missed_chime_plays_as_the_finger_lifts(tab: &Tab) {
    audio_unlocked_by(tab, "pointerup");
    tab.site.add_prelude(
        "addEventListener('pointerup', () => (window.atLift = [document.querySelector('[data-state]').dataset.state, chimes]), true)",
    );
    tab.open_card("prize=Tea&reward=%23036");
    tab.scratch_with(Pointer::Touch, tab.area(), &sweep(12));
    tab.wait_for("chimes == 1");
    assert_eq!(tab.eval("atLift"), json!(["revealed", 0]));
    wait_for_sound(tab, true);
}

/// Binaryen refuses a module that uses a feature which it has been told to leave out.
fn no_module_needs_simd(_: &Tab) {
    let files = std::fs::read_dir(site_folder())
        .unwrap()
        .map(|file| file.unwrap().path());
    let modules: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|ending| ending == "wasm"))
        .collect();
    assert!(!modules.is_empty());
    for module in modules {
        let check = Command::new("wasm-opt")
            .arg(&module)
            .args(["--all-features", "--disable-simd"])
            .output();
        assert!(check.unwrap().status.success(), "{}", module.display());
    }
}

/// WebKit holds chained timers back when it saves power. Here they never come at all.
fn baking_waits_for_no_timer(tab: &Tab) {
    tab.site.add_prelude(
        "const wait = setTimeout;
         window.setTimeout = (work, ms, ...rest) => (/card-/.test(new Error().stack) ? 0 : wait(work, ms, ...rest));",
    );
    tab.open_card("game=match3&koi=2");
    tab.scratch(&TICK);
    tab.wait_for_pond();
}

/// Safari sends no `contextlost` to a 2D canvas.
fn a_foil_that_is_wiped_without_notice_is_painted_again(tab: &Tab) {
    tab.site.add_prelude(
        "window.canvases = [];
         const get = HTMLCanvasElement.prototype.getContext;
         HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
           if (kind == '2d') canvases.push(this);
           return get.call(this, kind, ...rest);
         };",
    );
    tab.open_card_on("webgl2", "prize=Tea&koi=1");
    tab.scratch(&TICK);
    tab.wait_for_pond();
    let before = tab.foil();
    let signs = [
        "document.dispatchEvent(new Event('visibilitychange'))".to_owned(),
        format!(
            "const pond = $('{POND}'); await new Promise((lost) => {{ pond.addEventListener('webglcontextlost', lost); pond.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(); }})"
        ),
    ];
    for sign in signs {
        tab.run("canvases.forEach((canvas) => (canvas.width += 0))");
        assert_eq!(cleared_share(&tab.foil()), 1.0);
        tab.run(&sign);
        assert!(tab.foil().share_unlike(&before, 40) < 0.02, "{sign}");
    }
}

/// iOS zooms on a double tap unless the tapped element's `touch-action` rules that out.
fn quick_taps_cannot_zoom_the_page(tab: &Tab) {
    tab.open_card("prize=Tea&koi=1");
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    tab.wait_for_pond();
    for point in [[0.2, 0.2], [0.5, 0.5]] {
        let [x, y] = tab.area().at(point);
        assert_eq!(
            tab.text(&format!(
                "getComputedStyle(document.elementFromPoint({x}, {y})).touchAction"
            )),
            "manipulation"
        );
    }
}
