//! A headless match: players and their controllers, the action log, undo, replays and the running
//! score of a series.
//!
//! ```text
//! Controller (local | bot | remote) -> (PlayerId, time, Action) -> Session -> Rules -> Event
//! ```
//!
//! A [`Session`] has no view, clock, thread or socket. The page, the window and the league pass it
//! the time and the actions, and run the searches that it requests for its bots.

mod action_log;
mod bot_job;
mod challenge;
mod controller;
pub mod document;
mod error;
mod ghost;
mod recording;
mod session;

pub use bot_job::create_bot_job;
pub use challenge::Challenge;
pub use controller::{BotAction, BotRequest, Controller, Series};
pub use error::Error;
pub use ghost::{Ghost, find_finish_time};
pub use quadrille_core::game::{BotLevel, PlayerId};
pub use recording::Recording;
pub use session::Session;

/// This crate's messages.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
