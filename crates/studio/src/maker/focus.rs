//! Moves the keyboard's focus about the maker.

use gloo::timers::callback::Timeout;
use gloo::utils::body;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// As long as the style sheet's `ignore-taps`.
const TAP_PAUSE_MS: u32 = 400;

/// Takes the eye and the keyboard to a place that is about to be filled.
pub fn go_to(place: NodeRef<Div>) {
    request_animation_frame(move || {
        if let Some(place) = place.try_get_untracked().flatten() {
            _ = place.focus();
            place.scroll_into_view();
        }
    });
}

/// Takes the keyboard to the element with the id `make-NAME`, even one that is tucked away.
pub fn go_to_control(name: &str) {
    if let Some(control) = document().get_element_by_id(&format!("make-{name}")) {
        if let Ok(Some(fold)) = control.closest("details") {
            _ = fold.set_attribute("open", "");
        }
        let scrolled_px = window().scroll_y();
        _ = control.unchecked_into::<HtmlElement>().focus();
        if window().scroll_y() != scrolled_px {
            pause_taps();
        }
    }
}

/// The rest of a double tap would press whatever the scrolling has brought under the finger.
fn pause_taps() {
    let mark = |is_on| _ = body().toggle_attribute_with_force("data-just-scrolled", is_on);
    mark(true);
    Timeout::new(TAP_PAUSE_MS, move || mark(false)).forget();
}
