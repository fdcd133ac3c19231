//! Gives a frame a brand's colour, in place of its theme's.

use koi_paint::{FrameColors, Rgb, rgb};
use koi_render::css_color;
use leptos::attr::Attribute;
use leptos::prelude::*;

/// Styles to spread on an element that has a `data-theme`. With no accent they change nothing.
pub fn accented(accent: Option<u32>) -> impl Attribute {
    let colors = accent.map(|accent| FrameColors::of(rgb(accent)));
    let color = |part: fn(FrameColors) -> Rgb| colors.map(part).map(css_color);
    view! {
        <{..}
            style=("--paper", color(|colors| colors.paper))
            style=("--paper-deep", color(|colors| colors.paper_deep))
            style=("--ink", color(|colors| colors.ink))
            style=("--line", color(|colors| colors.line))
            style=("--shine", color(|colors| colors.shine))
            // A pattern behind the words would lower their contrast.
            style=("--pattern", colors.map(|_| "linear-gradient(#0000, #0000)"))
        />
    }
}
