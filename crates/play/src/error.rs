//! The errors of this crate.

use quadrille_core::{AnyError, Message};

quadrille_core::errors! {
    /// The cause of a rejected link, command, file or stored value, or of a failed job.
    pub enum Error in crate::MESSAGES {
        UnknownGame { name: String, known: String } = "unknown-game",
        UnknownCommand { id: String } = "unknown-command",
        WrongAnswer = "delete-wrong-answer",
        NameTooLong { max: usize } = "profile-name-too-long",
        NoReplay = "replay-missing",
        InvalidStorageKey { key: String } = "backup-bad-key",
        Quarantined { key: String, cause: Message } = "data-set-aside",
        UnreadableImage { name: String } = "picture-unreadable",
        NoPhotoSetting = "no-use-for-photo",
        WorkerFailed = "worker-failed",
    }
}

/// The result of handling an event. The app shows the error as a notice.
pub type AppResult<T = ()> = Result<T, AnyError>;
