//! A flood fill of the positions that a piece can reach, on a batch of boards.
//!
//! Each position is one bit, indexed by the orientation and by the column and row of the shape's
//! origin. All columns, including the boards', are bit-reversed ("flipped"), so that the carry of
//! one addition drops a piece through every free position below it.

use std::marker::PhantomData;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::move_table::MoveTable;
use crate::board::{HEIGHT, WIDTH};
use crate::piece::Offset;
use crate::simd::{BoardBatch, Lanes, find_full_rows};

/// The maximum stack height above which a piece can reach every orientation and column, and for
/// which a 16-bit column holds every row from which a kick can touch the stack.
pub const MAX_LOW_HEIGHT: u32 = 14;

/// The initial row of a piece's lowest cells.
const SPAWN_ROW: u32 = 19;

/// The number of blocked columns on each side of the board; no kick is wider.
const PADDING: usize = 4;
const BOARD_COLUMNS: Range<usize> = PADDING..PADDING + WIDTH;
type PaddedColumns<V> = [V; WIDTH + 2 * PADDING];

/// The search buffers, which are reused between batches.
pub struct Reachability<S, V> {
    moves: &'static MoveTable,
    /// The collision-free positions of each distinct shape.
    free: [PaddedColumns<V>; 4],
    /// The reached positions of each orientation.
    reached: [PaddedColumns<V>; 4],
    simd: PhantomData<S>,
}

impl<S: Simd, V: Lanes<S>> Reachability<S, V> {
    #[inline(always)]
    pub fn new(simd: S, moves: &'static MoveTable) -> Self {
        let empty = [[V::broadcast(simd, 0); WIDTH + 2 * PADDING]; 4];
        Self { moves, free: empty, reached: empty, simd: PhantomData }
    }

    /// Starts a search of boards up to [`MAX_LOW_HEIGHT`] with one pass of drops and slides.
    #[inline(always)]
    pub fn start_from_above(&mut self, boards: &BoardBatch<V>) {
        self.find_free_positions(boards);
        let top_row = boards[0].constant(flip_column::<S, V>(1 << (MAX_LOW_HEIGHT + 1)));
        for orientation in 0..4 {
            let shape = self.moves.shape_index(orientation);
            if orientation == shape {
                for x in BOARD_COLUMNS {
                    self.reached[orientation][x] = self.free[shape][x] & top_row;
                }
                self.expand_slides(orientation);
            } else {
                for x in BOARD_COLUMNS {
                    self.reached[orientation][x] = self.reached[shape][x];
                }
            }
        }
    }

    /// Starts a search of boards of any height at the spawn position.
    #[inline(always)]
    pub fn start_from_spawn(&mut self, boards: &BoardBatch<V>) {
        self.find_free_positions(boards);
        self.reached.as_flattened_mut().fill(boards[0].constant(0));
        let x = PADDING + self.moves.spawn_column;
        self.reached[0][x] =
            self.free[0][x] & boards[0].constant(flip_column::<S, V>(1 << SPAWN_ROW));
    }

    /// Applies all moves until every grounded position is reached or no move adds a position.
    #[inline(always)]
    pub fn expand_to_fixpoint(&mut self) {
        // The orientations that gained positions since they were last expanded.
        let mut is_dirty = [true; 4];
        while is_dirty.contains(&true) && self.find_unreached().any_nonzero() {
            for from in 0..4 {
                if std::mem::take(&mut is_dirty[from]) {
                    while self.expand_slides(from) {}
                    for (to, kicks) in &self.moves.rotations[from] {
                        is_dirty[*to] |= self.expand_rotation(from, *to, kicks);
                    }
                }
            }
        }
    }

    /// The rows in which `shape` is both reached and grounded in column `x`.
    #[inline(always)]
    pub fn placement_rows(&self, shape: usize, x: usize) -> V {
        let (grounded, reached) = self.grounded_and_reached_rows(shape, PADDING + x);
        grounded & reached
    }

    /// Returns a non-zero lane for each board that has an unreached grounded position.
    #[inline(always)]
    pub fn find_unreached(&self) -> V {
        let mut unreached = self.free[0][0];
        for shape in 0..self.moves.shape_count {
            for x in BOARD_COLUMNS {
                let (grounded, reached) = self.grounded_and_reached_rows(shape, x);
                unreached |= grounded & !reached;
            }
        }
        unreached
    }

