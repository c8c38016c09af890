//! The placements of one piece on one board.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::move_table::MoveTable;
use super::reachability::{MAX_LOW_HEIGHT, Reachability};
use crate::board::{Board, iter_set_bits};
use crate::piece::{Piece, Position};
use crate::simd::broadcast_board;

/// Returns one position for each distinct set of four cells on which `piece` can lock.
///
/// The piece starts in its spawn orientation with its lowest cells in row 19. It may move left,
/// right and down and rotate by a quarter turn, with no gravity or move limit. If the start
/// position collides with `board`, the result is empty.
///
/// ```
/// use quadrille_blocks::{Board, Piece, placements};
///
/// assert_eq!(placements(&Board::default(), Piece::T).len(), 34);
/// ```
pub fn placements(board: &Board, piece: Piece) -> Vec<Position> {
    dispatch!(Level::new(), simd => find_placements(simd, board, MoveTable::for_piece(piece)))
}

#[inline(always)]
fn find_placements<S: Simd>(simd: S, board: &Board, moves: &'static MoveTable) -> Vec<Position> {
    let mut search = Reachability::<S, S::u64s>::new(simd, moves);
    let boards = broadcast_board(simd, &board.columns.map(u64::reverse_bits));
    if board.height() <= MAX_LOW_HEIGHT {
        search.start_from_above(&boards);
    } else {
        search.start_from_spawn(&boards);
    }
    search.expand_to_fixpoint();
    let mut positions = Vec::with_capacity(48);
    for (index, shape) in moves.distinct_shapes().iter().enumerate() {
        for x in 0..shape.column_count() {
            let rows = search.placement_rows(index, x)[0].reverse_bits();
            positions.extend(iter_set_bits(rows).map(|y| shape.position_at(x, y)));
        }
    }
    positions
}
