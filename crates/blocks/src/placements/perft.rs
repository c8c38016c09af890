//! Counts placement sequences, to test and benchmark the generator.
//!
//! Boards are queued at each depth until they fill a vector. Drops and slides find all placements
//! on most boards; the others are queued again for the search with rotations. Every `u64` result
//! in this module is the number of complete sequences that the call found.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::generator::placements;
use super::move_table::MoveTable;
use super::reachability::{MAX_LOW_HEIGHT, Reachability, clear_flipped_rows, flip_column};
use crate::board::{Board, WIDTH, iter_set_bits};
use crate::error::Error;
use crate::piece::{Piece, Position};
use crate::shape::Shape;
use crate::simd::{BoardBatch, Lanes, Word, broadcast_board, extract_board};

/// The maximum queue length for [`perft`]. Each piece multiplies the running time by about 20.
pub const MAX_QUEUE_LENGTH: usize = 10;

/// Twice the lane count of the widest vector.
const QUEUE_CAPACITY: usize = 64;

/// Counts the sequences of [`placements`] of the pieces of `queue`, clearing full rows after each
/// piece. Sequences that produce the same board count separately.
///
/// ```
/// use quadrille_blocks::{Board, parse_queue, perft};
///
/// assert_eq!(perft(&Board::default(), &parse_queue("IOL")?)?, 5266);
/// # Ok::<(), quadrille_blocks::Error>(())
/// ```
///
/// # Errors
/// Returns [`Error::InvalidQueueLength`] if `queue` is empty or exceeds [`MAX_QUEUE_LENGTH`].
pub fn perft(board: &Board, queue: &[Piece]) -> Result<u64, Error> {
    let (count, max) = (queue.len(), MAX_QUEUE_LENGTH);
    (1..=max).contains(&count).ok_or(Error::InvalidQueueLength { count, max })?;
    Ok(dispatch!(Level::new(), simd => count_sequences(simd, board, queue[0], &queue[1..])))
}

fn count_sequences<S: Simd>(simd: S, board: &Board, first: Piece, rest: &[Piece]) -> u64 {
    let create_ply = |&piece| Ply {
        low: BoardQueue::new(simd, piece),
        unresolved: BoardQueue::new(simd, piece),
        tall: BoardQueue::new(simd, piece),
    };
    let mut plies: Vec<_> = rest.iter().map(create_ply).collect();
    let mut count = 0;
    for position in placements(board, first) {
        count += place_and_enqueue(&mut plies, *board, position);
    }
    let mut remaining = &mut plies[..];
    while let Some((ply, deeper)) = remaining.split_first_mut() {
        count += ply.search_low(deeper) + ply.search_unresolved(deeper) + ply.search_tall(deeper);
        remaining = deeper;
    }
    count
}

/// Places `position` on `board`, which may have any height, and queues it for the next piece.
fn place_and_enqueue<S: Simd>(plies: &mut [Ply<S>], mut board: Board, position: Position) -> u64 {
    let Some((ply, deeper)) = plies.split_first_mut() else { return 1 };
    board.place(position);
    match board.height() <= MAX_LOW_HEIGHT {
        true if ply.low.push_board(&board) => ply.search_low(deeper),
        false if ply.tall.push_board(&board) => ply.search_tall(deeper),
        _ => 0,
    }
}

/// The boards that are queued for one piece of the sequence.
struct Ply<S: Simd> {
    low: BoardQueue<S, S::u16s>,
    /// Low boards with grounded positions that drops and slides did not reach.
    unresolved: BoardQueue<S, S::u16s>,
    tall: BoardQueue<S, S::u64s>,
}

impl<S: Simd> Ply<S> {
    fn search_low(&mut self, deeper: &mut [Self]) -> u64 {
        self.low.simd.vectorize(
            #[inline(always)]
            || {
                let (mut boards, active) = self.low.pop_batch();
                clear_flipped_rows(&mut boards);
                self.low.search.start_from_above(&boards);
                let unresolved = self.low.search.find_unreached().nonzero_mask();
                let count = self.low.expand_all(&boards, active & !unresolved, deeper, place_batch);
                let is_full = self.unresolved.push_batch(&boards, active & unresolved);
                count + if is_full { self.search_unresolved(deeper) } else { 0 }
            },
        )
    }

    fn search_unresolved(&mut self, deeper: &mut [Self]) -> u64 {
        self.unresolved.simd.vectorize(
            #[inline(always)]
            || {
                let (boards, active) = self.unresolved.pop_batch();
                self.unresolved.search.start_from_above(&boards);
                self.unresolved.search.expand_to_fixpoint();
                self.unresolved.expand_all(&boards, active, deeper, place_batch)
            },
        )
    }

    fn search_tall(&mut self, deeper: &mut [Self]) -> u64 {
        self.tall.simd.vectorize(
            #[inline(always)]
            || {
                let (boards, active) = self.tall.pop_batch();
                self.tall.search.start_from_spawn(&boards);
                self.tall.search.expand_to_fixpoint();
                self.tall.expand_all(&boards, active, deeper, place_each)
            },
        )
    }
}

