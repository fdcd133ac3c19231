//! The adapters that only the maker needs.

pub mod archive;
pub mod entropy;
pub mod files;
pub mod guest;
pub mod keyboard;
pub mod leaving;
pub mod list_file;
pub mod photo;
pub mod printing;
pub mod program;
