//! Any grid of walls and open tiles, its text notations, and its shortest path.
//!
//! A [`Layout`] may have loops and open areas. The `quadrille-maze-reader` crate builds one from an
//! image.
//!
//! ```
//! use quadrille_maze::read::Layout;
//!
//! let layout: Layout = "S.#\n#.#\n#.E".parse()?;
//! let ends = layout.ends(None, None)?;
//! let route = layout.shortest_path(&ends).expect("the ends are connected");
//! assert_eq!(route.steps(), 4);
//! # Ok::<(), quadrille_maze::read::Error>(())
//! ```

mod error;
mod layout;
mod markers;
mod memory;
mod render;
mod search;
mod text;
mod tile_set;
mod unit;

pub use error::{Error, MAX_SIDE, MAX_TILES};
pub use layout::{Ends, Layout};
pub use markers::Markers;
pub use memory::{ensure_memory, reserve_items};
pub use search::Route;
pub use tile_set::{TileRect, TileSet};
pub use unit::Unit;
