//! The mapping from cells and walls to drawing coordinates.
//!
//! Walls connect corners, which have integer *lattice coordinates*: the column and row of a finer
//! grid, or on a circle an angle and a radius.

use std::f32::consts::TAU;
use std::ops::Range;

use quadrille_core::Point;
use quadrille_core::scene::{Path, Rect, Segment, Vec2};

use super::options::RenderOptions;
use crate::grid::{CLOCKWISE, Cell, INWARD, Layout, ORGANIC_STEP, SideIndex};
use crate::{Maze, Shape};

pub(super) type Corner = [i32; 2];

/// The position and scale of a grid in a drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GridTransform {
    pub grid: Layout,
    /// The top left corner of the grid's bounding box.
    pub origin: Vec2,
    /// The distance between adjacent square cells. Other shapes have passages of similar width.
    pub pitch: f32,
}

impl GridTransform {
    /// Creates the transform for a drawing of the whole maze.
    pub fn for_maze(maze: &Maze, options: &RenderOptions) -> Self {
        let pitch = 2.0 * options.scale;
        Self { grid: *maze.grid, origin: Vec2::splat(options.margin(maze) * pitch), pitch }
    }

    /// Creates the transform to *grid positions*: pitches from the grid's top left corner.
    #[cfg(feature = "ui")]
    pub fn unit(grid: Layout) -> Self {
        Self { grid, origin: Vec2::ZERO, pitch: 1.0 }
    }

    /// Returns the size of the grid's bounding box.
    pub fn extent(&self) -> Vec2 {
        let Vec2 { x: columns, y: rows } = self.grid.size.into();
        match self.grid.shape {
            Shape::Square | Shape::Organic => self.scale_to_pixels(columns, rows),
            Shape::Hex => self.scale_to_pixels(2.0 * columns + 1.0, 3.0 * rows + 1.0),
            Shape::Triangle => self.scale_to_pixels(columns + 1.0, rows),
            Shape::Circle => Vec2::splat(2.0 * rows * self.pitch),
        }
    }

    fn scale_to_pixels(&self, x: f32, y: f32) -> Vec2 {
        let (x_scale, y_scale) = match self.grid.shape {
            Shape::Square | Shape::Circle => (1.0, 1.0),
            Shape::Organic => (ORGANIC_STEP, ORGANIC_STEP),
            Shape::Hex => (0.6, 0.346_41),
            Shape::Triangle => (0.75, 1.299_04),
        };
        Vec2::new(x * x_scale, y * y_scale) * self.pitch
    }

    pub fn grid_centre(&self) -> Vec2 {
        self.origin + self.extent() * 0.5
    }

    /// Converts a circle's lattice `x` to clockwise turns from the positive x axis.
    fn turns_at(&self, x: f32) -> f32 {
        x / self.grid.size.width as f32 - 0.25
    }

    /// Converts lattice coordinates to drawing coordinates.
    pub fn project(&self, position: Vec2) -> Vec2 {
        if self.grid.shape != Shape::Circle {
            return self.origin + self.scale_to_pixels(position.x, position.y);
        }
        self.grid_centre() + Vec2::from_turns(self.turns_at(position.x)) * (position.y * self.pitch)
    }

    /// Extends `path` from `from` to `to`, in lattice coordinates. Along a ring it adds an arc.
    pub fn draw_to(&self, path: &mut Path, from: Vec2, to: Vec2) {
        if self.grid.shape == Shape::Circle && from.y == to.y {
            let [start, end] = [from.x, to.x].map(|x| self.turns_at(x));
            path.add_arc(self.grid_centre(), to.y * self.pitch, start, end);
        } else {
            path.0.push(Segment::Line(self.project(to)));
        }
    }

    /// Returns the lattice width of one cell of `ring`.
    fn cell_span(&self, ring: u32) -> i32 {
        (self.grid.size.width / self.grid.row_len(ring)) as i32
    }

