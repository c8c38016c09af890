//! The threads that keep slow work off the event loop.

mod data_directory;
mod events;
mod files;
mod jobs;
mod storage;

pub use events::{BackgroundEvent, EventSender, FileOperation};
pub use files::FileThread;
pub use jobs::spawn_worker;
pub use storage::{Storage, StorageRequest};
