//! The raster backend.

mod canvas;
mod rasterizer;
mod resample;
mod stroke;

pub use canvas::to_skia_path;
pub use rasterizer::{compute_pixel_size, rasterize_drawing, rasterize_scene, round_up_size};
pub use stroke::{IndexedStroke, LANE_COUNT};
