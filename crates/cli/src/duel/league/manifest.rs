//! `league.json`: everything that the results of a league depend on.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use quadrille_core::Settings;
use serde_json::{Value, json};

use crate::duel::arguments::MatchOptions;
use crate::duel::roster::paths::{get_extension, resolve_path};
use crate::duel::roster::{BotCode, BotCommand, Program};
use crate::duel::runner::{Participant, redact_paths};
use crate::error::Result;
use crate::files;

pub struct StoredManifest {
    pub value: Value,
    pub modified: SystemTime,
}

/// Returns the manifest in the version of `stored`. A version 1 league keeps its bots' names and
/// its default time limit of 1 s, so those are applied to `participants`.
pub fn create_manifest(
    participants: &mut [Participant],
    map_count: u16,
    settings: &Settings,
    options: &MatchOptions,
    stored: Option<&StoredManifest>,
) -> Result<Value> {
    let version_1 = stored.filter(|stored| stored.value["version"] == 1);
    let describe_bot = |(index, Participant { bot, code, policy }): (usize, &mut Participant)| {
        if let Some(name) =
            version_1.and_then(|stored| stored.value["bots"][index]["name"].as_str())
        {
            bot.name = name.into();
            bot.explicit_time_limit.get_or_insert(Duration::from_secs(1));
        }
        let program = match (&bot.program, version_1) {
            (Program::Builtin(level), _) => json!(level.name()),
            (Program::External(command), Some(stored)) => {
                describe_version_1(command, code, stored.modified)
            }
            (Program::External(command), None) => json!({
                "command": command.words.iter().map(|word| redact_paths(word, None)).collect::<Vec<_>>(),
                "checksum": code.compute_checksum(),
                "keep-running": command.keep_running,
                "sandbox": policy.is_some(),
            }),
        };
        json!({ "name": bot.name, "program": program, "milliseconds": bot.get_time_limit().as_millis() as u64 })
    };
    Ok(json!({
        "format": "quadrille-league",
        "version": if version_1.is_some() { 1 } else { 2 },
        "bots": participants.iter_mut().enumerate().map(describe_bot).collect::<Vec<_>>(),
        "maps": map_count,
        "seed": settings.seed(),
        "arenas": settings.to_snapshot(),
        "opening": options.growth.to_growth()?.opening(),
        "memory": options.memory,
    }))
}

/// The version 1 checksum covers only some of the files in the command. Any other file of the bot
/// counts as changed if it was modified after `start_time`.
fn describe_version_1(command: &BotCommand, code: &BotCode, start_time: SystemTime) -> Value {
    let arguments = command.words[1..].iter().map(|word| command.working_directory.join(word));
    let scripts =
        arguments.filter(|path| ["py", "js", "sh", "jar"].contains(&&*get_extension(path)));
    let program =
        command.words[0].contains(std::path::is_separator).then(|| command.executable.clone());
    let covered: Vec<_> = scripts.chain(program).map(|path| resolve_path(&path)).collect();
    let mut checksum = crc32fast::Hasher::new();
    for path in &covered {
        checksum.update(&files::read_bytes(Some(path), 256).unwrap_or_default());
    }
    let is_modified = |path: PathBuf| {
        !covered.contains(&path)
            && path
                .metadata()
                .and_then(|metadata| metadata.modified())
                .is_ok_and(|time| time > start_time)
    };
    let checksum = (!code.iter_files().any(is_modified)).then(|| checksum.finalize());
    json!({ "command": command.words, "checksum": checksum, "keep-running": command.keep_running == Some(true) })
}
