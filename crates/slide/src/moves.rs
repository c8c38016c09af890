//! Move sequences, and their notation: `R2U2LD`.

use std::fmt::{self, Write};
use std::str::FromStr;

use quadrille_core::Direction;
use serde::{Deserialize, Serialize};

use crate::error::{Error, to_excerpt};

const MAX_MOVES: usize = 1_000_000;
/// Indexed by [`Direction`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// The directions in which tiles slide, in order. `R2U` is two tiles to the right, then one up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(pub Vec<Direction>);

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut moves, mut rest) = (Vec::new(), text.trim());
        while let Some(letter) = rest.chars().next() {
            let index = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter));
            let index = index.ok_or_else(|| Error::NotAMove { value: to_excerpt(rest) })?;
            let tail = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
            let count = match &rest[1..rest.len() - tail.len()] {
                "" => 1,
                digits => digits.parse().unwrap_or(usize::MAX),
            };
            (count <= MAX_MOVES - moves.len()).ok_or(Error::TooManyMoves { max: MAX_MOVES })?;
            moves.resize(moves.len() + count, Direction::ALL[index]);
            rest = tail.trim_start();
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for run in self.0.chunk_by(|a, b| a == b) {
            f.write_char(LETTERS[run[0] as usize])?;
            if run.len() > 1 {
                write!(f, "{}", run.len())?;
            }
        }
        Ok(())
    }
}
