//! Player actions and their stored codes.

use quadrille_core::Settings;

use crate::error::Error;
use crate::piece::{Offset, Rotation};

/// A key that repeats while it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Left,
    Right,
    Down,
}

impl Key {
    /// All three keys.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Down];

    pub(crate) fn offset(self) -> Offset {
        [(-1, 0), (1, 0), (0, -1)][self as usize]
    }
}

/// The key repeat timing, in milliseconds up to [`Handling::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// The delay before a key repeats.
    pub das: u16,
    /// The interval between horizontal repeats; 0 moves to the wall instantly.
    pub arr: u16,
    /// The interval between the rows of a soft drop; 0 moves to the floor instantly.
    pub soft_drop: u16,
}

impl Handling {
    /// The maximum value of each field.
    pub const MAX: u16 = 1000;

    /// Reads the handling from `settings`, whose schema must be [`SCHEMA`](crate::SCHEMA).
    pub fn from_settings(settings: &Settings) -> Self {
        let get = |name| settings.get_number(name) as u16;
        Self { das: get("das"), arr: get("arr"), soft_drop: get("soft-drop") }
    }

    pub(super) fn is_valid(self) -> bool {
        self.das.max(self.arr).max(self.soft_drop) <= Self::MAX
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: 167, arr: 33, soft_drop: 33 }
    }
}

/// One player input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the piece one cell, and repeats until the key is released.
    Press(Key),
    /// Releases a pressed key.
    Release(Key),
    /// Moves the piece one cell without repeating; used by touch input and bots.
    Step(Key),
    /// Rotates the piece.
    Rotate(Rotation),
    /// Drops the piece and locks it.
    HardDrop,
    /// Swaps the piece with the held piece.
    Hold,
    /// Changes the handling. It is logged so that a replay does not depend on preferences.
    SetHandling(Handling),
}

const ACTIONS_BY_CODE: [Action; 14] = [
    Action::Press(Key::Left),
    Action::Press(Key::Right),
    Action::Press(Key::Down),
    Action::Release(Key::Left),
    Action::Release(Key::Right),
    Action::Release(Key::Down),
    Action::Step(Key::Left),
    Action::Step(Key::Right),
    Action::Step(Key::Down),
    Action::Rotate(Rotation::Clockwise),
    Action::Rotate(Rotation::Half),
    Action::Rotate(Rotation::Anticlockwise),
    Action::HardDrop,
    Action::Hold,
];

/// Tags a code whose low 30 bits hold the three fields of a [`Handling`].
const HANDLING_TAG: u32 = 1 << 30;

impl From<Action> for u32 {
    fn from(action: Action) -> Self {
        let Action::SetHandling(Handling { das, arr, soft_drop }) = action else {
            return ACTIONS_BY_CODE.iter().take_while(|&&other| other != action).count() as Self;
        };
        let [das, arr, soft_drop] = [das, arr, soft_drop].map(|time| Self::from(time.min(1023)));
        HANDLING_TAG | das << 20 | arr << 10 | soft_drop
    }
}

impl TryFrom<u32> for Action {
    type Error = Error;

    fn try_from(code: u32) -> Result<Self, Error> {
        let [das, arr, soft_drop] = [20, 10, 0].map(|shift| (code >> shift & 1023) as u16);
        let handling = Handling { das, arr, soft_drop };
        if code / HANDLING_TAG == 1 && handling.is_valid() {
            return Ok(Self::SetHandling(handling));
        }
        ACTIONS_BY_CODE.get(code as usize).copied().ok_or(Error::InvalidActionCode { code })
    }
}
