//! Cell indices, sides and adjacency.

/// The index of a cell, always below 2^29.
pub(crate) type Cell = u32;

/// The index of a cell's side, clockwise from east. A circle's sides are listed in `rings`.
pub(crate) type SideIndex = u32;

/// The sides of a square or triangle.
pub(crate) const EAST: SideIndex = 0;
pub(crate) const SOUTH: SideIndex = 1;
pub(crate) const WEST: SideIndex = 2;
pub(crate) const NORTH: SideIndex = 3;

/// The neighbour across a side that does not exist. It is never a cell.
pub(crate) const NO_CELL: Cell = 1;

/// Cell adjacency. Inner loops are compiled once for [`SquareLattice`] and once for any grid.
pub(crate) trait Lattice: Clone + 'static {
    /// The compile-time upper bound of [`Lattice::side_count`].
    const MAX_SIDES: SideIndex;

    /// Returns the maximum number of sides of a cell.
    fn side_count(&self) -> SideIndex;

    /// Returns the index across `side` of `cell`, which may not be a cell.
    fn step(&self, cell: Cell, side: SideIndex) -> Cell;

    /// Returns the result of [`Lattice::step`] for every side.
    fn neighbours(&self, cell: Cell) -> [Cell; 6];

    /// Returns the side of the neighbour across `side` that faces `cell`.
    fn opposite_side(&self, cell: Cell, side: SideIndex) -> SideIndex;
}

/// The index offsets of a square grid, whose steps need no branches.
#[derive(Clone, Copy)]
pub(crate) struct SquareLattice(pub [u32; 4]);

impl Lattice for SquareLattice {
    const MAX_SIDES: SideIndex = 4;

    #[inline(always)]
    fn side_count(&self) -> SideIndex {
        4
    }

    #[inline(always)]
    fn step(&self, cell: Cell, side: SideIndex) -> Cell {
        cell.wrapping_add(self.0[side as usize % 4])
    }

    #[inline(always)]
    fn neighbours(&self, cell: Cell) -> [Cell; 6] {
        let step = |side| self.step(cell, side);
        [step(EAST), step(SOUTH), step(WEST), step(NORTH), NO_CELL, NO_CELL]
    }

    #[inline(always)]
    fn opposite_side(&self, _: Cell, side: SideIndex) -> SideIndex {
        side ^ 2
    }
}
