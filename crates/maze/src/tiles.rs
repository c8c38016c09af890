//! The tile form of a square maze, in which walls are as wide as cells.

use std::ops::Range;

use quadrille_core::{Direction, Point, Size};

use crate::bits::{BitSet, iter_ones};
use crate::generate::RowGenerator;
use crate::grid::{EAST, Row, SOUTH, SideIndex};
use crate::maze::choose_opening_sides;
use crate::{Error, Maze, Plan, Shape};

/// The lowest bit of each 16-bit lane of a word.
const LANE_BITS: u64 = 0x0001_0001_0001_0001;

/// The content of a tile. Rows hold these values as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    /// A wall.
    Wall,
    /// An open tile.
    Path,
    /// The start's border opening, or its cell if it is not on the border.
    Start,
    /// The end's border opening, or its cell if it is not on the border.
    End,
    /// An open tile on the solution. It occurs only after [`Tiles::solved`].
    Solution,
    /// A tile outside the mask.
    Outside,
}

impl Tile {
    /// All variants, indexed by value.
    pub const ALL: [Self; 6] =
        [Self::Wall, Self::Path, Self::Start, Self::End, Self::Solution, Self::Outside];
}

/// Reads the tiles of a maze row by row. Cell x,y is tile 2x+1,2y+1.
///
/// ```
/// use quadrille_maze::{Maze, Plan, Tile};
///
/// let maze = Maze::new(&Plan::new(2, 1, 42))?;
/// let mut tiles = maze.tiles()?;
/// assert_eq!(tiles.next_row(), Some(&[Tile::Wall as u8; 5][..]));
/// assert_eq!(tiles.next_row(), Some(&[2, 1, 1, 1, 3][..]));
/// # Ok::<(), quadrille_maze::Error>(())
/// ```
pub struct Tiles<'a> {
    source: Source<'a>,
    size: Size,
    /// The start tile and the end tile.
    ends: [Point; 2],
    closed: bool,
    solution: Option<BitSet>,
    /// The column of the first cell.
    left: u32,
    y: u32,
    passages: Row,
    /// The row buffer, padded because it is written 128 tiles at a time.
    tiles: Vec<u8>,
}

enum Source<'a> {
    Maze(&'a Maze),
    Stream(RowGenerator),
}

impl Maze {
    /// Returns a reader of the maze's tiles.
    ///
    /// # Errors
    /// Returns [`Error::NoTiles`] unless the maze has square cells, no weave and no items.
    pub fn tiles(&self) -> Result<Tiles<'_>, Error> {
        self.has_tiles().ok_or(Error::NoTiles)?;
        Ok(self.tiles_within(0..self.size().width, 0..self.size().height))
    }

    /// Reads the tiles of a range of cells. The left column is always wall, and [`Tiles::solved`]
    /// is not supported.
    pub(crate) fn tiles_within(&self, columns: Range<u32>, rows: Range<u32>) -> Tiles<'_> {
        let ends = self.openings().map(|(cell, side)| {
            let tile = to_tile(self.grid.point_at(cell), side);
            Point::new(tile.x.wrapping_sub(2 * columns.start), tile.y)
        });
        let cells = Size::new(columns.len() as u32, rows.end);
        let mut tiles = Tiles::new(Source::Maze(self), cells, ends);
        (tiles.left, tiles.y) = (columns.start, 2 * rows.start);
        tiles.load_row(rows.start.saturating_sub(1));
        tiles
    }
}

impl<'a> Tiles<'a> {
    /// Generates the tiles of `plan` as they are read, in memory proportional to one row.
    ///
    /// Returns `None` unless `plan` is valid, uses Eller's, the sidewinder or the binary tree, and
    /// has no braid, weave, items or farthest endpoints. Use [`Maze::new`] for other plans.
    pub fn stream(plan: &Plan) -> Option<Self> {
        plan.validate().ok().filter(|()| plan.is_streamable())?;
        let defaults = [Point::new(0, 0), Point::new(plan.size.width - 1, plan.size.height - 1)];
        let given = [plan.from, plan.to];
        let cells = [0, 1].map(|end| {
            given[end].unwrap_or(defaults[end ^ usize::from(given[end ^ 1] == Some(defaults[end]))])
        });
        let sides = choose_opening_sides(Shape::Square, |end, side| {
            plan.size.neighbour(cells[end], to_direction(side)).is_none()
        });
        let ends = [0, 1].map(|end| to_tile(cells[end], sides[end]));
        Some(Self::new(Source::Stream(RowGenerator::new(plan)), plan.size, ends))
    }

    fn new(source: Source<'a>, cells: Size, ends: [Point; 2]) -> Self {
        let (size, passages) = (to_tile_size(cells), Row::new(cells.width));
        let tiles = vec![0; 1 + 128 * passages.east.len()];
        Self { source, size, ends, closed: false, solution: None, left: 0, y: 0, passages, tiles }
    }

