//! The process-wide cache of pattern databases.
//!
//! Each board size starts with small databases, and gets larger ones once its searches have cost a
//! large fraction of building them. An easy board is thus solved at once, and a hard batch quickly.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};

use quadrille_core::Size;

use super::heuristic::{Heuristic, HeuristicBuilder};

const MIN_PATTERN_SIZE: usize = 4;
/// The total node expansions after which patterns of 5, 6 and 7 tiles are built.
const UPGRADE_THRESHOLDS: [u64; 3] = [60_000, 500_000, 60_000_000];
/// The node expansions after which a single board counts as exceptionally hard.
const HARD_BOARD_THRESHOLD: usize = 10_000_000;

/// The databases of one board size.
pub struct HeuristicCache {
    size: Size,
    heuristic: RwLock<Arc<Heuristic>>,
    expanded_count: AtomicU64,
    /// Shared, so that the next search resumes the work of a cancelled one.
    builder: Mutex<Option<HeuristicBuilder>>,
}

impl HeuristicCache {
    /// The sides of `size` must be at most 8.
    pub fn for_size(size: Size) -> &'static Self {
        static CACHES: [[OnceLock<HeuristicCache>; 9]; 9] =
            [const { [const { OnceLock::new() }; 9] }; 9];
        CACHES[size.width as usize][size.height as usize].get_or_init(|| {
            let mut builder = HeuristicBuilder::new(size, MIN_PATTERN_SIZE);
            while !builder.step() {}
            let heuristic = RwLock::new(Arc::new(builder.finish()));
            Self { size, heuristic, expanded_count: AtomicU64::new(0), builder: Mutex::new(None) }
        })
    }

    pub fn get_heuristic(&self) -> Arc<Heuristic> {
        Arc::clone(&self.heuristic.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn record_expansions(&self, count: usize) {
        self.expanded_count.fetch_add(count as u64, Relaxed);
    }

    /// Runs one step of building larger databases, if they are due and no other thread is building
    /// them, and returns whether it did. `caller_expansions` counts the caller's search only.
    pub fn try_upgrade(&self, caller_expansions: usize) -> bool {
        let Ok(mut builder) = self.builder.try_lock() else { return false };
        let pattern_size = self.get_heuristic().pattern_size;
        // The largest databases take seconds to build, which an ordinary hint must not wait for.
        // Narrow boards have so many more gap regions that theirs would never pay off.
        let is_hard = self.size == Size::square(4) && caller_expansions >= HARD_BOARD_THRESHOLD;
        let thresholds = &UPGRADE_THRESHOLDS[..if is_hard { 3 } else { 2 }];
        let threshold = thresholds.get(pattern_size - MIN_PATTERN_SIZE);
        if threshold.is_none_or(|&threshold| self.expanded_count.load(Relaxed) < threshold) {
            return false;
        }
        builder.get_or_insert_with(|| HeuristicBuilder::new(self.size, pattern_size + 1));
        if let Some(builder) = builder.take_if(|builder| builder.step()) {
            let heuristic = Arc::new(builder.finish());
            *self.heuristic.write().unwrap_or_else(PoisonError::into_inner) = heuristic;
        }
        true
    }
}
