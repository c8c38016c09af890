//! The bot's difficulty levels.

use std::str::FromStr;

use quadrille_core::{Direction, Job, JobStatus, Millis, Random};
use serde::{Deserialize, Serialize};

use super::network::TRAINED_NETWORK;
use super::search::create_search;
use crate::duel::Duel;
use crate::error::Error;
use crate::side::Side;

/// The approximate search speed, which determines the size of the champion's transposition table.
const NODES_PER_MILLISECOND: u32 = 2000;

/// The strength of the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Plays random safe moves.
    Beginner,
    /// Searches one turn ahead, but plays 40% of its moves at random.
    Easy,
    /// Searches two or three turns ahead, but plays 6% of its moves at random.
    Medium,
    /// Searches about six turns ahead.
    Hard,
    /// Searches until its time limit.
    Champion,
}

impl Level {
    /// All levels, from the weakest to the strongest.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Champion];

    /// The lowercase name.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "champion"][self as usize]
    }

    /// Returns a job that selects a move for `side` within `time_limit`. Below the champion, the
    /// job completes in one short step, and its result depends only on `duel` and `seed`.
    pub fn think(
        self,
        duel: &Duel,
        side: Side,
        time_limit: Millis,
        seed: u64,
    ) -> impl Job<Direction> + use<> {
        let mut random = Random::new(seed ^ (u64::from(duel.turns()) << 33 | (side as u64) << 32));
        let (random_move_percent, node_budget) = match self {
            Self::Beginner => (100, 0),
            Self::Easy => (40, 12),
            Self::Medium => (6, 60),
            Self::Hard => (0, 1000),
            Self::Champion => (0, time_limit.clamp(1, 1000) as u32 * NODES_PER_MILLISECOND),
        };
        let random_move = sample_safe_move(duel, side, &mut random);
        let fallback = random_move.or(duel.heading(side)).unwrap_or(Direction::Up);
        let has_choice = !duel.is_over() && duel.safe_moves(side).count() > 1;
        let mut search = (has_choice && random.next_below(100) >= random_move_percent)
            .then(|| create_search(duel, side, &TRAINED_NETWORK, node_budget, &mut random));
        move |elapsed: Millis| {
            let Some(search) = &mut search else { return JobStatus::Done(fallback) };
            let is_timed = self == Self::Champion;
            let step_budget = if is_timed { search.nodes_per_step() } else { node_budget };
            if search.search_nodes(step_budget) && is_timed && elapsed + 1 < time_limit {
                return JobStatus::InProgress(None);
            }
            JobStatus::Done(search.best_move().0)
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        level.ok_or_else(|| Error::UnknownLevel {
            value: text.chars().take(40).collect(),
            known: Self::ALL.map(Self::name).join(", "),
        })
    }
}

pub fn sample_safe_move(duel: &Duel, side: Side, random: &mut Random) -> Option<Direction> {
    let move_count = duel.safe_moves(side).count() as u32;
    duel.safe_moves(side).nth(random.next_below(move_count) as usize)
}
