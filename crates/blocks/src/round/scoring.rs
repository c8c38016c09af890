//! The score of a locked piece.

use crate::board::Board;
use crate::piece::{Piece, Position, RuleSet};

/// The kind of T-spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// Classifies a piece that has just rotated to `position`.
    pub(super) fn after_rotation(board: &Board, position: Position, used_last_kick: bool) -> Self {
        if (position.piece, position.rule_set) != (Piece::T, RuleSet::Modern) {
            return Self::None;
        }
        // Clockwise from the top left, so the front corners of orientation `n` are `n` and `n + 1`.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(dx, dy)| board.is_filled(position.x + dx, position.y + dy));
        let front = usize::from(position.orientation);
        match corners.iter().filter(|&&is_filled| is_filled).count() {
            ..3 => Self::None,
            _ if used_last_kick || corners[front] && corners[(front + 1) % 4] => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// The lines, bonuses and points of one locked piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LockResult {
    /// The number of cleared rows.
    pub line_count: u32,
    /// The kind of T-spin.
    pub spin: Spin,
    /// The number of consecutive pieces immediately before this one that cleared rows.
    pub combo: u32,
    /// Whether this clear and the previous one were each a four-line clear or a T-spin.
    pub is_back_to_back: bool,
    /// Whether the board is empty afterwards.
    pub is_perfect_clear: bool,
    /// The points, excluding drop points.
    pub points: u64,
}

/// The combo and back-to-back state of modern scoring.
#[derive(Clone, Copy, Debug, Default)]
pub struct Streak {
    pub clear_count: u32,
    pub was_difficult: bool,
}

impl Streak {
    pub fn score_lock(&mut self, lines: u32, spin: Spin, is_empty: bool, level: u32) -> LockResult {
        let (mut combo, mut is_back_to_back) = (0, false);
        if lines == 0 {
            self.clear_count = 0;
        } else {
            let is_difficult = lines == 4 || spin != Spin::None;
            (combo, is_back_to_back) = (self.clear_count, is_difficult && self.was_difficult);
            *self = Self { clear_count: combo + 1, was_difficult: is_difficult };
        }
        let mut points = match spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 0, 0],
            Spin::Full => [400, 800, 1200, 1600, 0],
        }[lines as usize];
        if is_back_to_back {
            points += points / 2;
        }
        if is_empty {
            let four_lines = if is_back_to_back { 3200 } else { 2000 };
            points += [0, 800, 1200, 1800, four_lines][lines as usize];
        }
        points = (points + 50 * u64::from(combo)) * u64::from(level);
        let (line_count, is_perfect_clear) = (lines, is_empty);
        LockResult { line_count, spin, combo, is_back_to_back, is_perfect_clear, points }
    }
}

pub fn score_classic_lock(line_count: u32, level: u32) -> LockResult {
    let bonus = if line_count == 4 { 1000 } else { 0 };
    let points = u64::from(level) * u64::from(1 + line_count) + bonus;
    LockResult { line_count, points, ..LockResult::default() }
}
