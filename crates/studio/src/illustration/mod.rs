//! Draws a maze in a theme for paper, with its figures and scenery around it.

mod artwork;
mod composition;
mod walls;

pub use artwork::{Artwork, LINE_WIDTH, to_square};
pub use composition::Composition;
pub use walls::draw_walls;
