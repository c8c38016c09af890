//! Locates the tiles of an image from the spacing of its edges.

use quadrille_maze::read::MAX_SIDE;

use super::colors::{ACCENT, ColorModel, THRESHOLD};
use super::edges::{Edges, find_edges};
use super::stripes::fit_stripes;
use crate::error::ImageError;

/// An image with a side of fewer pixels than this needs a near-integer pitch, unless it is exact.
const SMALL_SIDE: f64 = 32.0;

/// The centre pixel of each column and row of tiles, including margins.
pub struct Lattice {
    pub columns: Vec<u32>,
    pub rows: Vec<u32>,
    /// Whether the walls are thin lines. Each wall and each corridor then counts as a tile.
    pub has_thin_walls: bool,
}

/// The edges along one dimension of an image. A gap is the distance between consecutive edges.
struct Axis {
    edges: Vec<f64>,
    /// In pixels.
    length: f64,
}

/// Evenly spaced grid lines.
#[derive(Clone, Copy)]
struct Spacing {
    origin: f64,
    pitch: f64,
}

impl Lattice {
    /// Detects the lattice, using `scale` pixels per tile if it is given.
    pub fn detect(colors: &ColorModel, scale: Option<f64>) -> Result<Self, ImageError> {
        let (width, height) = (colors.raster.size.width.into(), colors.raster.size.height.into());
        let candidates = find_edges(colors);
        let unscaled = candidates.iter().filter(|_| scale.is_none());
        let stripe_fits = unscaled.filter_map(|edges| fit_stripes(colors, edges));
        if let Some(result) = stripe_fits.min_by_key(Result::is_err) {
            return result.map(|[columns, rows]| Self { columns, rows, has_thin_walls: false });
        }
        let to_axes = |[vertical, horizontal]: Edges| {
            [Axis { edges: vertical, length: width }, Axis { edges: horizontal, length: height }]
        };
        let candidates: Vec<[Axis; 2]> = candidates.into_iter().map(to_axes).collect();
        let spacings = match scale {
            Some(scale) => {
                (1.0..=MAX_SIDE.into()).contains(&scale).ok_or(ImageError::InvalidScale)?;
                Some(align_to_first_edge(&candidates[0], scale))
            }
            None => candidates.iter().find_map(fit_corridors),
        };
        let fit_lines = |axes: &[Axis; 2]| {
            fit_sparse_lines(axes)
                .or_else(|| axes[0].fit_thin_walls().zip(axes[1].fit_thin_walls()))
        };
        if spacings.is_none()
            && let Some((columns, rows)) = candidates.iter().find_map(fit_lines)
        {
            return Ok(Self { columns, rows, has_thin_walls: true });
        }
        // In an exact image, one tile per pixel is always a valid reading.
        let per_pixel = colors.is_exact.then(|| align_to_first_edge(&candidates[0], 1.0));
        let spacings = spacings.or_else(|| candidates.iter().find_map(fit_open_areas));
        let [x, y] = spacings.or(per_pixel).ok_or(ImageError::NoTiles)?;
        // Blur hides some edges of small tiles, and the few that remain can fit a pitch by chance.
        let is_small = width.min(height) < SMALL_SIDE;
        let is_integer = [x, y].iter().all(|it| (it.pitch - it.pitch.round()).abs() < 0.03);
        if scale.is_none() && !colors.is_exact && is_small && !(is_integer && x.pitch > 1.5) {
            return Err(ImageError::Blurred);
        }
        Ok(Self { columns: x.to_centres(width), rows: y.to_centres(height), has_thin_walls: false })
    }

    /// Returns whether the tile centres account for the rest of the image.
    pub fn matches_image(&self, colors: &ColorModel) -> bool {
        !self.misses_lines(colors) && (self.has_thin_walls || self.has_uniform_tiles(colors))
    }

    /// Returns whether tiles have the same colour off centre, which slanted or curved lines do not.
    fn has_uniform_tiles(&self, colors: &ColorModel) -> bool {
        let off_centre = |pair: &[u32]| pair[0] + (pair[1] - pair[0]) / 4;
        let (mut centre, mut below, mut count, mut mismatch_count) = (Vec::new(), Vec::new(), 0, 0);
        for rows in self.rows.windows(2).step_by((self.rows.len() / 64) | 1) {
            colors.classify_row(rows[0], &mut centre);
            colors.classify_row(off_centre(rows), &mut below);
            for columns in self.columns.windows(2) {
                let (a, b) = (centre[columns[0] as usize], below[off_centre(columns) as usize]);
                count += 1;
                mismatch_count += usize::from(a.max(b) != ACCENT && a.abs_diff(b) > 150);
            }
        }
        50 * mismatch_count <= count
    }

