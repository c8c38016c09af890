//! Detects the format of a file, and decodes it.

mod file;
mod pbm;
mod png;

pub use file::{Contents, decode_file};
