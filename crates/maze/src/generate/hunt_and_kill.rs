//! Hunt and kill: a random walk that, at a dead end, scans for a free cell adjacent to the tree.
//!
//! Each scan resumes where the last one stopped and reverses only at the ends of the grid, so an
//! unmasked rectangle is scanned once.

use quadrille_core::Random;

use super::tree::{CellStates, FREE, IN_TREE, SidePicker, TreeAlgorithm};
use crate::grid::{Cell, Lattice};

pub(super) struct HuntAndKill {
    current: Cell,
    scan_index: usize,
    backwards: bool,
}

impl HuntAndKill {
    /// Finds the next free cell adjacent to the tree, and the mask of its sides that lead there.
    #[inline(always)]
    fn hunt(&mut self, states: &CellStates<impl Lattice>) -> (Cell, u32) {
        loop {
            let found = if self.backwards {
                states.cells[..self.scan_index].iter().rposition(|&cell| cell == FREE)
            } else {
                let offset = states.cells[self.scan_index..].iter().position(|&cell| cell == FREE);
                offset.map(|offset| self.scan_index + offset)
            };
            let Some(cell) = found else {
                self.backwards = !self.backwards;
                continue;
            };
            self.scan_index = cell + usize::from(!self.backwards);
            let sides = states.find_sides_to(cell as Cell, IN_TREE);
            if sides != 0 {
                return (cell as Cell, sides);
            }
        }
    }
}

impl TreeAlgorithm for HuntAndKill {
    fn new(root: Cell, _: CellStates<impl Lattice>) -> Self {
        Self { current: root, scan_index: 0, backwards: false }
    }

    #[inline(always)]
    fn grow<L: Lattice>(&mut self, mut states: CellStates<L>, random: &mut Random, count: u32) {
        let mut current = self.current;
        for _ in 0..count {
            let (bits, sides) = (random.next_u64() as u32, states.find_sides_to(current, FREE));
            if sides != 0 {
                current = states.extend(current, SidePicker::new(bits).pick::<L>(sides));
            } else {
                let (cell, sides) = self.hunt(&states);
                states.attach(cell, SidePicker::new(bits).pick::<L>(sides));
                current = cell;
            }
        }
        self.current = current;
    }
}
