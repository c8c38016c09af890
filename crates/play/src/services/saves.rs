//! The unfinished games of one game.

use quadrille_core::Millis;
use quadrille_session::Recording;
use serde::{Deserialize, Serialize};

use super::storage::Storage;
use crate::storage_key::{Collection, StorageKey};

/// A longer puzzle is too slow to write with every save, so it is stored once, under its own key.
const MAX_INLINE_PUZZLE_BYTES: usize = 100_000;

/// The stored form of a save or a replay.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    #[serde(rename = "at")]
    pub timestamp: Millis,
    #[serde(rename = "game")]
    pub recording: Recording,
}

/// Returns the part of a save's or record's `name` that all copies of one game share.
pub fn get_lineage(name: &str) -> &str {
    name.split('-').next().unwrap_or_default()
}

pub struct SaveSummary {
    pub name: String,
    pub id: String,
    pub game_time: Millis,
    timestamp: Millis,
}

pub struct SaveList {
    game: String,
    /// Newest first.
    pub summaries: Vec<SaveSummary>,
}

impl SaveList {
    pub fn load(game: &str, storage: &mut Storage) -> Self {
        let mut saves = Self { game: game.into(), summaries: Vec::new() };
        for name in storage.list_names(Collection::Save, game) {
            if let Some(stored) = storage.read(&saves.get_key(&name)) {
                saves.insert_summary(name, &stored);
            }
        }
        saves
    }

    pub fn get_key(&self, name: &str) -> StorageKey {
        Collection::Save.to_key(&self.game, name)
    }

    /// Returns the key of the large puzzle that all saves of the game `id` share.
    fn get_puzzle_key(&self, id: &str) -> StorageKey {
        Collection::Puzzle.to_hashed_key(&self.game, id)
    }

    pub fn read_save(&self, name: &str, storage: &mut Storage) -> Option<Recording> {
        let StoredGame { mut recording, .. } = storage.read(&self.get_key(name))?;
        if recording.puzzle.is_empty() {
            recording.puzzle =
                storage.read(&self.get_puzzle_key(&recording.id)).unwrap_or_default();
        }
        Some(recording)
    }

    pub fn write_save(&mut self, name: &str, mut stored: StoredGame, storage: &mut Storage) {
        if stored.recording.puzzle.len() > MAX_INLINE_PUZZLE_BYTES {
            let key = self.get_puzzle_key(&stored.recording.id);
            let puzzle = std::mem::take(&mut stored.recording.puzzle);
            if !storage.contains(&key) {
                storage.write(key, &puzzle);
            }
        }
        // If the system clock was set back, this save must still be the newest.
        if let Some(newest) = self.summaries.first() {
            stored.timestamp = stored.timestamp.max(newest.timestamp.saturating_add(1));
        }
        storage.write(self.get_key(name), &stored);
        self.summaries.retain(|save| save.name != name);
        self.insert_summary(name.into(), &stored);
    }

    /// Removes the save `name`, and its large puzzle unless another save shares that.
    pub fn remove_save(&mut self, name: &str, storage: &mut Storage) {
        storage.remove(self.get_key(name));
        let removed = self.summaries.extract_if(.., |save| save.name == name).next();
        if let Some(SaveSummary { id, .. }) = removed
            && self.summaries.iter().all(|save| save.id != id)
        {
            storage.remove(self.get_puzzle_key(&id));
        }
    }

    fn insert_summary(
        &mut self,
        name: String,
        &StoredGame { timestamp, ref recording }: &StoredGame,
    ) {
        let index = self.summaries.partition_point(|save| save.timestamp > timestamp);
        let (id, game_time) = (recording.id.clone(), recording.time);
        self.summaries.insert(index, SaveSummary { name, id, game_time, timestamp });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_game(timestamp: Millis, puzzle_length: usize) -> StoredGame {
        let puzzle = "#".repeat(puzzle_length);
        StoredGame { timestamp, recording: Recording { puzzle, ..Recording::default() } }
    }

    #[test]
    fn the_last_written_save_is_the_newest_even_if_the_clock_was_set_back() {
        let mut storage = Storage::default();
        let mut saves = SaveList::load("test", &mut storage);
        saves.write_save("a", create_game(900, 1), &mut storage);
        saves.write_save("b", create_game(100, 1), &mut storage);
        assert_eq!(SaveList::load("test", &mut storage).summaries[0].name, "b");
    }

    #[test]
    fn a_large_puzzle_is_stored_once_and_removed_with_its_last_save() {
        let (mut storage, length) = (Storage::default(), MAX_INLINE_PUZZLE_BYTES + 1);
        let mut saves = SaveList::load("test", &mut storage);
        saves.write_save("a", create_game(1, length), &mut storage);
        saves.write_save("b", create_game(2, length), &mut storage);
        assert_eq!(storage.raw_entries().len(), 3);
        saves.remove_save("a", &mut storage);
        assert_eq!(saves.read_save("b", &mut storage).unwrap().puzzle.len(), length);
        saves.remove_save("b", &mut storage);
        assert!(storage.raw_entries().is_empty());
    }
}
