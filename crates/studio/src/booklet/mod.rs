//! Booklets and books of graded mazes, with an answer key.

mod activity;
mod card;
mod contents;
mod matter;
mod output;
mod page;
mod selector;
mod settings;
mod trim;
mod writer;

pub use contents::Booklet;
pub use selector::{BookletEntry, MazeSelector};
pub use settings::BOOKLET_SCHEMA;
pub use writer::{PageWriter, create_translator};
