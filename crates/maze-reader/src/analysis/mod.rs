//! Recovers a grid of tiles from pixels. `pipeline` runs the stages in order: `colors` finds the two
//! main colours, `edges` the transitions between them, `stripes` or `lattice` the tile centres,
//! `tiles` the colour of each tile, and `border` or `exterior` the walls.

mod border;
mod colors;
mod edges;
mod exterior;
mod lattice;
mod pipeline;
mod stripes;
mod tiles;

pub use pipeline::{LatticeReading, analyze_raster, is_large_photo, read_lattice};
