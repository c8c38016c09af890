//! Bitmap masks extracted from images, small enough to embed in a game id.

use std::fmt;
use std::str::FromStr;

use quadrille_core::scene::{Color, Image};
use quadrille_core::{Point, Size};

use super::emoji::{fill_outline, is_emoji};
use crate::Error;
use crate::bits::BitSet;
use crate::grid::{Layout, Shape};

/// A larger maze scales the stencil up.
const MAX_SIZE: Size = Size::new(1024, 128);

/// The foreground of an image, at one bit per pixel. Its text form is the size, a dot, and the bits
/// in row-major order as URL-safe base64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stencil {
    size: Size,
    bits: BitSet,
}

impl Stencil {
    /// The maximum length of the text form.
    pub(crate) const MAX_TEXT_LEN: usize = MAX_SIZE.area() as usize / 6 + 16;

    /// The rows that give [`Shape::Organic`] a smooth outline, however few its cells are.
    pub const ORGANIC_ROWS: u32 = 56;

    /// Like [`Stencil::from_image`], for an `image` of `text`. An emoji gives its whole silhouette.
    ///
    /// # Errors
    /// Returns [`Error::BlankPicture`] if `image` is empty or uniform.
    pub fn from_text_image(text: &str, image: &Image, rows: u32) -> Result<Self, Error> {
        match is_emoji(text) {
            true => Self::from_image(&fill_outline(image), rows),
            false => Self::from_image(image, rows),
        }
    }

    /// Extracts the foreground of `image` for a maze of `rows` rows.
    ///
    /// The foreground is the opaque pixels if the background is transparent, the light pixels if
    /// the image's border is dark, and otherwise the dark pixels.
    ///
    /// # Errors
    /// Returns [`Error::BlankPicture`] if `image` is empty or uniform.
    pub fn from_image(image: &Image, rows: u32) -> Result<Self, Error> {
        let foreground = segment_foreground(image).ok_or(Error::BlankPicture)?;
        let width = image.size.width as usize;
        let (mut min, mut max) = (Point::new(u32::MAX, u32::MAX), Point::new(0, 0));
        for (row, y) in foreground.chunks(width).zip(0..) {
            let Some(left) = row.iter().position(|&is_set| is_set) else { continue };
            let right = row.iter().rposition(|&is_set| is_set).unwrap_or(left);
            min = Point::new(min.x.min(left as u32), min.y.min(y));
            max = Point::new(max.x.max(right as u32 + 1), y + 1);
        }
        let figure = Size::new(max.x.saturating_sub(min.x), max.y.saturating_sub(min.y));
        (figure.area() > 0).ok_or(Error::BlankPicture)?;
        let rows = rows.clamp(1, MAX_SIZE.height);
        let columns = Shape::Square.fit_aspect_ratio(figure, rows).width.min(MAX_SIZE.width);
        let mut bits = BitSet::new((columns * rows) as usize)?;
        // The non-empty range of pixels covered by interval `index` of `count`.
        let pixel_range = |index: u32, count: u32, first: u32, len: u32| {
            let edge = |index: u32| (u64::from(index) * u64::from(len) / u64::from(count)) as usize;
            first as usize + edge(index)..first as usize + edge(index + 1).max(edge(index) + 1)
        };
        for index in 0..columns * rows {
            let x_range = pixel_range(index % columns, columns, min.x, figure.width);
            let y_range = pixel_range(index / columns, rows, min.y, figure.height);
            let area = x_range.len() * y_range.len();
            let pixels = y_range.flat_map(|y| &foreground[y * width..][x_range.clone()]);
            // A threshold below 50% keeps thin strokes connected.
            if pixels.filter(|&&is_set| is_set).count() * 5 >= area * 2 {
                bits.insert(index);
            }
        }
        Ok(Self { size: Size::new(columns, rows), bits })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Sets to 1 each cell of row `y` whose centre is in the foreground.
    pub(super) fn rasterize_row(&self, grid: &Layout, y: u32, row: &mut [u8]) {
        let line = (2 * y + 1) * self.size.height / (2 * grid.size.height) * self.size.width;
        let width = row.len() as u64 * grid.shape.spacing().0;
        for (cell, x) in row.iter_mut().zip(0..) {
            let column = grid.centre_x(Point::new(x, y)) * u64::from(self.size.width) / width;
            *cell = self.bits.contains(line + (column as u32).min(self.size.width - 1)).into();
        }
    }
}

/// Returns whether each pixel is foreground, or `None` if the image is empty or uniform.
fn segment_foreground(image: &Image) -> Option<Vec<bool>> {
    let (size, pixels) = (image.size, image.pixels.as_chunks::<4>().0);
    if size.area() == 0 || pixels.len() as u64 != size.area() {
        return None;
    }
    let (width, len) = (size.width as usize, pixels.len());
    let sides = (0..len).step_by(width).flat_map(|first| [first, first + width - 1]);
    let edge: Vec<usize> = (0..width).chain(len - width..len).chain(sides).collect();
    let edge_percent = |test: &dyn Fn(usize) -> bool| {
        edge.iter().filter(|&&index| test(index)).count() * 100 / edge.len()
    };
    // A figure of one shade can cover the border, as a frame or a tightly cropped letter does.
    let opaque =
        || pixels.iter().filter(|pixel| pixel[3] >= 128).map(|&pixel| Color(pixel).lightness());
    let is_one_shade =
        || opaque().max().zip(opaque().min()).is_some_and(|(max, min)| max - min < 32);
    let is_transparent = edge_percent(&|index| pixels[index][3] < 128) > 25
        || pixels.iter().any(|pixel| pixel[3] < 128) && is_one_shade();
    let luma = |&pixel: &[u8; 4]| match pixel[3] {
        opacity if is_transparent || opacity < 128 => !opacity,
        _ => Color(pixel).lightness(),
    };
    let lumas: Vec<u8> = pixels.iter().map(luma).collect();
    let threshold = find_threshold(&lumas)?;
    let is_negative = !is_transparent && edge_percent(&|index| lumas[index] <= threshold) > 75;
    Some(lumas.iter().map(|&luma| (luma <= threshold) != is_negative).collect())
}

/// Finds the threshold midway between the means of the two classes (Ridler and Calvard).
fn find_threshold(lumas: &[u8]) -> Option<u8> {
    let mut counts = [0u64; 256];
    lumas.iter().for_each(|&luma| counts[usize::from(luma)] += 1);
    let mean = |range: std::ops::Range<usize>| {
        let total: u64 = range.clone().map(|luma| counts[luma] * luma as u64).sum();
        total.checked_div(counts[range].iter().sum()).map(|mean| mean as usize)
    };
    let mut threshold = mean(0..256)?;
    for _ in 0..16 {
        threshold = mean(0..threshold + 1)?.midpoint(mean(threshold + 1..256)?);
    }
    Some(threshold as u8)
}

impl fmt::Display for Stencil {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.size, self.bits.encode(self.size.area() as usize))
    }
}

impl FromStr for Stencil {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (size, bits) = text.split_once('.').ok_or(Error::DamagedMask)?;
        let size: Size = size.parse().or(Err(Error::DamagedMask))?;
        size.is_within(Size::square(1), MAX_SIZE).ok_or(Error::DamagedMask)?;
        let bits = BitSet::decode(bits, size.area() as usize).ok_or(Error::DamagedMask)?;
        Ok(Self { size, bits })
    }
}
