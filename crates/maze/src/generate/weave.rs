//! Weaving: adds over-and-under crossings to the tree of any algorithm.
//!
//! The tree is rebuilt with union-find: first the crossings, then the original passages that close
//! no loop, then any walls that join the remaining components.

use quadrille_core::Random;

use crate::bits::BitSet;
use crate::disjoint_sets::DisjointSets;
use crate::grid::{Cell, EAST, Lattice, Passages, SOUTH};
use crate::{Error, Maze};

pub(super) fn add_crossings(
    maze: &mut Maze,
    percent: u32,
    random: &mut Random,
) -> Result<(), Error> {
    let grid = maze.grid.clone();
    let (cells, mut crossings) = (maze.to_byte_mask(1)?, BitSet::new(grid.len())?);
    let (mut sets, mut passages) = (DisjointSets::new(grid.len())?, Passages::new(&grid)?);
    let is_plain =
        |cell: Cell, crossings: &BitSet| cells[cell as usize] == 1 && !crossings.contains(cell);

    for cell in maze.cell_indices().filter(|&cell| cell != maze.start && cell != maze.end) {
        // Eight plain neighbours around each crossing keep the rest connected and acyclic. The
        // probability is halved, because at 100% the crossings would form a regular pattern.
        let is_clear = |side| {
            let neighbour = grid.step(cell, side);
            is_plain(neighbour, &crossings)
                && is_plain(grid.step(neighbour, (side + 1) % 4), &crossings)
        };
        if random.next_below(200) < percent && (0..4).all(is_clear) {
            crossings.insert(cell);
            (0..4).for_each(|side| passages.open(&grid, cell, side));
            for side in [EAST, SOUTH] {
                sets.union(grid.step(cell, side), grid.step(cell, side ^ 2));
            }
        }
    }
    for (cell, side) in maze.passages.iter().chain(maze.find_inner_walls()?.iter()) {
        let next = grid.step(cell, side);
        if is_plain(cell, &crossings) && is_plain(next, &crossings) && sets.union(cell, next) {
            passages.open(&grid, cell, side);
        }
    }
    (maze.passages, maze.crossings) = (passages, Some(crossings));
    Ok(())
}
