//! A bot that plays a [`Round`](crate::Round) with legal actions, and two bots for the benchmark.
//!
//! ```
//! use quadrille_blocks::{Ending, Mode, Round, bot};
//! use quadrille_core::game::Rules;
//!
//! let mut round = Round::new(Mode::Sprint, 42);
//! while let Some(actions) = bot::suggest_actions(&round) {
//!     for action in actions {
//!         round.apply_action(action, &mut Vec::new());
//!     }
//! }
//! assert_eq!(round.ending(), Some(Ending::Goal));
//! ```

mod benchmark;
mod drop_search;
mod evaluation;
mod planner;
mod route;

pub use benchmark::{Benchmark, BenchmarkPlayer, BenchmarkResult};
pub use planner::{BotMove, Situation, suggest_actions};
