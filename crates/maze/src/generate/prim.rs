//! Prim's algorithm on cells: connects a random frontier cell to a random neighbour in the tree.

use quadrille_core::Random;

use super::carver::{next_u32_pair, scale_random};
use super::tree::{CellStates, FREE, IN_TREE, SidePicker, TreeAlgorithm, ensure_len};
use crate::grid::{Cell, Lattice};

pub(super) struct Prim {
    frontier: Vec<Cell>,
    len: usize,
}

/// Appends the free neighbours of `cell` to `frontier[..len]`, and returns the new length.
#[inline(always)]
fn extend_frontier<L: Lattice>(
    frontier: &mut Vec<Cell>,
    len: usize,
    states: &mut CellStates<L>,
    cell: Cell,
) -> usize {
    ensure_len(frontier, len + 8);
    let (slots, mut added) = (&mut frontier[len..len + 8], 0);
    for &neighbour in &states.lattice.neighbours(cell)[..L::MAX_SIDES as usize] {
        let state = &mut states.cells[neighbour as usize];
        slots[added % 8] = neighbour;
        added += usize::from(*state / FREE);
        *state &= !FREE;
    }
    len + added
}

impl TreeAlgorithm for Prim {
    fn new(root: Cell, mut states: CellStates<impl Lattice>) -> Self {
        let mut frontier = Vec::new();
        let len = extend_frontier(&mut frontier, 0, &mut states, root);
        Self { frontier, len }
    }

    #[inline(always)]
    fn grow<L: Lattice>(&mut self, mut states: CellStates<L>, random: &mut Random, count: u32) {
        let mut len = self.len;
        for _ in 0..count {
            let (index_bits, side_bits) = next_u32_pair(random);
            let index = scale_random(index_bits, len as u32) as usize;
            let cell = self.frontier[index];
            self.frontier[index] = self.frontier[len - 1];
            let sides = states.find_sides_to(cell, IN_TREE);
            len = extend_frontier(&mut self.frontier, len - 1, &mut states, cell);
            states.attach(cell, SidePicker::new(side_bits).pick::<L>(sides));
        }
        self.len = len;
    }
}
