//! Splits text into lines, and detects its format from the contents.

use std::str::FromStr;

use super::line::{Line, to_size};
use super::symbol::Symbol;
use super::{grid, moving_ai, pacman, rooms};
use crate::read::error::{Error, MAX_SIDE};
use crate::read::layout::Layout;
use crate::read::memory::ensure_memory;

/// The longest row in the widest spelling of a tile. A longer line is rejected unparsed.
const MAX_LINE_BYTES: usize = 10 * MAX_SIDE as usize;
/// The tallest grid, plus a title or header.
const MAX_LINES: usize = MAX_SIDE as usize + 100;
/// The character that DOS and `copy` append to a text file.
const END_OF_FILE: char = '\u{1a}';

impl FromStr for Layout {
    type Err = Error;

    /// Parses a grid of tiles, a micromouse file, a Pac-Man layout or a Moving AI map.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

impl Layout {
    /// Like [`str::parse`]. In a grid of digits, `ones_are_walls` overrides the detection.
    ///
    /// # Errors
    /// Returns the first line that is invalid or ambiguous, or a size that exceeds the limits.
    pub fn parse(text: &str, ones_are_walls: Option<bool>) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(END_OF_FILE);
        // Web pages and mail preserve spaces as no-break spaces.
        if text.contains('\u{a0}') {
            ensure_memory(2 * text.len())?;
            return Self::parse(&text.replace('\u{a0}', " "), ones_are_walls);
        }
        let raw_lines = text.split(if text.contains('\n') { '\n' } else { '\r' }).zip(1..);
        let mut remaining =
            (raw_lines.clone().map(|(text, number)| Line { number, text: text.trim_end() }))
                .filter(|line| !line.text.is_empty());
        let lines: Vec<Line> = remaining.by_ref().take(MAX_LINES).collect();
        let longest = lines.iter().map(|line| line.text.len()).max().unwrap_or(0);
        let line_count = lines.len() + remaining.count();
        if longest > MAX_LINE_BYTES || line_count > MAX_LINES {
            return Err(Error::from_excessive_size(to_size(longest, line_count)));
        }
        let layout = moving_ai::parse_map(&lines).or_else(|| rooms::parse_rooms(&lines));
        let layout = layout.or_else(|| pacman::parse_layout(&lines));
        let wall_digit =
            ones_are_walls.map(|is_one| if is_one { Symbol::One } else { Symbol::Zero });
        let is_braille = |character| matches!(character, '\u{2801}'..='\u{28ff}');
        let explain = |error| if text.contains(is_braille) { Error::Braille } else { error };
        layout.unwrap_or_else(|| grid::parse_grid(&lines, raw_lines, wall_digit)).map_err(explain)
    }
}
