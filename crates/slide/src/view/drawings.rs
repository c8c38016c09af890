//! The layout of the board, and the drawings of its tray, tiles and hint marker.

use std::sync::Arc;

use quadrille_core::Size;
use quadrille_core::scene::{Color, Drawing, Palette, Path, Rect, Shape, Theme, Vec2};

use crate::picture::artwork::Artwork;

/// The geometry of the board, in whole pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    /// The side of a square.
    pub side: f32,
    /// The width of the tray's border.
    pub border: f32,
}

impl Layout {
    pub fn new(available_area: Rect, size: Size) -> Self {
        let border = (available_area.fit(size.into()).size().length() / 56.0).round();
        let (board, side) = available_area.shrink(border).fit_cells(size.into());
        Self { board, side, border }
    }

    pub fn tray_bounds(self) -> Rect {
        self.board.shrink(-self.border)
    }

    pub fn to_squares(self, pixels: Vec2) -> Vec2 {
        (pixels - self.board.origin()) * (1.0 / self.side)
    }

    pub fn to_pixels(self, squares: Vec2) -> Vec2 {
        (self.board.origin() + squares * self.side).round()
    }

    fn corner_radius(self) -> f32 {
        (self.side * 0.08).min(self.border * 1.2)
    }
}

/// The drawings for one viewport, theme and picture.
pub struct DrawingCache {
    pub layout: Layout,
    pub tray: Arc<Drawing>,
    /// Starts with tile 1.
    pub tiles: Vec<Arc<Drawing>>,
    /// The complete picture.
    pub picture: Arc<Drawing>,
    /// A tile outline with an upward arrow, and half a square of margin.
    pub hint_marker: Arc<Drawing>,
}

impl DrawingCache {
    pub fn new(layout: Layout, artwork: &Artwork, theme: &Theme) -> Self {
        let mut picture = Drawing::new(layout.board.size());
        let (drawing, rect) = (Arc::clone(&artwork.picture), picture.bounds());
        picture.shapes.push(Shape::Inset {
            drawing,
            source: rect,
            rect,
            radius: layout.corner_radius(),
        });
        let tiles = (1..artwork.size.area() as u8).map(|tile| draw_tile(layout, artwork, tile));
        Self {
            layout,
            tray: Arc::new(draw_tray(layout, theme)),
            tiles: tiles.map(Arc::new).collect(),
            picture: Arc::new(picture),
            hint_marker: Arc::new(draw_hint_marker(layout)),
        }
    }
}

fn draw_tray(layout: Layout, theme: &Theme) -> Drawing {
    let mut drawing = Drawing::new(layout.tray_bounds().size());
    let (edge, floor) = match (theme.palette, theme.dark) {
        (Palette::Contrast, _) => (theme.foreground, Color::BLACK),
        (_, false) => (Color::from_hex(0xe9b877), Color::from_hex(0x7b5230)),
        (_, true) => (Color::from_hex(0x8a6238), Color::from_hex(0x2a1d16)),
    };
    let (bounds, border) = (drawing.bounds(), layout.border);
    let radius = layout.corner_radius() + border;
    drawing.fill_rect(bounds, radius, edge.mix(floor, 0.3));
    drawing.fill_rect(Rect { height: bounds.height - border * 0.2, ..bounds }, radius, edge);
    drawing.fill_rect(bounds.shrink(border * 0.85), radius - border * 0.85, floor);
    drawing
}

fn draw_tile(layout: Layout, artwork: &Artwork, tile: u8) -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(layout.side));
    let margin = (layout.side * 0.01).round().max(1.0);
    let (rect, radius) = (drawing.bounds().shrink(margin), layout.corner_radius());
    drawing.fill_rect(Rect { y: 2.0 * margin, ..rect }, radius, Color::BLACK.with_opacity(0.35));
    artwork.draw_tile(&mut drawing, tile, rect, radius);
    // A light outline distinguishes a dark tile from the gap.
    let outline = Path::rounded_rect(rect.shrink(margin / 2.0), radius - margin / 2.0);
    drawing.stroke_path(outline, margin, Color::WHITE.with_opacity(0.4));
    drawing
}

/// Yellow with a black outline is visible on any picture.
fn draw_hint_marker(layout: Layout) -> Drawing {
    let side = layout.side;
    let mut drawing = Drawing::new(Vec2::splat(2.0 * side));
    let outline = Path::rounded_rect(drawing.bounds().shrink(side * 0.53), layout.corner_radius());
    let point = |x: f32, y: f32| Vec2::new(x, y) * side;
    let mut arrow = Path::polyline([point(0.86, 0.36), point(1.0, 0.22), point(1.14, 0.36)]);
    arrow.0.extend(Path::polyline([point(1.0, 0.22), point(1.0, 0.62)]).0);
    for (color, padding) in [(Color::from_hex(0x14172b), 0.04), (Color::from_hex(0xffd83d), 0.0)] {
        drawing.stroke_path(outline.clone(), side * (0.035 + padding), color);
        drawing.stroke_path(arrow.clone(), side * (0.08 + padding), color);
    }
    drawing
}
