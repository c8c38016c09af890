//! Finds the boards in the lines of a text.

use std::borrow::Cow;
use std::str::FromStr;

use quadrille_core::Size;

use super::rows::{parse_line, parse_lines};
use super::tiles::{MAX_TILES, parse_number, split_tokens};
use crate::board::Board;
use crate::error::Error;

/// The maximum number of boards in one list.
pub const MAX_BOARDS: usize = 1_000_000;

impl Board {
    /// Parses one board in any format of [`parse_boards`]. A flat list is square unless `size` is
    /// given.
    ///
    /// # Errors
    /// Returns the first invalid token or row, a mismatch with `size`, or an error of [`Board::new`].
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        match parse_boards(text, size) {
            Ok(mut boards) if boards.len() == 1 => Ok(boards.remove(0).1),
            // A flat list may also be wrapped at any point.
            Err(error @ Error::OnLine { .. }) if text.trim().contains('\n') => {
                parse_line(text, size).or(Err(error))
            }
            _ => parse_line(text, size),
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

/// A line with one or two numbers that is not a board, and so may be a size, an index or a count.
struct Label {
    numbers: Vec<usize>,
    /// The error if it is none of those.
    error: Error,
    /// Whether it resembles the next line, and so is more probably a row of an invalid board.
    is_like_row: bool,
}

/// Parses a list of boards, each on one line or one line per row, with its first line number.
///
/// The gap is `0`, the number of squares, an empty cell, or a symbol such as `_`, `-` or `x`. Tiles
/// of one digit need no separator. It skips blank lines, rules, comments, list numbering, titles
/// above the first board, and lines that give a board's size or the number of boards.
///
/// # Errors
/// Returns [`Error::OnLine`] for an invalid board, [`Error::NoBoards`] or [`Error::TooManyBoards`].
pub fn parse_boards(text: &str, size: Option<Size>) -> Result<Vec<(usize, Board)>, Error> {
    // Chinese and Japanese keyboards type the full-width forms of ASCII.
    let to_ascii =
        |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    let text: Cow<str> =
        if text.is_ascii() { text.into() } else { text.chars().map(to_ascii).collect() };
    let lines = text.lines().flat_map(|line| line.split('\r')).map(strip_comment).zip(1..);
    let mut lines = lines.filter(|(line, _)| line.contains(char::is_alphanumeric));
    let (mut boards, mut labels, mut count_label) = (Vec::new(), Vec::<Label>::new(), None);
    // Set while the last board used only some of the lines that seemed to be its rows.
    let mut partial_error = None;
    while let Some((line, number)) = lines.next() {
        let rows = collect_rows(line, lines.clone().map(|(line, _)| line));
        let parse_prefix = |len| Some((parse_lines(&rows[..len], size).ok()?, len));
        let (board, row_count, error) = match parse_lines(&rows, size)
            .map_err(|it| it.with_line(number))
        {
            Ok(board) => (board, rows.len(), None),
            Err(error) if let Some((board, len)) = (1..rows.len()).rev().find_map(parse_prefix) => {
                (board, len, Some(error))
            }
            Err(_) if boards.is_empty() && is_title(line) => continue,
            Err(error)
                if labels.len() < 2
                    && let Some(numbers) = parse_label(line) =>
            {
                let is_like_row = rows.get(1).is_some_and(|next| next.len() == line.len());
                labels.push(Label { numbers, error, is_like_row });
                continue;
            }
            Err(error) => {
                let row_error =
                    labels.into_iter().find(|label| label.is_like_row).map(|it| it.error);
                return Err(partial_error.or(row_error).unwrap_or(error));
            }
        };
        for label in labels.drain(..).filter(|label| !label.describes(&board, boards.len() + 1)) {
            if !boards.is_empty() || count_label.is_some() {
                return Err(partial_error.unwrap_or(label.error));
            }
            count_label = Some(label);
        }
        (boards.len() < MAX_BOARDS).ok_or(Error::TooManyBoards { max: MAX_BOARDS })?;
        boards.push((number, board));
        lines.by_ref().take(row_count - 1).for_each(drop);
        partial_error = error;
    }
    let wrong_count = count_label.filter(|label| label.numbers != [boards.len()]);
    match wrong_count.or(labels.into_iter().next()) {
        Some(label) => Err(partial_error.unwrap_or(label.error)),
        None if boards.is_empty() => Err(Error::NoBoards),
        None => Ok(boards),
    }
}

impl Label {
    /// Returns whether it gives the size of `board`, or its 1-based `index` in the list.
    fn describes(&self, board: &Board, index: usize) -> bool {
        let (width, height) = (board.size().width as usize, board.size().height as usize);
        match self.numbers[..] {
            [number] => [width, width * height - 1, width * height, index].contains(&number),
            _ => self.numbers == [width, height] || self.numbers == [height, width],
        }
    }
}

fn parse_label(line: &str) -> Option<Vec<usize>> {
    let digits = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<usize> =
        digits.take(3).map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2).then_some(numbers)
}

/// Returns `first`, and the lines of `rest` that seem to continue its board. The next board of a
/// list is recognised by repeating most of its numbers.
fn collect_rows<'a>(first: &'a str, rest: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut rows = vec![first];
    if !first.contains('/') {
        let mut seen = to_tile_mask(first);
        rows.extend(rest.take(Board::MAX.height as usize - 1).take_while(|line| {
            let mask = to_tile_mask(line);
            let is_new = mask != 0 && 2 * (mask & seen).count_ones() <= mask.count_ones();
            seen |= mask;
            is_new && !line.contains('/')
        }));
    }
    rows
}

/// Returns the bit set of the numbers in `line`. Any other token contributes its digits.
fn to_tile_mask(line: &str) -> u128 {
    split_tokens(line).take(MAX_TILES).fold(0, |mask, token| match parse_number(token) {
        Some(tile @ ..100) => mask | 1 << tile,
        _ => {
            token.chars().filter_map(|c| c.to_digit(10)).fold(mask, |mask, digit| mask | 1 << digit)
        }
    })
}

fn strip_comment(line: &str) -> &str {
    // A spreadsheet's `#VALUE!` at the start of a board is not a comment.
    let trimmed = line.trim_start();
    if trimmed.starts_with("//") || trimmed.starts_with('#') && is_title(line) {
        return "";
    }
    line.split("# ").next().unwrap_or_default().trim_end_matches('#')
}

/// Returns whether `line` has letters, and too few tiles to be a board with a typing error.
fn is_title(line: &str) -> bool {
    let tiles = line.split(['/', '|']).flat_map(split_tokens).filter_map(parse_number);
    tiles.filter(|&tile| tile < MAX_TILES as u32).nth(2).is_none()
        && line.contains(char::is_alphabetic)
}
