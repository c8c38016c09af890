//! Estimates the widths of the dark and the light stripes of an image from its scanlines.

use super::plane::{Plane, find_quantile};

const SCANLINE_COUNT: usize = 200;
const MIN_CONTRAST: u8 = 24;

/// A transition between a local minimum and a local maximum of a scanline.
struct Edge {
    position: usize,
    /// Positive from dark to light.
    contrast: f32,
}

/// The typical widths of the dark stripes and of the light ones between them, in pixels.
#[derive(Clone, Copy)]
pub struct Widths {
    pub wall: f32,
    pub corridor: f32,
}

impl Widths {
    /// Returns whether there are walls, and corridors that are wide enough to trace.
    pub fn is_usable(self) -> bool {
        self.wall > 0.0 && self.corridor >= 3.0
    }
}

pub fn measure_stripes(luma: &Plane<u8>) -> Widths {
    let rows =
        luma.values.chunks(luma.width).step_by(luma.height / SCANLINE_COUNT + 1).map(Vec::from);
    let to_column = |x| luma.values[x..].iter().step_by(luma.width).copied().collect();
    let columns = (0..luma.width).step_by(luma.width / SCANLINE_COUNT + 1).map(to_column);
    let scanlines: Vec<Vec<u8>> = rows.chain(columns).collect();
    // The second pass ignores paper texture and the ruling of graph paper.
    let edges = scanlines.iter().flat_map(|line| find_edges(line, MIN_CONTRAST));
    let strong = find_quantile(edges.map(|edge| edge.contrast.abs()), 0.9);
    let (threshold, max_width) =
        (MIN_CONTRAST.max((0.4 * strong) as u8), luma.width.max(luma.height) / 4);
    let mut histograms = [(); 2].map(|()| vec![0.0; max_width + 1]);
    for edges in scanlines.iter().map(|line| find_edges(line, threshold)) {
        for [first, second] in edges.array_windows() {
            let width = second.position - first.position;
            // Weighting by area keeps the many narrow strokes of a caption from dominating.
            if let Some(bin) = histograms[usize::from(first.contrast > 0.0)].get_mut(width) {
                *bin += width as f32 * first.contrast.abs().min(second.contrast.abs()).powi(2);
            }
        }
    }
    // Half of the scanlines cross a stripe, and the others run along it.
    let [wall, corridor] = histograms.map(|bins| {
        let mut remaining = 0.2 * bins.iter().sum::<f32>();
        let width = bins.iter().position(|weight| {
            remaining -= weight;
            remaining < 0.0
        });
        width.unwrap_or(0) as f32
    });
    Widths { wall, corridor }
}

/// Returns the alternating edges of `line` whose contrast exceeds `threshold`.
fn find_edges(line: &[u8], threshold: u8) -> Vec<Edge> {
    let (mut extrema, mut min, mut max, mut is_rising) = (Vec::new(), 0, 0, None);
    for (index, &value) in line.iter().enumerate() {
        (min, max) = (
            if value < line[min] { index } else { min },
            if value > line[max] { index } else { max },
        );
        if is_rising != Some(true) && value - line[min] > threshold {
            extrema.push(min);
            (is_rising, max) = (Some(true), index);
        } else if is_rising != Some(false) && line[max] - value > threshold {
            extrema.push(max);
            (is_rising, min) = (Some(false), index);
        }
    }
    extrema.extend(is_rising.map(|is_rising| if is_rising { max } else { min }));
    let to_edge = |&[start, end]: &[usize; 2]| {
        let contrast = f32::from(line[end]) - f32::from(line[start]);
        let slope = |&x: &usize| (i32::from(line[x + 1]) - i32::from(line[x])) * contrast as i32;
        Edge { position: (start..end).max_by_key(slope).unwrap_or(start), contrast }
    };
    extrema.array_windows().map(to_edge).collect()
}
