//! The playable part of the board.

use serde::{Deserialize, Serialize};

use crate::board::{Board, WIDTH};
use crate::piece::{Piece, Position, RuleSet};

/// The side walls extend above every position that a piece can reach.
const WALL: u64 = (1 << 24) - 1;

/// The size of the playable area. A narrow well is a [`Board`] whose outer columns are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Well {
    /// The number of filled columns on each side.
    pub(crate) margin: i8,
    /// The number of rows in which a piece can lock.
    pub(crate) row_count: i8,
}

impl Well {
    /// 8 columns by 14 rows.
    pub const SMALL: Self = Self { margin: 1, row_count: 14 };

    /// Returns the full-size well of `rule_set`.
    pub const fn for_rule_set(rule_set: RuleSet) -> Self {
        Self { margin: 0, row_count: rule_set.visible_row_count() }
    }

    /// Returns the spawn position of `piece`, which keeps its distance from the top of the well.
    pub(crate) fn spawn_piece(self, piece: Piece, rule_set: RuleSet) -> Position {
        Position::spawn(piece, rule_set).shifted(0, self.row_count - rule_set.visible_row_count())
    }

    /// Fills the side walls of `board`, which each cleared row shortens.
    pub(crate) fn fill_walls(self, board: &mut Board) {
        for x in 0..self.margin as usize {
            (board.columns[x], board.columns[WIDTH - 1 - x]) = (WALL, WALL);
        }
    }
}
