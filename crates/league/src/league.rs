//! The schedule of a league, and its results so far.

use std::collections::BTreeMap;

use crate::error::Error;
use crate::result_log::GameResult;

const MAX_GAME_COUNT: usize = 50_000;

/// One game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScheduledGame {
    /// The 1-based position in the schedule.
    pub number: usize,
    /// The 0-based index of the starting position.
    pub map_index: u16,
    /// The indices of the first and second player in [`League::player_names`].
    pub players: [usize; 2],
}

/// A round robin in which each pair plays each map from both sides. `R` is a game's record.
#[derive(Clone, Debug)]
pub struct League<R> {
    player_names: Vec<String>,
    schedule: Vec<ScheduledGame>,
    results: BTreeMap<usize, GameResult<R>>,
}

impl<R> League<R> {
    /// Schedules the games map by map, so that an interrupted league is balanced.
    ///
    /// # Errors
    /// Returns [`Error::TooFewPlayers`] for fewer than two `player_names`, and
    /// [`Error::TooManyGames`] for more than 50,000 games.
    pub fn new(player_names: Vec<String>, map_count: u16) -> Result<Self, Error> {
        let player_count = player_names.len();
        (player_count >= 2).ok_or(Error::TooFewPlayers { count: player_count })?;
        let count = player_count.saturating_mul((player_count - 1) * usize::from(map_count));
        (count <= MAX_GAME_COUNT).ok_or(Error::TooManyGames { count, max: MAX_GAME_COUNT })?;

        let pairs = (0..player_count).flat_map(|low| {
            (low + 1..player_count).flat_map(move |high| [[low, high], [high, low]])
        });
        let games = (0..map_count).flat_map(|index| pairs.clone().map(move |pair| (index, pair)));
        let schedule = (1..).zip(games).map(|(number, (map_index, players))| ScheduledGame {
            number,
            map_index,
            players,
        });
        Ok(Self { player_names, schedule: schedule.collect(), results: BTreeMap::new() })
    }

    /// The names of the players, in the order given to [`League::new`].
    pub fn player_names(&self) -> &[String] {
        &self.player_names
    }

    /// Every game, played or not.
    pub fn schedule(&self) -> &[ScheduledGame] {
        &self.schedule
    }

    /// Returns the games that have no result, in schedule order.
    pub fn list_unplayed_games(&self) -> Vec<ScheduledGame> {
        let is_unplayed = |game: &ScheduledGame| !self.results.contains_key(&game.number);
        self.schedule.iter().copied().filter(is_unplayed).collect()
    }

    /// Stores `result`, replacing any earlier result of the same game.
    ///
    /// # Errors
    /// Returns [`Error::InvalidResult`] if the game is not scheduled or its score does not sum to 2.
    pub fn add_result(&mut self, result: GameResult<R>) -> Result<(), Error> {
        let number = result.number;
        let is_valid = (1..=self.schedule.len()).contains(&number)
            && matches!(result.score, [2, 0] | [1, 1] | [0, 2]);
        is_valid.ok_or(Error::InvalidResult { number })?;
        self.results.insert(number, result);
        Ok(())
    }

    /// Iterates over the finished games in schedule order.
    pub fn iter_results(&self) -> impl ExactSizeIterator<Item = (ScheduledGame, &GameResult<R>)> {
        self.results.values().map(|result| (self.schedule[result.number - 1], result))
    }
}
