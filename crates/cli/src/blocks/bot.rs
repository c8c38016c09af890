//! `quadrille blocks bot`

use std::ops::Add;

use quadrille_blocks::bot::{Benchmark, BenchmarkPlayer};
use quadrille_core::Message;
use rayon::prelude::*;
use serde_json::json;

use crate::arguments::{ThreadOptions, generate_seed};
use crate::console::Console;
use crate::error::Result;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  quadrille blocks bot --player dt10 --games 1000
  quadrille blocks bot --player best --height 8 --seed 42"
)]
pub struct Arguments {
    /// The published DT-10, or a search with its evaluation
    #[arg(long, value_name = "dt10|best", default_value = "best")]
    player: String,
    /// The number of games, from 1 to 10000000
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The height of the well, from 4 to 30
    #[arg(long, value_name = "H", default_value_t = 10, value_parser = clap::value_parser!(u32).range(4..=30))]
    height: u32,
    /// Stop a game after this many pieces, up to 1000000000000
    #[arg(long, value_name = "N", default_value_t = Benchmark::DEFAULT_MAX_PIECES)]
    pieces: u64,
    /// The seed of all the games [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub fn run(arguments: Arguments, console: &Console) -> Result {
    let Arguments { player, games, height, pieces, seed, threads } = arguments;
    let benchmark = Benchmark::new(player.parse::<BenchmarkPlayer>()?, height, pieces)?;
    let seed = seed.unwrap_or_else(generate_seed);
    threads.build_pool()?;
    let progress = console.create_progress_bar(games.into());
    // Game lengths vary widely, so each game is a separate task.
    let indices = (0..games).into_par_iter().with_max_len(1);
    let results = indices.map(|index| benchmark.play_game(seed, index.into()));
    let result = results.inspect(|_| progress.inc(1)).reduce(Default::default, Add::add);
    drop(progress);

    if result.stopped_count > 0 {
        let message = Message::new("cli-games-stopped").with("count", result.stopped_count);
        console.print_message(&message.with("pieces", pieces));
    }
    let error = result.standard_error().map(|error| format!(" ± {error:.1}")).unwrap_or_default();
    let text = Message::new("cli-bot-played")
        .with("lines", format!("{:.1}{error}", result.mean_lines()))
        .with("games", games)
        .with("pieces", result.piece_count)
        .with("seed", seed.to_string());
    let json = json!({
        "games": games,
        "mean_lines": result.mean_lines(),
        "standard_error": result.standard_error(),
        "pieces": result.piece_count,
        "stopped": result.stopped_count,
        "seed": seed,
    });
    console.print_result(console.translate(&text), json)
}
