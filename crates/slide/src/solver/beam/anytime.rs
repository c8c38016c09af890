//! Repeats a staged beam search at greater widths until the time limit.
//!
//! Each stage solves a row or a column, until the remaining board is small enough for one stage.

use quadrille_core::{Direction, Millis};

use super::search::{BeamSearch, SearchStatus, max_depth};
use super::subgoal::Subgoal;
use crate::board::Board;

const MIN_WIDTH: usize = 32;
/// The maximum number of parent links, at four bytes each. It limits the width.
const MAX_LINKS: usize = 16 << 20;
const NODES_PER_STEP: usize = 10_000;

/// A series of attempts on one solvable board, each wider than the previous one.
pub struct AnytimeSearch {
    board: Board,
    attempt: Attempt,
    attempt_start_time: Option<Millis>,
    best: Option<Vec<Direction>>,
}

impl AnytimeSearch {
    pub fn new(board: &Board) -> Self {
        let attempt = Attempt::new(board, MIN_WIDTH);
        Self { board: board.clone(), attempt, attempt_start_time: None, best: None }
    }

    /// Returns the best solution once `time_limit` has passed or its length is `lower_bound`.
    pub fn step(
        &mut self,
        now: Millis,
        time_limit: Millis,
        lower_bound: usize,
    ) -> Option<Vec<Direction>> {
        if now >= time_limit && self.best.is_some() {
            return self.best.take();
        }
        let elapsed = now - *self.attempt_start_time.get_or_insert(now);
        match self.attempt.step() {
            SearchStatus::InProgress => return None,
            SearchStatus::Solved(moves)
                if self.best.as_ref().is_none_or(|it| moves.len() < it.len()) =>
            {
                self.best = Some(moves);
            }
            SearchStatus::Solved(_) | SearchStatus::Failed => {}
        }
        // Quadruple the width while that leaves time for another attempt, then use the remainder.
        let (width, remaining) = (self.attempt.width, time_limit.saturating_sub(now));
        let affordable = remaining.saturating_mul(width as u64) / (elapsed + 1) * 3 / 4;
        let next_width = match usize::try_from(affordable).unwrap_or(usize::MAX) {
            affordable if self.best.is_none() || affordable >= 12 * width => 4 * width,
            affordable => affordable,
        }
        .min(MAX_LINKS / max_depth(self.board.size()));
        if self.best.as_ref().is_some_and(|best| best.len() <= lower_bound || next_width <= width) {
            return self.best.take();
        }
        (self.attempt, self.attempt_start_time) = (Attempt::new(&self.board, next_width), None);
        None
    }
}

/// One pass through all the stages, at one width.
struct Attempt {
    width: usize,
    /// The unsolved part of the board at the start of the current stage.
    board: Board,
    subgoal: Subgoal,
    search: BeamSearch,
    moves: Vec<Direction>,
}

impl Attempt {
    fn new(board: &Board, width: usize) -> Self {
        let subgoal = Subgoal::for_board(board);
        let search = BeamSearch::new(board, subgoal, width);
        Self { width, board: board.clone(), subgoal, search, moves: Vec::new() }
    }

    fn step(&mut self) -> SearchStatus {
        self.subgoal = match self.search.run(NODES_PER_STEP) {
            SearchStatus::Solved(moves) => {
                for direction in moves {
                    self.board.slide(direction);
                    if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
                        self.moves.push(direction);
                    }
                }
                if self.board.is_solved() {
                    return SearchStatus::Solved(std::mem::take(&mut self.moves));
                }
                self.board = self.subgoal.remove_line(&self.board);
                Subgoal::for_board(&self.board)
            }
            SearchStatus::Failed
                if self.subgoal == Subgoal::AllTiles
                    && let Some(edge) = Subgoal::for_shorter_edge(self.board.size()) =>
            {
                edge
            }
            status => return status,
        };
        self.search = BeamSearch::new(&self.board, self.subgoal, self.width);
        SearchStatus::InProgress
    }
}
