//! The match runner's side of the protocol.

use quadrille_core::Direction;
use serde::Serialize;
use serde_json::{Value, json};

use super::encoding::{Board, convert_json_error, decode_direction, encode_direction};
use crate::duel::Duel;
use crate::error::Error;
use crate::side::Side;

/// The line that a bot prints after its response to keep its process for the next turn.
pub const KEEP_RUNNING: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
/// The size limit of each of `response`, `debug`, `data` and `globaldata`.
const MAX_FIELD_BYTES: usize = 100 * 1024;

/// The values that the runner sends back to a bot on its next turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BotMemory {
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    globaldata: Option<Value>,
    /// The bot's previous responses, including any custom keys.
    #[serde(skip)]
    responses: Vec<Value>,
}

impl BotMemory {
    /// Stores `response`. Its `data` lasts one turn, and its `globaldata` until it is replaced.
    pub fn update(&mut self, response: Response) {
        self.data = response.memory.data;
        self.globaldata = response.memory.globaldata.or(self.globaldata.take());
        self.responses.extend(response.memory.responses);
    }
}

/// Formats the input line for a new bot process that plays `side`: the board and all moves.
pub fn format_full_request(duel: &Duel, side: Side, memory: &BotMemory) -> String {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Entry<'a> {
        Board(Board),
        Move { direction: Value },
        Response(&'a Value),
    }
    #[derive(Serialize)]
    struct Request<'a> {
        requests: Vec<Entry<'a>>,
        responses: Vec<Entry<'a>>,
        #[serde(flatten)]
        memory: &'a BotMemory,
    }
    let encode_moves = |side: Side| {
        let directions = duel.moves().iter().filter_map(move |moves| moves[side]);
        directions.map(|direction| Entry::Move { direction: encode_direction(direction) })
    };
    let board = Entry::Board(Board::from_arena(duel.arena(), Some(side)));
    let requests = [board].into_iter().chain(encode_moves(side.opponent())).collect();
    let restore = |(turn, entry)| memory.responses.get(turn).map_or(entry, Entry::Response);
    let responses = encode_moves(side).enumerate().map(restore).collect();
    serde_json::to_string(&Request { requests, responses, memory }).unwrap_or_default()
}

/// Formats the input line for a bot that plays `side` and kept running: the opponent's last move.
pub fn format_incremental_request(duel: &Duel, side: Side) -> String {
    json!({ "direction": duel.heading(side.opponent()).map(encode_direction) }).to_string()
}

/// A bot's output for one turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    /// The bot's move.
    pub direction: Direction,
    memory: BotMemory,
}

impl Response {
    /// Parses a bot's JSON, which may be the bare `response` object. Unknown keys are ignored.
    ///
    /// # Errors
    /// Returns [`Error::InvalidJson`], [`Error::FieldTooLong`] or [`Error::InvalidDirection`].
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut output: Value = serde_json::from_str(text).map_err(convert_json_error)?;
        if output.get("response").is_none() {
            output = json!({ "response": output });
        }
        for name in ["response", "debug", "data", "globaldata"] {
            let field = &output[name];
            if field.as_str().map_or_else(|| field.to_string().len(), str::len) > MAX_FIELD_BYTES {
                return Err(Error::FieldTooLong { name, max: MAX_FIELD_BYTES });
            }
        }
        let is_set = |value: &&Value| !value.is_null() && value.as_str() != Some("");
        let [data, globaldata] =
            ["data", "globaldata"].map(|name| output.get(name).filter(is_set).cloned());
        let direction = decode_direction(&output["response"]["direction"])?;
        let responses = vec![output["response"].take()];
        Ok(Self { direction, memory: BotMemory { data, globaldata, responses } })
    }
}
