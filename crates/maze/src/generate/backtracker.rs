//! Depth-first search, with a stack of only the cells that had another free neighbour.
//!
//! Each cell also stores its parent, so the stack is only an optimisation, and a full stack
//! discards its older half.

use quadrille_core::Random;

use super::tree::{CellStates, FREE, SidePicker, TreeAlgorithm, ensure_len};
use crate::grid::{Cell, Lattice};

const MAX_FORKS: usize = 1 << 18;

pub(super) struct Backtracker {
    current: Cell,
    forks: Vec<Cell>,
    depth: usize,
    /// Drawn one step early, so that it is ready after a mispredicted dead end.
    picker: Option<SidePicker>,
}

impl Backtracker {
    fn reserve_fork(&mut self) {
        if self.depth < MAX_FORKS {
            ensure_len(&mut self.forks, self.depth + 1);
        } else {
            self.forks.copy_within(self.depth / 2.., 0);
            self.depth -= self.depth / 2;
        }
    }

    #[inline(always)]
    fn walk<L: Lattice>(&mut self, states: &mut CellStates<L>, random: &mut Random, steps: u32) {
        let (mut current, mut depth, forks) = (self.current, self.depth, &mut self.forks[..]);
        let mut picker = self.picker.unwrap_or_else(|| SidePicker::new(random.next_u64() as u32));
        for _ in 0..steps {
            let mut sides = states.find_sides_to(current, FREE);
            while sides == 0 {
                if depth > 0 {
                    depth -= 1;
                    current = forks[depth];
                } else {
                    std::hint::cold_path();
                    let parent_side = states.cells[current as usize].trailing_zeros();
                    current = states.lattice.step(current, parent_side);
                }
                sides = states.find_sides_to(current, FREE);
            }
            forks[depth] = current;
            depth += usize::from(sides & (sides - 1) != 0);
            current = states.extend(current, picker.pick::<L>(sides));
            picker = SidePicker::new(random.next_u64() as u32);
        }
        (self.current, self.depth, self.picker) = (current, depth, Some(picker));
    }
}

impl TreeAlgorithm for Backtracker {
    fn new(root: Cell, _: CellStates<impl Lattice>) -> Self {
        Self { current: root, forks: Vec::new(), depth: 0, picker: None }
    }

    #[inline(always)]
    fn grow<L: Lattice>(&mut self, mut states: CellStates<L>, random: &mut Random, mut count: u32) {
        while count > 0 {
            if self.depth == self.forks.len() {
                self.reserve_fork();
            }
            // Each step pushes at most one fork, so these steps cannot overflow the stack.
            let steps = count.min((self.forks.len() - self.depth) as u32);
            self.walk(&mut states, random, steps);
            count -= steps;
        }
    }
}
