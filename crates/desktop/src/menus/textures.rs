//! Icons and illustrations, rasterised at their displayed size.

use std::collections::HashMap;

use egui::{ColorImage, Id, Image, TextureHandle, Ui, vec2};
use quadrille_core::game::Icon;
use quadrille_core::scene::{self, Color, Drawing, Rect, Shape, Vec2};
use quadrille_paint::{Fonts, rasterize_drawing, rasterize_icon};
use quadrille_play::screen::Illustration;

use super::theme::{ICON_SIZE, to_color32};

#[derive(Default)]
pub struct Textures {
    fonts: Fonts,
    /// Each texture, and whether the current pass used it.
    cache: HashMap<Id, (TextureHandle, bool)>,
}

impl Textures {
    pub fn load_icon(&mut self, ui: &Ui, icon: Icon, color: Color) -> Image<'static> {
        let side = (ICON_SIZE * ui.pixels_per_point()).round() as u32;
        let rasterize = |_: &Fonts| rasterize_icon(icon, side, Color::WHITE).ok();
        self.load_texture(ui, Id::new((icon.0, side)), rasterize).tint(to_color32(color))
    }

    /// Returns `illustration` at the largest size that fits `max_size`, with rounded corners.
    pub fn load_illustration(
        &mut self,
        ui: &Ui,
        illustration: &Illustration,
        max_size: egui::Vec2,
        radius: f32,
    ) -> Image<'static> {
        let (drawing, pixel_ratio) = (illustration.0.clone(), ui.pixels_per_point());
        let scale = (max_size / vec2(drawing.size.x, drawing.size.y)).min_elem();
        let size = (drawing.size * scale * pixel_ratio).round();
        self.load_texture(ui, Id::new((drawing.revision(), size.x as u32)), |fonts| {
            let (source, rect) = (drawing.bounds(), Rect::from_origin(Vec2::ZERO, size));
            let mut scaled = Drawing::new(size);
            scaled.shapes.push(Shape::Inset {
                drawing,
                source,
                rect,
                radius: radius * pixel_ratio,
            });
            rasterize_drawing(&scaled, 1.0, fonts).ok()
        })
    }

    fn load_texture(
        &mut self,
        ui: &Ui,
        key: Id,
        rasterize: impl FnOnce(&Fonts) -> Option<scene::Image>,
    ) -> Image<'static> {
        let (texture, is_used) = self.cache.entry(key).or_insert_with(|| {
            let (size, pixels) = match rasterize(&self.fonts) {
                Some(image) => ([image.size.width, image.size.height], image.pixels),
                None => ([1, 1], vec![0; 4]),
            };
            let image = ColorImage::from_rgba_unmultiplied(size.map(|side| side as usize), &pixels);
            (ui.load_texture("", image, Default::default()), true)
        });
        *is_used = true;
        Image::new((texture.id(), texture.size_vec2() / ui.pixels_per_point()))
    }

    /// Frees the textures that the last pass did not use.
    pub fn evict_unused(&mut self) {
        self.cache.retain(|_, (_, is_used)| std::mem::take(is_used));
    }
}
