//! An in-memory mirror of the front end's storage.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_core::{Message, Random};
use quadrille_session::document;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Error;
use crate::host::Effect;
use crate::storage_key::{Collection, StorageKey, hash_text};

const DATA_FORMAT: &str = "quadrille-data";

/// Text values under keys. Each change is also queued as an [`Effect::Store`].
///
/// Methods take the keys of the profile in `scope`, unless their name says `raw`.
pub struct Storage {
    entries: BTreeMap<StorageKey, String>,
    /// The id of the current profile, or `None` for the first.
    pub scope: Option<String>,
    /// The prefixes that were requested, each with whether it has arrived.
    lazy_prefixes: BTreeMap<String, bool>,
    /// The keys that changed during a pending load, whose loaded values are outdated.
    changed_keys: BTreeSet<StorageKey>,
    random: Random,
    /// The requests that the front end has not received yet.
    pub effects: Vec<Effect>,
    /// The most recent quarantine that the player has not been told of.
    pub error: Option<Error>,
}

impl Storage {
    pub fn new(entries: BTreeMap<StorageKey, String>, seed: u64) -> Self {
        let (scope, lazy_prefixes, changed_keys, effects, error) = Default::default();
        Self {
            entries,
            scope,
            lazy_prefixes,
            changed_keys,
            random: Random::new(seed),
            effects,
            error,
        }
    }

    /// Returns a random name, so that no tab or window overwrites another's game.
    pub fn generate_name(&mut self) -> String {
        format!("{:016x}", self.random.next_u64())
    }

    /// Returns whether the lazy entries with `prefix` are loaded, and requests them if they are not.
    pub fn request_entries(&mut self, prefix: &str) -> bool {
        let mut covering = self.lazy_prefixes.iter().filter(|(it, _)| prefix.starts_with(*it));
        if covering.clone().next().is_none() {
            self.lazy_prefixes.insert(prefix.into(), false);
            self.effects.push(Effect::LoadEntries { prefix: prefix.into() });
            return false;
        }
        covering.any(|(_, is_loaded)| *is_loaded)
    }

    pub fn insert_loaded_entries(&mut self, prefix: &str, entries: Vec<(StorageKey, String)>) {
        for (key, value) in entries {
            if key.is_lazy() && !self.changed_keys.contains(&key) {
                self.entries.entry(key).or_insert(value);
            }
        }
        self.lazy_prefixes.insert(prefix.into(), true);
    }

    /// The loaded entries of every profile.
    pub fn raw_entries(&self) -> &BTreeMap<StorageKey, String> {
        &self.entries
    }

    /// Returns the names of the items of `game` in `collection`.
    pub fn list_names(&self, collection: Collection, game: &str) -> Vec<String> {
        // `~` sorts after every character of a valid name.
        let [start, end] = ["", "~"].map(|name| self.to_raw_key(collection.to_key(game, name)));
        let names =
            self.entries.range(start..end).filter_map(|(key, _)| match key.split_scope().1 {
                StorageKey::Item { name, .. } => Some(name.clone()),
                _ => None,
            });
        names.collect()
    }

    fn to_raw_key(&self, key: StorageKey) -> StorageKey {
        key.with_scope(self.scope.as_deref())
    }

    pub fn get_text(&self, key: &StorageKey) -> Option<&String> {
        self.entries.get(&self.to_raw_key(key.clone()))
    }

    pub fn contains(&self, key: &StorageKey) -> bool {
        self.get_text(key).is_some()
    }

    /// Deserialises the value at `key`, and quarantines it if that fails.
    pub fn read<T: DeserializeOwned>(&mut self, key: &StorageKey) -> Option<T> {
        let result = parse_value(self.get_text(key)?);
        result.map_err(|error| self.quarantine_entry(key, error)).ok()
    }

    pub fn write(&mut self, key: StorageKey, value: &impl Serialize) {
        self.write_text(key, Some(document::to_json(DATA_FORMAT, value)));
    }

    pub fn remove(&mut self, key: StorageKey) {
        self.write_text(key, None);
    }

