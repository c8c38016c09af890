//! The bot's side of the protocol.

use quadrille_core::Direction;
use serde::Deserialize;
use serde_json::{Value, json};

use super::encoding::{Board, Cell, convert_json_error, decode_direction, encode_direction};
use crate::duel::{Duel, Growth};
use crate::error::Error;
use crate::side::Side;

/// Tracks a duel for a bot, from either full or incremental requests.
#[derive(Clone, Debug)]
pub struct BotEndpoint {
    growth: Growth,
    game: Option<(Duel, Side)>,
    last_move: Option<Direction>,
}

impl BotEndpoint {
    /// Creates an endpoint. The protocol does not transmit `growth`.
    pub fn new(growth: Growth) -> Self {
        Self { growth, game: None, last_move: None }
    }

    /// Parses a full request, or an incremental one after [`BotEndpoint::format_response`]. Returns
    /// the current duel and the bot's side.
    ///
    /// # Errors
    /// Returns an error if `line` is invalid, [`Error::MissingBoard`] if an incremental request
    /// does not follow a response, or [`Error::GameOver`] if a snake has already died.
    pub fn parse_request(&mut self, line: &str) -> Result<(&Duel, Side), Error> {
        let input: Value = serde_json::from_str(line).map_err(convert_json_error)?;
        let previous = self.game.take().zip(self.last_move.take());
        let (duel, side) = if let Some(requests) = input["requests"].as_array() {
            self.replay_moves(requests, input["responses"].as_array().map_or(&[], Vec::as_slice))?
        } else {
            let ((mut duel, side), own_move) = previous.ok_or(Error::MissingBoard)?;
            play_turn(&mut duel, side, own_move, &input)?;
            (duel, side)
        };
        if duel.is_over() {
            return Err(Error::GameOver { turns: duel.turns() });
        }
        Ok((&self.game.insert((duel, side)).0, side))
    }

    /// Records `direction` as the bot's move, and formats its output line.
    pub fn format_response(&mut self, direction: Direction) -> String {
        self.last_move = Some(direction);
        json!({ "response": { "direction": encode_direction(direction) } }).to_string()
    }

    fn replay_moves(&self, requests: &[Value], responses: &[Value]) -> Result<(Duel, Side), Error> {
        let error = Error::InvalidHistory { requests: requests.len(), responses: responses.len() };
        (requests.len() == responses.len() + 1).ok_or(error)?;
        let arena = Board::deserialize(&requests[0]).map_err(convert_json_error)?.to_arena()?;
        let start @ Cell { x, y } = Cell::deserialize(&requests[0]).map_err(convert_json_error)?;
        let starts_there = |&side: &Side| Cell::from_point(arena.start(side), &arena) == start;
        let side = Side::BOTH.into_iter().find(starts_there).ok_or(Error::InvalidStart { x, y })?;
        let mut duel = Duel::new(arena, self.growth);
        for (response, request) in responses.iter().zip(&requests[1..]) {
            play_turn(&mut duel, side, decode_direction(&response["direction"])?, request)?;
        }
        Ok((duel, side))
    }
}

/// Plays the move `own` for `side`, and the move in `request` for its opponent.
fn play_turn(duel: &mut Duel, side: Side, own: Direction, request: &Value) -> Result<(), Error> {
    let mut moves = [Some(decode_direction(&request["direction"])?); 2];
    moves[side] = Some(own);
    duel.play(moves);
    Ok(())
}
