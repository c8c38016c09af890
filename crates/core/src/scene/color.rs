//! Colours and their notation.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// An sRGB colour as red, green, blue and opacity, not premultiplied. Written `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::from_hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::from_hex(0xffffff);
    /// Fully transparent.
    pub const TRANSPARENT: Self = Self([0; 4]);

    /// An opaque colour from `0xrrggbb`.
    pub const fn from_hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The same colour at an opacity from 0 to 1.
    pub const fn with_opacity(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// Interpolates linearly by `fraction` towards `other`.
    pub fn mix(self, other: Self, fraction: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * fraction + 0.5) as u8
        }))
    }

    /// The luma, from 0 to 255.
    pub const fn lightness(self) -> u8 {
        let [red, green, blue, _] = self.0;
        ((77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8) as u8
    }
}

impl FromStr for Color {
    type Err = Error;

    /// Parses `#rrggbb` or `#rgb`, with or without the `#`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.trim().trim_start_matches('#');
        match (u32::from_str_radix(digits, 16), digits.len()) {
            _ if digits.starts_with('+') => None,
            (Ok(rgb), 6) => Some(rgb),
            (Ok(rgb), 3) => Some(((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | rgb & 0xf) * 0x11),
            _ => None,
        }
        .map(Self::from_hex)
        .ok_or_else(|| Error::NotAColor { value: text.into() })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}
