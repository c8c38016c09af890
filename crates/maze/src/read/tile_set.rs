//! A bit set over the tiles of a grid.

use quadrille_core::{Direction, Point, Size};

use super::error::{Error, MAX_SIDE, MAX_TILES};
use super::memory::{ensure_memory, reserve_items};
use crate::bits::gather_bits;

/// A set of tiles, at one bit per tile.
#[derive(Clone, Debug)]
pub struct TileSet {
    size: Size,
    words_per_row: usize,
    /// Padded with an empty row above and below and at least one empty bit after each row, so that
    /// a search needs no bounds checks.
    words: Vec<u64>,
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRect {
    /// The top left tile.
    pub first: Point,
    /// The bottom right tile, inclusive.
    pub last: Point,
}

impl TileSet {
    /// Creates an empty set for a grid of `size`.
    ///
    /// # Errors
    /// Returns [`Error::Empty`] or [`Error::TooLarge`] if `size` is outside the limits, and
    /// [`Error::OutOfMemory`].
    pub fn new(size: Size) -> Result<Self, Error> {
        if size.width.max(size.height) > MAX_SIDE || size.area() > MAX_TILES {
            return Err(Error::from_excessive_size(size));
        }
        (size.area() > 0).ok_or(Error::Empty)?;
        let words_per_row = size.width as usize / 64 + 1;
        let word_count = words_per_row * (size.height as usize + 2);
        ensure_memory(word_count * size_of::<u64>())?;
        Ok(Self { size, words_per_row, words: vec![0; word_count] })
    }

