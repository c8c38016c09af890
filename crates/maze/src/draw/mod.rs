//! Renders a maze as a [`Drawing`](quadrille_core::scene::Drawing), for screens, files and paper.

mod items;
mod options;
mod organic;
mod renderer;
mod route;
mod segments;
#[cfg(feature = "art")]
mod themed;
mod transform;
mod walls;

pub(crate) use options::parse_wall_width;
pub use options::{RenderOptions, Style};
pub(crate) use renderer::Renderer;
#[cfg(feature = "art")]
pub use themed::Ink;

#[cfg(feature = "ui")]
pub(crate) use {
    items::{build_star, draw_item},
    themed::{draw_themed_item, to_square, to_turns},
    transform::GridTransform,
};
