//! Thin adapters over the browser. Each owns its listeners, and drops them with itself.

pub mod accent;
pub mod calendar;
pub mod idling;
pub mod modal;
pub mod page;
pub mod picture;
pub mod placing;
pub mod pointer;
pub mod scene_runner;
pub mod schedule;
pub mod share;
pub mod storage;
pub mod watch;
