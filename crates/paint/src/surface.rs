//! Scene traversal: transforms each shape and passes it to a backend.

use std::sync::Arc;

use quadrille_core::scene::{
    Bitmap, Cap, Color, Drawing, Image, Path, Rect, Scene, Segment, Shape, Stroke, Vec2,
};

use crate::fonts::GlyphRun;
use crate::geometry::{ScaleOffset, outline_rect};
use crate::{Error, Fonts};

/// A rendering backend: raster, SVG or PDF. All coordinates are in the backend's output space.
pub trait Surface: Sized {
    fn fill_path(&mut self, path: impl Iterator<Item = Segment>, color: Color);
    fn stroke_path(&mut self, path: impl Iterator<Item = Segment>, style: StrokeStyle);
    fn draw_image(&mut self, image: &Arc<Image>, rect: Rect);
    /// Applies `group` to everything drawn before the matching [`Surface::pop_group`].
    fn push_group(&mut self, group: Group);
    fn pop_group(&mut self);

    /// Draws all of `drawing` into `rect` by reference to an earlier copy, if the backend can.
    fn try_reuse(&mut self, _drawing: &Drawing, _rect: Rect) -> bool {
        false
    }

    fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.fill_path(outline_rect(rect, 0.0), color);
    }

    fn draw_text(&mut self, run: &GlyphRun, color: Color) {
        self.fill_path(run.to_segments(), color);
    }

    /// Fills the pixel runs of each colour as one path, because many viewers blur a scaled image.
    fn draw_bitmap(&mut self, bitmap: &Bitmap, rect: Rect) {
        let mut paths = vec![Path::default(); 256];
        for (y, row) in bitmap.pixels.chunks_exact(bitmap.size.width as usize).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(u8::eq) {
                let rect = Rect::new(x as f32, y as f32, run.len() as f32, 1.0);
                paths[usize::from(run[0])].0.extend(outline_rect(rect, 0.0));
                x += run.len();
            }
        }
        let source = Rect::from_origin(Vec2::ZERO, bitmap.size.into());
        for (path, &color) in paths.iter().zip(&bitmap.palette) {
            if !path.0.is_empty() && color != Color::TRANSPARENT {
                self.fill_path(ScaleOffset::from_rects(source, rect).map_path(path), color);
            }
        }
    }

    /// Draws every visible layer of `scene`, multiplying coordinates by `scale`.
    fn draw_scene(&mut self, scene: &Scene, scale: f32, fonts: &Fonts) -> Result<(), Error> {
        for layer in scene.layers.iter().filter(|layer| layer.opacity > 0.0) {
            let rect = ScaleOffset::from_scale(scale).map_rect(layer.bounds());
            let transform = ScaleOffset::from_rects(layer.drawing.bounds(), rect);
            let (rotation, opacity) = (layer.rotation, layer.opacity);
            let covers_scene = layer.bounds() == Rect::from_origin(Vec2::ZERO, scene.size);
            if covers_scene && rotation == 0.0 && opacity >= 1.0 {
                self.draw_shapes(&layer.drawing, transform, fonts)?;
            } else {
                self.push_group(Group { rect, radius: 0.0, rotation, opacity });
                self.draw_shapes(&layer.drawing, transform, fonts)?;
                self.pop_group();
            }
        }
        Ok(())
    }

    /// Draws the shapes of `drawing` without clipping them to its bounds.
    fn draw_shapes(
        &mut self,
        drawing: &Drawing,
        transform: ScaleOffset,
        fonts: &Fonts,
    ) -> Result<(), Error> {
        for shape in &drawing.shapes {
            match *shape {
                Shape::Rect { rect, radius, color } if radius > 0.0 => {
                    self.fill_path(transform.map_path(&Path::rounded_rect(rect, radius)), color);
                }
                Shape::Rect { rect, color, .. } => self.fill_rect(transform.map_rect(rect), color),
                Shape::Fill { ref path, color } => self.fill_path(transform.map_path(path), color),
                Shape::Stroke(Stroke { ref path, width, color, cap }) => {
                    let style = StrokeStyle { width: transform.map_length(width), color, cap };
                    self.stroke_path(transform.map_path(path), style);
                }
                Shape::Text(ref text) => {
                    let mut run = fonts.lay_out_text(text)?;
                    run.origin = transform.map_point(run.origin);
                    run.font_size = transform.map_length(run.font_size);
                    self.draw_text(&run, text.color);
                }
                Shape::Image { ref image, rect } => {
                    if image.size.area() > 0 && image.pixels.len() as u64 == image.size.area() * 4 {
                        self.draw_image(image, transform.map_rect(rect));
                    }
                }
                Shape::Bitmap { ref bitmap, rect } => {
                    if bitmap.size.area() > 0 && bitmap.pixels.len() as u64 == bitmap.size.area() {
                        self.draw_bitmap(bitmap, transform.map_rect(rect));
                    }
                }
                Shape::Inset { ref drawing, source, rect, radius } => {
                    let (rect, radius) = (transform.map_rect(rect), transform.map_length(radius));
                    if radius == 0.0 && source == drawing.bounds() && self.try_reuse(drawing, rect)
                    {
                        continue;
                    }
                    self.push_group(Group { rect, radius, rotation: 0.0, opacity: 1.0 });
                    self.draw_shapes(drawing, ScaleOffset::from_rects(source, rect), fonts)?;
                    self.pop_group();
                }
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct StrokeStyle {
    pub width: f32,
    pub color: Color,
    pub cap: Cap,
}

/// A clip to a rounded rectangle, then a `rotation` in turns about its centre, then an opacity.
#[derive(Clone, Copy)]
pub struct Group {
    pub rect: Rect,
    pub radius: f32,
    pub rotation: f32,
    pub opacity: f32,
}
