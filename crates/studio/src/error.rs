//! Error types.

use std::io;

use quadrille_core::{LocalizedError, Message, Size};

quadrille_core::errors! {
    /// An invalid export option, booklet setting or class list.
    pub enum Error in crate::MESSAGES {
        EmptyText = "studio-no-letters",
        TextTooLong { max: usize } = "studio-too-many-letters",
        UnknownFormat { format: String, known: String } = "studio-unknown-format",
        ScaleTooLarge { size: Size, max: u32 } = "studio-scale-too-large",
        TooManyTiles { size: Size, max: Size } = "studio-too-many-tiles",
        InvalidTileSetName = "studio-control-in-name",
        InvalidSiteUrl { value: String, max: usize } = "studio-not-a-site",
        ReversedLevels { easiest: u32, hardest: u32 } = "studio-levels-fall",
        InvalidEncoding { line: usize } = "studio-garbled-names",
        InvalidLevel { line: usize, value: String } = "studio-invalid-level",
        InvalidTrim { value: String } = "studio-invalid-trim",
        InvalidPageCount { count: usize, min: usize, max: usize } = "studio-page-count",
        InvalidWord { value: String, max: usize } = "studio-invalid-word",
        SolutionTooShort = "studio-solution-too-short",
        CellsTooSmall { number: usize } = "studio-cells-too-small",
        TooManyMazes { count: usize, max: usize } = "studio-too-many-mazes",
        NoNames = "studio-no-names",
        TooManyNames { max: usize } = "studio-too-many-names",
        NameTooLong { line: usize, max: usize } = "studio-name-too-long",
        AmbiguousName { line: usize, value: String } = "studio-unclear-name",
        AmbiguousHeader { line: usize, value: String } = "studio-unclear-header",
        AmbiguousColumns { line: usize, value: String } = "studio-unclear-columns",
        LateHeader { line: usize, value: String } = "studio-late-header",
    }
}

/// An error in producing a file, by the layer that reported it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ExportError {
    Studio(#[from] Error),
    Settings(#[from] quadrille_core::Error),
    Maze(#[from] quadrille_maze::Error),
    Slide(#[from] quadrille_slide::Error),
    Paint(#[from] quadrille_paint::Error),
    Io(#[from] io::Error),
}

impl LocalizedError for ExportError {
    fn to_message(&self) -> Message {
        match self {
            Self::Studio(error) => error.to_message(),
            Self::Settings(error) => error.to_message(),
            Self::Maze(error) => error.to_message(),
            Self::Slide(error) => error.to_message(),
            Self::Paint(error) => error.to_message(),
            Self::Io(error) => Message::new("studio-not-written").with("cause", error.to_string()),
        }
    }
}

pub type Result<T = (), E = ExportError> = std::result::Result<T, E>;

/// Lets an export run inside a function that handles only I/O errors. [`io::Error::downcast`]
/// recovers any other error.
impl From<ExportError> for io::Error {
    fn from(error: ExportError) -> Self {
        if let ExportError::Io(error) = error { error } else { Self::other(error) }
    }
}
