//! Solves the maze in a text file, a drawing, a scan or a photo.
//!
//! ```
//! use quadrille_maze_reader::{SolveOptions, solve_maze};
//!
//! let solution = solve_maze(b"P1 5 3 10111 10001 11101", SolveOptions::default())?;
//! assert_eq!(solution.grid.unwrap().route.unwrap().steps(), 4);
//! assert_eq!(solution.image.unwrap().path.unwrap().len(), 4);
//! # Ok::<(), quadrille_maze_reader::ReadError>(())
//! ```

mod analysis;
mod decode;
mod error;
mod hints;
mod raster;
mod reading;
mod solve;
mod tile_map;
mod trace;

pub use analysis::analyze_raster;
pub use error::{ImageError, ReadError};
pub use hints::{ImageHints, WallColor};
pub use quadrille_maze::read::{Layout, Route};
pub use raster::{PixelFormat, Raster};
pub use solve::{
    Endpoint, GridSolution, ImageSolution, MazeSolution, SolveOptions, read_maze, solve_maze,
};

/// This crate's messages. A [`ReadError`] may also hold those of the maze and paint crates.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
