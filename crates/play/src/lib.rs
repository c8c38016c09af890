//! The services and screens that Quadrille's games share: saves, records, bindings, jobs, sound
//! and translation.
//!
//! A front end creates an [`App`] from a [`Catalogue`], passes it [`Event`]s, displays each
//! [`Frame`] and performs the [`Effect`]s. It knows nothing of any game.
//!
//! ```
//! use quadrille_play::{App, Catalogue, Event, Redraw, SystemInfo};
//!
//! let mut app = App::new(Catalogue::new(vec![]), SystemInfo::default(), 42, []);
//! app.handle_event(0, Event::Navigate(""));
//! let frame = app.build_frame(0);
//! assert_eq!(frame.screen.unwrap().title, "Quadrille");
//! assert_eq!(frame.redraw, Redraw::OnEvent);
//! ```
//!
//! Imports point down these layers: `app` (the navigation stack and event routing), `screens`,
//! `services`, then the catalogue and the data types that front ends see.

mod app;
mod catalogue;
pub mod command;
mod error;
mod host;
mod journey;
mod protocol;
pub mod screen;
mod screens;
mod services;
mod storage_key;
#[cfg(test)]
mod test_game;
mod view_session;
mod words;
#[cfg(feature = "full")]
mod worker;

pub use app::App;
pub use catalogue::{Catalogue, Exporter, GameEntry};
pub use command::Command;
pub use error::Error;
pub use host::{Effect, Event, Frame, MAX_PHOTO_SIDE, Redraw, SystemInfo, WorkerKind};
pub use journey::{Journey, STAGES_PER_WORLD, get_world_theme};
pub use quadrille_session::Recording;
pub use quadrille_session::document::MAX_FILE_BYTES;
pub use services::deletion::Deletion;
pub use services::sound::SAMPLE_RATE;
pub use storage_key::{Collection, LAZY_KEY_PREFIXES, StorageKey};
pub use view_session::{GameResult, ReplaySummary};
pub use words::Words;
#[cfg(feature = "full")]
pub use worker::{ExportJobFactory, SolverEntry, Worker};

/// This crate's messages.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
