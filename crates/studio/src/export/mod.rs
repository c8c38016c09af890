//! Exports one maze in any format.

mod data;
mod graphics;
mod source;
mod write;

pub use source::Export;
