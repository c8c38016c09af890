//! Writes backups.

use quadrille_core::settings::Schema;
use quadrille_session::document;

use crate::services::settings::is_private_key;
use crate::services::storage::Storage;
use crate::storage_key::StorageKey;

pub const BACKUP_FORMAT: &str = "quadrille-backup";

/// Escaping at most doubles stored JSON, so a file of this many bytes of entries can be read back.
const MAX_PART_BYTES: usize = document::MAX_FILE_BYTES / 2 - (1 << 20);

/// Returns the texts of the files that hold `profile`, or every profile. Each is a backup by itself.
/// All lazy entries must be loaded.
pub fn create_backups(
    storage: &mut Storage,
    profile: Option<&str>,
    schemas: &[&Schema],
) -> Vec<String> {
    let first_profile: Option<String> = storage.read(&StorageKey::FirstProfile);
    let entries = storage.raw_entries().iter().filter_map(|(raw_key, value)| {
        let (scope, key) = raw_key.split_scope();
        // Another device has another first profile, so a backup names every profile by its id.
        let owner = match key {
            StorageKey::FirstProfile | StorageKey::ActiveProfile => return None,
            StorageKey::Profile(id) => Some(&**id),
            _ => scope.or(first_profile.as_deref()),
        };
        let is_selected = profile.is_none() || owner.is_none() || owner == profile;
        (is_selected && !is_private_key(key, schemas))
            .then(|| (key.clone().with_scope(owner), value))
    });
    split_entries(entries.collect(), MAX_PART_BYTES)
}

/// Splits `entries` into backups of about `max_bytes`. Each has every profile, and a record stays
/// with its replay.
pub fn split_entries(mut entries: Vec<(StorageKey, &String)>, max_bytes: usize) -> Vec<String> {
    let get_item_name = |key: &StorageKey| match key.split_scope().1 {
        StorageKey::Item { name, .. } => Some(name.clone()),
        _ => None,
    };
    let profiles: Vec<_> = entries.extract_if(.., |(key, _)| key.is_shared()).collect();
    entries.sort_by_cached_key(|(key, _)| get_item_name(key));
    let (mut parts, mut byte_count) = (vec![profiles.clone()], 0);
    for group in entries
        .chunk_by(|a, b| get_item_name(&a.0).is_some_and(|it| Some(it) == get_item_name(&b.0)))
    {
        let group_bytes: usize = group.iter().map(|(_, value)| value.len() + 64).sum();
        if byte_count > 0 && byte_count + group_bytes > max_bytes {
            parts.push(profiles.clone());
            byte_count = 0;
        }
        byte_count += group_bytes;
        parts.last_mut().into_iter().for_each(|part| part.extend_from_slice(group));
    }
    let to_json = |part: Vec<(StorageKey, &String)>| {
        let pairs: Vec<_> = part.into_iter().map(|(key, value)| (key.to_string(), value)).collect();
        document::to_json(BACKUP_FORMAT, &pairs)
    };
    parts.into_iter().map(to_json).collect()
}
