//! `quadrille blocks`

mod bot;
mod perft;

use crate::console::Console;
use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the ways to place a queue of pieces under the modern rules
    Perft(perft::Arguments),
    /// Let a bot play the benchmark game: random pieces, no preview, straight drops
    Bot(bot::Arguments),
}

pub fn run(command: Command, console: &Console) -> Result {
    match command {
        Command::Perft(arguments) => perft::run(arguments, console),
        Command::Bot(arguments) => bot::run(arguments, console),
    }
}
