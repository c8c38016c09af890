//! Converts rows of tokens to a board, and a board to text.

use std::fmt::{self, Write};

use quadrille_core::Size;

use crate::board::Board;
use crate::error::{Error, to_excerpt};

pub const MAX_TILES: usize = Board::MAX.area() as usize;
/// The words for the gap, besides any single letter and any run of punctuation.
const GAP_WORDS: [&str; 12] =
    ["-1", "xx", "blank", "empty", "gap", "hole", "space", "none", "null", "nil", "nan", "na"];

/// Parses rows that are separated by `/` or `|`, with no alternative tokenisation.
pub fn parse_canonical(text: &str, size: Option<Size>) -> Result<Board, Error> {
    build_board(text.split(['/', '|']).map(split_tokens), size)
}

pub fn split_tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| {
        !c.is_ascii_digit() && (c.is_whitespace() || ",;|\"'`[](){}，、；│┃║\u{feff}".contains(c))
    };
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Builds a board from `rows` of tokens. A single row is square unless `size` is given.
pub fn build_board<'a>(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = &'a str>>,
    size: Option<Size>,
) -> Result<Board, Error> {
    let (mut tokens, mut row_lengths) = (Vec::new(), Vec::new());
    for row in rows {
        let start = tokens.len();
        tokens.extend(row.into_iter().take(MAX_TILES + 1));
        (tokens.len() <= MAX_TILES).ok_or(Error::TooManyTiles { max: MAX_TILES })?;
        row_lengths.extend(Some(tokens.len() - start).filter(|&len| len > 0));
    }
    let mut tiles = parse_tiles(&tokens)?;
    let is_gapless =
        !tiles.is_empty() && (1..=tiles.len() as u32).all(|tile| tiles.contains(&tile));
    // Some programs number the gap as the last tile, such as 16.
    if !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile as usize == tokens.len()).for_each(|tile| *tile = 0);
    }
    let result = infer_size(&row_lengths, size).and_then(|size| Board::new(size, &tiles));
    let fits_with_gap = |size: Size| size.area() == tiles.len() as u64 + 1;
    let implied_size = match row_lengths.iter().max() {
        Some(&width) if row_lengths.len() > 1 => Size::new(width as u32, row_lengths.len() as u32),
        _ => size.unwrap_or(Size::square((tiles.len() as u32 + 1).isqrt())),
    };
    result.map_err(
        |error| if is_gapless && fits_with_gap(implied_size) { Error::NoGap } else { error },
    )
}

fn infer_size(row_lengths: &[usize], expected: Option<Size>) -> Result<Size, Error> {
    let width = row_lengths.first().copied().unwrap_or(0);
    if let Some((&count, row)) = row_lengths.iter().zip(1..).find(|(count, _)| **count != width) {
        return Err(Error::UnevenRows { row, count, width });
    }
    let found = Size::new(width as u32, row_lengths.len() as u32);
    match expected {
        Some(size) if found.height > 1 && size != found => Err(Error::WrongSize { found, size }),
        Some(size) => Ok(size),
        None if found.height > 1 => Ok(found),
        None if width.isqrt().pow(2) == width => Ok(Size::square(width.isqrt() as u32)),
        None => Err(Error::NotSquare { count: width }),
    }
}

/// Parses `tokens` as tile numbers. A gap symbol is valid only if it is the only gap.
fn parse_tiles(tokens: &[&str]) -> Result<Vec<u32>, Error> {
    // If every tile is one character, the letters from `A` are the tiles from 10.
    let has_letter_tiles = tokens.iter().all(|token| token.len() <= 1);
    let parse_token = |token: &str| {
        let letter = || u32::from_str_radix(token, 36).ok().filter(|&it| it < tokens.len() as u32);
        parse_number(token).or_else(|| has_letter_tiles.then(letter)?)
    };
    let mut has_gap = None;
    let parse_tile = |&token: &&str| {
        if let Some(tile) = parse_token(token) {
            return Ok(tile);
        }
        let has_zero = || tokens.iter().any(|token| parse_token(token) == Some(0));
        let is_gap = is_gap_symbol(token) && !*has_gap.get_or_insert_with(has_zero);
        has_gap = Some(true);
        is_gap.then_some(0).ok_or_else(|| Error::NotATile { value: to_excerpt(token) })
    };
    tokens.iter().map(parse_tile).collect()
}

fn is_gap_symbol(token: &str) -> bool {
    let is_letter = token.chars().count() == 1 && token.starts_with(char::is_alphabetic);
    is_letter
        || !token.contains(|c: char| c.is_alphanumeric() || c.is_control())
        || GAP_WORDS.iter().any(|word| word.eq_ignore_ascii_case(token))
}

/// Parses an integer, also as spreadsheets and data frames write it: `15.0` or `1.50e+01`. Parsing
/// it as a float would add 15 KB to the page.
pub fn parse_number(token: &str) -> Option<u32> {
    token.parse().ok().or_else(|| {
        let (digits, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
        let (integer, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let (shifted, rest) = fraction.split_at_checked(exponent.parse::<u32>().ok()? as usize)?;
        [integer, shifted].concat().parse().ok().filter(|_| rest.bytes().all(|digit| digit == b'0'))
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, tile) in self.tiles().iter().enumerate() {
            if index > 0 {
                f.write_char(if self.size().point_at(index).x == 0 { '/' } else { ' ' })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}
