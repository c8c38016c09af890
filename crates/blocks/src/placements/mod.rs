//! Bitboard generation of every placement that a piece can reach under the modern rules.

mod generator;
mod move_table;
mod perft;
mod reachability;

pub use generator::placements;
pub use perft::{MAX_QUEUE_LENGTH, perft};
