//! The stored settings of games, forms and the app. Each value has its own key, so that two tabs
//! never undo each other's changes.

use quadrille_core::Settings;
use quadrille_core::settings::{Kind, Schema, Setting};

use super::storage::Storage;
use crate::storage_key::StorageKey;

pub fn get_setting_key(schema: &Schema, setting: &Setting) -> StorageKey {
    StorageKey::Setting { schema: schema.name.into(), name: setting.name.into() }
}

/// Whether `setting` holds other people's names, which are neither stored nor backed up.
pub fn is_private_setting(setting: &Setting) -> bool {
    matches!(setting.kind, Kind::Lines { .. })
}

/// Whether the value at `key` may hold a private setting of one of `schemas`.
pub fn is_private_key(key: &StorageKey, schemas: &[&Schema]) -> bool {
    let key = key.to_original();
    let holds_private_setting = |schema: &&Schema| {
        let mut settings = schema.settings.iter().filter(|it| is_private_setting(it));
        settings.any(|it| {
            key == get_setting_key(schema, it) || key == StorageKey::Settings(schema.name.into())
        })
    };
    !matches!(key, StorageKey::Item { .. }) && schemas.iter().any(holds_private_setting)
}

/// Returns the stored settings of `schema`. An invalid value is quarantined.
pub fn load_settings(schema: &'static Schema, storage: &mut Storage) -> Settings {
    migrate_settings(schema, storage);
    let mut settings = Settings::new(schema);
    for setting in schema.settings {
        let key = get_setting_key(schema, setting);
        if let Some(value) = storage.read::<String>(&key)
            && let Err(error) = settings.set_value(setting.name, &value)
        {
            storage.quarantine_entry(&key, error);
        }
    }
    settings
}

/// Splits a version 1 snapshot into one key for each value. Existing keys take precedence.
pub fn migrate_settings(schema: &'static Schema, storage: &mut Storage) {
    let snapshot_key = StorageKey::Settings(schema.name.into());
    let Some(snapshot) = storage.read::<String>(&snapshot_key) else { return };
    let settings = match Settings::from_snapshot(schema, &snapshot) {
        Ok(settings) => settings,
        Err(error) => return storage.quarantine_entry(&snapshot_key, error),
    };
    for setting in schema.settings.iter().filter(|it| !matches!(it.kind, Kind::Seed)) {
        let (key, value) = (get_setting_key(schema, setting), settings.get_text(setting.name));
        if value != setting.default && !storage.contains(&key) {
            storage.write(key, &value);
        }
    }
    storage.remove(snapshot_key);
}

/// Stores the values that differ between `before` and `after`, and leaves the others as they are.
/// A seed and a list of names belong to one run, and are never stored.
pub fn save_changes(before: &Settings, after: &Settings, storage: &mut Storage) {
    let schema = after.schema();
    for setting in schema
        .settings
        .iter()
        .filter(|it| !matches!(it.kind, Kind::Seed) && !is_private_setting(it))
    {
        match after.get_text(setting.name) {
            value if value == before.get_text(setting.name) => {}
            value if value == setting.default => storage.remove(get_setting_key(schema, setting)),
            value => storage.write(get_setting_key(schema, setting), &value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::SCHEMA;

    #[test]
    fn load_settings_returns_saved_values_and_quarantines_invalid_ones() {
        let mut storage = Storage::default();
        for query in ["target=5&seed=7", "grid=on"] {
            let after = Settings::from_query(&SCHEMA, query).unwrap();
            save_changes(&Settings::new(&SCHEMA), &after, &mut storage);
        }
        assert_eq!(
            load_settings(&SCHEMA, &mut storage),
            Settings::from_query(&SCHEMA, "target=5&grid=on").unwrap()
        );

        storage.write("setting.count.target".parse().unwrap(), &"x");
        assert_eq!(load_settings(&SCHEMA, &mut storage).to_snapshot(), "grid=on");
        assert!(storage.error.is_some());
    }

    #[test]
    fn a_version_1_snapshot_is_migrated_without_replacing_newer_values() {
        let mut storage = Storage::default();
        storage.write("setting.count.target".parse().unwrap(), &"6");
        storage.write(StorageKey::Settings("count".into()), &"target=5&grid=on&seed=7");
        assert_eq!(
            load_settings(&SCHEMA, &mut storage),
            Settings::from_query(&SCHEMA, "target=6&grid=on").unwrap()
        );
        assert_eq!(storage.raw_entries().len(), 2);
    }
}
