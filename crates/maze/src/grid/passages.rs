//! The open walls of a maze: two bits per cell, or three for hexagons.
//!
//! Passes over every cell are faster with one byte per cell and one bit per open side, so
//! [`Passages::pack`] and [`Passages::unpack`] convert from and to that form.

use super::lattice::{Cell, Lattice, SideIndex};
use super::topology::Grid;
use crate::Error;
use crate::bits::{BitSet, gather_bits, iter_ones, spread_bits};

/// For each owned side, the cells on which it is open. A cell owns the sides below
/// [`owned_side_count`](super::Layout::owned_side_count); its neighbours own the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passages(pub Vec<BitSet>);

impl Passages {
    /// Creates the passages of `grid` with every wall closed.
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        let planes = (0..grid.owned_side_count()).map(|_| BitSet::new(grid.len()));
        planes.collect::<Result<_, _>>().map(Self)
    }

    pub fn is_open(&self, grid: &Grid, cell: Cell, side: SideIndex) -> bool {
        let (cell, side) = find_owner(grid, cell, side);
        self.0.get(side as usize).is_some_and(|plane| plane.contains(cell))
    }

    pub fn open(&mut self, grid: &Grid, cell: Cell, side: SideIndex) {
        let (cell, side) = find_owner(grid, cell, side);
        self.0[side as usize].insert(cell);
    }

    /// Iterates over the passages, each as its owner and side.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, SideIndex)> {
        self.0.iter().zip(0..).flat_map(|(plane, side)| plane.iter().map(move |cell| (cell, side)))
    }

    /// Opens each side whose bit is set in a byte that also has the flag `valid`.
    pub fn pack(&mut self, grid: &Grid, bytes: &[u8], valid: u8) {
        let valid = valid.trailing_zeros();
        let word = |start: usize, side: SideIndex| {
            let chunks = bytes[start..start + 64].as_chunks().0;
            u64::from_le_bytes(std::array::from_fn(|index| {
                let chunk = u64::from_le_bytes(chunks[index]);
                gather_bits(chunk >> side & chunk >> valid)
            }))
        };

        for start in (0..grid.len()).step_by(64) {
            for side in 0..grid.owned_side_count() {
                let mut open = word(start, side);
                if grid.is_regular() {
                    open |= word(start + grid.offset(side) as usize, grid.opposite_side(0, side));
                }
                self.0[side as usize].0[start / 64] |= open;
            }
            if !grid.is_regular() {
                for side in grid.owned_side_count()..grid.side_count() {
                    iter_ones(word(start, side))
                        .for_each(|bit| self.open(grid, start as u32 + bit, side));
                }
            }
        }
    }

    /// Returns one byte per index of `grid`, with a bit for each open side.
    pub fn unpack(&self, grid: &Grid) -> Result<Vec<u8>, Error> {
        let mut bytes = grid.allocate_bytes()?;
        for (plane, side) in self.0.iter().zip(0..) {
            set_bit_in_bytes(&mut bytes, plane, side);
            if !grid.is_regular() {
                for cell in plane.iter() {
                    bytes[grid.step(cell, side) as usize] |= 1 << grid.opposite_side(cell, side);
                }
            } else {
                let neighbours = &mut bytes[grid.offset(side) as usize..];
                set_bit_in_bytes(neighbours, plane, grid.opposite_side(0, side));
            }
        }
        Ok(bytes)
    }
}

/// The passages of one row of square cells, one bit per cell.
pub(crate) struct Row {
    pub east: Vec<u64>,
    pub south: Vec<u64>,
}

impl Row {
    pub fn new(width: u32) -> Self {
        let words = vec![0; width.div_ceil(64) as usize];
        Self { east: words.clone(), south: words }
    }
}

#[inline]
fn find_owner(grid: &Grid, cell: Cell, side: SideIndex) -> (Cell, SideIndex) {
    if side < grid.owned_side_count() {
        (cell, side)
    } else {
        (grid.step(cell, side), grid.opposite_side(cell, side))
    }
}

fn set_bit_in_bytes(bytes: &mut [u8], cells: &BitSet, bit: u32) {
    for (block, word) in bytes.as_chunks_mut::<64>().0.iter_mut().zip(&cells.0) {
        for (chunk, bits) in block.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
            *chunk = (u64::from_le_bytes(*chunk) | spread_bits(bits) << bit).to_le_bytes();
        }
    }
}
