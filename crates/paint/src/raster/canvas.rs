//! A premultiplied pixel buffer, and compositing into it.

use quadrille_core::Size;
use quadrille_core::scene::{Color, Image, Rect, Segment, Vec2};
use tiny_skia::{
    FillRule, FilterQuality, Mask, Paint, PathBuilder, Pattern, Pixmap,
    PremultipliedColorU8 as Pixel, SpreadMode, Transform,
};

use super::stroke::{IndexedStroke, LANE_COUNT};
use crate::geometry::outline_rect;
use crate::surface::Group;

/// A pixel buffer whose top left corner is at `origin` in output space.
pub struct Canvas {
    pub pixmap: Pixmap,
    pub origin: Vec2,
}

impl Canvas {
    /// `size` must come from [`compute_pixel_size`](crate::compute_pixel_size).
    pub fn new(size: Size, origin: Vec2) -> Self {
        Self { pixmap: Pixmap::new(size.width, size.height).expect("size is validated"), origin }
    }

    /// The transform from output space to this buffer.
    pub fn transform(&self) -> Transform {
        Transform::from_translate(-self.origin.x, -self.origin.y)
    }

    pub fn size(&self) -> Size {
        Size::new(self.pixmap.width(), self.pixmap.height())
    }

    /// Returns the left, top, right and bottom of the pixels that intersect `rect`.
    pub fn clip_rect(&self, rect: Rect) -> [usize; 4] {
        let (from, size) = (rect.origin() - self.origin, Vec2::from(self.size()));
        let to = from + rect.size();
        let [left, right] = [from.x.floor(), to.x.ceil()].map(|x| x.min(size.x) as usize);
        let [top, bottom] = [from.y.floor(), to.y.ceil()].map(|y| y.min(size.y) as usize);
        [left, top, right.max(left), bottom.max(top)]
    }

    /// Iterates over the rows of the pixels that intersect `rect`.
    pub fn iter_rows_mut(&mut self, rect: Rect) -> impl Iterator<Item = &mut [Pixel]> {
        let ([left, top, right, bottom], width) = (self.clip_rect(rect), self.pixmap.width());
        let rows = self.pixmap.pixels_mut().chunks_exact_mut(width as usize);
        rows.take(bottom).skip(top).map(move |row| &mut row[left..right])
    }

    pub fn draw_stroke(&mut self, stroke: &IndexedStroke, Color([red, green, blue, alpha]): Color) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height());
        let Some(mut mask) = Mask::new((width + LANE_COUNT) as u32, height) else { return };
        stroke.rasterize(&mut mask, 0.0);
        let colors: [_; 256] = std::array::from_fn(|coverage| {
            premultiply(Color([red, green, blue, (coverage * usize::from(alpha) / 255) as u8]))
        });
        let rows = self.pixmap.pixels_mut().chunks_exact_mut(width);
        for (row, mask_row) in rows.zip(mask.data().chunks_exact(width + LANE_COUNT)) {
            for (pixel, &coverage) in row.iter_mut().zip(mask_row) {
                *pixel = blend_over(colors[usize::from(coverage)], *pixel);
            }
        }
    }

    /// Composites `source`, which `transform` maps to output space, through `group`.
    pub fn draw_pixmap(&mut self, source: &Pixmap, transform: Transform, group: Group) {
        let Some(clip) = to_skia_path(outline_rect(group.rect, group.radius)) else { return };
        let (centre, quality) = (group.rect.centre(), FilterQuality::Bilinear);
        let rotation = self.transform().pre_rotate_at(group.rotation * 360.0, centre.x, centre.y);
        let shader =
            Pattern::new(source.as_ref(), SpreadMode::Pad, quality, group.opacity, transform);
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_path(&clip, &paint, FillRule::Winding, rotation, None);
    }

    /// Converts the pixels to straight alpha.
    pub fn into_image(self) -> Image {
        let (size, mut pixels) = (self.size(), self.pixmap.take());
        // Most pixels are transparent or opaque, so whole blocks are tested at once and skipped.
        let is_partial = |pixel: &[u8; 4]| (u32::from_le_bytes(*pixel) >> 24).wrapping_sub(1) < 254;
        for block in pixels.as_chunks_mut::<4>().0.chunks_mut(16) {
            if block.iter().fold(false, |any, pixel| any | is_partial(pixel)) {
                for [color @ .., alpha] in block.iter_mut().filter(|pixel| is_partial(pixel)) {
                    let factor = 255.0 / f32::from(*alpha);
                    *color = color.map(|channel| (f32::from(channel) * factor + 0.5) as u8);
                }
            }
        }
        Image { size, pixels }
    }
}

pub fn to_skia_path(segments: impl Iterator<Item = Segment>) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in segments {
        match segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

#[inline]
pub fn premultiply(Color([red, green, blue, alpha]): Color) -> Pixel {
    tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply()
}

#[inline]
pub fn blend_over(source: Pixel, target: Pixel) -> Pixel {
    let transparency = u32::from(u8::MAX - source.alpha());
    let blend = |channel: fn(Pixel) -> u8| {
        channel(source).saturating_add((u32::from(channel(target)) * transparency / 255) as u8)
    };
    Pixel::from_rgba(
        blend(Pixel::red),
        blend(Pixel::green),
        blend(Pixel::blue),
        blend(Pixel::alpha),
    )
    .unwrap_or(source)
}
