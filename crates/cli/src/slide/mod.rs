//! `quadrille slide`

mod batch;
mod new;
mod print;
mod solve;

use crate::console::Console;
use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Generate boards, one per line
    New(new::Arguments),
    /// Solve boards, in the fewest moves if they have up to 16 squares
    Solve(solve::Arguments),
    /// Print a photo as a scrambled puzzle to cut out
    Print(print::Arguments),
}

pub fn run(command: Command, console: &Console) -> Result {
    match command {
        Command::New(arguments) => new::run(arguments, console),
        Command::Solve(arguments) => solve::run(arguments, console),
        Command::Print(arguments) => print::run(arguments, console),
    }
}
