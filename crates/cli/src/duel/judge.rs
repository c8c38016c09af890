//! `quadrille duel judge`

use std::path::PathBuf;

use quadrille_duel::botzone::{self, Record};
use quadrille_duel::{Death, Duel, Side};
use rayon::prelude::*;
use serde_json::json;

use super::arguments::GrowthOptions;
use super::error::Error;
use crate::console::Console;
use crate::error::Result;
use crate::files;

const MAX_INPUT_MEBIBYTES: usize = 128;
/// A game on the largest board needs less than a tenth of this.
const MAX_GAME_BYTES: usize = 1 << 20;
/// The number of games that are judged in parallel before their results are printed.
const BATCH_SIZE: usize = 1024;

#[derive(clap::Args)]
#[command(
    after_help = "A game holds \"initdata\", a Botzone board, and \"moves\", a list of pairs.
Player 0 is blue.

Example:
  quadrille duel judge results/games.jsonl"
)]
pub struct Arguments {
    /// Games as JSON, up to 1 MiB each and 128 MiB in all [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    growth: GrowthOptions,
}

pub fn run(Arguments { file, growth }: Arguments, console: &Console) -> Result {
    let growth = growth.to_growth()?;
    let text = files::read_text(file.as_deref(), MAX_INPUT_MEBIBYTES)?;
    let judge_game = |(line, game): (usize, &str)| {
        let duel = match game.len() {
            ..=MAX_GAME_BYTES => Record::parse(game).and_then(|record| record.judge(growth)),
            _ => Err(quadrille_duel::Error::FieldTooLong { name: "moves", max: MAX_GAME_BYTES }),
        };
        duel.map(|duel| format_result(&duel, console))
            .map_err(|error| Error::InvalidGame { line, cause: error.into() })
    };
    let mut games = botzone::split_games(&text).peekable();
    games.peek().ok_or(Error::NoGames)?;
    while games.peek().is_some() {
        let batch: Vec<_> = games.by_ref().take(BATCH_SIZE).collect();
        let results: Vec<_> = batch.into_par_iter().map(judge_game).collect();
        let mut lines = results.iter().map_while(|result| result.as_ref().ok());
        console.write_stdout(|output| lines.try_for_each(|line| writeln!(output, "{line}")))?;
        results.into_iter().try_for_each(|result| result.map(drop))?;
    }
    Ok(())
}

fn format_result(duel: &Duel, console: &Console) -> String {
    let [blue, red] = duel.score().unwrap_or_default();
    if console.json {
        let deaths = Side::BOTH.map(|side| duel.death(side).map(Death::name));
        return json!({ "score": [blue, red], "turns": duel.turns(), "deaths": deaths })
            .to_string();
    }
    let verdict = duel.describe_result(&[]).map(|verdict| console.translate(&verdict));
    format!("{blue}:{red}  {}", verdict.unwrap_or_default())
}
