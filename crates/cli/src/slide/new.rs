//! `quadrille slide new`

use quadrille_core::{Random, Settings};
use quadrille_slide::{MAX_BOARDS, SCHEMA, Scramble, deal};
use serde_json::json;

use super::batch;
use crate::arguments::{ThreadOptions, generate_seed};
use crate::console::Console;
use crate::error::Result;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille slide new --size 4x4 --seed 42
  quadrille slide new --distance 6 --count 30
  quadrille slide new --size 4x4 --preset reversed")]
pub struct Arguments {
    /// Columns by rows, from 2x2 to 10x10 [default: 3x3]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// The exact length of the shortest solution, for up to 16 squares [default: a full shuffle]
    #[arg(long, value_name = "N")]
    distance: Option<u32>,
    /// Several settings at once: easy, medium, hard or reversed
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// How many boards, from 1 to 1000000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_BOARDS as i64))]
    count: u32,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub fn run(arguments: Arguments, console: &Console) -> Result {
    let settings = parse_settings(&arguments)?;
    let (size, scramble, json) =
        (settings.get_size("size"), Scramble::from_settings(&settings), console.json);
    let first_seed = arguments.seed.unwrap_or_else(generate_seed);
    let mut random = Random::new(first_seed);
    let seeds =
        (0..arguments.count).map(|index| if index == 0 { first_seed } else { random.next_u64() });
    arguments.threads.build_pool()?;
    batch::print_results(console, seeds.collect(), move |seed| {
        let board = deal(size, scramble, seed)?.to_string();
        if !json {
            return Ok(board);
        }
        let mut settings = settings.clone();
        settings.set_seed(seed);
        Ok(json!({ "board": board, "id": settings.to_id() }).to_string())
    })
}

fn parse_settings(arguments: &Arguments) -> Result<Settings> {
    let mut settings = Settings::new(&SCHEMA);
    let distance = arguments.distance.map(|distance| distance.to_string());
    let flags = [("preset", &arguments.preset), ("size", &arguments.size), ("distance", &distance)];
    let to_pair = |(name, value): (&str, &Option<String>)| Some((name.into(), value.clone()?));
    settings.set_all(&Vec::from_iter(flags.into_iter().filter_map(to_pair)))?;
    settings.validate()?;
    Ok(settings)
}
