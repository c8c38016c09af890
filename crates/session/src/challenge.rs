//! Challenge links: a game id with a compressed run.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use quadrille_core::Millis;
use serde::{Deserialize, Serialize};

use crate::{Error, Recording};

/// The limit of a decompressed run: about a million actions.
const MAX_RUN_BYTES: usize = 4 << 20;

/// A recording without its puzzle, which the receiver generates from the id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The game id.
    pub id: String,
    run: Run,
}

/// The codes and the delays are separate lists, because each compresses better alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    is_assisted: bool,
    time: Millis,
    codes: Vec<u32>,
    delays: Vec<u32>,
}

impl Challenge {
    /// Returns the challenge of `recording`.
    pub fn from_recording(recording: &Recording) -> Self {
        let pairs = recording.actions.as_chunks().0.iter();
        let (delays, codes) = pairs.map(|&[delay, code]| (delay, code)).unzip();
        let run = Run { is_assisted: recording.assisted, time: recording.time, codes, delays };
        Self { id: recording.id.clone(), run }
    }

    /// Returns the run as a recording of `puzzle`, with no fingerprint.
    pub fn to_recording(&self, puzzle: String) -> Recording {
        let Run { is_assisted: assisted, time, ref codes, ref delays } = self.run;
        let actions = delays.iter().zip(codes).flat_map(|(&delay, &code)| [delay, code]).collect();
        Recording { id: self.id.clone(), puzzle, actions, time, state: String::new(), assisted }
    }

    /// The game time at the end of the run.
    pub fn time(&self) -> Millis {
        self.run.time
    }

    /// Returns `ID&run=DATA`.
    pub fn to_route(&self) -> String {
        let bytes = compress_to_vec_zlib(&postcard::to_vec(&self.run).unwrap_or_default(), 9);
        format!("{}&run={}", self.id, URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Splits `route` into a game id and, if it has a run, the result of decoding that.
    pub fn split_route(route: &str) -> (&str, Option<Result<Self, Error>>) {
        let Some((id, data)) = route.split_once("&run=") else { return (route, None) };
        let challenge = decode_run(data).map(|run| Self { id: id.into(), run });
        (id, Some(challenge.ok_or(Error::DamagedChallenge)))
    }
}

fn decode_run(data: &str) -> Option<Run> {
    // A link in a message may be followed by punctuation or by a tracking parameter.
    let is_delimiter = |c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c);
    let compressed = URL_SAFE_NO_PAD.decode(data.split(is_delimiter).next()?).ok()?;
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, MAX_RUN_BYTES).ok()?;
    postcard::from_bytes(&bytes).ok().filter(|run: &Run| run.codes.len() == run.delays.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Links that were shared must keep opening.
    const ROUTE: &str = "maze?seed=1&run=eNpjPMTMzMjUAAQszAxrmKYxAgAjzwQZ";

    fn create_recording() -> Recording {
        let (id, actions) = ("maze?seed=1".into(), vec![0, 1, 300, 2, 150, 1 << 30]);
        Recording { id, actions, time: 450, assisted: true, ..Recording::default() }
    }

    #[test]
    fn route_format_is_stable_and_ignores_a_suffix() {
        let route = Challenge::from_recording(&create_recording()).to_route();
        for route in [&route, ROUTE, &format!("{ROUTE})."), &format!("{ROUTE}&utm=1")] {
            let (id, challenge) = Challenge::split_route(route);
            assert_eq!(id, "maze?seed=1");
            assert_eq!(challenge.unwrap().unwrap().to_recording(String::new()), create_recording());
        }
    }

    #[test]
    fn every_truncated_run_is_rejected() {
        for length in "maze?seed=1&run=".len()..ROUTE.len() {
            let expected = ("maze?seed=1", Some(Err(Error::DamagedChallenge)));
            assert_eq!(Challenge::split_route(&ROUTE[..length]), expected);
        }
    }
}
