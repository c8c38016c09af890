//! The JSON envelope of everything stored: `{"format":…,"version":…,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Error;

/// The size limit of a document.
pub const MAX_FILE_BYTES: usize = 128 << 20;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u32,
    data: T,
}

/// Serialises `data` as a document of `format`.
pub fn to_json(format: &str, data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { format, version: VERSION, data }).unwrap_or_default()
}

/// Deserialises the data of a document in the `expected` format.
///
/// # Errors
/// Fails if `text` is too large, is invalid JSON, or has another format or a newer version.
pub fn from_json<T: DeserializeOwned>(expected: &'static str, text: &str) -> Result<T, Error> {
    let Envelope { format, version, data } = parse_envelope(text)?;
    if format != expected {
        return Err(Error::WrongFormat { found: format.chars().take(40).collect(), expected });
    }
    (version <= VERSION).ok_or(Error::NewerVersion { version, known: VERSION })?;
    Ok(serde_json::from_str(data.get())?)
}

/// Returns the format that the document `text` declares.
///
/// # Errors
/// Fails if `text` is too large or has no envelope.
pub fn parse_format(text: &str) -> Result<&str, Error> {
    Ok(parse_envelope(text)?.format)
}

fn parse_envelope(text: &str) -> Result<Envelope<'_, &RawValue>, Error> {
    (text.len() <= MAX_FILE_BYTES).ok_or(Error::TooLarge { megabytes: MAX_FILE_BYTES >> 20 })?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}
