//! An admissible heuristic: the tiles are partitioned into patterns, whose distances are added.
//!
//! It takes the maximum over two partitions. Symmetric patterns share a database.

use std::array;
use std::sync::Arc;

use quadrille_core::{Point, Size};

use super::database::{DatabaseBuilder, PatternDatabase, PatternState};
use super::pattern_space::{PatternSpace, boundary_index};
use crate::board::Board;
use crate::solver::transitions::list_source_squares;

pub const PARTITION_COUNT: usize = 2;
const MAX_PATTERNS: usize = 4;

/// The state of each pattern of each partition.
pub type PatternStates = [[PatternState; MAX_PATTERNS]; PARTITION_COUNT];

pub struct Heuristic {
    /// The maximum number of tiles in a pattern.
    pub pattern_size: usize,
    patterns: Vec<Pattern>,
    /// Indexed by partition, then tile.
    pub lookups: [[TileLookup; 16]; PARTITION_COUNT],
}

/// The data that updates the heuristic when one tile moves.
pub struct TileLookup {
    /// The index of the tile's pattern in its partition.
    pub slot: usize,
    pub database: Arc<PatternDatabase>,
    /// For each transition, the boundary that the tile crosses, in the database's coordinates.
    pub boundaries: [u8; 64],
}

struct Pattern {
    partition: usize,
    slot: usize,
    /// Sorted by their goal squares in the database's coordinates.
    tiles: Vec<u8>,
    /// Maps the board's squares to the database's.
    symmetry: Vec<usize>,
    database_index: usize,
}

impl Heuristic {
    /// Returns the pattern states of `board`, and the sum of their distances in each partition.
    pub fn evaluate(&self, board: &Board) -> (PatternStates, [u8; PARTITION_COUNT]) {
        let mut squares = [0; 16];
        for (square, &tile) in board.tiles().iter().enumerate() {
            squares[usize::from(tile)] = square;
        }
        let (mut states, mut sums) = (PatternStates::default(), [0; PARTITION_COUNT]);
        for Pattern { partition, slot, tiles, symmetry, .. } in &self.patterns {
            let mapped: Vec<_> = tiles.iter().map(|&t| symmetry[squares[usize::from(t)]]).collect();
            let database = &self.lookups[*partition][usize::from(tiles[0])].database;
            let (state, distance) = database.evaluate(&mapped, symmetry[squares[0]]);
            states[*partition][*slot] = state;
            sums[*partition] += distance;
        }
        (states, sums)
    }
}

/// Builds the databases of a [`Heuristic`] in sequence.
#[derive(Default)]
pub struct HeuristicBuilder {
    size: Size,
    pattern_size: usize,
    patterns: Vec<Pattern>,
    /// The state space and the goal layout of each database.
    goals: Vec<(Arc<PatternSpace>, usize)>,
    databases: Vec<Arc<PatternDatabase>>,
    current: Option<DatabaseBuilder>,
}

impl HeuristicBuilder {
    pub fn new(size: Size, pattern_size: usize) -> Self {
        let mut builder = Self { size, pattern_size, ..Self::default() };
        for partition in 0..PARTITION_COUNT {
            for (slot, squares) in
                partition_squares(size, pattern_size, partition).iter().enumerate()
            {
                builder.add_pattern(partition, slot, squares);
            }
        }
        builder
    }

    /// Adds the pattern of the tiles whose goal squares are `squares`.
    fn add_pattern(&mut self, partition: usize, slot: usize, squares: &[usize]) {
        let cached = self.goals.iter().map(|it| &it.0).find(|it| it.tile_count == squares.len());
        let create_space = || Arc::new(PatternSpace::new(self.size, squares.len()));
        let space = cached.cloned().unwrap_or_else(create_space);
        let find_goal = |symmetry: &Vec<usize>| {
            let mapped: Vec<_> = squares.iter().map(|&square| symmetry[square]).collect();
            space.encode_state(&mapped, symmetry[symmetry.len() - 1]).0
        };
        let symmetry = list_symmetries(self.size).min_by_key(find_goal).unwrap_or_default();
        let goal = find_goal(&symmetry);
        let shared = self.goals.iter().position(|it| Arc::ptr_eq(&it.0, &space) && it.1 == goal);
        let database_index = shared.unwrap_or(self.goals.len());
        self.goals.extend(shared.is_none().then_some((space, goal)));
        let mut tiles: Vec<u8> = squares.iter().map(|&square| square as u8 + 1).collect();
        tiles.sort_unstable_by_key(|&tile| symmetry[usize::from(tile) - 1]);
        self.patterns.push(Pattern { partition, slot, tiles, symmetry, database_index });
    }

