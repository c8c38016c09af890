//! The sliding picture puzzle, with an optimal solver.
//!
//! ```
//! use quadrille_core::Size;
//! use quadrille_slide::{Board, Goal, Scramble, deal, solve};
//!
//! let board: Board = "1 2 3/4 5 6/0 7 8".parse()?;
//! assert_eq!(solve(&board, Goal::BlankLast, 100)?.moves.to_string(), "L2");
//!
//! let board = deal(Size::square(4), Scramble::Distance(30), 42)?;
//! let solution = solve(&board, Goal::BlankLast, 100)?;
//! assert!(solution.optimal && solution.moves.0.len() == 30);
//! assert!(board.after(&solution.moves)?.is_solved());
//! # Ok::<(), quadrille_slide::Error>(())
//! ```

mod board;
mod error;
mod game;
mod generate;
mod moves;
mod notation;
mod picture;
mod settings;
mod solver;
mod state;
#[cfg(feature = "ui")]
mod view;

pub use board::{Board, Goal};
pub use error::Error;
pub use game::SlideGame;
pub use generate::{Scramble, deal};
pub use moves::Moves;
pub use notation::{MAX_BOARDS, parse_boards};
pub use picture::draw_board;
pub use settings::SCHEMA;
#[cfg(not(target_family = "wasm"))]
pub use solver::solve;
pub use solver::{Solution, Solver};
pub use state::{Action, Event, SlideState};

/// This crate's messages.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
