//! A headless session with its view and its clock, behind an interface that hides the game's types.

mod context;
mod race_status;
mod session;

pub use context::{ViewEnvironment, ViewRequest};
pub use session::{GameResult, Jump, ReplaySummary, SessionStatus, ViewSession};
pub use session::{open_session, verify_replay};
