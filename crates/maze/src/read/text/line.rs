//! The numbered lines that every text format is parsed from.

use quadrille_core::Size;

use crate::read::error::Error;

/// A non-blank line, without trailing whitespace.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// 1-based.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn reject_symbol(self, symbol: impl IntoIterator<Item = char>) -> Error {
        let symbol = symbol.into_iter().take(20).flat_map(char::escape_debug).collect();
        Error::UnknownSymbol { symbol, line: self.number }
    }
}

/// Returns the lines from the first to the last that satisfies `is_row`, without their common
/// indentation. This removes titles and notes.
pub fn extract_rows<'a>(
    lines: &[Line<'a>],
    is_row: impl Fn(&str) -> bool,
) -> Option<Vec<Line<'a>>> {
    let first = lines.iter().position(|line| is_row(line.text))?;
    let rows = &lines[first..=lines.iter().rposition(|line| is_row(line.text))?];
    let indent = |line: &Line| line.text.bytes().take_while(|byte| b" \t".contains(byte)).count();
    let indent = rows.iter().map(indent).min()?;
    Some(rows.iter().map(|line| Line { text: &line.text[indent..], ..*line }).collect())
}

/// Converts with saturation.
pub fn to_size(width: usize, height: usize) -> Size {
    let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u32::MAX));
    Size::new(width, height)
}
