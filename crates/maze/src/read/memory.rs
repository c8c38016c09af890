//! Turns a lack of memory into an error, for allocations whose size a file controls.

use super::error::Error;
use crate::memory::ensure_available;

/// An allocation below this size is not checked.
const MIN_CHECKED_BYTES: usize = 1 << 20;
/// For the unchecked buffers of a reader, which grow with the side of a grid.
const HEADROOM_BYTES: usize = 24 << 20;

/// Checks that `byte_count` bytes can be allocated. Call it before an infallible allocation.
///
/// # Errors
/// Returns [`Error::OutOfMemory`] if they cannot.
pub fn ensure_memory(byte_count: usize) -> Result<(), Error> {
    let headroom = if byte_count >= MIN_CHECKED_BYTES { HEADROOM_BYTES } else { 0 };
    ensure_available::<u8>(byte_count.saturating_add(headroom)).or(Err(Error::OutOfMemory))
}

/// Reserves capacity for `additional` more `items`, with amortised growth.
///
/// # Errors
/// Returns [`Error::OutOfMemory`] if the capacity cannot be allocated.
#[inline]
pub fn reserve_items<T>(items: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    if items.capacity() - items.len() < additional {
        ensure_memory(items.capacity().max(additional).saturating_mul(size_of::<T>()))?;
        items.try_reserve(additional).map_err(|_| Error::OutOfMemory)?;
    }
    Ok(())
}
