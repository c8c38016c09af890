//! The types that Quadrille's games share: grid geometry, seeded random numbers, messages,
//! settings, scenes, jobs, and the traits in [`game`].
//!
//! Nothing here reads a clock, a file or entropy.
//!
//! ```
//! use quadrille_core::{Random, Size};
//!
//! let size: Size = "20x10".parse()?;
//! let cell = Random::new(42).next_below(size.width);
//! assert_eq!(cell, Random::new(42).next_below(20));
//! # Ok::<(), quadrille_core::Error>(())
//! ```

mod error;
mod export;
pub mod game;
mod grid;
mod job;
mod localized_error;
mod message;
mod random;
pub mod scene;
pub mod settings;

pub use error::Error;
pub use export::{ExportRequest, File};
pub use game::Game;
pub use grid::{Direction, Point, Size};
pub use job::{Job, JobStatus, create_single_step_job, run_to_completion};
pub use localized_error::{AnyError, LocalizedError};
pub use message::{Argument, Language, Message, Messages};
pub use random::Random;
pub use scene::Scene;
pub use settings::Settings;

/// A time or a duration, in milliseconds.
pub type Millis = u64;

/// This crate's messages.
pub const MESSAGES: Messages = messages!();
