//! Foil, paper and type on a 2D canvas, for the card itself and for every picture that is made of it.

pub mod cover;
pub mod faces;
pub mod lettering;
mod lines;
pub mod mount;
pub mod passage;
