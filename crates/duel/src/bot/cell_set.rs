//! Bit sets of cells.
//!
//! Every move changes the parity (the checkerboard colour) of a cell, so each set holds the cells
//! of one parity. For the standard arena, such a set fits in two words.

use std::ops::{BitAnd, BitOr, BitXor};

use quadrille_core::{Point, Size};

/// A set of cells of one parity, in `WORDS` words. Cells are indexed in rows of `STRIDE`, which is
/// odd, so the lowest bit of an index is the parity and the other bits are the position in the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<const STRIDE: usize, const WORDS: usize>([u64; WORDS]);

impl<const STRIDE: usize, const WORDS: usize> CellSet<STRIDE, WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    /// The change of a cell index for a move in each direction.
    pub const OFFSETS: [isize; 4] = [-(STRIDE as isize), 1, STRIDE as isize, -1];

    /// Returns whether an arena of `size` fits, with one padding column and row.
    pub fn can_hold(size: Size) -> bool {
        size.width as usize - 1 <= STRIDE && size.height as usize * STRIDE <= 128 * WORDS
    }

    pub fn index_of(cell: Point) -> usize {
        cell.y as usize * STRIDE + cell.x as usize - 1
    }

    #[inline(always)]
    pub fn from_cell(cell: usize) -> Self {
        let bit = 1 << (cell / 2 % 64);
        Self(std::array::from_fn(|word| if word == cell / 128 { bit } else { 0 }))
    }

    #[inline(always)]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 128 % WORDS] >> (cell / 2 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn difference(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// The cells adjacent to this set, whose cells have `parity`. Two shifts cover four directions.
    #[inline(always)]
    pub fn neighbours(self, parity: usize) -> Self {
        let pairs = self | self.shift_left(STRIDE / 2 + parity);
        pairs | pairs.shift_right(STRIDE / 2 + 1 - parity)
    }

    /// The cells adjacent to at least two cells of this set, whose cells have `parity`.
    #[inline(always)]
    pub fn shared_neighbours(self, parity: usize) -> Self {
        let (shifted, back) = (self.shift_left(STRIDE / 2 + parity), STRIDE / 2 + 1 - parity);
        let (either, both) = (self | shifted, self & shifted);
        both | both.shift_right(back) | either & either.shift_right(back)
    }

    #[inline(always)]
    fn shift_left(self, bits: usize) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> (64 - bits) } else { 0 };
        Self(std::array::from_fn(|word| self.0[word] << bits | carry(word)))
    }

    #[inline(always)]
    fn shift_right(self, bits: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - bits));
        Self(std::array::from_fn(|word| self.0[word] >> bits | carry(word)))
    }
}

macro_rules! impl_bit_operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<const STRIDE: usize, const WORDS: usize> $operator for CellSet<STRIDE, WORDS> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
impl_bit_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);
