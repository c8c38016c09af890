//! `quadrille replay`

use std::path::PathBuf;

use quadrille_core::Message;
use quadrille_core::game::MetricValue;
use quadrille_play::{Recording, ReplaySummary};
use serde_json::json;

use crate::console::Console;
use crate::error::Result;
use crate::files;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  quadrille replay blocks-replay.json")]
pub struct Arguments {
    /// A replay saved from the page, the window or a duel match, up to 32 MiB [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(Arguments { file }: Arguments, console: &Console) -> Result {
    let recording =
        Recording::from_json(&files::read_text(file.as_deref(), Recording::MAX_MEBIBYTES)?)?;
    let ReplaySummary { outcome, stats } =
        quadrille_catalogue::create_catalogue().verify_replay(&recording)?;
    let headline =
        outcome.as_ref().map_or(Message::new("cli-unfinished"), |outcome| outcome.headline.clone());
    let mut lines = vec![recording.id.clone(), console.translate(&headline)];
    let mut json = json!({
        "id": recording.id,
        "finished": outcome.is_some(),
        "result": lines[1],
        "milliseconds": recording.time,
        "assisted": recording.assisted,
    });
    for stat in stats {
        lines.push(format!("{}: {}", console.translate(&Message::new(stat.label)), stat.value));
        // The JSON key of `blocks-stat-lines` is `lines`.
        let name = stat.label.rsplit('-').next().unwrap_or_default();
        json["stats"][name] = match stat.value {
            MetricValue::Hundredths(value) => json!(value as f64 / 100.0),
            value => json!(value.value()),
        };
    }
    console.print_result(lines.join("\n"), json)
}
