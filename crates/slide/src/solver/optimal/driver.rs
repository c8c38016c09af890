//! Interleaves the search with the construction of stronger heuristics.

use quadrille_core::Direction;

use super::cache::HeuristicCache;
use super::ida_star::IdaStar;
use crate::board::Board;

const NODES_PER_STEP: usize = 50_000;

/// The search for a shortest solution of a solvable board.
///
/// It finds the lexicographically first one in the order up, right, down, left, so the result does
/// not depend on which databases are cached.
pub struct OptimalSearch {
    board: Board,
    lower_bound: usize,
    expanded_count: usize,
    search: Option<Box<IdaStar>>,
}

impl OptimalSearch {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), lower_bound: 0, expanded_count: 0, search: None }
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Runs for a few milliseconds, and returns the solution once it is found.
    pub fn step(&mut self) -> Option<Vec<Direction>> {
        let cache = HeuristicCache::for_size(self.board.size());
        if cache.try_upgrade(self.expanded_count) {
            return None;
        }
        let heuristic = cache.get_heuristic();
        self.search.take_if(|search| search.heuristic.pattern_size < heuristic.pattern_size);
        let restart = || Box::new(IdaStar::new(&self.board, heuristic, self.lower_bound));
        let search = self.search.get_or_insert_with(restart);
        let expanded_count = search.run(NODES_PER_STEP);
        cache.record_expansions(expanded_count);
        self.expanded_count = self.expanded_count.saturating_add(expanded_count);
        self.lower_bound = search.depth_limit;
        search.get_solution()
    }
}
