//! Allocation that fails with an error, for the buffers that grow with a maze's area.

use crate::Error;

/// Smaller allocations are not checked.
const MIN_CHECKED_BYTES: usize = 1 << 20;
/// What must remain after a checked allocation, for the unchecked ones that follow it.
const HEADROOM_BYTES: usize = 8 << 20;

/// Checks that `count` values of type `T` can be allocated.
#[inline]
pub(crate) fn ensure_available<T>(count: usize) -> Result<(), Error> {
    let bytes = count.saturating_mul(size_of::<T>());
    if bytes < MIN_CHECKED_BYTES { Ok(()) } else { probe(bytes) }
}

/// Reserves and frees address space without touching it. Allocating with `try_reserve` instead
/// would lose the lazily zeroed pages of `vec![0; len]`.
#[cold]
fn probe(bytes: usize) -> Result<(), Error> {
    let mut buffer = Vec::<u8>::new();
    let result = buffer.try_reserve_exact(bytes.saturating_add(HEADROOM_BYTES));
    // The optimiser may remove an unused allocation and assume that it succeeded.
    std::hint::black_box(&buffer);
    result.or(Err(Error::OutOfMemory { mebibytes: bytes.div_ceil(1 << 20) }))
}

/// The fallible form of `vec![value; len]`.
#[inline]
pub(crate) fn allocate<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    ensure_available::<T>(len).map(|()| vec![value; len])
}

/// The fallible form of [`Vec::reserve`].
#[inline]
pub(crate) fn reserve<T>(list: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    if list.capacity() - list.len() < additional {
        let capacity = (list.len() + additional).max(2 * list.len()).max(64);
        ensure_available::<T>(capacity)?;
        list.reserve_exact(capacity - list.len());
    }
    Ok(())
}
