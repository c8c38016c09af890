//! Builds the wall and floor paths of the visible part of a maze.

use std::ops::Range;

use quadrille_core::Point;
use quadrille_core::scene::{Path, Rect};

use super::organic;
use super::segments::SegmentGraph;
use super::transform::{Corner, GridTransform};
use crate::grid::{CLOCKWISE, Cell, EAST, INWARD, Lattice, OUTWARD, SOUTH, SideIndex};
use crate::{Maze, Shape};

/// The subdivisions of a woven maze's cell, and the fraction of it that a passage fills.
const WEAVE_SUBDIVISIONS: i32 = 6;
pub(super) const WOVEN_PASSAGE_WIDTH: f32 = 4.0 / 6.0;
/// Each woven passage has its own walls, so they are thinner by this factor.
pub(super) const WOVEN_WALL_SCALE: f32 = 0.55;

/// The cells of a maze that may intersect a rectangle.
pub(super) struct VisibleCells<'a> {
    maze: &'a Maze,
    transform: GridTransform,
    columns: Range<u32>,
    rows: Range<u32>,
    /// A circle's ranges cover whole rings, so each of its cells is also tested against this.
    clip: Rect,
}

impl<'a> VisibleCells<'a> {
    pub fn new(maze: &'a Maze, transform: GridTransform, rect: Rect) -> Self {
        let [columns, rows] = transform.visible_ranges(rect);
        Self { maze, transform, columns, rows, clip: rect.shrink(-2.0 * transform.pitch) }
    }

    pub fn for_each(&self, visit: &mut dyn FnMut(Point, Cell)) {
        let (grid, transform) = (&self.maze.grid, &self.transform);
        for y in self.rows.clone() {
            let mut x = self.columns.start;
            while x < self.columns.end.min(grid.row_len(y)) {
                let (point, cell) = (Point::new(x, y), grid.cell_at(Point::new(x, y)));
                let skip_count = match grid.shape {
                    Shape::Circle if y == 0 => 1,
                    Shape::Circle => transform.min_steps_to(transform.cell_centre(cell), self.clip),
                    _ => (!self.maze.contains(point)).into(),
                };
                if skip_count == 0 {
                    visit(point, cell);
                }
                x += skip_count.clamp(1, grid.row_len(y) as usize) as u32;
            }
        }
    }

    fn create_graph(&self, subdivisions: i32) -> SegmentGraph {
        let [x_scale, y_scale] =
            if self.maze.shape() == Shape::Hex { [2, 3] } else { [subdivisions; 2] };
        let corner = |x: u32, y: u32| [x as i32 * x_scale, y as i32 * y_scale];
        let Self { columns, rows, .. } = self;
        let [min, max] = [corner(columns.start, rows.start), corner(columns.end + 1, rows.end + 1)];
        SegmentGraph::new(self.transform, subdivisions, min, max)
    }

    pub fn build_floor(&self) -> Path {
        if let Some(walls) = self.maze.get_organic_walls() {
            return organic::build_floor(walls, self.transform);
        }
        let grid = &self.maze.grid;
        if grid.shape == Shape::Circle {
            return Path::circle(self.transform.grid_centre(), self.transform.extent().x / 2.0);
        }
        let mut graph = self.create_graph(1);
        self.for_each(&mut |point, cell| {
            for side in 0..grid.side_count() {
                let neighbour = grid.point_at(grid.step(cell, side));
                let is_visible =
                    self.columns.contains(&neighbour.x) && self.rows.contains(&neighbour.y);
                if !is_visible || !self.maze.contains(neighbour) {
                    graph.add_directed_line(self.transform.side_corners(point, side));
                }
            }
        });
        graph.into_path()
    }

    /// Builds the walls, leaving a gap at each of `openings`.
    pub fn build_walls(&self, openings: &[(Cell, Option<SideIndex>)]) -> Path {
        let (maze, grid) = (self.maze, &self.maze.grid);
        if let Some(walls) = maze.get_organic_walls() {
            return organic::build_walls(maze, walls, self.transform, self.clip, openings);
        }
        let sides: &[SideIndex] = match grid.shape {
            Shape::Circle => &[CLOCKWISE, INWARD, OUTWARD],
            _ => &[0, 1, 2, 3, 4, 5][..grid.side_count() as usize],
        };
        let mut graph = self.create_graph(1);
        self.for_each(&mut |point, cell| {
            for &side in sides {
                // A wall between two cells is drawn by its owner.
                let is_wall = if side < grid.owned_side_count() {
                    !maze.is_open(cell, side)
                } else {
                    !maze.has_cell(grid.step(cell, side))
                };
                if is_wall && !openings.contains(&(cell, Some(side))) {
                    graph.add_line(self.transform.side_corners(point, side));
                }
            }
        });
        graph.into_path()
    }

    /// Finds the corners that no wall touches, which are still wall tiles.
    pub fn find_posts(&self) -> Vec<Point> {
        let (maze, mut posts) = (self.maze, Vec::new());
        self.for_each(&mut |point, cell| {
            let is_open_corner = |(first, second)| {
                maze.is_open(cell, first) && maze.is_open(maze.grid.step(cell, first), second)
            };
            if [(EAST, SOUTH), (SOUTH, EAST)].into_iter().all(is_open_corner) {
                posts.push(Point::new(point.x + 1, point.y + 1));
            }
        });
        posts
    }

    /// Builds the centre lines and the walls of a woven maze. Each passage has its own walls, so
    /// that a crossing shows which one is on top.
    pub fn build_weave(&self, openings: &[(Cell, Option<SideIndex>)]) -> [Path; 2] {
        let [mut centre_lines, mut walls] = [(); 2].map(|()| self.create_graph(WEAVE_SUBDIVISIONS));
        self.for_each(&mut |point, cell| {
            let centre = [point.x, point.y].map(|index| index as i32 * WEAVE_SUBDIVISIONS + 3);
            for side in 0..4 {
                // Rotates a line from the east side, relative to the cell's centre, to `side`.
                let rotate = |line: [Corner; 2]| {
                    line.map(|corner| {
                        let [x, y] = (0..side).fold(corner, |[x, y], _| [-y, x]);
                        [centre[0] + x, centre[1] + y]
                    })
                };
                let is_opening = openings.contains(&(cell, Some(side)));
                let is_open = is_opening || self.maze.is_open(cell, side);
                if is_open {
                    centre_lines.add_line(rotate([[0, 0], [if is_opening { 1 } else { 3 }, 0]]));
                    walls.add_line(rotate([[2, -2], [3, -2]]));
                    walls.add_line(rotate([[2, 2], [3, 2]]));
                }
                if !is_open || self.maze.goes_under(cell, side) {
                    walls.add_line(rotate([[2, -2], [2, 2]]));
                }
            }
        });
        [centre_lines.into_path(), walls.into_path()]
    }
}
