//! The [`Surface`] that produces an RGBA image.

use std::mem;
use std::sync::Arc;

use quadrille_core::Size;
use quadrille_core::scene::{
    Bitmap, Cap, Color, Drawing, Image, Path, Rect, Scene, Segment, Stroke, Vec2,
};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Transform};

use super::canvas::{Canvas, premultiply, to_skia_path};
use super::resample;
use super::stroke::IndexedStroke;
use crate::geometry::{ScaleOffset, outline_rect};
use crate::surface::{Group, StrokeStyle, Surface};
use crate::{Error, Fonts};

const MAX_SIDE: u32 = 32_000;
/// At four bytes per pixel, this is about half of 512 MiB.
const MAX_MEGAPIXELS: u32 = 64;
/// Outlining one segment of a stroke takes about as long as blending this many pixels.
const SEGMENT_COST: usize = 500;

/// Renders `drawing` at `scale` pixels per unit, rounding its size up.
///
/// # Errors
/// Returns the error of [`compute_pixel_size`] or of [`Fonts::measure_text`].
pub fn rasterize_drawing(drawing: &Drawing, scale: f32, fonts: &Fonts) -> Result<Image, Error> {
    let mut rasterizer = Rasterizer::new(drawing.size * scale)?;
    rasterizer.draw_shapes(drawing, ScaleOffset::from_scale(scale), fonts)?;
    Ok(rasterizer.canvas.into_image())
}

/// Renders `scene` at `scale` pixels per unit, rounding its size up.
///
/// # Errors
/// Returns the error of [`compute_pixel_size`] or of [`Fonts::measure_text`].
pub fn rasterize_scene(scene: &Scene, scale: f32, fonts: &Fonts) -> Result<Image, Error> {
    let mut rasterizer = Rasterizer::new(scene.size * scale)?;
    rasterizer.draw_scene(scene, scale, fonts)?;
    Ok(rasterizer.canvas.into_image())
}

/// Rounds `size` up to whole pixels.
///
/// # Errors
/// Returns [`Error::TooManyPixels`] above 32,000 pixels per side or 64 million in total.
pub fn compute_pixel_size(size: Vec2) -> Result<Size, Error> {
    round_up_size(size, MAX_SIDE, MAX_MEGAPIXELS)
}

pub fn round_up_size(size: Vec2, max_side: u32, max_megapixels: u32) -> Result<Size, Error> {
    // A product such as 24 * (20 / 24) can exceed the integer by a rounding error.
    let [width, height] = [size.x, size.y].map(|side| ((side - 0.01).ceil() as u32).max(1));
    let size = Size::new(width, height);
    if width.max(height) > max_side || size.area() > u64::from(max_megapixels) * 1_000_000 {
        return Err(Error::TooManyPixels { size, side: max_side, millions: max_megapixels });
    }
    Ok(size)
}

struct Rasterizer {
    canvas: Canvas,
    /// The open groups, each with the canvas that it will be composited onto.
    stack: Vec<(Group, Canvas)>,
}

impl Rasterizer {
    fn new(size: Vec2) -> Result<Self, Error> {
        Ok(Self { canvas: Canvas::new(compute_pixel_size(size)?, Vec2::ZERO), stack: Vec::new() })
    }
}

impl Surface for Rasterizer {
    fn fill_path(&mut self, path: impl Iterator<Item = Segment>, color: Color) {
        if let Some(path) = to_skia_path(path) {
            let (paint, transform) = (to_paint(color), self.canvas.transform());
            self.canvas.pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
    }

    fn stroke_path(&mut self, path: impl Iterator<Item = Segment>, style: StrokeStyle) {
        let StrokeStyle { width, color, cap } = style;
        let stroke = Stroke { path: Path(path.collect()), width, color, cap };
        // `draw_stroke` blends the whole canvas, so it is faster only for many segments.
        if stroke.path.0.len() * SEGMENT_COST > self.canvas.pixmap.pixels().len()
            && self.canvas.origin == Vec2::ZERO
            && let Some(stroke) = IndexedStroke::new(&stroke)
        {
            self.canvas.draw_stroke(&stroke, color);
        } else if let Some(path) = to_skia_path(stroke.path.0.into_iter()) {
            let (line_cap, line_join) = match cap {
                Cap::Round => (LineCap::Round, LineJoin::Round),
                Cap::Square => (LineCap::Square, LineJoin::Miter),
            };
            let stroke = tiny_skia::Stroke { width, line_cap, line_join, ..Default::default() };
            let transform = self.canvas.transform();
            self.canvas.pixmap.stroke_path(&path, &to_paint(color), &stroke, transform, None);
        }
    }

    fn fill_rect(&mut self, rect: Rect, color: Color) {
        let is_integral = |point: Vec2| point == point.round();
        if color.0[3] == u8::MAX && is_integral(rect.origin()) && is_integral(rect.size()) {
            self.canvas.iter_rows_mut(rect).for_each(|row| row.fill(premultiply(color)));
        } else {
            self.fill_path(outline_rect(rect, 0.0), color);
        }
    }

    fn draw_image(&mut self, image: &Arc<Image>, rect: Rect) {
        resample::draw_image(&mut self.canvas, image, rect);
    }

    fn draw_bitmap(&mut self, bitmap: &Bitmap, rect: Rect) {
        resample::draw_bitmap(&mut self.canvas, bitmap, rect);
    }

    fn push_group(&mut self, group: Group) {
        let (origin, size) = if group.rotation == 0.0 {
            let [left, top, right, bottom] = self.canvas.clip_rect(group.rect).map(|x| x as f32);
            (self.canvas.origin + Vec2::new(left, top), Vec2::new(right - left, bottom - top))
        } else {
            // The rotation can make any part of the group visible.
            (group.rect.origin().round() - Vec2::splat(1.0), group.rect.size() + Vec2::splat(2.0))
        };
        let canvas = Canvas::new(compute_pixel_size(size).unwrap_or(Size::square(1)), origin);
        self.stack.push((group, mem::replace(&mut self.canvas, canvas)));
    }

    fn pop_group(&mut self) {
        if let Some((group, parent)) = self.stack.pop() {
            let Canvas { pixmap, origin } = mem::replace(&mut self.canvas, parent);
            self.canvas.draw_pixmap(&pixmap, Transform::from_translate(origin.x, origin.y), group);
        }
    }
}

fn to_paint(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
