//! The modal dialogs that open over a screen.

mod deletion;
mod records;
mod settings;

pub use deletion::{ConfirmationDialog, build_storage_dialog};
pub use records::RecordsDialog;
pub use settings::SettingsDialog;
