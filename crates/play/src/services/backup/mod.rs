//! Backup files: stored keys with their text.

mod export;
mod import;
#[cfg(test)]
mod tests;

pub use export::{BACKUP_FORMAT, create_backups};
pub use import::import_backup;