    /// Returns whether the pixels change colour much more often than the tiles do. The tiles are
    /// then the cells between lines, or the double walls of a weave.
    fn misses_lines(&self, colors: &ColorModel) -> bool {
        let [first, .., last] = self.columns[..] else { return false };
        let (mut levels, mut pixel_changes, mut tile_changes) = (Vec::new(), 0, 0);
        for &y in self.rows.iter().step_by((self.rows.len() / 64) | 1) {
            colors.classify_row(y, &mut levels);
            pixel_changes += count_transitions(&levels[first as usize..=last as usize]);
            let class = |x: u32| (levels[x as usize] >= THRESHOLD, levels[x as usize] == ACCENT);
            tile_changes += self.columns.windows(2).filter(|x| class(x[0]) != class(x[1])).count();
        }
        4 * pixel_changes > 5 * tile_changes + 16
    }

    /// Removes the outer columns and rows in which every centre satisfies `is_margin`.
    pub fn trim_margin(&mut self, is_margin: impl Fn(u32, u32) -> bool) {
        let trim = |centres: &mut Vec<u32>, is_inside: &dyn Fn(&u32) -> bool| {
            centres.truncate(centres.iter().rposition(is_inside).map_or(0, |last| last + 1));
            centres.drain(..centres.iter().position(is_inside).unwrap_or(0));
        };
        trim(&mut self.columns, &|&x| self.rows.iter().any(|&y| !is_margin(x, y)));
        trim(&mut self.rows, &|&y| self.columns.iter().any(|&x| !is_margin(x, y)));
    }
}

/// Counts the transitions between dark and light in `levels`, with hysteresis against noise.
fn count_transitions(levels: &[u8]) -> usize {
    const HYSTERESIS: u8 = 96;
    let (mut min, mut max, mut is_rising, mut count) = (u8::MAX, 0, None, 0);
    for &level in levels.iter().filter(|&&level| level != ACCENT) {
        (min, max) = (min.min(level), max.max(level));
        let has_risen = level - min > HYSTERESIS && is_rising != Some(true);
        if has_risen || max - level > HYSTERESIS && is_rising != Some(false) {
            (min, max, is_rising, count) = (level, level, Some(has_risen), count + 1);
        }
    }
    count
}

fn align_to_first_edge(axes: &[Axis; 2], pitch: f64) -> [Spacing; 2] {
    let origins = axes.each_ref().map(|axis| axis.edges.first().map_or(0.0, |edge| edge.round()));
    origins.map(|origin| Spacing { origin, pitch })
}

/// Fits a maze of corridors, in which each gap is one tile.
fn fit_corridors(axes: &[Axis; 2]) -> Option<[Spacing; 2]> {
    let spacings @ [x, y] = [axes[0].fit_spacing(|_| 1.0)?, axes[1].fit_spacing(|_| 1.0)?];
    let aspect = x.pitch.max(y.pitch) / x.pitch.min(y.pitch);
    // One doubled column in a small image is more likely a wide corridor than an enlargement.
    let is_barely_enlarged = |(spacing, axis): (&Spacing, &Axis)| {
        (0.5..2.5).contains(&((spacing.pitch - 1.0) * axis.edges.len() as f64))
    };
    let is_plausible = (aspect <= 1.1
        || aspect < 2.5 && axes.iter().all(|it| it.edges.len() >= 12))
        && !spacings.iter().zip(axes).any(is_barely_enlarged);
    is_plausible.then_some(spacings)
}

/// Fits a small maze of thin lines, in which some grid lines have no wall and therefore no edges.
fn fit_sparse_lines(axes: &[Axis; 2]) -> Option<(Vec<u32>, Vec<u32>)> {
    let thin = axes[0].gaps().next()?;
    let wide = axes.iter().flat_map(Axis::gaps).filter(|&gap| gap > thin + 1.1).reduce(f64::min)?;
    let [columns, rows] = axes.each_ref().map(|axis| axis.fit_periodic_lines(thin + wide, thin));
    columns.zip(rows).filter(|_| wide > 3.5 * thin)
}

