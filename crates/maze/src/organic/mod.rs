//! Irregular cells fitted to a smooth outline.
//!
//! The cells are the Voronoi regions of evenly spaced sites inside a figure. The sites and their
//! adjacency use integers only and do not depend on the seed. Only the drawn walls use floats.

mod connect;
mod notation;
mod regions;
mod silhouette;
mod sites;
mod tessellation;
mod walls;

pub(crate) use notation::parse_figure;
pub(crate) use tessellation::Tessellation;
pub(crate) use walls::Walls;
