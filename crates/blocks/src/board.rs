//! The board as a bitboard, with collision tests for pieces.

use serde::{Deserialize, Serialize};

use crate::piece::{Position, Rotation};

/// The number of columns.
pub(crate) const WIDTH: usize = 10;
/// The number of stored rows, which exceeds the tallest stack that a game can build.
pub(crate) const HEIGHT: usize = 48;

/// The filled cells of a board 10 columns wide. Row 0 is the bottom row.
///
/// Its text form lists the rows from the top, separated by `/`, with `#` for a filled cell and `.`
/// for an empty one. `-` is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// Bit `y` of `columns[x]` is set if that cell is filled.
    pub(crate) columns: [u64; WIDTH],
}

impl Board {
    /// Returns whether the cell in column `x` of row `y` is filled or out of bounds.
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        let column = self.columns.get(x as usize).filter(|_| (y as usize) < HEIGHT);
        column.is_none_or(|column| column >> y & 1 == 1)
    }

    /// The number of rows up to and including the highest filled cell.
    pub fn height(&self) -> u32 {
        self.columns.iter().fold(0, |union, column| union | column).bit_width()
    }

    /// Returns whether all four cells of `position` are empty.
    pub fn fits(&self, position: Position) -> bool {
        position.cells().iter().all(|&(x, y)| !self.is_filled(x, y))
    }

    /// Returns `position` moved `dx` columns right and `dy` rows up, or `None` if it collides.
    pub fn try_shift(&self, position: Position, dx: i8, dy: i8) -> Option<Position> {
        Some(position.shifted(dx, dy)).filter(|&shifted| self.fits(shifted))
    }

    /// Returns `position` rotated with the first kick that fits, and the index of that kick.
    pub fn try_rotate(&self, position: Position, rotation: Rotation) -> Option<(Position, usize)> {
        let orientation = position.orientation.wrapping_add(rotation as u8) % 4;
        let rotated = Position { orientation, ..position };
        let kicks = position.rule_set.kicks(position.piece, position.orientation, rotation);
        kicks.zip(0..).find_map(|((dx, dy), index)| Some((self.try_shift(rotated, dx, dy)?, index)))
    }

    /// Returns whether `position` cannot move down.
    pub(crate) fn is_grounded(&self, position: Position) -> bool {
        !self.fits(position.shifted(0, -1))
    }

    /// Returns the position that a hard drop from `position` reaches.
    pub fn find_landing_position(&self, mut position: Position) -> Position {
        while let Some(lower) = self.try_shift(position, 0, -1) {
            position = lower;
        }
        position
    }

    /// Fills the cells of `position` and clears the full rows. Returns a bit mask of those rows.
    pub fn place(&mut self, position: Position) -> u64 {
        for (x, y) in position.cells() {
            if !self.is_filled(x, y) {
                self.columns[x as usize] |= 1 << y;
            }
        }
        self.clear_full_rows()
    }

    pub(crate) fn clear_full_rows(&mut self) -> u64 {
        let full_rows = self.columns.iter().fold(!0, |intersection, column| intersection & column);
        for (y, cleared_count) in iter_set_bits(full_rows).zip(0..) {
            let below = (1 << (y - cleared_count)) - 1;
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
        }
        full_rows
    }
}

/// Returns the indices of the set bits of `word`, in ascending order.
#[inline(always)]
pub(crate) fn iter_set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let index = word.lowest_one();
        word &= word.wrapping_sub(1);
        index
    })
}
