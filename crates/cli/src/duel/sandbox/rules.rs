//! The file system access of one sandboxed process. Everything else is denied.

use std::path::{Path, PathBuf};

use crate::duel::roster::paths::list_entries;

/// Each rule also covers everything below its path. No path contains a symbolic link.
#[derive(Clone, Default)]
pub struct Rules {
    /// May be read, listed and executed.
    pub readable: Vec<PathBuf>,
    /// May only be listed.
    pub listable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

impl Rules {
    /// Makes `path` readable, except for `excluded`. Rules cannot deny, so a directory that holds
    /// an excluded path is replaced by its other entries.
    pub fn allow_reading(&mut self, path: &Path, excluded: &[PathBuf]) {
        if excluded.iter().any(|excluded| path.starts_with(excluded)) {
            return;
        }
        if !excluded.iter().any(|excluded| excluded.starts_with(path)) {
            return self.readable.push(path.into());
        }
        self.listable.push(path.into());
        for entry in list_entries(path).iter().filter(|entry| !entry.is_symlink()) {
            self.allow_reading(entry, excluded);
        }
    }
}
