//! The interface of the spanning tree algorithms, and their random draws.

use quadrille_core::Random;

use crate::Error;
use crate::grid::Passages;

/// A running spanning tree algorithm. Its result is independent of the `count`s passed to it.
pub(super) trait Carver {
    /// Allocates what the next call of [`Carver::carve`] with `count` may need.
    fn reserve(&mut self, _count: u32) -> Result<(), Error> {
        Ok(())
    }

    /// Opens at least `count` passages and returns the actual number. `count` must not exceed the
    /// number still missing. The passages may be buffered until [`Carver::flush`].
    fn carve(&mut self, passages: &mut Passages, count: u32) -> u32;

    /// Adds the buffered passages to `passages`.
    fn flush(&self, _passages: &mut Passages) {}

    /// Like [`Carver::flush`], but frees the algorithm's other state first.
    fn finish(self: Box<Self>, passages: &mut Passages) {
        self.flush(passages);
    }
}

/// Maps 32 random bits to `0..bound`, with a bias of at most `bound` in 2^32.
#[inline(always)]
pub(super) fn scale_random(bits: u32, bound: u32) -> u32 {
    ((u64::from(bits) * u64::from(bound)) >> 32) as u32
}

#[inline(always)]
pub(super) fn next_u32_pair(random: &mut Random) -> (u32, u32) {
    let bits = random.next_u64();
    (bits as u32, (bits >> 32) as u32)
}
