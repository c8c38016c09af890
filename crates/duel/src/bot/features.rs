//! The network's input features, which derive from a simultaneous flood fill from both heads.

use super::board::Board;
use super::cell_set::CellSet;

/// The number of steps of the flood fill; must be even.
pub const HORIZON: usize = 24;
pub const FEATURE_COUNT: usize = 24;

/// The cells that a snake reaches no later than its opponent, allowing for the moving tails.
#[derive(Clone, Copy)]
struct Territory<const STRIDE: usize, const WORDS: usize> {
    /// Indexed by parity.
    cells: [CellSet<STRIDE, WORDS>; 2],
    /// After each step, the number of reached cells that have the head's parity at that step.
    counts: [i32; HORIZON],
    /// The number of steps that the snake cannot survive.
    fatal_steps: i32,
}

impl<const STRIDE: usize, const WORDS: usize> Board<STRIDE, WORDS> {
    /// Returns both players' features after `turn`.
    #[inline(always)]
    pub fn compute_features(&self, turn: usize) -> [[i32; FEATURE_COUNT]; 2] {
        // Constant parities make every shift amount a constant.
        let [first, second] = &match self.heads[turn].map(|head| head % 2) {
            [0, 0] => self.flood_fill(turn, [0, 0]),
            [0, _] => self.flood_fill(turn, [0, 1]),
            [_, 0] => self.flood_fill(turn, [1, 0]),
            _ => self.flood_fill(turn, [1, 1]),
        };
        [self.measure_area(turn, 0, [first, second]), self.measure_area(turn, 1, [second, first])]
    }

    #[inline(always)]
    fn flood_fill(&self, turn: usize, parities: [usize; 2]) -> [Territory<STRIDE, WORDS>; 2] {
        let empty = Territory { cells: [CellSet::EMPTY; 2], counts: [0; HORIZON], fatal_steps: 0 };
        let mut territories = [empty; 2];
        let mut frontiers = self.heads[turn].map(CellSet::from_cell);
        for pair in 0..HORIZON / 2 {
            for half in 0..2 {
                let step = 2 * pair + half;
                for player in 0..2 {
                    let from = parities[player] ^ half;
                    let claimed = territories[player ^ 1].cells[from ^ 1];
                    let available = self.free_cells(turn, step + 1, from ^ 1).difference(claimed);
                    frontiers[player] = frontiers[player].neighbours(from) & available;
                }
                for player in 0..2 {
                    let (territory, to) = (&mut territories[player], parities[player] ^ half ^ 1);
                    territory.cells[to] = territory.cells[to] | frontiers[player];
                    territory.counts[step] = territory.cells[to].count();
                    // A snake cannot wait for a tail to move, because every step consumes a cell.
                    if territory.counts[step] <= pair as i32 || territory.fatal_steps > 0 {
                        territory.fatal_steps += 1;
                        frontiers[player] = CellSet::EMPTY;
                    }
                }
            }
        }
        territories
    }

    #[inline(always)]
    fn measure_area(
        &self,
        turn: usize,
        player: usize,
        [own, opponent]: [&Territory<STRIDE, WORDS>; 2],
    ) -> [i32; FEATURE_COUNT] {
        let count_within = |steps: usize| own.counts[steps - 1] + own.counts[steps - 2];
        let min_slack = |steps: std::ops::Range<usize>| {
            steps.fold(i32::MAX, |min, step| min.min(own.counts[step] - step as i32 / 2)).max(0)
        };
        let free = [self.free_cells(turn, 1, 0), self.free_cells(turn, 1, 1)];
        let own_free = [own.cells[0] & free[0], own.cells[1] & free[1]];
        let count_common = |left: [CellSet<STRIDE, WORDS>; 2], right: [_; 2]| {
            (left[0] & right[0]).count() + (left[1] & right[1]).count()
        };
        let count_passable = |cells: [CellSet<STRIDE, WORDS>; 2]| {
            count_common(cells, [cells[1].shared_neighbours(1), cells[0].shared_neighbours(0)])
        };
        [
            own.counts[0],
            own.counts[1],
            own.counts[2],
            count_within(4),
            count_within(6),
            count_within(8),
            count_within(11),
            count_within(14),
            count_within(18),
            count_within(HORIZON),
            min_slack(4..12),
            min_slack(12..HORIZON),
            own.fatal_steps,
            own.fatal_steps.min(1) * 16,
            own_free[0].count() + own_free[1].count(),
            own_free[0].count().min(own_free[1].count()),
            count_passable(own_free),
            count_passable(own.cells),
            count_common(own.cells, self.centre),
            count_common(opponent.cells, [own_free[1].neighbours(1), own_free[0].neighbours(0)]),
            self.border_distances[self.heads[turn][player]].into(),
            self.snake_length(turn) as i32,
            count_common(free, free),
            16, // The bias input.
        ]
    }
}
