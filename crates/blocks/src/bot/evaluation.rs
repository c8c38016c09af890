//! The vectorised DT-10 cost function.
//!
//! The nine features and their weights are from Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist,
//! "Approximate Modified Policy Iteration and its Application to the Game of Tetris". A cost is
//! their value in hundredths, negated and offset by a constant so that it is never negative.

use fearless_simd::prelude::*;

use crate::board::{Board, WIDTH};
use crate::piece::Position;
use crate::simd::{BoardBatch, Lanes, Word, extract_board, find_full_rows};

/// The maximum board height for 16-bit lanes. On taller boards, costs would saturate.
pub const MAX_U16_HEIGHT: u8 = 12;

/// The cost of a placement that ends the game.
pub const LOSS_COST: u64 = 1_000_000;

const LANDING_HEIGHT: u64 = 218;
const ROW_TRANSITIONS: u64 = 217;
const COLUMN_TRANSITIONS: u64 = 331;
const CUMULATIVE_WELLS: u64 = 222;
const HOLE_DEPTH: u64 = 81;
const ROWS_WITH_HOLES: u64 = 965;
// These three weights reduce the cost.
const ERODED_CELLS: u64 = 242;
const HOLES: u64 = 95;
const DIVERSITY: u64 = 127;

/// One placement in each lane.
#[derive(Clone, Copy)]
pub struct PlacementBatch<V> {
    pub cells: BoardBatch<V>,
    /// The lowest occupied row.
    pub bottom: V,
    /// The row above the highest occupied row.
    pub top: V,
}

/// Stores `positions` in the first lanes. The other lanes exceed every board height.
pub fn pack_placements<S: Simd, V: Lanes<S>>(simd: S, positions: &[Position]) -> PlacementBatch<V> {
    let (zero, top) = (V::broadcast(simd, 0), V::broadcast(simd, 100));
    let mut batch = PlacementBatch { cells: [zero; WIDTH], bottom: zero, top };
    for (lane, position) in positions.iter().enumerate() {
        for (x, y) in position.cells() {
            let column = &mut batch.cells[x as usize];
            column.set_lane(lane, column[lane].into() | 1 << y);
            batch.top.set_lane(lane, y as u64 + 1);
        }
        batch.bottom.set_lane(lane, position.bottom() as u64);
    }
    batch
}

/// The result of one placement.
#[derive(Clone, Copy)]
pub struct Evaluation {
    pub board: Board,
    pub line_count: u64,
    /// The part of `cost` that depends on the placement rather than on the resulting board.
    pub move_cost: u64,
    pub cost: u64,
}

/// One [`Evaluation`] in each lane.
#[derive(Clone, Copy)]
pub struct EvaluationBatch<V> {
    boards: BoardBatch<V>,
    line_counts: V,
    move_costs: V,
    /// All bits are set for a placement that ends the game.
    pub costs: V,
}

/// Evaluates `placements` on `boards`. `height` must be less than the lane width in bits.
#[inline(always)]
pub fn evaluate_placements<S: Simd, V: Lanes<S>>(
    boards: &BoardBatch<V>,
    placements: &PlacementBatch<V>,
    height: u8,
) -> EvaluationBatch<V> {
    let mut boards = *boards;
    for x in 0..WIDTH {
        boards[x] |= placements.cells[x];
    }
    let full = clear_full_rows(&mut boards);
    let (line_counts, mut eroded) = (full.count_ones(), full.constant(0));
    // No piece occupies two columns that are four apart, so those share one population count.
    let mut folded = [full.constant(0); 4];
    for x in 0..WIDTH {
        folded[x % 4] |= placements.cells[x];
    }
    for cells in folded {
        eroded += (cells & full).count_ones();
    }
    let move_costs = apply_weight(placements.bottom + placements.top, LANDING_HEIGHT / 2)
        + apply_weight(full.constant(16) - eroded * line_counts, ERODED_CELLS);
    let wall = full.constant((1 << height) - 1);
    let costs = (move_costs + apply_weight(full.constant(5) - count_slopes(&boards), DIVERSITY))
        .saturating_add(compute_transition_cost(&boards, wall))
        .saturating_add(compute_hole_cost(&boards))
        .saturating_add(apply_weight(sum_well_depths(&boards, wall), CUMULATIVE_WELLS));
    let fits = placements.top.simd_le(full.constant(height.into()));
    let costs = fits.select(costs.min(full.constant(!1)), full.constant(!0));
    EvaluationBatch { boards, line_counts, move_costs, costs }
}

/// Returns `None` if the placement in `lane` ends the game.
#[inline(always)]
pub fn extract_evaluation<S: Simd, V: Lanes<S>>(
    batch: &EvaluationBatch<V>,
    lane: usize,
) -> Option<Evaluation> {
    Some(Evaluation {
        cost: decode_cost(batch.costs[lane])?,
        board: Board { columns: extract_board(&batch.boards, lane) },
        line_count: batch.line_counts[lane].into(),
        move_cost: batch.move_costs[lane].into(),
    })
}

