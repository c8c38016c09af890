//! The types of settings, and the parsing of their values.

use crate::scene::{Color, Theme};
use crate::{Error, Point, Size};

/// The type and range of a setting.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Kind {
    /// `on` or `off`.
    Toggle,
    /// An integer.
    Number { min: u32, max: u32 },
    /// `WIDTHxHEIGHT`.
    Size { min: Size, max: Size },
    /// `X,Y`.
    Point,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// One of these names, each shown as the game's illustration of that name.
    Gallery(&'static [&'static str]),
    /// A colour. The function reads it from the theme while it is unset.
    Color(fn(&Theme) -> Color),
    /// Any 64-bit unsigned integer.
    Seed,
    /// One line of at most `max` characters.
    Text { max: usize },
    /// Several lines, of at most `max` characters in total.
    Lines { max: usize },
    /// Text that the game receives as a black-on-white image while this setting is applicable.
    RenderedText { max: usize },
    /// The player's photo, which the game receives as an image while this setting is applicable.
    /// Its text is always empty; opening a photo only updates the setting's dependents.
    Photo,
}

impl Kind {
    /// Validates `text` as a value of the setting `name`, and returns its canonical form.
    pub(super) fn parse_value(self, name: &'static str, text: &str) -> Result<String, Error> {
        let value = truncate_for_error(text);
        match self {
            Self::Toggle => match &*text.to_ascii_lowercase() {
                "on" | "true" | "yes" | "1" => Ok("on".into()),
                "off" | "false" | "no" | "0" => Ok("off".into()),
                _ => Err(Error::BadChoice { name, value, known: "on, off".into() }),
            },
            Self::Number { min, max } => match text.parse::<u32>() {
                Ok(number) if (min..=max).contains(&number) => Ok(number.to_string()),
                _ => Err(Error::BadNumber { name, value, min, max }),
            },
            Self::Size { min, max } => match text.parse::<Size>() {
                Ok(size) if size.is_within(min, max) => Ok(size.to_string()),
                _ => {
                    Err(Error::BadSize { name, value, min: min.to_string(), max: max.to_string() })
                }
            },
            Self::Choice(choices) | Self::Gallery(choices) => {
                match choices.iter().find(|choice| choice.eq_ignore_ascii_case(text)) {
                    Some(choice) => Ok(choice.to_string()),
                    None => Err(Error::BadChoice { name, value, known: choices.join(", ") }),
                }
            }
            Self::Point => Ok(value.parse::<Point>()?.to_string()),
            Self::Color(_) => Ok(value.parse::<Color>()?.to_string()),
            Self::Seed => match text.parse::<u64>() {
                Ok(seed) => Ok(seed.to_string()),
                Err(_) => Err(Error::BadSeed { name, value }),
            },
            Self::Text { max } | Self::Lines { max } | Self::RenderedText { max } => {
                let fits = text.chars().count() <= max;
                fits.then(|| text.into()).ok_or(Error::TooLong { name, max })
            }
            Self::Photo => Ok(String::new()),
        }
    }
}

/// Shortens input that an error quotes, because a corrupted link can have any length.
pub(super) fn truncate_for_error(text: &str) -> String {
    text.chars().take(40).collect()
}
