//! Draws scenes. Each drawing is rasterised once, and cached as a texture until it is dropped.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use quadrille_core::Scene;
use quadrille_core::scene::{Color, Drawing, Layer, Palette, Rect, Theme, Vec2};
use quadrille_paint::{Error, Fonts};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::{FRect, Rect as PixelRect};
use sdl2::render::{BlendMode, Texture, WindowCanvas};

/// Every renderer accepts this format unconverted, and the software renderer blends it fastest.
pub const PIXEL_FORMAT: PixelFormatEnum = PixelFormatEnum::BGRA32;
/// The distance between the background's grid lines, in points.
const GRID_SPACING: f32 = 24.0;
/// Low enough to keep text legible.
const BACKGROUND_IMAGE_OPACITY: f32 = 0.45;
/// Applies if the renderer reports no lower limit.
const MAX_TEXTURE_SIDE: u32 = 8192;

#[derive(Default)]
pub struct BoardPainter {
    fonts: Fonts,
    /// By revision. A drawing that failed to rasterise has no texture, and is not retried.
    cache: HashMap<u32, (Weak<Drawing>, Option<CachedTexture>)>,
    /// The latest rasterisation error.
    pub error: Option<Error>,
}

struct CachedTexture {
    texture: Texture,
    is_opaque: bool,
}

impl BoardPainter {
    /// Fills the window with `image`, or with a grid if there is none.
    pub fn paint_background(
        &mut self,
        canvas: &mut WindowCanvas,
        theme: &Theme,
        image: Option<&Arc<Drawing>>,
        pixel_ratio: f32,
    ) {
        let (width, height) = canvas.output_size().unwrap_or_default();
        canvas.set_draw_color(to_sdl_color(theme.background));
        canvas.clear();
        if let Some(image) = image {
            let window_size = Vec2::new(width as f32, height as f32);
            let scale = (window_size.x / image.size.x).max(window_size.y / image.size.y);
            let mut scene = Scene::new(window_size);
            let layer = scene.add_layer(image, (window_size - image.size * scale) * 0.5);
            (layer.scale, layer.opacity) = (Vec2::splat(scale), BACKGROUND_IMAGE_OPACITY);
            return self.paint_layer(canvas, layer, Vec2::ZERO);
        }
        let spacing = (GRID_SPACING * pixel_ratio).round() as usize;
        let thickness = (pixel_ratio as u32).max(1);
        let columns = (0..width).step_by(spacing).map(|x| (x as i32, 0, thickness, height));
        let rows = (0..height).step_by(spacing).map(|y| (0, y as i32, width, thickness));
        let opacity = if theme.palette == Palette::default() { 0.4 } else { 0.15 };
        canvas.set_draw_color(to_sdl_color(theme.background.mix(theme.border, opacity)));
        _ = canvas.fill_rects(&columns.chain(rows).map(PixelRect::from).collect::<Vec<_>>());
    }

    /// Paints `scene` in `bounds`, which is in whole pixels.
    pub fn paint_scene(&mut self, canvas: &mut WindowCanvas, scene: &Scene, bounds: Rect) {
        let Rect { x, y, width, height } = bounds;
        canvas.set_clip_rect(PixelRect::new(x as i32, y as i32, width as u32, height as u32));
        for layer in scene.layers.iter().filter(|layer| layer.opacity > 0.0) {
            self.paint_layer(canvas, layer, bounds.origin());
        }
        canvas.set_clip_rect(None);
    }

    /// Destroys the textures of dropped drawings.
    pub fn evict_unused(&mut self) {
        let unused = self.cache.extract_if(|_, (drawing, _)| drawing.strong_count() == 0);
        for CachedTexture { texture, .. } in unused.filter_map(|(_, (_, texture))| texture) {
            // SAFETY: a texture may be destroyed while its renderer is alive. The shell owns the
            // only canvas, and calls this between two of its frames.
            #[allow(unsafe_code, reason = "egui-sdl2 enables sdl2's `unsafe_textures` feature")]
            unsafe {
                texture.destroy();
            }
        }
    }

    fn paint_layer(&mut self, canvas: &mut WindowCanvas, layer: &Layer, origin: Vec2) {
        let Layer { drawing, position, scale, rotation, opacity, .. } = layer;
        let (_, cached) = self.cache.entry(drawing.revision()).or_insert_with(|| {
            let texture = create_texture(canvas, drawing, &self.fonts);
            let texture = texture.map_err(|error| self.error = Some(error)).ok().flatten();
            (Arc::downgrade(drawing), texture)
        });
        let Some(CachedTexture { texture, is_opaque }) = cached else { return };
        let needs_blending = !*is_opaque || *opacity < 1.0 || *rotation != 0.0;
        texture.set_blend_mode(if needs_blending { BlendMode::Blend } else { BlendMode::None });
        texture.set_alpha_mod((opacity * 255.0).round() as u8);
        // Texture sizes are rounded up. A layer that is only translated aligns with the pixels.
        let is_translation = *scale == Vec2::splat(1.0) && *rotation == 0.0;
        let Vec2 { x, y } = origin + if is_translation { position.round() } else { *position };
        let bounds =
            FRect::new(x, y, drawing.size.x.ceil() * scale.x, drawing.size.y.ceil() * scale.y);
        _ = canvas.copy_ex_f(
            texture,
            None,
            bounds,
            f64::from(*rotation) * 360.0,
            None,
            false,
            false,
        );
    }
}

fn create_texture(
    canvas: &WindowCanvas,
    drawing: &Drawing,
    fonts: &Fonts,
) -> Result<Option<CachedTexture>, Error> {
    if drawing.size.x.min(drawing.size.y) <= 0.0 {
        return Ok(None);
    }
    let info = canvas.info();
    let limits = [info.max_texture_width, info.max_texture_height];
    let max_side = limits.into_iter().filter(|&side| side > 0).fold(MAX_TEXTURE_SIDE, u32::min);
    let scale = (max_side as f32 / drawing.size.x.max(drawing.size.y)).min(1.0);
    let mut image = quadrille_paint::rasterize_drawing(drawing, scale, fonts)?;
    // Converts RGBA to BGRA, and tests the opacity in the same pass.
    let mut common_bits = u32::MAX;
    for pixel in image.pixels.as_chunks_mut().0 {
        let word = u32::from_le_bytes(*pixel);
        common_bits &= word;
        *pixel = (word & 0xff00_ff00 | (word & 0x00ff_00ff).rotate_left(16)).to_le_bytes();
    }
    let (width, height) = (image.size.width, image.size.height);
    Ok(canvas.create_texture_static(PIXEL_FORMAT, width, height).ok().map(|mut texture| {
        _ = texture.update(None, &image.pixels, width as usize * 4);
        CachedTexture { texture, is_opaque: common_bits >> 24 == 0xff }
    }))
}

fn to_sdl_color(Color(channels): Color) -> sdl2::pixels::Color {
    <(u8, u8, u8, u8)>::from(channels).into()
}
