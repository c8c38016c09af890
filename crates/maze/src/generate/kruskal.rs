//! Kruskal's algorithm: visits the walls in random order and opens each that joins two components.
//!
//! A single shuffle of a large maze's walls would miss the cache at every step. So each wall is
//! assigned at random to one of up to 16 rounds, and a round is shuffled one band of rows at a
//! time. Up to about 500,000 walls a round is a single band, and the order is exactly uniform.

use quadrille_core::Random;

use super::carver::{Carver, scale_random};
use crate::bits::iter_ones;
use crate::disjoint_sets::DisjointSets;
use crate::grid::{Cell, Lattice, Passages};
use crate::{Error, Maze};

/// The number of walls in a band.
const BAND_SIZE: usize = 1 << 16;
/// The number of walls sampled together, so that their cache misses overlap.
const BATCH_SIZE: usize = 128;

pub(super) struct Kruskal<L> {
    lattice: L,
    /// The walls between two cells.
    walls: Passages,
    /// Assigns walls to rounds. Every round restarts it from `round_seed`.
    round_random: Random,
    round_seed: u64,
    round_bits: u32,
    round: u32,
    /// The index of the word of `walls` at which the next band starts.
    word: usize,
    /// The walls not yet sampled, each as `cell * 4 + side`.
    band: Vec<u32>,
    /// A stack of sampled walls, each with an element of the set on either side of it.
    batch: Vec<[u32; 3]>,
    sets: DisjointSets,
    random: Random,
}

impl<L: Lattice> Kruskal<L> {
    pub fn new(lattice: L, maze: &Maze, mut random: Random) -> Result<Self, Error> {
        let round_seed = random.next_u64();
        let half_bands =
            (maze.cell_count() * maze.grid.owned_side_count()) / (BAND_SIZE as u32 / 2);
        Ok(Self {
            lattice,
            walls: maze.find_inner_walls()?,
            round_random: Random::new(round_seed),
            round_seed,
            round_bits: (half_bands + 1).next_power_of_two().ilog2().min(4),
            round: 0,
            word: 0,
            band: Vec::new(),
            batch: Vec::new(),
            sets: DisjointSets::new(maze.grid.len())?,
            random,
        })
    }

    fn collect_band(&mut self) {
        let words = self.walls.0[0].0.len();
        if self.word == words {
            (self.word, self.round) = (0, self.round + 1);
            self.round_random = Random::new(self.round_seed);
        }
        while self.word < words && self.band.len() < BAND_SIZE {
            for (plane, side) in self.walls.0.iter().zip(0..) {
                let selected = (0..self.round_bits).fold(plane.0[self.word], |selected, bit| {
                    let round_mask = u64::from(self.round >> bit & 1).wrapping_neg();
                    selected & (self.round_random.next_u64() ^ round_mask)
                });
                let first = 64 * self.word as Cell;
                iter_ones(selected).for_each(|bit| self.band.push((first + bit) * 4 + side));
            }
            self.word += 1;
        }
    }

    /// Samples walls from the band, and discards those already known to close a loop.
    fn sample_batch(&mut self) {
        let (mut random, len) = (self.random.clone(), BATCH_SIZE.min(self.band.len()));
        let (mut walls, mut cells) = ([0; BATCH_SIZE], [0; 2 * BATCH_SIZE]);
        for (wall, cells) in walls[..len].iter_mut().zip(cells.as_chunks_mut().0) {
            let index = scale_random(random.next_u64() as u32, self.band.len() as u32);
            *wall = self.band.swap_remove(index as usize);
            *cells = [*wall / 4, self.lattice.step(*wall / 4, *wall % 4)];
        }
        self.sets.approximate_roots(&mut cells);
        self.batch.resize(BATCH_SIZE, [0; 3]);
        let mut kept = 0;
        for (wall, &[left, right]) in walls.into_iter().zip(cells.as_chunks().0) {
            self.batch[kept] = [wall, left, right];
            kept += usize::from(left != right);
        }
        self.batch.truncate(kept);
        self.random = random;
    }
}

impl<L: Lattice> Carver for Kruskal<L> {
    fn carve(&mut self, passages: &mut Passages, count: u32) -> u32 {
        let mut opened = 0;
        while opened < count {
            match self.batch.pop() {
                None if self.band.is_empty() => self.collect_band(),
                None => self.sample_batch(),
                Some([wall, left, right]) if self.sets.union(left, right) => {
                    passages.0[wall as usize % 4].insert(wall / 4);
                    opened += 1;
                }
                Some(_) => {}
            }
        }
        opened
    }
}
