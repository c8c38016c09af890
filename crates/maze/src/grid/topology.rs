//! A layout with the adjacency of its cells.

use std::ops::Deref;
use std::sync::Arc;

use quadrille_core::Size;

use super::adjacency::Adjacency;
use super::lattice::{Cell, Lattice, NO_CELL, NORTH, SideIndex};
use super::layout::Layout;
use super::rings;
use super::shape::Shape;

/// A grid of any shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    layout: Layout,
    /// Set for organic cells. The layout determines the adjacency of other shapes.
    adjacency: Option<Arc<Adjacency>>,
}

impl Grid {
    /// Creates a grid that is not organic. `size` must have passed the validation of a plan.
    pub fn new(shape: Shape, size: Size) -> Self {
        Self { layout: Layout::new(shape, size), adjacency: None }
    }

    pub fn with_adjacency(layout: Layout, adjacency: Adjacency) -> Self {
        Self { layout, adjacency: Some(Arc::new(adjacency)) }
    }

    #[inline(always)]
    fn find_irregular_neighbours(&self, cell: Cell) -> [Cell; 6] {
        match &self.adjacency {
            Some(table) => table.neighbours(cell),
            None => rings::neighbours(self.size, cell),
        }
    }
}

impl Deref for Grid {
    type Target = Layout;

    #[inline(always)]
    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl Lattice for Grid {
    const MAX_SIDES: SideIndex = 6;

    #[inline(always)]
    fn side_count(&self) -> SideIndex {
        match self.shape {
            Shape::Square | Shape::Triangle => 4,
            Shape::Hex | Shape::Organic => 6,
            Shape::Circle => 5,
        }
    }

    #[inline(always)]
    fn step(&self, cell: Cell, side: SideIndex) -> Cell {
        let exists = match self.shape {
            Shape::Square => side < 4,
            Shape::Hex => true,
            Shape::Triangle => (side < 4) & (side != NORTH - 2 * (cell % 2)),
            Shape::Circle | Shape::Organic => {
                return self.find_irregular_neighbours(cell)[side as usize % 6];
            }
        };
        let neighbour = cell.wrapping_add(self.offset(side));
        std::hint::select_unpredictable(exists, neighbour, NO_CELL)
    }

    #[inline(always)]
    fn neighbours(&self, cell: Cell) -> [Cell; 6] {
        if !self.is_regular() {
            return self.find_irregular_neighbours(cell);
        }
        let step = |side| self.step(cell, side);
        [step(0), step(1), step(2), step(3), step(4), step(5)]
    }

    #[inline(always)]
    fn opposite_side(&self, cell: Cell, side: SideIndex) -> SideIndex {
        match self.shape {
            Shape::Square | Shape::Triangle => side ^ 2,
            Shape::Hex => [3, 4, 5, 0, 1, 2, 0, 0][side as usize % 8],
            Shape::Circle => rings::opposite_side(self.size, cell, side),
            Shape::Organic => {
                self.adjacency.as_ref().map_or(0, |table| table.opposite_side(cell, side))
            }
        }
    }
}
