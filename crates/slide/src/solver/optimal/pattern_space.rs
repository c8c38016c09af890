//! The abstract state space of a pattern of tiles.
//!
//! A state is a layout (the squares that the pattern occupies, and the free region that contains the
//! gap) and the rank of a permutation (the row-major order of the pattern's tiles). A move maps a
//! layout to a layout regardless of the rank, and applies the same shift to every permutation.

use std::iter;

use quadrille_core::{Point, Size};

use crate::solver::transitions::list_source_squares;

/// The maximum number of boundaries between adjacent squares, which 4x4 has.
const MAX_BOUNDARIES: usize = 24;

/// The index of the boundary between the adjacent squares `a` and `b`.
pub fn boundary_index(size: Size, a: usize, b: usize) -> usize {
    let (first, width, height) = (a.min(b), size.width as usize, size.height as usize);
    if a.abs_diff(b) == 1 { first - first / width } else { (width - 1) * height + first }
}

/// Iterates over the indices of the set bits, from the least significant.
pub fn iter_ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

/// All states of `tile_count` tiles on one board size.
pub struct PatternSpace {
    pub tile_count: usize,
    pub rank_count: usize,
    pub layouts: Vec<Layout>,
    /// For each layout and boundary, the result of a pattern tile crossing that boundary.
    pub edges: Vec<[Edge; MAX_BOUNDARIES]>,
    /// For each shift and rank, the resulting rank.
    shifted_ranks: Vec<u16>,
    /// For each set of occupied squares, the index of its first layout.
    first_layouts: Vec<u16>,
}

#[derive(Clone, Copy)]
pub struct Layout {
    occupied: u16,
    /// The squares that the gap can reach without moving a pattern tile.
    gap_region: u16,
    /// The set of boundaries that a pattern tile can cross.
    pub exits: u32,
    /// The parity of the coordinates of the occupied squares, which every move flips.
    pub is_odd: bool,
}

/// The result of a move.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub layout: u16,
    /// `from * tile_count + to` for the tile's indices in the permutation, or 0 if they are equal.
    pub shift: u16,
}

impl PatternSpace {
    pub fn new(size: Size, tile_count: usize) -> Self {
        let square_count = size.area() as usize;
        let (mut layouts, mut first_layouts) = (Vec::new(), vec![0; 1 << square_count]);
        let to_mask = |predicate: fn(Point) -> bool| {
            let squares = (0..square_count).filter(|&square| predicate(size.point_at(square)));
            squares.fold(0u32, |mask, square| mask | 1 << square)
        };
        let (has_left, odd_squares) =
            (to_mask(|it| it.x > 0), to_mask(|it| (it.x + it.y) % 2 == 1));
        for mask in (0..1u32 << square_count).filter(|it| it.count_ones() as usize == tile_count) {
            first_layouts[mask as usize] = layouts.len() as u16;
            let (occupied, is_odd) = (mask as u16, (mask & odd_squares).count_ones() % 2 == 1);
            let mut free = !mask & ((1 << square_count) - 1);
            while free != 0 {
                let region = find_first_region(free, size.width, has_left);
                free ^= region;
                layouts.push(Layout { occupied, gap_region: region as u16, exits: 0, is_odd });
            }
        }
        let edges = vec![[Edge::default(); MAX_BOUNDARIES]; layouts.len()];
        let rank_count = (1..=tile_count).product();
        let shifted_ranks = tabulate_shifts(tile_count, rank_count);
        let mut space =
            Self { tile_count, rank_count, layouts, edges, shifted_ranks, first_layouts };
        space.add_edges(size);
        space
    }

