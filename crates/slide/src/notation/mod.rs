//! Boards as text: `1 2 3/4 5 6/7 8 0`, and the other ways in which people type them.

mod list;
mod rows;
mod tiles;

pub use list::{MAX_BOARDS, parse_boards};
pub use tiles::parse_canonical;
