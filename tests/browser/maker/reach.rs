//! Checks, for any studio page, that it can be reached: by keyboard, by screen reader and on a small screen.

use crate::tab::{ENTER, TAB, Tab};
use koi_harness::project_root;
use serde_json::json;

pub const SPACE: &str = " ";
pub const ESCAPE: &str = "\u{e00c}";
pub const CONTROL: &str = "\u{e009}";
const SHIFT: &str = "\u{e008}";
const MOST_STOPS: usize = 120;

pub fn press_with(tab: &Tab, modifier: &str, key: &str) {
    let strokes = [
        ("keyDown", modifier),
        ("keyDown", key),
        ("keyUp", key),
        ("keyUp", modifier),
    ]
    .map(|(kind, key)| json!({ "type": kind, "value": key }));
    tab.post(
        "/actions",
        json!({ "actions": [{ "type": "key", "id": "keys", "actions": strokes }] }),
    );
}

/// With Tab or Shift and Tab alone.
#[track_caller]
pub fn tab_to(tab: &Tab, selector: &str) {
    let whereabouts = format!(
        "((focus, selector) => focus.matches(selector) ? 'here'
           : focus.compareDocumentPosition($(selector)) & Node.DOCUMENT_POSITION_PRECEDING ? 'past' : 'short'
         )(document.activeElement, {})",
        json!(selector)
    );
    for _ in 0..MOST_STOPS {
        match tab.text(&whereabouts).as_str() {
            "here" => return,
            "past" => press_with(tab, SHIFT, TAB),
            _ => tab.press(TAB),
        }
    }
    panic!("the keyboard never reaches {selector}");
}

/// Presses Enter on it, which must leave the focus somewhere.
#[track_caller]
pub fn enter_on(tab: &Tab, selector: &str) {
    tab_to(tab, selector);
    tab.press(ENTER);
    let has_focus = tab.run(
        "await frames(3); return document.activeElement != document.body && !document.activeElement.disabled",
    );
    assert_eq!(has_focus, true, "{selector} dropped the focus");
}

#[track_caller]
pub fn key_action(tab: &Tab, action: &str) {
    enter_on(tab, &format!("[data-action={action}]"));
}

/// Call it before opening a page.
pub fn add_axe(tab: &Tab) {
    let axe =
        std::fs::read_to_string(project_root().join("node_modules/axe-core/axe.min.js")).unwrap();
    tab.site
        .add_prelude(&format!("if (window == top) {{ {axe} }}"));
}

#[track_caller]
pub fn assert_axe_finds_nothing(tab: &Tab) {
    let violations = tab.eval(
        "(await axe.run({ preload: false, iframes: false })).violations
           .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))",
    );
    assert_eq!(violations, json!([]));
}

/// At 320 pixels, upright and on its side, with text at its own size and at twice that.
#[track_caller]
pub fn assert_fits_small_screens(tab: &Tab) {
    let mut faults = Vec::new();
    for (width, height) in [(320, 568), (568, 320)] {
        tab.set_screen(width, height, 1.0);
        for text_size in ["200%", "100%"] {
            let found = tab.run(&format!(
                "document.documentElement.style.fontSize = '{text_size}'; {FIND_MISFITS}"
            ));
            faults.extend(
                found
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|fault| format!("{width} px, {text_size}: {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Sideways scrolling, and controls that are past an edge or that no scrolling uncovers.
const FIND_MISFITS: &str = "
    await frames(2);
    const page = $('dialog[open]') ?? document.documentElement;
    const isReachable = (control) => ['center', 'end'].some((block) => {
      control.scrollIntoView({ block });
      const { left, right, top, bottom } = control.getClientRects()[0];
      const hit = document.elementFromPoint((left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2);
      return left >= 0 && right <= innerWidth && control.contains(hit);
    });
    const misfits = [...page.querySelectorAll('a, button, input, select, textarea, summary')]
      .filter((control) => control.getClientRects().length && !control.closest('details:not([open]) > div') && !isReachable(control))
      .map((control) => control.outerHTML.slice(0, 70));
    return page.scrollWidth > page.clientWidth ? [`${page.scrollWidth} px wide`, ...misfits] : misfits;";
