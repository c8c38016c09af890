//! Caches the drawings that pages repeat, so that a PDF stores each of them once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use quadrille_art::{ArtTheme, Sprite};
use quadrille_core::scene::{Color, Drawing, Rect, Shape, Vec2};
use quadrille_paint::compute_bounds;

/// The width of line art's outlines in points. Its finest details have 0.6 times this.
pub const LINE_WIDTH: f32 = 1.25;

/// What a cached drawing shows, and up to four parameters.
pub type ArtKey = (&'static str, [i32; 4]);

pub struct Artwork {
    /// Whether figures and walls are black outlines to colour in.
    pub is_line_art: bool,
    cache: RefCell<BTreeMap<ArtKey, Vec<Arc<Drawing>>>>,
}

impl Artwork {
    pub fn new(is_line_art: bool) -> Self {
        Self { is_line_art, cache: RefCell::default() }
    }

    /// Returns the layers for `key`, calling `draw` only the first time.
    pub fn get_layers(
        &self,
        key: ArtKey,
        draw: impl FnOnce() -> Vec<Drawing>,
    ) -> Vec<Arc<Drawing>> {
        let mut cache = self.cache.borrow_mut();
        cache.entry(key).or_insert_with(|| draw().into_iter().map(Arc::new).collect()).clone()
    }

    pub fn draw_sprite(&self, page: &mut Drawing, sprite: Sprite, square: Rect) {
        self.draw_figure(page, (sprite.0, 0), square, |drawing, rect| sprite.draw(drawing, rect));
    }

    /// Draws the hero of `theme` facing right, or left if `faces_left`.
    pub fn draw_hero(&self, page: &mut Drawing, theme: &ArtTheme, square: Rect, faces_left: bool) {
        let turns = if faces_left { 0.5 } else { 0.0 };
        self.draw_figure(page, (theme.name, faces_left.into()), square, |drawing, rect| {
            // A rotated figure can reach beyond its square.
            let margin = if theme.hero_rotates { 0.06 * rect.width } else { 0.0 };
            theme.draw_hero(drawing, rect.shrink(margin), turns);
        });
    }

    fn draw_figure(
        &self,
        page: &mut Drawing,
        (name, variant): (&'static str, i32),
        square: Rect,
        draw: impl FnOnce(&mut Drawing, Rect),
    ) {
        // Outlines scale with the figure, so line art is drawn for the next smaller power of two.
        let side = if self.is_line_art { 1 << (square.width as i32).max(1).ilog2() } else { 100 };
        let layers = self.get_layers((name, [variant, side, 0, -1]), || {
            let mut drawing = Drawing::new(Vec2::splat(1.3 * side as f32));
            let rect = drawing.bounds().shrink(0.15 * side as f32);
            draw(&mut drawing, rect);
            if self.is_line_art {
                convert_to_outlines(&mut drawing);
            }
            vec![drawing]
        });
        page.draw_inset(Arc::clone(&layers[0]), square.shrink(-0.15 * square.width));
    }
}

/// Outlines every fill and makes it white, except small dark ones such as eyes.
fn convert_to_outlines(drawing: &mut Drawing) {
    for shape in std::mem::take(&mut drawing.shapes) {
        let Shape::Fill { path, color } = shape else { continue };
        let size = compute_bounds(&path).unwrap_or_default().size();
        if color.lightness() < 70 && size.x.min(size.y) < 0.09 * drawing.size.x {
            drawing.fill_path(path, Color::BLACK);
        } else {
            // The fill hides the inner half of the stroke, and the edges of overlapping subpaths.
            drawing.stroke_path(path.clone(), 1.5, Color::BLACK);
            drawing.fill_path(path, Color::WHITE);
        }
    }
}

pub fn to_square(centre: Vec2, side: f32) -> Rect {
    Rect::from_origin(centre - Vec2::splat(side / 2.0), Vec2::splat(side))
}
