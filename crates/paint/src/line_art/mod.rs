//! Renders strokes and fills in a few opaque colours directly to an indexed PNG.
//!
//! The image is rendered and compressed in bands, so it is never held uncompressed. The bands
//! depend only on its size, which makes the output independent of the thread count.

mod palette;

use std::io::{self, Write};

use palette::{BlendPalette, BlendTable};
use quadrille_core::Size;
use quadrille_core::scene::{Color, Drawing, Shape};
use tiny_skia::{FillRule, Mask, Transform};

use crate::codec::indexed_png::{Band, write_bands, write_header};
use crate::raster::{IndexedStroke, LANE_COUNT, round_up_size, to_skia_path};
use crate::{Error, map_in_parallel};

/// A band of this size and its mask fit in one core's cache.
const BAND_PIXELS: u32 = 1 << 18;
/// Beyond this, `f32` coordinates are too coarse for anti-aliasing.
const MAX_SIDE: u32 = 500_000;
/// This bounds the memory of the compressed bands.
const MAX_MEGAPIXELS: u32 = 200;

/// A drawing that fits a palette. It is encoded several times faster than through
/// [`rasterize_drawing`](crate::rasterize_drawing).
///
/// ```
/// use quadrille_core::scene::{Color, Drawing, Path, Vec2};
/// use quadrille_paint::LineArt;
///
/// let (mut ring, mut png) = (Drawing::new(Vec2::splat(64.0)), Vec::new());
/// ring.stroke_path(Path::circle(Vec2::splat(32.0), 24.0), 3.0, Color::BLACK);
/// LineArt::new(&ring, Color::WHITE)?.write_png(&mut png, None)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct LineArt<'a> {
    size: Size,
    palette: Vec<Color>,
    primitives: Vec<(Primitive<'a>, BlendTable)>,
}

enum Primitive<'a> {
    Fill(tiny_skia::Path),
    Stroke(IndexedStroke<'a>),
}

impl<'a> LineArt<'a> {
    /// Prepares `drawing` on `background`, at one pixel per unit.
    ///
    /// # Errors
    /// Returns [`Error::TooManyPixels`] above 500,000 pixels per side or 200 million in total, or
    /// [`Error::NotLineArt`] unless `drawing` has only fills and strokes, in at most six opaque
    /// colours including `background`, and its square-capped strokes are axis-aligned.
    pub fn new(drawing: &'a Drawing, background: Color) -> Result<Self, Error> {
        let size = round_up_size(drawing.size, MAX_SIDE, MAX_MEGAPIXELS)?;
        let mut shapes = Vec::new();
        for shape in &drawing.shapes {
            match shape {
                Shape::Fill { color, .. } if shapes.is_empty() && *color == background => {}
                Shape::Fill { path, color } => {
                    let path = to_skia_path(path.0.iter().copied());
                    shapes.extend(path.map(|path| (Primitive::Fill(path), *color)));
                }
                Shape::Stroke(stroke) => {
                    let indexed = IndexedStroke::new(stroke).ok_or(Error::NotLineArt)?;
                    shapes.push((Primitive::Stroke(indexed), stroke.color));
                }
                _ => return Err(Error::NotLineArt),
            }
        }
        let colors = shapes.iter().map(|shape| shape.1);
        let palette = BlendPalette::new(background, colors).ok_or(Error::NotLineArt)?;
        let primitives =
            shapes.into_iter().map(|(shape, color)| (shape, palette.build_table(color)));
        Ok(Self { size, palette: palette.to_colors(), primitives: primitives.collect() })
    }

    /// Writes a PNG with a resolution of `dpi`.
    ///
    /// # Errors
    /// Returns an error if writing to `out` fails.
    pub fn write_png(&self, out: impl Write, dpi: Option<f32>) -> io::Result<()> {
        let Size { width, height } = self.size;
        let row_count = (BAND_PIXELS / width).clamp(1, height);
        let tops: Vec<u32> = (0..height).step_by(row_count as usize).collect();
        let bands =
            map_in_parallel(&tops, |&top| self.render_band(top, row_count.min(height - top)));
        write_bands(write_header(out, self.size, &self.palette, dpi)?, &bands)
    }

    fn render_band(&self, top: u32, row_count: u32) -> Band {
        // `IndexedStroke::rasterize` writes up to `LANE_COUNT` pixels past the end of a row.
        let stride = (self.size.width as usize + LANE_COUNT).next_multiple_of(16);
        let mut mask = Mask::new(stride as u32, row_count).expect("a band is not empty");
        let mut pixels = vec![0; mask.data().len()];
        let (top, bottom) = (top as f32, (top + row_count) as f32);
        for (primitive, table) in &self.primitives {
            match primitive {
                Primitive::Fill(path) => {
                    if path.bounds().bottom() < top || path.bounds().top() > bottom {
                        continue;
                    }
                    let transform = Transform::from_translate(0.0, -top);
                    mask.fill_path(path, FillRule::Winding, true, transform);
                }
                Primitive::Stroke(stroke) => stroke.rasterize(&mut mask, top),
            }
            table.apply_mask(mask.data_mut(), &mut pixels);
        }
        let rows = pixels.chunks_exact(stride).map(|row| &row[..self.size.width as usize]);
        Band::new(rows, self.palette.len())
    }
}
