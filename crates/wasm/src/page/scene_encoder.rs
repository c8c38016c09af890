//! Encodes a scene as a buffer of 32-bit words, which `web/paint/` decodes.
//!
//! A frame is its size followed by instructions. Each drawing is sent once, and later frames refer
//! to it by revision.

use std::sync::{Arc, Weak};

use quadrille_core::Size;
use quadrille_core::scene::{Cap, Color, Drawing, Path, Rect, Scene, Segment, Shape, Vec2};

#[derive(Clone, Copy)]
enum Opcode {
    DeleteDrawing,
    DefineDrawing,
    DrawLayer,
}

#[derive(Clone, Copy)]
enum ShapeTag {
    Fill,
    Stroke,
    Text,
    Pixels,
    Inset,
    Rect,
}

#[derive(Default)]
pub struct SceneEncoder {
    words: Vec<u32>,
    /// The drawings that the painter holds, sorted by revision.
    sent_drawings: Vec<(u32, Weak<Drawing>)>,
}

impl SceneEncoder {
    pub fn encode(&mut self, scene: &Scene) -> &[u32] {
        self.words.clear();
        self.write_point(scene.size);
        for (revision, _) in
            self.sent_drawings.extract_if(.., |(_, drawing)| drawing.strong_count() == 0)
        {
            self.words.extend([Opcode::DeleteDrawing as u32, revision]);
        }
        for layer in &scene.layers {
            self.define_drawing(&layer.drawing);
            self.words.extend([Opcode::DrawLayer as u32, layer.drawing.revision()]);
            self.write_rect(layer.bounds());
            self.write_floats(&[layer.rotation, layer.opacity]);
        }
        &self.words
    }

    fn define_drawing(&mut self, drawing: &Arc<Drawing>) {
        let revision = drawing.revision();
        let Err(index) = self.sent_drawings.binary_search_by_key(&revision, |entry| entry.0) else {
            return;
        };
        self.sent_drawings.insert(index, (revision, Arc::downgrade(drawing)));
        for shape in &drawing.shapes {
            if let Shape::Inset { drawing, .. } = shape {
                self.define_drawing(drawing);
            }
        }
        self.words.extend([Opcode::DefineDrawing as u32, revision, drawing.shapes.len() as u32]);
        self.write_point(drawing.size);
        drawing.shapes.iter().for_each(|shape| self.write_shape(shape));
    }

    fn write_shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Rect { rect, radius, color } => {
                self.write_header(ShapeTag::Rect, *color);
                self.write_rect(*rect);
                self.write_floats(&[*radius]);
            }
            Shape::Fill { path, color } => {
                self.write_header(ShapeTag::Fill, *color);
                self.write_path(path);
            }
            Shape::Stroke(stroke) => {
                self.write_header(ShapeTag::Stroke, stroke.color);
                self.words.extend([stroke.width.to_bits(), (stroke.cap == Cap::Round).into()]);
                self.write_path(&stroke.path);
            }
            Shape::Text(text) => {
                self.write_header(ShapeTag::Text, text.color);
                self.write_rect(text.rect);
                let length = text.text.chars().count() as u32;
                self.words.extend([
                    text.size.to_bits(),
                    text.align as u32,
                    text.bold.into(),
                    length,
                ]);
                self.words.extend(text.text.chars().map(u32::from));
            }
            Shape::Image { image, rect } => {
                self.write_pixels(*rect, image.size, true).copy_from_slice(&image.pixels);
            }
            Shape::Bitmap { bitmap, rect } => {
                let mut palette = [[0; 4]; 256];
                palette.iter_mut().zip(&bitmap.palette).for_each(|(entry, color)| *entry = color.0);
                let pixels = self.write_pixels(*rect, bitmap.size, false).as_chunks_mut().0;
                for (pixel, index) in pixels.iter_mut().zip(&bitmap.pixels) {
                    *pixel = palette[usize::from(*index)];
                }
            }
            Shape::Inset { drawing, source, rect, radius } => {
                self.words.extend([ShapeTag::Inset as u32, drawing.revision(), radius.to_bits()]);
                self.write_rect(*source);
                self.write_rect(*rect);
            }
        }
    }

    /// Writes an image header, and returns the buffer for its RGBA pixels.
    fn write_pixels(&mut self, rect: Rect, size: Size, is_smooth: bool) -> &mut [u8] {
        self.words.extend([ShapeTag::Pixels as u32, size.width, size.height, is_smooth.into()]);
        self.write_rect(rect);
        let start = self.words.len();
        self.words.resize(start + size.area() as usize, 0);
        bytemuck::cast_slice_mut(&mut self.words[start..])
    }

    fn write_path(&mut self, path: &Path) {
        self.words.push(path.0.len() as u32);
        for segment in &path.0 {
            let (verb, points): (u32, &[Vec2]) = match *segment {
                Segment::Move(to) => (0, &[to]),
                Segment::Line(to) => (1, &[to]),
                Segment::Curve(first, second, to) => (2, &[first, second, to]),
                Segment::Close => (3, &[]),
            };
            self.words.push(verb);
            points.iter().for_each(|point| self.write_point(*point));
        }
    }

    fn write_header(&mut self, tag: ShapeTag, color: Color) {
        self.words.extend([tag as u32, u32::from_be_bytes(color.0)]);
    }

    fn write_rect(&mut self, rect: Rect) {
        self.write_floats(&[rect.x, rect.y, rect.width, rect.height]);
    }

    fn write_point(&mut self, point: Vec2) {
        self.write_floats(&[point.x, point.y]);
    }

    fn write_floats(&mut self, floats: &[f32]) {
        self.words.extend(floats.iter().map(|float| float.to_bits()));
    }
}
