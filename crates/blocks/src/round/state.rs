//! The state of a round, and its accessors.

use quadrille_core::game::UndoPoint;

use super::action::Key;
use super::active_piece::ActivePiece;
use super::event::{Ending, Event, Row};
use super::keys::KeyRepeater;
use super::mode::{Micros, Mode};
use super::scoring::Streak;
use super::well::Well;
use crate::board::{Board, HEIGHT, WIDTH};
use crate::piece::{Piece, Position};
use crate::randomizer::{PREVIEW_COUNT, Randomizer};

/// A game of falling blocks. Play it through [`Rules`](quadrille_core::game::Rules).
#[derive(Clone, Debug)]
pub struct Round {
    pub(super) mode: Mode,
    pub(super) well: Well,
    pub(super) line_goal: Option<u32>,
    pub(super) board: Board,
    pub(super) rows: [Row; HEIGHT],
    pub(super) randomizer: Randomizer,
    pub(super) active: ActivePiece,
    pub(super) held_piece: Option<Piece>,
    pub(super) can_hold: bool,
    pub(super) keys: KeyRepeater,
    pub(super) streak: Streak,
    pub(super) score: u64,
    pub(super) line_count: u32,
    pub(super) piece_count: u32,
    /// The game time, which stops when the game ends.
    pub(super) now: Micros,
    /// Hard drops before this time are rejected.
    pub(super) min_hard_drop_time: Micros,
    pub(super) action_count: usize,
    /// The last lock, or the start of the game. Each piece is one undo step.
    pub(super) piece_start: UndoPoint,
    pub(super) previous_piece_start: Option<UndoPoint>,
    pub(super) ending: Option<Ending>,
}

impl Round {
    /// Starts a game on an empty board, with the piece sequence of `seed`.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::with_board(mode, seed, Board::default(), &[])
    }

    /// Starts a game on `board` without its full rows. `queue` precedes the sequence of `seed`.
    pub fn with_board(mode: Mode, seed: u64, board: Board, queue: &[Piece]) -> Self {
        Self::with_well(mode, seed, Well::for_rule_set(mode.rule_set()), board, queue)
    }

    /// Like [`Round::with_board`], in a `well` of another size.
    pub fn with_well(mode: Mode, seed: u64, well: Well, mut board: Board, queue: &[Piece]) -> Self {
        board.clear_full_rows();
        well.fill_walls(&mut board);
        let mut randomizer = Randomizer::new(mode.rule_set(), seed, queue);
        let piece = randomizer.next_piece();
        let mut round = Self {
            mode,
            well,
            line_goal: mode.line_goal(),
            board,
            rows: [[None; WIDTH]; HEIGHT],
            randomizer,
            active: ActivePiece::new(well.spawn_piece(piece, mode.rule_set()), false, 0),
            held_piece: None,
            can_hold: mode != Mode::Classic,
            keys: KeyRepeater::default(),
            streak: Streak::default(),
            score: 0,
            line_count: 0,
            piece_count: 0,
            now: 0,
            min_hard_drop_time: 0,
            action_count: 0,
            piece_start: UndoPoint::default(),
            previous_piece_start: None,
            ending: None,
        };
        round.spawn_piece(piece, &mut Vec::new());
        round
    }

    pub(super) fn spawn_piece(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let mut position = self.well.spawn_piece(piece, self.mode.rule_set());
        if !self.board.fits(position) {
            return self.end_game(Ending::ToppedOut, events);
        }
        if self.mode != Mode::Classic {
            position = self.board.try_shift(position, 0, -1).unwrap_or(position);
        }
        self.active = ActivePiece::new(position, self.board.is_grounded(position), self.now);
    }

    pub(super) fn end_game(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.ending = Some(ending);
        events.push(Event::Ended(ending));
    }

    /// The game mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The size of the playable area.
    pub fn well(&self) -> Well {
        self.well
    }

    /// The number of cleared lines that wins the game, if any.
    pub fn line_goal(&self) -> Option<u32> {
        self.line_goal
    }

    /// The locked cells, and the walls of a narrow well.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece type of each locked cell, by rows from the bottom.
    pub fn rows(&self) -> &[Row] {
        let margin = self.well.margin as usize;
        let columns = self.board.columns[margin..WIDTH - margin].iter();
        let height = columns.fold(0, |union, column| union | column).bit_width();
        &self.rows[..HEIGHT.min(height as usize)]
    }

    /// The position of the falling piece, or `None` if the game has ended.
    pub fn active_piece(&self) -> Option<Position> {
        self.ending.is_none().then_some(self.active.position)
    }

    /// The next five pieces, or none in Classic.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        let count = if self.mode == Mode::Classic { 0 } else { PREVIEW_COUNT };
        self.randomizer.queue.iter().copied().take(count)
    }

    /// The held piece, if any.
    pub fn held_piece(&self) -> Option<Piece> {
        self.held_piece
    }

    /// Returns whether the active piece can be held.
    pub fn can_hold(&self) -> bool {
        self.can_hold
    }

    /// Returns whether `key` is pressed.
    pub fn is_pressed(&self, key: Key) -> bool {
        self.keys.repeat_times[key as usize].is_some()
    }

    /// The total points.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of cleared rows.
    pub fn line_count(&self) -> u32 {
        self.line_count
    }

    /// The level, from 1. The clear that wins the game does not raise it.
    pub fn level(&self) -> u32 {
        let max_line_count = self.line_goal.map_or(u32::MAX, |goal| goal - 1);
        self.mode.level_after(self.line_count.min(max_line_count))
    }

    /// The number of locked pieces.
    pub fn piece_count(&self) -> u32 {
        self.piece_count
    }

    /// The reason that the game ended, or `None` if it is in progress.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
