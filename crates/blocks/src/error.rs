//! The crate's error type.

quadrille_core::errors! {
    /// An invalid board, queue, puzzle, action code, records file or benchmark parameter.
    pub enum Error in crate::MESSAGES {
        InvalidPiece { letter: String } = "blocks-not-a-piece",
        InvalidQueueLength { count: usize, max: usize } = "blocks-queue-length",
        InvalidCell { row: usize, letter: String } = "blocks-not-a-square",
        InvalidRowWidth { row: usize, width: usize } = "blocks-row-width",
        TooManyRows { max: usize } = "blocks-too-many-rows",
        InvalidNumber { line: usize, word: String } = "blocks-not-a-number",
        InvalidListCount = "blocks-not-two-lists",
        TooManyRecords { max: usize } = "blocks-too-many-records",
        InvalidActionCode { code: u32 } = "blocks-invalid-action-code",
        InvalidPuzzle = "blocks-bad-puzzle",
        OutOfRange { name: &'static str, value: u64, min: u64, max: u64 } = "blocks-out-of-range",
    }
}

/// Formats `character` for an error message, replacing a control character with U+FFFD.
pub(crate) fn to_printable(character: char) -> String {
    if character.is_control() { char::REPLACEMENT_CHARACTER } else { character }.into()
}
