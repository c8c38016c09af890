//! The result log: one JSON object per line, appended as each game ends.

use std::io::BufRead;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Error;

/// Why a player made no move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// A machine-readable category, such as `time`.
    pub kind: String,
    /// The translated explanation.
    pub reason: String,
    /// The end of the player's standard error.
    pub stderr: String,
}

/// One line of the log. Each pair holds the first player's value, then the second's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult<R> {
    /// The 1-based position in the schedule.
    #[serde(rename = "game")]
    pub number: usize,
    /// The names of the players.
    #[serde(rename = "bots")]
    pub player_names: [String; 2],
    /// 2 points for a win, 1 for a draw.
    pub score: [u8; 2],
    /// Set for a player that made no move.
    pub forfeits: [Option<Forfeit>; 2],
    /// The game id of the starting position.
    #[serde(rename = "arena")]
    pub map_id: String,
    /// The game-specific record, whose fields are stored beside those above.
    #[serde(flatten)]
    pub record: R,
}

impl<R> GameResult<R> {
    /// Returns this result with its record replaced by `record`.
    pub fn with_record<T>(self, record: T) -> GameResult<T> {
        let Self { number, player_names, score, forfeits, map_id, .. } = self;
        GameResult { number, player_names, score, forfeits, map_id, record }
    }
}

/// Passes each result in `log` to `accept`, and returns the length in bytes of the complete lines.
/// An unterminated last line is an interrupted write, and is ignored.
///
/// # Errors
/// Returns [`Error::DamagedLogLine`] for the first line that is not a result or for which `accept`
/// returns `None`, and [`Error::UnreadableLog`] if `log` fails.
pub fn read_result_log<R: DeserializeOwned>(
    mut log: impl BufRead,
    mut accept: impl FnMut(GameResult<R>) -> Option<()>,
) -> Result<u64, Error> {
    let mut complete_length = 0;
    for line in 1.. {
        let mut bytes = Vec::new();
        log.read_until(b'\n', &mut bytes)
            .map_err(|error| Error::UnreadableLog { cause: error.to_string() })?;
        if !bytes.ends_with(b"\n") {
            break;
        }
        // An editor that removed a damaged line may have added a byte-order mark or a blank line.
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        if !text.trim().is_empty() {
            let result = serde_json::from_str(&text).ok();
            result.and_then(&mut accept).ok_or(Error::DamagedLogLine { line })?;
        }
        complete_length += bytes.len() as u64;
    }
    Ok(complete_length)
}
