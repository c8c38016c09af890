//! Short solutions for large boards, by beam searches of increasing width.

mod anytime;
mod search;
mod subgoal;

pub use anytime::AnytimeSearch;
