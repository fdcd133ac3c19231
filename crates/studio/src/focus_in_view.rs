//! Keeps the focused control out from under a preview that sticks to the top of the screen.
//!
//! The style sheets give such controls a scroll margin, which WebKit ignores when the focus moves.

use gloo::utils::{document, window};
use koi_browser::page::listen;
use leptos::prelude::*;
use web_sys::Element;

pub fn honour_scroll_margins() {
    StoredValue::new_local(listen(&document(), "focusin", |event| {
        let control = event_target::<Element>(event);
        // A button that is being pressed must stay under the pointer.
        let may_move = control.matches(":hover") == Ok(false);
        let is_within = |margin| control.get_bounding_client_rect().top() < margin;
        if may_move && top_margin(&control).is_some_and(is_within) {
            control.scroll_into_view();
        }
    }));
}

/// In CSS pixels, where it has one.
fn top_margin(control: &Element) -> Option<f64> {
    let style = window().get_computed_style(control).ok()??;
    let margin = js_sys::parse_float(&style.get_property_value("scroll-margin-top").ok()?);
    (margin > 0.0).then_some(margin)
}
