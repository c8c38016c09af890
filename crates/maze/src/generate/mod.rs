//! Maze generation: masks the grid, carves a spanning tree, adds crossings and loops, and places
//! the endpoints.
//!
//! Game ids depend on the order of every random draw, which the golden tests pin.

mod backtracker;
mod braid;
mod carver;
mod division;
mod eller;
mod endpoints;
mod generator;
mod growing_tree;
mod hidden_picture;
mod hunt_and_kill;
mod items;
mod kruskal;
mod prim;
mod rows;
mod tree;
mod weave;
mod wilson;

pub(crate) use generator::IncrementalGenerator;
pub(crate) use rows::RowGenerator;