    fn add_edges(&mut self, size: Size) {
        let sources = list_source_squares(size);
        for index in 0..self.layouts.len() {
            let Layout { occupied, gap_region, .. } = self.layouts[index];
            for transition in iter_ones(gap_region.into()).flat_map(|gap| gap * 4..gap * 4 + 4) {
                let source = sources[transition].filter(|source| occupied >> source & 1 == 1);
                let Some(source) = source.map(usize::from) else { continue };
                let gap = transition / 4;
                let next = occupied ^ (1 << source | 1 << gap);
                let (from, to) = (count_before(occupied, source), count_before(next, gap));
                let shift = if from == to { 0 } else { (from * self.tile_count + to) as u16 };
                let (layout, exit) =
                    (self.find_layout(next, source), boundary_index(size, source, gap));
                self.edges[index][exit] = Edge { layout: layout as u16, shift };
                self.layouts[index].exits |= 1 << exit;
            }
        }
    }

    fn find_layout(&self, occupied: u16, gap: usize) -> usize {
        let mut index = usize::from(self.first_layouts[usize::from(occupied)]);
        while self.layouts[index].gap_region >> gap & 1 == 0 {
            index += 1;
        }
        index
    }

    /// Returns the layout and the rank of the tiles on `squares`.
    pub fn encode_state(&self, squares: &[usize], gap: usize) -> (usize, usize) {
        let occupied = squares.iter().fold(0, |mask, square| mask | 1 << square);
        let mut permutation = [0; 8];
        for (tile, &square) in squares.iter().enumerate() {
            permutation[count_before(occupied, square)] = tile as u8;
        }
        (self.find_layout(occupied, gap), rank_permutation(&permutation[..self.tile_count]))
    }

    /// The result of `shift` for each rank.
    pub fn shifted_ranks(&self, shift: u16) -> &[u16] {
        &self.shifted_ranks[usize::from(shift) * self.rank_count..][..self.rank_count]
    }

    #[inline]
    pub fn shift_rank(&self, shift: u16, rank: u16) -> u16 {
        self.shifted_ranks[usize::from(shift) * self.rank_count + usize::from(rank)]
    }
}

/// Flood-fills `free` from its first square. `has_left` masks the squares not in the left column.
fn find_first_region(free: u32, width: u32, has_left: u32) -> u32 {
    let mut region = free.isolate_lowest_one();
    loop {
        let horizontal = (region << 1 & has_left) | (region & has_left) >> 1;
        match (horizontal | region << width | region >> width) & free & !region {
            0 => return region,
            added => region |= added,
        }
    }
}

/// Counts the `occupied` squares that precede `square`.
fn count_before(occupied: u16, square: usize) -> usize {
    (occupied & ((1 << square) - 1)).count_ones() as usize
}

/// Returns the lexicographic rank of `permutation`.
fn rank_permutation(permutation: &[u8]) -> usize {
    permutation.iter().enumerate().fold(0, |rank, (index, tile)| {
        let rest = &permutation[index..];
        rank * rest.len() + rest.iter().filter(|&later| later < tile).count()
    })
}

fn unrank_permutation(mut rank: usize, len: usize) -> Vec<u8> {
    let mut permutation: Vec<u8> = Vec::with_capacity(len);
    for radix in 1..=len {
        let tile = (rank % radix) as u8;
        rank /= radix;
        permutation.iter_mut().for_each(|later| *later += u8::from(*later >= tile));
        permutation.insert(0, tile);
    }
    permutation
}

fn tabulate_shifts(tile_count: usize, rank_count: usize) -> Vec<u16> {
    let mut table = vec![0; tile_count * tile_count * rank_count];
    for rank in 0..rank_count {
        let original = unrank_permutation(rank, tile_count);
        table[rank] = rank as u16;
        for from in 0..tile_count {
            let mut permutation = original.clone();
            for to in from + 1..tile_count {
                permutation.swap(to - 1, to);
                let shifted = rank_permutation(&permutation);
                table[(from * tile_count + to) * rank_count + rank] = shifted as u16;
                table[(to * tile_count + from) * rank_count + shifted] = rank as u16;
            }
        }
    }
    table
}
