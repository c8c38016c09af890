//! `quadrille duel bot`

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use quadrille_core::{Direction, Millis, run_to_completion};
use quadrille_duel::botzone::{BotEndpoint, KEEP_RUNNING};
use quadrille_duel::{Duel, Error, Level, Side};

use super::arguments::GrowthOptions;
use crate::arguments::{generate_seed, parse_duration};
use crate::console::Console;
use crate::error::Result;
use crate::files::FileError;

const MAX_LINE_BYTES: usize = 4 << 20;
/// The part of the time limit that is reserved for process start-up and exit.
const TIME_MARGIN: Duration = Duration::from_millis(2);

#[derive(clap::Args)]
#[command(after_help = r#"A line of input may be 4 MiB long.

Example:
  echo '{"requests":[{"width":10,"height":11,"x":1,"y":1,"obstacle":[]}],"responses":[]}' | quadrille duel bot"#)]
pub struct Arguments {
    /// The time for each move, from 1ms to 86400s
    #[arg(long, default_value = "25ms", value_parser = parse_duration)]
    time: Duration,
    /// beginner, easy, medium, hard or champion
    #[arg(long, default_value = "champion")]
    level: Level,
    /// Ask to be kept running after each response, and then read one request per line
    #[arg(long)]
    keep_running: bool,
    #[command(flatten)]
    growth: GrowthOptions,
}

pub fn run(
    Arguments { time, level, keep_running, growth }: Arguments,
    console: &Console,
) -> Result {
    let mut endpoint = BotEndpoint::new(growth.to_growth()?);
    let mut next_line = Some(read_line()?.ok_or(Error::MissingBoard)?);
    while let Some(line) = next_line {
        let start_time = Instant::now();
        let (duel, side) = endpoint.parse_request(&line)?;
        let budget = time.saturating_sub(TIME_MARGIN + time / 25 + start_time.elapsed());
        let direction = search_move(level, duel, side, budget, generate_seed());
        let response = endpoint.format_response(direction);
        console.write_stdout(|output| match keep_running {
            true => writeln!(output, "{response}\n{KEEP_RUNNING}"),
            false => writeln!(output, "{response}"),
        })?;
        next_line = read_line()?;
    }
    Ok(())
}

/// Runs the built-in bot for at most `budget`.
pub fn search_move(
    level: Level,
    duel: &Duel,
    side: Side,
    budget: Duration,
    seed: u64,
) -> Direction {
    let start_time = Instant::now();
    let mut job = level.think(duel, side, budget.as_millis() as Millis, seed);
    run_to_completion(&mut job, || start_time.elapsed().as_millis() as Millis)
}

/// Reads the next non-blank line. Skipped lines count towards [`MAX_LINE_BYTES`].
fn read_line() -> Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1), Vec::new());
    let to_error = |error| FileError::read(Path::new("-"), &error);
    while input.read_until(b'\n', &mut line).map_err(to_error)? > 0 && line.trim_ascii().is_empty()
    {
        line.clear();
    }
    (input.limit() > 0).ok_or(Error::FieldTooLong { name: "requests", max: MAX_LINE_BYTES })?;
    Ok((!line.is_empty()).then(|| encoding_rs::UTF_8.decode(&line).0.into_owned()))
}
