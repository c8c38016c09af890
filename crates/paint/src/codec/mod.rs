//! Image file formats.

pub mod decode;
pub mod encode;
pub mod indexed_png;
