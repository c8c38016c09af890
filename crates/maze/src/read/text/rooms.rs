//! Rooms drawn with posts and thin walls, as in micromouse contests and many small programs.
//!
//! ```text
//! o---o---o      +--+--+
//! | S   G |            |
//! o---o---o      +--+  +
//! ```

use quadrille_core::{Point, Size};

use super::line::{Line, extract_rows, to_size};
use crate::read::error::Error;
use crate::read::layout::Layout;
use crate::read::markers::Markers;
use crate::read::tile_set::TileSet;
use crate::read::unit::Unit;

const POSTS: [char; 4] = ['o', 'O', '+', '.'];

/// Returns `None` if `lines` are not in this format.
pub fn parse_rooms(lines: &[Line]) -> Option<Result<Layout, Error>> {
    let is_post_row = |text: &str| {
        text.trim_start().starts_with(POSTS)
            && text.trim_start().contains(['-', ' '])
            && text.chars().all(|symbol| POSTS.contains(&symbol) || "- \tSEse".contains(symbol))
    };
    let rows = extract_rows(lines, is_post_row)?;
    let top = rows[0].text;
    let post = top.chars().next().filter(|post| POSTS.contains(post))?;
    let pitch = top[1..].find(post)? + 1;
    let has_walls = top.contains('-') && lines.iter().any(|line| line.text.contains('|'));
    let is_room_row = |line: &&Line| line.text.contains('|') && !has_word(line.text);
    (has_walls && pitch > 1).then(|| match lines.iter().rfind(is_room_row) {
        // Rooms below the last row of posts mean that the file is truncated.
        Some(line) if line.number > rows[rows.len() - 1].number => {
            Err(Error::InvalidRooms { line: line.number })
        }
        _ => parse_rows(&rows, post, pitch),
    })
}

fn has_word(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
}

/// `pitch` is the distance between adjacent posts, in characters.
fn parse_rows(rows: &[Line], post: char, pitch: usize) -> Result<Layout, Error> {
    let length = rows[0].text.len();
    let size = to_size(length / pitch * 2 + 1, rows.len());
    let (mut open, mut markers) = (TileSet::new(size)?, Markers::default());
    for (line, y) in rows.iter().zip(0..) {
        let misaligned = Error::InvalidRooms { line: line.number };
        if y % 2 == 0 && (line.text.len() != length || length % pitch != 1) {
            return Err(misaligned);
        }
        let mut row: Vec<bool> = (0..size.width).map(|x| x % 2 == 1 || y % 2 == 1).collect();
        for (column, symbol) in line.text.chars().enumerate() {
            let x = column / pitch * 2 + usize::from(column % pitch > 0);
            let tile = Point::new(x as u32, y);
            match (symbol.to_ascii_uppercase(), x % 2, y % 2) {
                _ if column >= length => return Err(misaligned),
                (' ', ..) | ('O' | '+' | '.' | '-' | '|', 0, 0) => {}
                ('-', 1, 0) | ('|', 0, 1) => row[x] = false,
                ('-' | '|' | '+', ..) | (_, 0, 0) => return Err(misaligned),
                ('S', ..) => markers.set_start(tile, Unit::Rooms)?,
                ('G' | 'E' | 'F', ..) => markers.add_goal(tile)?,
                ('.' | '*' | '·', ..) => {}
                _ => return Err(line.reject_symbol([symbol])),
            }
        }
        open.set_row(y, &row, |is_open| is_open);
    }
    if rows.len() < 3 || rows.len().is_multiple_of(2) {
        return Err(Error::InvalidRooms { line: rows[rows.len() - 1].number });
    }
    // Contest mazes have 16 or 32 rooms per side.
    let is_contest = post != '+' || [33, 65].map(Size::square).contains(&size);
    if is_contest && open.find_border_gaps().is_empty() {
        add_contest_markers(&mut markers, Point::new(size.width / 2 - 1, size.height / 2 - 1));
    }
    Ok(Layout { markers: markers.infer_missing(&open), open, unit: Unit::Rooms })
}

/// By default a micromouse runs from the bottom left room to the centre rooms.
fn add_contest_markers(markers: &mut Markers, last_room: Point) {
    let to_tile = |x, y| Unit::Rooms.to_tile(Point::new(x, y));
    markers.start.get_or_insert(to_tile(0, last_room.y));
    if markers.goals.is_empty() {
        let [columns, rows] = [last_room.x, last_room.y].map(|last| [last / 2, last.div_ceil(2)]);
        markers.goals = rows.into_iter().flat_map(|y| columns.map(|x| to_tile(x, y))).collect();
    }
}
