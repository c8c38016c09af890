//! Eller's algorithm: joins random unconnected neighbours in a row, then opens at least one passage
//! south from each connected set.
//!
//! Each set is a circular linked list of its columns in ascending order. Sets cannot interleave in
//! a plane, so two neighbours are connected exactly when one follows the other in a list.

use std::hint::select_unpredictable as select;

use quadrille_core::Random;

use crate::grid::Row;

pub(super) struct Eller {
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Eller {
    pub fn new(width: u32) -> Self {
        Self { next: (0..width).collect(), previous: (0..width).collect() }
    }

    pub fn carve_row(&mut self, row: &mut Row, is_last: bool, random: &mut Random) {
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        let width = next.len() as u32;
        for (word, first) in (0..width).step_by(64).enumerate() {
            let (joins, stops) =
                if is_last { (!0, !0) } else { (random.next_u64(), random.next_u64()) };
            let (mut east, mut south) = (0, 0);
            for bit in 0..(width - first).min(64) {
                let x = first + bit;
                // Both list updates are branchless, and are no-ops when their condition is false.
                let old = next[x as usize];
                let join = (joins >> bit & 1 == 1) & (old != x + 1) & (x + 1 < width);
                let after = select(join, x + 1, old);
                let tail = previous[after as usize];
                (next[tail as usize], previous[old as usize]) = (old, tail);

                let before = previous[x as usize];
                let stop = (stops >> bit & 1 == 1) & (after != x);
                next[before as usize] = select(stop, after, x);
                previous[after as usize] = select(stop, before, x);
                next[x as usize] = select(stop, x, after);
                previous[x as usize] = select(stop, x, before);
                east |= u64::from(join) << bit;
                south |= u64::from(!stop) << bit;
            }
            (row.east[word], row.south[word]) = (east, if is_last { 0 } else { south });
        }
    }
}
