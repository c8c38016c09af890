//! An expectimax search over straight drops.

use fearless_simd::prelude::*;

use super::evaluation::{Evaluation, EvaluationBatch, LOSS_COST, PlacementBatch};
use super::evaluation::{decode_cost, evaluate_placements, extract_evaluation, pack_placements};
use crate::board::{Board, WIDTH};
use crate::piece::{Piece, Position};
use crate::shape::Shape;
use crate::simd::{BoardBatch, Lanes, broadcast_board};

const MAX_WIDTH: usize = 5;
/// Drops whose cost exceeds the minimum by more than this are not expanded.
const PRUNING_MARGIN: u64 = 1000;

/// The number of best drops to expand for the current piece and for each unknown piece after it. If
/// it is empty, drops are compared by their static cost.
type Widths = &'static [usize];
type Candidates = [Option<Evaluation>; MAX_WIDTH];

/// One orientation and column in each lane.
struct DropBatch<V> {
    on_floor: PlacementBatch<V>,
    /// The row of the piece's lowest cell in each column; 100 for columns that it does not occupy.
    lowest_rows: BoardBatch<V>,
}

fn create_drop_batch<S: Simd, V: Lanes<S>>(simd: S, drops: &[Position]) -> DropBatch<V> {
    let mut lowest_rows = [V::broadcast(simd, 100); WIDTH];
    for (lane, &drop) in drops.iter().enumerate() {
        for (x, y) in drop.cells().into_iter().rev() {
            lowest_rows[x as usize].set_lane(lane, y as u64);
        }
    }
    DropBatch { on_floor: pack_placements(simd, drops), lowest_rows }
}

/// Searches boards of one height.
pub struct DropSearch<S, V> {
    simd: S,
    height: u8,
    drops_by_piece: [Vec<DropBatch<V>>; 7],
    /// The results of the last call of [`DropSearch::evaluate_drops`].
    evaluations: Vec<EvaluationBatch<V>>,
}

impl<S: Simd, V: Lanes<S>> DropSearch<S, V> {
    pub fn new(simd: S, height: u8) -> Self {
        let drops_by_piece = Piece::ALL.map(|piece| {
            let shapes = (0..piece.shape_count()).map(|orientation| Shape::new(piece, orientation));
            let row =
                |shape: Shape| (0..shape.column_count()).map(move |x| shape.position_at(x, 0));
            let drops: Vec<_> = shapes.flat_map(row).collect();
            drops.chunks(V::LEN).map(|drops| create_drop_batch(simd, drops)).collect()
        });
        Self { simd, height, drops_by_piece, evaluations: Vec::new() }
    }

    /// Evaluates every drop of `piece` on `board`, and returns the minimum cost.
    fn evaluate_drops(&mut self, board: &Board, piece: Piece) -> u64 {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let boards = broadcast_board(self.simd, &board.columns);
                let mut min_costs = V::broadcast(self.simd, !0);
                self.evaluations.clear();
                for DropBatch { on_floor, lowest_rows } in &self.drops_by_piece[piece as usize] {
                    let mut drops = *on_floor;
                    for x in 0..WIDTH {
                        let height = min_costs.constant(board.columns[x].bit_width().into());
                        drops.bottom = drops.bottom.max(height.saturating_sub(lowest_rows[x]));
                    }
                    drops.top += drops.bottom;
                    let row_bit = min_costs.constant(1) << drops.bottom;
                    for cells in &mut drops.cells {
                        *cells *= row_bit;
                    }
                    let batch = evaluate_placements(&boards, &drops, self.height);
                    min_costs = min_costs.min(batch.costs);
                    self.evaluations.push(batch);
                }
                decode_cost(min_costs.reduce_min()).unwrap_or(LOSS_COST)
            },
        )
    }

    /// Removes and returns the first evaluated drop with the minimum cost.
    fn pop_best_drop(&mut self) -> Option<Evaluation> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let mut min_costs = V::broadcast(self.simd, !0);
                for batch in &self.evaluations {
                    min_costs = min_costs.min(batch.costs);
                }
                let min_cost = min_costs.reduce_min();
                for batch in &mut self.evaluations {
                    let lane = batch.costs.simd_eq(min_cost).to_bitmask().trailing_zeros() as usize;
                    if lane < V::LEN {
                        let evaluation = extract_evaluation(batch, lane);
                        batch.costs.set_lane(lane, !0);
                        return evaluation;
                    }
                }
                None
            },
        )
    }

    /// Returns up to `width` best drops within [`PRUNING_MARGIN`].
    fn select_candidates(&mut self, board: &Board, piece: Piece, width: usize) -> Candidates {
        let max_cost = self.evaluate_drops(board, piece) + PRUNING_MARGIN;
        let mut candidates = [None; MAX_WIDTH];
        for slot in &mut candidates[..width] {
            *slot = self.pop_best_drop().filter(|drop| drop.cost <= max_cost);
            if slot.is_none() {
                break;
            }
        }
        candidates
    }

    /// Returns the best drop of `piece`, or `None` if every drop exceeds the board height.
    pub fn find_best(&mut self, board: &Board, piece: Piece, widths: Widths) -> Option<Evaluation> {
        let Some((&width, deeper)) = widths.split_first() else {
            self.evaluate_drops(board, piece);
            return self.pop_best_drop();
        };
        match self.select_candidates(board, piece, width) {
            [only, None, ..] => only,
            all => all.into_iter().flatten().min_by_key(|drop| self.estimate_cost(drop, deeper)),
        }
    }

    /// Returns the minimum cost of the drops of `piece`.
    pub fn find_min_cost(&mut self, board: &Board, piece: Piece, widths: Widths) -> u64 {
        let Some((&width, deeper)) = widths.split_first() else {
            return self.evaluate_drops(board, piece);
        };
        let drops = self.select_candidates(board, piece, width);
        let costs = drops.iter().flatten().map(|drop| self.estimate_cost(drop, deeper));
        costs.min().unwrap_or(LOSS_COST)
    }

    /// Returns the move cost of `drop` plus the mean cost of the seven possible next pieces.
    pub fn estimate_cost(&mut self, drop: &Evaluation, widths: Widths) -> u64 {
        let costs = Piece::ALL.iter().map(|&piece| self.find_min_cost(&drop.board, piece, widths));
        drop.move_cost + costs.sum::<u64>() / 7
    }
}
