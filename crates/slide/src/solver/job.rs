//! Selects a search algorithm for a board, and runs it as a job.

use quadrille_core::{Job, JobStatus, Millis};
use serde::{Deserialize, Serialize};

use super::beam::AnytimeSearch;
use super::optimal::OptimalSearch;
use crate::board::{Board, Goal};
use crate::error::Error;
use crate::moves::Moves;

/// A sequence of moves that reaches the goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The moves, in order.
    pub moves: Moves,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

/// Solves `board` optimally if it has at most 16 squares, however long that takes, and otherwise as
/// well as `time_limit` allows. In WebAssembly, which has no clock, step a [`Solver`] instead.
///
/// # Errors
/// Returns [`Error::Unsolvable`] if `goal` is unreachable.
#[cfg(not(target_family = "wasm"))]
pub fn solve(board: &Board, goal: Goal, time_limit: Millis) -> Result<Solution, Error> {
    let start_time = std::time::Instant::now();
    let get_elapsed = || start_time.elapsed().as_millis() as Millis;
    Ok(quadrille_core::run_to_completion(&mut Solver::new(board, goal, time_limit)?, get_elapsed))
}

/// The search for a [`Solution`], as a [`Job`] that can be cancelled between steps.
pub struct Solver {
    board: Board,
    goal: Goal,
    time_limit: Millis,
    has_hard_deadline: bool,
    lower_bound: usize,
    algorithm: Algorithm,
}

enum Algorithm {
    Optimal(OptimalSearch),
    Beam(Box<AnytimeSearch>),
}

impl Solver {
    /// Creates a search for `board`. `time_limit` applies to boards of more than 16 squares.
    ///
    /// # Errors
    /// Returns [`Error::Unsolvable`] if `goal` is unreachable.
    pub fn new(board: &Board, goal: Goal, time_limit: Millis) -> Result<Self, Error> {
        board.check_solvable(goal)?;
        let board = board.normalize_for(goal);
        let algorithm = if Self::is_optimal_for(&board) {
            Algorithm::Optimal(OptimalSearch::new(&board))
        } else {
            Algorithm::Beam(Box::new(AnytimeSearch::new(&board)))
        };
        let lower_bound = board.manhattan_distance() as usize;
        Ok(Self { board, goal, time_limit, has_hard_deadline: false, lower_bound, algorithm })
    }

    /// Returns whether `board` is small enough for the optimal search.
    pub(crate) fn is_optimal_for(board: &Board) -> bool {
        board.tiles().len() <= 16
    }

    /// Applies the time limit to small boards too, whose solution may then be suboptimal.
    #[must_use]
    pub fn with_hard_deadline(self) -> Self {
        Self { has_hard_deadline: true, ..self }
    }
}

impl Job<Solution> for Solver {
    fn step(&mut self, elapsed: Millis) -> JobStatus<Solution> {
        let moves = match &mut self.algorithm {
            Algorithm::Optimal(search) => {
                let moves = search.step();
                self.lower_bound = search.lower_bound();
                // The last eighth of the time limit is reserved for the beam search.
                let is_late = elapsed >= self.time_limit - self.time_limit / 8;
                if moves.is_none() && self.has_hard_deadline && is_late {
                    self.algorithm = Algorithm::Beam(Box::new(AnytimeSearch::new(&self.board)));
                }
                moves
            }
            Algorithm::Beam(search) => search.step(elapsed, self.time_limit, self.lower_bound),
        };
        let Some(mut moves) = moves else { return JobStatus::InProgress(None) };
        if self.goal == Goal::BlankFirst {
            moves.iter_mut().for_each(|direction| *direction = direction.opposite());
        }
        JobStatus::Done(Solution { optimal: moves.len() <= self.lower_bound, moves: Moves(moves) })
    }
}