    /// Returns a copy.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Self, Error> {
        ensure_memory(size_of_val(self.words())).map(|()| self.clone())
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rectangle of the whole grid.
    pub fn rect(&self) -> TileRect {
        let last = Point::new(self.size.width - 1, self.size.height - 1);
        TileRect { first: Point::new(0, 0), last }
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The index of `tile` among the bits of [`TileSet::words`]. The size limits keep it in 32 bits.
    pub(super) fn bit_index(&self, tile: Point) -> u32 {
        (tile.y + 1) * self.row_stride() + tile.x
    }

    /// The number of bits per row, including padding.
    pub(super) fn row_stride(&self) -> u32 {
        self.words_per_row as u32 * 64
    }

    fn row(&self, y: u32) -> &[u64] {
        &self.words[(y as usize + 1) * self.words_per_row..][..self.words_per_row]
    }

    /// Returns whether `tile` is in the set.
    #[inline]
    pub fn contains(&self, tile: Point) -> bool {
        self.size.contains(tile) && self.row(tile.y)[tile.x as usize / 64] >> (tile.x % 64) & 1 == 1
    }

    /// Inserts or removes `tile`, which must be within the grid.
    #[inline]
    pub fn set(&mut self, tile: Point, is_member: bool) {
        let bit = self.bit_index(tile);
        let word = &mut self.words[bit as usize / 64];
        *word = *word & !(1 << (bit % 64)) | u64::from(is_member) << (bit % 64);
    }

    /// Replaces row `y`, which must be within the grid, with the `items` that satisfy `predicate`.
    pub fn set_row<T: Copy>(&mut self, y: u32, items: &[T], predicate: impl Fn(T) -> bool) {
        let row = &mut self.words[(y as usize + 1) * self.words_per_row..];
        let items = &items[..items.len().min(self.size.width as usize)];
        for (word, items) in row.iter_mut().zip(items.chunks(64)) {
            // The loop over bytes is vectorised, and one multiplication packs eight of them.
            let mut flags = [0; 64];
            flags.iter_mut().zip(items).for_each(|(flag, &item)| *flag = u8::from(predicate(item)));
            let bytes = flags.as_chunks().0.iter().map(|&it| gather_bits(u64::from_le_bytes(it)));
            *word = bytes.rev().fold(0, |word, byte| word << 8 | u64::from(byte));
        }
    }

    /// Returns the bounding box of the set, or `None` if it is empty.
    pub fn find_bounds(&self) -> Option<TileRect> {
        let row_bounds = (0..self.size.height).filter_map(|y| {
            let row = self.row(y);
            let first = row.iter().position(|&word| word != 0)?;
            let last = row.iter().rposition(|&word| word != 0)?;
            Some(TileRect {
                first: Point::new(first as u32 * 64 + row[first].trailing_zeros(), y),
                last: Point::new(last as u32 * 64 + row[last].ilog2(), y),
            })
        });
        row_bounds.reduce(|bounds, row| TileRect {
            first: Point::new(bounds.first.x.min(row.first.x), bounds.first.y),
            last: Point::new(bounds.last.x.max(row.last.x), row.last.y),
        })
    }

    /// Returns the middle tile of each run of members along the edge of the grid.
    pub fn find_border_gaps(&self) -> Vec<Point> {
        self.rect().find_gaps(|tile| self.contains(tile))
    }

    /// Returns the two neighbours of `tile` that are in the set, if they are opposite each other and
    /// the other two are not in it.
    pub(super) fn find_opening_sides(&self, tile: Point) -> Option<[Point; 2]> {
        let find_member = |side| self.size.neighbour(tile, side).filter(|&it| self.contains(it));
        match Direction::ALL.map(find_member) {
            [Some(a), None, Some(b), None] | [None, Some(a), None, Some(b)] => Some([a, b]),
            _ => None,
        }
    }

    /// Removes the tiles that are connected to `seeds`, and calls `visit` for each of them.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`].
    pub fn remove_connected(
        &mut self,
        seeds: Vec<Point>,
        mut visit: impl FnMut(Point),
    ) -> Result<(), Error> {
        let (size, mut stack) = (self.size, seeds);
        while let Some(tile) = stack.pop() {
            if self.contains(tile) {
                self.set(tile, false);
                visit(tile);
                reserve_items(&mut stack, 4)?;
                let neighbours =
                    Direction::ALL.iter().filter_map(|&side| size.neighbour(tile, side));
                stack.extend(neighbours.filter(|&neighbour| self.contains(neighbour)));
            }
        }
        Ok(())
    }

    /// Returns the number of tiles in the set.
    pub fn count(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Returns the tiles of `rect`, which must be within the grid, that are not in the set. The
    /// result is a grid of the size of `rect`.
    ///
    /// # Errors
    /// Returns the errors of [`TileSet::new`].
    pub fn complement(&self, rect: TileRect) -> Result<Self, Error> {
        let mut result = Self::new(rect.size())?;
        let (offset, shift) = (rect.first.x as usize / 64, rect.first.x % 64);
        let rows = result.words.chunks_mut(result.words_per_row).skip(1);
        for (row, y) in rows.zip(rect.first.y..=rect.last.y) {
            let source = |index| u128::from(*self.row(y).get(offset + index).unwrap_or(&0));
            for (index, word) in row.iter_mut().enumerate() {
                *word = !((source(index + 1) << 64 | source(index)) >> shift) as u64;
            }
            row[result.words_per_row - 1] &= (1 << (result.size.width % 64)) - 1;
        }
        Ok(result)
    }
}

impl TileRect {
    /// The width and height.
    pub fn size(self) -> Size {
        Size::new(self.last.x - self.first.x + 1, self.last.y - self.first.y + 1)
    }

    /// The tiles of the top, right, bottom and left sides, each clockwise from corner to corner.
    pub fn sides(self) -> [Vec<Point>; 4] {
        let Self { first, last } = self;
        let (columns, rows) = (first.x..=last.x, first.y..=last.y);
        [
            columns.clone().map(|x| Point::new(x, first.y)).collect(),
            rows.clone().map(|y| Point::new(last.x, y)).collect(),
            columns.rev().map(|x| Point::new(x, last.y)).collect(),
            rows.rev().map(|y| Point::new(first.x, y)).collect(),
        ]
    }

    /// Returns the middle tile of each run of perimeter tiles that satisfy `is_open`.
    pub fn find_gaps(self, is_open: impl Fn(Point) -> bool) -> Vec<Point> {
        let mut perimeter = self.sides().concat();
        perimeter.dedup();
        let first_wall = perimeter.iter().position(|&tile| !is_open(tile)).unwrap_or(0);
        perimeter.rotate_left(first_wall);
        let gaps = perimeter.split(|&tile| !is_open(tile));
        gaps.filter_map(|gap| gap.get(gap.len() / 2).copied()).collect()
    }
}
