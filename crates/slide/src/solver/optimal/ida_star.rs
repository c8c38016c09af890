//! IDA*, depth first over batches of nodes.
//!
//! With one node at a time, the CPU stalls on each lookup and mispredicts each cutoff. A batch is
//! filtered without branches, and its lookups overlap.

use std::sync::Arc;

use quadrille_core::Direction;

use super::database::PatternState;
use super::heuristic::{Heuristic, PARTITION_COUNT, PatternStates};
use crate::board::Board;
use crate::solver::transitions::list_source_squares;

const BATCH_SIZE: usize = 128;
/// The `direction` of the root node.
const NO_DIRECTION: u8 = 4;

#[derive(Clone, Copy)]
struct Node {
    /// Four bits per square.
    tiles: u64,
    states: PatternStates,
    /// For each partition, a lower bound on the remaining moves.
    bounds: [u8; PARTITION_COUNT],
    gap: u8,
    direction: u8,
    /// An index into the previous level.
    parent: u16,
}

/// A move that has not been pruned yet.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Candidate {
    states: [PatternState; PARTITION_COUNT],
    bounds: [u8; PARTITION_COUNT],
    parent: u16,
    transition: u8,
    tile: u8,
}

/// The children of one batch.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    expanded_count: usize,
}

pub struct IdaStar {
    pub heuristic: Arc<Heuristic>,
    /// The solution length of the current iteration.
    pub depth_limit: usize,
    /// For each transition, the square of the tile that moves.
    sources: [u8; 64],
    /// For each gap square and last direction, the transitions that do not undo it, and their count.
    successors: [[([u8; 4], u8); 5]; 16],
    levels: Vec<Level>,
    depth: usize,
    candidates: Vec<Candidate>,
    visited: TranspositionTable,
    expanded_count: u64,
}

impl IdaStar {
    /// Creates a search for solutions of at least `lower_bound` moves.
    pub fn new(board: &Board, heuristic: Arc<Heuristic>, lower_bound: usize) -> Self {
        let (states, bounds) = heuristic.evaluate(board);
        let tiles = board.tiles().iter().rev().fold(0, |tiles, &tile| tiles << 4 | u64::from(tile));
        let gap = board.size().index_of(board.gap()) as u8;
        let root = Node { tiles, states, bounds, gap, direction: NO_DIRECTION, parent: 0 };
        let mut search = Self {
            heuristic,
            depth_limit: lower_bound.max(bounds[0].max(bounds[1]).into()),
            sources: [0; 64],
            successors: Default::default(),
            levels: vec![Level { nodes: vec![root], expanded_count: 0 }],
            depth: 0,
            candidates: vec![Candidate::default(); 4 * BATCH_SIZE],
            visited: TranspositionTable::new(0),
            expanded_count: 0,
        };
        for (transition, source) in list_source_squares(board.size()).into_iter().enumerate() {
            let Some(source) = source else { continue };
            search.sources[transition] = source;
            for (last, (list, count)) in search.successors[transition / 4].iter_mut().enumerate() {
                list[usize::from(*count)] = transition as u8;
                *count += u8::from(last ^ 2 != transition % 4);
            }
        }
        search
    }

    /// Expands about `node_budget` nodes unless it finds the solution first. Returns their number.
    pub fn run(&mut self, node_budget: usize) -> usize {
        let start_count = self.expanded_count;
        while self.expanded_count - start_count < node_budget as u64
            && self.depth < self.depth_limit
        {
            let level = &self.levels[self.depth];
            if level.expanded_count < level.nodes.len() {
                self.expand_batch();
            } else if self.depth > 0 {
                self.depth -= 1;
            } else {
                // The lengths of all solutions of a board have the same parity.
                self.depth_limit += 2;
                self.levels[0].expanded_count = 0;
                self.visited = TranspositionTable::new(self.expanded_count);
            }
        }
        (self.expanded_count - start_count) as usize
    }