    /// Stores serialised `value` at `key`, or deletes the key if `value` is `None`.
    pub fn write_text(&mut self, key: StorageKey, value: Option<String>) {
        self.write_raw_text(self.to_raw_key(key), value);
    }

    pub fn write_raw_text(&mut self, key: StorageKey, value: Option<String>) {
        if self.entries.get(&key) != value.as_ref() {
            self.apply_raw_change(key.clone(), value.clone());
            self.effects.push(Effect::Store { key, value });
        }
    }

    /// Updates the mirror with a change that is already stored.
    pub fn apply_raw_change(&mut self, key: StorageKey, value: Option<String>) {
        if self.lazy_prefixes.values().all(|is_loaded| *is_loaded) {
            self.changed_keys.clear();
        } else {
            self.changed_keys.insert(key.clone());
        }
        match value {
            Some(value) => self.entries.insert(key, value),
            None => self.entries.remove(&key),
        };
    }

    /// Stores `value` as `aside.HASH.KEY`, which backups include. Repeating this changes nothing.
    pub fn write_to_quarantine(&mut self, key: &StorageKey, value: String) {
        let key = StorageKey::Quarantined(format!("{}.{key}", hash_text(&value)));
        self.write_text(key, Some(value));
    }

    /// Moves the value at `key` to quarantine, and records `cause` for the next notice.
    pub fn quarantine_entry(&mut self, key: &StorageKey, cause: impl Into<Message>) {
        if let Some(value) = self.get_text(key).cloned() {
            self.write_to_quarantine(key, value);
        }
        self.remove(key.clone());
        self.error = Some(Error::Quarantined { key: key.to_string(), cause: cause.into() });
    }
}

/// Deserialises the stored `text` of a value.
pub fn parse_value<T: DeserializeOwned>(text: &str) -> Result<T, quadrille_session::Error> {
    document::from_json(DATA_FORMAT, text)
}

#[cfg(test)]
impl Default for Storage {
    fn default() -> Self {
        Self { lazy_prefixes: [(String::new(), true)].into(), ..Self::new(BTreeMap::new(), 1) }
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn write_queues_an_effect_only_when_the_value_changes() {
        let (mut storage, key) = (Storage::default(), StorageKey::Settings("app".into()));
        for value in [1, 1, 2] {
            storage.write(key.clone(), &value);
        }
        assert_eq!((storage.effects.len(), storage.read(&key)), (2, Some(2)));
    }

    #[test]
    fn list_names_selects_one_collection_of_one_game() {
        let mut storage = Storage::default();
        for key in ["save.maze.a", "save.maze.z9", "save.maze-2.b", "record.maze.c"] {
            storage.write(key.parse().unwrap(), &0);
        }
        assert_eq!(storage.list_names(Collection::Save, "maze"), ["a", "z9"]);
    }

    #[test]
    fn loaded_entries_do_not_revive_a_key_that_was_removed_meanwhile() {
        let [first, second] = ["a", "b"].map(|name| Collection::Record.to_key("maze", name));
        let mut storage = Storage::new(BTreeMap::new(), 1);
        assert!(!storage.request_entries("record.") && !storage.request_entries("record.maze."));
        assert_eq!(storage.effects, [Effect::LoadEntries { prefix: "record.".into() }]);
        storage.apply_raw_change(first.clone(), None);
        storage.insert_loaded_entries("record.", vec![(first, "1".into()), (second, "2".into())]);
        assert!(storage.request_entries("record.maze."));
        assert_eq!(storage.list_names(Collection::Record, "maze"), ["b"]);
    }

    #[test]
    fn read_quarantines_a_damaged_value() {
        let key = StorageKey::Bindings("maze".into());
        let mut storage = Storage::new([(key.clone(), "{".into())].into(), 1);
        assert_eq!(storage.read::<u32>(&key), None);
        assert_matches!(storage.error, Some(Error::Quarantined { .. }));
        let entries: Vec<_> = storage.raw_entries().iter().collect();
        assert_matches!(entries[..], [(StorageKey::Quarantined(_), value)] if value == "{");
    }
}
