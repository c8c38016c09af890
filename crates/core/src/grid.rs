//! Sizes, positions and directions on a square grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Argument, Error};

/// A width and a height, written `20x10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// A size with equal sides.
    pub const fn square(side: u32) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether `point` lies inside.
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Whether both sides lie between those of `min` and `max`.
    pub fn is_within(self, min: Size, max: Size) -> bool {
        (min.width..=max.width).contains(&self.width)
            && (min.height..=max.height).contains(&self.height)
    }

    /// Returns the row-major index of `point`.
    pub const fn index_of(self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    /// The inverse of [`Size::index_of`].
    pub fn point_at(self, index: usize) -> Point {
        let width = self.width.max(1) as usize;
        Point::new((index % width) as u32, (index / width) as u32)
    }

    /// Returns the cell adjacent to `point` in `direction`, if it is in bounds.
    pub fn neighbour(self, point: Point, direction: Direction) -> Option<Point> {
        let (dx, dy) = direction.offset();
        let next = Point::new(point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?);
        self.contains(next).then_some(next)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Parses `20x10`, or `20` for a square.
    fn from_str(text: &str) -> Result<Self, Error> {
        // A Russian keyboard types the Cyrillic letter that looks like an x.
        let sides = text.split_once(['x', 'X', '×', '*', 'х']).unwrap_or((text, text));
        parse_pair(sides)
            .map(|(width, height)| Self::new(width, height))
            .ok_or_else(|| Error::NotASize { value: text.into() })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A cell's coordinates, from 0 at the top left, written `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Point {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_once(',')
            .and_then(parse_pair)
            .map(|(x, y)| Self::new(x, y))
            .ok_or_else(|| Error::NotAPoint { value: text.into() })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

fn parse_pair((first, second): (&str, &str)) -> Option<(u32, u32)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// A direction on the screen, numbered clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// All four, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change of x and y for one step.
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The reverse direction.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// `up`, `right`, `down` or `left`: the name of its control and of its message.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// The inverse of [`Direction::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

impl From<Point> for Argument {
    fn from(point: Point) -> Self {
        Self::Text(point.to_string())
    }
}
