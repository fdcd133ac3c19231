//! The two back ends that draw a scene, and the governor that chooses between them.
//!
//! Callers fill a [`Scene`] and hand it to a [`Stage`], which picks the back end and the quality.

mod canvas2d;
mod quality;
mod ripple_field;
mod stage;
mod surface;
mod webgl2;

pub use stage::{Stage, StageOptions};
pub use surface::{Surface, css_color, draw_bitmap, new_canvas, set_canvas_size};
pub use webgl2::ContextLease;

use koi_scene::Scene;

/// A way to draw the pond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackEnd {
    WebGl2,
    Canvas2d,
}

impl BackEnd {
    /// As in addresses and markup.
    pub fn name(self) -> &'static str {
        match self {
            Self::WebGl2 => "webgl2",
            Self::Canvas2d => "canvas2d",
        }
    }
}

impl std::str::FromStr for BackEnd {
    type Err = UnknownBackEnd;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_named = |back_end: &Self| back_end.name().eq_ignore_ascii_case(name);
        [Self::WebGl2, Self::Canvas2d]
            .into_iter()
            .find(is_named)
            .ok_or(UnknownBackEnd)
    }
}

/// A name that is neither `webgl2` nor `canvas2d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownBackEnd;

impl std::fmt::Display for UnknownBackEnd {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the back end must be webgl2 or canvas2d")
    }
}

impl std::error::Error for UnknownBackEnd {}

/// What a frame asked of the browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameCost {
    pub draw_calls: u32,
    /// Poses, looks, line ends, pens and draw order.
    pub object_bytes: usize,
    /// Images and the ripple field.
    pub pixel_bytes: usize,
}

/// A back end. It keeps its own copy of one scene, and brings that up to date as it draws.
trait Renderer {
    /// Stretches a committed scene over the whole canvas. `None` means that this renderer is broken.
    fn draw(&mut self, scene: &Scene, size_px: [u32; 2], effects: bool) -> Option<FrameCost>;
}
