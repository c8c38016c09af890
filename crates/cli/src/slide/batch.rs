//! Processes items in parallel, and prints their results in order.

use std::collections::BTreeMap;
use std::sync::mpsc;

use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::console::Console;
use crate::error::Result;

/// Prints the line that `process` returns for each of `items`. Stops at the first error.
pub fn print_results<T: Send + 'static>(
    console: &Console,
    items: Vec<T>,
    process: impl Fn(T) -> Result<String> + Send + Sync + 'static,
) -> Result {
    let bar = console.create_progress_bar(items.len() as u64);
    let (sender, receiver) = mpsc::channel();
    // The threads are not joined, so a broken pipe ends the command during a search.
    rayon::spawn(move || {
        let items = items.into_iter().enumerate().par_bridge();
        _ = items.try_for_each(|(index, item)| sender.send((index, process(item))).ok());
    });
    let (mut pending, mut next_index) = (BTreeMap::new(), 0);
    while let Ok(first) = receiver.recv() {
        pending.insert(first.0, first.1);
        pending.extend(receiver.try_iter().take(10_000));
        let mut lines = String::new();
        while let Some(line) = pending.remove(&next_index) {
            lines += &line?;
            lines.push('\n');
            next_index += 1;
        }
        bar.set_position((next_index + pending.len()) as u64);
        bar.suspend(|| console.write_stdout(|out| out.write_all(lines.as_bytes())))?;
    }
    Ok(())
}
