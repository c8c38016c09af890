//! The walls and start cells of a duel, and their text form.

use std::fmt::{self, Write};
use std::str::FromStr;

use quadrille_core::{Point, Size};

use crate::error::Error;
use crate::side::Side;

/// A rectangle with a border wall, interior walls, and two free start corners.
///
/// Its text form has one line for each row, including the border, with `#` for a wall and `.` for a
/// free cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    size: Size,
    /// Bit `x` of `rows[y]` is set for a wall.
    rows: Vec<u64>,
}

impl Arena {
    /// The minimum size, including the border.
    pub const MIN_SIZE: Size = Size::square(4);
    /// The maximum size, including the border.
    pub const MAX_SIZE: Size = Size::square(64);

    /// Creates an arena of `size`, including the border. `is_wall` selects the interior walls.
    ///
    /// # Errors
    /// Returns [`Error::InvalidSize`] if `size` is out of range, or [`Error::BlockedStart`] if a
    /// start cell is a wall.
    pub fn new(size: Size, mut is_wall: impl FnMut(Point) -> bool) -> Result<Self, Error> {
        let (min, max) = (Self::MIN_SIZE, Self::MAX_SIZE);
        size.is_within(min, max).ok_or(Error::InvalidSize { size, min, max })?;
        let mut arena = Self::solid(size);
        arena.interior_cells().filter(|&cell| !is_wall(cell)).for_each(|cell| arena.carve(cell));
        let is_blocked = Side::BOTH.iter().any(|&side| arena.is_wall(arena.start(side)));
        if is_blocked { Err(Error::BlockedStart) } else { Ok(arena) }
    }

    pub(crate) fn solid(size: Size) -> Self {
        Self { size, rows: vec![u64::MAX >> (64 - size.width); size.height as usize] }
    }

    pub(crate) fn carve(&mut self, cell: Point) {
        self.rows[cell.y as usize] &= !(1 << cell.x);
    }

    /// The size, including the border.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns whether `cell` is an interior wall, on the border, or out of bounds.
    pub fn is_wall(&self, cell: Point) -> bool {
        !self.size.contains(cell) || self.rows[cell.y as usize] >> cell.x & 1 == 1
    }

    /// The interior walls, in row-major order.
    pub fn walls(&self) -> impl Iterator<Item = Point> {
        self.interior_cells().filter(|&cell| self.is_wall(cell))
    }

    /// The cells inside the border, in row-major order.
    pub(crate) fn interior_cells(&self) -> impl Iterator<Item = Point> + use<> {
        let Size { width, height } = self.size;
        (1..height - 1).flat_map(move |y| (1..width - 1).map(move |x| Point::new(x, y)))
    }

    /// The start cell of `side`: the bottom left for blue and the top right for red.
    pub fn start(&self, side: Side) -> Point {
        [Point::new(1, self.size.height - 2), Point::new(self.size.width - 2, 1)][side]
    }

    /// Returns whether the free cells form one connected component.
    pub(crate) fn is_connected(&self) -> bool {
        let start = self.start(Side::Blue);
        let mut reached = [0_u64; 64];
        reached[start.y as usize] = 1 << start.x;
        let mut interior = 1..self.rows.len() - 1;
        loop {
            let previous = reached;
            for y in interior.clone().rev().chain(interior.clone()) {
                let adjacent = reached[y - 1] | reached[y + 1] | reached[y] << 1 | reached[y] >> 1;
                reached[y] |= adjacent & !self.rows[y];
            }
            if reached == previous {
                return interior.all(|y| reached[y] | self.rows[y] == self.rows[0]);
            }
        }
    }
}

impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..self.size.height {
            for x in 0..self.size.width {
                f.write_char(if self.is_wall(Point::new(x, y)) { '#' } else { '.' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl FromStr for Arena {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
        let width = rows.first().map_or(0, |row| row.len());
        let is_valid = |row: &[u8]| row.len() == width && row.iter().all(|c| b"#.".contains(c));
        if let Some(index) = rows.iter().position(|row| !is_valid(row)) {
            return Err(Error::InvalidRow { row: index + 1 });
        }
        let size = Size::new(width as u32, rows.len() as u32);
        let arena = Self::new(size, |cell| rows[cell.y as usize][cell.x as usize] == b'#')?;
        let has_border = arena.to_string().lines().map(str::as_bytes).eq(rows);
        if has_border { Ok(arena) } else { Err(Error::OpenBorder) }
    }
}