    /// Runs for a few milliseconds. Returns whether every database is complete.
    pub fn step(&mut self) -> bool {
        if let Some((space, goal)) = self.goals.get(self.databases.len()) {
            self.current.get_or_insert_with(|| DatabaseBuilder::new(Arc::clone(space), *goal));
            let complete = self.current.take_if(|builder| builder.step());
            self.databases.extend(complete.map(|builder| Arc::new(builder.database)));
        }
        self.databases.len() == self.goals.len()
    }

    pub fn finish(self) -> Heuristic {
        let sources = list_source_squares(self.size);
        let create_lookup = |partition: usize, tile: u8| {
            let has_tile = |it: &&Pattern| it.partition == partition && it.tiles.contains(&tile);
            // The entries of numbers that are not tiles are arbitrary, and never read.
            let pattern = self.patterns.iter().find(has_tile).unwrap_or(&self.patterns[0]);
            let find_boundary = |transition: usize| {
                let source = pattern.symmetry[usize::from((*sources.get(transition)?)?)];
                Some(boundary_index(self.size, source, pattern.symmetry[transition / 4]))
            };
            TileLookup {
                slot: pattern.slot,
                database: Arc::clone(&self.databases[pattern.database_index]),
                boundaries: array::from_fn(|index| find_boundary(index).unwrap_or(0) as u8),
            }
        };
        let lookups = array::from_fn(|it| array::from_fn(|tile| create_lookup(it, tile as u8)));
        Heuristic { pattern_size: self.pattern_size, patterns: self.patterns, lookups }
    }
}

/// Returns the goal squares of each pattern. Compact patterns capture the most tile interactions.
fn partition_squares(size: Size, pattern_size: usize, partition: usize) -> Vec<Vec<usize>> {
    let mut squares: Vec<usize> = (0..size.area() as usize - 1).collect();
    if size == Size::square(4) {
        let labels = match pattern_size {
            4 => b"aabb aabb ccdd ccd",
            5 => b"aaaa bacc bbcc bbc",
            6 => b"caaa caaa cbbb bbb",
            _ => b"aaac aaaa bbbb bbb",
        };
        let get_label = |&square: &usize| {
            let Point { x, y } = size.point_at(square);
            labels[if partition == 0 { y * 5 + x } else { x * 5 + y } as usize]
        };
        squares.sort_by_key(get_label);
        return squares.chunk_by(|a, b| get_label(a) == get_label(b)).map(Vec::from).collect();
    }
    // Other boards are divided along their longer axis, once from each end.
    if size.width > size.height {
        squares.sort_by_key(|&square| size.point_at(square).x);
    }
    if partition == 1 {
        squares.reverse();
    }
    squares.chunks(pattern_size).map(Vec::from).collect()
}

/// Iterates over the reflections and rotations of the board, each as a permutation of its squares.
fn list_symmetries(size: Size) -> impl Iterator<Item = Vec<usize>> {
    let count = if size.width == size.height { 8 } else { 4 };
    (0..count).map(move |flags| {
        let transform = |square| {
            let Point { x, y } = size.point_at(square);
            let x = if flags & 1 == 0 { x } else { size.width - 1 - x };
            let y = if flags & 2 == 0 { y } else { size.height - 1 - y };
            size.index_of(if flags & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) })
        };
        (0..size.area() as usize).map(transform).collect()
    })
}
