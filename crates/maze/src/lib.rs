//! Seeded maze generators, a solver and a difficulty measure.
//!
//! A [`Plan`] holds the parameters from which a [`Maze`] is generated.
//!
//! ```
//! use quadrille_maze::{Maze, Plan};
//!
//! let maze = Maze::new(&Plan::new(20, 10, 42))?;
//! let solution = maze.solution();
//! assert_eq!((solution[0], solution[solution.len() - 1]), (maze.start(), maze.end()));
//! maze.tiles()?.solved(true)?.write_text(&mut std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A plan also selects the [`Algorithm`], the cell [`Shape`], a [`Mask`], loops and crossings.
//!
//! ```
//! use quadrille_maze::{Algorithm, Mask, Maze, Outline, Plan, RenderOptions, Shape};
//!
//! let maze = Maze::new(&Plan {
//!     shape: Shape::Hex,
//!     algorithm: Algorithm::Kruskal,
//!     mask: Some(Mask::Outline(Outline::Heart)),
//!     ..Plan::new(30, 34, 7)
//! })?;
//! assert!(maze.neighbours(maze.start()).count() >= 1);
//! assert!(maze.grade().difficulty >= maze.grade().steps);
//! assert!(!maze.draw(&RenderOptions::default())?.shapes.is_empty());
//! # Ok::<(), quadrille_maze::Error>(())
//! ```
//!
//! [`Plan::with_difficulty`] searches for a maze of a given difficulty, and [`Tiles::stream`]
//! generates one that is too large for memory. [`read`] solves mazes from other programs.

mod algorithm;
mod bits;
mod choice;
mod disjoint_sets;
mod draw;
mod error;
mod game;
mod generate;
mod grade;
mod grid;
mod item;
mod level;
mod mask;
mod maze;
mod memory;
mod notation;
mod organic;
mod plan;
pub mod read;
mod rules;
mod settings;
mod solver;
mod text;
mod tiles;
#[cfg(feature = "ui")]
mod view;

use quadrille_core::Messages;
use quadrille_core::scene::Color;

pub use algorithm::Algorithm;
pub use draw::{RenderOptions, Style};
pub use error::Error;
pub use game::MazeGame;
pub use grade::Grade;
pub use grid::Shape;
pub use item::Item;
pub use level::Level;
pub use mask::{Mask, Outline, Stencil};
pub use maze::Maze;
pub use plan::Plan;
pub use rules::{Action, MazeState};
pub use settings::SCHEMA;
pub use tiles::{Tile, Tiles};
#[cfg(feature = "art")]
pub use {draw::Ink, settings::choose_theme};

/// The accent colour of the maze's [`Theme`](quadrille_core::scene::Theme).
pub const ACCENT: Color = Color::from_hex(0x1b7a5a);

/// This crate's messages.
pub const MESSAGES: Messages = quadrille_core::messages!();
