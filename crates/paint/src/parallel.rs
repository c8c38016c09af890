//! Data parallelism that also compiles for WebAssembly.

/// Maps `items` in order, on rayon's pool unless there is only one or the target has no threads.
pub fn map_in_parallel<T: Sync, U: Send>(items: &[T], map: impl Fn(&T) -> U + Sync) -> Vec<U> {
    #[cfg(not(target_family = "wasm"))]
    if items.len() > 1 {
        use rayon::prelude::*;
        return items.par_iter().map(&map).collect();
    }
    items.iter().map(map).collect()
}
