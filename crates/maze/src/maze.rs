//! A generated maze and its topology.

use std::sync::Arc;

use quadrille_core::{Point, Size};

use crate::bits::BitSet;

use crate::grid::{Cell, EAST, Grid, Lattice, NORTH, OUTWARD, Passages, SOUTH, SideIndex, WEST};
use crate::organic::{Tessellation, Walls};
use crate::{Error, Item, Mask, Shape};

/// A grid of cells connected by passages, with a path from its start to its end.
///
/// A square maze takes two bits per cell. [`Display`](std::fmt::Display) and
/// [`FromStr`](std::str::FromStr) convert it to and from one line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) grid: Grid,
    /// The cells inside the mask, if there is one.
    pub(crate) mask: Option<BitSet>,
    /// The outline and geometry of organic cells.
    pub(crate) tessellation: Option<Arc<Tessellation>>,
    pub(crate) passages: Passages,
    /// The cells where one passage runs straight over another.
    pub(crate) crossings: Option<BitSet>,
    pub(crate) start: Cell,
    pub(crate) end: Cell,
    /// In the order of the solution.
    pub(crate) items: Vec<(Cell, Item)>,
}

impl Maze {
    /// Creates the cells of `figure` in a grid of `size`, with no passages or endpoints.
    pub(crate) fn with_cells(
        shape: Shape,
        size: Size,
        figure: Option<&Mask>,
    ) -> Result<Self, Error> {
        let tessellation = (shape == Shape::Organic)
            .then(|| Tessellation::get_or_create(figure, size))
            .transpose()?;
        let grid = tessellation
            .as_ref()
            .map_or_else(|| Grid::new(shape, size), |cells| cells.grid.clone());
        let mask = match &tessellation {
            Some(tessellation) => Some(tessellation.cells.clone()),
            None => figure.map(|figure| figure.rasterize(&grid)).transpose()?,
        };
        let passages = Passages::new(&grid)?;
        Ok(Self {
            grid,
            mask,
            tessellation,
            passages,
            crossings: None,
            start: 0,
            end: 0,
            items: Vec::new(),
        })
    }

    /// Returns the cell shape.
    pub fn shape(&self) -> Shape {
        self.grid.shape
    }

    /// Returns the length of the longest row and the row count. A circle's rows are its rings, and
    /// an organic maze has six rows and columns of positions for each row and column of cells.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// Returns the start cell.
    pub fn start(&self) -> Point {
        self.grid.point_at(self.start)
    }

    /// Returns the end cell.
    pub fn end(&self) -> Point {
        self.grid.point_at(self.end)
    }

    /// Whether `point` is a cell of the maze.
    pub fn contains(&self, point: Point) -> bool {
        self.grid.contains(point) && self.is_in_mask(self.grid.cell_at(point))
    }

