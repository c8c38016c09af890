//! A pattern database: for each state, the number of moves of the pattern's own tiles to the goal.
//!
//! Every move changes that distance by exactly 1, so bit 1 of the distance is enough to tell whether
//! it rose or fell. A database therefore takes one bit per state, and fits in the CPU cache.

use std::sync::Arc;
use std::{iter, mem};

use super::pattern_space::{PatternSpace, iter_ones};

/// The number of words and ranks that one step of the builder processes.
const WORK_PER_STEP: usize = 500_000;

/// The state of a pattern, with its distance modulo 4.
#[derive(Clone, Copy, Default)]
pub struct PatternState {
    layout: u16,
    /// `rank << 2 | distance % 4`
    packed: u16,
}

pub struct PatternDatabase {
    space: Arc<PatternSpace>,
    /// The goal is this layout with rank 0.
    goal: usize,
    words_per_layout: usize,
    bits: Vec<u64>,
}

impl PatternDatabase {
    #[inline]
    fn get_bit(&self, layout: u16, rank: u16) -> u16 {
        let word = self.bits[usize::from(layout) * self.words_per_layout + usize::from(rank / 64)];
        (word >> (rank % 64) & 1) as u16
    }

    fn has_odd_distance(&self, layout: usize) -> bool {
        self.space.layouts[layout].is_odd != self.space.layouts[self.goal].is_odd
    }

    /// Returns the state after a pattern tile crosses `boundary`, and whether the distance rose.
    #[inline]
    pub fn apply_move(&self, state: PatternState, boundary: u8) -> (PatternState, bool) {
        let edge = self.space.edges[usize::from(state.layout)][usize::from(boundary)];
        let rank = self.space.shift_rank(edge.shift, state.packed >> 2);
        let distance = self.get_bit(edge.layout, rank) << 1 | !state.packed & 1;
        let is_farther = distance == (state.packed + 1) & 3;
        (PatternState { layout: edge.layout, packed: rank << 2 | distance }, is_farther)
    }

    /// Returns the state of the tiles on `squares`, and its full distance, by descent to the goal.
    pub fn evaluate(&self, squares: &[usize], gap: usize) -> (PatternState, u8) {
        let (layout, rank) = self.space.encode_state(squares, gap);
        let (parity, layout, rank) = (self.has_odd_distance(layout), layout as u16, rank as u16);
        let packed = rank << 2 | self.get_bit(layout, rank) << 1 | u16::from(parity);
        let start = PatternState { layout, packed };
        let descend = |&state: &PatternState| {
            let exits = iter_ones(self.space.layouts[usize::from(state.layout)].exits.into());
            let mut successors = exits.map(|exit| self.apply_move(state, exit as u8));
            successors.find(|(_, is_farther)| !is_farther).map(|(state, _)| state)
        };
        (start, iter::successors(descend(&start), descend).count() as u8)
    }
}

/// A breadth-first search from the goal that processes all ranks of a layout as one bit set.
pub struct DatabaseBuilder {
    /// Complete once [`DatabaseBuilder::step`] has returned `true`.
    pub database: PatternDatabase,
    visited: Vec<u64>,
    /// Even and odd layouts alternate, so this holds both the current depth and the next.
    frontier: Vec<u64>,
    depth: u32,
    /// The next layout to process at this depth.
    layout: usize,
    has_new_states: bool,
}

impl DatabaseBuilder {
    pub fn new(space: Arc<PatternSpace>, goal: usize) -> Self {
        let words_per_layout = space.rank_count.div_ceil(64);
        let [bits, visited, mut frontier] =
            [(); 3].map(|()| vec![0; space.layouts.len() * words_per_layout]);
        frontier[goal * words_per_layout] = 1;
        let database = PatternDatabase { space, goal, words_per_layout, bits };
        Self { database, visited, frontier, depth: 0, layout: 0, has_new_states: false }
    }

    /// Runs for a few milliseconds. Returns whether the database is complete.
    pub fn step(&mut self) -> bool {
        let space = Arc::clone(&self.database.space);
        let mut rank_set = vec![0; self.database.words_per_layout];
        let (mut ranks, mut work) = (Vec::with_capacity(space.rank_count), 0);
        while work < WORK_PER_STEP {
            if self.layout == space.layouts.len() {
                if !mem::take(&mut self.has_new_states) {
                    return true;
                }
                (self.layout, self.depth) = (0, self.depth + 1);
            }
            let is_odd = self.database.has_odd_distance(self.layout);
            if is_odd == (self.depth % 2 == 1) && self.take_new_ranks(&mut rank_set) {
                self.has_new_states = true;
                ranks.clear();
                for (index, &word) in rank_set.iter().enumerate() {
                    ranks.extend(iter_ones(word).map(|bit| (index * 64 + bit) as u16));
                }
                self.expand_layout(&space, &rank_set, &ranks);
                work += ranks.len();
            }
            work += rank_set.len();
            self.layout += 1;
        }
        false
    }

    /// Moves the current layout's unvisited ranks from the frontier to `rank_set`, and records their
    /// depth. Returns whether there were any.
    fn take_new_ranks(&mut self, rank_set: &mut [u64]) -> bool {
        let words = self.layout * rank_set.len()..(self.layout + 1) * rank_set.len();
        let depth_mask = if self.depth & 2 == 0 { 0 } else { u64::MAX };
        let (visited, bits) =
            (&mut self.visited[words.clone()], &mut self.database.bits[words.clone()]);
        let mut union = 0;
        for (index, frontier) in self.frontier[words].iter_mut().enumerate() {
            rank_set[index] = mem::take(frontier) & !visited[index];
            visited[index] |= rank_set[index];
            bits[index] |= rank_set[index] & depth_mask;
            union |= rank_set[index];
        }
        union != 0
    }

    /// Adds the successors of the current layout to the frontier. `ranks` lists `rank_set`.
    fn expand_layout(&mut self, space: &PatternSpace, rank_set: &[u64], ranks: &[u16]) {
        for exit in iter_ones(space.layouts[self.layout].exits.into()) {
            let (edge, len) = (space.edges[self.layout][exit], rank_set.len());
            let target = &mut self.frontier[usize::from(edge.layout) * len..][..len];
            if edge.shift == 0 {
                target.iter_mut().zip(rank_set).for_each(|(target, word)| *target |= word);
            } else {
                let shifted_ranks = space.shifted_ranks(edge.shift);
                for &rank in ranks {
                    let rank = usize::from(shifted_ranks[usize::from(rank)]);
                    target[rank / 64] |= 1 << (rank % 64);
                }
            }
        }
    }
}
