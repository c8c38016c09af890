//! The window's errors and their messages.

use std::io::{self, ErrorKind};

use quadrille_core::Message;

/// This crate's messages.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();

quadrille_core::errors! {
    /// An error in starting the window, or in reading or writing the user's files.
    pub enum Error in MESSAGES {
        InvalidArgument { argument: String } = "desktop-invalid-argument",
        NoDisplay { cause: String } = "desktop-no-display",
        ReadFailed { path: String, cause: Message } = "desktop-cannot-read",
        WriteFailed { path: String, cause: Message } = "desktop-cannot-write",
        FileExists { path: String } = "desktop-file-exists",
        EmptyClipboard = "desktop-nothing-to-paste",
    }
}

impl Error {
    /// Wraps an error from SDL's initialisation.
    pub fn from_sdl(cause: impl ToString) -> Self {
        Self::NoDisplay { cause: cause.to_string() }
    }
}

/// Returns a translatable description of `error`. The system's own is in English.
pub fn describe_io_error(error: &io::Error) -> Message {
    Message::new(match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "desktop-not-found",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "desktop-permission-denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "desktop-disk-full",
        ErrorKind::IsADirectory => "desktop-is-directory",
        _ => return Message::new("desktop-system-error").with("cause", error.to_string()),
    })
}
