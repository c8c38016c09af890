//! Finds a shortest solution on small boards, and the best that time allows on large ones.

mod beam;
mod job;
mod optimal;
mod transitions;

#[cfg(not(target_family = "wasm"))]
pub use job::solve;
pub use job::{Solution, Solver};
pub use optimal::OptimalSearch;
