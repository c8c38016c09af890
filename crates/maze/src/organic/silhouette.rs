//! The figure as a bitmap, and tests of clearance from its edge.

use quadrille_core::{Point, Size};

use crate::grid::{Layout, Shape};
use crate::memory::allocate;
use crate::{Error, Mask};

/// The fixed-point units in one step of the lattice.
pub(super) const STEP: i64 = 16;
/// The bitmap has at least this many rows, so that a maze of few cells has a smooth outline.
const MIN_PIXEL_ROWS: u32 = 200;
/// The distance from the edge of the figure to a site, and to the centre line of a passage.
const SITE_CLEARANCE: i64 = 22;
const PASSAGE_CLEARANCE: i64 = 17;
const BRIDGE_RADIUS: i64 = 28;

/// A position in fixed-point lattice units.
pub(super) type Fixed = [i64; 2];

pub(super) fn to_fixed(point: Point) -> Fixed {
    [point.x, point.y].map(|index| i64::from(index) * STEP + STEP / 2)
}

pub(super) fn squared_distance(from: Fixed, to: Fixed) -> i64 {
    (from[0] - to[0]).pow(2) + (from[1] - to[1]).pow(2)
}

/// Returns the point at `fraction` of the line from `from` to `to`, moved `offset` to one side.
pub(super) fn locate_on_line([from, to]: [Fixed; 2], fraction: (i64, i64), offset: i64) -> Fixed {
    let ([dx, dy], length) =
        ([to[0] - from[0], to[1] - from[1]], squared_distance(from, to).isqrt().max(1));
    [
        from[0] + dx * fraction.0 / fraction.1 - dy * offset / length,
        from[1] + dy * fraction.0 / fraction.1 + dx * offset / length,
    ]
}

pub(super) struct Silhouette {
    pub size: Size,
    /// Pixels per step of the lattice.
    pub scale: u32,
    /// 1 inside the figure.
    pub pixels: Vec<u8>,
}

impl Silhouette {
    /// Rasterises `mask`, or a rounded rectangle, over a lattice of size `lattice`.
    pub fn new(mask: Option<&Mask>, lattice: Size) -> Result<Self, Error> {
        let scale = MIN_PIXEL_ROWS.div_ceil(lattice.height.max(lattice.width / 4)).clamp(2, 16);
        let size = Size::new(lattice.width * scale, lattice.height * scale);
        let (layout, mut pixels) =
            (Layout::new(Shape::Square, size), allocate(0, size.area() as usize)?);
        for (row, y) in pixels.chunks_mut(size.width as usize).zip(0..) {
            if let Some(mask) = mask {
                mask.rasterize_row(&layout, y, row);
                continue;
            }
            let radius = size.width.min(size.height) / 3;
            let depth = radius.saturating_sub(y.min(size.height - 1 - y));
            let inset = radius - (radius.pow(2) - depth.pow(2)).isqrt();
            row[inset as usize..(size.width - inset) as usize].fill(1);
        }
        Ok(Self { size, scale, pixels })
    }

    pub fn contains(&self, position: Fixed) -> bool {
        self.is_pixel_set(position.map(|value| value * i64::from(self.scale) / STEP))
    }

    pub fn can_hold_site(&self, point: Point) -> bool {
        self.contains(to_fixed(point))
            && self.iter_capsule([point; 2], SITE_CLEARANCE).all(|pixel| self.is_pixel_set(pixel))
    }

    pub fn can_hold_passage(&self, ends: [Point; 2]) -> bool {
        self.iter_capsule(ends, PASSAGE_CLEARANCE).all(|pixel| self.is_pixel_set(pixel))
    }

    /// Extends the figure so that it can hold a passage between `ends`.
    pub fn add_bridge(&mut self, ends: [Point; 2]) {
        for pixel in self.iter_capsule(ends, BRIDGE_RADIUS) {
            if let Some(index) = self.find_index(pixel) {
                self.pixels[index] = 1;
            }
        }
    }

    fn is_pixel_set(&self, pixel: [i64; 2]) -> bool {
        self.find_index(pixel).is_some_and(|index| self.pixels[index] == 1)
    }

    fn find_index(&self, [x, y]: [i64; 2]) -> Option<usize> {
        let [width, height] = [self.size.width, self.size.height].map(i64::from);
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    /// Iterates over the pixels, also beyond the bitmap, within `radius` of the line between `ends`.
    fn iter_capsule(
        &self,
        ends: [Point; 2],
        radius: i64,
    ) -> impl Iterator<Item = [i64; 2]> + use<> {
        // In these units, a pixel is `STEP` wide.
        let scale = i64::from(self.scale);
        let ([from, to], radius) =
            (ends.map(|end| to_fixed(end).map(|value| value * scale)), radius * scale);
        let [columns, rows] = [0, 1].map(|axis| {
            (from[axis].min(to[axis]) - radius).div_euclid(STEP)
                ..(from[axis].max(to[axis]) + radius) / STEP + 1
        });
        let ([dx, dy], squared_length) =
            ([to[0] - from[0], to[1] - from[1]], squared_distance(from, to));
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y])).filter(move |pixel| {
            let position = pixel.map(|index| index * STEP + STEP / 2);
            let [x, y] = [position[0] - from[0], position[1] - from[1]];
            match x * dx + y * dy {
                ..=0 => squared_distance(position, from) <= radius.pow(2),
                projection if projection >= squared_length => {
                    squared_distance(position, to) <= radius.pow(2)
                }
                _ => (x * dy - y * dx).pow(2) <= radius.pow(2) * squared_length,
            }
        })
    }
}
