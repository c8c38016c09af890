//! The two-snake duel of King of Bots and Botzone: symmetric arenas, the rules, a bot in five
//! levels, and the [`botzone`] protocol.
//!
//! ```
//! use quadrille_core::run_to_completion;
//! use quadrille_duel::{Duel, Growth, Level, Plan, Side};
//!
//! let arena = Plan::STANDARD.generate(42);
//! assert_eq!(arena.walls().count(), 20);
//!
//! let mut duel = Duel::new(arena, Growth::USUAL);
//! let levels = [Level::Hard, Level::Beginner];
//! while !duel.is_over() {
//!     let jobs = Side::BOTH.map(|side| levels[side].think(&duel, side, 25, 1));
//!     // Only the champion reads the elapsed time.
//!     duel.play(jobs.map(|mut job| Some(run_to_completion(&mut job, || 0))));
//! }
//! assert_eq!(duel.winner(), Some(Side::Blue));
//! ```

mod action;
mod arena;
mod bot;
pub mod botzone;
mod description;
mod duel;
mod error;
mod game;
mod generate;
mod settings;
mod side;
mod state;
#[cfg(feature = "ui")]
mod view;

pub use action::Action;
pub use arena::Arena;
pub use bot::{Level, train_network};
pub use duel::{Death, Duel, DuelResult, Growth};
pub use error::Error;
pub use game::DuelGame;
pub use generate::{Plan, Symmetry};
pub use settings::{SCHEMA, generate_arena};
pub use side::Side;
pub use state::{DuelState, Event};

/// This crate's translations.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
