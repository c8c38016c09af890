//! The cell shapes.

use quadrille_core::Size;

use crate::choice::choices;

choices! {
    /// The shape of a maze's cells.
    pub enum Shape {
        /// Squares in rows and columns.
        Square = "square",
        /// Hexagons in rows, with odd rows shifted half a cell to the right.
        Hex = "hex",
        /// Triangles in rows, alternately pointing up and down. The first points up.
        Triangle = "triangle",
        /// Concentric rings, whose diameter in cells is the size's shorter side. A cell's `y` is
        /// its ring, from 0 at the centre, and its `x` counts clockwise from the top.
        Circle = "circle",
        /// Irregular cells inside the mask's smooth outline. A cell's `x` and `y` give the position
        /// of its centre, in sixths of a typical cell.
        Organic = "organic",
    }
}

impl Shape {
    /// Returns the relative distances between columns and between rows.
    pub(crate) fn spacing(self) -> (u64, u64) {
        match self {
            Self::Square | Self::Circle | Self::Organic => (30, 30),
            Self::Hex => (30, 26),
            Self::Triangle => (15, 26),
        }
    }

    /// Returns the size with `rows` rows that is drawn with the aspect ratio of `aspect`.
    pub(crate) fn fit_aspect_ratio(self, aspect: Size, rows: u32) -> Size {
        let (column, row) = self.spacing();
        let width = u64::from(rows) * row * u64::from(aspect.width);
        let halves = 2 * width / (column * u64::from(aspect.height.max(1)));
        Size::new(halves.div_ceil(2).clamp(2, u32::MAX.into()) as u32, rows)
    }
}
