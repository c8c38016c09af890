//! Decides which files belong to a bot. The sandbox grants them, and a league records their checksum.
//!
//! A bot that owns its directory has all of it. Any other has the files in its command, and the
//! modules beside them that its code names, directly or indirectly. Naming a file never grants
//! another bot's files, a league's results or unrelated data.

use std::collections::{BTreeSet, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::bot::{Bot, BotCommand, read_interpreter};
use super::paths::{
    get_extension, get_file_name, get_stem, holds_league, is_code, is_hidden, is_library,
    is_personal, is_script, list_entries, resolve_path,
};

/// The length of the prefix of a script that is searched for names.
const MAX_SCRIPT_BYTES: u64 = 4 << 20;
/// Bounds the search of a large directory that a script happens to name.
const MAX_PACKAGE_ENTRY_COUNT: usize = 10_000;

/// All paths are absolute and free of symbolic links.
#[derive(Default)]
pub struct BotCode {
    /// The bot's files and whole directories.
    pub paths: BTreeSet<PathBuf>,
    /// The directories that the bot may list, with their subdirectories.
    pub packages: Vec<PathBuf>,
    /// The files and directories beside the bot that it imports, by their unresolved paths.
    pub imports: Vec<PathBuf>,
    /// Other bots' files and the results.
    pub excluded: Vec<PathBuf>,
    /// The files that the code names but that are not the bot's.
    pub withheld: Vec<PathBuf>,
    /// The command and the scripts.
    text: String,
    /// The identifiers in `text`.
    words: HashSet<String>,
}

impl BotCode {
    /// Returns the code of each of `bots`, which is empty for a built-in one.
    pub fn collect_all(bots: &[Bot], output_paths: &[PathBuf]) -> Vec<Self> {
        let roots: Vec<_> =
            bots.iter().map(|bot| bot.command().map(list_roots).unwrap_or_default()).collect();
        let output_paths: Vec<_> = output_paths.iter().map(|path| resolve_path(path)).collect();
        let collect = |(bot, own_roots): (&Bot, &Vec<PathBuf>)| {
            let is_foreign = |path: &&PathBuf| !own_roots.iter().any(|root| root.starts_with(path));
            let excluded = roots.iter().flatten().chain(&output_paths).filter(is_foreign);
            bot.command().map(|command| Self::collect(command, excluded.cloned().collect()))
        };
        bots.iter().zip(&roots).map(collect).map(Option::unwrap_or_default).collect()
    }

    pub fn collect(command: &BotCommand, excluded: Vec<PathBuf>) -> Self {
        let mut code = Self { excluded, ..Self::default() };
        let entries = command.list_entry_files();
        entries.iter().for_each(|file| code.add_file(file));
        code.paths.extend(command.data_paths.iter().cloned());
        // The directories in a file's path are not names that the bot imports.
        let is_file = |word: &&String| command.working_directory.join(word).is_file();
        command.words.iter().filter(|word| !is_file(word)).for_each(|word| code.add_text(word));

        if command.owns_directory {
            // A symbolic link may lead out of the directory. One that stays inside needs no rule.
            let is_own = |path: &PathBuf| !path.is_symlink() && !holds_league(path);
            code.paths.extend(list_entries(&command.working_directory).into_iter().filter(is_own));
            code.packages.push(command.working_directory.clone());
            return code;
        }
        let mut directories = BTreeSet::from_iter(command.list_argument_directories());
        for directory in
            directories.iter().filter(|path| !command.working_directory.starts_with(path))
        {
            code.add_package(directory);
        }
        directories.extend(entries.iter().filter_map(|file| file.parent()).map(PathBuf::from));
        if directories.is_empty() {
            directories.insert(command.working_directory.clone());
        }
        code.add_imports(
            directories.iter().flat_map(|path| list_entries(path)).collect(),
            &entries,
        );
        code
    }

    /// Whether the command or a script contains the identifier `word`.
    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    /// Iterates over the files in [`Self::paths`] that can affect the bot's play.
    pub fn iter_files(&self) -> impl Iterator<Item = PathBuf> {
        let is_relevant = |path: &Path| {
            let is_output = get_extension(path) == "log"
                || ["__pycache__", "nohup.out"].contains(&&*get_file_name(path));
            !is_output && !self.is_excluded(path)
        };
        self.paths.iter().flat_map(move |path| walk_files(path, is_relevant))
    }

    /// Computes the CRC-32 of the names and contents of [`Self::iter_files`].
    pub fn compute_checksum(&self) -> u32 {
        let (mut checksum, mut buffer) = (crc32fast::Hasher::new(), vec![0; 1 << 16]);
        for path in self.iter_files() {
            checksum.update(get_file_name(&path).as_bytes());
            let Ok(mut file) = File::open(path) else { continue };
            while let Ok(count @ 1..) = file.read(&mut buffer) {
                checksum.update(&buffer[..count]);
            }
        }
        checksum.finalize()
    }

    fn is_excluded(&self, path: &Path) -> bool {
        self.excluded.iter().any(|excluded| path.starts_with(excluded))
    }

    /// Adds those of `candidates` that the code names, until the added files name no more.
    fn add_imports(&mut self, mut candidates: Vec<PathBuf>, entries: &[PathBuf]) {
        let is_compiled = self.paths.iter().any(|path| !is_text_script(path));
        while let Some(index) = candidates
            .iter()
            .position(|path| self.is_named(path) || is_compiled && is_library(path))
        {
            let path = candidates.swap_remove(index);
            let resolved = resolve_path(&path);
            let is_named_after =
                |roots: &[PathBuf]| roots.iter().any(|root| is_named_after(&path, root));
            let is_own_name = is_named_after(entries);
            let is_foreign =
                self.is_excluded(&resolved) || !is_own_name && is_named_after(&self.excluded);
            let is_own_data =
                (is_own_name || get_file_name(&path).starts_with('_')) && !path.is_symlink();

            let is_granted = if self.paths.iter().any(|granted| resolved.starts_with(granted)) {
                true
            } else if is_foreign || holds_league(&path) {
                false
            } else if path.is_dir() && !is_own_data {
                !path.is_symlink()
                    && !path.parent().is_some_and(is_personal)
                    && self.add_package(&path)
            } else if is_code(&resolved)
                || is_own_data && (path.is_dir() || self.text.contains(&get_file_name(&path)))
            {
                self.add_package(&resolved);
                self.paths.insert(resolved);
                true
            } else {
                false
            };
            if is_granted {
                self.imports.push(path);
            } else if path.is_file() && self.is_opened(&path) {
                self.withheld.push(path);
            }
        }
    }

    /// Whether the code contains every identifier in the name of `path`, up to the first dot.
    fn is_named(&self, path: &Path) -> bool {
        let name = get_file_name(path);
        let mut words = split_words(name.split('.').next().unwrap_or_default()).peekable();
        words.peek().is_some() && words.all(|word| self.mentions(word))
    }

    /// Whether the code evidently imports or opens `file`.
    fn is_opened(&self, file: &Path) -> bool {
        let imports =
            ["import ", "from ", "./"].map(|prefix| format!("{prefix}{}", get_stem(file)));
        self.text.contains(&get_file_name(file))
            || is_code(file) && imports.iter().any(|text| self.text.contains(text))
    }

    /// Adds the code, but not the data, at or below `root`. Returns whether there is any.
    fn add_package(&mut self, root: &Path) -> bool {
        // Virtual environments and `node_modules` are granted as libraries instead.
        let is_own = |path: &Path| {
            !self.is_excluded(path)
                && !path.ends_with("node_modules")
                && !path.join("pyvenv.cfg").exists()
        };
        let files = walk_files(root, is_own).take(MAX_PACKAGE_ENTRY_COUNT);
        let files: Vec<_> =
            files.filter(|file| is_code(file) || file.ends_with("package.json")).collect();
        files.iter().for_each(|file| self.add_file(file));
        if !files.is_empty() && root.is_dir() {
            self.packages.push(root.into());
        }
        !files.is_empty()
    }

    fn add_file(&mut self, file: &Path) {
        if self.paths.insert(file.into())
            && is_text_script(file)
            && let Ok(bytes) = read_prefix(file)
        {
            self.add_text(&String::from_utf8_lossy(&bytes));
        }
    }

    fn add_text(&mut self, text: &str) {
        self.words.extend(split_words(text).map(String::from));
        self.text.extend([text, "\n"]);
    }
}

/// Returns the paths that are the bot's whatever its code says, and so are no other bot's.
fn list_roots(command: &BotCommand) -> Vec<PathBuf> {
    match command.owns_directory {
        true => vec![command.working_directory.clone()],
        false => [command.list_entry_files(), command.data_paths.clone()].concat(),
    }
}

/// Whether the name of `path` is like `alice`, `alice.json` or `_alice_utils.py` for `alice.py`.
fn is_named_after(path: &Path, bot_file: &Path) -> bool {
    let name = get_file_name(path);
    let suffix = name.trim_start_matches('_').strip_prefix(&get_stem(bot_file));
    is_code(bot_file)
        && suffix
            .is_some_and(|suffix| suffix.is_empty() || suffix.starts_with(['_', '-', '.', '$']))
}

fn is_text_script(file: &Path) -> bool {
    is_script(file) || read_interpreter(file).is_some()
}

fn read_prefix(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_SCRIPT_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Iterates in name order over the regular files at or below `root`, skipping hidden entries,
/// leagues' directories and the entries for which `predicate` is false.
fn walk_files(root: &Path, predicate: impl Fn(&Path) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(move |entry| {
        let is_skipped = entry.depth() > 0 && is_hidden(entry.path()) || holds_league(entry.path());
        !is_skipped && predicate(entry.path())
    });
    entries.flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}
