//! The crate's error type.

use quadrille_core::{Point, Size, errors};

errors! {
    /// An error in generating, parsing or drawing a maze.
    pub enum Error in crate::MESSAGES {
        BadSize { name: &'static str, size: Size, min: Size, max: Size } = "maze-bad-size",
        TooManyCells { size: Size, max: u64, square: Size } = "maze-too-many-cells",
        TooLargeToPlay { size: Size, max: Size } = "maze-too-large-to-play",
        TooLargeToDraw { size: Size, max: Size } = "maze-too-large-to-draw",
        OutOfRange { name: &'static str, value: u32, max: u32 } = "maze-bad-share",
        NeedsPlainSquares { algorithm: &'static str } = "maze-needs-plain-squares",
        WeaveNeedsSquares = "maze-weave-needs-squares",
        MaskOnCircle = "maze-mask-on-circle",
        SpoilsHiddenPicture { name: &'static str } = "maze-spoils-hidden-picture",
        UnknownFigure { name: &'static str, value: String, known: String } = "maze-unknown-figure",
        NoSuchCell { name: &'static str, point: Point, last: Point } = "maze-no-such-cell",
        OutsideMask { name: &'static str, point: Point } = "maze-outside-mask",
        SameEnds { name: &'static str, other: &'static str, point: Point } = "maze-same-ends",
        NoText = "maze-no-text",
        NoPicture = "maze-no-picture",
        BlankPicture = "maze-blank-picture",
        EmptyMask { size: Size } = "maze-empty-mask",
        DamagedMask = "maze-damaged-mask",
        DamagedMaze = "maze-damaged",
        InvalidActionCode { code: u32, max: u32 } = "maze-bad-action",
        OutOfMemory { mebibytes: usize } = "maze-out-of-memory",
        TooSmallForItems { size: Size } = "maze-too-small-for-items",
        BadWallWidth { name: &'static str, value: String } = "maze-bad-wall-width",
        TooLargeForTheme { size: Size, max: Size } = "maze-too-large-for-theme",
        NoTiles = "maze-no-tiles",
    }
}
