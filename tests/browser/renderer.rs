//! The two back ends draw alike, and the card outlives their faults.

use crate::tab::*;
use koi_harness::Picture;

crate::cases![
    BothBackEnds: the_sampler_has_the_right_geometry_order_and_tint,
    #[slow] Once: both_back_ends_draw_the_same_scenes,
    #[slow] Once: an_unchanged_scene_uploads_nothing_and_a_pond_takes_few_draw_calls,
    #[slow] Once: a_restored_context_is_rebuilt,
    #[slow] Once: canvas2d_takes_over_the_same_fish_when_no_restore_comes,
    Once: canvas2d_takes_over_from_a_missing_webgl2_or_a_bad_shader,
    #[slow] Once: quality_follows_frame_time_down_and_back_up,
    #[slow] BothBackEnds: no_frames_are_drawn_untouched_hidden_or_off_screen,
    #[slow] Once: unmounting_frees_every_listener_and_gl_object,
];

/// Keeps a GL canvas's pixels for reading, and counts what is asked of either kind of context.
const WATCH_DRAWING: &str = "window.draws = window.uploaded = 0;
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    };
    const spy = (type, method, note) => {
      const original = type.prototype[method];
      type.prototype[method] = function (...values) { note(this, values); return original.apply(this, values); };
    };
    spy(WebGL2RenderingContext, 'drawElements', () => draws++);
    spy(CanvasRenderingContext2D, 'fillRect', (context) => context.canvas.closest('.koi-pond') && draws++);
    for (const method of ['texSubImage2D', 'texImage2D', 'bufferData', 'bufferSubData']) {
      spy(WebGL2RenderingContext, method, (_, values) => (uploaded += values.find((value) => value?.byteLength)?.byteLength ?? 0));
    }";

const LOSE_CONTEXT: &str =
    "window.loser = $('.koi-pond canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    loser.loseContext(); await frames(3);";

fn open_scene(tab: &Tab, state: &str, back_end: &str) -> Picture {
    tab.open(
        &tab.site
            .url(&format!("studio.html#bench?{state}&renderer={back_end}")),
    );
    tab.wait_for(&format!("$('.screen')?.dataset.renderer == '{back_end}'"));
    tab.canvas_pixels(".screen canvas")
}

fn back_end(tab: &Tab) -> String {
    tab.text(&format!("$('{ROOT}').dataset.renderer"))
}

fn the_sampler_has_the_right_geometry_order_and_tint(tab: &Tab) {
    tab.site.add_prelude(WATCH_DRAWING);
    let picture = open_scene(tab, "scene=sampler", tab.back_end);
    let expected = [
        ("upright", [35, 35], 0xff0000),
        ("upright", [65, 65], 0xffffff),
        ("its edge", [21, 50 - 5], 0xff0000),
        ("past its edge", [18, 45], 0x404040),
        ("turned a quarter clockwise", [165, 35], 0xff0000),
        ("turned", [135, 35], 0x0000ff),
        ("mirrored and stretched", [290, 40], 0xff0000),
        ("squashed", [290, 28], 0x404040),
        ("tinted", [365, 65], 0x80ff40),
        ("tinted", [335, 35], 0x800000),
        ("half alpha", [435, 35], 0xa02020),
        ("fogged", [556, 70], 0x8c8c8c),
        ("the upper layer", [50, 150], 0x00ff00),
        ("the newer sprite", [150, 150], 0x00ff00),
        ("added light", [250, 150], 0xc0c080),
        ("no bleeding", [406, 106], 0xffffff),
        ("no bleeding", [493, 193], 0xffffff),
        ("no bleeding in a mip", [520, 120], 0xffff00),
        ("a strip", [60, 245], 0xff0000),
        ("a strip", [240, 275], 0xffffff),
        ("under its arch", [150, 285], 0x404040),
        ("a mirrored, translucent strip", [400, 262], 0xa02020),
        ("a mirrored strip", [500, 244], 0xa0a0a0),
        ("a line", [100, 350], 0xff0000),
        ("beside it", [100, 359], 0x404040),
        ("a wide, translucent line", [300, 359], 0x20a0a0),
        ("a sprite on a layer above a line", [60, 334], 0x0000ff),
    ];
    for (what, [x, y], color) in expected {
        let [_, red, green, blue] = u32::to_be_bytes(color);
        assert!(
            Picture::is_near(picture.at(x, y), [red, green, blue, 255], 4),
            "{what} at {x}, {y}: {:?}",
            picture.at(x, y)
        );
    }
    assert_eq!(
        picture
            .crop(300, 100, 100, 100)
            .share(|pixel| Picture::is_near(pixel, [64, 64, 64, 255], 3)),
        1.0,
        "a fringe"
    );
    assert_eq!(
        picture
            .crop(400, 258, 40, 4)
            .share(|pixel| Picture::is_near(pixel, [160, 32, 32, 255], 5)),
        1.0,
        "a seam"
    );
}

