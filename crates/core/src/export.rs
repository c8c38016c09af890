//! Requests for exported files. `play` issues them and `studio` handles them, and neither imports
//! the other.

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::scene::{Image, Palette};

/// A request for a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportRequest {
    /// The name of a game's or a form's schema.
    pub schema_name: String,
    /// A [snapshot](crate::Settings::to_snapshot) of the settings.
    pub settings: String,
    /// A game's puzzle, as [`Rules::from_puzzle`](crate::game::Rules::from_puzzle) parses it.
    pub puzzle: String,
    /// The game's photo, if it has one.
    pub picture: Option<Image>,
    /// A file extension, or [`ExportRequest::PREVIEW`].
    pub format: String,
    /// The page's URL, or empty.
    pub site_url: String,
    /// The system's locale, such as `en-US`, which selects the paper size.
    pub locale: String,
    /// Whether the theme is dark. With `palette`, it gives the colours that the settings leave unset.
    pub is_dark: bool,
    /// The theme's palette.
    pub palette: Palette,
}

impl ExportRequest {
    /// The format of a PNG of a form's first page, about 900 pixels tall.
    pub const PREVIEW: &str = "preview";
}

/// An exported file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    /// The file name with no directory, such as `maze-41x41.png`.
    pub name: String,
    /// The contents.
    pub bytes: Vec<u8>,
    /// What the user should know about how the input was read.
    pub notes: Vec<Message>,
}

impl File {
    /// Creates a file with no notes.
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes, notes: Vec::new() }
    }
}
