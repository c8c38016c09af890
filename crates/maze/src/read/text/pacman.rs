//! The `.lay` layouts of Berkeley's Pac-Man projects: `%` is a wall, `P` the start and `.` food.

use quadrille_core::Point;

use super::line::{Line, extract_rows, to_size};
use crate::read::error::Error;
use crate::read::layout::Layout;
use crate::read::markers::Markers;
use crate::read::tile_set::TileSet;
use crate::read::unit::Unit;

/// Returns `None` if `lines` are not in this format.
pub fn parse_layout(lines: &[Line]) -> Option<Result<Layout, Error>> {
    let is_row =
        |text: &str| text.contains('%') && text.bytes().all(|it| b"% .PGo1234".contains(&it));
    lines.iter().take(20).find(|line| is_row(line.text))?;
    let rows = extract_rows(lines, is_row)?;
    (rows.iter().all(|row| is_row(row.text)) && rows.iter().any(|row| row.text.contains('P')))
        .then(|| parse_rows(&rows))
}

fn parse_rows(rows: &[Line]) -> Result<Layout, Error> {
    let width = rows.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let (mut open, mut markers) = (TileSet::new(to_size(width, rows.len()))?, Markers::default());
    for (row, y) in rows.iter().zip(0..) {
        open.set_row(y, row.text.as_bytes(), |symbol| symbol != b'%');
        for (symbol, x) in row.text.bytes().zip(0..) {
            match symbol {
                b'P' => markers.set_start(Point::new(x, y), Unit::Tiles)?,
                b'.' => markers.add_goal(Point::new(x, y))?,
                _ => {}
            }
        }
    }
    // A layout with more food is a tour, which has no single end.
    markers.goals.truncate(usize::from(markers.goals.len() == 1));
    Ok(Layout::new(open, markers))
}
