//! The errors of reading a maze file.

use quadrille_core::{LocalizedError, Message, Point, errors};
use quadrille_maze::read;
use quadrille_paint::DecodeError;

errors! {
    /// An image that is invalid, shows no maze, or leaves its maze in doubt.
    pub enum ImageError in crate::MESSAGES {
        TooDetailed { mebibytes: usize } = "reader-too-detailed",
        Truncated = "reader-truncated",
        InvalidPbm = "reader-invalid-pbm",
        OneColor = "reader-one-color",
        NoTiles = "reader-no-tiles",
        Blurred = "reader-blurred",
        NoMaze = "reader-no-maze",
        UnclearEnds { openings: usize } = "reader-unclear-ends",
        UnclearWalls = "reader-unclear-walls",
        PixelOutsideMaze { point: Point } = "reader-pixel-outside-maze",
        PixelInText = "reader-pixel-in-text",
        InvalidScale = "reader-invalid-scale",
    }
}

/// The reason that a file cannot be read as a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The file is a corrupt, oversized or unsupported image.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// The pixels do not show a maze.
    #[error(transparent)]
    Image(#[from] ImageError),
    /// The text is not a maze, or the maze exceeds the limits.
    #[error(transparent)]
    Layout(#[from] read::Error),
}

impl LocalizedError for ReadError {
    fn to_message(&self) -> Message {
        match self {
            Self::Decode(error) => error.to_message(),
            Self::Image(error) => error.to_message(),
            Self::Layout(error) => error.to_message(),
        }
    }
}
