//! A grid of open tiles with its endpoints.

use quadrille_core::{Point, Size};

use super::error::Error;
use super::markers::Markers;
use super::memory::ensure_memory;
use super::tile_set::TileSet;
use super::unit::Unit;

/// A maze that was read from a file. [`str::parse`] reads the text formats.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) open: TileSet,
    pub(super) unit: Unit,
    pub(super) markers: Markers,
}

/// A start and at least one goal, validated by [`Layout::ends`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    start: Point,
    goals: Vec<Point>,
}

impl Ends {
    /// The first position of the path.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The path ends at the nearest of these positions.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }
}

impl Layout {
    /// Creates a layout in [`Unit::Tiles`] whose walls are the tiles that are not in `open`.
    pub fn new(open: TileSet, markers: Markers) -> Self {
        Self { open, unit: Unit::Tiles, markers }
    }

    /// The unit of its size, positions and steps.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The width and height, excluding any margin of the file.
    pub fn size(&self) -> Size {
        let (size, step) = (self.open.size(), self.unit.tiles_per_step());
        Size::new(size.width / step, size.height / step)
    }

    /// Returns whether `position` is in bounds and is not a wall.
    pub fn is_open(&self, position: Point) -> bool {
        self.size().contains(position) && self.open.contains(self.unit.to_tile(position))
    }

    /// Validates the endpoints `from` and `to`. Each defaults to the file's [`Markers`].
    ///
    /// # Errors
    /// Returns [`Error::OutOfBounds`] or [`Error::InWall`] for a position that is not open, and
    /// [`Error::NoStart`] or [`Error::NoEnd`] for an endpoint that is `None` and has no default.
    /// Returns [`Error::OutOfMemory`] if the goals cannot be copied.
    pub fn ends(&self, from: Option<Point>, to: Option<Point>) -> Result<Ends, Error> {
        let size = self.size();
        let last = Point::new(size.width - 1, size.height - 1);
        for point in from.into_iter().chain(to) {
            size.contains(point).ok_or(Error::OutOfBounds { point, last })?;
            self.is_open(point).ok_or(Error::InWall { point })?;
        }
        // A gap in the right or bottom wall of a grid of rooms maps to the adjacent room.
        let to_position = |&tile: &Point| {
            let Point { x, y } = self.unit.to_position(tile);
            Point::new(x.min(last.x), y.min(last.y))
        };
        let start = from.or(self.markers.start.as_ref().map(to_position)).ok_or(Error::NoStart)?;
        ensure_memory(size_of_val(&self.markers.goals[..]))?;
        let goals = match to {
            Some(goal) => vec![goal],
            None => self.markers.goals.iter().map(to_position).collect(),
        };
        if goals.is_empty() { Err(Error::NoEnd) } else { Ok(Ends { start, goals }) }
    }
}
