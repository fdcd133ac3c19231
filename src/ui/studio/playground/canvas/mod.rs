//! Draws a setup on the page's canvases, and reads its probe.

mod easel;
mod gauge;
mod perform;
mod props;

pub use easel::{Easel, Reach};
pub use gauge::{Outcome, Reading};
pub use props::{CARD_PX, Props};