    #[inline(always)]
    fn grounded_and_reached_rows(&self, shape: usize, x: usize) -> (V, V) {
        let equivalent = if self.moves.shape_count == 2 { shape + 2 } else { shape };
        let free = self.free[shape % 4][x];
        (free & !(free >> 1), self.reached[shape % 4][x] | self.reached[equivalent % 4][x])
    }

    #[inline(always)]
    fn find_free_positions(&mut self, boards: &BoardBatch<V>) {
        let mut filled = [boards[0].constant(!0); WIDTH + PADDING];
        for x in 0..WIDTH {
            filled[x] = boards[x] | boards[x].constant(flip_column::<S, V>(!0 << HEIGHT));
        }
        for (shape, free) in self.moves.distinct_shapes().iter().zip(&mut self.free) {
            let mut blocked = [boards[0].constant(0); WIDTH];
            for (dx, dy) in shape.cells {
                for x in 0..WIDTH {
                    blocked[x] |= filled[x + dx % PADDING] << dy;
                }
            }
            for x in 0..WIDTH {
                free[PADDING + x] = if x < shape.column_count() { !blocked[x] } else { free[0] };
            }
        }
    }

    /// Sweeps right and then left, with drops. Returns whether the second sweep added a position.
    #[inline(always)]
    fn expand_slides(&mut self, orientation: usize) -> bool {
        let free = &self.free[self.moves.shape_index(orientation)];
        let reached = &mut self.reached[orientation];
        let (mut previous, mut added) = (free[0], free[0]);
        for x in BOARD_COLUMNS {
            previous = fill_downwards(reached[x] | previous & free[x], free[x]);
            reached[x] = previous;
        }
        for x in BOARD_COLUMNS.rev().skip(1) {
            previous = fill_downwards(reached[x] | previous & free[x], free[x]);
            added |= previous ^ reached[x];
            reached[x] = previous;
        }
        added.any_nonzero()
    }

    /// Rotates each reached position with its first free kick. Returns whether any result is new.
    #[inline(always)]
    fn expand_rotation(&mut self, from: usize, to: usize, kicks: &[Offset]) -> bool {
        let mut added = self.free[0][0];
        let mut pending = [added; WIDTH];
        pending.copy_from_slice(&self.reached[from][BOARD_COLUMNS]);
        let (free, reached) = (&self.free[self.moves.shape_index(to)], &mut self.reached[to]);
        for &(dx, dy) in kicks {
            let (start, shift) =
                (PADDING.wrapping_add_signed(dx.into()), u32::from(dy.unsigned_abs()));
            let (free, reached) = (&free[start..][..WIDTH], &mut reached[start..][..WIDTH]);
            for x in 0..WIDTH {
                // Rows above the word are free, and rows below it are blocked.
                let (kicked, blocked) = match dy > 0 {
                    true => (pending[x] >> shift, !free[x] << shift),
                    false => (pending[x] << shift, !(free[x] >> shift)),
                };
                let expanded = reached[x] | kicked & free[x];
                added |= expanded ^ reached[x];
                (reached[x], pending[x]) = (expanded, pending[x] & blocked);
            }
        }
        added.any_nonzero()
    }
}

/// Reverses the bits of `column` within the lane width of `V`. The vector `reverse_bits` is not
/// used because, for AVX-512, it made the code generator of Rust 1.95 loop forever.
#[inline(always)]
pub fn flip_column<S: Simd, V: Lanes<S>>(column: u64) -> u64 {
    column.reverse_bits() >> (64 - V::Element::BITS)
}

/// Clears the full rows of each flipped board.
#[inline(always)]
pub fn clear_flipped_rows<S: Simd, V: Lanes<S>>(boards: &mut BoardBatch<V>) {
    let mut full_rows = find_full_rows(boards);
    while full_rows.any_nonzero() {
        let highest = full_rows.isolate_lowest_bit();
        let above = highest.saturating_sub(full_rows.constant(1));
        for column in boards.iter_mut() {
            *column = (*column & above) << 1 | *column & !(above | highest);
        }
        full_rows ^= highest;
    }
}

/// Returns `sources` and the contiguous `free` positions below each of them.
#[inline(always)]
fn fill_downwards<S: Simd, V: Lanes<S>>(sources: V, free: V) -> V {
    sources | free & !(free + sources)
}
