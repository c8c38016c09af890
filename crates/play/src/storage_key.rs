//! The keys of stored values. `docs/formats.md` lists their spellings, which never change.

use std::str::FromStr;

use quadrille_core::Random;
use strum::{Display, EnumString};

use crate::error::Error;

/// The key prefixes that a front end omits at start-up, and loads on
/// [`Effect::LoadEntries`](crate::Effect::LoadEntries).
pub const LAZY_KEY_PREFIXES: [&str; 3] = ["aside.", "record.", "replay."];

const MAX_KEY_LENGTH: usize = 160;

/// The key of a stored value. It displays as a safe file name, and parses from that.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[allow(missing_docs)]
pub enum StorageKey {
    /// The item `name` in one of a game's collections.
    #[strum(to_string = "{collection}.{game}.{name}")]
    Item { collection: Collection, game: String, name: String },
    /// The value of one setting that differs from its default.
    #[strum(to_string = "setting.{schema}.{name}")]
    Setting { schema: String, name: String },
    /// All settings of the named schema, as version 1 stored them. They are migrated on loading.
    #[strum(to_string = "settings.{0}")]
    Settings(String),
    /// The id that the named game's settings last generated.
    #[strum(to_string = "dealt.{0}")]
    LastGameId(String),
    /// The named game's custom bindings.
    #[strum(to_string = "keys.{0}")]
    Bindings(String),
    #[strum(to_string = "photo.{schema}.{setting}")]
    Photo { schema: String, setting: String },
    /// The named game's running score.
    #[strum(to_string = "series.{0}")]
    Series(String),
    /// The picture, age and name of the profile with this id.
    #[strum(to_string = "profile.{0}")]
    Profile(String),
    /// The id of the profile that owns the keys that are not [`StorageKey::Scoped`].
    #[strum(to_string = "device.first-profile")]
    FirstProfile,
    /// The id of the profile that was selected last.
    #[strum(to_string = "device.active-profile")]
    ActiveProfile,
    /// The `key` of a `profile` other than the first.
    #[strum(to_string = "{key}.of.{profile}")]
    Scoped { profile: String, key: Box<StorageKey> },
    /// A value that could not be read, as a unique name followed by its original key.
    #[strum(to_string = "aside.{0}")]
    Quarantined(String),
    /// A valid key that this version does not use. Its value is preserved in backups.
    #[strum(transparent)]
    Unknown(String),
}

/// A kind of value of which a game stores any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Collection {
    /// Unfinished games.
    Save,
    /// Puzzles that are too large to write with every save.
    Puzzle,
    /// The results of finished games.
    Record,
    /// The recordings of finished games.
    Replay,
    /// Markers for game ids on which a hint or a solver was used.
    Assisted,
    /// Markers for tutorials that the player has seen.
    #[strum(serialize = "taught")]
    SeenTutorial,
    /// Markers for the stars earned on the journey.
    Star,
    /// Markers for the journey's games that were played to their end.
    Attempt,
    /// Markers for the dates whose daily puzzle was won.
    Daily,
}

impl Collection {
    /// Returns the key of the item `name` of `game` in this collection.
    pub fn to_key(self, game: &str, name: &str) -> StorageKey {
        StorageKey::Item { collection: self, game: game.into(), name: name.into() }
    }

    /// Returns the key of the item of `game` that is named by a hash of the game `id`.
    pub fn to_hashed_key(self, game: &str, id: &str) -> StorageKey {
        self.to_key(game, &hash_text(id))
    }
}

/// Returns a name for use in a key. Stored keys depend on it, so it never changes.
pub fn hash_text(text: &str) -> String {
    let hash = text.bytes().fold(0, |hash, byte| Random::new(hash ^ u64::from(byte)).next_u64());
    format!("{hash:016x}")
}

