//! A game's settings as transactions: a change is stored only once its puzzle exists.
//!
//! The form shows the settings of the game on the board. Those of a preset or a link stay in the
//! form until the player leaves the screen, and are never stored.

use quadrille_core::Settings;
use quadrille_core::settings::{Kind, Role, Schema};

use crate::error::AppResult;
use crate::screens::board::{PLAYER_ROLES, PUZZLE_ROLES};
use crate::services::settings::{load_settings, save_changes};
use crate::services::storage::Storage;
use crate::storage_key::StorageKey;

/// Settings that take effect together, or not at all.
#[derive(Clone)]
pub struct Transaction {
    /// What the form will show, and what the puzzle is generated from.
    pub settings: Settings,
    /// The stored settings at the start, and with the player's own changes.
    stored: [Settings; 2],
}

impl Transaction {
    /// Applies a change that the player made in the form.
    pub fn set_setting(&mut self, name: &str, value: &str) -> AppResult {
        self.settings.set_with_dependents(name, value)?;
        let mut stored = self.stored[1].clone();
        // A value that suits a link's puzzle may not suit the stored settings.
        if !matches!(name, "preset" | "seed")
            && stored.set_with_dependents(name, value).is_ok()
            && stored.validate().is_ok()
        {
            self.stored[1] = stored;
        }
        Ok(())
    }

    /// Restores every default, but keeps the player's photo with its crop.
    pub fn reset_settings(&mut self) {
        let (current, schema) = (self.settings.clone(), self.settings.schema());
        let defaults = Settings::new(schema);
        self.settings = defaults.clone();
        let photos = schema.settings.iter().filter(|it| matches!(it.kind, Kind::Photo));
        for photo in photos.filter(|photo| photo.role == Role::Appearance) {
            // The settings that belong to a photo are those that opening one sets or resets.
            let [opened, reopened] = [&defaults, &current].map(|settings| {
                let mut settings = settings.clone();
                _ = settings.set_with_dependents(photo.name, "");
                settings
            });
            for setting in schema.settings {
                let [value, opened, reopened] =
                    [&current, &opened, &reopened].map(|it| it.get_text(setting.name));
                let belongs_to_photo =
                    if opened == setting.default { value != reopened } else { value == opened };
                if belongs_to_photo {
                    _ = self.settings.set_value(setting.name, value);
                }
            }
        }
        self.stored[1] = self.settings.clone();
    }
}

pub struct SettingsForm {
    /// The committed settings.
    pub settings: Settings,
    stored: Settings,
    /// Whether a new game returns to the stored settings, as it does after Continue.
    pub is_resumed: bool,
}

impl SettingsForm {
    pub fn load(schema: &'static Schema, storage: &mut Storage) -> Self {
        let stored = load_settings(schema, storage);
        Self { settings: stored.clone(), stored, is_resumed: false }
    }

    /// Starts a transaction from the form.
    pub fn begin_change(&self) -> Transaction {
        Transaction {
            settings: self.settings.clone(),
            stored: [self.stored.clone(), self.stored.clone()],
        }
    }

    /// Starts the transaction of a new game.
    pub fn begin_new_game(&self) -> Transaction {
        let mut transaction = self.begin_change();
        if self.is_resumed {
            transaction.settings.copy_roles(&self.stored, PUZZLE_ROLES);
        }
        transaction
    }

    /// Starts a transaction from the default puzzle, in the player's stored colours.
    pub fn begin_default_game(&self) -> Transaction {
        let mut settings = Settings::new(self.settings.schema());
        settings.copy_roles(&self.stored, PLAYER_ROLES);
        Transaction { settings, ..self.begin_change() }
    }

    /// Returns a transaction that also discards the stored puzzle settings, if `failed` used them.
    pub fn begin_recovery(&self, failed: &Settings) -> Transaction {
        let mut transaction = self.begin_default_game();
        if self.matches_stored(failed) {
            transaction.stored[1] = transaction.settings.clone();
        }
        transaction
    }

    /// Shows and stores `transaction`. `id` is the game that it generated, if any.
    pub fn commit(&mut self, transaction: Transaction, id: Option<&str>, storage: &mut Storage) {
        let Transaction { settings, stored: [before, after] } = transaction;
        save_changes(&before, &after, storage);
        (self.settings, self.stored) = (settings, load_settings(after.schema(), storage));
        let Some(id) = id else { return };
        self.is_resumed = false;
        if self.matches_stored(&self.settings) {
            storage.write(self.get_last_id_key(), &id);
        } else if before != after {
            storage.remove(self.get_last_id_key());
        }
    }

    /// Shows the `settings` of a resumed game.
    pub fn show_game(&mut self, settings: &Settings, storage: &mut Storage) {
        let mut shown = settings.clone();
        self.restore_hints(&mut shown, &settings.to_id(), storage);
        self.settings.copy_roles(&shown, PUZZLE_ROLES);
        self.settings.set_seed(settings.seed());
        self.is_resumed = false;
    }

    /// Copies the stored puzzle settings to `settings` if they generated the game `id`. They also
    /// hold what an id does not, such as a level or a name.
    pub fn restore_hints(&self, settings: &mut Settings, id: &str, storage: &mut Storage) {
        if storage.read::<String>(&self.get_last_id_key()).is_some_and(|last_id| last_id == id) {
            settings.copy_roles(&self.stored, PUZZLE_ROLES);
        }
    }

    /// Adopts the appearance settings and preferences that another tab or a backup has changed.
    pub fn reload(&mut self, storage: &mut Storage) {
        let schema = self.settings.schema();
        let old = std::mem::replace(&mut self.stored, load_settings(schema, storage));
        for setting in schema.settings.iter().filter(|it| PLAYER_ROLES.contains(&it.role)) {
            let value = self.stored.get_text(setting.name);
            if value != old.get_text(setting.name) {
                _ = self.settings.set_value(setting.name, value);
            }
        }
    }

    /// Returns whether `settings` and the stored ones request the same puzzle, but for the seed.
    pub fn matches_stored(&self, settings: &Settings) -> bool {
        let mut puzzle_settings =
            settings.schema().settings.iter().filter(|it| PUZZLE_ROLES.contains(&it.role));
        puzzle_settings.all(|it| {
            it.name == "seed" || settings.get_text(it.name) == self.stored.get_text(it.name)
        })
    }

    fn get_last_id_key(&self) -> StorageKey {
        StorageKey::LastGameId(self.settings.schema().name.into())
    }
}
