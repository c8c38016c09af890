//! The bots that the command line specifies: their commands, names and files.

mod bot;
mod code;
mod discovery;
mod naming;
pub mod paths;
pub mod system;

pub use bot::{Bot, BotCommand, Program, Runtime};
pub use code::BotCode;
pub use discovery::discover_bots;
pub use naming::assign_names;
