//! Finds the vertical and horizontal lines at which the two main colours meet.

use std::iter::zip;
use std::mem;

use super::colors::{ACCENT, ColorModel, THRESHOLD};

/// The peak filters for increasing blur: the fraction of the strongest crossing below which a
/// crossing is noise, and the distance in pixels within which two crossings merge.
const PEAK_FILTERS: [(f64, f64); 3] = [(0.12, 0.7), (0.12, 1.6), (0.35, 1.6)];

/// The x of each vertical edge and the y of each horizontal edge, in pixels.
pub type Edges = [Vec<f64>; 2];

/// The threshold crossings between two adjacent columns, or rows, of pixels.
#[derive(Clone, Copy, Default)]
struct Crossings {
    count: u32,
    /// The summed distance from the threshold of the levels on each side.
    before: u32,
    after: u32,
}

impl Crossings {
    #[inline]
    fn add_pair(&mut self, before: u8, after: u8) {
        if crosses_threshold(before, after) {
            self.count += 1;
            self.before += u32::from(before.abs_diff(THRESHOLD - 1));
            self.after += u32::from(after.abs_diff(THRESHOLD - 1));
        }
    }
}

#[inline]
fn crosses_threshold(first: u8, second: u8) -> bool {
    ((first ^ second) >= THRESHOLD) & (first.max(second) != ACCENT)
}

/// Returns a few candidate sets of edges, the least filtered first.
pub fn find_edges(colors: &ColorModel) -> Vec<Edges> {
    if colors.is_exact { find_sharp_edges(colors) } else { find_blurred_edges(colors) }
}

/// Calls `visit` for each distinct row with its index, the previous row's levels and its own.
fn for_each_row(colors: &ColorModel, mut visit: impl FnMut(usize, &[u8], &[u8])) {
    let (mut above, mut levels) = (Vec::new(), Vec::new());
    for y in colors.raster.distinct_rows() {
        colors.classify_row(y, &mut levels);
        visit(y as usize, &above, &levels);
        mem::swap(&mut above, &mut levels);
    }
}

/// Returns the edges between any colours, then only those between the main colours, because a thin
/// solution line may have been drawn over the tiles.
fn find_sharp_edges(colors: &ColorModel) -> Vec<Edges> {
    const ANY: u8 = 1;
    const MAIN: u8 = 2;
    let classify = |a, b| (u8::from(a != b) * ANY) | (u8::from(crosses_threshold(a, b)) * MAIN);
    let size = colors.raster.size;
    let [mut vertical, mut horizontal] = [size.width, size.height].map(|it| vec![0; it as usize]);
    for_each_row(colors, |y, above, levels| {
        for (flags, (&left, &right)) in zip(&mut vertical[1..], zip(levels, &levels[1..])) {
            *flags |= classify(left, right);
        }
        horizontal[y] = zip(above, levels).fold(0, |flags, (&a, &b)| flags | classify(a, b));
    });
    let select = |flags: &[u8], mask| {
        zip(flags, 0..).filter(|edge| edge.0 & mask != 0).map(|edge| f64::from(edge.1)).collect()
    };
    [ANY, MAIN].map(|mask| [select(&vertical, mask), select(&horizontal, mask)]).into()
}

/// Locates edges where the level crosses the threshold, with subpixel precision.
fn find_blurred_edges(colors: &ColorModel) -> Vec<Edges> {
    let size = colors.raster.size;
    let [mut vertical, mut horizontal] =
        [size.width, size.height].map(|side| vec![Crossings::default(); side as usize]);
    for_each_row(colors, |y, above, levels| {
        for (crossings, (&left, &right)) in zip(&mut vertical[1..], zip(levels, &levels[1..])) {
            crossings.add_pair(left, right);
        }
        zip(above, levels).for_each(|(&upper, &lower)| horizontal[y].add_pair(upper, lower));
    });
    PEAK_FILTERS.map(|filter| [&vertical, &horizontal].map(|it| find_peaks(it, filter))).into()
}

fn find_peaks(profile: &[Crossings], (noise_fraction, merge_distance): (f64, f64)) -> Vec<f64> {
    let max_count = f64::from(profile.iter().map(|crossings| crossings.count).max().unwrap_or(0));
    let (mut peaks, mut previous) = (Vec::<(f64, f64)>::new(), 0.0);
    for (crossings, pixel) in zip(profile, 0..) {
        let weight = f64::from(crossings.count);
        if weight <= noise_fraction * max_count {
            continue;
        }
        let fraction = f64::from(crossings.before) / f64::from(crossings.before + crossings.after);
        let position = f64::from(pixel) - 0.5 + fraction;
        match peaks.last_mut() {
            Some((mean, total_weight)) if position - previous < merge_distance => {
                *total_weight += weight;
                *mean += (position - *mean) * weight / *total_weight;
            }
            _ => peaks.push((position, weight)),
        }
        previous = position;
    }
    peaks.into_iter().map(|(position, _)| position).collect()
}
