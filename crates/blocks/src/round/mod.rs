//! A game in progress: one engine for all five modes.
//!
//! Time advances from one timer to the next (gravity, key repeat, lock delay), so the result does
//! not depend on the frame rate.

mod action;
mod active_piece;
mod engine;
mod event;
mod keys;
mod mode;
mod rules;
mod scoring;
mod state;
mod well;

pub use action::{Action, Handling, Key};
pub use event::{Ending, Event, Row};
pub use mode::Mode;
pub(crate) use rules::{CLASSIC_LINES_KEY, CLASSIC_SCORES_KEY, create_score};
pub use scoring::{LockResult, Spin};
pub use state::Round;
pub use well::Well;
