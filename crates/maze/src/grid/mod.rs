//! Grids: their cells, adjacency and passages.

mod adjacency;
mod lattice;
mod layout;
mod passages;
mod rings;
mod shape;
mod topology;

pub(crate) use adjacency::Adjacency;
pub(crate) use lattice::{Cell, EAST, Lattice, NO_CELL, NORTH, SOUTH, SideIndex, WEST};
pub(crate) use layout::{Layout, ORGANIC_STEP};
pub(crate) use passages::{Passages, Row};
pub(crate) use rings::{CLOCKWISE, INWARD, OUTWARD};
pub use shape::Shape;
pub(crate) use topology::Grid;
