//! A retained 2D scene and the two back ends that draw it.
//!
//! Callers fill a [`Scene`] and hand it to a [`Stage`], which picks the back end and the quality.

mod canvas2d;
mod quality;
mod ripple_field;
mod scene;
mod stage;
mod surface;
mod webgl2;

pub use scene::{
    AtlasFull, Blend, ImageId, Layer, LayerId, LineId, Look, MAX_OBJECTS, Pen, Pose, Poses, Scene, SpriteId,
    Strip, Water, WaterLight,
};
pub use stage::{Stage, StageOptions};
pub use surface::{Surface, css_color, new_canvas, set_canvas_size};
#[cfg(feature = "studio")]
pub(crate) use webgl2::ContextLease;

use crate::card::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackEnd {
    WebGl2,
    Canvas2d,
}

impl Named for BackEnd {
    const NAMES: &[(Self, &str)] = &[(Self::WebGl2, "webgl2"), (Self::Canvas2d, "canvas2d")];
}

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
