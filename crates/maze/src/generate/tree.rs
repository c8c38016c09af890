//! Shared by the algorithms that add one cell at a time: a state byte per cell, and a branchless
//! random choice of side.

use std::hint::select_unpredictable as select;

use quadrille_core::Random;

use super::carver::{Carver, scale_random};
use crate::grid::{Cell, Grid, Lattice, Passages, SideIndex};
use crate::{Error, Maze};

/// The state flag of a cell outside the tree. An index that is not a cell has the state 0.
pub(super) const FREE: u8 = 0x80;
/// The state flag of a cell in the tree. Bit `side` is also set for the side facing its parent.
pub(super) const IN_TREE: u8 = 0x40;

/// An algorithm that adds one cell at a time to a tree.
pub(super) trait TreeAlgorithm: 'static {
    fn choose_root(maze: &Maze) -> Cell {
        maze.start
    }

    /// Starts from `root`, which is already in the tree.
    fn new(root: Cell, states: CellStates<impl Lattice>) -> Self;

    /// Allocates what adding `count` cells may need.
    fn reserve(&mut self, _count: u32) -> Result<(), Error> {
        Ok(())
    }

    /// Adds `count` cells. At least that many must be free.
    fn grow<L: Lattice>(&mut self, states: CellStates<L>, random: &mut Random, count: u32);
}

pub(super) struct CellStates<'a, L> {
    pub lattice: L,
    pub cells: &'a mut [u8],
}

impl<L: Lattice> CellStates<'_, L> {
    /// Returns the mask of the sides of `cell` whose neighbour has `flag` set.
    #[inline(always)]
    pub fn find_sides_to(&self, cell: Cell, flag: u8) -> u32 {
        // Unrolled by hand, because the page's size-optimised build neither unrolls nor inlines.
        let [a, b, c, d, e, f] = self.lattice.neighbours(cell);
        let mut sides = self.get_flag(a, flag) | self.get_flag(b, flag) << 1;
        sides |= self.get_flag(c, flag) << 2 | self.get_flag(d, flag) << 3;
        if L::MAX_SIDES > 4 {
            sides |= self.get_flag(e, flag) << 4 | self.get_flag(f, flag) << 5;
        }
        sides >> flag.trailing_zeros()
    }

    #[inline(always)]
    fn get_flag(&self, cell: Cell, flag: u8) -> u32 {
        (self.cells[cell as usize] & flag).into()
    }

    /// Adds `cell` to the tree, with its parent across `side`.
    #[inline(always)]
    pub fn attach(&mut self, cell: Cell, side: SideIndex) {
        self.cells[cell as usize] = IN_TREE | 1 << side;
    }

    /// Adds the neighbour across `side` of the tree cell `cell`, and returns it.
    #[inline(always)]
    pub fn extend(&mut self, cell: Cell, side: SideIndex) -> Cell {
        let next = if L::MAX_SIDES > 4 {
            self.lattice.step(cell, side)
        } else {
            // The neighbours are already in registers, so a select is faster than a load.
            let [first, second, third, fourth, ..] = self.lattice.neighbours(cell);
            let is_even = side & 1 == 0;
            select(side & 2 == 0, select(is_even, first, second), select(is_even, third, fourth))
        };
        self.attach(next, self.lattice.opposite_side(cell, side));
        next
    }
}

/// One random draw, which picks a side uniformly from any mask of sides.
#[derive(Clone, Copy)]
pub(super) struct SidePicker {
    picks: &'static [u64; 4],
    /// `picks[0]`, loaded before the mask is known to keep it off the critical path.
    low_picks: u64,
}

impl SidePicker {
    #[inline(always)]
    pub fn new(bits: u32) -> Self {
        /// For each of 60 outcomes, a multiple of every side count, four bits per mask.
        static PICKS: [[u64; 4]; 60] = {
            let (mut picks, mut index) = ([[0; 4]; 60], 0);
            while index < 60 * 63 {
                let (outcome, sides) = (index / 63, index % 63 + 1);
                let (mut rest, mut skipped): (usize, _) = (sides, 0);
                while skipped < outcome * sides.count_ones() as usize / 60 {
                    (rest, skipped) = (rest & (rest - 1), skipped + 1);
                }
                picks[outcome][sides / 16] |= (rest.trailing_zeros() as u64) << (sides % 16 * 4);
                index += 1;
            }
            picks
        };
        let picks = &PICKS[scale_random(bits, 60) as usize];
        Self { picks, low_picks: picks[0] }
    }

    /// Returns the index of one set bit of `sides`.
    #[inline(always)]
    pub fn pick<L: Lattice>(self, sides: u32) -> SideIndex {
        let word =
            if L::MAX_SIDES > 4 { self.picks[sides as usize / 16 % 4] } else { self.low_picks };
        word.wrapping_shr(sides * 4) as SideIndex % 8
    }
}

/// Grows `list` to at least `len` items. With spare slots, a caller can always write an item and
/// keep it by arithmetic, which avoids an unpredictable branch.
#[inline(always)]
pub(super) fn ensure_len(list: &mut Vec<Cell>, len: usize) {
    #[cold]
    fn grow_list(list: &mut Vec<Cell>, len: usize) {
        list.resize(len + len.min(4096) + 64, 0);
    }
    if list.len() < len {
        grow_list(list, len);
    }
}

/// Adapts a [`TreeAlgorithm`] to [`Carver`].
struct TreeCarver<L, G> {
    grid: Grid,
    lattice: L,
    cells: Vec<u8>,
    random: Random,
    algorithm: G,
}

pub(super) fn create_tree_carver<L: Lattice, G: TreeAlgorithm>(
    lattice: L,
    maze: &Maze,
    random: Random,
) -> Result<Box<dyn Carver>, Error> {
    let (mut cells, root) = (maze.to_byte_mask(FREE)?, G::choose_root(maze));
    cells[root as usize] = IN_TREE;
    let algorithm = G::new(root, CellStates { lattice: lattice.clone(), cells: &mut cells });
    Ok(Box::new(TreeCarver { grid: maze.grid.clone(), lattice, cells, random, algorithm }))
}

impl<L: Lattice, G: TreeAlgorithm> Carver for TreeCarver<L, G> {
    fn reserve(&mut self, count: u32) -> Result<(), Error> {
        self.algorithm.reserve(count)
    }

    fn carve(&mut self, _: &mut Passages, count: u32) -> u32 {
        // A local copy can stay in registers.
        let mut random = self.random.clone();
        let states = CellStates { lattice: self.lattice.clone(), cells: &mut self.cells };
        self.algorithm.grow(states, &mut random, count);
        self.random = random;
        count
    }

    fn flush(&self, passages: &mut Passages) {
        passages.pack(&self.grid, &self.cells, IN_TREE);
    }

    fn finish(self: Box<Self>, passages: &mut Passages) {
        drop(self.algorithm);
        passages.pack(&self.grid, &self.cells, IN_TREE);
    }
}
