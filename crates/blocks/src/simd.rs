//! SIMD helpers that process one board in each vector lane.
//!
//! The instruction set is selected at run time and applies only to inlined code, so every function
//! on vectors is `#[inline(always)]` up to a call of [`Simd::vectorize`].

use fearless_simd::prelude::*;

use crate::board::WIDTH;

/// One vector for each column. Each lane holds that column of one board, with a bit for each row.
pub type BoardBatch<V> = [V; WIDTH];

/// The integer type of a lane. A lower board fits a narrower type, which gives more lanes.
pub trait Word: Copy + Default + Into<u64> {
    fn from_low_bits(bits: u64) -> Self;
}

macro_rules! impl_word {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn from_low_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}
impl_word!(u16, u32, u64);

/// A vector of [`Word`]s.
pub trait Lanes<S: Simd>: SimdInt<S, Element: Word> {
    /// Returns a vector with `bits` in every lane.
    #[inline(always)]
    fn broadcast(simd: S, bits: u64) -> Self {
        Self::splat(simd, Word::from_low_bits(bits))
    }

    /// Like [`Lanes::broadcast`], with the instruction set of `self`.
    #[inline(always)]
    fn constant(self, bits: u64) -> Self {
        Self::broadcast(self.token(), bits)
    }

    #[inline(always)]
    fn nonzero_mask(self) -> Self::Mask {
        self.simd_ne(self.constant(0))
    }

    #[inline(always)]
    fn any_nonzero(self) -> bool {
        self.nonzero_mask().any_true()
    }

    #[inline(always)]
    fn isolate_lowest_bit(self) -> Self {
        self & (self.constant(0) - self)
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, bits: u64) {
        self[lane] = Word::from_low_bits(bits);
    }
}

impl<S: Simd, V: SimdInt<S, Element: Word>> Lanes<S> for V {}

/// Returns a batch with the board `columns` in every lane.
#[inline(always)]
pub fn broadcast_board<S: Simd, V: Lanes<S>>(simd: S, columns: &[u64; WIDTH]) -> BoardBatch<V> {
    let mut boards = [V::broadcast(simd, 0); WIDTH];
    for x in 0..WIDTH {
        boards[x] = V::broadcast(simd, columns[x]);
    }
    boards
}

/// Returns the columns of the board in `lane`.
#[inline(always)]
pub fn extract_board<S: Simd, V: Lanes<S>>(boards: &BoardBatch<V>, lane: usize) -> [u64; WIDTH] {
    std::array::from_fn(|x| boards[x][lane].into())
}

/// Returns a bit mask of the full rows of each board.
#[inline(always)]
pub fn find_full_rows<S: Simd, V: Lanes<S>>(boards: &BoardBatch<V>) -> V {
    let mut full_rows = boards[0];
    for &column in &boards[1..] {
        full_rows &= column;
    }
    full_rows
}
