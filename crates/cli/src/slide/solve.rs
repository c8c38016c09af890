//! `quadrille slide solve`

use std::path::PathBuf;
use std::time::Duration;

use quadrille_core::Size;
use quadrille_slide::{Board, Goal, Solution, parse_boards, solve};
use serde_json::json;

use super::batch;
use crate::arguments::{self, ThreadOptions};
use crate::console::Console;
use crate::error::{CliError, Result};
use crate::files;

const MAX_MEBIBYTES: usize = 64;

quadrille_core::errors! {
    enum SolveError in crate::MESSAGES {
        Unsolvable { unsolvable: usize, count: usize } = "cli-unsolvable",
    }
}

#[derive(clap::Args)]
#[command(after_help = "Prints a line for each board: its moves, or `unsolvable`. \
R2U slides two tiles to the right, then one up.

Examples:
  echo '1 2 3/4 5 6/0 7 8' | quadrille slide solve
  quadrille slide new --size 5x5 --count 10 | quadrille slide solve --time 1s --json")]
pub struct Arguments {
    /// One board per line, as `1 2 3/4 5 6/7 8 0` or a flat list [default: standard input]
    file: Option<PathBuf>,
    /// The size of flat lists that are not square
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Where the gap of a solved board is
    #[arg(long, value_enum, ignore_case = true, default_value = "blank-last")]
    goal: GoalArgument,
    /// The time for each board of more than 16 squares, from 1ms to 86400s
    #[arg(long, default_value = "100ms", value_parser = arguments::parse_duration)]
    time: Duration,
    #[command(flatten)]
    threads: ThreadOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GoalArgument {
    BlankLast,
    BlankFirst,
}

pub fn run(Arguments { file, size, goal, time, threads }: Arguments, console: &Console) -> Result {
    let goal = match goal {
        GoalArgument::BlankLast => Goal::BlankLast,
        GoalArgument::BlankFirst => Goal::BlankFirst,
    };
    size.map(Board::solved).transpose()?;
    let boards = parse_boards(&files::read_text(file.as_deref(), MAX_MEBIBYTES)?, size)?;
    let mut unsolvable = 0usize;
    for (line, board) in &boards {
        if let Err(error) = board.check_solvable(goal) {
            console.print_message(&error.with_line(*line).into());
            unsolvable += 1;
        }
    }
    let (count, json) = (boards.len(), console.json);
    threads.build_pool()?;
    batch::print_results(console, boards, move |(_, board)| {
        Ok(format_solution(&board, solve(&board, goal, time.as_millis() as u64).ok(), json))
    })?;
    (unsolvable == 0)
        .ok_or(CliError::NegativeResult(SolveError::Unsolvable { unsolvable, count }.into()))
}

fn format_solution(board: &Board, solution: Option<Solution>, json: bool) -> String {
    let moves = solution.as_ref().map(|solution| solution.moves.to_string());
    if !json {
        return moves.unwrap_or_else(|| "unsolvable".into());
    }
    let report = json!({
        "board": board.to_string(),
        "solvable": solution.is_some(),
        "length": solution.as_ref().map(|solution| solution.moves.0.len()),
        "moves": moves,
        "optimal": solution.is_some_and(|solution| solution.optimal),
    });
    report.to_string()
}