fn both_back_ends_draw_the_same_scenes(tab: &Tab) {
    tab.site.add_prelude(WATCH_DRAWING);
    // Edges are smoothed differently, so a few pixels may differ.
    for (state, most_unlike) in [
        ("scene=sampler", 0.012),
        ("scene=still&n=600", 0.002),
        ("scene=lines&n=300", 0.004),
    ] {
        let [webgl2, canvas2d] =
            ["webgl2", "canvas2d"].map(|back_end| open_scene(tab, state, back_end));
        assert!(
            webgl2.share(|pixel| pixel != webgl2.at(0, 0)) > 0.03,
            "{state} is blank"
        );
        let unlike = webgl2.share_unlike(&canvas2d, 48);
        assert!(unlike < most_unlike, "{state}: {unlike}");
    }
}

fn an_unchanged_scene_uploads_nothing_and_a_pond_takes_few_draw_calls(tab: &Tab) {
    tab.site.add_prelude(WATCH_DRAWING);
    let per_frame = |counter: &str| {
        tab.run(&format!(
            "await frames(1); window.{counter} = 0; await frames(4); return window.{counter} / 4"
        ))
        .as_f64()
        .unwrap()
    };
    for state in ["scene=still&n=1000", "scene=lines&n=1000"] {
        open_scene(tab, state, "webgl2");
        assert_eq!(
            [per_frame("uploaded"), per_frame("draws")],
            [0.0, 1.0],
            "{state}"
        );
    }
    open_scene(tab, "scene=sprites&n=1024", "webgl2");
    assert_eq!(per_frame("uploaded"), 1024.0 * 12.0);
    for theme in ["new-year", "mid-autumn", "rain"] {
        tab.open(
            &tab.site
                .url(&format!("index.html?renderer=webgl2#theme={theme}")),
        );
        tab.wait_until_loaded();
        tab.click("[data-action=reveal]");
        tab.wait_for_pond();
        assert!((3.0..=10.0).contains(&per_frame("draws")), "{theme}");
    }
}

/// A half-scratched card whose pond stands still, so that pictures of it can be compared.
fn open_still_card(tab: &Tab) -> (Picture, f64) {
    tab.prefer_reduced_motion();
    tab.open_card_on("auto", "seed=3&message=.&threshold=100&brush=40");
    tab.scratch(&sweep(7)[..10]);
    tab.wait_for_pond();
    assert_eq!(back_end(tab), "webgl2");
    (tab.screenshot_of(FOIL), tab.progress())
}

