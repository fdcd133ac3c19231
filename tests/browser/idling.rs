//! What a card leaves undrawn: the pond under the foil, and the frames that no one is waiting for.

use crate::tab::*;

crate::cases![
    #[slow] BothBackEnds: a_glimpsed_pond_draws_only_its_opening_rests_and_wakes,
    OnceWithDevTools: the_glint_and_the_ghost_leave_the_main_thread_alone,
];

/// Frames pass eight times as fast. `drawn` counts their calls, and `share` is how much of the canvas they cover.
const WATCH_FRAMES: &str = "window.drawn = 0; window.share = 1;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (work) => request((time) => work(time * 8));
    const watch = (type, name, look) => {
      const method = type.prototype[name];
      type.prototype[name] = function (...given) {
        if (this.canvas.closest('.koi-pond')) look(this.canvas, ...given);
        return method.apply(this, given);
      };
    };
    const confine = (canvas, left, top, width, height) => (share = (width * height) / (canvas.width * canvas.height));
    watch(WebGL2RenderingContext, 'scissor', confine);
    watch(CanvasRenderingContext2D, 'rect', confine);
    watch(WebGL2RenderingContext, 'drawElements', () => drawn++);
    watch(CanvasRenderingContext2D, 'drawImage', () => drawn++);";

fn a_glimpsed_pond_draws_only_its_opening_rests_and_wakes(tab: &Tab) {
    let is_at_rest = "await (async (before) => (await sleep(600), drawn == before))(drawn)";
    tab.site.add_prelude(WATCH_FRAMES);
    tab.add_styles(".koi-pond { background: #f0f !important }");
    tab.open(&tab.card_url("quality=full", "frame=none&threshold=100&brush=20"));
    tab.wait_for_pond();
    let shows_backdrop = || tab.screenshot_of(FOIL).share(is_magenta) > 0.001;
    let covered = tab.number("drawn");
    tab.scratch(&[[0.2, 0.2], [0.3, 0.2]]);
    tab.wait_for(&format!("drawn > {covered} && {is_at_rest}"));
    assert!(tab.is("share < 0.25") && !shows_backdrop());

    let rested = tab.number("drawn");
    tab.scratch(&[[0.7, 0.8], [0.8, 0.8]]);
    assert!(tab.number("drawn") > rested && !shows_backdrop());
    tab.wait_for(is_at_rest);
    tab.click("[data-action=reveal]");
    tab.wait_until_bare();
    assert!(!shows_backdrop() && !tab.is(is_at_rest));
}

fn the_glint_and_the_ghost_leave_the_main_thread_alone(tab: &Tab) {
    let restyles = || tab.metrics(["RecalcStyleCount"])[0];
    tab.open_card("reward=%23036&threshold=100");
    tab.scratch(&[[0.2, 0.2], [0.4, 0.2]]);
    tab.wait_for("$('.koi-lamp[data-grip=let-go]')");
    let before = restyles();
    tab.run("await sleep(2000)");
    let count = restyles() - before;
    assert!(tab.is("$$('.koi-lamp, .koi-ghost').every((part) => part.getAnimations().length)"));
    assert!(count < 15.0, "restyled {count} times");
}
