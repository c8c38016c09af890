//! Merges a backup into storage. The result is their union, and repeating it changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_core::AnyError;
use quadrille_session::document;

use super::export::BACKUP_FORMAT;
use crate::services::records::{Record, merge_records};
use crate::services::saves::{StoredGame, get_lineage};
use crate::services::storage::{Storage, parse_value};
use crate::storage_key::{Collection, StorageKey, hash_text};

type Entries = BTreeMap<StorageKey, String>;

/// Adds the backup `text` to `storage`, whose lazy entries must be loaded. Entries that name no
/// profile go to the current one.
pub fn import_backup(storage: &mut Storage, text: &str) -> Result<(), AnyError> {
    let mut profiles: BTreeMap<Option<String>, Entries> = BTreeMap::new();
    for (key, value) in document::from_json::<Vec<(String, String)>>(BACKUP_FORMAT, text)? {
        let key: StorageKey = key.parse()?;
        let (scope, key) = key.split_scope();
        profiles.entry(scope.map(Into::into)).or_default().insert(key.clone(), value);
    }
    // A device that has no named profile adopts the backup's first.
    let get_profile_id = |key: &StorageKey| match key {
        StorageKey::Profile(id) => Some(id.clone()),
        _ => None,
    };
    if !storage.raw_entries().keys().any(StorageKey::is_shared)
        && let Some(id) = profiles.values().flat_map(Entries::keys).find_map(get_profile_id)
    {
        storage.write(StorageKey::FirstProfile, &id);
    }
    let (first_profile, scope) = (storage.read(&StorageKey::FirstProfile), storage.scope.clone());
    for (profile, entries) in profiles {
        storage.scope = profile
            .map_or(scope.clone(), |id| Some(id).filter(|id| Some(id) != first_profile.as_ref()));
        merge_entries(entries, storage);
    }
    storage.scope = scope;
    Ok(())
}

fn merge_entries(mut entries: Entries, storage: &mut Storage) {
    let games = entries.keys().filter_map(|key| match key {
        StorageKey::Item { game, .. } => Some(game.clone()),
        _ => None,
    });
    for game in games.collect::<BTreeSet<_>>() {
        let records = take_items::<Record>(Collection::Record, &game, &mut entries).into_iter();
        let records = records.map(|(name, record)| {
            let replay = entries.remove(&Collection::Replay.to_key(&game, &name));
            (Record { name, ..record }, replay)
        });
        merge_records(&game, records.collect(), storage);
        merge_saves(&game, take_items(Collection::Save, &game, &mut entries), storage);
    }
    for (key, value) in entries {
        // This device's choices stay in force. Other content that conflicts is kept aside.
        let is_choice = key.is_shared()
            || matches!(
                key,
                StorageKey::Setting { .. }
                    | StorageKey::Bindings(_)
                    | StorageKey::LastGameId(_)
                    | StorageKey::Series(_)
            );
        match storage.get_text(&key) {
            None if matches!(key, StorageKey::FirstProfile | StorageKey::ActiveProfile) => {}
            None => storage.write_text(key, Some(value)),
            Some(stored) if *stored != value && !is_choice => {
                storage.write_to_quarantine(&key, value)
            }
            Some(_) => {}
        }
    }
}

/// Removes the items of `game` in `collection` that can be parsed, and returns them by name.
fn take_items<T: serde::de::DeserializeOwned>(
    collection: Collection,
    game: &str,
    entries: &mut Entries,
) -> Vec<(String, T)> {
    let mut items = Vec::new();
    let range = collection.to_key(game, "")..collection.to_key(game, "~");
    let parsed = entries.extract_if(range, |key, text| match (key, parse_value(text)) {
        (StorageKey::Item { name, .. }, Ok(value)) => {
            items.push((name.clone(), value));
            true
        }
        _ => false,
    });
    parsed.for_each(drop);
    items
}

/// Adds the `incoming` saves, then removes each save that another save or a replay continues.
fn merge_saves(game: &str, incoming: Vec<(String, StoredGame)>, storage: &mut Storage) {
    let mut lineages: BTreeMap<String, Vec<(String, StoredGame, bool)>> = BTreeMap::new();
    let names = storage.list_names(Collection::Save, game).into_iter();
    let stored =
        names.filter_map(|name| Some((storage.read(&Collection::Save.to_key(game, &name))?, name)));
    let stored = stored.map(|(save, name)| (name, save, true));
    for save in stored.chain(incoming.into_iter().map(|(name, save)| (name, save, false))) {
        lineages.entry(get_lineage(&save.0).into()).or_default().push(save);
    }
    let mut finished: BTreeMap<String, Vec<Option<StoredGame>>> = BTreeMap::new();
    for name in storage.list_names(Collection::Record, game) {
        if lineages.contains_key(get_lineage(&name)) {
            let replay = storage.read(&Collection::Replay.to_key(game, &name));
            finished.entry(get_lineage(&name).into()).or_default().push(replay);
        }
    }
    for (lineage, mut saves) in lineages {
        // Longest first. Of equal saves, the stored one stays first.
        saves.sort_by_key(|(_, save, _)| std::cmp::Reverse(save.recording.actions.len()));
        let replays = finished.remove(&lineage).unwrap_or_default();
        let mut kept: Vec<StoredGame> = Vec::new();
        for (mut name, save, is_stored) in saves {
            let continues = |other: &StoredGame| {
                other.recording.id == save.recording.id
                    && other.recording.actions.starts_with(&save.recording.actions)
            };
            // Version 1 kept no replay of a large puzzle.
            let is_finished =
                replays.iter().any(|replay| replay.as_ref().map_or(!is_stored, continues));
            if is_finished || kept.iter().any(continues) {
                if is_stored {
                    storage.remove(Collection::Save.to_key(game, &name));
                }
                continue;
            }
            if !is_stored {
                if storage.contains(&Collection::Save.to_key(game, &name)) {
                    name = format!("{lineage}-{}", hash_text(&save.recording.to_json()));
                }
                storage.write(Collection::Save.to_key(game, &name), &save);
            }
            kept.push(save);
        }
    }
}
