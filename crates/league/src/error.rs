//! This crate's error type.

quadrille_core::errors! {
    /// An invalid league size, result or result log.
    pub enum Error in crate::MESSAGES {
        TooFewPlayers { count: usize } = "league-too-few-players",
        TooManyGames { count: usize, max: usize } = "league-too-many-games",
        InvalidResult { number: usize } = "league-invalid-result",
        DamagedLogLine { line: usize } = "league-damaged-log-line",
        UnreadableLog { cause: String } = "league-unreadable-log",
    }
}