/// Fits a maze with open areas, whose gaps are multiples of an integer or of the narrowest gap.
fn fit_open_areas(axes: &[Axis; 2]) -> Option<[Spacing; 2]> {
    let mut gaps: Vec<f64> = axes.iter().flat_map(Axis::gaps).collect();
    let divisor = gaps.iter().fold(0, |divisor, gap| gcd(divisor, gap.round() as u32));
    if divisor > 1 && gaps.iter().all(|gap| (gap - gap.round()).abs() < 0.25) {
        return Some(align_to_first_edge(axes, divisor.into()));
    }
    let min_gap = gaps.iter().copied().reduce(f64::min)?;
    gaps.retain(|&gap| gap <= (min_gap + 1.1).max(1.3 * min_gap));
    // Antialiased slanted lines have an edge every pixel or two, which would fit a smaller pitch.
    let pitch = Some(mean(&gaps)).filter(|&it| it >= 2.2 && min_gap >= 1.9 && gaps.len() >= 4)?;
    let count_tiles = |gap: f64| (gap / pitch).round();
    Some([axes[0].fit_spacing(count_tiles)?, axes[1].fit_spacing(count_tiles)?])
}

impl Axis {
    fn gaps(&self) -> impl Iterator<Item = f64> {
        self.edges.windows(2).map(|pair| pair[1] - pair[0])
    }

    /// Fits grid lines to the edges by least squares. `count_tiles` gives the tiles in each gap.
    fn fit_spacing(&self, count_tiles: impl Fn(f64) -> f64) -> Option<Spacing> {
        let mut indices = vec![0.0];
        for gap in self.gaps() {
            indices.push(indices[indices.len() - 1] + count_tiles(gap));
        }
        let (mean_index, mean_edge) = (mean(&indices), mean(&self.edges));
        let points = indices.iter().zip(&self.edges).map(|(x, y)| (x - mean_index, y - mean_edge));
        let covariance: f64 = points.clone().map(|(x, y)| x * y).sum();
        let pitch = covariance / points.clone().map(|(x, _)| x * x).sum::<f64>();
        // Resampling moves an edge by up to half a pixel, and a change of gamma by slightly more.
        let tolerance = (0.12 * pitch).max(0.65);
        let is_fit =
            pitch > 0.99 && points.clone().all(|(x, y)| (y - x * pitch).abs() <= tolerance);
        is_fit.then_some(Spacing { origin: mean_edge - mean_index * pitch, pitch: pitch.max(1.0) })
    }

    /// Returns the centres of the walls and corridors, if every edge belongs to a line of
    /// `thickness`, and lines recur about every `period` from the first edge to the last.
    fn fit_periodic_lines(&self, period: f64, thickness: f64) -> Option<Vec<u32>> {
        let first = self.edges.first()? + thickness / 2.0;
        let span = self.edges.last()? - thickness / 2.0 - first;
        let cell_count = (span / period).round();
        let pitch = span / cell_count;
        let is_on_line = |edge: &f64| {
            let offset = edge - first - ((edge - first) / pitch).round() * pitch;
            (offset.abs() - thickness / 2.0).abs() < 0.75
        };
        let to_centre = |tile: u32| (first + f64::from(tile) * pitch / 2.0) as u32;
        let is_fit = (pitch - period).abs() < 1.1 && self.edges.iter().all(is_on_line);
        is_fit.then(|| (0..=2 * cell_count as u32).map(to_centre).collect())
    }

    /// Returns the centres of the walls and corridors, if thin and wide gaps alternate.
    fn fit_thin_walls(&self) -> Option<Vec<u32>> {
        let gaps: Vec<f64> = self.gaps().collect();
        let [first, second, _, ..] = gaps[..] else { return None };
        let (thin, wide) = (first.min(second), first.max(second));
        let is_close =
            |(gap, expected): (&f64, f64)| (gap - expected).abs() <= (0.1 * expected).max(1.1);
        let alternates = gaps.iter().zip([first, second].into_iter().cycle()).all(is_close);
        if !alternates || gaps.len().is_multiple_of(2) || wide < thin + 1.5 {
            return None;
        }
        let mut edges = self.edges.clone();
        if first > second {
            // Without a margin, the outer walls have no outer edges.
            edges.insert(0, (edges[0] - thin).max(0.0));
            edges.push((edges[edges.len() - 1] + thin).min(self.length));
        }
        Some(edges.windows(2).map(|pair| pair[0].midpoint(pair[1]) as u32).collect())
    }
}

impl Spacing {
    /// Returns the centre pixel of each tile along an axis of `length` pixels.
    fn to_centres(self, length: f64) -> Vec<u32> {
        let first = (self.origin + self.pitch / 2.0).rem_euclid(self.pitch);
        let centres = (0..).map(|tile| first + f64::from(tile) * self.pitch);
        centres.take_while(|&centre| centre < length).map(|centre| centre as u32).collect()
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn gcd(first: u32, second: u32) -> u32 {
    if second == 0 { first } else { gcd(second, first % second) }
}
