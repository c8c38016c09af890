//! Chooses the start and end cells.

use quadrille_core::Point;

use crate::grid::NO_CELL;
use crate::solver::BreadthFirstSearch;
use crate::{Error, Maze, Plan, Shape};

/// Creates the cells and endpoints of a validated `plan`, without passages.
pub(super) fn create_layout(plan: &Plan) -> Result<Maze, Error> {
    let figure = plan.mask.as_ref().filter(|_| !plan.hides_mask);
    let mut maze = Maze::with_cells(plan.shape, plan.size, figure)?;
    (maze.mask.is_none() || maze.cell_count() >= 2).ok_or(Error::EmptyMask { size: plan.size })?;
    let grid = *maze.grid;
    let to_cell = |name, point: Option<Point>| match point {
        // Organic cells are scattered, so a point selects the nearest.
        Some(point) if plan.shape == Shape::Organic => Ok(maze
            .cell_indices()
            .min_by_key(|&cell| grid.squared_distance(cell, grid.cell_at(point)))),
        Some(point) if !maze.contains(point) => Err(Error::OutsideMask { name, point }),
        _ => Ok(point.map(|point| grid.cell_at(point))),
    };
    let (from, to) = (to_cell("from", plan.from)?, to_cell("to", plan.to)?);
    if let Some(cell) = from.filter(|_| from == to && maze.cell_count() > 1) {
        return Err(Error::SameEnds { name: "from", other: "to", point: grid.point_at(cell) });
    }
    // An endpoint that is given the other's default cell swaps with it.
    let (first, last) = maze.find_default_endpoints();
    maze.start = from.unwrap_or(if to == Some(first) { last } else { first });
    maze.end = to.unwrap_or(if from == Some(last) { first } else { last });
    Ok(maze)
}

/// If `plan.farthest`, moves each unset endpoint to the cell farthest from the other. In a tree,
/// the cell farthest from any cell is one end of a longest path.
pub(super) fn maximize_endpoint_distance(maze: &mut Maze, plan: &Plan) -> Result<(), Error> {
    if plan.farthest && plan.from.is_none() {
        maze.start = BreadthFirstSearch::new(maze)?.run(maze.end, None, NO_CELL);
    }
    if plan.farthest && plan.to.is_none() {
        maze.end = BreadthFirstSearch::new(maze)?.run(maze.start, None, NO_CELL);
    }
    Ok(())
}
