//! Recursive division: splits a region across its longer axis and opens one passage through the
//! split, until every region is one cell.

use quadrille_core::{Point, Random};

use super::carver::{Carver, next_u32_pair, scale_random};
use crate::grid::{Cell, Grid, Lattice, Passages, SOUTH};

#[derive(Clone, Copy, Default)]
struct Region {
    corner: Cell,
    /// The width and the height, packed by [`pack_pair`].
    dimensions: u64,
}

/// Packs two numbers into one word, so that a rotation swaps them without a branch.
fn pack_pair(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn unpack_pair(pair: u64) -> (u32, u32) {
    (pair as u32, (pair >> 32) as u32)
}

pub(super) struct Division {
    stride: u32,
    /// The stack of regions left to split.
    regions: Vec<Region>,
    /// The regions split per iteration. They are independent, so the processor overlaps them.
    batch_size: usize,
    random: Random,
}

const MAX_BATCH: usize = 64;

impl Division {
    pub fn new(grid: Grid, random: Random) -> Self {
        let (corner, size) = (grid.cell_at(Point::new(0, 0)), grid.size);
        Self {
            stride: grid.step(corner, SOUTH) - corner,
            regions: vec![Region { corner, dimensions: pack_pair(size.width, size.height) }],
            batch_size: (size.area() as usize / 512).clamp(1, MAX_BATCH),

            random,
        }
    }
}

impl Carver for Division {
    fn carve(&mut self, passages: &mut Passages, count: u32) -> u32 {
        let (mut opened, mut random) = (0, self.random.clone());
        let mut halves = [Region::default(); 2 * MAX_BATCH];
        let steps = pack_pair(1, self.stride);
        while opened < count {
            let (first, mut kept) = (self.regions.len().saturating_sub(self.batch_size), 0);
            for &Region { corner, dimensions } in &self.regions[first..] {
                let (split_bits, side_bits) = next_u32_pair(&mut random);
                let (width, height) = unpack_pair(dimensions);
                let is_horizontal = height + side_bits % 2 > width;
                let rotation = 32 * u32::from(is_horizontal);
                let (long, short) = unpack_pair(dimensions.rotate_left(rotation));
                let (along, across) = unpack_pair(steps.rotate_left(rotation));
                let offset = 1 + scale_random(split_bits, long - 1);
                let cell = corner + (offset - 1) * along + scale_random(side_bits, short) * across;
                passages.0[usize::from(is_horizontal)].insert(cell);
                for (corner, long) in [(corner + offset * along, long - offset), (corner, offset)] {
                    let dimensions = pack_pair(long, short).rotate_left(rotation);
                    halves[kept % (2 * MAX_BATCH)] = Region { corner, dimensions };
                    kept += usize::from(long + short > 2);
                }
            }
            opened += (self.regions.len() - first) as u32;
            self.regions.truncate(first);
            self.regions.extend_from_slice(&halves[..kept]);
        }
        self.random = random;
        opened
    }
}
