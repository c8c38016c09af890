//! Locates the tiles of a small maze whose walls and corridors are all one tile wide.
//!
//! A few edges, each rounded to a pixel, fit many pitches. But such a maze has no 2x2 block of equal
//! tiles, so the stripe between two edges is one tile wide unless its colours strictly alternate.

use super::colors::{ACCENT, ColorModel, THRESHOLD};
use super::edges::Edges;
use crate::error::ImageError;

/// With more edges than this, their spacing alone determines the lattice.
const MAX_EDGES: usize = 256;
/// Fewer stripes than this can have equal widths by chance, as in a tiny maze with open areas.
const MIN_RELIABLE_STRIPES: usize = 8;
/// With at most this many stripes along one axis, most along the other are several tiles wide.
const MAX_NARROW_STRIPES: usize = 5;

/// The columns or rows of pixels between two consecutive edges.
#[derive(Clone, Copy)]
struct Stripe {
    start: f64,
    width: f64,
    /// Whether it must be one tile wide.
    is_single: bool,
}

/// An estimate of the pixels per tile.
#[derive(Clone, Copy)]
struct Pitch {
    mean: f64,
    uncertainty: f64,
}

/// Returns the centre pixel of each column and row of tiles, or `None` for another kind of image.
pub fn fit_stripes(
    colors: &ColorModel,
    edges: &Edges,
) -> Option<Result<[Vec<u32>; 2], ImageError>> {
    if !edges.iter().all(|edges| (2..=MAX_EDGES).contains(&edges.len())) {
        return None;
    }
    let mut columns = split_stripes(&edges[0], colors.raster.size.width);
    let mut rows = split_stripes(&edges[1], colors.raster.size.height);
    let (mut levels, mut above) = (Vec::new(), Vec::new());
    for row in &mut rows {
        colors.classify_row(row.tile_centre(0, 1), &mut levels);
        let centres = columns.iter().map(|column| levels[column.tile_centre(0, 1) as usize]);
        let classes: Vec<_> = centres.map(|level| (level >= THRESHOLD, level == ACCENT)).collect();
        row.is_single = classes.windows(2).any(|pair| pair[0] == pair[1]);
        for (column, (upper, lower)) in columns.iter_mut().zip(above.iter().zip(&classes)) {
            column.is_single |= upper == lower;
        }
        let mut blocks = above.windows(2).zip(classes.windows(2));
        if blocks.any(|(upper, lower)| upper == lower && lower[0] == lower[1]) {
            return None;
        }
        above = classes;
    }

    // The outer stripes may be margins.
    let inner = [&columns[1..columns.len() - 1], &rows[1..rows.len() - 1]].concat();
    let min_width = inner.iter().map(|stripe| stripe.width).fold(f64::MAX, f64::min);
    let singles = inner.iter().filter(|stripe| stripe.is_single || stripe.width < min_width + 0.5);
    let single_count = singles.clone().count() as f64;
    let mean = singles.map(|stripe| stripe.width).sum::<f64>() / single_count;
    let is_multiple = |width: f64| (width - (width / mean).round() * mean.round()).abs() < 0.15;
    let is_integer = is_multiple(mean) && inner.iter().all(|stripe| is_multiple(stripe.width));
    let pitch = Pitch { mean, uncertainty: if is_integer { 0.0 } else { 1.0 / single_count } };
    let is_fit = inner.iter().all(|stripe| stripe.tile_counts(pitch).next().is_some());
    // At an integer scale a least-squares fit is safer, because it tolerates edges hidden by blur.
    (is_fit && (colors.is_exact || !is_integer)).then(|| {
        let is_unreliable = mean < 2.0 && inner.len() < MIN_RELIABLE_STRIPES
            || mean < 3.0 && columns.len().min(rows.len()) <= MAX_NARROW_STRIPES;
        (is_integer || !is_unreliable).ok_or(ImageError::NoTiles)?;
        Ok([find_centres(&columns, pitch)?, find_centres(&rows, pitch)?])
    })
}

fn split_stripes(edges: &[f64], length: u32) -> Vec<Stripe> {
    let bounds = [&[0.0], edges, &[length.into()]].concat();
    let to_stripe =
        |&[start, end]: &[f64; 2]| Stripe { start, width: end - start, is_single: false };
    bounds.array_windows().map(to_stripe).collect()
}

/// A stripe can fit several tile counts. One such stripe is resolved by the total being odd, from
/// wall to wall. With more than one, the size of the maze is ambiguous.
fn find_centres(stripes: &[Stripe], pitch: Pitch) -> Result<Vec<u32>, ImageError> {
    // An outer wall may be a pixel thinner or thicker than the others.
    let round_count = |stripe: &Stripe| match stripe.width / pitch.mean {
        count @ ..1.0 => count.round() as u32,
        count => (count + 0.4) as u32,
    };
    let min_count =
        |stripe: &Stripe| stripe.tile_counts(pitch).next().unwrap_or(round_count(stripe));
    let mut counts: Vec<u32> = stripes.iter().map(min_count).collect();
    let inner = 1..stripes.len() - 1;
    // Next to a margin that is thinner than a tile, the outer wall is an inner stripe.
    let thin_margin_count = counts.iter().filter(|&&count| count == 0).count() as u32;
    let is_odd = (counts[inner.clone()].iter().sum::<u32>() + thin_margin_count) % 2 == 1;
    let is_uniform = inner.len() >= MIN_RELIABLE_STRIPES && inner.clone().all(|it| counts[it] == 1);
    let choices = inner.map(|index| (index, stripes[index].tile_counts(pitch).count()));
    match choices.filter(|&(_, choice_count)| choice_count > 1).collect::<Vec<_>>()[..] {
        [] if is_odd || is_uniform || pitch.uncertainty == 0.0 => {}
        [(_, 2)] if is_odd => {}
        [(index, 2 | 3)] if !is_odd => counts[index] += 1,
        _ => return Err(ImageError::Blurred),
    }
    let stripes = stripes.iter().zip(counts);
    Ok(stripes
        .flat_map(|(it, count)| (0..count).map(move |tile| it.tile_centre(tile, count)))
        .collect())
}

impl Stripe {
    /// Iterates over the tile counts that its width allows, given rounding and blur.
    fn tile_counts(self, pitch: Pitch) -> impl Iterator<Item = u32> {
        let max = if self.is_single { 1 } else { (self.width / pitch.mean) as u32 + 2 };
        (1..=max).filter(move |&count| {
            let tolerance = (0.3 * pitch.mean).max(1.0) + f64::from(count - 1) * pitch.uncertainty;
            (self.width - f64::from(count) * pitch.mean).abs() < tolerance
        })
    }

    /// Returns the centre pixel of tile `index`, if the stripe has `count` tiles.
    fn tile_centre(self, index: u32, count: u32) -> u32 {
        (self.start + (f64::from(index) + 0.5) * self.width / f64::from(count)) as u32
    }
}