fn a_restored_context_is_rebuilt(tab: &Tab) {
    // However long the screenshot below takes, the card must not give up waiting until the test says so.
    tab.site.add_prelude(
        "const wait = setTimeout, cancel = clearTimeout, held = new Map();
         window.setTimeout = (work, ms) => (ms == 1500 ? (held.set(-held.size - 1, work), -held.size) : wait(work, ms));
         window.clearTimeout = (id) => (held.has(id) ? held.set(id, null) : cancel(id));
         window.runOutOfPatience = () => held.forEach((work) => work?.());",
    );
    let (before, progress) = open_still_card(tab);
    tab.run(LOSE_CONTEXT);
    let waiting = tab.screenshot_of(FOIL).crop(20, 20, 200, 200);
    assert!(
        waiting.share(|[red, green, ..]| green > red.saturating_add(30)) > 0.95,
        "still water shows meanwhile"
    );
    tab.run("loser.restoreContext()");
    tab.wait_for_pond();
    tab.run("runOutOfPatience(); await frames(3)");
    assert_eq!(
        (back_end(tab).as_str(), tab.progress()),
        ("webgl2", progress)
    );
    // The foil is repainted too, with all its strokes at once, which shades a few pixels of their edges otherwise.
    assert!(before.share_unlike(&tab.screenshot_of(FOIL), 2) < 0.002);
}

fn canvas2d_takes_over_the_same_fish_when_no_restore_comes(tab: &Tab) {
    let (before, progress) = open_still_card(tab);
    tab.run(LOSE_CONTEXT);
    tab.wait_for(&format!("$('{ROOT}').dataset.renderer == 'canvas2d'"));
    tab.wait_for_pond();
    let after = tab.screenshot_of(FOIL);
    let is_koi = |[red, green, ..]: [u8; 4]| red > 140 && green < 90;
    let in_both = before
        .pixels
        .iter()
        .zip(&after.pixels)
        .filter(|&(&one, &other)| is_koi(one) && is_koi(other))
        .count();
    assert!(
        before.share(is_koi) > 0.002
            && in_both as f64 / before.pixels.len() as f64 > 0.75 * before.share(is_koi)
    );
    assert!(before.share_unlike(&after, 60) < 0.03);
    assert_eq!(
        (tab.progress(), tab.number("$$('.koi-pond canvas').length")),
        (progress, 1.0)
    );
}

fn canvas2d_takes_over_from_a_missing_webgl2_or_a_bad_shader(tab: &Tab) {
    tab.site.add_prelude(
        "const getContext = HTMLCanvasElement.prototype.getContext, shaderSource = WebGL2RenderingContext.prototype.shaderSource;
         if (location.search.includes('missing')) {
           HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return kind == '2d' ? getContext.call(this, kind, ...rest) : null; };
         }
         WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
           shaderSource.call(this, shader, source.replace('u_slopes, v_uv', 'nonsense'));
         };",
    );
    for options in ["missing", "renderer=webgl2"] {
        tab.open(&tab.site.url(&format!("index.html?{options}#seed=3")));
        tab.wait_until_loaded();
        tab.click("[data-action=reveal]");
        tab.wait_for_pond();
        tab.wait_until_bare();
        assert_eq!(back_end(tab), "canvas2d");
        assert!(
            tab.screenshot_of(FOIL)
                .share(|[red, green, ..]| red > 150 && green < 80)
                > 0.001,
            "koi"
        );
    }
}

/// The page is given a clock of the test's own, so the machine's real speed plays no part.
fn quality_follows_frame_time_down_and_back_up(tab: &Tab) {
    // The screen runs at 30 Hz, so that seconds of smooth running take few real frames.
    tab.site.add_prelude(
        "window.frameMs = 34; window.steps = [];
         let clock = 0, last;
         const request = requestAnimationFrame;
         window.requestAnimationFrame = (callback) => request(async (time) => {
           if (time != last) (clock += frameMs), (last = time);
           callback(clock);
           await null;
           const canvas = document.querySelector('.koi-pond canvas:not([hidden])');
           const step = canvas && `${document.querySelector('[data-koi-scratch]').dataset.renderer} ${Math.round(100 * canvas.width / canvas.clientWidth)}`;
           if (step && step != steps.at(-1)) steps.push(step);
         });",
    );
    tab.set_screen(260, 400, 1.0);
    tab.open_card_on("auto", "koi=1");
    tab.click("[data-action=reveal]");
    tab.wait_for_pond();
    tab.run("window.frameMs = 200");
    tab.wait_for("steps.length == 5");
    tab.run("window.frameMs = 40");
    tab.wait_for("steps.length >= 6");
    tab.wait_for("steps.length == 7");
    let steps = "webgl2 100,webgl2 75,webgl2 70,canvas2d 100,canvas2d 70,canvas2d 100,webgl2 70";
    assert_eq!(tab.text("steps"), steps);
}

