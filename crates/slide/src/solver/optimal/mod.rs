//! Shortest solutions for up to 16 squares, by IDA* with additive pattern databases.

mod cache;
mod database;
mod driver;
mod heuristic;
mod ida_star;
mod pattern_space;

pub use driver::OptimalSearch;
