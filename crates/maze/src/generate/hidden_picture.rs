//! Hidden pictures: rebuilds a maze around a solution that visits every cell of a figure.
//!
//! The figure is rasterised in blocks of 2x2 cells. The walk around a spanning tree of the blocks
//! is a Hamiltonian cycle, which is cut open on the left. Backbite moves then take one end across.

use quadrille_core::{Point, Random, Size};

use crate::disjoint_sets::DisjointSets;
use crate::grid::{Cell, EAST, Grid, Lattice, NORTH, Passages, SOUTH, SideIndex, WEST};
use crate::memory::allocate;
use crate::{Error, Maze, Plan};

/// The backbite moves per cell of the figure, and in all. A move can reverse the whole path.
const MOVES_PER_CELL: usize = 12;
const MAX_MOVE_COUNT: usize = 20_000;
/// The position of a cell that is not on the path.
const OFF_PATH: u32 = u32::MAX;

/// Makes the solution of the unmasked square `maze` fill `plan.mask`. The other cells keep as many
/// of their passages as a tree allows.
pub(super) fn embed_picture(
    maze: &mut Maze,
    plan: &Plan,
    random: &mut Random,
) -> Result<(), Error> {
    let size =
        Size::new(plan.size.width.saturating_sub(2) / 2, plan.size.height.saturating_sub(2) / 2);
    let blocks =
        match Maze::new(&Plan { size, mask: plan.mask.clone(), ..Plan::new(0, 0, plan.seed) }) {
            Err(Error::EmptyMask { .. } | Error::BadSize { .. }) => {
                Err(Error::EmptyMask { size: plan.size })
            }
            result => result,
        }?;
    let grid = maze.grid.clone();
    let mut path = move_end_right(&grid, trace_tree(&grid, &blocks), random)?;
    // Each end is the outermost cell of the path in its row, so a straight line reaches the border.
    for is_start in [false, true] {
        let Some(&end) = path.last() else { break };
        let has_cell_on_right =
            path.iter().any(|cell| (end + 1..grid.row(grid.point_at(end).y).end).contains(cell));
        let side = if is_start || has_cell_on_right { WEST } else { EAST };
        let line = std::iter::successors(Some(end), |&cell| Some(grid.step(cell, side)));
        path.extend(line.skip(1).take_while(|&cell| maze.has_cell(cell)));
        path.reverse();
    }
    (maze.start, maze.end) = (path[0], path[path.len() - 1]);

    let mut is_on_path = allocate(false, grid.len())?;
    path.iter().for_each(|&cell| is_on_path[cell as usize] = true);
    let mut others: Vec<_> = maze.passages.iter().collect();
    random.shuffle(&mut others);
    // Passages that touch the path come last, so that the wrong branches are long.
    others.sort_by_key(|&(cell, side)| {
        is_on_path[cell as usize] || is_on_path[grid.step(cell, side) as usize]
    });
    let steps = path
        .array_windows()
        .filter_map(|&[from, to]| Some((from, (0..4).find(|&side| grid.step(from, side) == to)?)));
    let (mut sets, mut passages) = (DisjointSets::new(grid.len())?, Passages::new(&grid)?);
    for (cell, side) in steps.chain(others) {
        if sets.union(cell, grid.step(cell, side)) {
            passages.open(&grid, cell, side);
        }
    }
    maze.passages = passages;
    Ok(())
}

/// Returns the cells of `grid` clockwise around the tree of `blocks`, from the top left cell of a
/// leftmost block to the cell below it.
fn trace_tree(grid: &Grid, blocks: &Maze) -> Vec<Cell> {
    let first_block = blocks.cells().min_by_key(|block| block.x).unwrap_or_default();
    let first = grid.cell_at(Point::new(2 * first_block.x + 1, 2 * first_block.y + 1));
    let find_next = |&cell: &Cell| {
        let Point { x, y } = grid.point_at(cell);
        let block = blocks.grid.cell_at(Point::new((x - 1) / 2, (y - 1) / 2));
        // Each corner leaves by one side of its block if that is open, or else follows that side.
        let side: SideIndex = [[SOUTH, WEST], [EAST, NORTH]][y as usize % 2][x as usize % 2];
        let next = grid.step(cell, if blocks.is_open(block, side) { side } else { (side + 1) % 4 });
        (next != first).then_some(next)
    };
    std::iter::successors(Some(first), find_next).collect()
}

/// Returns a path through the same cells from the same start, whose end is the last of them in its
/// row and as far right as was found. If none was found, `path` is returned unchanged.
fn move_end_right(
    grid: &Grid,
    mut path: Vec<Cell>,
    random: &mut Random,
) -> Result<Vec<Cell>, Error> {
    let (mut positions, mut row_ends) =
        (allocate(OFF_PATH, grid.len())?, allocate(0, grid.size.height as usize)?);
    for (&cell, position) in path.iter().zip(0..) {
        let row_end = &mut row_ends[grid.point_at(cell).y as usize];
        (positions[cell as usize], *row_end) = (position, cell.max(*row_end));
    }
    let get_column = |cell: Cell| grid.point_at(cell).x;
    let last_column = path.iter().copied().map(get_column).max().unwrap_or(0);
    let (mut best, mut best_column, last) = (path.clone(), 0, path.len() - 1);
    for _ in 0..(MOVES_PER_CELL * path.len()).min(MAX_MOVE_COUNT) {
        // The end joins a neighbour, whose successor becomes the end.
        let neighbour = positions[grid.step(path[last], random.next_below(4)) as usize] as usize;
        if neighbour >= last - 1
            || get_column(path[neighbour + 1]) < get_column(path[last]) && random.next_below(5) < 2
        {
            continue;
        }
        path[neighbour + 1..].reverse();
        (neighbour + 1..=last)
            .for_each(|position| positions[path[position] as usize] = position as u32);
        let Point { x, y } = grid.point_at(path[last]);
        if x > best_column && row_ends[y as usize] == path[last] {
            best.clone_from(&path);
            best_column = x;
        }
        if best_column + 1 >= last_column {
            break;
        }
    }
    Ok(best)
}
