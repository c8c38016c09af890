//! The sources of players' actions.

use quadrille_core::game::{BotLevel, PlayerId};
use serde::{Deserialize, Serialize};

/// The source of one player's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Controller {
    /// A person at this device.
    Local,
    /// A built-in bot, which the session schedules.
    Bot(BotLevel),
    /// Another process or device, whose actions the caller submits.
    Remote,
}

/// The running score of consecutive games between the same controllers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// One for each player.
    pub controllers: Vec<Controller>,
    /// The number of games that each player has won.
    pub wins: Vec<u32>,
}

/// A request for a bot's next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct BotRequest {
    pub player: PlayerId,
    pub level: BotLevel,
    pub turn: u32,
}

/// The response to a [`BotRequest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotAction {
    /// The request that this responds to.
    pub request: BotRequest,
    /// The code of the chosen action.
    pub code: u32,
}
