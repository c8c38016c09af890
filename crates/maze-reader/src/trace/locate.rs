//! Finds the maze among the other ink of an image: captions, frames and the texture of a table.

use quadrille_core::scene::Vec2;

use super::plane::{Blob, Mask, Plane, find_quantile};
use super::strokes::{Widths, measure_stripes};

/// The least contrast of ink, as a fraction of the paper's brightness.
const MIN_CONTRAST: f32 = 0.14;

/// The area that is densely covered with long strokes, at a low resolution.
pub struct Location {
    cells: Mask,
    cell_size: usize,
    /// The number of cells before the first pixel.
    margin: usize,
    /// The corners of the area, in pixels.
    pub bounds: [Vec2; 2],
    pub widths: Widths,
}

impl Location {
    /// Searches `grey` for dark walls. The estimate `widths` is corrected within the area found.
    /// Ink has at least `threshold` of the contrast of the strongest strokes.
    pub fn find(grey: &Plane<u8>, widths: Widths, threshold: f32) -> Option<Self> {
        let location = Self::find_with_widths(grey, widths, threshold)?;
        let [min, max] = location.bounds;
        let size = [max.x - min.x, max.y - min.y].map(|side| side as usize);
        let measured = measure_stripes(&grey.crop([min.x as isize, min.y as isize], size));
        if (0.8..1.25).contains(&(measured.corridor / widths.corridor)) || !measured.is_usable() {
            return Some(location);
        }
        Self::find_with_widths(grey, measured, threshold)
    }

    fn find_with_widths(grey: &Plane<u8>, widths: Widths, threshold: f32) -> Option<Self> {
        let paper = grey.close((1.5 * widths.wall) as usize + 3);
        let contrast = paper.combine(grey, u8::saturating_sub);
        let samples =
            contrast.values.iter().step_by(7).filter(|&&it| it > 20).map(|&it| f32::from(it));
        let threshold = (threshold * find_quantile(samples, 0.97)).max(12.0) as u8;
        let ink = contrast.combine(&paper, |it, paper| {
            (it > threshold) & (f32::from(it) > MIN_CONTRAST * f32::from(paper))
        });

        let cell_size = (widths.corridor / 4.0).max(1.0) as usize;
        let radius = 1.2 * widths.corridor / cell_size as f32;
        let margin = radius as usize + 3;
        let [width, height] =
            [grey.width, grey.height].map(|side| side / cell_size + 1 + 2 * margin);
        let mut weights = Plane::new(width, height, 0.0_f32);
        for stroke in
            ink.find_components(8).iter().filter(|it| it.len() as f32 > 0.5 * widths.corridor)
        {
            let extent = Blob::new(&ink, stroke).extent() / widths.corridor;
            // A letter is short, and the grain of wood is long but faint.
            let weight = if extent > 2.5 { 1.0 } else { 0.05 };
            for &pixel in stroke.iter().filter(|_| extent > 0.5) {
                let [x, y] = [pixel as u32 % ink.width as u32, pixel as u32 / ink.width as u32]
                    .map(|it| it / cell_size as u32);
                let cell = &mut weights[(y as usize + margin) * width + x as usize + margin];
                *cell = cell.max(weight * f32::from(contrast[pixel]).powi(3));
            }
        }
        // Closing fills the corridors, and opening then removes lines of text, arrows and frames.
        let solid = weights
            .map(|weight| weight > 0.0)
            .dilate(radius)
            .erode(1.8 * radius)
            .dilate(0.8 * radius + 1.5);
        let get_weight = |cells: &Vec<usize>| cells.iter().map(|&cell| weights[cell]).sum::<f32>();
        let best = solid
            .find_components(4)
            .into_iter()
            .max_by(|a, b| get_weight(a).total_cmp(&get_weight(b)))?;
        let mut cells = solid.map(|_| false);
        cells.fill_pixels(&best, true);
        let Blob { min, max, .. } = Blob::new(&cells, &best);
        let bounds = [min, max + Vec2::splat(1.0)]
            .map(|cell| (cell - Vec2::splat(margin as f32)) * cell_size as f32);
        Some(Self { cells, cell_size, margin, bounds, widths })
    }

    /// Returns the area at full resolution, in a window of `size` at `origin`.
    pub fn to_mask(&self, origin: [isize; 2], [width, height]: [usize; 2]) -> Mask {
        let to_cell = |pixel: isize, count: usize| {
            (pixel.div_euclid(self.cell_size as isize) + self.margin as isize)
                .clamp(0, count as isize - 1) as usize
        };
        let columns =
            Vec::from_iter((0..width).map(|x| to_cell(origin[0] + x as isize, self.cells.width)));
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = &self.cells.values
                [to_cell(origin[1] + y as isize, self.cells.height) * self.cells.width..];
            values.extend(columns.iter().map(|&x| row[x]));
        }
        Plane { width, height, values }
    }
}
