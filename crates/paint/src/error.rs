//! Error types.

use quadrille_core::Size;

quadrille_core::errors! {
    /// An error in rendering a scene or loading a font.
    pub enum Error in crate::MESSAGES {
        MissingGlyph { character: char, code: String } = "paint-no-glyph",
        ComplexScript { character: char } = "paint-joined-script",
        InvalidFont = "paint-not-a-font",
        NotLineArt = "paint-not-line-art",
        TooManyPixels { size: Size, side: u32, millions: u32 } = "paint-too-many-pixels",
    }
}

quadrille_core::errors! {
    /// An error in decoding an image file.
    pub enum DecodeError in crate::MESSAGES {
        UnsupportedFormat { format: String } = "paint-unsupported-format",
        NotAnImage = "paint-not-an-image",
        Corrupt { format: String } = "paint-corrupt-image",
        TooLarge { size: Size, millions: u64 } = "paint-image-too-large",
    }
}