    pub fn lattice_centre(&self, point: Point) -> Vec2 {
        let (Vec2 { x, y }, is_odd) = (point.into(), |number: u32| (number % 2) as f32);
        match self.grid.shape {
            Shape::Square | Shape::Organic => Vec2::new(x + 0.5, y + 0.5),
            Shape::Hex => Vec2::new(2.0 * x + 1.0 + is_odd(point.y), 3.0 * y + 2.0),
            Shape::Triangle => Vec2::new(x + 1.0, y + (2.0 - is_odd(point.x + point.y)) / 3.0),
            Shape::Circle if point.y == 0 => Vec2::ZERO,
            Shape::Circle => Vec2::new((x + 0.5) * self.cell_span(point.y) as f32, y + 0.5),
        }
    }

    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        self.project(self.lattice_centre(self.grid.point_at(cell)))
    }

    /// Returns the corners of a cell's side, clockwise except on a circle. They are equal for the
    /// side that a triangle lacks.
    pub(super) fn side_corners(&self, point: Point, side: SideIndex) -> [Corner; 2] {
        let (x, y) = (point.x as i32, point.y as i32);
        let ([x, y], corners): (Corner, &[Corner]) = match self.grid.shape {
            Shape::Square | Shape::Organic => ([x, y], &[[1, 0], [1, 1], [0, 1], [0, 0], [1, 0]]),
            Shape::Hex => {
                ([2 * x + y % 2, 3 * y], &[[2, 1], [2, 3], [1, 4], [0, 3], [0, 1], [1, 0], [2, 1]])
            }
            Shape::Triangle if (x + y) % 2 == 0 => {
                ([x, y], &[[1, 0], [2, 1], [0, 1], [1, 0], [1, 0]])
            }
            Shape::Triangle => ([x, y], &[[2, 0], [1, 1], [1, 1], [0, 0], [2, 0]]),
            Shape::Circle => {
                let [left, right] = [x, x + 1].map(|x| x * self.cell_span(point.y));
                return match side {
                    CLOCKWISE => [[right, y], [right, y + 1]],
                    INWARD => [[left, y], [right, y]],
                    _ => [[left, y + 1], [right, y + 1]],
                };
            }
        };
        [side, side + 1].map(|index| corners[index as usize]).map(|[dx, dy]| [x + dx, y + dy])
    }

    /// Converts a position in pitches from the grid's top left corner to drawing coordinates.
    pub fn place(&self, position: Vec2) -> Vec2 {
        self.origin + position * self.pitch
    }

    /// Returns the middle of the border opening on `side` of `cell`.
    pub fn side_midpoint(&self, maze: &Maze, cell: Cell, side: SideIndex) -> Vec2 {
        if let Some(opening) =
            maze.get_organic_walls().and_then(|walls| walls.find_opening(&maze.grid, cell))
        {
            return self.place(opening.centre);
        }
        let [from, to] = self.side_corners(self.grid.point_at(cell), side).map(to_vec2);
        self.project(from.lerp(to, 0.5))
    }

    /// Returns the cell at `position`, or one of its neighbours.
    #[cfg(feature = "art")]
    pub fn find_nearest_cell(&self, position: Vec2) -> Option<Point> {
        let (x, y) = self.unproject(position);
        let point = Point::new(x as u32, y as u32);
        (x >= 0.0 && y >= 0.0 && self.grid.contains(point)).then_some(point)
    }

    fn unproject(&self, position: Vec2) -> (f32, f32) {
        let step = match self.grid.shape {
            Shape::Square | Shape::Triangle | Shape::Organic => self.scale_to_pixels(1.0, 1.0),
            Shape::Hex => self.scale_to_pixels(2.0, 3.0),
            Shape::Circle => {
                let offset = position - self.grid_centre();
                let ring = offset.length() / self.pitch;
                let turns = 0.5 - offset.x.atan2(offset.y) / TAU;
                return (turns * 0.999_999 * self.grid.row_len(ring.min(1e6) as u32) as f32, ring);
            }
        };
        ((position.x - self.origin.x) / step.x, (position.y - self.origin.y) / step.y)
    }

    /// Returns a lower bound on the number of steps from `position` into `rect`.
    pub fn min_steps_to(&self, position: Vec2, rect: Rect) -> usize {
        /// In pitches; the maximum occurs on a circle.
        const LONGEST_STEP: f32 = 2.5;
        let offset = position - rect.centre();
        let gap = (offset.x.abs() - rect.width / 2.0).max(offset.y.abs() - rect.height / 2.0);
        (gap / (LONGEST_STEP * self.pitch)).ceil() as usize
    }

    /// Returns the ranges of columns and rows whose cells or walls may intersect `rect`.
    pub fn visible_ranges(&self, rect: Rect) -> [Range<u32>; 2] {
        let size = self.grid.size;
        // A triangle is two columns wide.
        let overlap = if self.grid.shape == Shape::Triangle { 2.0 } else { 1.0 };
        let clip = |low: f32, high: f32, len: u32| {
            ((low - overlap) as u32).min(len)..((high + 2.0) as u32).min(len)
        };
        if self.grid.shape == Shape::Circle {
            let distance = (self.grid_centre() - rect.centre()).length() / self.pitch;
            let radius = rect.size().length() / 2.0 / self.pitch;
            return [0..size.width, clip(distance - radius, distance + radius, size.height)];
        }
        let (left, top) = self.unproject(rect.origin());
        let (right, bottom) = self.unproject(rect.origin() + rect.size());
        [clip(left, right, size.width), clip(top, bottom, size.height)]
    }
}

pub(super) fn to_vec2([x, y]: Corner) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}
