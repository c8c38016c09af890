//! `quadrille duel match`

use std::path::PathBuf;

use quadrille_core::Message;
use quadrille_duel::{Duel, Side};
use serde_json::json;

use super::arguments::MatchOptions;
use super::error::Error;
use super::runner::{self, Exchange, MatchRunner};
use crate::console::Console;
use crate::error::{CliError, Result};

#[derive(clap::Args)]
#[command(
    after_help = "Each bot runs in a sandbox, where it can read only its own code and the system's libraries.

Examples:
  quadrille duel match my_bot.py builtin:easy -o game.json
  quadrille duel match \"java -jar bot.jar\" builtin:hard --seed 7 --time 3s"
)]
pub struct Arguments {
    /// Blue, then red: each a file, a command, or builtin:LEVEL
    #[arg(value_name = "BOT", num_args = 2, required = true)]
    bots: Vec<String>,
    #[command(flatten)]
    options: MatchOptions,
    /// Show only the result
    #[arg(short, long)]
    quiet: bool,
    /// Save the replay, which `quadrille replay`, the page and the window open
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(Arguments { bots, options, quiet, output }: Arguments, console: &Console) -> Result {
    let settings = options.arena.to_settings(None)?;
    runner::install_interrupt_handler(String::new());
    let (runner, participants) = MatchRunner::start(&bots, &options, output.as_slice(), console)?;
    let [blue, red] =
        participants.as_array().ok_or(Error::NotTwoBots { count: participants.len() })?;
    let names = [blue.bot.name.clone(), red.bot.name.clone()];

    let mut on_exchange = |turn, side: Side, exchange: &Exchange| {
        match (!quiet).then(|| print_exchange(turn, side, &names[side], exchange, console)) {
            // The replay must be saved even if the reader of standard output has exited.
            Some(Err(CliError::BrokenPipe)) if output.is_some() => Ok(()),
            result => result.unwrap_or(Ok(())),
        }
    };
    let game = runner.play_game([blue, red], settings, &mut on_exchange)?;
    if let Some(path) = output {
        game.save_replay(&path)?;
    }

    let mut lines = vec![format_board(&game.duel), game.arena_id.clone()];
    for (name, forfeit) in names.iter().zip(&game.forfeits) {
        lines.extend(forfeit.as_ref().map(|forfeit| runner::format_forfeit(name, forfeit)));
    }
    lines.extend(game.duel.describe_result(&names).map(|verdict| console.translate(&verdict)));
    let json = json!({
        "id": game.arena_id,
        "bots": names,
        "score": game.duel.score(),
        "turns": game.duel.turns(),
        "forfeits": game.forfeits,
    });
    console.print_result(lines.join("\n"), json)
}

fn print_exchange(
    turn: u32,
    side: Side,
    name: &str,
    exchange: &Exchange,
    console: &Console,
) -> Result {
    let Exchange { input, output, stderr, elapsed } = exchange;
    let milliseconds = elapsed.as_millis() as u64;
    let heading = Message::new("cli-duel-exchange").with("turn", turn).with("bot", name);
    let heading = heading.with("side", Message::new(format!("duel-snake-{}", side.name())));
    let mut text = console.translate(&heading.with("milliseconds", milliseconds));
    for (label, stream) in [("in", input), ("out", output), ("err", stderr)] {
        text.extend(stream.trim_end().lines().map(|line| format!("\n  {label:<3} {line}")));
    }
    let json = json!({
        "turn": turn,
        "side": side.name(),
        "input": input,
        "output": output,
        "stderr": stderr,
        "milliseconds": milliseconds,
    });
    console.print_result(text, json)
}

/// Formats the arena with `b` and `r` for the bodies, and `B` and `R` for the heads.
fn format_board(duel: &Duel) -> String {
    let mut rows: Vec<Vec<char>> =
        duel.arena().to_string().lines().map(|row| row.chars().collect()).collect();
    let bodies = Side::BOTH
        .into_iter()
        .flat_map(|side| duel.body(side).iter().map(move |&cell| (cell, ['b', 'r'][side])));
    for (cell, letter) in bodies.chain(Side::BOTH.map(|side| (duel.head(side), ['B', 'R'][side]))) {
        rows[cell.y as usize][cell.x as usize] = letter;
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}
