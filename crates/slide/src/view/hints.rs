//! Uses the solver for hints, automatic play, and the optimal move count after a win.

use quadrille_core::{Direction, Message, Millis};

use super::Context;
use crate::board::Board;
use crate::game::SolveRequest;
use crate::generate::Scramble;
use crate::solver::{Solution, Solver};

/// The time limits of a hint on a board that the optimal search handles, and on a larger one.
const OPTIMAL_HINT_TIME: Millis = 1200;
const BEAM_HINT_TIME: Millis = 400;
/// The time limit of the search after a win, which does not block the player.
const REVIEW_TIME: Millis = 3000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum HintMode {
    #[default]
    Off,
    /// Marks the next move.
    Hint,
    /// Plays the solution.
    Autoplay,
}

#[derive(Default)]
pub struct HintController {
    pub mode: HintMode,
    /// The board of the pending search.
    requested: Option<Board>,
    playback: Option<SolutionPlayback>,
    /// The length of a solution of the initial board, and whether it is optimal.
    best_length: Option<(u32, bool)>,
    next_move_time: Millis,
}

/// The remainder of a solution.
struct SolutionPlayback {
    board: Board,
    /// A stack: the next move is last.
    moves: Vec<Direction>,
    is_optimal: bool,
    /// The time between moves in automatic play.
    interval: Millis,
}

impl HintController {
    pub fn set_mode(&mut self, context: &mut Context, mode: HintMode) {
        if context.is_live() {
            self.mode = mode;
            if mode != HintMode::Off {
                context.mark_assisted();
            }
            self.request_missing_solution(context);
            self.announce_status(context);
        }
    }

    fn request_missing_solution(&mut self, context: &mut Context) {
        let (state, board) = (context.rules(), context.rules().board());
        let (board, time_limit) = if board.is_solved() && self.best_length.is_none() {
            if let Scramble::Distance(distance) = Scramble::from_settings(context.settings()) {
                self.best_length = Some((distance, true));
                return;
            }
            (state.initial_board(), REVIEW_TIME)
        } else if self.mode != HintMode::Off && self.playback.is_none() {
            (board, if Solver::is_optimal_for(board) { OPTIMAL_HINT_TIME } else { BEAM_HINT_TIME })
        } else {
            return;
        };
        if self.requested.as_ref() != Some(board) {
            self.requested = Some(board.clone());
            context.request_search(SolveRequest { board: board.to_string(), time_limit });
        }
    }

    /// Advances the playback to the current board, or turns hints off if the board has diverged.
    pub fn sync_with_board(&mut self, context: &mut Context) {
        let board = context.rules().board();
        let has_diverged = self.playback.as_mut().is_some_and(|it| !it.advance_to(board));
        if board.is_solved() || has_diverged {
            (self.mode, self.playback) = (HintMode::Off, None);
        }
        self.request_missing_solution(context);
    }

    /// Handles an undo, a redo or a seek, which cancels the pending search.
    pub fn resync_state(&mut self, context: &mut Context) {
        (self.mode, self.requested) = (HintMode::Off, None);
        self.sync_with_board(context);
    }

    pub fn handle_solution(&mut self, context: &mut Context, solution: Solution) {
        let Some(board) = self.requested.take() else { return };
        let (state, length, optimal) = (context.rules(), solution.moves.0.len(), solution.optimal);
        // A suboptimal hint is not reused, because the search after a win has more time.
        if board == *state.initial_board() && (optimal || state.board().is_solved()) {
            self.best_length = Some((length as u32, optimal));
        }
        if board == *state.board() {
            let moves = solution.moves.0.into_iter().rev().collect();
            let interval = (12_000 / length.max(1) as Millis).clamp(30, 280);
            self.playback = Some(SolutionPlayback { board, moves, is_optimal: optimal, interval });
        }
        self.announce_status(context);
    }

    /// Plays the next move of automatic play if it is due. Returns whether moves remain.
    pub fn update_autoplay(&mut self, context: &mut Context) -> bool {
        let playback = self.get_playback(HintMode::Autoplay).filter(|_| context.is_live());
        let Some((playback, direction)) = playback else { return false };
        if context.now() >= self.next_move_time {
            self.next_move_time = context.now() + playback.interval;
            context.submit_action(direction.into());
        }
        true
    }

    /// Returns the playback and its next move, if the current mode is `mode`.
    fn get_playback(&self, mode: HintMode) -> Option<(&SolutionPlayback, Direction)> {
        let playback = self.playback.as_ref().filter(|_| self.mode == mode)?;
        Some((playback, *playback.moves.last()?))
    }

    /// Returns the tile to mark, and its direction.
    pub fn get_hint(&self) -> Option<(u8, Direction)> {
        let (playback, direction) = self.get_playback(HintMode::Hint)?;
        Some((playback.board.movable_tile(direction)?, direction))
    }

    pub fn get_status(&self, context: &Context) -> Option<Message> {
        if context.rules().board().is_solved() {
            let (moves, (best, is_optimal)) = (context.rules().move_count(), self.best_length?);
            let key = match is_optimal {
                true if moves == best => "slide-perfect",
                true => "slide-fewest",
                false => "slide-best-found",
            };
            return Some(Message::new(key).with("moves", moves).with("fewest", best.min(moves)));
        }
        let Some(playback) = &self.playback else {
            return (self.mode != HintMode::Off).then(|| Message::new("slide-thinking"));
        };
        let (tile, direction) = self.get_hint()?;
        let key = if playback.is_optimal { "slide-best-move" } else { "slide-good-move" };
        let message = Message::new(key).with("tile", tile).with("left", playback.moves.len());
        Some(message.with("direction", Message::new(direction.name())))
    }

    pub fn announce_status(&self, context: &mut Context) {
        if let Some(status) = self.get_status(context) {
            context.announce(status);
        }
    }
}

impl SolutionPlayback {
    /// Consumes moves until it reaches `board`. Returns whether it did.
    fn advance_to(&mut self, board: &Board) -> bool {
        while self.board != *board {
            let Some(direction) = self.moves.pop() else { return false };
            self.board.slide(direction);
        }
        true
    }
}
