//! The unit of a layout's coordinates.

use quadrille_core::Point;

/// The unit of a layout's size, positions and steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Squares, each of which is a wall or open.
    Tiles,
    /// Cells with thin walls between them. Room `x,y` is stored as tile `2x+1,2y+1`.
    Rooms,
}

impl Unit {
    /// Returns `tiles` or `rooms`.
    pub const fn name(self) -> &'static str {
        ["tiles", "rooms"][self as usize]
    }

    pub(super) const fn tiles_per_step(self) -> u32 {
        self as u32 + 1
    }

    pub(super) const fn to_tile(self, position: Point) -> Point {
        match self {
            Self::Tiles => position,
            Self::Rooms => Point::new(2 * position.x + 1, 2 * position.y + 1),
        }
    }

    pub(super) const fn to_position(self, tile: Point) -> Point {
        Point::new(tile.x / self.tiles_per_step(), tile.y / self.tiles_per_step())
    }
}
