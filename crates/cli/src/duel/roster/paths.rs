//! Classifies the files and directories around bots.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Interpreted code, which names its dependencies in plain text.
const SCRIPT_EXTENSIONS: &[&str] =
    &["bash", "cjs", "class", "js", "lua", "mjs", "php", "pl", "pm", "py", "rb", "sh", "ts"];
const LIBRARY_EXTENSIONS: &[&str] = &["dll", "dylib", "jar", "node", "pyc", "so", "wasm"];
/// The standard user directories, in the product's three languages.
const PERSONAL_NAMES: &[&str] = &[
    "Desktop",
    "Documents",
    "Downloads",
    "Рабочий стол",
    "Документы",
    "Загрузки",
    "桌面",
    "文档",
    "下载",
];

pub fn get_file_name(path: impl AsRef<Path>) -> String {
    path.as_ref().file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn get_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

pub fn get_extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Resolves symbolic links in the longest prefix of `path` that exists.
pub fn resolve_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolve = |prefix: &Path| {
        let (mut resolved, rest) = (prefix.canonicalize().ok()?, path.strip_prefix(prefix).ok()?);
        resolved.extend(rest);
        Some(resolved)
    };
    path.ancestors().find_map(resolve).unwrap_or(path.clone())
}

/// Returns the entries of `directory` that are not hidden, sorted, or none if it is unreadable.
pub fn list_entries(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| !is_hidden(path)).collect();
    paths.sort();
    paths
}

pub fn is_hidden(path: &Path) -> bool {
    get_file_name(path).starts_with('.')
}

pub fn is_script(path: &Path) -> bool {
    SCRIPT_EXTENSIONS.contains(&&*get_extension(path))
}

pub fn is_library(path: &Path) -> bool {
    LIBRARY_EXTENSIONS.contains(&&*get_extension(path)) || get_file_name(path).contains(".so.")
}

/// Whether `path` is a file that can be imported or run, as opposed to data.
pub fn is_code(path: &Path) -> bool {
    let is_program = || get_extension(path).is_empty() && which::which(path).is_ok();
    path.is_file() && (is_script(path) || is_library(path) || is_program())
}

/// Whether `directory` holds a user's unrelated files, so that no bot can own it.
pub fn is_personal(directory: &Path) -> bool {
    let general = env::home_dir().into_iter().chain([env::temp_dir()]);
    general.map(|path| resolve_path(&path)).any(|path| path.starts_with(directory))
        || PERSONAL_NAMES.contains(&&*get_file_name(directory))
}

pub fn holds_league(directory: &Path) -> bool {
    directory.join("league.json").is_file()
}
