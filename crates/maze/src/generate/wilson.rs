//! Wilson's algorithm: walks at random from each free cell to the tree, and adds the loop-erased
//! walk. A cell stores only the side by which the walk last left it, which erases the loops.

use quadrille_core::Random;

use super::tree::{CellStates, FREE, IN_TREE, TreeAlgorithm};
use crate::grid::{Cell, Lattice};
use crate::{Maze, Shape};

pub(super) struct Wilson {
    /// No cell below this index is free.
    first_free: usize,
    /// The next cell of the latest walk to add to the tree.
    current: Cell,
}

/// Walks at random from `cell` to the tree, storing the exit side in each visited cell.
#[inline(always)]
fn walk_to_tree(states: &mut CellStates<impl Lattice>, random: &mut Random, mut cell: Cell) {
    loop {
        // Each step consumes the next digit of a random fraction in base `side_count`.
        let mut fraction = random.next_u64() >> 4;
        for _ in 0..16 {
            fraction = fraction % (1 << 60) * u64::from(states.lattice.side_count());
            let side = (fraction >> 60) as u32;
            let next = states.lattice.step(cell, side);
            let state = states.cells[next as usize];
            states.cells[cell as usize] = FREE | 1 << side;
            if state & FREE != 0 {
                cell = next;
            } else if state != 0 {
                return;
            }
        }
    }
}

impl TreeAlgorithm for Wilson {
    /// Every root gives the same distribution, and walks reach a central one soonest.
    fn choose_root(maze: &Maze) -> Cell {
        let row = maze.grid.row(maze.grid.size.height / 2);
        let middle = if maze.shape() == Shape::Circle { 0 } else { row.start.midpoint(row.end) };
        (middle..row.end).find(|&cell| maze.has_cell(cell)).unwrap_or(maze.start)
    }

    fn new(root: Cell, _: CellStates<impl Lattice>) -> Self {
        Self { first_free: 0, current: root }
    }

    #[inline(always)]
    fn grow<L: Lattice>(&mut self, mut states: CellStates<L>, random: &mut Random, count: u32) {
        let mut current = self.current;
        for _ in 0..count {
            if states.cells[current as usize] & IN_TREE != 0 {
                let rest = &states.cells[self.first_free..];
                self.first_free += rest.iter().take_while(|&&cell| cell & FREE == 0).count();
                current = self.first_free as Cell;
                walk_to_tree(&mut states, random, current);
            }
            let side = states.cells[current as usize].trailing_zeros();
            states.attach(current, side);
            current = states.lattice.step(current, side);
        }
        self.current = current;
    }
}
