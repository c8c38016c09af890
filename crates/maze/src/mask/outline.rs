//! The built-in figures, each a union of ellipses and convex polygons in a 100x100 box.

use quadrille_core::Point;

use crate::choice::choices;
use crate::grid::Layout;
use Primitive::{Ellipse, Polygon};

choices! {
    /// A built-in figure.
    #[allow(missing_docs)]
    pub enum Outline {
        Heart = "heart",
        Star = "star",
        Cat = "cat",
        Rabbit = "rabbit",
        Fish = "fish",
        Butterfly = "butterfly",
    }
}

pub(crate) enum Primitive {
    /// The centre and the two radii.
    Ellipse([u8; 2], [u8; 2]),
    /// The vertices, clockwise.
    Polygon(&'static [[u8; 2]]),
}

/// The fixed-point subdivisions of one unit of the box.
const UNIT: i64 = 1024;

impl Outline {
    pub(crate) fn primitives(self) -> &'static [Primitive] {
        match self {
            Self::Heart => &[
                Ellipse([27, 30], [27, 27]),
                Ellipse([73, 30], [27, 27]),
                Polygon(&[[50, 30], [94, 47], [50, 99], [6, 47]]),
            ],
            Self::Star => &[
                Polygon(&[[50, 0], [76, 63], [50, 82], [24, 63]]),
                Polygon(&[[0, 36], [34, 30], [66, 30], [100, 36], [76, 63], [24, 63]]),
                Polygon(&[[24, 63], [50, 50], [50, 82], [17, 99]]),
                Polygon(&[[50, 50], [76, 63], [83, 99], [50, 82]]),
            ],
            Self::Cat => &[
                Ellipse([38, 29], [25, 19]),
                Polygon(&[[14, 0], [36, 14], [14, 28]]),
                Polygon(&[[62, 0], [62, 28], [40, 14]]),
                Ellipse([38, 73], [28, 32]),
                Polygon(&[[14, 88], [80, 88], [80, 100], [14, 100]]),
                Polygon(&[[76, 88], [84, 80], [94, 86], [80, 100]]),
                Ellipse([88, 68], [8, 24]),
            ],
            Self::Rabbit => &[
                Ellipse([21, 19], [7, 20]),
                Ellipse([40, 19], [7, 20]),
                Ellipse([26, 45], [22, 16]),
                Ellipse([55, 75], [33, 25]),
                Ellipse([90, 80], [10, 10]),
                Ellipse([36, 93], [24, 7]),
            ],
            Self::Fish => &[
                Ellipse([38, 50], [38, 28]),
                Polygon(&[[62, 50], [100, 18], [92, 50]]),
                Polygon(&[[62, 50], [92, 50], [100, 82]]),
                Polygon(&[[26, 26], [54, 6], [56, 30]]),
                Polygon(&[[32, 74], [54, 70], [52, 92]]),
            ],
            Self::Butterfly => &[
                Ellipse([21, 28], [21, 24]),
                Ellipse([79, 28], [21, 24]),
                Ellipse([26, 76], [17, 19]),
                Ellipse([74, 76], [17, 19]),
                Polygon(&[[30, 22], [50, 42], [50, 66], [24, 66]]),
                Polygon(&[[70, 22], [76, 66], [50, 66], [50, 42]]),
                Ellipse([50, 54], [7, 30]),
            ],
        }
    }

    /// Sets to 1 each cell of row `y` whose centre is inside the figure.
    pub(super) fn rasterize_row(self, grid: &Layout, y: u32, row: &mut [u8]) {
        let (spacing, first) = (grid.shape.spacing(), grid.centre_x(Point::new(0, y)) as i64);
        let (column, line) = (spacing.0 as i64, spacing.1 as i64);
        let (columns, lines) = (row.len() as i64, i64::from(grid.size.height));
        let (width, height) = (columns * column, lines * line);
        let side = width.min(height);
        let scanline = ((2 * i64::from(y) + 1) * line - (height - side)) * 50 * UNIT / side;
        let count_cells_before = |x: i64| {
            let position = x * side / (100 * UNIT) + (width - side) / 2;
            (position - first + column).div_euclid(column).clamp(0, columns) as usize
        };
        for primitive in self.primitives() {
            if let Some((left, right)) = primitive.intersect_scanline(scanline) {
                row[count_cells_before(left - UNIT / 4)..count_cells_before(right)].fill(1);
            }
        }
    }
}

impl Primitive {
    /// Returns the x range that the primitive covers at height `y`.
    fn intersect_scanline(&self, y: i64) -> Option<(i64, i64)> {
        let to_fixed = |pair: &[u8; 2]| pair.map(|number| i64::from(number) * UNIT);
        match self {
            Ellipse(centre, radii) => {
                let ([x, middle], [x_radius, y_radius]) = (to_fixed(centre), to_fixed(radii));
                let half =
                    (y_radius * y_radius - (y - middle).saturating_pow(2)).checked_isqrt()?;
                Some((x - half * x_radius / y_radius, x + half * x_radius / y_radius))
            }
            Polygon(corners) => {
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossings = sides.filter_map(|(from, to)| {
                    let ([x0, y0], [x1, y1]) = (to_fixed(from), to_fixed(to));
                    ((y0 <= y) != (y1 <= y)).then(|| x0 + (x1 - x0) * (y - y0) / (y1 - y0))
                });
                crossings.map(|x| (x, x)).reduce(|span, x| (span.0.min(x.0), span.1.max(x.1)))
            }
        }
    }
}
