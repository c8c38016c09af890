//! Resolves bot arguments: commands, files, directories and `bots.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use quadrille_core::Message;
use serde::Deserialize;

use super::bot::{Bot, BotCommand, Program, Runtime, read_interpreter};
use super::paths::{
    get_extension, get_file_name, get_stem, holds_league, list_entries, resolve_path,
};
use crate::arguments::parse_duration;
use crate::console::Console;
use crate::duel::error::Error;
use crate::error::{CliError, Result};
use crate::files::{self, FileError};

const MAX_BOT_COUNT: usize = 200;
const CONFIG_NAME: &str = "bots.toml";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const SOURCE_EXTENSIONS: &[&str] =
    &["c", "cc", "cpp", "cxx", "cs", "go", "java", "kt", "pas", "rs", "ts"];
/// Files that are never bots, even on a file system that marks every file as executable.
const DOCUMENT_EXTENSIONS: &[&str] =
    &["csv", "h", "hpp", "html", "json", "jsonl", "log", "md", "pdf", "toml", "txt"];

/// Returns the bots that `arguments` specify. `time_limit` applies unless `bots.toml` sets one.
pub fn discover_bots(
    arguments: &[String],
    time_limit: Option<Duration>,
    console: &Console,
) -> Result<Vec<Bot>> {
    let mut bots = Vec::new();
    for argument in arguments {
        bots.extend(resolve_argument(argument, console)?);
        (bots.len() <= MAX_BOT_COUNT).ok_or(Error::TooManyBots { max: MAX_BOT_COUNT })?;
    }
    for bot in &mut bots {
        bot.explicit_time_limit = bot.explicit_time_limit.or(time_limit);
    }
    Ok(bots)
}

fn resolve_argument(argument: &str, console: &Console) -> Result<Vec<Bot>> {
    let path = Path::new(argument);
    if path.is_dir() {
        return BotDirectory::open(&path.join(CONFIG_NAME))?.resolve_all(console);
    }
    if path.is_file() && get_extension(path) == "toml" {
        return BotDirectory::open(path)?.resolve_entries();
    }
    let directory = BotDirectory::open(&path.with_file_name(CONFIG_NAME))?;
    let bot = if path.is_file() {
        directory.resolve_file(path)?
    } else if directory.entries.contains_key(&get_file_name(path)) {
        directory.resolve_entry(&get_file_name(path))?
    } else {
        let words = split_command(argument)?;
        let name = words.iter().map(get_file_name).collect::<Vec<_>>().join(" ");
        let bot = create_bot(name, words, Path::new("."), &ConfigEntry::default())?;
        update_command(bot, |command| command.is_typed = true)
    };
    Ok(vec![bot])
}

/// One table of `bots.toml`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct ConfigEntry {
    command: Option<String>,
    time: Option<String>,
    #[serde(alias = "keep_running")]
    keep_running: Option<bool>,
    files: Vec<PathBuf>,
}

/// A directory of bots, with the entries of its `bots.toml`.
struct BotDirectory {
    path: PathBuf,
    entries: BTreeMap<String, ConfigEntry>,
}

impl BotDirectory {
    fn open(config_path: &Path) -> Result<Self> {
        let text = config_path.is_file().then(|| files::read_text(Some(config_path), 1));
        let entries = toml::from_str(&text.transpose()?.unwrap_or_default()).map_err(|error| {
            FileError::read(config_path, &io::Error::other(error.to_string().trim_end()))
        })?;
        Ok(Self { path: Path::new(".").join(config_path).with_file_name(""), entries })
    }

