//! Adjacency on a circle. The cell count doubles at each ring whose index is a power of two, which
//! keeps a cell's width between 0.75 and 1.5 times its depth.
//!
//! The five sides are clockwise, inward, anticlockwise, outward, and a second outward side where
//! the next ring doubles. The centre is adjacent to two opposite cells of ring 1.

use std::hint::select_unpredictable as select;

use quadrille_core::{Point, Size};

use super::lattice::{Cell, NO_CELL, SideIndex};

pub(crate) const CLOCKWISE: SideIndex = 0;
pub(crate) const INWARD: SideIndex = 1;
const ANTICLOCKWISE: SideIndex = 2;
pub(crate) const OUTWARD: SideIndex = 3;

/// Returns the length of the outer ring and the ring count.
pub(super) fn compute_size(diameter: Size) -> Size {
    let rings = (diameter.width.min(diameter.height) / 2).max(2);
    Size::new(ring_len(rings - 1), rings)
}

#[inline(always)]
pub(super) fn ring_len(ring: u32) -> u32 {
    ring.checked_ilog2().map_or(1, |doublings| 8 << doublings)
}

#[inline(always)]
pub(super) fn neighbours(size: Size, cell: Cell) -> [Cell; 6] {
    let stride = size.width;
    let (ring, index) = (cell >> stride.trailing_zeros(), cell & (stride - 1));
    // Fast path: both adjacent rings have this ring's length, and the cell is not at the
    // wraparound.
    let is_regular = ring > 1 && (ring - 1) ^ (ring + 1) < ring && ring + 1 < size.height;
    if is_regular && index != 0 && !(index + 1).is_power_of_two() {
        return [cell + 1, cell - stride, cell - 1, cell + stride, NO_CELL, NO_CELL];
    }
    neighbours_general(size, ring, index)
}

fn neighbours_general(size: Size, ring: u32, index: u32) -> [Cell; 6] {
    let stride = size.width;
    if ring == 0 {
        return [NO_CELL, NO_CELL, NO_CELL, stride, stride + 4, NO_CELL];
    }
    let (row, last) = (ring * stride, ring_len(ring) - 1);
    let inward = match ring {
        1 if index.is_multiple_of(4) => 0,
        1 => NO_CELL,
        _ => row - stride + (index >> u32::from(ring.is_power_of_two())),
    };
    let splits = (ring + 1).is_power_of_two();
    let outward = row + stride + (index << u32::from(splits));
    let is_inner = ring + 1 < size.height;
    [
        row + ((index + 1) & last),
        inward,
        row + (index.wrapping_sub(1) & last),
        select(is_inner, outward, NO_CELL),
        select(is_inner & splits, outward + 1, NO_CELL),
        NO_CELL,
    ]
}

#[inline(always)]
pub(super) fn opposite_side(size: Size, cell: Cell, side: SideIndex) -> SideIndex {
    let ring = cell >> size.width.trailing_zeros();
    let second =
        if ring == 1 { cell / 4 % 2 } else { cell % 2 * u32::from(ring.is_power_of_two()) };
    [ANTICLOCKWISE, OUTWARD + second, CLOCKWISE, INWARD, INWARD, INWARD][side as usize % 6]
}

/// Returns the arc between two cells along the inner one's ring, in hundredths of a cell.
pub(super) fn arc_distance(from: Point, to: Point) -> u64 {
    const TURN: u64 = 1 << 20;
    let angle =
        |point: Point| (2 * u64::from(point.x) + 1) * TURN / 2 / u64::from(ring_len(point.y));
    let difference = angle(from).abs_diff(angle(to));
    difference.min(TURN - difference) * 628 * u64::from(from.y.min(to.y)) / TURN
}
