//! A game's state and its transitions.

use serde::{Deserialize, Serialize};

use super::score::{Score, Stat};
use crate::{LocalizedError, Millis, Settings};

/// A game's state. The same puzzle and timed actions always produce the same state, so one action
/// log serves saves, undo and replays.
pub trait Rules: Clone + 'static {
    /// The number of players, at least 1.
    const PLAYER_COUNT: u8 = 1;

    /// A player's input to the rules. Its `u32` code is stored, and so never changes.
    type Action: Copy + Into<u32> + TryFrom<u32>;
    /// A state change for the view to animate, sound and announce.
    type Event;
    /// The cause of an invalid puzzle.
    type Error: LocalizedError;

    /// Returns the initial state of `puzzle`. Reads only the
    /// [`Puzzle`](crate::settings::Role::Puzzle) settings.
    ///
    /// # Errors
    /// Fails if `puzzle`, which may come from a damaged file, is invalid.
    fn from_puzzle(settings: &Settings, puzzle: &str) -> Result<Self, Self::Error>;

    /// Applies `action` at the time last passed to [`Rules::advance_to`].
    fn apply_action(&mut self, action: Self::Action, events: &mut Vec<Self::Event>)
    -> ActionStatus;

    /// Advances game time to `time`. One long call must equal many short ones.
    fn advance_to(&mut self, _time: Millis, _events: &mut Vec<Self::Event>) {}

    /// Whether time alone changes the state. Such a game can be paused, and undo rewinds its clock.
    /// In other games the clock starts with the first action.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Whether actions can be undone.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Returns the point that undo restores, for rules in which time alone can complete a step.
    /// Such a step can be undone after the end too. `None` leaves undo to [`ActionStatus`].
    fn get_undo_point(&self) -> Option<UndoPoint> {
        None
    }

    /// Returns the only player who may submit `action`.
    fn get_action_owner(_action: Self::Action) -> PlayerId {
        PlayerId::FIRST
    }

    /// Returns the level of the built-in bot that the settings assign to `player`, if any.
    fn get_bot_level(&self, _player: PlayerId) -> Option<BotLevel> {
        None
    }

    /// Returns the number of the turn for which `player` has yet to act, if any. A bot is asked for
    /// one action for each turn number.
    fn get_pending_turn(&self, _player: PlayerId) -> Option<u32> {
        None
    }

    /// Returns the result once the game has ended. Called every frame.
    fn compute_outcome(&self, time: Millis) -> Option<Outcome>;

    /// Returns the statistics to show beside the board.
    fn compute_stats(&self, time: Millis) -> Vec<Stat>;

    /// Returns a short text that identifies this state. A replay must end in the one it records.
    fn compute_fingerprint(&self) -> String;
}

/// The zero-based index of a player in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// The first player, and the only one in a single-player game.
    pub const FIRST: Self = Self(0);

    /// The index into a list with one item for each player.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The strength of a built-in bot, from 0 for the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotLevel(pub u8);

/// The result of [`Rules::apply_action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionStatus {
    /// The state did not change, and the action is not logged.
    Rejected,
    /// Undo returns to the state just before the latest action with this status.
    StartedUndoStep,
    /// The action is undone together with the previous one.
    ContinuedUndoStep,
}

/// A point in a game's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UndoPoint {
    /// The number of actions that were accepted before it.
    pub action_count: usize,
    /// The game time.
    pub time: Millis,
}

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// `None` for a draw, or for a single player's loss.
    pub winner: Option<PlayerId>,
    /// The entries for the leaderboards.
    pub scores: Vec<Score>,
}
