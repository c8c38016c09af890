//! The row-based algorithms, which need memory for only one row.

use quadrille_core::{Random, Size};

use super::carver::{Carver, scale_random};
use super::eller::Eller;

use crate::bits::iter_ones;
use crate::grid::{EAST, Grid, Passages, Row, SOUTH};
use crate::{Algorithm, Plan, Shape};

/// Generates the rows of a maze from top to bottom.
pub(crate) struct RowGenerator {
    algorithm: Algorithm,
    eller: Option<Eller>,
    size: Size,
    y: u32,
    random: Random,
}

impl RowGenerator {
    pub fn new(plan: &Plan) -> Self {
        let Plan { algorithm, size, seed, .. } = *plan;
        let eller = (algorithm == Algorithm::Eller).then(|| Eller::new(size.width));
        Self { algorithm, eller, size, y: 0, random: Random::new(seed) }
    }

    /// Overwrites `row` with the next row.
    pub fn carve_row(&mut self, row: &mut Row) {
        self.y += 1;
        let (is_last, mut random) = (self.y == self.size.height, self.random.clone());
        match &mut self.eller {
            Some(eller) => eller.carve_row(row, is_last, &mut random),
            None => self.carve_runs(row, is_last, &mut random),
        }
        self.random = random;
    }

    /// Opens each east wall with probability 1/2, then opens one passage south from each run: at
    /// its last cell for the binary tree, at a random cell for the sidewinder.
    fn carve_runs(&self, row: &mut Row, is_last: bool, random: &mut Random) {
        row.south.fill(0);
        let mut run_start = 0;
        for (word, first) in (0..self.size.width).step_by(64).enumerate() {
            let remaining = self.size.width - first;
            let cells = u64::MAX >> 64u32.saturating_sub(remaining);
            let walls = if remaining <= 64 { cells >> 1 } else { cells };
            row.east[word] = if is_last { walls } else { walls & random.next_u64() };
            let run_ends = cells & !row.east[word];
            match self.algorithm {
                _ if is_last => {}
                Algorithm::BinaryTree => row.south[word] = run_ends,
                _ => {
                    for end in iter_ones(run_ends).map(|bit| first + bit + 1) {
                        let x = run_start + scale_random(random.next_u64() as u32, end - run_start);
                        row.south[x as usize / 64] |= 1 << (x % 64);
                        run_start = end;
                    }
                }
            }
        }
    }
}

impl Carver for RowGenerator {
    fn carve(&mut self, passages: &mut Passages, count: u32) -> u32 {
        let (grid, mut row) = (Grid::new(Shape::Square, self.size), Row::new(self.size.width));
        let row_count = count.div_ceil(self.size.width);
        for _ in 0..row_count {
            let first = grid.row(self.y).start;
            self.carve_row(&mut row);
            passages.0[EAST as usize].insert_words(first, &row.east);
            passages.0[SOUTH as usize].insert_words(first, &row.south);
        }
        row_count * self.size.width
    }
}
