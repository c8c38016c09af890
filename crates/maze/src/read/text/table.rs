//! Extracts rows of symbols from the lines of a grid or a spreadsheet.

use std::collections::BTreeSet;
use std::ops::Range;

use super::line::{Line, extract_rows};
use super::symbol::Symbol;
use crate::read::error::Error;
use crate::read::memory::ensure_memory;

/// In order of precedence. A comma may be a decimal separator, so it comes late.
const SEPARATORS: [char; 4] = [';', '\t', ',', '，'];
/// The characters that spreadsheets and programs put around cells and rows.
const DELIMITERS: [char; 7] = [' ', '"', '\'', '[', ']', '{', '}'];

/// A grid without its titles, labels and indentation.
pub struct Table {
    symbols: Vec<Symbol>,
    /// The range of each row in `symbols`, without its trailing spaces.
    ranges: Vec<Range<usize>>,
    pub line_numbers: Vec<usize>,
    /// Whether a symbol is a cell between separators, as opposed to a character.
    pub has_separator: bool,
}

impl Table {
    pub fn parse(lines: &[Line]) -> Result<Self, Error> {
        let mut lines = find_grid_lines(lines).ok_or(Error::Empty)?;
        let separator = detect_separator(lines[0].text);
        lines.retain(|line| line.text.chars().any(|character| Some(character) != separator));
        let label_count = separator.and_then(|it| count_label_columns(lines.first()?.text, it));
        lines.drain(..usize::from(label_count.is_some()));
        let capacity = lines.iter().map(|line| line.text.chars().count() + 1).sum();
        ensure_memory(capacity)?;
        let (mut symbols, mut ranges) = (Vec::with_capacity(capacity), Vec::new());
        for &line in &lines {
            let start = symbols.len();
            append_symbols(&mut symbols, line, separator, label_count.unwrap_or(0))?;
            let last = symbols[start..].iter().rposition(|&symbol| symbol != Symbol::Space);
            ranges.push(start..last.map_or(start, |last| start + last + 1));
        }
        // A maze need not begin in the first column of a spreadsheet.
        let rows = ranges.iter().map(|range| symbols[range.clone()].iter());
        let indent = rows.map(|row| row.take_while(|&&it| it == Symbol::Space).count()).min();
        ranges.iter_mut().for_each(|range| range.start += indent.unwrap_or(0));
        let line_numbers = lines.iter().map(|line| line.number).collect();
        Ok(Self { symbols, ranges, line_numbers, has_separator: separator.is_some() })
    }

    pub fn rows(&self) -> Vec<&[Symbol]> {
        self.ranges.iter().map(|range| &self.symbols[range.clone()]).collect()
    }
}

/// Returns the lines of the grid. A nested list on one line is split into its rows.
fn find_grid_lines<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let mut lines = lines;
    let middle = extract_rows(lines, is_row).map(|rows| rows[rows.len() / 2])?;
    // Programming contests put counts and sizes on short lines around the grid.
    let is_count = |line: &Line| {
        let text = line.text.trim_start();
        let is_short = 2 * text.len() <= middle.text.trim_start().len();
        !is_row(text) || is_short && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    lines = &lines[lines.iter().position(|line| !is_count(line)).unwrap_or(0)..];
    lines = &lines[..=lines.iter().rposition(|line| !is_count(line)).unwrap_or(lines.len() - 1)];
    let rows = extract_rows(lines, is_row)?;
    let middle = rows[rows.len() / 2];
    if rows.len() == 1 && middle.text.starts_with("[[") {
        return Some(middle.text.split("],").map(|text| Line { text, ..middle }).collect());
    }
    // If walls are drawn, a number, a date or a line of asterisks is not a row.
    let is_number = |character: char| matches!(character, '0' | '1' | '4'..='9');
    let is_drawn = |character: char| {
        !character.is_ascii_digit()
            && !matches!(Symbol::from_char(character), None | Some(Symbol::Space | Symbol::Cross))
    };
    let is_drawn_row =
        |text: &str| is_row(text) && text.contains(is_drawn) && !text.contains(is_number);
    let has_walls = middle.text.contains(|it| Symbol::from_char(it) == Some(Symbol::Wall));
    if has_walls && is_drawn_row(middle.text) {
        return extract_rows(lines, is_drawn_row);
    }
    Some(rows)
}

/// Returns whether a line at the top or bottom is part of the grid, unlike a title, rule or size.
fn is_row(text: &str) -> bool {
    let is_unknown = |letter: char| Symbol::from_char(letter).is_none();
    let mut words = text.split(|character: char| !character.is_alphabetic());
    let has_word = words.any(|word| word.chars().nth(1).is_some() && word.chars().any(is_unknown));
    let fields = text.split([' ', ',', ';', '\t', 'x']).filter(|field| !field.is_empty());
    let is_side = |field: &str| field.parse::<u32>().is_ok_and(|number| number > 1);
    let is_size = fields.clone().count() == 2 && fields.clone().all(is_side);
    let is_tile = |character| Symbol::from_char(character).is_some() && !" -_".contains(character);
    // A row with one invalid cell must be rejected, not skipped as a title.
    let cells = text.split(SEPARATORS).map(|cell| cell.trim_matches(DELIMITERS));
    let is_valid =
        |cell: &&str| !matches!(*cell, "" | "-" | "_") && Symbol::from_cell(cell).is_some();
    let valid_count = cells.clone().filter(is_valid).count();
    let is_table = valid_count >= 3 && 2 * valid_count > cells.count();
    is_table || !has_word && !is_size && text.chars().any(is_tile)
}

/// Returns the separator of the cells in `row`, if any. A space separates only numbers.
fn detect_separator(row: &str) -> Option<char> {
    let separates_cells = |&separator: &char| {
        row.trim_end_matches(separator).trim_end_matches(DELIMITERS).contains(separator)
    };
    let is_number = |cell: &&str| {
        cell.starts_with(|first: char| first.is_ascii_digit()) && Symbol::from_cell(cell).is_some()
    };
    let has_numbers = || split_cells(row, ' ').take(2).filter(is_number).count() == 2;
    SEPARATORS.into_iter().find(separates_cells).or_else(|| has_numbers().then_some(' '))
}

fn split_cells(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let cells = row.split(separator).map(|cell| cell.trim_matches(DELIMITERS));
    cells.filter(move |cell| separator != ' ' || !cell.is_empty())
}

/// If `row` is the header of a data frame, returns the number of columns that hold row labels.
fn count_label_columns(row: &str, separator: char) -> Option<usize> {
    let names = split_cells(row, separator).filter(|cell| !cell.is_empty());
    let name_count = names.clone().count();
    let is_header = name_count >= 5 && names.collect::<BTreeSet<_>>().len() == name_count;
    is_header.then(|| split_cells(row, separator).take_while(|cell| cell.is_empty()).count())
}

fn append_symbols(
    row: &mut Vec<Symbol>,
    line: Line,
    separator: Option<char>,
    label_count: usize,
) -> Result<(), Error> {
    if let Some(separator) = separator {
        for cell in split_cells(line.text, separator).skip(label_count) {
            row.push(Symbol::from_cell(cell).ok_or_else(|| line.reject_symbol(cell.chars()))?);
        }
    } else {
        for character in line.text.trim_end_matches(SEPARATORS).trim_matches(['"', '\'']).chars() {
            row.push(Symbol::from_char(character).ok_or_else(|| line.reject_symbol([character]))?);
        }
    }
    Ok(())
}
