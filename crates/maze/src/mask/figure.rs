//! The kinds of mask, and their rasterisation.

use quadrille_core::Size;

use super::bridge::connect_components;
use super::outline::Outline;
use super::stencil::Stencil;
use crate::Error;
use crate::bits::BitSet;
use crate::grid::{Grid, Layout, Shape};

/// A figure for a maze to fill. Its components are connected by bridges, and tiny ones discarded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mask {
    /// A built-in figure, scaled uniformly to fit the grid.
    Outline(Outline),
    /// A figure from an image, stretched over the whole grid.
    Stencil(Stencil),
}

impl Mask {
    /// Returns the size with `rows` rows of `shape` cells that has the figure's aspect ratio.
    pub fn size_for_rows(&self, shape: Shape, rows: u32) -> Size {
        match self {
            Self::Outline(_) => shape.fit_aspect_ratio(Size::square(1), rows),
            Self::Stencil(stencil) => shape.fit_aspect_ratio(stencil.size(), rows),
        }
    }

    /// Returns the smallest row count at which the figure is recognisable.
    pub(crate) fn min_rows(&self, shape: Shape) -> u32 {
        match (shape, self) {
            (Shape::Organic, _) => 5,
            (_, Self::Outline(Outline::Heart)) => 7,
            _ => 12,
        }
    }

    /// Sets to 1 each cell of row `y` of `layout` whose centre is inside the figure.
    pub(crate) fn rasterize_row(&self, layout: &Layout, y: u32, row: &mut [u8]) {
        match self {
            Self::Outline(outline) => outline.rasterize_row(layout, y, row),
            Self::Stencil(stencil) => stencil.rasterize_row(layout, y, row),
        }
    }

    /// Returns the connected set of cells of `grid` that the figure covers.
    pub(crate) fn rasterize(&self, grid: &Grid) -> Result<BitSet, Error> {
        let mut covered = grid.allocate_bytes()?;
        for (cells, y) in grid.rows().zip(0..) {
            let row = &mut covered[cells.start as usize..cells.end as usize];
            self.rasterize_row(grid, y, row);
        }
        connect_components(grid, &covered)
    }
}
