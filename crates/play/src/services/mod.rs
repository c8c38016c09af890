//! The state that outlives any screen. Each service is independent of the screens.

pub mod backup;
pub mod bindings;
mod container;
pub mod deletion;
pub mod images;
pub mod input;
pub mod jobs;
pub mod notices;
pub mod preferences;
pub mod profiles;
pub mod progress;
pub mod records;
pub mod saves;
pub mod settings;
pub mod sound;
pub mod storage;

pub use container::{DeferredRequest, Services};
