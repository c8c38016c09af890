//! The tiles of a board, and its moves.

use quadrille_core::{Direction, Point, Size};

use crate::error::Error;
use crate::moves::Moves;

/// A permutation of the tiles, numbered from 1, and the gap, which is 0.
///
/// It is solved when the tiles are in row-major order with the gap last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u8>,
    gap: usize,
}

/// The position of the gap in the goal state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// `1 2 3/4 5 6/7 8 0`, as on the toy.
    #[default]
    BlankLast,
    /// `0 1 2/3 4 5/6 7 8`, as in research papers.
    BlankFirst,
}

impl Board {
    /// The minimum size.
    pub const MIN: Size = Size::square(2);
    /// The maximum size.
    pub const MAX: Size = Size::square(10);

    /// Creates a board from `tiles` in row-major order.
    ///
    /// # Errors
    /// Returns [`Error::InvalidSize`], or [`Error::WrongCount`], [`Error::TileTooHigh`] or
    /// [`Error::RepeatedTile`] if `tiles` is not a permutation of `0..size.area()`.
    pub fn new(size: Size, tiles: &[u32]) -> Result<Self, Error> {
        Self::validate_size(size)?;
        let (count, needed) = (tiles.len(), size.area());
        (count as u64 == needed).ok_or(Error::WrongCount { count, size, needed })?;
        let find_missing = || (0..count).find(|&it| !tiles.contains(&(it as u32))).unwrap_or(0);
        let mut seen = 0u128;
        for &tile in tiles {
            if tile >= count as u32 {
                return Err(Error::TileTooHigh { tile, max: count - 1, missing: find_missing() });
            } else if seen >> tile & 1 == 1 {
                return Err(Error::RepeatedTile { tile, missing: find_missing() });
            }
            seen |= 1 << tile;
        }
        Ok(Self::new_unchecked(size, tiles.iter().map(|&tile| tile as u8).collect()))
    }

    /// Creates the solved board of `size`.
    ///
    /// # Errors
    /// Returns [`Error::InvalidSize`] unless `size` is within [`Board::MIN`] and [`Board::MAX`].
    pub fn solved(size: Size) -> Result<Self, Error> {
        Self::validate_size(size)?;
        Ok(Self::new_unchecked(size, (1..size.area() as u8).chain([0]).collect()))
    }

    pub(crate) fn validate_size(size: Size) -> Result<(), Error> {
        let (min, max) = (Self::MIN, Self::MAX);
        size.is_within(min, max).ok_or(Error::InvalidSize { size, min, max })
    }

    /// `tiles` must be a permutation of `0..size.area()`.
    pub(crate) fn new_unchecked(size: Size, tiles: Vec<u8>) -> Self {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        Self { size, tiles, gap }
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in row-major order, with 0 for the gap.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The position of the gap.
    pub fn gap(&self) -> Point {
        self.size.point_at(self.gap)
    }

    /// Iterates over each tile and its square, excluding the gap.
    pub(crate) fn tile_positions(&self) -> impl Iterator<Item = (u8, Point)> {
        let tiles = self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(index, &tile)| (tile, self.size.point_at(index)))
    }

    /// The square of `tile` on the solved board.
    pub(crate) fn goal_square(&self, tile: u8) -> Point {
        self.size.point_at((usize::from(tile) + self.tiles.len() - 1) % self.tiles.len())
    }

    /// The tile that can slide in `direction`, if any.
    pub fn movable_tile(&self, direction: Direction) -> Option<u8> {
        self.find_source(direction).map(|index| self.tiles[index])
    }

    fn find_source(&self, direction: Direction) -> Option<usize> {
        Some(self.size.index_of(self.size.neighbour(self.gap(), direction.opposite())?))
    }

    /// Slides a tile in `direction` into the gap and returns it, or returns `None` at an edge.
    pub fn slide(&mut self, direction: Direction) -> Option<u8> {
        let source = self.find_source(direction)?;
        let tile = self.tiles[source];
        self.tiles.swap(self.gap, source);
        self.gap = source;
        Some(tile)
    }

    /// Returns a copy of this board with `moves` applied in order.
    ///
    /// # Errors
    /// Returns [`Error::BlockedMove`] with the 1-based `number` of the first impossible move.
    pub fn after(&self, moves: &Moves) -> Result<Self, Error> {
        let mut board = self.clone();
        for (&direction, number) in moves.0.iter().zip(1..) {
            board.slide(direction).ok_or(Error::BlockedMove { number })?;
        }
        Ok(board)
    }

    /// Returns whether every tile is on its goal square.
    pub fn is_solved(&self) -> bool {
        self.tiles.iter().zip(1..self.tiles.len() as u8).all(|(&tile, expected)| tile == expected)
    }

    /// Returns whether the solved board is reachable, as it is from half of all permutations.
    pub fn is_solvable(&self) -> bool {
        // Each move is one transposition and moves the gap by one square, so the parity of the
        // permutation always equals the parity of the gap's distance from its goal square.
        let to_goal_index = |&tile| self.size.index_of(self.goal_square(tile));
        let (mut goals, mut swap_count) = (Vec::from_iter(self.tiles.iter().map(to_goal_index)), 0);
        for index in 0..goals.len() {
            while goals[index] != index {
                let goal = goals[index];
                goals.swap(index, goal);
                swap_count += 1;
            }
        }
        swap_count % 2 == manhattan_distance(self.gap(), self.goal_square(0)) % 2
    }

    /// Checks that `goal` is reachable.
    ///
    /// # Errors
    /// Returns [`Error::Unsolvable`] with two tiles whose swap would make it reachable.
    pub fn check_solvable(&self, goal: Goal) -> Result<(), Error> {
        let last = self.tiles.len() as u8 - 1;
        let is_solvable = self.normalize_for(goal).is_solvable();
        is_solvable.ok_or(Error::Unsolvable { first: last - 1, second: last })
    }

    /// The sum of the distances of the tiles from their goal squares: a lower bound on a solution.
    pub fn manhattan_distance(&self) -> u32 {
        self.tile_positions().map(|(tile, it)| manhattan_distance(it, self.goal_square(tile))).sum()
    }

    /// Returns the equivalent board for [`Goal::BlankLast`]. For [`Goal::BlankFirst`] it is rotated
    /// by 180 degrees and renumbered in reverse, so its moves have the opposite directions.
    pub(crate) fn normalize_for(&self, goal: Goal) -> Self {
        if goal == Goal::BlankLast {
            return self.clone();
        }
        let count = self.tiles.len() as u8;
        let tiles = self.tiles.iter().rev().map(|&tile| (count - tile) % count);
        Self::new_unchecked(self.size, tiles.collect())
    }
}

pub fn manhattan_distance(from: Point, to: Point) -> u32 {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}