/// Returns `None` if `cost` marks a placement that ends the game.
#[inline(always)]
pub fn decode_cost<W: Word>(cost: W) -> Option<u64> {
    Some(cost.into()).filter(|&cost| cost != W::from_low_bits(!0).into())
}

/// Clears the full rows of each board, and returns a bit mask of them.
#[inline(always)]
fn clear_full_rows<S: Simd, V: Lanes<S>>(boards: &mut BoardBatch<V>) -> V {
    let full_rows = find_full_rows(boards);
    let mut remaining = full_rows;
    while remaining.any_nonzero() {
        // The rows below the lowest full row, or all rows in a lane that has none.
        let below = remaining.isolate_lowest_bit() - remaining.constant(1);
        for column in boards.iter_mut() {
            *column = *column & below | *column >> 1 & !below;
        }
        remaining = (remaining ^ remaining.isolate_lowest_bit()) >> 1;
    }
    full_rows
}

/// Returns `count * weight`, saturating near the lane maximum.
#[inline(always)]
fn apply_weight<S: Simd, V: Lanes<S>>(count: V, weight: u64) -> V {
    let max_count = (u64::MAX >> (64 - V::Element::BITS)) / weight;
    count.min(count.constant(max_count)) * count.constant(weight)
}

/// Weights the filled/empty transitions along rows and columns. The walls and the floor are filled.
#[inline(always)]
fn compute_transition_cost<S: Simd, V: Lanes<S>>(boards: &BoardBatch<V>, wall: V) -> V {
    let (mut in_rows, mut in_columns) = ((boards[WIDTH - 1] ^ wall).count_ones(), wall.constant(0));
    let mut left = wall;
    for &column in boards {
        in_rows += (column ^ left).count_ones();
        in_columns += (column ^ (column << 1 | wall.constant(1))).count_ones();
        left = column;
    }
    apply_weight(in_rows, ROW_TRANSITIONS)
        .saturating_add(apply_weight(in_columns, COLUMN_TRANSITIONS))
}

/// Weights the holes, the rows that contain holes, and the filled cells above holes.
#[inline(always)]
fn compute_hole_cost<S: Simd, V: Lanes<S>>(boards: &BoardBatch<V>) -> V {
    let [mut count, mut rows, mut depth] = [boards[0].constant(0); 3];
    for &column in boards {
        let holes = fill_below_top(column) ^ column;
        (count, rows) = (count + holes.count_ones(), rows | holes);
        depth += (column & (column + column.constant(1))).count_ones();
    }
    apply_weight(rows.count_ones(), ROWS_WITH_HOLES) - apply_weight(count, HOLES)
        + apply_weight(depth, HOLE_DEPTH)
}

/// Counts the distinct height differences from -2 to 2 between adjacent columns ("diversity").
#[inline(always)]
fn count_slopes<S: Simd, V: Lanes<S>>(boards: &BoardBatch<V>) -> V {
    // A lookup table gives each difference its bit: few CPUs have variable 16-bit lane shifts.
    let table_word = |lane: usize| 0x1008_0402_0100_u64 >> (lane * V::Element::BITS % 64);
    let table = V::from_fn(boards[0].token(), |lane| Word::from_low_bits(table_word(lane)));
    let (mut slopes, mut left_height) = (table.constant(0), fill_below_top(boards[0]).count_ones());
    for &column in &boards[1..] {
        let height = fill_below_top(column).count_ones();
        let index = (height + slopes.constant(3) - left_height).min(slopes.constant(6));
        slopes |= table.swizzle_dyn_within_blocks(index.to_bytes());
        left_height = height;
    }
    slopes.count_ones()
}

/// For each empty cell between two filled ones, counts it and the run of empty cells below it.
#[inline(always)]
fn sum_well_depths<S: Simd, V: Lanes<S>>(boards: &BoardBatch<V>, wall: V) -> V {
    let mut wells = *boards;
    for x in 0..WIDTH {
        let left = if x == 0 { wall } else { boards[x - 1] };
        let right = if x + 1 == WIDTH { wall } else { boards[x + 1] };
        wells[x] = left & right & !boards[x];
    }
    let (mut sum, mut remaining) = (wall.constant(0), wall);
    while remaining.any_nonzero() {
        remaining = wall.constant(0);
        for x in 0..WIDTH {
            sum += wells[x].count_ones();
            wells[x] = wells[x] >> 1 & !boards[x];
            remaining |= wells[x];
        }
    }
    sum
}

/// Sets every bit of `column` below its highest set bit.
#[inline(always)]
fn fill_below_top<S: Simd, V: Lanes<S>>(mut column: V) -> V {
    for exponent in 0..V::Element::BITS.ilog2() {
        column |= column >> (1u32 << exponent);
    }
    column
}
