//! The events that a round reports.

use super::scoring::LockResult;
use crate::board::WIDTH;
use crate::piece::{Piece, Position};

/// The piece type of each filled cell of a row.
pub type Row = [Option<Piece>; WIDTH];

/// A state change for a view to animate, play or announce.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The active piece rotated.
    Rotated,
    /// This piece became the held piece.
    Held(Piece),
    /// The active piece locked.
    Locked {
        /// Its final position.
        position: Position,
        /// The length of its hard drop, in rows.
        drop_distance: u8,
        /// The cleared rows in ascending order, each with its index before the clear.
        cleared_rows: Vec<(i8, Row)>,
        /// Its score.
        result: LockResult,
        /// The new level, if the clear raised it.
        new_level: Option<u32>,
    },
    /// The game ended.
    Ended(Ending),
}

/// The reason that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The stack reached the top.
    ToppedOut,
    /// The mode's line goal was reached.
    Goal,
    /// The mode's time limit expired.
    TimeUp,
}
