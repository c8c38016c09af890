//! Finds the two main colours of an image, and maps each pixel to a level between them.

use std::array;

use quadrille_core::Random;
use quadrille_core::scene::Color;

use crate::error::ImageError;
use crate::raster::{PixelFormat, Raster};

/// The first light level. Levels run from 0, the darker main colour, to 254, the lighter.
pub const THRESHOLD: u8 = 128;
/// The level of a colour that is not a blend of the main two, such as a marker or a drawn solution.
pub const ACCENT: u8 = 255;

/// The minimum distance between distinct colours.
const MIN_CONTRAST: f32 = 20.0;
/// The number of rows, and of pixels per row, that are sampled.
const SAMPLE_COUNT: u32 = 96;

/// A colour as luma and two chroma components. Chroma has half weight, because JPEG degrades it.
type Ycc = [f32; 3];

pub struct ColorModel<'a> {
    pub raster: &'a Raster,
    /// Whether the image has a few flat colours, with no blending or noise.
    pub is_exact: bool,
    /// Whether the colours scatter around the axis, as they do in a JPEG.
    pub is_noisy: bool,
    /// The fraction of the pixels that are far from both main colours.
    pub midtone_fraction: f32,
    dark: Ycc,
    /// The vector from the darker main colour to the lighter.
    axis: Ycc,
    /// The colour of the top left pixel, if it is not a main colour.
    margin: Option<Ycc>,
    /// The distance from the axis beyond which a colour is an accent.
    tolerance: f32,
    /// For an indexed image, the levels of the pixels in each byte value.
    levels_by_byte: Vec<[u8; 8]>,
}

impl<'a> ColorModel<'a> {
    pub fn new(raster: &'a Raster) -> Result<Self, ImageError> {
        let samples = sample_pixels(raster);
        // The corner has a main colour if the maze also contains it. Otherwise it is a margin.
        let corner_color = raster.get_color(raster.row(0), 0);
        let corner = to_ycc(corner_color);
        let corner_count = samples.iter().filter(|&&color| is_near(to_ycc(color), corner)).count();
        let is_margin = 16 * corner_count <= samples.len();
        let first = find_mode(&samples, |color| f32::from(is_margin || is_near(color, corner)));
        let second = find_mode(&samples, |color| distance(color, first).powi(2));
        let contrast = distance(first, second);
        (contrast >= MIN_CONTRAST).ok_or(ImageError::OneColor)?;
        let (dark, light) = if first[0] < second[0] { (first, second) } else { (second, first) };
        let axis = subtract(light, dark);

        let mut distinct: Vec<u32> = samples.iter().map(|it| u32::from_le_bytes(it.0)).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let is_blend = |color: &u32| {
            let (fraction, deviation) = project(Color(color.to_le_bytes()), dark, axis);
            deviation < 4.0 && (0.01..0.99).contains(&fraction)
        };
        let is_exact = distinct.len() <= 8 && !distinct.iter().any(is_blend);
        let mut deviations: Vec<f32> =
            samples.iter().map(|&it| project(it, dark, axis).1).collect();
        let noise = *deviations.select_nth_unstable_by(samples.len() / 2, f32::total_cmp).1;
        let tolerance = if is_exact { 4.0 } else { 6.0 + contrast / 16.0 + 4.0 * noise };
        let (is_noisy, margin, levels_by_byte) = (noise > 0.5, None, Vec::new());
        let mut model = Self {
            raster,
            is_exact,
            is_noisy,
            midtone_fraction: 0.0,
            dark,
            axis,
            margin,
            tolerance,
            levels_by_byte,
        };
        let is_midtone = |color: &&Color| matches!(model.to_level(**color), 40..215 | ACCENT);
        model.midtone_fraction =
            samples.iter().filter(is_midtone).count() as f32 / samples.len() as f32;
        model.margin = matches!(model.to_level(corner_color), 40..215 | ACCENT).then_some(corner);
        if let PixelFormat::Indexed { depth, .. } = raster.format {
            let get_color = |byte, x| raster.get_color(&[byte], x as u32 % u32::from(8 / depth));
            let to_levels = |byte| array::from_fn(|x| model.to_level(get_color(byte, x)));
            model.levels_by_byte = (0..=255).map(to_levels).collect();
        }
        Ok(model)
    }

    /// Returns whether two colours differ by no more than the noise of the image.
    pub fn are_similar(&self, first: Color, second: Color) -> bool {
        first == second
            || !self.is_exact && distance(to_ycc(first), to_ycc(second)) < self.tolerance
    }

    /// Returns whether `color` belongs to a margin that is not in a main colour.
    pub fn is_margin(&self, color: Color) -> bool {
        let light = array::from_fn(|channel| self.dark[channel] + self.axis[channel]);
        let distance_to = |other| distance(to_ycc(color), other);
        self.margin
            .is_some_and(|it| distance_to(it) < distance_to(self.dark).min(distance_to(light)))
    }

