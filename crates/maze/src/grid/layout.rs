//! Cell indexing for the grid shapes.
//!
//! Rows are stored consecutively with unused indices between and around them. So every neighbour of
//! a cell has a valid index, and on a regular grid a step adds a constant offset. Organic cells
//! are scattered over the indices of a finer square lattice.

use std::ops::Range;

use quadrille_core::{Point, Size};

use super::lattice::{Cell, SideIndex, SquareLattice};
use super::rings;
use super::shape::Shape;
use crate::Error;
use crate::memory::allocate;

/// The lattice points along one side of a typical organic cell.
const ORGANIC_SUBDIVISIONS: u32 = 6;
/// The distance between the lattice points of an organic grid, in pitches.
pub(crate) const ORGANIC_STEP: f32 = 0.25;

/// The indices and positions of the cells of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub shape: Shape,
    /// The length of the longest row, and the row count. A circle's rows are its rings.
    pub size: Size,
    stride: u32,
    first: Cell,
    offsets: [u32; 8],
}

impl Layout {
    /// Creates a layout. `size` must have passed the validation of a plan.
    pub fn new(shape: Shape, size: Size) -> Self {
        let (size, stride) = match shape {
            Shape::Square | Shape::Hex => (size, size.width + 1),
            // With an odd stride, the triangles that point up have the even indices.
            Shape::Triangle => (size, (size.width + 1) | 1),
            Shape::Organic => {
                let [width, height] =
                    [size.width, size.height].map(|len| len * ORGANIC_SUBDIVISIONS);
                (Size::new(width, height), width + 1)
            }
            Shape::Circle => (rings::compute_size(size), rings::compute_size(size).width),
        };
        let (forward, first): (&[u32], _) = match shape {
            Shape::Square | Shape::Triangle => (&[1, stride], stride + 1),
            Shape::Hex => (&[1, stride + 1, stride], stride + 2),
            Shape::Circle => (&[], 0),
            Shape::Organic => (&[], stride + 1),
        };
        let mut offsets = [0; 8];
        for (side, &offset) in forward.iter().enumerate() {
            (offsets[side], offsets[side + forward.len()]) = (offset, offset.wrapping_neg());
        }
        Self { shape, size, stride, first, offsets }
    }

    /// Returns a size that gives this layout.
    pub fn to_plan_size(self) -> Size {
        let Size { width, height } = self.size;
        match self.shape {
            Shape::Circle => Size::square(2 * height),
            Shape::Organic => {
                Size::new(width / ORGANIC_SUBDIVISIONS, height / ORGANIC_SUBDIVISIONS)
            }
            _ => self.size,
        }
    }

    /// Whether a step across a side adds the same offset to every index.
    #[inline(always)]
    pub fn is_regular(&self) -> bool {
        !matches!(self.shape, Shape::Circle | Shape::Organic)
    }

    pub fn square_lattice(&self) -> Option<SquareLattice> {
        let [east, south, west, north, ..] = self.offsets;
        (self.shape == Shape::Square).then_some(SquareLattice([east, south, west, north]))
    }

    /// Returns a multiple of 64 greater than the index of every cell and neighbour.
    pub fn len(&self) -> usize {
        (self.cell_at(Point::new(0, self.size.height + 1)) as usize + 2).next_multiple_of(64)
    }

    /// Allocates a zero byte per index, plus one row of padding.
    pub fn allocate_bytes(&self) -> Result<Vec<u8>, Error> {
        allocate(0, self.len() + self.stride as usize + 1)
    }

    /// Returns the index offset of a step across `side`. Valid only if [`Layout::is_regular`].
    #[inline]
    pub fn offset(&self, side: SideIndex) -> u32 {
        self.offsets[side as usize % 8]
    }

    pub fn owned_side_count(&self) -> SideIndex {
        if matches!(self.shape, Shape::Hex | Shape::Organic) { 3 } else { 2 }
    }

    pub fn row_len(&self, y: u32) -> u32 {
        if self.shape == Shape::Circle { rings::ring_len(y) } else { self.size.width }
    }

    pub fn row(&self, y: u32) -> Range<Cell> {
        let first = self.cell_at(Point::new(0, y));
        first..first + self.row_len(y)
    }

    pub fn rows(&self) -> impl Iterator<Item = Range<Cell>> {
        (0..self.size.height).map(|y| self.row(y))
    }

    pub fn contains(&self, point: Point) -> bool {
        point.y < self.size.height && point.x < self.row_len(point.y)
    }

    #[inline]
    pub fn cell_at(&self, point: Point) -> Cell {
        let skew = if self.shape == Shape::Hex { point.y.div_ceil(2) } else { 0 };
        self.first + point.y * self.stride + point.x + skew
    }

    /// The inverse of [`Layout::cell_at`]. An unused index gives a point outside the grid.
    #[inline]
    pub fn point_at(&self, cell: Cell) -> Point {
        let index = cell.wrapping_sub(self.first);
        if self.shape != Shape::Hex {
            return Point::new(index % self.stride, index / self.stride);
        }
        let (pair, rest) = (index / (2 * self.stride + 1), index % (2 * self.stride + 1));
        match rest.checked_sub(self.stride + 1) {
            Some(x) => Point::new(x, 2 * pair + 1),
            None => Point::new(rest, 2 * pair),
        }
    }

    /// Returns the approximate squared distance between two cells, in [`Shape::spacing`] units.
    pub fn squared_distance(&self, from: Cell, to: Cell) -> u64 {
        let (from, to) = (self.point_at(from), self.point_at(to));
        let (column, row) = self.shape.spacing();
        let horizontal = match self.shape {
            Shape::Circle => rings::arc_distance(from, to) * column / 100,
            _ => self.centre_x(from).abs_diff(self.centre_x(to)),
        };
        horizontal.pow(2) + (u64::from(from.y.abs_diff(to.y)) * row).pow(2)
    }

    /// Returns the x coordinate of a cell's centre, in [`Shape::spacing`] units.
    pub fn centre_x(&self, point: Point) -> u64 {
        let shifted = self.shape == Shape::Hex && point.y % 2 == 1;
        (2 * u64::from(point.x) + 1 + u64::from(shifted)) * self.shape.spacing().0 / 2
    }
}