fn no_frames_are_drawn_untouched_hidden_or_off_screen(tab: &Tab) {
    tab.site.add_prelude(WATCH_DRAWING);
    let is_drawing = || {
        tab.run("await frames(3); const before = draws; await frames(6); return draws > before")
            == true
    };
    let set_hidden = |is_hidden: bool| {
        tab.run(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {is_hidden}, configurable: true }});
             document.dispatchEvent(new Event('visibilitychange'));"
        ))
    };
    tab.open_card("koi=2");
    tab.wait_for_pond();
    assert!(tab.is("draws") && !is_drawing(), "untouched");
    tab.scratch(&[[0.5, 0.5]]);
    assert!(is_drawing());
    set_hidden(true);
    assert!(!is_drawing(), "hidden");
    set_hidden(false);
    assert!(is_drawing());
    tab.run("document.documentElement.style.paddingBottom = '3000px'; document.body.style.height = '100vh'; scrollTo(0, 2000)");
    assert!(!is_drawing(), "off screen");
    tab.run("scrollTo(0, 0)");
    assert!(is_drawing());

    tab.open(&tab.card_url("embed", "koi=2"));
    tab.wait_until_loaded();
    tab.run("await frames(20)");
    assert!(
        tab.is("!$('.koi-pond canvas')"),
        "an untouched embed holds no context"
    );
    tab.scratch(&[[0.5, 0.5]]);
    tab.wait_for("draws");
}

/// Counts what the page holds: listeners, observers, GL objects and contexts.
pub const COUNT_HOLDINGS: &str = "window.held = { listeners: 0, observers: 0, objects: 0, contexts: 0 };
    const tally = (type, method, what, change) => {
      const original = type.prototype[method];
      type.prototype[method] = function (...values) { held[what] += change; return original.apply(this, values); };
    };
    tally(EventTarget, 'addEventListener', 'listeners', 1);
    tally(EventTarget, 'removeEventListener', 'listeners', -1);
    for (const type of [ResizeObserver, IntersectionObserver]) tally(type, 'observe', 'observers', 1), tally(type, 'disconnect', 'observers', -1);
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Program', 'Shader']) {
      tally(WebGL2RenderingContext, `create${kind}`, 'objects', 1);
      tally(WebGL2RenderingContext, `delete${kind}`, 'objects', -1);
    }
    const contexts = new Set(), getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind == 'webgl2' && context) contexts.add(context);
      return context;
    };
    window.holdings = () => {
      for (const context of contexts) if (context.isContextLost()) contexts.delete(context);
      return { ...held, contexts: contexts.size };
    };";

fn unmounting_frees_every_listener_and_gl_object(tab: &Tab) {
    tab.site.add_prelude(COUNT_HOLDINGS);
    tab.open_card_on("webgl2", "koi=too+many");
    let at_rest = tab.eval("holdings()");
    for round in 0..3 {
        tab.run(&format!("location.hash = 'id={round}&koi=2&game=match3'"));
        tab.wait_for_state("covered");
        tab.click("[data-action=reveal]");
        tab.wait_for_pond();
        assert!(tab.is("holdings().objects > 10 && holdings().contexts == 1"));
        tab.run("location.hash = 'koi=too+many'");
        tab.wait_for_state("error");
        assert_eq!(tab.eval("holdings()"), at_rest);
    }
}
