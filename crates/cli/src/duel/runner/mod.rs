//! Plays games between untrusted bot programs.

mod bot_error;
mod match_runner;
mod participant;
mod player;
mod process;
mod redaction;
mod response_reader;
mod supervisor;
mod usage;

pub use bot_error::format_forfeit;
pub use match_runner::MatchRunner;
pub use participant::Participant;
pub use player::Exchange;
pub use redaction::redact_paths;
pub use supervisor::install_interrupt_handler;
#[cfg(unix)]
pub use supervisor::run_watchdog;
