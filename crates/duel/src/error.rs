//! The crate's error type.

use quadrille_core::{Size, errors};

errors! {
    /// An invalid arena, setting, action code, game record or Botzone protocol message.
    pub enum Error in crate::MESSAGES {
        InvalidSize { size: Size, min: Size, max: Size } = "duel-error-size",
        NotSquare { size: Size, nearest: Size } = "duel-error-not-square",
        InvalidWallCount { size: Size, walls: u32, nearest: u32 } = "duel-error-walls",
        InvalidRow { row: usize } = "duel-error-row",
        OpenBorder = "duel-error-border",
        BlockedStart = "duel-error-start",
        InvalidOpening { opening: u32, max: u32 } = "duel-error-opening",
        InvalidActionCode { code: u32 } = "duel-error-action-code",
        UnknownLevel { value: String, known: String } = "duel-error-level",
        InvalidJson { cause: String } = "duel-error-json",
        InvalidBoardSize { width: u32, height: u32 } = "duel-error-board",
        ObstacleOutOfBounds { x: u32, y: u32 } = "duel-error-obstacle",
        InvalidStart { x: u32, y: u32 } = "duel-error-corner",
        MissingBoard = "duel-error-no-board",
        InvalidHistory { requests: usize, responses: usize } = "duel-error-history",
        InvalidDirection { value: String } = "duel-error-direction",
        FieldTooLong { name: &'static str, max: usize } = "duel-error-long-field",
        Unfinished { turns: u32 } = "duel-error-unfinished",
        GameOver { turns: u32 } = "duel-error-over",
    }
}
