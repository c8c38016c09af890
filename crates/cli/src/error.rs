//! The errors that end a command, and their exit codes.

use std::io;

use quadrille_core::AnyError;
use quadrille_studio::ExportError;

pub type Result<T = (), E = CliError> = std::result::Result<T, E>;

quadrille_core::errors! {
    /// An error of the shared options, `maze` or `serve`.
    pub enum CommandError in crate::MESSAGES {
        Stdout { cause: String } = "cli-cannot-print",
        ThreadPool { cause: String } = "cli-no-threads",
        MissingPlaceholder { path: String, placeholder: &'static str } = "cli-missing-placeholder",
        CountWithNames { names: usize } = "cli-count-with-names",
        NoEmbeddedSite = "cli-no-page",
        Listen { port: u16, cause: String } = "cli-cannot-serve",
    }
}

#[derive(Debug)]
pub enum CliError {
    /// Exit code 1: valid input with a negative answer, such as a maze with no path.
    NegativeResult(AnyError),
    /// Exit code 2. `?` converts any localised error to this.
    InvalidInput(AnyError),
    /// Exit code 0: the reader of standard output, such as `head`, has exited.
    BrokenPipe,
}

impl CliError {
    /// Converts an error from writing to standard output.
    pub fn from_output_error(error: io::Error) -> Self {
        match error.downcast::<ExportError>() {
            Ok(error) => error.into(),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            Err(error) => CommandError::Stdout { cause: error.to_string() }.into(),
        }
    }
}

impl<E: Into<AnyError>> From<E> for CliError {
    fn from(error: E) -> Self {
        Self::InvalidInput(error.into())
    }
}
