//! The koi: a body of three layers, and fins that are baked once for all fish.

mod body;
mod dorsal;
mod face;
mod fin;
mod lighting;
mod marking;
mod outline;
mod pattern;
mod scales;
mod variety;

pub use body::{BOUNDS as BODY_BOUNDS, KoiLayer, body, body_layer};
pub use fin::Fin;
pub use marking::marked_koi_body;
pub use outline::{PECTORAL_X, PELVIC_X, SNOUT_X, TAIL_X, half_width, shadow};
pub use variety::{Koi, Variety};