    /// Iterates over the cells in row-major order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.cell_indices().map(|cell| self.grid.point_at(cell))
    }

    /// Iterates over the cells that a passage connects to `point`.
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        let cell = self.contains(point).then(|| self.grid.cell_at(point));
        cell.into_iter().flat_map(move |cell| {
            self.exits(cell).map(move |side| self.grid.point_at(self.grid.step(cell, side)))
        })
    }

    /// Whether two passages cross at `point`, where a path cannot turn.
    pub fn is_crossing(&self, point: Point) -> bool {
        self.contains(point) && self.has_crossing(self.grid.cell_at(point))
    }

    /// Iterates over the keys, doors and collectables, in the order of the solution.
    pub fn items(&self) -> impl Iterator<Item = (Point, Item)> {
        self.items.iter().map(|&(cell, item)| (self.grid.point_at(cell), item))
    }

    pub(crate) fn get_item(&self, cell: Cell) -> Option<Item> {
        self.items.iter().find(|item| item.0 == cell).map(|item| item.1)
    }

    pub(crate) fn cell_indices(&self) -> impl Iterator<Item = Cell> {
        self.grid.rows().flatten().filter(|&cell| self.is_in_mask(cell))
    }

    pub(crate) fn is_in_mask(&self, cell: Cell) -> bool {
        self.mask.as_ref().is_none_or(|mask| mask.contains(cell))
    }

    pub(crate) fn get_organic_walls(&self) -> Option<&Walls> {
        self.tessellation.as_deref().map(Tessellation::get_walls)
    }

    pub(crate) fn has_tiles(&self) -> bool {
        self.shape() == Shape::Square && self.crossings.is_none() && self.items.is_empty()
    }

    pub(crate) fn cell_count(&self) -> u32 {
        let count_all = || self.grid.rows().map(|row| row.len() as u32).sum();
        self.mask.as_ref().map_or_else(count_all, BitSet::count)
    }

    pub(crate) fn has_cell(&self, cell: Cell) -> bool {
        match &self.mask {
            Some(mask) => mask.contains(cell),
            None => self.grid.contains(self.grid.point_at(cell)),
        }
    }

    /// Returns one byte per index of the grid: `value` for a cell, otherwise 0.
    pub(crate) fn to_byte_mask(&self, value: u8) -> Result<Vec<u8>, Error> {
        let mut bytes = self.grid.allocate_bytes()?;
        match &self.mask {
            Some(mask) => mask.iter().for_each(|cell| bytes[cell as usize] = value),
            None => self.grid.rows().for_each(|row| {
                bytes[row.start as usize..row.end as usize].fill(value);
            }),
        }
        Ok(bytes)
    }

    /// Returns every side shared by two cells as an open passage.
    pub(crate) fn find_inner_walls(&self) -> Result<Passages, Error> {
        let (grid, mut walls) = (&self.grid, Passages::new(&self.grid)?);
        let mut all_cells = BitSet::new(grid.len())?;
        grid.rows().for_each(|row| all_cells.insert_range(row));
        let cells = self.mask.as_ref().unwrap_or(&all_cells);
        for (plane, side) in walls.0.iter_mut().zip(0..) {
            if matches!(grid.shape, Shape::Square | Shape::Hex) {
                for (index, word) in plane.0.iter_mut().enumerate() {
                    *word = cells.0[index] & cells.word_at(64 * index as Cell + grid.offset(side));
                }
            } else {
                let inner = cells.iter().filter(|&cell| cells.contains(grid.step(cell, side)));
                inner.for_each(|cell| plane.insert(cell));
            }
        }
        Ok(walls)
    }

    pub(crate) fn is_open(&self, cell: Cell, side: SideIndex) -> bool {
        side < self.grid.side_count() && self.passages.is_open(&self.grid, cell, side)
    }

    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = SideIndex> {
        (0..self.grid.side_count()).filter(move |&side| self.is_open(cell, side))
    }

    pub(crate) fn has_crossing(&self, cell: Cell) -> bool {
        self.crossings.as_ref().is_some_and(|crossings| crossings.contains(cell))
    }

    /// Whether `cell` is a crossing whose lower passage leaves through `side`.
    pub(crate) fn goes_under(&self, cell: Cell, side: SideIndex) -> bool {
        let point = self.grid.point_at(cell);
        self.has_crossing(cell) && (point.x + point.y + side).is_multiple_of(2)
    }

    /// Returns the cell that the open `side` leads to, skipping over a crossing.
    pub(crate) fn follow_passage(&self, cell: Cell, side: SideIndex) -> Cell {
        let next = self.grid.step(cell, side);
        if self.has_crossing(next) { self.grid.step(next, side) } else { next }
    }

    /// Finds the cells nearest to the top left and bottom right among those that begin or end a row,
    /// and so can have a border opening.
    pub(crate) fn find_default_endpoints(&self) -> (Cell, Cell) {
        let grid = &self.grid;
        if grid.shape == Shape::Circle {
            return (grid.cell_at(Point::new(grid.size.width * 3 / 4, grid.size.height - 1)), 0);
        }

        let diagonal = |&cell: &Cell| grid.point_at(cell).x + grid.point_at(cell).y;
        let firsts = grid.rows().filter_map(|mut row| row.find(|&cell| self.has_cell(cell)));
        let lasts = grid.rows().filter_map(|mut row| row.rfind(|&cell| self.has_cell(cell)));
        (firsts.min_by_key(diagonal).unwrap_or(0), lasts.max_by_key(diagonal).unwrap_or(0))
    }

    /// Returns the start and the end, each with the side of its border opening if it has one.
    pub(crate) fn openings(&self) -> [(Cell, Option<SideIndex>); 2] {
        let ends = [self.start, self.end];
        if let Some(walls) = self.get_organic_walls() {
            // An organic cell's outer edge is not one of its numbered sides.
            return ends.map(|cell| (cell, walls.find_opening(&self.grid, cell).map(|_| 0)));
        }
        let sides = choose_opening_sides(self.grid.shape, |end, side| {
            let cell = ends[end];
            let is_side = self.shape() != Shape::Triangle || side != NORTH - 2 * (cell % 2);
            is_side && !self.has_cell(self.grid.step(cell, side))
        });
        [(self.start, sides[0]), (self.end, sides[1])]
    }
}

/// Chooses the border openings of the start (0) and the end (1), preferring west and east.
pub(crate) fn choose_opening_sides(
    shape: Shape,
    is_border: impl Fn(usize, SideIndex) -> bool,
) -> [Option<SideIndex>; 2] {
    let choices: [&[SideIndex]; 2] = match shape {
        Shape::Hex => [&[3, 4, 2, 5, 1, 0], &[0, 1, 5, 2, 4, 3]],
        Shape::Circle => [&[OUTWARD]; 2],
        _ => [&[WEST, NORTH, SOUTH, EAST], &[EAST, SOUTH, NORTH, WEST]],
    };
    [0, 1].map(|end| choices[end].iter().copied().find(|&side| is_border(end, side)))
}
