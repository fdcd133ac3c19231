//! What goes on paper in place of the page.

use gloo::utils::{body, window};
use leptos::prelude::*;
use web_sys::Element;

pub struct PrintSheet(pub Element);

impl PrintSheet {
    /// Filled outside the page, where a new part costs no frame.
    pub fn new(kind: &'static str) -> Self {
        let sheet = view! { <div class=kind data-print translate="no" /> }.build();
        Self(Element::clone(&sheet))
    }

    pub fn add(&self, part: impl IntoView) {
        part.into_view().build().mount(&self.0, None);
    }

    /// It comes first in the body, so that the style sheet can keep all that follows off the paper.
    pub fn print(&self) {
        _ = body().prepend_with_node_1(&self.0);
        set_timeout(|| _ = window().print(), std::time::Duration::ZERO);
    }
}

impl Drop for PrintSheet {
    fn drop(&mut self) {
        self.0.remove();
    }
}