impl StorageKey {
    /// Whether it has one of [`LAZY_KEY_PREFIXES`].
    pub fn is_lazy(&self) -> bool {
        let text = self.to_string();
        LAZY_KEY_PREFIXES.iter().any(|prefix| text.starts_with(prefix))
    }

    /// Whether it belongs to the device, and not to one profile.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Self::Profile(_) | Self::FirstProfile | Self::ActiveProfile)
    }

    /// Returns this key for the profile `scope`. `None` is the first profile.
    pub(crate) fn with_scope(self, scope: Option<&str>) -> Self {
        match scope.filter(|_| !self.is_shared()) {
            Some(profile) => Self::Scoped { profile: profile.into(), key: self.into() },
            None => self,
        }
    }

    /// The inverse of [`StorageKey::with_scope`].
    pub(crate) fn split_scope(&self) -> (Option<&str>, &Self) {
        if let Self::Scoped { profile, key } = self { (Some(profile), key) } else { (None, self) }
    }

    /// Returns the key that a quarantined value had, or else this key.
    pub(crate) fn to_original(&self) -> Self {
        let original = match self {
            Self::Quarantined(name) => name.split_once('.').and_then(|(_, key)| key.parse().ok()),
            _ => None,
        };
        original.unwrap_or_else(|| self.clone())
    }
}

impl FromStr for StorageKey {
    type Err = Error;

    /// Accepts only dot-separated words of `a-z`, `0-9` and `-`, because the window uses keys as
    /// file names and a backup must not be able to name a path.
    fn from_str(text: &str) -> Result<Self, Error> {
        let words: Vec<_> = text.split('.').collect();
        let is_valid_byte = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let is_valid_word = |word: &&str| !word.is_empty() && word.bytes().all(is_valid_byte);
        if text.len() > MAX_KEY_LENGTH || !words.iter().all(is_valid_word) {
            return Err(Error::InvalidStorageKey { key: text.chars().take(40).collect() });
        }
        Ok(match *words {
            [_, .., "of", profile] => {
                words[..words.len() - 2].join(".").parse::<Self>()?.with_scope(Some(profile))
            }
            ["setting", schema, name] => Self::Setting { schema: schema.into(), name: name.into() },
            ["series", game] => Self::Series(game.into()),
            ["profile", id] => Self::Profile(id.into()),
            ["device", "first-profile"] => Self::FirstProfile,
            ["device", "active-profile"] => Self::ActiveProfile,
            ["settings", schema] => Self::Settings(schema.into()),
            ["dealt", game] => Self::LastGameId(game.into()),
            ["keys", game] => Self::Bindings(game.into()),
            ["photo", schema, name] => Self::Photo { schema: schema.into(), setting: name.into() },
            ["aside", _, ..] => Self::Quarantined(words[1..].join(".")),
            [prefix, game, name] if let Ok(collection) = prefix.parse::<Collection>() => {
                collection.to_key(game, name)
            }
            _ => Self::Unknown(text.into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn keys_parse_to_known_variants_and_round_trip() {
        let keys = "save.maze.0f replay.duel.0f record.blocks.imported-1-20 puzzle.maze.0f \
            settings.app dealt.maze keys.blocks photo.slide.photo taught.maze.controls \
            aside.0f.save.maze.1e setting.blocks.das series.duel profile.0f device.first-profile \
            save.maze.0f.of.1e";
        for text in keys.split(' ') {
            let key: StorageKey = text.parse().unwrap();
            assert!(!matches!(key, StorageKey::Unknown(_)), "{text}");
            assert_eq!(key.to_string(), text);
        }
        assert_eq!("future.a.b".parse(), Ok(StorageKey::Unknown("future.a.b".into())));
    }

    #[test]
    fn parse_rejects_unsafe_file_names() {
        for text in ["", "../b", "a..b", "a/b", "A", &"a".repeat(161)] {
            assert_matches!(text.parse::<StorageKey>(), Err(Error::InvalidStorageKey { .. }));
        }
    }
}
