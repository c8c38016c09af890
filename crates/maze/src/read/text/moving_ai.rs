//! The `.map` files of the Moving AI benchmarks: a header, then one character per tile.

use super::line::{Line, to_size};
use crate::read::error::Error;
use crate::read::layout::Layout;
use crate::read::markers::Markers;
use crate::read::tile_set::TileSet;

/// Returns `None` if `lines` have no Moving AI header.
pub fn parse_map(lines: &[Line]) -> Option<Result<Layout, Error>> {
    let is_header_end = |line: &Line| line.text.trim().eq_ignore_ascii_case("map");
    let (header, body) = lines.split_at(lines.iter().take(20).position(is_header_end)?);
    let get_value = |name: &str| {
        let mut entries = header.iter().filter_map(|line| line.text.trim().split_once([' ', '\t']));
        entries.find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1.trim())
    };
    ["type", "width", "height"].into_iter().find_map(get_value)?;
    Some(match ["width", "height"].map(|name| get_value(name)?.parse().ok()) {
        [Some(width), Some(height)] => parse_rows(&body[1..], width, height),
        _ => Err(Error::InvalidHeader),
    })
}

fn parse_rows(lines: &[Line], width: usize, height: usize) -> Result<Layout, Error> {
    // Ground and swamp are passable; trees, water and out-of-bounds tiles are not.
    let is_open = |symbol: u8| matches!(symbol, b'.' | b'G' | b'g' | b'S' | b's');
    let is_wall = |symbol: u8| matches!(symbol, b'@' | b'O' | b'o' | b'T' | b't' | b'W' | b'w');
    let find_unknown = |line: &Line| {
        let text = line.text.trim_start();
        text[text.bytes().position(|symbol| !is_open(symbol) && !is_wall(symbol))?..].chars().next()
    };
    let notes = lines.iter().skip(height).rev().map_while(find_unknown);
    let rows = &lines[..lines.len() - notes.count()];
    (rows.len() == height).ok_or(Error::WrongHeight { found: rows.len(), expected: height })?;
    for line in rows {
        let found = line.text.trim_start().len();
        if let Some(symbol) = find_unknown(line) {
            return Err(line.reject_symbol([symbol]));
        }
        (found == width).ok_or(Error::UnevenRow { line: line.number, found, expected: width })?;
    }
    let mut open = TileSet::new(to_size(width, height))?;
    for (line, y) in rows.iter().zip(0..) {
        open.set_row(y, line.text.trim_start().as_bytes(), is_open);
    }
    Ok(Layout::new(open, Markers::default()))
}
