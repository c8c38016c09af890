//! Overrides for what is otherwise detected in an image.

use std::str::FromStr;

use quadrille_core::Error;

/// Known properties of an image, which resolve an ambiguous one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImageHints {
    /// The colour of the walls. In a text grid of digits, ones are dark.
    pub walls: Option<WallColor>,
    /// Pixels per tile, at least 1.
    pub scale: Option<f64>,
}

/// Which of an image's two main colours is the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum WallColor {
    Dark,
    Light,
}

impl FromStr for WallColor {
    type Err = Error;

    /// Parses `dark` or `light` in either case, or the digit of the walls in a text: `1` or `0`.
    fn from_str(text: &str) -> Result<Self, Error> {
        match &*text.to_ascii_lowercase() {
            "dark" | "1" => Ok(Self::Dark),
            "light" | "0" => Ok(Self::Light),
            _ => Err(Error::BadChoice {
                name: "walls",
                value: text.into(),
                known: "dark, light, 1, 0".into(),
            }),
        }
    }
}
