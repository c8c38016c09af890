//! The errors of parsing, generating and solving boards.

use quadrille_core::{Message, Size, errors};

errors! {
    /// An invalid board, move sequence or scramble.
    pub enum Error in crate::MESSAGES {
        InvalidSize { size: Size, min: Size, max: Size } = "slide-bad-size",
        NotATile { value: String } = "slide-not-a-tile",
        NotSquare { count: usize } = "slide-not-square",
        NoGap = "slide-no-gap",
        WrongCount { count: usize, size: Size, needed: u64 } = "slide-wrong-count",
        WrongSize { found: Size, size: Size } = "slide-wrong-size",
        UnevenRows { row: usize, count: usize, width: usize } = "slide-uneven-rows",
        TooManyTiles { max: usize } = "slide-too-many-tiles",
        TileTooHigh { tile: u32, max: usize, missing: usize } = "slide-tile-too-high",
        RepeatedTile { tile: u32, missing: usize } = "slide-repeated-tile",
        Unsolvable { first: u8, second: u8 } = "slide-unsolvable",
        NotAMove { value: String } = "slide-not-a-move",
        TooManyMoves { max: usize } = "slide-too-many-moves",
        BlockedMove { number: usize } = "slide-blocked-move",
        InvalidActionCode { code: u32 } = "slide-invalid-action-code",
        /// The error of the board that starts at `line` of a list.
        OnLine { line: usize, problem: Message } = "slide-on-line",
        NoBoards = "slide-no-boards",
        TooManyBoards { max: usize } = "slide-too-many-boards",
        InvalidDistance { distance: u32, size: Size, max: u32 } = "slide-bad-distance",
        NoDistances { size: Size } = "slide-no-distances",
        ReversedNotSquare { size: Size } = "slide-reversed-not-square",
        ReversedWithDistance = "slide-reversed-with-distance",
    }
}

impl Error {
    /// Wraps this error in [`Error::OnLine`].
    #[must_use]
    pub fn with_line(self, line: usize) -> Self {
        Self::OnLine { line, problem: self.into() }
    }
}

/// Truncates `text` and replaces its control characters, for quoting in an error.
pub fn to_excerpt(text: &str) -> String {
    text.chars().take(20).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}
