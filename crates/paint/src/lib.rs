//! Geometry, colour, the compositing operators, and baking a painting into pixels.

mod bake;
mod cache;
mod color;
mod frame_colors;
mod geometry;
mod noise;
pub mod operators;

pub use bake::{Bake, Bitmap, Painting};
pub use cache::BoundedCache;
pub use color::{Rgb, Rgba, contrast, is_light, rgb};
pub use frame_colors::FrameColors;
pub use geometry::{Rect, Region, smoothstep};
pub use noise::cell_random;
