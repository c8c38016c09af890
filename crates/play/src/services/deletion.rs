//! Deleting stored data, which only the player does.

use std::str::FromStr;

use strum::Display;

use super::saves::SaveList;
use super::storage::Storage;
use crate::storage_key::{Collection, StorageKey};

/// What to delete.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[allow(missing_docs)]
pub enum Deletion {
    /// A save, a record with its replay, a photo or a setting.
    #[strum(to_string = "entry:{0}")]
    Entry(StorageKey),
    /// The replays of the named game. Its records stay.
    #[strum(to_string = "replays:{0}")]
    Replays(String),
    /// The saves, records and replays of the named game.
    #[strum(to_string = "game:{0}")]
    Game(String),
    /// The profile with this id, and all of its data.
    #[strum(to_string = "profile:{0}")]
    Profile(String),
    #[strum(to_string = "everything")]
    Everything,
}

impl FromStr for Deletion {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("entry", key) if let Ok(key) = key.parse() => Self::Entry(key),
            ("replays", game) => Self::Replays(game.into()),
            ("game", game) => Self::Game(game.into()),
            ("profile", id) => Self::Profile(id.into()),
            ("everything", "") => Self::Everything,
            _ => return Err(strum::ParseError::VariantNotFound),
        })
    }
}

impl Deletion {
    /// Returns the prefixes that must be loaded for [`Deletion::apply`] to find every copy.
    pub(crate) fn list_prefixes(&self) -> Vec<String> {
        match self {
            Self::Entry(key) => {
                vec!["aside.".into(), get_replay_key(key).unwrap_or(key.clone()).to_string()]
            }
            Self::Replays(_) | Self::Game(_) | Self::Profile(_) | Self::Everything => {
                vec![String::new()]
            }
        }
    }

    /// Deletes the data, with its quarantined copies.
    pub(crate) fn apply(&self, storage: &mut Storage) {
        if let Self::Entry(StorageKey::Item { collection: Collection::Save, game, name }) = self {
            SaveList::load(game, storage).remove_save(name, storage);
        }
        let first_profile: Option<String> = storage.read(&StorageKey::FirstProfile);
        let is_deleted = |raw_key: &&StorageKey| {
            let (scope, key) = raw_key.split_scope();
            match (self, key.to_original()) {
                (Self::Everything, _) => true,
                (Self::Profile(id), StorageKey::Profile(other)) => other == *id,
                (Self::Profile(_), StorageKey::ActiveProfile) => false,
                (Self::Profile(id), _) => {
                    scope.or(first_profile.as_deref()).is_none_or(|it| it == id)
                }
                _ if scope != storage.scope.as_deref() => false,
                (Self::Entry(StorageKey::Setting { schema, .. }), StorageKey::Settings(other)) => {
                    other == *schema
                }
                (Self::Entry(entry), key) => key == *entry || Some(key) == get_replay_key(entry),
                (Self::Replays(name), StorageKey::Item { collection, game, .. }) => {
                    game == *name && collection == Collection::Replay
                }
                (Self::Game(name), StorageKey::Item { game, .. } | StorageKey::Series(game)) => {
                    game == *name
                }
                (Self::Replays(_) | Self::Game(_), _) => false,
            }
        };
        let keys: Vec<_> = storage.raw_entries().keys().filter(is_deleted).cloned().collect();
        keys.into_iter().for_each(|key| storage.write_raw_text(key, None));
    }
}

fn get_replay_key(key: &StorageKey) -> Option<StorageKey> {
    let StorageKey::Item { collection: Collection::Record, game, name } = key else { return None };
    Some(Collection::Replay.to_key(game, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apply_deletes_every_copy_and_nothing_else() {
        let keys = "aside.1.photo.slide.photo aside.2.settings.book device.first-profile photo.slide.photo \
            profile.a profile.b record.maze.1 record.maze.1.of.b replay.maze.1 replay.maze.2 setting.book.names";
        for (deletion, expected) in [
            ("entry:photo.slide.photo", "aside.1.photo.slide.photo photo.slide.photo"),
            ("entry:setting.book.names", "aside.2.settings.book setting.book.names"),
            ("entry:record.maze.1", "record.maze.1 replay.maze.1"),
            ("replays:maze", "replay.maze.1 replay.maze.2"),
            ("game:maze", "record.maze.1 replay.maze.1 replay.maze.2"),
            ("profile:b", "profile.b record.maze.1.of.b"),
            ("profile:a", &keys.replace("profile.b ", "").replace("record.maze.1.of.b ", "")),
            ("everything", keys),
        ] {
            let mut storage = Storage::default();
            keys.split(' ').for_each(|key| storage.write(key.parse().unwrap(), &"a"));
            deletion.parse::<Deletion>().unwrap().apply(&mut storage);
            let deleted = keys.split(' ').filter(|key| !storage.contains(&key.parse().unwrap()));
            assert_eq!(deleted.collect::<Vec<_>>().join(" "), expected, "{deletion}");
        }
    }
}
