//! The data directory: one file for each storage key, replaced atomically.
//!
//! Every save and record has its own key, so two windows need no lock.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use quadrille_play::{LAZY_KEY_PREFIXES, StorageKey};

use super::files::write_atomically;

const EXTENSION: &str = ".json";

/// A key and its new value, or `None` for a deletion.
pub type Change = (StorageKey, Option<String>);
/// A file's modification time and length.
type FileVersion = (Option<SystemTime>, u64);

pub struct DataDirectory {
    /// `None` if the user has no home directory.
    path: Option<PathBuf>,
    /// The version of each file that this window last read or wrote.
    versions: BTreeMap<StorageKey, FileVersion>,
    /// The prefixes of the lazy keys that the app has loaded.
    loaded_prefixes: BTreeSet<String>,
    /// What remains of the batches that failed, which the next call to `store` retries.
    pending_batches: Vec<Vec<Change>>,
}

impl DataDirectory {
    pub fn new(path: Option<PathBuf>) -> Self {
        let (versions, loaded_prefixes, pending_batches) = Default::default();
        Self { path, versions, loaded_prefixes, pending_batches }
    }

    pub fn has_pending_changes(&self) -> bool {
        !self.pending_batches.is_empty()
    }

    /// Applies `batch`, which may free space, and then the pending batches. Returns the first error.
    pub fn store(&mut self, batch: Vec<Change>) -> io::Result<()> {
        let (mut batches, mut result) = (std::mem::take(&mut self.pending_batches), Ok(()));
        let keys: BTreeSet<_> = batch.iter().map(|(key, _)| key).collect();
        batches.iter_mut().for_each(|old| old.retain(|(key, _)| !keys.contains(key)));
        for mut batch in [batch].into_iter().chain(batches) {
            // A batch stops at its first error, because a deletion may depend on an earlier write.
            let failure = batch.iter().enumerate().find_map(|(index, (key, value))| {
                Some((index, self.apply_change(key, value.as_deref()).err()?))
            });
            if let Some((index, error)) = failure {
                self.pending_batches.push(batch.split_off(index));
                result = result.and(Err(error));
            }
        }
        result
    }

    fn apply_change(&mut self, key: &StorageKey, value: Option<&str>) -> io::Result<()> {
        let directory = self.path.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let path = directory.join(format!("{key}{EXTENSION}"));
        if let Some(value) = value {
            fs::create_dir_all(directory)?;
            write_atomically(&path, value.as_bytes())?;
            self.versions.insert(key.clone(), get_version(&fs::metadata(path)?));
        } else {
            self.versions.remove(key);
            _ = fs::remove_file(path);
        }
        Ok(())
    }

    /// Returns what other processes have written or deleted since the previous call, except under
    /// the lazy keys that are not loaded.
    pub fn read_changes(&mut self) -> Vec<Change> {
        let loaded_prefixes = self.loaded_prefixes.clone();
        self.scan_files(|key| {
            !LAZY_KEY_PREFIXES.iter().any(|prefix| key.starts_with(prefix))
                || loaded_prefixes.iter().any(|prefix| key.starts_with(prefix))
        })
    }