/// Flipped boards that are queued for one kind of search.
struct BoardQueue<S: Simd, V: Lanes<S>> {
    simd: S,
    moves: &'static MoveTable,
    search: Reachability<S, V>,
    columns: [[V::Element; QUEUE_CAPACITY]; WIDTH],
    len: usize,
}

impl<S: Simd, V: Lanes<S>> BoardQueue<S, V> {
    fn new(simd: S, piece: Piece) -> Self {
        let moves = MoveTable::for_piece(piece);
        let columns = [[Default::default(); QUEUE_CAPACITY]; WIDTH];
        Self { simd, moves, search: Reachability::new(simd, moves), columns, len: 0 }
    }

    /// Appends the boards in the `selected` lanes. Returns whether the queue now fills a vector.
    #[inline(always)]
    fn push_batch(&mut self, boards: &BoardBatch<V>, selected: V::Mask) -> bool {
        for (column, words) in self.columns.iter_mut().zip(boards) {
            words.compress(selected).store_slice(&mut column[self.len..][..V::LEN]);
        }
        self.len += selected.to_bitmask().count_ones() as usize;
        self.len >= V::LEN
    }

    fn push_board(&mut self, board: &Board) -> bool {
        for (column, word) in self.columns.iter_mut().zip(board.columns) {
            column[self.len] = Word::from_low_bits(flip_column::<S, V>(word));
        }
        self.len += 1;
        self.len >= V::LEN
    }

    /// Removes up to one vector of the newest boards, and returns them with a mask of their lanes.
    #[inline(always)]
    fn pop_batch(&mut self) -> (BoardBatch<V>, V::Mask) {
        let count = self.len.min(V::LEN);
        self.len -= count;
        let mut boards = broadcast_board(self.simd, &[0; WIDTH]);
        for (words, column) in boards.iter_mut().zip(&self.columns) {
            *words = V::from_slice(self.simd, &column[self.len..][..V::LEN]);
        }
        (boards, V::Mask::from_bitmask(self.simd, (1 << count) - 1))
    }

    /// Passes the placements in the `selected` lanes to `place`, or counts them at the last ply.
    #[inline(always)]
    fn expand_all(
        &self,
        boards: &BoardBatch<V>,
        selected: V::Mask,
        deeper: &mut [Ply<S>],
        place: impl Fn(&BoardBatch<V>, &Shape, usize, V, &mut [Ply<S>]) -> u64,
    ) -> u64 {
        let (zero, mut count) = (V::broadcast(self.simd, 0), 0);
        let mut leaf_counts = zero;
        for (index, shape) in self.moves.distinct_shapes().iter().enumerate() {
            for x in 0..shape.column_count() {
                let rows = selected.select(self.search.placement_rows(index, x), zero);
                if deeper.is_empty() {
                    leaf_counts += rows.count_ones();
                } else {
                    count += place(boards, shape, x, rows, deeper);
                }
            }
        }
        count + leaf_counts.reduce_sum().into()
    }
}

/// Places `shape` in column `x` at each of `rows`, one board at a time.
fn place_each<S: Simd, V: Lanes<S>>(
    boards: &BoardBatch<V>,
    shape: &Shape,
    x: usize,
    rows: V,
    deeper: &mut [Ply<S>],
) -> u64 {
    let mut count = 0;
    for lane in 0..V::LEN {
        for y in iter_set_bits(flip_column::<S, V>(rows[lane].into())) {
            let board = Board { columns: extract_board(boards, lane).map(flip_column::<S, V>) };
            count += place_and_enqueue(deeper, board, shape.position_at(x, y));
        }
    }
    count
}

/// Like [`place_each`], but vectorised for the placements that leave the board low.
fn place_batch<S: Simd>(
    boards: &BoardBatch<S::u16s>,
    shape: &Shape,
    x: usize,
    rows: S::u16s,
    deeper: &mut [Ply<S>],
) -> u64 {
    rows.token().vectorize(
        #[inline(always)]
        || {
            let low_mask = flip_column::<S, S::u16s>((2 << (MAX_LOW_HEIGHT - shape.height)) - 1);
            let mut low = rows & rows.constant(low_mask);
            let high = rows ^ low;
            let mut count =
                if high.any_nonzero() { place_each(boards, shape, x, high, deeper) } else { 0 };
            let Some((next, deeper)) = deeper.split_first_mut() else { return count };
            while low.any_nonzero() {
                let (row, mut children) = (low.isolate_lowest_bit(), *boards);
                for (dx, dy) in shape.cells {
                    children[x + dx] |= row >> dy;
                }
                if next.low.push_batch(&children, row.nonzero_mask()) {
                    count += next.search_low(deeper);
                }
                low ^= row;
            }
            count
        },
    )
}
