//! The stored form of a game, shared by saves and replays.

use quadrille_core::game::GeneratedPuzzle;
use quadrille_core::settings::{Schema, split_id};
use quadrille_core::{AnyError, Millis, Settings};
use serde::{Deserialize, Serialize};

use crate::{Error, document};

/// The limit of game time, which keeps every sum of times far from overflow.
const MAX_HOURS: u64 = 1000;

/// A puzzle and the timed actions applied to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// The game id.
    pub id: String,
    /// The puzzle itself, so that loading never depends on a generator.
    pub puzzle: String,
    /// For each action, the milliseconds since the previous one, then its code.
    pub actions: Vec<u32>,
    /// The game time at the end.
    pub time: Millis,
    /// The fingerprint of the final state. Empty only for a puzzle that was just generated.
    pub state: String,
    /// Whether a hint or a solver was used.
    pub assisted: bool,
}

impl Recording {
    /// The `format` of a replay file.
    pub const FORMAT: &str = "quadrille-replay";
    /// The size limit of a replay file, in MiB: about five million actions.
    pub const MAX_MEBIBYTES: usize = 32;

    /// Returns the recording of a puzzle with no actions.
    pub fn from_puzzle(GeneratedPuzzle { settings, puzzle }: GeneratedPuzzle) -> Self {
        Self { id: settings.to_id(), puzzle, ..Self::default() }
    }

    /// Parses a replay file. [`Session::from_recording`](crate::Session::from_recording) verifies
    /// its actions.
    ///
    /// # Errors
    /// Fails if `text` is too large, is not a replay document, or has no fingerprint.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let megabytes = Self::MAX_MEBIBYTES;
        (text.len() <= megabytes << 20).ok_or(Error::TooLarge { megabytes })?;
        let recording: Self = document::from_json(Self::FORMAT, text)?;
        if recording.state.is_empty() { Err(Error::Diverged) } else { Ok(recording) }
    }

    /// Returns the text of a replay file.
    pub fn to_json(&self) -> String {
        document::to_json(Self::FORMAT, self)
    }

    /// Parses and validates the settings in the id.
    ///
    /// # Errors
    /// Fails if `schema` rejects them.
    pub fn parse_settings(&self, schema: &'static Schema) -> Result<Settings, AnyError> {
        let settings = Settings::from_query(schema, split_id(&self.id).1)?;
        settings.validate()?;
        Ok(settings)
    }

    /// Returns each action's absolute time and code.
    pub(crate) fn decode_actions(&self) -> Result<Vec<(Millis, u32)>, Error> {
        let (pairs, remainder) = self.actions.as_chunks();
        let mut time = 0;
        let actions = pairs.iter().map(|&[delay, code]| {
            time += Millis::from(delay);
            (time, code)
        });
        let actions: Vec<_> = actions.collect();
        match remainder {
            [] if time <= self.time && self.time <= MAX_HOURS * 3_600_000 => Ok(actions),
            [] => Err(Error::InvalidTime { hours: MAX_HOURS }),
            _ => Err(Error::IllegalAction { number: actions.len() + 1 }),
        }
    }
}
