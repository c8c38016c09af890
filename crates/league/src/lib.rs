//! A round-robin league for any two-player game: the schedule, the result log, the standings and
//! the HTML report. The caller plays the games and opens the files.

mod error;
mod league;
mod ratings;
mod report;
mod result_log;
mod standings;

pub use error::Error;
pub use league::{League, ScheduledGame};
pub use report::{GameView, Report, Viewer};
pub use result_log::{Forfeit, GameResult, read_result_log};
pub use standings::{Standing, Standings, Translate};

/// This crate's Fluent messages.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
