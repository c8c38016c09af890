//! A bot and the command that starts it.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use quadrille_duel::Level;

use super::paths::{get_file_name, is_code, resolve_path};
use super::system::is_system_path;

#[derive(Clone)]
pub struct Bot {
    pub name: String,
    pub program: Program,
    /// Per move, from `bots.toml` or `--time`.
    pub explicit_time_limit: Option<Duration>,
}

impl Bot {
    pub fn command(&self) -> Option<&BotCommand> {
        match &self.program {
            Program::Builtin(_) => None,
            Program::External(command) => Some(command),
        }
    }

    /// Returns the limit per move, which defaults to Botzone's for the bot's language.
    pub fn get_time_limit(&self) -> Duration {
        let seconds = match self.command().and_then(|command| Runtime::detect(&command.interpreter))
        {
            None => 1,
            Some(Runtime::Node) => 2,
            Some(Runtime::Java) => 3,
            Some(Runtime::Python) => 6,
        };
        self.explicit_time_limit.unwrap_or(Duration::from_secs(seconds))
    }
}

#[derive(Clone)]
pub enum Program {
    Builtin(Level),
    External(Box<BotCommand>),
}

/// An interpreter that has its own time limit and is often installed by a version manager.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runtime {
    Python,
    Node,
    Java,
}

impl Runtime {
    /// Recognises a program name or path, such as `python3.12` or `/usr/bin/node`.
    pub fn detect(program: &str) -> Option<Self> {
        let name = get_file_name(program);
        match name
            .trim_end_matches(".exe")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
        {
            "python" | "pypy" | "py" => Some(Self::Python),
            "node" | "nodejs" => Some(Self::Node),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct BotCommand {
    /// The program and its arguments, as written.
    pub words: Vec<String>,
    /// The absolute path of the first word.
    pub executable: PathBuf,
    /// The program in the `#!` line of a script given by path, or else the first word.
    pub interpreter: String,
    pub working_directory: PathBuf,
    /// `None` detects the mode from the bot's output.
    pub keep_running: Option<bool>,
    /// The `files` of `bots.toml`.
    pub data_paths: Vec<PathBuf>,
    /// Whether the user typed the command, so that it may name any file.
    pub is_typed: bool,
    /// Whether the bot was found by listing a directory, and so might be another bot's module.
    pub is_listed: bool,
    /// Whether the whole working directory belongs to this bot.
    pub owns_directory: bool,
}

impl BotCommand {
    /// Iterates over the arguments, split into the parts of `--flag=PATH` and `PATH:PATH`.
    pub fn iter_arguments(&self) -> impl Iterator<Item = &str> {
        self.words[1..]
            .iter()
            .flat_map(|word| [word.as_str()].into_iter().chain(word.split(['=', ':'])))
    }

    /// Returns the directories that the arguments name, such as a class path.
    pub fn list_argument_directories(&self) -> Vec<PathBuf> {
        let arguments = self.iter_arguments().filter(|argument| !argument.is_empty());
        let paths =
            arguments.map(|argument| self.working_directory.join(argument.trim_end_matches('*')));
        paths
            .filter(|path| path.is_dir())
            .map(|path| resolve_path(&path))
            .filter(|path| self.may_name(path))
            .collect()
    }

    /// Returns the files that the command names: its program, scripts, main class and data.
    pub fn list_entry_files(&self) -> Vec<PathBuf> {
        let is_own_program = self.words[0].contains(std::path::is_separator)
            && Runtime::detect(&self.words[0]).is_none();
        let mut paths: Vec<_> =
            is_own_program.then(|| self.executable.clone()).into_iter().collect();
        let mut directories = self.list_argument_directories();
        directories.push(self.working_directory.clone());
        for argument in self.iter_arguments() {
            paths.push(self.working_directory.join(argument));
            // `java Main` and `python3 -m bot` omit the extension.
            let names = ["class", "py"].map(|extension| format!("{argument}.{extension}"));
            paths.extend(
                directories
                    .iter()
                    .flat_map(|directory| names.iter().map(|name| directory.join(name))),
            );
        }
        let files = paths.iter().filter(|path| path.is_file()).map(|path| resolve_path(path));
        files.filter(|path| self.may_name(path)).collect()
    }

    /// Whether `path` becomes the bot's by being in its command. `/bin/sh` does not, and a
    /// submitted `bots.toml` or symbolic link must not expose a private file.
    fn may_name(&self, path: &Path) -> bool {
        let is_shared = is_system_path(path) && !is_system_path(&self.working_directory);
        let is_trusted = self.is_typed || !self.owns_directory && (path.is_dir() || is_code(path));
        !is_shared && (is_trusted || path.starts_with(&self.working_directory))
    }
}

/// Returns the program that the `#!` line of `script` runs.
pub fn read_interpreter(script: &Path) -> Option<String> {
    let line = BufReader::new(File::open(script).ok()?.take(256)).lines().next()?.ok()?;
    let mut words = line.strip_prefix("#!")?.split_whitespace();
    let is_program =
        |word: &&str| get_file_name(word) != "env" && !word.starts_with('-') && !word.contains('=');
    words.find(is_program).map(String::from)
}
