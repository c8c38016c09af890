//! Output file formats.

use crate::Error;

/// An output file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Two characters per tile, or Braille dots for a maze that has no tiles.
    Text,
    /// A raster image with its print resolution.
    Png,
    /// One bit per tile.
    Pbm,
    /// Joined paths, sized in millimetres.
    Svg,
    /// One vector page.
    Pdf,
    /// The size, tiles, endpoints and solution.
    Json,
    /// One number per tile.
    Csv,
    /// A map for the Tiled editor.
    Tmx,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Text, Self::Png, Self::Pbm, Self::Svg, Self::Pdf, Self::Json, Self::Csv, Self::Tmx];

    /// The file extension, without the dot.
    pub const fn extension(self) -> &'static str {
        ["txt", "png", "pbm", "svg", "pdf", "json", "csv", "tmx"][self as usize]
    }

    /// Returns the format in `allowed` that has `extension`, ignoring case.
    ///
    /// # Errors
    /// Returns [`Error::UnknownFormat`] if there is none.
    pub fn from_extension(extension: &str, allowed: &[Self]) -> Result<Self, Error> {
        let known: Vec<_> = allowed.iter().map(|format| format.extension()).collect();
        let index = known.iter().position(|known| known.eq_ignore_ascii_case(extension));
        let (format, known) = (extension.chars().take(40).collect(), known.join(", "));
        index.map(|index| allowed[index]).ok_or(Error::UnknownFormat { format, known })
    }
}
