//! Player actions and their stored codes.

use quadrille_core::Direction;

use crate::error::Error;
use crate::side::Side;

/// One snake's move for the next turn. A direction of `None` forfeits the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub Side, pub Option<Direction>);

impl From<Action> for u32 {
    fn from(Action(side, direction): Action) -> Self {
        direction.map_or(4, |direction| direction as u32) * 2 + side as u32
    }
}

impl TryFrom<u32> for Action {
    type Error = Error;

    fn try_from(code: u32) -> Result<Self, Error> {
        (code < 10).ok_or(Error::InvalidActionCode { code })?;
        Ok(Self(Side::BOTH[code as usize % 2], Direction::ALL.get(code as usize / 2).copied()))
    }
}