    /// Resolves the entries, the other files and the subdirectories. One that cannot be run is
    /// reported and skipped.
    fn resolve_all(&self, console: &Console) -> Result<Vec<Bot>> {
        fs::read_dir(&self.path).map_err(|error| FileError::read(&self.path, &error))?;
        let (mut bots, mut skipped) = (self.resolve_entries()?, Vec::new());
        let words: Vec<_> = bots
            .iter()
            .filter_map(Bot::command)
            .flat_map(|command| command.words.clone())
            .collect();
        let mut paths = self.list_candidates();
        paths.retain(|path| {
            let is_in_word =
                |word| Path::new(word).iter().any(|part| Some(part) == path.file_name());
            self.find_entry(path).is_none() && !words.iter().any(is_in_word)
        });
        let (subdirectories, files): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| path.is_dir());
        for path in files {
            match self.resolve_file(path) {
                Ok(bot) => bots.push(update_command(bot, |command| command.is_listed = true)),
                Err(error) => skipped.push((get_stem(path), error)),
            }
        }
        // Beside other bots, a subdirectory with no `main` file is a package.
        let has_packages = !bots.is_empty();
        for path in subdirectories {
            if !has_packages || list_entries(path).iter().any(|path| is_main(path)) {
                match self.resolve_subdirectory(path) {
                    Ok(bot) => bots.push(bot),
                    Err(error) => skipped.push((get_file_name(path), error)),
                }
            }
        }
        // A source file beside its compiled program needs no message.
        for (name, error) in skipped {
            if let CliError::InvalidInput(cause) = error
                && bots.iter().all(|bot| bot.name != name)
            {
                console.print_message(
                    &Message::new("cli-duel-skipped").with("cause", Message::from(cause)),
                );
            }
        }
        bots.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(bots)
    }

    /// Lists the files and subdirectories that could be bots.
    fn list_candidates(&self) -> Vec<PathBuf> {
        let mut paths = list_entries(&self.path);
        paths.retain(|path| {
            let is_document = DOCUMENT_EXTENSIONS.contains(&&*get_extension(path));
            !get_file_name(path).starts_with('_')
                && (path.is_file() && !is_document || path.is_dir() && !holds_league(path))
        });
        paths
    }

    fn find_entry(&self, path: &Path) -> Option<&ConfigEntry> {
        self.entries.get(&get_file_name(path)).or_else(|| self.entries.get(&get_stem(path)))
    }

    fn resolve_entries(&self) -> Result<Vec<Bot>> {
        self.entries.keys().map(|name| self.resolve_entry(name)).collect()
    }

    /// Resolves the entry's command, or else the file or subdirectory that is called `name`.
    fn resolve_entry(&self, name: &str) -> Result<Bot> {
        if let entry @ ConfigEntry { command: Some(command), .. } = &self.entries[name] {
            return create_bot(name.into(), split_command(command)?, &self.path, entry);
        }
        let mut paths = self.list_candidates();
        paths.retain(|path| get_stem(path) == name || get_file_name(path) == name);
        paths.sort_by_key(|path| path.is_dir());
        let bots = paths.iter().map(|path| match path.is_dir() {
            true => self.resolve_subdirectory(path),
            false => self.resolve_file(path),
        });
        let path = self.path.display().to_string();
        bots.min_by_key(Result::is_err).ok_or(Error::NoFileForEntry { name: name.into(), path })?
    }

    /// Resolves a directory that holds one bot: the only entry of its `bots.toml`, its `main` file,
    /// or its only runnable file.
    fn resolve_subdirectory(&self, path: &Path) -> Result<Bot> {
        let mut directory = Self::open(&path.join(CONFIG_NAME))?;
        let mut files = directory.list_candidates();
        files.retain(|path| path.is_file());
        if files.iter().any(|path| is_main(path)) {
            files.retain(|path| is_main(path));
        }
        let mut bots: Vec<_> = if directory.entries.len() == 1 {
            directory.resolve_entries()?.into_iter().map(Ok).collect()
        } else {
            // The parent's table for this directory applies to its file.
            if let Some(entry) = self.find_entry(path) {
                directory
                    .entries
                    .extend(files.iter().map(|file| (get_file_name(file), entry.clone())));
            }
            files.iter().map(|file| directory.resolve_file(file)).collect()
        };
        if bots.iter().any(Result::is_ok) {
            bots.retain(Result::is_ok);
        }
        let [bot] =
            bots.try_into().map_err(|_| Error::NoMainFile { path: path.display().to_string() })?;
        let bot = Bot { name: get_file_name(path), ..bot? };
        Ok(update_command(bot, |command| command.owns_directory = true))
    }

    fn resolve_file(&self, path: &Path) -> Result<Bot> {
        let entry = self.find_entry(path).cloned().unwrap_or_default();
        let file = format!("./{}", get_file_name(path));
        let words = match (&entry.command, &*get_extension(path)) {
            (Some(command), _) => split_command(command)?,
            (_, "py") => vec![PYTHON.into(), file],
            (_, "js" | "mjs" | "cjs") => vec!["node".into(), file],
            (_, extension) if SOURCE_EXTENSIONS.contains(&extension) => {
                return Err(Error::UncompiledSource { path: path.display().to_string() }.into());
            }
            _ if which::which_in(&file, None::<&str>, &self.path).is_err() => {
                return Err(Error::NotExecutable { path: path.display().to_string() }.into());
            }
            _ => vec![file],
        };
        create_bot(get_stem(path), words, &self.path, &entry)
    }
}

fn is_main(path: &Path) -> bool {
    get_stem(path).eq_ignore_ascii_case("main")
}

fn update_command(mut bot: Bot, update: impl FnOnce(&mut BotCommand)) -> Bot {
    if let Program::External(command) = &mut bot.program {
        update(command);
    }
    bot
}

/// Splits `command` into one or more words by shell quoting rules.
fn split_command(command: &str) -> Result<Vec<String>, Error> {
    let words = shlex::split(command).filter(|words| !words.is_empty());
    words.ok_or_else(|| Error::InvalidCommand { command: command.into() })
}

fn create_bot(
    name: String,
    words: Vec<String>,
    directory: &Path,
    entry: &ConfigEntry,
) -> Result<Bot> {
    let time_limit = entry.time.as_deref().map(parse_duration).transpose();
    let explicit_time_limit = time_limit.map_err(|_| Error::InvalidTime { name: name.clone() })?;
    if let Some(level) = words.join(" ").strip_prefix("builtin:") {
        return Ok(Bot { name, program: Program::Builtin(level.parse()?), explicit_time_limit });
    }
    let working_directory = resolve_path(directory);
    let executable = which::which_in(&words[0], env::var_os("PATH"), &working_directory)
        .map_err(|_| Error::ProgramNotFound { program: words[0].clone() })?;
    let resolve_data_path = |path: &PathBuf| {
        let resolved = working_directory.join(path).canonicalize().ok();
        let error = Error::InvalidDataPath { name: name.clone(), path: path.display().to_string() };
        resolved.filter(|path| path.starts_with(&working_directory)).ok_or(error)
    };
    let data_paths = entry.files.iter().map(resolve_data_path).collect::<Result<_, _>>()?;
    // A version manager's `python3` is a shell script, whose `#!` line is not the bot's.
    let script_interpreter =
        read_interpreter(&executable).filter(|_| Runtime::detect(&words[0]).is_none());
    let command = BotCommand {
        interpreter: script_interpreter.unwrap_or_else(|| words[0].clone()),
        keep_running: entry.keep_running,
        words,
        executable,
        working_directory,
        data_paths,
        ..BotCommand::default()
    };
    Ok(Bot { name, program: Program::External(Box::new(command)), explicit_time_limit })
}
