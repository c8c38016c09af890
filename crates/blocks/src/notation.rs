//! The text forms of boards and piece queues.

use std::fmt;
use std::str::FromStr;

use crate::board::{Board, WIDTH};
use crate::error::{Error, to_printable};
use crate::piece::Piece;

const MAX_ROW_COUNT: usize = 40;

impl TryFrom<char> for Piece {
    type Error = Error;

    fn try_from(letter: char) -> Result<Self, Error> {
        let piece =
            Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase());
        piece.ok_or_else(|| Error::InvalidPiece { letter: to_printable(letter) })
    }
}

/// Parses piece letters such as `IOLJSZT`, ignoring case, whitespace and commas.
///
/// # Errors
/// Returns [`Error::InvalidPiece`] for any other character.
pub fn parse_queue(text: &str) -> Result<Vec<Piece>, Error> {
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    letters.map(Piece::try_from).collect()
}

impl FromStr for Board {
    type Err = Error;

    /// Also accepts whitespace between rows, `_` for an empty cell, and `x` or a piece letter for a
    /// filled one.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut board = Self::default();
        let rows = text.trim_start_matches('\u{feff}').split(['/', ' ', '\t', '\r', '\n']);
        for (cells, row) in rows.filter(|row| !matches!(*row, "" | "-")).zip(1..) {
            (row <= MAX_ROW_COUNT).ok_or(Error::TooManyRows { max: MAX_ROW_COUNT })?;
            for (column, cell) in board.columns.iter_mut().zip(cells.chars()) {
                let is_filled = matches!(cell, '#' | 'X' | 'x') || Piece::try_from(cell).is_ok();
                if !is_filled && !matches!(cell, '.' | '_') {
                    return Err(Error::InvalidCell { row, letter: to_printable(cell) });
                }
                *column = *column << 1 | u64::from(is_filled);
            }
            let width = cells.chars().count();
            (width == WIDTH).ok_or(Error::InvalidRowWidth { row, width })?;
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let format_cell = |x, y| if self.is_filled(x, y) { '#' } else { '.' };
        let format_row = |y| (0..WIDTH as i8).map(|x| format_cell(x, y)).collect();
        let rows: Vec<String> = (0..self.height() as i8).rev().map(format_row).collect();
        if rows.is_empty() { f.write_str("-") } else { f.write_str(&rows.join("/")) }
    }
}
