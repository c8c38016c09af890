//! Converts egui's rounded rectangles and circles to pixel-aligned quads with textured corners.
//!
//! SDL's software renderer rounds triangle vertices to whole pixels, so it draws egui's own
//! tessellation slowly and without antialiasing.

use std::collections::HashSet;

use egui::epaint::{CircleShape, ImageDelta, RectShape};
use egui::{Color32, ColorImage, Mesh, Rect, Shape, StrokeKind, TextureId, Vec2, pos2, vec2};
use egui_sdl2::canvas::Painter;

pub struct QuadConverter<'a> {
    pub painter: &'a mut Painter,
    /// The corner textures that `painter` already has.
    pub uploaded: &'a mut HashSet<TextureId>,
    pub pixel_ratio: f32,
}

impl QuadConverter<'_> {
    pub fn convert(&mut self, shape: &mut Shape) {
        match *shape {
            Shape::Vec(ref mut shapes) => shapes.iter_mut().for_each(|shape| self.convert(shape)),
            Shape::Circle(CircleShape { center, radius, fill, stroke }) => {
                let rect = Rect::from_center_size(center, Vec2::splat(2.0 * radius.round()));
                *shape = RectShape::new(rect, u8::MAX, fill, stroke, StrokeKind::Outside).into();
                self.convert(shape);
            }
            Shape::Rect(RectShape { rect, fill, brush: Some(ref brush), .. }) => {
                *shape = Shape::image(brush.fill_texture_id, rect, brush.uv, fill);
            }
            Shape::Rect(RectShape { rect, corner_radius, fill, stroke, stroke_kind, .. }) => {
                let width = (stroke.width * self.pixel_ratio).round();
                let outset = if stroke_kind == StrokeKind::Outside { width } else { 0.0 };
                let rect = rect * self.pixel_ratio;
                let rect = Rect::from_min_max(rect.min.round(), rect.max.round()).expand(outset);
                let radius = f32::from(corner_radius.nw) * self.pixel_ratio + outset;
                // The fill ends under the stroke, so that it does not show at the outer edge.
                let inset = if stroke.is_empty() { 0.0 } else { (width - 1.0).max(0.0) };
                *shape = Shape::Vec(vec![
                    self.create_quads(rect.shrink(inset), radius - inset, f32::INFINITY, fill),
                    self.create_quads(rect, radius, width, stroke.color),
                ]);
            }
            _ => {}
        }
    }

    /// Returns the outermost `width` pixels of `rect`, which is in pixels, with corners of `radius`.
    fn create_quads(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) -> Shape {
        if color == Color32::TRANSPARENT || width == 0.0 || !rect.is_positive() {
            return Shape::Noop;
        }
        let radius = radius.clamp(0.0, rect.size().min_elem() / 2.0).floor();
        let (inner, thickness) = (rect.shrink(radius), width.min(radius));
        let mut corners = Mesh::with_texture(self.load_ring(radius, thickness));
        for side in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
            let position = rect.min + (rect.size() - Vec2::splat(radius)) * side;
            let corner = Rect::from_min_size(position, Vec2::splat(radius));
            let uv = Rect::from_min_size((side / 2.0).to_pos2(), Vec2::splat(0.5));
            corners.add_rect_with_uv(corner / self.pixel_ratio, uv, color);
        }
        let mut edges = Mesh::default();
        let bands = [
            inner.with_min_y(rect.top()).with_max_y(rect.top() + thickness),
            inner.with_min_y(rect.bottom() - thickness).with_max_y(rect.bottom()),
            inner.with_min_x(rect.left()).with_max_x(rect.left() + thickness),
            inner.with_min_x(rect.right() - thickness).with_max_x(rect.right()),
        ];
        for band in
            bands.into_iter().chain(width.is_infinite().then_some(inner)).filter(Rect::is_positive)
        {
            // The software renderer truncates, so rounding errors must not be negative.
            let band = Rect::from_min_max(band.min + vec2(0.01, 0.01), band.max + vec2(0.02, 0.02));
            edges.add_colored_rect(band / self.pixel_ratio, color);
        }
        Shape::Vec(vec![corners.into(), edges.into()])
    }

    /// Returns the texture of a white ring of `radius` and `thickness` pixels.
    fn load_ring(&mut self, radius: f32, thickness: f32) -> TextureId {
        let id = TextureId::User((radius as u64) << 32 | thickness as u64);
        if self.uploaded.insert(id) {
            let side = (2 * radius as usize).max(1);
            let pixels = (0..side * side).map(|index| {
                let center = pos2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5);
                let depth = radius - center.distance(pos2(radius, radius));
                let inner_edge = if thickness < radius { thickness - depth } else { 1.0 };
                Color32::from_white_alpha(((depth.min(inner_edge) + 0.5) * 255.0) as u8)
            });
            let image = ColorImage::new([side; 2], pixels.collect());
            self.painter.set_texture(id, &ImageDelta::full(image, Default::default()));
        }
        id
    }
}
