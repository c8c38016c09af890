//! The messages between an app and its workers. All come from one build, so nothing is versioned.

use quadrille_core::{ExportRequest, File, Language, Message};
use quadrille_session::{BotRequest, Recording};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Pairs a reply with its request.
pub type JobId = u32;

/// A request to a worker. `game` is the name of a game.
#[derive(Serialize, Deserialize)]
pub enum JobRequest {
    Generate { game: String, snapshot: String },
    Search { game: String, payload: Vec<u8> },
    Export { request: ExportRequest, language: Language },
    Cancel,
}

#[derive(Serialize, Deserialize)]
pub enum JobReply {
    Progress(u8),
    Done(JobOutput),
}

#[derive(Serialize, Deserialize)]
pub enum JobOutput {
    Puzzle { snapshot: String, puzzle: String },
    SearchResponse(Vec<u8>),
    File(File),
    Failed(Message),
}

/// The payload of a search request. The response is the solver's, or a list of bot actions.
#[derive(Serialize, Deserialize)]
pub enum Search<ViewRequest> {
    View(ViewRequest),
    Bots(Recording, Vec<BotRequest>),
}

pub fn encode_message(value: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(value).unwrap_or_default()
}

pub fn decode_message<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
