//! The errors of sessions and stored documents.

quadrille_core::errors! {
    /// The cause of a rejected action or document.
    pub enum Error in crate::MESSAGES {
        WrongPlayer { expected: u8, actual: u8 } = "session-wrong-player",
        NotLocal { player: u8 } = "session-not-local",
        ActionRejected = "session-action-rejected",
        ControllerCount { expected: u8, actual: usize } = "session-controller-count",
        InvalidJson { line: usize, column: usize } = "file-damaged",
        WrongFormat { found: String, expected: &'static str } = "file-wrong-format",
        NewerVersion { version: u32, known: u32 } = "file-newer",
        TooLarge { megabytes: usize } = "file-too-large",
        IllegalAction { number: usize } = "replay-illegal-action",
        InvalidTime { hours: u64 } = "replay-bad-time",
        DamagedChallenge = "challenge-damaged",
        InvalidChallenge = "challenge-invalid",
        Diverged = "replay-diverged",
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::InvalidJson { line: error.line(), column: error.column() }
    }
}
