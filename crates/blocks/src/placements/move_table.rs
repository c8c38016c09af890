//! The precomputed shapes and kicks of each piece.

use std::sync::LazyLock;

use crate::piece::{Offset, Piece, Position, Rotation, RuleSet};
use crate::shape::Shape;

pub struct MoveTable {
    shapes: [Shape; 4],
    pub shape_count: usize,
    /// For each orientation: both target orientations, with the kicks between their shape origins.
    pub rotations: [[(usize, Vec<Offset>); 2]; 4],
    pub spawn_column: usize,
}

impl MoveTable {
    pub fn for_piece(piece: Piece) -> &'static Self {
        static TABLES: LazyLock<[MoveTable; 7]> = LazyLock::new(|| Piece::ALL.map(MoveTable::new));
        &TABLES[piece as usize]
    }

    fn new(piece: Piece) -> Self {
        let shapes = [0, 1, 2, 3].map(|orientation| Shape::new(piece, orientation));
        let rotations = [0, 1, 2, 3].map(|from: usize| {
            [Rotation::Clockwise, Rotation::Anticlockwise].map(|rotation| {
                let to = (from + rotation as usize) % 4;
                let (before, after) = (shapes[from].origin, shapes[to].origin);
                let kicks = RuleSet::Modern.kicks(piece, from as u8, rotation);
                let rebase = |(dx, dy)| (dx + before.x - after.x, dy + before.y - after.y);
                (to, kicks.map(rebase).collect())
            })
        });
        let spawn_column = Position::spawn(piece, RuleSet::Modern).x as usize;
        Self { shapes, shape_count: piece.shape_count(), rotations, spawn_column }
    }

    #[inline(always)]
    pub fn distinct_shapes(&self) -> &[Shape] {
        &self.shapes[..self.shape_count]
    }

    /// The index in [`MoveTable::distinct_shapes`] of the shape of `orientation`.
    #[inline(always)]
    pub fn shape_index(&self, orientation: usize) -> usize {
        orientation & (self.shape_count - 1)
    }
}
