//! The colours of boards and of the controls around them.

use serde::{Deserialize, Serialize};

use super::Color;

/// A selectable set of colours, each with a light and a dark variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Palette {
    /// Warm and soft.
    #[default]
    Pencil,
    /// Black and white, with strong colours.
    Contrast,
    /// Okabe and Ito's colours, distinguishable with any common colour vision deficiency.
    ColorBlind,
}

/// The colours in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Whether the background is dark.
    pub dark: bool,
    /// The palette that the colours come from.
    pub palette: Palette,
    /// Behind everything.
    pub background: Color,
    /// Boards, cards and buttons.
    pub surface: Color,
    /// Text and walls.
    pub foreground: Color,
    /// Secondary text.
    pub muted: Color,
    /// Grid lines and borders.
    pub border: Color,
    /// The game's accent colour. Text in `surface` is legible on it.
    pub accent: Color,
    /// Red, orange, yellow, green, cyan, blue and purple.
    pub category_colors: [Color; 7],
}

impl Theme {
    /// Returns the theme for a game whose accent colour on a light surface is `accent`.
    pub fn new(dark: bool, palette: Palette, accent: Color) -> Self {
        let [background, surface, foreground, muted, border] = match (palette, dark) {
            (Palette::Contrast, false) => [0xffffff, 0xffffff, 0x000000, 0x222222, 0x6b6b6b],
            (Palette::Contrast, true) => [0x000000, 0x000000, 0xffffff, 0xe6e6e6, 0x9a9a9a],
            (_, false) => [0xf8f3e7, 0xfffdf8, 0x262b44, 0x5f6378, 0xe2dac6],
            (_, true) => [0x131729, 0x1e243c, 0xeeeadf, 0xa9aec4, 0x343c5c],
        }
        .map(Color::from_hex);
        let category_colors = match palette {
            Palette::Pencil => {
                [0xe8564f, 0xf29441, 0xf2c744, 0x56b26b, 0x3dbccb, 0x4a7de0, 0xa06cd5]
            }
            Palette::Contrast => {
                [0xf01e1e, 0xff8500, 0xffd900, 0x00a838, 0x00c2e0, 0x2a62ff, 0xc23cf0]
            }
            Palette::ColorBlind => {
                [0xd55e00, 0xe69f00, 0xf0e442, 0x009e73, 0x56b4e9, 0x0072b2, 0xcc79a7]
            }
        }
        .map(Color::from_hex);
        let accent = match (palette, dark) {
            (Palette::Contrast, _) => accent.mix(foreground, if dark { 0.6 } else { 0.35 }),
            (_, true) => saturate_color(accent).mix(Color::WHITE, 0.36),
            (_, false) => accent,
        };
        Self {
            dark,
            palette,
            background,
            surface,
            foreground,
            muted,
            border,
            accent,
            category_colors,
        }
    }

    /// The light theme, for files and paper.
    pub fn light(accent: Color) -> Self {
        Self::new(false, Palette::Pencil, accent)
    }
}

/// Returns the same hue at nearly full value; mixing with white alone would desaturate it.
fn saturate_color(Color([red, green, blue, opacity]): Color) -> Color {
    let max_channel = u32::from(red.max(green).max(blue).max(1));
    let target_channel = if green > red.max(blue) { 190 } else { 250 };
    let [red, green, blue] =
        [red, green, blue].map(|channel| (u32::from(channel) * target_channel / max_channel) as u8);
    Color([red, green, blue, opacity])
}
