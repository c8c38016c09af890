//! Grids of tiles, in which a tile is one to three characters or a spreadsheet cell.

use quadrille_core::Point;

use super::digits::{detect_wall_digit, is_lattice, strip_margin};
use super::exterior::GridText;
use super::line::{Line, to_size};
use super::symbol::Symbol::{self, Cross, Outside, Solution, Space, Start, Wall, Zero};
use super::table::Table;
use crate::read::error::{Error, MAX_SIDE};
use crate::read::layout::Layout;
use crate::read::markers::Markers;
use crate::read::tile_set::TileSet;
use crate::read::unit::Unit;

/// `raw_lines` are all the lines of the text with their numbers, including the blank ones.
pub fn parse_grid<'a>(
    lines: &[Line],
    raw_lines: impl Iterator<Item = (&'a str, usize)>,
    wall_digit: Option<Symbol>,
) -> Result<Layout, Error> {
    let table = Table::parse(lines)?;
    let (mut rows, mut line_numbers) = (table.rows(), table.line_numbers.clone());
    let is_export =
        table.has_separator && wall_digit.is_none_or(|it| it == Zero) && is_lattice(&rows, false);
    let is_present = |symbol: &Symbol| rows.iter().any(|row| row.contains(symbol));
    let wall = match [Wall, Cross].into_iter().find(is_present) {
        Some(wall) => wall,
        None if is_export => Zero,
        None => {
            line_numbers.drain(..strip_margin(&mut rows));
            wall_digit.unwrap_or_else(|| detect_wall_digit(&rows))
        }
    };
    let tile_width = if table.has_separator { 1 } else { detect_tile_width(&rows, wall) };
    let is_outlined = is_outlined(&rows, wall);
    if !table.has_separator
        && tile_width == 1
        && !has_full_border(&rows, wall)
        && rows.iter().any(|row| row.contains(&Space))
    {
        (rows, line_numbers) = restore_blank_rows(&rows, &line_numbers, raw_lines)?;
    }
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0).div_ceil(tile_width);
    let (mut open, mut markers) = (TileSet::new(to_size(width, rows.len()))?, Markers::default());

    // Editors trim trailing spaces, so rows may be short if a space is a tile.
    let allows_short_rows = tile_width > 1 || rows.iter().any(|row| row.contains(&Space));
    for ((symbols, &line), y) in rows.iter().zip(&line_numbers).zip(0..) {
        let mut row = symbols.to_vec();
        if table.has_separator
            && !is_export
            && let Some(&symbol) = row.iter().find(|symbol| matches!(symbol, Solution | Outside))
        {
            let symbol = if symbol == Solution { "4" } else { "5" }.into();
            return Err(Error::UnknownSymbol { symbol, line });
        }
        if row.len() < width && !allows_short_rows {
            return Err(Error::UnevenRow { line, found: row.len(), expected: width });
        }
        row.resize(width * tile_width, Space);
        if tile_width > 1 {
            let tiles = row.chunks_exact(tile_width);
            row = tiles.map(|tile| tile[0].max(tile[1]).max(tile[tile_width - 1])).collect();
        }
        open.set_row(y, &row, |symbol| (symbol != wall) & (symbol != Outside));
        for (&symbol, x) in row.iter().zip(0..).filter(|(symbol, _)| **symbol >= Start) {
            match symbol {
                Start => markers.set_start(Point::new(x, y), Unit::Tiles)?,
                _ => markers.add_goal(Point::new(x, y))?,
            }
        }
    }
    if is_export && markers.start.is_none() && markers.goals.is_empty() {
        markers = Markers::from_diagonal(&open);
    } else if is_outlined {
        let get_symbol = |tile: Point| rows[tile.y as usize].get(tile.x as usize * tile_width);
        let is_blank = &|tile| get_symbol(tile).is_none_or(|&symbol| symbol == Space);
        GridText { is_double_width: tile_width == 2, is_blank }
            .close_exterior(&mut open, &mut markers)?;
    }
    let markers = markers.infer_missing(&open);
    Ok(Layout::new(open, markers))
}

/// In a field without a border, a line of spaces that is as wide as the grid is a row of open tiles.
/// Returns `rows` and their `line_numbers` with those lines included.
fn restore_blank_rows<'a, 'b>(
    rows: &[&'a [Symbol]],
    line_numbers: &[usize],
    raw_lines: impl Iterator<Item = (&'b str, usize)>,
) -> Result<(Vec<&'a [Symbol]>, Vec<usize>), Error> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let (first, last) = (line_numbers[0], line_numbers[line_numbers.len() - 1]);
    let is_double_spaced = rows.len() > 2 && line_numbers.array_windows().all(|[a, b]| b - a > 1);
    let mut result: Vec<(&[Symbol], usize)> = Vec::new();
    for (text, line) in raw_lines.take(last + MAX_SIDE as usize) {
        let is_open_row = text.trim().is_empty() && text.trim_end_matches('\r').len() >= width;
        match line_numbers.binary_search(&line) {
            Ok(index) => result.push((rows[index], line)),
            Err(_) if is_open_row && !is_double_spaced && result.len() <= MAX_SIDE as usize => {
                result.push((&[], line))
            }
            Err(_) if line < first => result.clear(),
            Err(_) if line > last => break,
            Err(_) => is_double_spaced.ok_or(Error::AmbiguousBlankLine { line })?,
        }
    }
    Ok(result.into_iter().unzip())
}

fn has_top_wall(rows: &[&[Symbol]], wall: Symbol) -> bool {
    let count_walls = |row: &[Symbol]| row.iter().filter(|&&symbol| symbol == wall).count();
    rows.first().is_some_and(|row| 2 * count_walls(row) > row.len())
}

/// Returns whether walls make up nearly all of the top and the bottom row.
fn has_full_border(rows: &[&[Symbol]], wall: Symbol) -> bool {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let is_wall_row = |row: &&[Symbol]| {
        let wall_count = row.iter().filter(|&&symbol| symbol == wall).count();
        wall_count + 2 >= width && 2 * wall_count > width
    };
    rows.first().is_none_or(is_wall_row) && rows.last().is_none_or(is_wall_row)
}

/// Returns whether every row starts and ends with a wall or a marker, ignoring spaces.
fn is_outlined(rows: &[&[Symbol]], wall: Symbol) -> bool {
    let is_boundary = |symbol: Option<&Symbol>| symbol.is_some_and(|&it| it == wall || it >= Start);
    rows.iter()
        .all(|row| is_boundary(row.iter().find(|&&it| it != Space)) && is_boundary(row.last()))
}

/// Returns the characters per tile, which exceed 1 if tiles are spaced or widened to look square.
fn detect_tile_width(rows: &[&[Symbol]], wall: Symbol) -> usize {
    if rows.iter().all(|row| row.iter().skip(1).step_by(2).all(|&symbol| symbol == Space)) {
        return 2;
    }
    let has_border = has_top_wall(rows, wall) || is_outlined(rows, wall);
    let is_consistent = |&width: &usize| {
        let is_uniform = |tile: &[Symbol]| {
            let is_wall = |index| tile.get(index) == Some(&wall);
            (is_wall(0) == is_wall(1)) & (is_wall(0) == is_wall(width - 1))
        };
        rows.iter().all(|row| row.chunks(width).all(is_uniform))
    };
    [2, 3].into_iter().filter(|_| has_border).find(is_consistent).unwrap_or(1)
}
