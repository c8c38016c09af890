//! Splits the text of one board into rows and tokens.
//!
//! Several tokenisations are tried in turn. That is safe, because a wrong one does not yield a
//! permutation of the tiles.

use std::ops::Range;

use quadrille_core::Size;

use super::tiles::{MAX_TILES, build_board, split_tokens};
use crate::board::Board;
use crate::error::Error;

/// A longer row is not worth an alternative tokenisation.
const MAX_ROW_BYTES: usize = 4096;

/// Parses a board that is written on one `line`.
pub fn parse_line(line: &str, size: Option<Size>) -> Result<Board, Error> {
    let split_rows = |separators: &[char]| {
        let rows = line.split(separators).filter(|row| split_tokens(row).next().is_some());
        parse_rows(&rows.take(MAX_TILES + 1).collect::<Vec<_>>(), size)
    };
    // The rows of a nested list, or of a matrix as MATLAB writes it.
    let mut nested = [']', ';'].into_iter().filter(|&it| line.contains(it) && !line.contains('/'));
    match nested.find_map(|separator| split_rows(&[separator]).ok()) {
        Some(board) => Ok(board),
        None => split_rows(&['/', '|']).or_else(|error| parse_rows(&[line], size).or(Err(error))),
    }
}

/// Parses a board that has one of `lines` for each row, or is on a single line.
pub fn parse_lines(lines: &[&str], size: Option<Size>) -> Result<Board, Error> {
    match lines {
        [line] => parse_line(line, size).or_else(|error| {
            strip_numbering(line).and_then(|line| parse_line(line, size).ok()).ok_or(error)
        }),
        _ => parse_rows(lines, size)
            .or_else(|error| build_board(split_aligned_columns(lines), size).or(Err(error))),
    }
}

/// Returns the text after the `1.`, `2)` or `3:` of a numbered list.
fn strip_numbering(line: &str) -> Option<&str> {
    line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')', ':'])
}

fn parse_rows(rows: &[&str], size: Option<Size>) -> Result<Board, Error> {
    build_board(rows.iter().map(|row| split_tokens(row)), size).or_else(|error| {
        if rows.iter().any(|row| row.len() > MAX_ROW_BYTES) {
            return Err(error);
        }
        let cells: Vec<Vec<&str>> = rows.iter().map(|row| split_cells(row)).collect();
        build_board(cells.iter().cloned(), size)
            .or_else(|_| build_board(trim_empty_columns(&cells), size))
            .or_else(|_| parse_compact_rows(rows, size, error))
    })
}

/// Splits a row of a table, in which an empty cell is the gap.
fn split_cells(row: &str) -> Vec<&str> {
    let cells = row.split([',', ';', '\t', '|', '，', '；', '、', '│', '┃', '║']);
    cells
        .map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || "\"'[](){}".contains(c)))
        .collect()
}

/// Removes the columns that are empty in every row. In a single row, an inner one is the gap.
fn trim_empty_columns<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let is_filled = |cell: &&str| !cell.is_empty();
    let first = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let get_cell = |row: &Vec<&'a str>, x: usize| row.get(x).copied().unwrap_or("");
    let is_used =
        |&x: &usize| rows.len() == 1 || rows.iter().any(|row| is_filled(&get_cell(row, x)));
    let columns: Vec<usize> = (first..=last).filter(is_used).collect();
    rows.iter().map(|row| columns.iter().map(|&x| get_cell(row, x)).collect()).collect()
}

/// Parses one character per tile, as in `123456708` or `123/456/7_8`. Returns `error` if `rows` are
/// not written that way.
fn parse_compact_rows(rows: &[&str], size: Option<Size>, error: Error) -> Result<Board, Error> {
    let tokens = rows.iter().flat_map(|row| split_tokens(row));
    let len = tokens.clone().next().map_or(0, |token| token.chars().count());
    let has_digit = |token: &str| token.contains(|c: char| c.is_ascii_digit());
    if !tokens.clone().all(|token| token.chars().count() == len) || !tokens.clone().any(has_digit) {
        return Err(error);
    }
    let split_row = |&row| split_tokens(row).flat_map(|token| token.split_inclusive(|_| true));
    // Tokens of one or two digits are more probably tile numbers with a typing error.
    let is_compact = len > 2 && !tokens.clone().any(|token| token.contains('.'));
    build_board(rows.iter().map(split_row), size).map_err(|it| if is_compact { it } else { error })
}

/// Splits vertically aligned `lines`, in which a blank column is the gap.
fn split_aligned_columns<'a>(lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let find_spans = |line: &&str| -> Vec<Range<usize>> {
        let to_span = |token: &str| {
            let start = token.as_ptr().addr() - line.as_ptr().addr();
            start..start + token.len()
        };
        split_tokens(line).take(MAX_TILES).map(to_span).collect()
    };
    let spans: Vec<_> = lines.iter().map(find_spans).collect();
    let width = spans.iter().map(Vec::len).max().unwrap_or(0);
    let overlaps_column = |span: &Range<usize>, x: usize| {
        let mut column = spans.iter().filter(|row| row.len() == width).map(|row| &row[x]);
        column.any(|other| other.start < span.end && span.start < other.end)
    };
    let split_line = |(line, row): (&&'a str, &Vec<Range<usize>>)| {
        let find_token = |x| row.iter().find(|span| overlaps_column(span, x)).cloned();
        (0..width).map(|x| &line[find_token(x).unwrap_or_default()]).collect()
    };
    lines.iter().zip(&spans).map(split_line).collect()
}
