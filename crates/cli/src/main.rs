//! `quadrille`: the games' generators, solvers and bots on the command line.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod arguments;
mod atomic_file;
mod blocks;
mod console;
mod duel;
mod error;
mod files;
mod flags;
#[cfg(feature = "dist")]
mod manual;
mod maze;
mod printing;
mod replay;
mod serve;
mod slide;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::Console;
use error::{CliError, Result};

const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();

/// Mazes, sliding puzzles, falling blocks and snake duels.
///
/// Exits with 0 on success, 1 for a negative result (no path, not solvable), and 2 for invalid input.
#[derive(Parser)]
#[command(name = "quadrille", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object per line instead of text
    #[arg(long, global = true)]
    json: bool,
    /// The language of messages and printed pages [default: the system's]
    #[arg(long, global = true, value_name = "en|zh|ru", value_parser = arguments::parse_language)]
    language: Option<quadrille_core::Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Make a maze, a booklet of mazes, or solve one from a file
    Maze(Box<maze::Arguments>),
    /// Deal, solve and print sliding puzzles
    #[command(subcommand)]
    Slide(slide::Command),
    /// Count placements of falling blocks, and benchmark bots
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// Make arenas, and run matches and leagues of snake bots
    #[command(subcommand)]
    Duel(duel::Command),
    /// Verify a replay and print its result
    Replay(replay::Arguments),
    /// Play in a browser
    Serve(serve::Arguments),
    /// Write the manual pages and shell completions into a directory such as /usr/local/share
    #[cfg(feature = "dist")]
    #[command(hide = true)]
    Manual { share: std::path::PathBuf },
}

impl Command {
    fn run(self, console: &Console) -> Result {
        match self {
            Self::Maze(arguments) => maze::run(*arguments, console),
            Self::Slide(command) => slide::run(command, console),
            Self::Blocks(command) => blocks::run(command, console),
            Self::Duel(command) => command.run(console),
            Self::Replay(arguments) => replay::run(arguments, console),
            Self::Serve(arguments) => serve::run(arguments, console),
            #[cfg(feature = "dist")]
            Self::Manual { share } => manual::write_manual(&share)
                .map_err(|error| files::FileError::write(&share, &error).into()),
        }
    }
}

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::limit_arena_count();
    let Arguments { command, json, language } = Arguments::parse();
    let console = Console::new(json, language);
    let (error, exit_code) = match command.run(&console) {
        Ok(()) | Err(CliError::BrokenPipe) => return ExitCode::SUCCESS,
        Err(CliError::NegativeResult(error)) => (error, 1),
        Err(CliError::InvalidInput(error)) => (error, 2),
    };
    console.print_message(&error.into());
    ExitCode::from(exit_code)
}