    /// Returns the entries whose keys start with `prefix`, with the pending changes applied.
    pub fn load_entries(&mut self, prefix: &str) -> Vec<(StorageKey, String)> {
        let has_prefix = |key: &StorageKey| key.to_string().starts_with(prefix);
        self.loaded_prefixes.insert(prefix.into());
        self.versions.retain(|key, _| !has_prefix(key));
        let mut entries = BTreeMap::from_iter(self.scan_files(|key| key.starts_with(prefix)));
        let pending_changes = self.pending_batches.iter().flatten();
        entries.extend(pending_changes.filter(|(key, _)| has_prefix(key)).cloned());
        entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// Returns the changes to the keys for which `is_included` holds, and deletes temporary files.
    fn scan_files(&mut self, is_included: impl Fn(&str) -> bool) -> Vec<Change> {
        let Some(Ok(entries)) = self.path.as_ref().map(fs::read_dir) else { return Vec::new() };
        let old_versions = self.versions.extract_if(.., |key, _| is_included(&key.to_string()));
        let (mut old_versions, mut changes) = (BTreeMap::from_iter(old_versions), Vec::new());
        for entry in entries.flatten() {
            let name = entry.file_name().into_string().unwrap_or_default();
            let stem = name.strip_suffix(EXTENSION).filter(|stem| is_included(stem));
            if let Some(Ok(key)) = stem.map(str::parse::<StorageKey>) {
                let Ok(version) = entry.metadata().as_ref().map(get_version) else { continue };
                if old_versions.remove(&key) != Some(version) {
                    let Ok(bytes) = fs::read(entry.path()) else { continue };
                    changes.push((key.clone(), Some(String::from_utf8_lossy(&bytes).into())));
                }
                self.versions.insert(key, version);
            } else if name.starts_with('.')
                && name.contains(&format!("{EXTENSION}."))
                && fs::File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
            {
                // No window holds this temporary file's lock, so its writer was killed.
                _ = fs::remove_file(entry.path());
            }
        }
        changes.extend(old_versions.into_keys().map(|key| (key, None)));
        changes
    }
}

fn get_version(metadata: &Metadata) -> FileVersion {
    (metadata.modified().ok(), metadata.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_change(key: &str, value: Option<&str>) -> Change {
        (key.parse().unwrap(), value.map(String::from))
    }

    #[test]
    fn read_changes_returns_only_changes_of_other_windows() {
        let home = tempfile::tempdir().unwrap();
        let [mut local, mut other] =
            [(); 2].map(|()| DataDirectory::new(Some(home.path().join("data"))));
        local.store(vec![create_change("save.maze.a", Some("1"))]).unwrap();
        other.store(vec![create_change("save.maze.b", Some("2"))]).unwrap();
        assert_eq!(local.read_changes(), [create_change("save.maze.b", Some("2"))]);
        other.store(vec![create_change("save.maze.a", None)]).unwrap();
        assert_eq!(local.read_changes(), [create_change("save.maze.a", None)]);
        assert_eq!(local.read_changes(), []);
    }

    #[test]
    fn lazy_keys_are_read_only_after_their_prefix_is_loaded() {
        let home = tempfile::tempdir().unwrap();
        let [mut local, mut other] = [(); 2].map(|()| DataDirectory::new(Some(home.path().into())));
        let [own, first, second] = ["record.duel.a", "record.maze.a", "record.maze.b"];
        local.store(vec![create_change(own, Some("0"))]).unwrap();
        other.store(vec![create_change(first, Some("1"))]).unwrap();
        assert_eq!(local.read_changes(), []);
        assert_eq!(local.load_entries("record.maze."), [(first.parse().unwrap(), "1".into())]);
        other.store(vec![create_change(second, Some("2"))]).unwrap();
        assert_eq!(local.read_changes(), [create_change(second, Some("2"))]);
    }

    #[test]
    fn failed_write_is_retried_and_defers_only_deletions_of_its_batch() {
        let home = tempfile::tempdir().unwrap();
        let get_path = |key: &str| home.path().join(format!("{key}.json"));
        let [finished, other, record] = ["save.maze.a", "save.maze.b", "record.maze.a"];
        let mut directory = DataDirectory::new(Some(home.path().into()));
        directory.store([finished, other].map(|key| create_change(key, Some("1"))).into()).unwrap();
        fs::create_dir(get_path(record)).unwrap();
        let batch = vec![create_change(record, Some("2")), create_change(finished, None)];
        directory.store(batch).unwrap_err();
        directory.store(vec![create_change(other, None)]).unwrap_err();
        assert_eq!([finished, other].map(|key| get_path(key).exists()), [true, false]);

        fs::remove_dir(get_path(record)).unwrap();
        directory.store(Vec::new()).unwrap();
        assert_eq!(fs::read_to_string(get_path(record)).unwrap(), "2");
        assert!(!get_path(finished).exists());
    }

    #[test]
    fn read_changes_deletes_temporary_files_unless_locked() {
        let home = tempfile::tempdir().unwrap();
        let paths = ["a", "b"].map(|name| home.path().join(format!(".save.maze.1.json.{name}")));
        let files = paths.each_ref().map(|path| fs::File::create(path).unwrap());
        files[0].lock().unwrap();
        assert_eq!(DataDirectory::new(Some(home.path().into())).read_changes(), []);
        assert_eq!(paths.map(|path| path.exists()), [true, false]);
    }
}
