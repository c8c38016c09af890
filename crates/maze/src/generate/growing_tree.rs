//! Growing tree: extends the newest active cell with probability 3/4, otherwise a random one.

use quadrille_core::Random;

use super::carver::{next_u32_pair, scale_random};
use super::tree::{CellStates, FREE, SidePicker, TreeAlgorithm};
use crate::grid::{Cell, Lattice};
use crate::{Error, memory};

pub(super) struct GrowingTree {
    /// The cells that may still have a free neighbour, oldest first.
    active: Vec<Cell>,
}

impl TreeAlgorithm for GrowingTree {
    fn new(root: Cell, _: CellStates<impl Lattice>) -> Self {
        Self { active: vec![root] }
    }

    fn reserve(&mut self, count: u32) -> Result<(), Error> {
        memory::reserve(&mut self.active, count as usize)
    }

    #[inline(always)]
    fn grow<L: Lattice>(&mut self, mut states: CellStates<L>, random: &mut Random, mut count: u32) {
        while count > 0 {
            let ((index_bits, side_bits), len) = (next_u32_pair(random), self.active.len() as u32);
            let random_index = scale_random(index_bits, len);
            let index = std::hint::select_unpredictable(side_bits % 4 != 0, len - 1, random_index);
            let cell = self.active[index as usize];
            match states.find_sides_to(cell, FREE) {
                0 => _ = self.active.swap_remove(index as usize),
                sides => {
                    let side = SidePicker::new(side_bits).pick::<L>(sides);
                    let next = states.lattice.step(cell, side);
                    states.attach(next, states.lattice.opposite_side(cell, side));
                    self.active.push(next);
                    count -= 1;
                }
            }
        }
    }
}
