//! The generation parameters and their limits.

use quadrille_core::{Point, Size};

use crate::grid::Layout;
use crate::{Algorithm, Error, Item, Mask, Shape};

/// The maximum width or height, in cells.
pub(crate) const MAX_SIDE: u32 = 100_000;
/// The side of the largest square grid without a mask, weave or item that is held in memory.
const MAX_PLAIN_SIDE: u32 = 20_000;
/// The corresponding limit for other shapes, masks, weaves and items.
const MAX_COMPLEX_SIDE: u32 = 5_000;
/// The corresponding limit for organic cells, and the limit on their width or height.
const MAX_ORGANIC_SIDE: u32 = 150;
const MAX_ORGANIC_LENGTH: u32 = 1_000;
/// The corresponding limit for a hidden picture.
const MAX_HIDDEN_SIDE: u32 = 200;

/// The parameters of a maze. Equal plans give equal mazes on every platform and in every release.
///
/// ```
/// use quadrille_maze::{Algorithm, Maze, Plan, Shape};
///
/// let plan = Plan { shape: Shape::Hex, algorithm: Algorithm::Wilson, ..Plan::new(12, 9, 42) };
/// assert_eq!(plan.to_id(), "maze?size=12x9&shape=hex&algorithm=wilson&seed=42");
/// assert_eq!(Maze::new(&plan)?.cells().count(), 12 * 9);
/// # Ok::<(), quadrille_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The size in cells.
    pub size: Size,
    /// The cell shape.
    pub shape: Shape,
    /// The spanning tree algorithm.
    pub algorithm: Algorithm,
    /// The figure that the maze fills, or `None` for the whole grid.
    pub mask: Option<Mask>,
    /// Whether the maze fills the whole grid, and only its solution fills `mask`.
    pub hides_mask: bool,
    /// The probability, in percent, that a dead end is opened into a loop.
    pub braid: u32,
    /// The density of crossings, from 0 to 100.
    pub weave: u32,
    /// The start cell, where carving begins. The default is the left of the top row.
    pub from: Option<Point>,
    /// The end cell. The default is the right of the bottom row, or the centre of a circle.
    pub to: Option<Point>,
    /// Whether unset endpoints are placed to maximise the solution's length.
    pub farthest: bool,
    /// The number of keys, each with its door.
    pub keys: u32,
    /// The number of collectables.
    pub collectables: u32,
    /// The random seed.
    pub seed: u64,
}

impl Plan {
    /// Creates the plan of a perfect backtracker maze of `width` by `height` square cells.
    pub fn new(width: u32, height: u32, seed: u64) -> Self {
        Self {
            size: Size::new(width, height),
            shape: Shape::Square,
            algorithm: Algorithm::Backtracker,
            mask: None,
            hides_mask: false,
            braid: 0,
            weave: 0,
            from: None,
            to: None,
            farthest: false,
            keys: 0,
            collectables: 0,
            seed,
        }
    }

    /// Whether [`Tiles::stream`](crate::Tiles::stream) can generate the maze row by row.
    pub(crate) fn is_streamable(&self) -> bool {
        self.algorithm.is_row_based() && self.is_plain() && self.braid == 0 && !self.farthest
    }

    /// Whether the maze will have [tiles](crate::Maze::tiles): square cells, no weave and no items.
    pub fn has_tiles(&self) -> bool {
        self.shape == Shape::Square && self.weave == 0 && !self.has_items()
    }

    pub(crate) fn has_items(&self) -> bool {
        self.keys > 0 || self.collectables > 0
    }

    fn is_plain(&self) -> bool {
        self.has_tiles() && self.mask.is_none()
    }

    /// Rejects a plan that can be neither generated nor streamed.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        // A single column of triangles is disconnected.
        let min = Size::new(if self.shape == Shape::Triangle { 2 } else { 1 }, 1);
        let max =
            Size::square(if self.shape == Shape::Organic { MAX_ORGANIC_LENGTH } else { MAX_SIDE });
        let size = self.size;
        size.is_within(min, max).ok_or(Error::BadSize { name: "size", size, min, max })?;
        for (name, value, max) in [
            ("braid", self.braid, 100),
            ("weave", self.weave, 100),
            ("keys", self.keys, Item::MAX_KEYS),
            ("collectables", self.collectables, Item::MAX_COLLECTABLES),
        ] {
            (value <= max).ok_or(Error::OutOfRange { name, value, max })?;
        }
        let is_supported = self.algorithm.supports(self.shape, self.mask.is_some());
        is_supported.ok_or(Error::NeedsPlainSquares { algorithm: self.algorithm.name() })?;
        (self.weave == 0 || self.shape == Shape::Square).ok_or(Error::WeaveNeedsSquares)?;
        (self.mask.is_none() || self.shape != Shape::Circle).ok_or(Error::MaskOnCircle)?;
        if self.hides_mask {
            self.validate_hidden_picture()?;
        }
        if !self.is_streamable() {
            self.validate_cell_count()?;
        }
        self.validate_endpoints()
    }

    /// Checks that the maze is within the size limit for generation in memory.
    ///
    /// # Errors
    /// Returns [`Error::TooManyCells`] with the limit for this kind of maze.
    pub fn validate_cell_count(&self) -> Result<(), Error> {
        let square = Size::square(match self.shape {
            Shape::Organic => MAX_ORGANIC_SIDE,
            _ if self.hides_mask => MAX_HIDDEN_SIDE,
            _ if self.is_plain() => MAX_PLAIN_SIDE,
            _ => MAX_COMPLEX_SIDE,
        });
        let (size, max) = (self.size, square.area());
        (size.area() <= max).ok_or(Error::TooManyCells { size, max, square })
    }

    /// The solution of a hidden picture is fixed, so nothing may change it or add another.
    fn validate_hidden_picture(&self) -> Result<(), Error> {
        let conflicts = [
            ("mask", self.mask.is_none()),
            ("shape", self.shape != Shape::Square),
            ("braid", self.braid > 0),
            ("weave", self.weave > 0),
            ("from", self.from.is_some()),
            ("to", self.to.is_some()),
            ("farthest", self.farthest),
            ("keys", self.keys > 0),
            ("collectables", self.collectables > 0),
        ];
        let conflict = conflicts.into_iter().find(|&(_, is_conflict)| is_conflict);
        conflict.map_or(Ok(()), |(name, _)| Err(Error::SpoilsHiddenPicture { name }))
    }

    fn validate_endpoints(&self) -> Result<(), Error> {
        let grid = Layout::new(self.shape, self.size);
        for (name, point) in [("from", self.from), ("to", self.to)] {
            if let Some(point) = point.filter(|&point| !grid.contains(point)) {
                let y = grid.size.height - 1;
                let last = Point::new(grid.row_len(point.y.min(y)) - 1, y);
                return Err(Error::NoSuchCell { name, point, last });
            }
        }
        let duplicate = self.from.filter(|_| self.to == self.from && self.size.area() > 1);
        duplicate.map_or(Ok(()), |point| Err(Error::SameEnds { name: "from", other: "to", point }))
    }
}
