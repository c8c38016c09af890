//! The [`Surface`] that produces the content stream of a page.

use std::f32::consts::TAU;
use std::sync::Arc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use quadrille_core::scene::{Cap, Color, Drawing, Image, Rect, Segment, Shape, Vec2};

use super::resources::Resources;
use super::writer::write_path;
use crate::fonts::{Fonts, GlyphRun};
use crate::geometry::{ScaleOffset, outline_rect, round_length};
use crate::surface::{Group, StrokeStyle, Surface};

pub struct Page<'a> {
    pub content: Content,
    resources: &'a mut Resources,
    /// The open groups. Their opacity is applied to each shape separately.
    groups: Vec<Group>,
}

impl<'a> Page<'a> {
    pub fn new(resources: &'a mut Resources, height: f32) -> Self {
        let mut content = Content::new();
        // A scene's y axis points down. The mitre limit is that of SVG and tiny-skia.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]).set_miter_limit(4.0);
        Self { content, resources, groups: Vec::new() }
    }

    /// Calls `draw` with the RGB components of `color`, in a graphics state that has its alpha.
    fn draw_with_color(&mut self, color: Color, draw: impl FnOnce(&mut Content, [f32; 3])) {
        let [channels @ .., alpha] = color.0;
        let opacity: f32 = self.groups.iter().map(|group| group.opacity).product();
        let alpha = (f32::from(alpha) * opacity).round() as u8;
        self.content.save_state();
        if alpha < u8::MAX {
            self.content.set_parameters(Name(self.resources.add_alpha(alpha).as_bytes()));
        }
        let components = channels.map(|channel| (f32::from(channel) / 0.255).round() / 1000.0);
        draw(&mut self.content, components);
        self.content.restore_state();
    }
}

impl Surface for Page<'_> {
    fn fill_path(&mut self, path: impl Iterator<Item = Segment>, color: Color) {
        self.draw_with_color(color, |content, [red, green, blue]| {
            if write_path(content.set_fill_rgb(red, green, blue), path, round_length) {
                content.fill_nonzero();
            }
        });
    }

    fn stroke_path(&mut self, path: impl Iterator<Item = Segment>, style: StrokeStyle) {
        let (cap, join) = match style.cap {
            Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
            Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
        };
        self.draw_with_color(style.color, |content, [red, green, blue]| {
            content.set_line_width(round_length(style.width)).set_line_cap(cap).set_line_join(join);
            if write_path(content.set_stroke_rgb(red, green, blue), path, round_length) {
                content.stroke();
            }
        });
    }

    fn draw_text(&mut self, run: &GlyphRun, color: Color) {
        let codes: Vec<_> =
            run.glyphs.iter().map(|glyph| self.resources.add_glyph(glyph)).collect();
        self.draw_with_color(color, |content, [red, green, blue]| {
            let matrix = [1.0, 0.0, 0.0, -1.0, run.origin.x, run.origin.y].map(round_length);
            content.set_fill_rgb(red, green, blue).begin_text().set_text_matrix(matrix);
            for span in codes.chunk_by(|a, b| a.0 == b.0) {
                content.set_font(Name(span[0].0.as_bytes()), round_length(run.font_size));
                content.show(Str(&span
                    .iter()
                    .flat_map(|(_, code)| code)
                    .copied()
                    .collect::<Vec<_>>()));
            }
            content.end_text();
        });
    }

    fn draw_image(&mut self, image: &Arc<Image>, rect: Rect) {
        let clip = self.groups.last().map_or(rect, |group| group.rect);
        let name = self.resources.add_image(image, rect, clip);
        self.draw_with_color(Color::BLACK, |content, _| {
            let matrix = [rect.width, 0.0, 0.0, -rect.height, rect.x, rect.y + rect.height];
            content.transform(matrix.map(round_length)).x_object(Name(name.as_bytes()));
        });
    }

    /// A drawing of paths becomes a form the second time that it is inset.
    fn try_reuse(&mut self, drawing: &Drawing, rect: Rect) -> bool {
        let is_path = |shape: &Shape| matches!(shape, Shape::Fill { .. } | Shape::Stroke(_));
        if self.groups.iter().any(|group| group.opacity < 1.0)
            || !drawing.shapes.iter().all(is_path)
        {
            return false;
        }
        let name = match self.resources.form_names.get(&drawing.revision()) {
            Some(Some(name)) => name.clone(),
            Some(None) => {
                let mut form =
                    Page { content: Content::new(), resources: self.resources, groups: Vec::new() };
                // Only text can fail.
                _ = form.draw_shapes(drawing, ScaleOffset::from_scale(1.0), &Fonts::new());
                let name = form.resources.add_form(drawing.size, form.content.finish().into_vec());
                self.resources.form_names.insert(drawing.revision(), Some(name.clone()));
                name
            }
            None => {
                self.resources.form_names.insert(drawing.revision(), None);
                return false;
            }
        };
        let scales = [rect.width / drawing.size.x, rect.height / drawing.size.y];
        let [x_scale, y_scale] = scales.map(|scale| (scale * 1e4).round() / 1e4);
        let matrix = [x_scale, 0.0, 0.0, y_scale, round_length(rect.x), round_length(rect.y)];
        self.content.save_state().transform(matrix).x_object(Name(name.as_bytes())).restore_state();
        true
    }

    fn push_group(&mut self, group: Group) {
        self.groups.push(group);
        self.content.save_state();
        if group.rotation != 0.0 {
            let ((sin, cos), Vec2 { x, y }) =
                ((group.rotation * TAU).sin_cos(), group.rect.centre());
            let offset = Vec2::new(x - x * cos + y * sin, y - x * sin - y * cos);
            self.content.transform([cos, sin, -sin, cos, offset.x, offset.y]);
        }
        write_path(&mut self.content, outline_rect(group.rect, group.radius), round_length);
        self.content.clip_nonzero().end_path();
    }

    fn pop_group(&mut self) {
        self.groups.pop();
        self.content.restore_state();
    }
}
