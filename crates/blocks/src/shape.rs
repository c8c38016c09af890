//! Piece orientations with tight bounding boxes, for the placement generator and the bots.

use crate::board::WIDTH;
use crate::piece::{Piece, Position, RuleSet};

/// One orientation of a modern piece, relative to its leftmost column and its lowest row.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The position whose leftmost column and lowest row are both 0.
    pub origin: Position,
    pub cells: [(usize, u32); 4],
    pub height: u32,
    width: usize,
}

impl Shape {
    pub fn new(piece: Piece, orientation: usize) -> Self {
        let (rule_set, orientation) = (RuleSet::Modern, orientation as u8);
        let boxed = Position { piece, rule_set, orientation, x: 0, y: 0 };
        let left = boxed.cells().into_iter().fold(i8::MAX, |left, (x, _)| left.min(x));
        let origin = boxed.shifted(-left, -boxed.bottom());
        let cells = origin.cells().map(|(x, y)| (x as usize, y as u32));
        let width = cells.into_iter().fold(0, |width, (x, _)| width.max(x + 1));
        Self { origin, cells, width, height: cells[3].1 + 1 }
    }

    /// The number of values of `x` for which the shape is inside the board.
    pub fn column_count(&self) -> usize {
        WIDTH + 1 - self.width
    }

    /// Returns the position whose leftmost column is `x` and whose lowest row is `y`.
    pub fn position_at(&self, x: usize, y: u32) -> Position {
        self.origin.shifted(x as i8, y as i8)
    }
}
