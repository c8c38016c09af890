//! `quadrille maze`

mod book;
mod generate;
mod solve;

use crate::console::Console;
use crate::error::Result;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, after_help = generate::EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    generate: generate::GenerateArguments,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find the shortest path through a maze in a picture or a text file
    Solve(solve::Arguments),
    /// Make a PDF booklet of mazes that grow harder, with an answer key
    Book(book::Arguments),
}

pub fn run(arguments: Arguments, console: &Console) -> Result {
    match arguments.command {
        None => generate::run(arguments.generate, console),
        Some(Command::Solve(arguments)) => solve::run(arguments, console),
        Some(Command::Book(arguments)) => book::run(arguments, console),
    }
}

/// Returns the `--json` output for a maze.
fn describe_maze(id: String, grade: quadrille_maze::Grade) -> serde_json::Value {
    serde_json::json!({
        "id": id,
        "steps": grade.steps,
        "dead_ends": grade.dead_ends,
        "decisions": grade.decisions,
        "difficulty": grade.difficulty,
        "level": quadrille_maze::Level::from_difficulty(grade.difficulty).number(),
    })
}
