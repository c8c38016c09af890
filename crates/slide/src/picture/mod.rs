//! The artwork on the tiles, for both screen and print: a built-in picture, a photo or numbers.

pub mod artwork;
mod built_in;
pub mod crop;
mod similarity;

pub use artwork::draw_board;
