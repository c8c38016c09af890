//! Searches that run on a worker: hints and bots.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rules::{BotLevel, PlayerId, Rules};
use crate::{Job, create_single_step_job};

/// The hints and bots for the rules `R`.
pub trait GameSolver<R: Rules> {
    /// The argument of [`ViewContext::request_search`](super::ViewContext::request_search).
    type Request: Serialize + DeserializeOwned;
    /// The argument of [`View::handle_search_result`](super::View::handle_search_result).
    type Response: Serialize + DeserializeOwned + Default + 'static;

    /// Starts the search that a view requested.
    fn create_search_job(_request: Self::Request) -> Box<dyn Job<Self::Response>> {
        create_single_step_job(Default::default)
    }

    /// Starts choosing the next action of `player` in `state`. Returns `None` if there is no bot
    /// of that `level`.
    fn create_bot_job(
        _state: &R,
        _player: PlayerId,
        _level: BotLevel,
        _seed: u64,
    ) -> Option<Box<dyn Job<R::Action>>> {
        None
    }
}

/// The solver of a game that has no hint search and no bot.
pub struct NoSolver;

impl<R: Rules> GameSolver<R> for NoSolver {
    type Request = ();
    type Response = ();
}
