//! The size limits of a layout, and the errors of parsing, querying and rendering one.

use quadrille_core::{Point, Size, errors};

/// The maximum number of tiles, pixels or characters along one side.
pub const MAX_SIDE: u32 = 100_000;
/// The maximum number of tiles in a layout.
pub const MAX_TILES: u64 = 2_000_000_000;

errors! {
    /// An invalid maze file, or an invalid endpoint.
    pub enum Error in crate::MESSAGES {
        Empty = "maze-read-empty",
        TooLarge { size: Size, max_side: u32, max_tiles: u64 } = "maze-read-too-large",
        OutOfMemory = "maze-read-out-of-memory",
        Braille = "maze-read-braille",
        UnknownSymbol { symbol: String, line: usize } = "maze-read-unknown-symbol",
        UnevenRow { line: usize, found: usize, expected: usize } = "maze-read-uneven-row",
        AmbiguousBlankLine { line: usize } = "maze-read-ambiguous-blank-line",
        InvalidRooms { line: usize } = "maze-read-bad-rooms",
        InvalidHeader = "maze-read-bad-header",
        WrongHeight { found: usize, expected: usize } = "maze-read-wrong-height",
        TwoStarts { first: Point, second: Point } = "maze-read-two-starts",
        NoStart = "maze-read-no-start",
        NoEnd = "maze-read-no-end",
        OutOfBounds { point: Point, last: Point } = "maze-read-outside",
        InWall { point: Point } = "maze-read-in-wall",
        TooLargeToDraw { size: Size, max_tiles: u64 } = "maze-read-too-large-to-draw",
    }
}

impl Error {
    /// Returns the error for a `size` that exceeds [`MAX_SIDE`] or [`MAX_TILES`].
    pub fn from_excessive_size(size: Size) -> Self {
        Self::TooLarge { size, max_side: MAX_SIDE, max_tiles: MAX_TILES }
    }
}