    /// Fills the next level from a batch of the current one, and descends unless it is empty.
    fn expand_batch(&mut self) {
        if self.levels.len() == self.depth + 1 {
            self.levels.push(Level::default());
        }
        let [level, next, ..] = &mut self.levels[self.depth..] else { return };
        let (nodes, candidates) = (&level.nodes[..], &mut self.candidates[..]);
        let batch = level.expanded_count..nodes.len().min(level.expanded_count + BATCH_SIZE);
        level.expanded_count = batch.end;
        self.expanded_count += batch.len() as u64;
        let remaining = (self.depth_limit - self.depth - 1) as u8;

        let mut count = 0;
        for (node, parent) in nodes[batch.clone()].iter().zip(batch) {
            let (transitions, transition_count) =
                self.successors[usize::from(node.gap % 16)][usize::from(node.direction)];
            for (candidate, transition) in candidates[count..count + 4].iter_mut().zip(transitions)
            {
                (candidate.parent, candidate.transition) = (parent as u16, transition);
            }
            count += usize::from(transition_count);
        }

        for (partition, lookups) in self.heuristic.lookups.iter().enumerate() {
            for candidate in &mut candidates[..count] {
                let node = &nodes[usize::from(candidate.parent)];
                let transition = usize::from(candidate.transition % 64);
                candidate.tile = (node.tiles >> (4 * self.sources[transition]) & 15) as u8;
                let lookup = &lookups[usize::from(candidate.tile)];
                let state = node.states[partition][lookup.slot % 4];
                let (state, is_farther) =
                    lookup.database.apply_move(state, lookup.boundaries[transition]);
                candidate.states[partition] = state;
                candidate.bounds[partition] = node.bounds[partition] + 2 * u8::from(is_farther) - 1;
            }
            count = retain(&mut candidates[..count], |it| it.bounds[partition] <= remaining);
        }

        next.nodes.clear();
        next.expanded_count = 0;
        for &Candidate { states, bounds, parent, transition, tile } in &candidates[..count] {
            let (node, gap) =
                (&nodes[usize::from(parent)], self.sources[usize::from(transition % 64)]);
            let tiles =
                node.tiles ^ u64::from(tile) << (4 * gap) ^ u64::from(tile) << (transition & 60);
            if self.visited.insert(tiles, remaining) {
                let child = Node { tiles, bounds, gap, direction: transition % 4, parent, ..*node };
                let child = next.nodes.push_mut(child);
                for (partition, lookups) in self.heuristic.lookups.iter().enumerate() {
                    let slot = lookups[usize::from(tile % 16)].slot % 4;
                    child.states[partition][slot] = states[partition];
                }
            }
        }
        self.depth += usize::from(!next.nodes.is_empty());
    }

    pub fn get_solution(&self) -> Option<Vec<Direction>> {
        // Only the goal has a bound of 0, so only the goal can reach the depth limit.
        (self.depth == self.depth_limit).then(|| {
            let (mut moves, mut index) = (vec![Direction::Up; self.depth], 0);
            for (direction, level) in moves.iter_mut().zip(&self.levels[1..]).rev() {
                let node = &level.nodes[index];
                (index, *direction) =
                    (node.parent.into(), Direction::ALL[usize::from(node.direction)]);
            }
            moves
        })
    }
}

/// Moves the candidates that satisfy `predicate` to the front, without branches, and counts them.
///
/// This is a separate pass, because a store whose address depends on a lookup stalls the next lookup.
#[inline]
fn retain(candidates: &mut [Candidate], predicate: impl Fn(&Candidate) -> bool) -> usize {
    let mut count = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        candidates[count] = candidate;
        count += usize::from(predicate(&candidate));
    }
    count
}

/// Recent boards, each with its remaining depth. It may evict a board, but has no false positives.
struct TranspositionTable {
    slots: Vec<u64>,
    index_bits: u32,
}

impl TranspositionTable {
    /// Sizes the table for `expanded_count`. A larger one would evict the databases from the cache.
    fn new(expanded_count: u64) -> Self {
        let index_bits = (expanded_count.bit_width() + 1).clamp(8, 14);
        Self { slots: vec![0; 1 << index_bits], index_bits }
    }

    /// Returns whether the board is new, or has a greater `remaining` depth than before.
    #[inline]
    fn insert(&mut self, tiles: u64, remaining: u8) -> bool {
        // The hash is a bijection, and the slot index holds the bits that the entry shifts out.
        let hash = (tiles ^ tiles >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.slots[(hash >> (64 - self.index_bits)) as usize];
        let entry = hash << 8 | (u64::from(remaining) + 1);
        let is_dominated = *slot >> 8 == entry >> 8 && *slot >= entry;
        *slot = if is_dominated { *slot } else { entry };
        !is_dominated
    }
}
