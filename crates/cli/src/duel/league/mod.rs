//! `quadrille duel league`

mod directory;
mod manifest;
mod viewer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use quadrille_core::Message;
use quadrille_duel::Duel;
use quadrille_league::{GameResult, League, Report, ScheduledGame, Standings};
use rayon::prelude::*;
use serde_json::json;

use super::arguments::MatchOptions;
use super::runner::{self, MatchRunner};
use crate::arguments::ThreadOptions;
use crate::console::{Console, sanitize_text};
use crate::error::Result;
use crate::files::write_file;
use directory::LeagueDirectory;

#[derive(clap::Args)]
#[command(
    after_help = "Each pair of bots plays each arena from both sides. If a league is stopped, \
the same command resumes it.
Each bot runs in a sandbox, where it can read only its own code and the system's libraries.

Examples:
  quadrille duel league bots/ builtin:medium --out results
  quadrille duel league ./mine \"node theirs.js\" --preset botzone --maps 50 --out results"
)]
pub struct Arguments {
    /// Each a directory of bots, a file, a bots.toml, a command, or builtin:LEVEL
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<String>,
    /// The number of arenas that each pair plays, from 1 to 25000
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=25_000))]
    maps: u16,
    /// The directory for the results, the replays and the report
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    options: MatchOptions,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub fn run(
    Arguments { bots, maps, out, options, threads }: Arguments,
    console: &Console,
) -> Result {
    let mut settings = options.arena.to_settings(None)?;
    let stored = directory::read_manifest(&out);
    if !options.arena.contains("seed")
        && let Some(seed) = stored.as_ref().and_then(|stored| stored.value["seed"].as_u64())
    {
        settings.set_seed(seed);
    }
    // Invalid settings must be rejected before the directory is created.
    quadrille_duel::generate_arena(&mut settings.clone())?;
    runner::install_interrupt_handler(console.translate(&Message::new("cli-duel-stopped")));
    let output_paths = directory::OUTPUT_NAMES.map(|name| out.join(name));
    let (runner, mut participants) = MatchRunner::start(&bots, &options, &output_paths, console)?;
    let manifest =
        manifest::create_manifest(&mut participants, maps, &settings, &options, stored.as_ref())?;
    let mut league = League::new(
        participants.iter().map(|participant| participant.bot.name.clone()).collect(),
        maps,
    )?;
    threads.build_pool()?;
    let directory = LeagueDirectory::open(&out, &manifest, &mut league)?;
    let (done, total) = (league.iter_results().len(), league.schedule().len());
    if done > 0 {
        console.print_message(
            &Message::new("cli-duel-resuming").with("done", done).with("total", total),
        );
    }

    let progress = console.create_progress_bar(total as u64).with_position(done as u64);
    let play_game = |ScheduledGame { number, map_index, players }| {
        let participants = players.map(|index| &participants[index]);
        let mut settings = settings.clone();
        settings.set_seed(settings.seed().wrapping_add(map_index.into()));
        let game = runner.play_game(participants, settings, &mut |_, _, _| Ok(()))?;
        game.save_replay(&out.join(directory::format_replay_path(number)))?;
        let result = GameResult {
            number,
            player_names: participants.map(|participant| participant.bot.name.clone()),
            score: game.duel.score().unwrap_or_default(),
            forfeits: game.forfeits,
            map_id: game.arena_id,
            record: game.duel,
        };
        directory.append_result(&result)?;
        progress.inc(1);
        Ok(result)
    };
    // `par_bridge` starts the games in schedule order.
    let results = league.list_unplayed_games().into_iter().par_bridge().map(play_game);
    for result in results.collect::<Result<Vec<_>>>()? {
        league.add_result(result)?;
    }
    drop((runner, progress));
    publish_results(&league, settings.seed(), &out, console)
}

/// Writes the standings and the report, and prints the standings and a sample of the forfeits.
fn publish_results(league: &League<Duel>, seed: u64, path: &Path, console: &Console) -> Result {
    let standings = Standings::from_league(league);
    write_file(&path.join("standings.csv"), |output| standings.write_csv(output))?;
    write_file(&path.join("standings.json"), |output| {
        Ok(serde_json::to_writer_pretty(output, &standings)?)
    })?;
    let translate = &|message: &Message| console.translate(message);
    let viewer = viewer::create_viewer(league);
    let report = Report {
        league,
        standings: &standings,
        seed,
        viewer,
        language: console.language,
        translate,
    };
    let report_path = path.join("report.html");
    write_file(&report_path, |output| {
        report.write_html(|game, result| viewer::create_view(game, result, path, translate), output)
    })?;

    let mut first_forfeits = BTreeMap::new();
    for (game, result) in league.iter_results() {
        for (index, forfeit) in game.players.into_iter().zip(&result.forfeits) {
            let Some(forfeit) = forfeit else { continue };
            first_forfeits.entry((index, &forfeit.kind)).or_insert(forfeit);
        }
    }
    for ((index, _), forfeit) in first_forfeits {
        let text = runner::format_forfeit(&league.player_names()[index], forfeit);
        console.print_message(&Message::new("cli-duel-forfeit").with("report", text));
    }
    let report_path = report_path.display().to_string();
    console.print_message(&Message::new("cli-duel-report-path").with("path", report_path));
    console.write_stdout(|output| match console.json {
        true => standings.0.iter().try_for_each(|row| writeln!(output, "{}", json!(row))),
        false => write!(output, "{}", sanitize_text(&standings.format_text(translate))),
    })
}
