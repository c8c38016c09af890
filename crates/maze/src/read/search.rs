//! The shortest path, by a breadth-first search that stores two bits per tile.

use quadrille_core::{Direction, Point};

use super::error::Error;
use super::layout::{Ends, Layout};
use super::memory::ensure_memory;
use super::unit::Unit;

/// A shortest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    unit: Unit,
    first_tile: Point,
    moves: Vec<Direction>,
}

impl Route {
    /// The number of moves between neighbours, in the layout's unit.
    pub fn steps(&self) -> usize {
        self.moves.len() / self.unit.tiles_per_step() as usize
    }

    /// Iterates over the positions from the start to the goal, inclusive.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let tiles = self.tiles().step_by(self.unit.tiles_per_step() as usize);
        tiles.map(|tile| self.unit.to_position(tile))
    }

    /// The goal at which the path ends.
    pub fn end(&self) -> Point {
        self.unit.to_position(self.tiles().last().unwrap_or(self.first_tile))
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Point> {
        let rest = self.moves.iter().scan(self.first_tile, |tile, direction| {
            let (dx, dy) = direction.offset();
            *tile = Point::new(tile.x.wrapping_add_signed(dx), tile.y.wrapping_add_signed(dy));
            Some(*tile)
        });
        [self.first_tile].into_iter().chain(rest)
    }
}

impl Layout {
    /// Returns the shortest path from the start to the nearest goal, or `None` if there is no path.
    ///
    /// # Panics
    /// Panics where [`Layout::try_shortest_path`] returns an error.
    pub fn shortest_path(&self, ends: &Ends) -> Option<Route> {
        self.try_shortest_path(ends).expect("the search needs more memory")
    }

    /// Like [`Layout::shortest_path`], for a layout of any size.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`] if the search does not fit in memory.
    pub fn try_shortest_path(&self, ends: &Ends) -> Result<Option<Route>, Error> {
        let to_bit = |&position: &Point| {
            self.is_open(position).then(|| self.open.bit_index(self.unit.to_tile(position)))
        };
        let Some(start) = to_bit(&ends.start()) else { return Ok(None) };
        ensure_memory(2 * size_of_val(self.open.words()))?;
        let mut search = Search::new(self.open.words(), self.open.row_stride());
        ends.goals()
            .iter()
            .filter_map(to_bit)
            .for_each(|goal| set_bit(&mut search.phases, goal, 1));
        let Some((goal, distance)) = search.find_goal(start)? else { return Ok(None) };
        ensure_memory(distance as usize)?;
        let (unit, first_tile) = (self.unit, self.unit.to_tile(ends.start()));
        Ok(search.backtrack(goal, distance).map(|moves| Route { unit, first_tile, moves }))
    }
}

/// On a square grid the distances of adjacent tiles differ by exactly 1, so bit 1 of each distance
/// (its phase) is enough to backtrack (Akers, 1967). Tiles are identified by their bit index.
struct Search<'a> {
    open: &'a [u64],
    unvisited: Vec<u64>,
    /// The phase of each expanded tile. Before a tile is expanded, whether it is a goal.
    phases: Vec<u64>,
    /// The wrapping difference in bit index for each direction.
    offsets: [u32; 4],
}

impl<'a> Search<'a> {
    fn new(open: &'a [u64], row_stride: u32) -> Self {
        let offsets = [row_stride.wrapping_neg(), 1, row_stride, u32::MAX];
        Self { open, unvisited: open.to_vec(), phases: vec![0; open.len()], offsets }
    }

    /// Returns the goal that is nearest to `start`, and its distance.
    fn find_goal(&mut self, start: u32) -> Result<Option<(u32, u32)>, Error> {
        let (unvisited, phases) = (&mut self.unvisited[..], &mut self.phases[..]);
        take_bit(unvisited, start);
        let (mut frontier, mut next, mut frontier_len) = (vec![start], Vec::new(), 1);
        for distance in 0.. {
            if next.len() < 4 * frontier_len {
                ensure_memory(8 * frontier_len * size_of::<u32>())?;
                next = vec![0; 8 * frontier_len];
            }
            let (mut next_len, mut goal) = (0, None);
            for &tile in &frontier[..frontier_len] {
                if take_bit(phases, tile) {
                    goal = goal.or(Some(tile));
                }
                set_bit(phases, tile, distance >> 1 & 1);
                // Branchless, because the open sides of a tile are unpredictable.
                for offset in self.offsets {
                    next[next_len] = tile.wrapping_add(offset);
                    next_len += usize::from(take_bit(unvisited, tile.wrapping_add(offset)));
                }
            }
            if let Some(goal) = goal {
                // These tiles have no phase yet, so backtracking must not enter them.
                next[..next_len].iter().for_each(|&tile| set_bit(unvisited, tile, 1));
                return Ok(Some((goal, distance)));
            } else if next_len == 0 {
                break;
            }
            (frontier, next, frontier_len) = (next, frontier, next_len);
        }
        Ok(None)
    }

    /// Returns the `distance` moves that lead from the start to `tile`.
    fn backtrack(&self, mut tile: u32, distance: u32) -> Option<Vec<Direction>> {
        let mut moves = vec![Direction::Up; distance as usize];
        for (parent_distance, step) in moves.iter_mut().enumerate().rev() {
            let phase_mask = (parent_distance as u64 >> 1 & 1).wrapping_sub(1);
            let mut parents = 0_u32;
            for (direction, offset) in self.offsets.into_iter().enumerate() {
                let bit = tile.wrapping_add(offset) as usize;
                let visited = self.open[bit / 64] & !self.unvisited[bit / 64];
                let candidates = visited & (self.phases[bit / 64] ^ phase_mask);
                parents |= (candidates >> (bit % 64) & 1) as u32 * (1 << direction);
            }
            let direction = *Direction::ALL.get(parents.trailing_zeros() as usize)?;
            tile = tile.wrapping_add(self.offsets[direction as usize]);
            *step = direction.opposite();
        }
        Some(moves)
    }
}

/// Sets the bit at `index` if `value` is 1.
#[inline]
fn set_bit(words: &mut [u64], index: u32, value: u32) {
    words[index as usize / 64] |= u64::from(value) << (index % 64);
}

/// Clears the bit at `index`, and returns whether it was set.
#[inline]
fn take_bit(words: &mut [u64], index: u32) -> bool {
    let (word, mask) = (&mut words[index as usize / 64], 1 << (index % 64));
    let was_set = *word & mask != 0;
    *word &= !mask;
    was_set
}
