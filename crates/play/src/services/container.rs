//! The services as one value, which screens borrow.

use std::collections::BTreeMap;
use std::rc::Rc;

use quadrille_core::game::{Note, Viewport};
use quadrille_core::scene::{Theme, Vec2};
use quadrille_core::settings::Schema;
use quadrille_core::{Millis, Random};

use super::bindings::Bindings;
use super::images::ImageCache;
use super::input::{Device, InputState};
use super::jobs::Jobs;
use super::notices::Notices;
use super::preferences::{DEFAULT_ACCENT, PREFERENCES_SCHEMA, Preferences};
use super::profiles::Profiles;
use super::settings::{load_settings, migrate_settings};
use super::sound::synthesize_notes;
use super::storage::Storage;
use crate::catalogue::{Catalogue, GameEntry};
use crate::command::Command;
use crate::host::{Effect, SystemInfo};
use crate::storage_key::StorageKey;
use crate::words::Words;

/// A request that waits for lazy entries.
pub enum DeferredRequest {
    Command(Command),
    OpenFile(String),
}

pub struct Services {
    pub catalogue: Catalogue,
    pub storage: Storage,
    pub deferred_requests: Vec<DeferredRequest>,
    pub profiles: Profiles,
    pub preferences: Preferences,
    pub words: Rc<Words>,
    /// The bindings of the game whose board is displayed.
    pub bindings: Bindings,
    pub input: InputState,
    pub jobs: Jobs,
    pub images: ImageCache,
    pub notices: Notices,
    pub random: Random,
    /// The time of the front end's monotonic clock.
    pub now: Millis,
    pub board_size: Vec2,
    pub pixel_ratio: f32,
    /// Whether the next frame must rebuild the screen's widgets.
    pub is_screen_stale: bool,
    /// The effects that belong to no service.
    pub effects: Vec<Effect>,
}

impl Services {
    pub fn new(
        catalogue: Catalogue,
        system: SystemInfo,
        seed: u64,
        entries: BTreeMap<StorageKey, String>,
    ) -> Self {
        let mut random = Random::new(seed);
        let mut storage = Storage::new(entries, random.next_u64());
        list_schemas(&catalogue).into_iter().for_each(|it| migrate_settings(it, &mut storage));
        let profiles = Profiles::load(None, &mut storage);
        let input =
            InputState::new(if system.has_touch { Device::Touch } else { Device::Keyboard });
        let settings = load_settings(&PREFERENCES_SCHEMA, &mut storage);
        let preferences = Preferences { settings, system };
        let language = preferences.resolve_language();
        // The page's first load fetches one language instead of embedding all three.
        let words = if cfg!(feature = "full") {
            catalogue.create_words(language)
        } else {
            Words::from_source(language, String::new())
        };
        Self {
            catalogue,
            storage,
            deferred_requests: Vec::new(),
            profiles,
            preferences,
            input,
            random,
            words: Rc::new(words),
            bindings: Bindings::default(),
            jobs: Jobs::default(),
            images: ImageCache::default(),
            notices: Notices::default(),
            now: 0,
            board_size: Vec2::splat(512.0),
            pixel_ratio: 1.0,
            is_screen_stale: true,
            effects: Vec::new(),
        }
    }

    /// Reloads the stored preferences, and updates the translations and illustrations to match.
    pub fn reload_preferences(&mut self) {
        self.preferences.settings = load_settings(&PREFERENCES_SCHEMA, &mut self.storage);
        let language = self.preferences.resolve_language();
        if cfg!(feature = "full") && language != self.words.language() {
            self.words = Rc::new(self.catalogue.create_words(language));
        }
        self.images.clear_illustrations();
    }

    /// Scopes storage to the profile `id`, and discards what was cached from storage.
    pub fn load_profile(&mut self, id: &str) {
        self.profiles = Profiles::load(Some(id), &mut self.storage);
        self.list_schemas().into_iter().for_each(|it| migrate_settings(it, &mut self.storage));
        self.images.remove_photos();
        self.bindings = Bindings::default();
        self.reload_preferences();
    }

    pub fn list_schemas(&self) -> Vec<&'static Schema> {
        list_schemas(&self.catalogue)
    }

    /// Returns whether all of `prefixes` are loaded, and requests the others.
    pub fn request_entries(&mut self, prefixes: &[String]) -> bool {
        prefixes.iter().filter(|prefix| !self.storage.request_entries(prefix)).count() == 0
    }

    pub fn get_unix_time(&self) -> Millis {
        self.preferences.system.epoch + self.now
    }

    /// Returns the theme of the screens of `game`, or of the screens that belong to no game.
    pub fn create_theme(&self, game: Option<&GameEntry>) -> Theme {
        self.preferences.create_theme(game.map_or(DEFAULT_ACCENT, |game| game.accent))
    }

    pub fn create_viewport(&self, game: &GameEntry) -> Viewport {
        Viewport {
            size: self.board_size,
            pixel_ratio: self.pixel_ratio,
            theme: self.create_theme(Some(game)),
            reduced_motion: self.preferences.is_motion_reduced(),
        }
    }

    /// Plays `notes`, unless sound is off.
    pub fn play_sound(&mut self, notes: &[Note]) {
        if self.preferences.is_sound_on() {
            self.effects.push(Effect::PlaySound(synthesize_notes(notes)));
        }
    }

    /// Removes and returns every queued effect, storage writes first.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let Self { storage, jobs, images, effects, .. } = self;
        let queues = [&mut storage.effects, &mut jobs.effects, &mut images.effects, effects];
        queues.into_iter().flat_map(std::mem::take).collect()
    }
}

fn list_schemas(catalogue: &Catalogue) -> Vec<&'static Schema> {
    let games = catalogue.games.iter().map(|game| game.schema);
    games.chain(catalogue.list_forms().iter().copied()).chain([&PREFERENCES_SCHEMA]).collect()
}
