//! Adjacency as a table, for organic cells.

use super::lattice::{Cell, NO_CELL, SideIndex};

/// A cell's first three sides lead to cells of higher index, and the other three to lower ones.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Adjacency {
    /// For each index of the grid, its row of `neighbours`. Row 0 has no neighbours.
    rows: Vec<u32>,
    neighbours: Vec<[Cell; 6]>,
}

impl Adjacency {
    pub const OWNED_SIDE_COUNT: usize = 3;

    /// Each of `edges` is a lower and a higher cell below `len`, which must have a side free.
    pub fn new(len: usize, edges: impl Iterator<Item = [Cell; 2]>) -> Self {
        let (mut rows, mut neighbours) = (vec![0; len], vec![[NO_CELL; 6]]);
        for [lower, higher] in edges {
            for (cell, neighbour, first_side) in
                [(lower, higher, 0), (higher, lower, Self::OWNED_SIDE_COUNT)]
            {
                let row = &mut rows[cell as usize];
                if *row == 0 {
                    *row = neighbours.len() as u32;
                    neighbours.push([NO_CELL; 6]);
                }
                let sides = &mut neighbours[*row as usize][first_side..][..Self::OWNED_SIDE_COUNT];
                sides.rotate_right(1);
                sides[0] = neighbour;
            }
        }
        Self { rows, neighbours }
    }

    pub(super) fn neighbours(&self, cell: Cell) -> [Cell; 6] {
        self.neighbours[self.rows.get(cell as usize).map_or(0, |&row| row as usize)]
    }

    pub(super) fn opposite_side(&self, cell: Cell, side: SideIndex) -> SideIndex {
        let neighbour = self.neighbours(cell)[side as usize % 6];
        self.neighbours(neighbour).iter().position(|&other| other == cell).unwrap_or(0) as SideIndex
    }
}
