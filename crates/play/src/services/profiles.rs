//! The players who share a device. Each has its own scope in storage.

use quadrille_art::Sprite;
use serde::{Deserialize, Serialize};

use super::storage::Storage;
use crate::storage_key::StorageKey;

/// The emoji of the pictures to choose from. Each is in the common sprite pack.
pub const PICTURES: [&str; 16] = [
    "🦊", "🐼", "🐯", "🐸", "🦄", "🐙", "🐶", "🐱", "🐇", "🐁", "🐝", "🐠", "🐒", "🐧", "🐉", "🚀",
];
pub const MAX_NAME_LENGTH: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    #[serde(skip)]
    pub id: String,
    /// One of [`PICTURES`].
    pub picture: String,
    pub age: Option<u8>,
    pub name: String,
    /// Orders the profiles of a device.
    pub position: usize,
}

impl Profile {
    pub fn get_sprite(&self) -> Sprite {
        Sprite(PICTURES.into_iter().find(|it| *it == self.picture).unwrap_or(PICTURES[0]))
    }
}

/// At least one profile. A device's only profile is not stored until the player edits it.
pub struct Profiles {
    pub list: Vec<Profile>,
    active_index: usize,
}

impl Profiles {
    /// Loads the profiles, and scopes `storage` to `active_id`, or else to the last selected one.
    pub fn load(active_id: Option<&str>, storage: &mut Storage) -> Self {
        let keys: Vec<_> =
            storage.raw_entries().keys().filter(|key| key.is_shared()).cloned().collect();
        let read_profile = |key| {
            let StorageKey::Profile(id) = &key else { return None };
            Some(Profile { id: id.clone(), ..storage.read(&key)? })
        };
        let mut list: Vec<_> = keys.into_iter().filter_map(read_profile).collect();
        list.sort_by_key(|profile| profile.position);
        let last_id: Option<String> = storage.read(&StorageKey::ActiveProfile);
        let find_index = |id: Option<&str>| list.iter().position(|it| Some(&*it.id) == id);
        let active_index = find_index(active_id).or(find_index(last_id.as_deref())).unwrap_or(0);
        let first_id: Option<String> = storage.read(&StorageKey::FirstProfile);
        storage.scope = list
            .get(active_index)
            .map(|it| it.id.clone())
            .filter(|id| Some(id) != first_id.as_ref());
        if list.is_empty() {
            let id = active_id.map_or_else(|| storage.generate_name(), Into::into);
            list.push(Profile { id, picture: PICTURES[0].into(), ..Profile::default() });
        }
        Self { list, active_index }
    }

    pub fn active(&self) -> &Profile {
        &self.list[self.active_index]
    }

    pub fn active_age(&self) -> Option<u8> {
        self.active().age
    }

    pub fn find_profile(&self, id: &str) -> Option<&Profile> {
        self.list.iter().find(|profile| profile.id == id)
    }

    /// Stores a new or changed `profile`.
    pub fn save_profile(&mut self, profile: &Profile, storage: &mut Storage) {
        let active = self.active().clone();
        if !storage.contains(&StorageKey::Profile(active.id.clone())) {
            // The data from before there were profiles becomes the first profile's.
            storage.write(StorageKey::FirstProfile, &active.id);
            storage.write(StorageKey::Profile(active.id.clone()), &active);
        }
        storage.write(StorageKey::Profile(profile.id.clone()), profile);
        *self = Self::load(Some(&active.id), storage);
    }

    /// Stores a new profile with an unused picture, and returns its id.
    pub fn add_profile(&mut self, storage: &mut Storage) -> String {
        let is_unused = |picture: &&str| self.list.iter().all(|it| it.picture != *picture);
        let picture = PICTURES.into_iter().find(is_unused).unwrap_or(PICTURES[0]).into();
        let position = self.list.last().map_or(0, |last| last.position.saturating_add(1));
        let profile =
            Profile { id: storage.generate_name(), picture, position, ..Profile::default() };
        self.save_profile(&profile, storage);
        profile.id
    }
}