    /// Replaces `levels` with the levels of the pixels in row `y`.
    pub fn classify_row(&self, y: u32, levels: &mut Vec<u8>) {
        let (row, width) = (self.raster.row(y), self.raster.size.width);
        if let PixelFormat::Indexed { depth, .. } = self.raster.format {
            // Fixed-size copies are faster. The levels of the next byte overwrite the excess.
            let step = usize::from(8 / depth);
            levels.resize(row.len() * step + 8, 0);
            for (index, &byte) in row.iter().enumerate() {
                levels[index * step..][..8]
                    .copy_from_slice(&self.levels_by_byte[usize::from(byte)]);
            }
            levels.truncate(width as usize);
        } else {
            let mut cached = (Color::TRANSPARENT, 0);
            levels.clear();
            levels.extend((0..width).map(|x| {
                let color = self.raster.get_color(row, x);
                if color != cached.0 {
                    cached = (color, self.to_level(color));
                }
                cached.1
            }));
        }
    }

    #[inline]
    fn to_level(&self, color: Color) -> u8 {
        let (fraction, deviation) = project(color, self.dark, self.axis);
        if deviation > self.tolerance {
            ACCENT
        } else {
            (fraction.clamp(0.0, 1.0) * 254.0 + 0.5) as u8
        }
    }
}

/// Returns the position of `color` as a fraction of `axis`, and its distance from that line.
#[inline]
fn project(color: Color, origin: Ycc, axis: Ycc) -> (f32, f32) {
    let offset = subtract(to_ycc(color), origin);
    let fraction = dot(offset, axis) / dot(axis, axis);
    (fraction, distance(offset, axis.map(|channel| channel * fraction)))
}

/// Returns pixels from all over the image, but few from its margins.
fn sample_pixels(raster: &Raster) -> Vec<Color> {
    // Evenly spaced samples could all hit the posts of a maze, so they are jittered.
    let mut random = Random::new(0);
    let mut sample_indices = |len: u32| -> Vec<u32> {
        let count = len.min(SAMPLE_COUNT);
        let start = |bin| bin * len / count;
        (0..count).map(|bin| start(bin) + random.next_below(start(bin + 1) - start(bin))).collect()
    };
    let (rows, columns) = (raster.distinct_rows().collect::<Vec<_>>(), 0..raster.size.width);
    let (mut samples, mut left_edge, mut varied_rows) = (Vec::new(), Vec::new(), Vec::new());
    for index in sample_indices(rows.len() as u32) {
        let row = raster.row(rows[index as usize]);
        let get_color = |x| raster.get_color(row, x);
        let margin = to_ycc(*left_edge.push_mut(get_color(0)));
        let mut inside = columns.clone().filter(|&x| !is_near(to_ycc(get_color(x)), margin));
        if let Some(first) = inside.next() {
            let len = inside.next_back().unwrap_or(first) + 1 - first;
            samples.extend(sample_indices(len).into_iter().map(|x| get_color(first + x)));
            varied_rows.push(row);
        }
    }
    // The walls of a single corridor occur only in the uniform rows above and below it.
    if varied_rows.windows(2).all(|pair| pair[0] == pair[1]) {
        samples.resize(2 * samples.len(), left_edge[0]);
    }
    // In a tiny maze, most pixels of the wall colour are on the border.
    if samples.len() < 8 * left_edge.len() || rows.len() < 12 {
        samples.extend(left_edge);
    }
    samples
}

/// Returns the median of the cluster of `samples` that has the greatest total `weight`.
fn find_mode(samples: &[Color], weight: impl Fn(Ycc) -> f32) -> Ycc {
    let weighted: Vec<_> = samples.iter().map(|&it| (to_ycc(it), weight(to_ycc(it)))).collect();
    let mut bins = [([0.0; 3], 0.0); 512];
    for (Color(rgba), &(color, weight)) in samples.iter().zip(&weighted) {
        let bin = rgba[..3].iter().fold(0, |bin, channel| bin << 3 | usize::from(channel >> 5));
        bins[bin] = (color, bins[bin].1 + weight);
    }
    // Noise can spread a colour over several bins, so the heaviest bins are only candidates.
    bins.sort_by(|a, b| b.1.total_cmp(&a.1));
    let cluster = |centre: Ycc| weighted.iter().filter(move |sample| is_near(sample.0, centre));
    let candidates = bins[..6].iter().filter(|bin| bin.1 > 0.0);
    let totals = candidates.map(|bin| (bin.0, cluster(bin.0).map(|sample| sample.1).sum::<f32>()));
    let (centre, _) = totals.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(weighted[0]);
    let mut colors: Vec<Ycc> = cluster(centre).map(|sample| sample.0).collect();
    let middle = colors.len() / 2;
    array::from_fn(|channel| {
        colors.select_nth_unstable_by(middle, |a, b| a[channel].total_cmp(&b[channel])).1[channel]
    })
}

fn is_near(first: Ycc, second: Ycc) -> bool {
    distance(first, second) < MIN_CONTRAST
}

#[inline]
fn to_ycc(color: Color) -> Ycc {
    let [red, green, blue, _] = color.0.map(f32::from);
    let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    [luma, 0.282 * (blue - luma), 0.357 * (red - luma)]
}

#[inline]
fn subtract(first: Ycc, second: Ycc) -> Ycc {
    array::from_fn(|channel| first[channel] - second[channel])
}

#[inline]
fn dot(first: Ycc, second: Ycc) -> f32 {
    first[0] * second[0] + first[1] * second[1] + first[2] * second[2]
}

#[inline]
fn distance(first: Ycc, second: Ycc) -> f32 {
    let difference = subtract(first, second);
    dot(difference, difference).sqrt()
}