    /// If `closed`, closes the border and leaves the endpoints unmarked.
    /// The start and end are then their cells' own tiles.
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        // Only a stream's cells are unknown, and all its openings are in the outer border.
        let Size { width, height } = self.size;
        let ends = match self.source {
            _ if !closed => self.ends,
            Source::Maze(maze) => [maze.start(), maze.end()].map(|cell| to_tile(cell, None)),
            Source::Stream(_) => self
                .ends
                .map(|end| Point::new(end.x.clamp(1, width - 2), end.y.clamp(1, height - 2))),
        };
        Self { closed, ends, ..self }
    }

    /// If `solved`, marks the solution. It has no effect on a stream.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`].
    pub fn solved(mut self, solved: bool) -> Result<Self, Error> {
        if let (true, Source::Maze(maze)) = (solved, &self.source) {
            let route = maze.find_solution_route()?;
            let cells = self.solution.insert(BitSet::new(maze.grid.len())?);
            route.into_iter().for_each(|cell| cells.insert(cell));
        }
        Ok(self)
    }

    /// Returns the size in tiles.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the position of [`Tile::Start`].
    pub fn start(&self) -> Point {
        self.ends[0]
    }

    /// Returns the position of [`Tile::End`].
    pub fn end(&self) -> Point {
        self.ends[1]
    }

    /// Whether `tile` can occur, so that an image can use the smallest palette.
    pub fn may_contain(&self, tile: Tile) -> bool {
        match tile {
            Tile::Wall | Tile::Path => true,
            Tile::Start | Tile::End => !self.closed,
            Tile::Solution => self.solution.is_some(),
            Tile::Outside => matches!(self.source, Source::Maze(maze) if maze.mask.is_some()),
        }
    }

    /// Returns the next row as [`Tile`] values.
    pub fn next_row(&mut self) -> Option<&[u8]> {
        let y = (self.y < self.size.height).then_some(self.y)?;
        self.y += 1;
        if y == 0 {
            self.tiles.fill(Tile::Wall as u8);
        } else if y % 2 == 1 {
            self.load_row(y / 2);
            expand_bits(&mut self.tiles, &self.passages.east, |open| open << 8 | LANE_BITS);
        } else {
            expand_bits(&mut self.tiles, &self.passages.south, |open| open);
        }
        if let Source::Maze(maze) = self.source {
            self.mark_solution(maze, y);
            self.mark_outside(maze, y);
        }
        for (position, tile) in self.ends.into_iter().zip([Tile::Start, Tile::End]) {
            if !self.closed && position.y == y && position.x < self.size.width {
                self.tiles[position.x as usize] = tile as u8;
            }
        }
        Some(&self.tiles[..self.size.width as usize])
    }

    /// Returns the remaining rows, concatenated.
    pub fn into_vec(mut self) -> Vec<u8> {
        let mut all =
            Vec::with_capacity(self.size.width as usize * (self.size.height - self.y) as usize);
        while let Some(row) = self.next_row() {
            all.extend_from_slice(row);
        }
        all
    }

    fn load_row(&mut self, y: u32) {
        match &mut self.source {
            Source::Stream(rows) => rows.carve_row(&mut self.passages),
            Source::Maze(maze) => {
                let (planes, row) = (&maze.passages.0, &mut self.passages);
                for word in 0..row.east.len() {
                    let first = maze.grid.row(y).start + self.left + 64 * word as u32;
                    row.east[word] = planes[EAST as usize].word_at(first);
                    row.south[word] = planes[SOUTH as usize].word_at(first);
                }
            }
        }
    }

    /// An open wall between two cells of a shortest path is itself on that path.
    fn mark_solution(&mut self, maze: &Maze, y: u32) {
        let Some(cells) = self.solution.as_ref().filter(|_| y > 0) else { return };
        let rows = maze.grid.row((y - 1) / 2).zip(maze.grid.row((y - 1) / 2 + 1));
        for (word, (first, below)) in rows.step_by(64).enumerate() {
            let here = cells.word_at(first);
            let marks = match y % 2 {
                1 => [here, here & cells.word_at(first + 1) & self.passages.east[word]],
                _ => [here & cells.word_at(below) & self.passages.south[word], 0],
            };
            for (offset, marks) in marks.into_iter().enumerate() {
                for bit in iter_ones(marks) {
                    self.tiles[128 * word + 2 * bit as usize + 1 + offset] = Tile::Solution as u8;
                }
            }
        }
    }

    /// A tile is outside the mask if it touches no cell.
    fn mark_outside(&mut self, maze: &Maze, y: u32) {
        let Some(mask) = &maze.mask else { return };
        let rows = [y.saturating_sub(1) / 2, y / 2].map(|y| maze.grid.row(y).start + self.left);
        let mut before = false;
        for (pair, x) in self.tiles[..self.size.width as usize].chunks_mut(2).zip(0..) {
            let here = rows.iter().any(|first| mask.contains(first + x));
            for (tile, inside) in pair.iter_mut().zip([before || here, here]) {
                *tile = if inside { *tile } else { Tile::Outside as u8 };
            }
            before = here;
        }
    }
}

/// Writes two tiles per bit of `words`, after the left border. `pairs` converts four bits, spaced
/// 16 apart, to eight tiles.
#[inline]
fn expand_bits(tiles: &mut [u8], words: &[u64], pairs: impl Fn(u64) -> u64) {
    tiles[0] = Tile::Wall as u8;
    for (block, word) in tiles[1..].as_chunks_mut::<128>().0.iter_mut().zip(words) {
        for (index, chunk) in block.as_chunks_mut().0.iter_mut().enumerate() {
            let bits = ((word >> (4 * index) & 15) * 0x2000_4000_8001) & LANE_BITS;
            *chunk = pairs(bits).to_le_bytes();
        }
    }
}

pub(crate) fn to_tile_size(cells: Size) -> Size {
    Size::new(2 * cells.width + 1, 2 * cells.height + 1)
}

fn to_direction(side: SideIndex) -> Direction {
    Direction::ALL[(side as usize + 1) % 4]
}

/// Returns the tile of `cell`, or of its wall on `side`.
fn to_tile(cell: Point, side: Option<SideIndex>) -> Point {
    let (dx, dy) = side.map_or((0, 0), |side| to_direction(side).offset());
    Point::new((2 * cell.x + 1).wrapping_add_signed(dx), (2 * cell.y + 1).wrapping_add_signed(dy))
}
