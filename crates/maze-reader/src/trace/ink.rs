//! Separates ink from paper, whatever the lighting.

use std::array;

use quadrille_core::scene::Vec2;

use super::locate::Location;
use super::plane::{Mask, Plane, find_quantile};
use super::strokes::Widths;
use crate::raster::Raster;

/// Added to the paper's brightness, so that noise in a dark area does not look like ink.
const BLACK_LEVEL: f32 = 12.0;
/// The least darkness that can be ink.
pub const MIN_DARKNESS: f32 = 0.1;

/// The red, green and blue of a reduced image.
#[derive(Clone)]
pub struct Channels(pub [Plane<u8>; 3]);

impl Channels {
    /// Averages each square of `factor` by `factor` pixels.
    pub fn from_raster(raster: &Raster, factor: usize) -> Self {
        let (width, height) =
            (raster.size.width as usize / factor, raster.size.height as usize / factor);
        let mut planes = array::from_fn(|_| Plane::new(width, height, 0));
        let (mut rgb, mut sums) = (Vec::new(), vec![0_u32; 3 * raster.size.width as usize]);
        let scale = 1.0 / (factor * factor) as f32;
        for y in 0..height {
            sums.fill(0);
            for source_y in y * factor..(y + 1) * factor {
                let row = raster.get_rgb_row(source_y as u32, &mut rgb);
                sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u32::from(value));
            }
            for (x, block) in sums.as_chunks::<3>().0.chunks_exact(factor).enumerate() {
                let sum = block.iter().fold([0; 3], |a, b| array::from_fn(|it| a[it] + b[it]));
                for (plane, sum) in planes.iter_mut().zip(sum) {
                    let plane: &mut Plane<u8> = plane;
                    plane[y * width + x] = (sum as f32 * scale + 0.5) as u8;
                }
            }
        }
        Self(planes)
    }

    pub fn invert(&self) -> Self {
        Self(self.0.each_ref().map(|plane| plane.map(|value| !value)))
    }

    /// A grey in which a wall of any colour is dark: the mean of green and the darkest channel.
    pub fn to_grey(&self) -> Plane<u8> {
        let [red, green, blue] = &self.0;
        red.combine(blue, u8::min).combine(green, |min, green| min.min(green).midpoint(green))
    }
}

/// The part of an image around the maze, relative to its paper.
pub struct InkImage {
    /// The position of its top left pixel in the reduced image.
    pub origin: Vec2,
    /// From 0 for paper to 1 for black. It is 0 beyond the image.
    pub darkness: Plane<f32>,
    /// The absorption of red and of blue, minus that of green.
    pub chroma: Plane<[f32; 2]>,
    /// The area that is densely covered with strokes.
    pub core: Mask,
    /// The darkness at the centre of a typical wall.
    pub wall_darkness: f32,
}

impl InkImage {
    /// Returns `None` if the walls at `location` are too faint.
    pub fn new(channels: &Channels, location: &Location) -> Option<Self> {
        let (Widths { wall, corridor }, [min, max]) = (location.widths, location.bounds);
        let padding = Vec2::splat(3.0 * corridor + 4.0);
        let (origin, size) = ((min - padding).round(), max - min + padding * 2.0);
        let (corner, size) =
            ([origin.x as isize, origin.y as isize], [size.x as usize, size.y as usize]);

        let Plane { width, height, .. } = channels.0[0];
        let inside = |offset: isize, len: usize, side: usize| {
            let clamp = |value: isize| value.clamp(0, side as isize) as usize;
            clamp(-offset)..clamp(len as isize - offset)
        };
        let (columns, rows) =
            (inside(corner[0], width, size[0]), inside(corner[1], height, size[1]));
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let start = [columns.start as isize, rows.start as isize];

        // This window is wider than a marker that fills a cell.
        let radius = (1.5 * wall + 3.0).max(0.65 * corridor + wall) as usize;
        let [red, green, blue] = channels.0.each_ref().map(|plane| {
            let plane = plane
                .crop([corner[0] + start[0], corner[1] + start[1]], [columns.len(), rows.len()]);
            let paper = plane.close(radius);
            // The closing follows the peaks of the noise, so blank paper lies a little below it.
            let samples = (0..plane.values.len())
                .step_by(31)
                .map(|it| f32::from(paper[it].saturating_sub(plane[it])));
            let noise = (1.6 * find_quantile(samples, 0.4)).min(30.0);
            let darkness = plane.combine(&paper, |value, paper| {
                let paper = f32::from(paper) - noise;
                (paper - f32::from(value)).max(0.0) / (paper.max(0.0) + BLACK_LEVEL)
            });
            darkness.crop(start.map(|it| -it), size)
        });
        let chroma = red.combine(&blue, |r, b| [r, b]).combine(&green, |[r, b], g| [r - g, b - g]);
        let mut darkness =
            chroma.combine(&green, |[r, b], g| g + 0.35 * r.max(b).max(0.0) + 0.2 * r + 0.07 * b);
        for (y, row) in darkness.values.chunks_mut(size[0]).enumerate() {
            row[if rows.contains(&y) { columns.end } else { 0 }..].fill(0.0);
            row[..columns.start].fill(0.0);
        }
        let core = location.to_mask(corner, size);
        let samples =
            (0..core.values.len()).step_by(5).filter(|&it| core[it]).map(|it| darkness[it]);
        let wall_darkness = find_quantile(samples, 1.0 - 0.25 * wall / (wall + corridor));
        (wall_darkness > MIN_DARKNESS).then_some(Self {
            origin,
            darkness,
            chroma,
            core,
            wall_darkness,
        })
    }
}
