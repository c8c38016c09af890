//! `quadrille blocks perft`

use quadrille_blocks::{Board, Error, MAX_QUEUE_LENGTH, Piece, parse_queue, perft, placements};
use rayon::prelude::*;
use serde_json::json;

use crate::arguments::ThreadOptions;
use crate::console::Console;
use crate::error::Result;

/// The minimum number of pieces in a parallel task. Fewer would leave most SIMD lanes empty.
const MIN_TASK_DEPTH: usize = 4;
/// Expanding three pieces already gives thousands of tasks.
const MAX_SPLIT_DEPTH: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille blocks perft IOLJSZ
  quadrille blocks perft TSZL --board '####....../###...####/####.#####'")]
pub struct Arguments {
    /// From 1 to 10 of the letters I, O, T, S, Z, J and L
    queue: String,
    /// Up to 40 rows of 10 cells from the top, split by /, with # filled and . empty
    #[arg(long, value_name = "ROWS", default_value = "-", allow_hyphen_values = true)]
    board: String,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub fn run(Arguments { queue, board, threads }: Arguments, console: &Console) -> Result {
    let (queue, board) = (parse_queue(&queue)?, board.parse::<Board>()?);
    if queue.len() > MAX_QUEUE_LENGTH {
        return Err(Error::InvalidQueueLength { count: queue.len(), max: MAX_QUEUE_LENGTH }.into());
    }
    threads.build_pool()?;
    let (prefix, rest) =
        queue.split_at(queue.len().saturating_sub(MIN_TASK_DEPTH).min(MAX_SPLIT_DEPTH));
    let boards = prefix.iter().fold(vec![board], |boards, &piece| expand_boards(&boards, piece));
    let progress = console.create_progress_bar(boards.len() as u64);
    let counts = boards.par_iter().map(|board| perft(board, rest).inspect(|_| progress.inc(1)));
    let nodes = counts.sum::<std::result::Result<u64, _>>()?;
    drop(progress);
    console.print_result(nodes, json!({ "nodes": nodes }))
}

/// Returns the result of every placement of `piece` on each of `boards`.
fn expand_boards(boards: &[Board], piece: Piece) -> Vec<Board> {
    let mut children = Vec::new();
    for board in boards {
        for position in placements(board, piece) {
            children.push_mut(*board).place(position);
        }
    }
    children
}
