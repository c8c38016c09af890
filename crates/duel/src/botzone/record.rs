//! Recorded games.

use quadrille_core::Direction;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::encoding::{Board, convert_json_error, decode_direction, encode_direction};
use crate::duel::{Duel, Growth};
use crate::error::Error;

/// A recorded game: a board, and both players' moves on each turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    initdata: Board,
    moves: Vec<[Value; 2]>,
    /// Absent from Botzone's own records.
    opening: Option<u32>,
}

impl Record {
    /// Records `duel`.
    pub fn from_duel(duel: &Duel) -> Self {
        let encode = |direction: Option<Direction>| direction.map(encode_direction).into();
        Self {
            initdata: Board::from_arena(duel.arena(), None),
            moves: duel.moves().iter().map(|moves| moves.map(encode)).collect(),
            opening: Some(duel.growth().opening()),
        }
    }

    /// Parses the JSON of one game, ignoring unknown keys.
    ///
    /// # Errors
    /// Returns [`Error::InvalidJson`] if `text` is not an object with valid `initdata` and `moves`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        serde_json::from_str(text).map_err(convert_json_error)
    }

    /// Replays the game, with `default_growth` unless the record specifies its opening. A move of
    /// `null`, or of a number other than 0 to 3, counts as no move.
    ///
    /// # Errors
    /// Returns an error if the board, the opening or a move is invalid, or [`Error::Unfinished`] if
    /// both snakes survive the last turn.
    pub fn judge(&self, default_growth: Growth) -> Result<Duel, Error> {
        let growth = self.opening.map_or(Ok(default_growth), Growth::new)?;
        let mut duel = Duel::new(self.initdata.to_arena()?, growth);
        for [blue, red] in &self.moves {
            duel.play([decode_move(blue)?, decode_move(red)?]);
        }
        if duel.is_over() { Ok(duel) } else { Err(Error::Unfinished { turns: duel.turns() }) }
    }
}

/// Rejects values of other types, because treating them as no move would change the result.
fn decode_move(value: &Value) -> Result<Option<Direction>, Error> {
    match value.get("direction").unwrap_or(value) {
        code @ (Value::Null | Value::Number(_)) => Ok(decode_direction(code).ok()),
        other => decode_direction(other).map(Some),
    }
}

/// Returns the first line number and the JSON of each game in `text`. A game may span several lines
/// or be an array element. Comments, and lines without braces, are skipped.
pub fn split_games(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    let newline = if text.contains('\n') { '\n' } else { '\r' };
    let mut line_number = 1;
    std::iter::from_fn(move || {
        loop {
            let rest = text.trim_start_matches(|c: char| c.is_whitespace() || "[,".contains(c));
            line_number += text[..text.len() - rest.len()].matches(newline).count();
            let line = rest.split_terminator(newline).next()?.trim_end();
            if line.starts_with('#') || line.starts_with("//") || !line.contains(['{', '}']) {
                text = &rest[line.len()..];
                continue;
            }
            // A single-line game is not parsed here, so callers can parse it once, in parallel.
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            let is_parsed = !line.ends_with('}') && matches!(values.next(), Some(Ok(_)));
            let game = if is_parsed { &rest[..values.byte_offset()] } else { line };
            let first_line = line_number;
            line_number += game.matches(newline).count();
            text = &rest[game.len()..];
            return Some((first_line, game));
        }
    })
}
