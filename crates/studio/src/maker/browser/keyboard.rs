//! A phone's keyboard slides the page under the visible part, and what sticks to the page's top slides out of sight.

use gloo::events::EventListener;
use gloo::utils::{body, window};

/// Keeps `--visible-top` at the distance from the page's top edge to that of its visible part.
pub fn follow_visual_viewport() -> Option<[EventListener; 2]> {
    let viewport = window().visual_viewport()?;
    Some(["resize", "scroll"].map(|event| {
        let visible = viewport.clone();
        EventListener::new(&viewport, event, move |_| {
            // Someone who has zoomed in wants to see what they have zoomed to.
            let top = if visible.scale() > 1.01 {
                0.0
            } else {
                visible.offset_top()
            };
            _ = body()
                .style()
                .set_property("--visible-top", &format!("{top}px"));
        })
    }))
}
