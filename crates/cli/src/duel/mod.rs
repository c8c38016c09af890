//! `quadrille duel`

mod arguments;
mod bot;
mod error;
mod judge;
mod league;
mod map;
mod r#match;
mod roster;
mod runner;
mod sandbox;

use crate::console::Console;
use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print or draw fair arenas
    Map(map::Arguments),
    /// Score recorded Botzone games, one per line
    Judge(judge::Arguments),
    /// Play as a Botzone bot, on standard input and output
    Bot(bot::Arguments),
    /// Play one game between two bots, showing their input and output
    Match(r#match::Arguments),
    /// Run a round robin of bots, with ratings and a report
    League(league::Arguments),
    /// Clean up after a match or league that is killed
    #[cfg(unix)]
    #[command(hide = true)]
    Watchdog { temp_root: Option<std::path::PathBuf> },
}

impl Command {
    pub fn run(self, console: &Console) -> Result {
        match self {
            Self::Map(arguments) => map::run(arguments, console),
            Self::Judge(arguments) => judge::run(arguments, console),
            Self::Bot(arguments) => bot::run(arguments, console),
            Self::Match(arguments) => r#match::run(arguments, console),
            Self::League(arguments) => league::run(arguments, console),
            #[cfg(unix)]
            Self::Watchdog { temp_root } => {
                runner::run_watchdog(temp_root);
                Ok(())
            }
        }
    }
}
