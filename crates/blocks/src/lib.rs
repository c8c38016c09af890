//! Falling blocks: five modes on one engine, a generator of every reachable placement, and bots.
//!
//! A [`Round`] is driven by timed [`Action`]s, and never reads a clock:
//!
//! ```
//! use quadrille_blocks::{Action, Key, Mode, Round};
//! use quadrille_core::game::Rules;
//!
//! let (mut round, mut events) = (Round::new(Mode::Sprint, 42), Vec::new());
//! round.apply_action(Action::Press(Key::Left), &mut events);
//! round.advance_to(400, &mut events); // The key repeats until the piece reaches the wall.
//! round.apply_action(Action::HardDrop, &mut events);
//! assert!(round.board().is_filled(0, 0) || round.board().is_filled(0, 1));
//! ```
//!
//! To write a bot, start from [`placements`] and [`Board::place`]. [`bot`] has the built-in bots.

// Vectorised loops index several arrays with one counter.
#![allow(clippy::needless_range_loop)]

mod board;
pub mod bot;
mod error;
mod game;
mod legacy_save;
mod notation;
mod piece;
mod placements;
mod randomizer;
mod round;
mod settings;
mod shape;
mod simd;
#[cfg(feature = "ui")]
mod view;

pub use board::Board;
pub use error::Error;
pub use game::BlocksGame;
pub use legacy_save::parse_legacy_records;
pub use notation::parse_queue;
pub use piece::{Piece, Position, Rotation, RuleSet};
pub use placements::{MAX_QUEUE_LENGTH, perft, placements};
pub use round::{Action, Ending, Event, Handling, Key, LockResult, Mode, Round, Row, Spin, Well};
pub use settings::SCHEMA;

/// This crate's translations.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
