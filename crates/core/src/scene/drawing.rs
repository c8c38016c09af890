//! Drawings: lists of shapes that painters rasterise once and cache.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use super::{Color, Path, Rect, Vec2};
use crate::Size;

/// Shapes on a transparent canvas, clipped to its bounds. It is immutable once shared.
#[derive(Debug)]
pub struct Drawing {
    revision: u32,
    /// The width and height.
    pub size: Vec2,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

impl Drawing {
    /// Returns an empty drawing.
    pub fn new(size: Vec2) -> Self {
        static REVISIONS: AtomicU32 = AtomicU32::new(0);
        Self { revision: REVISIONS.fetch_add(1, Ordering::Relaxed), size, shapes: Vec::new() }
    }

    /// The cache key, unique to this drawing.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The whole area, from the origin.
    pub fn bounds(&self) -> Rect {
        Rect::from_origin(Vec2::ZERO, self.size)
    }

    /// Fills a rectangle whose corners are rounded by `radius`.
    pub fn fill_rect(&mut self, fill_rect: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::Rect { rect: fill_rect, radius, color });
    }

    /// Fills `path`.
    pub fn fill_path(&mut self, path: Path, color: Color) {
        self.shapes.push(Shape::Fill { path, color });
    }

    /// Strokes `path` with round caps and joins.
    pub fn stroke_path(&mut self, path: Path, width: f32, color: Color) {
        self.shapes.push(Shape::Stroke(Stroke { path, width, color, cap: Cap::Round }));
    }

    /// Draws one line of bold `text`, centred in `rect`.
    pub fn draw_label(&mut self, text: impl Into<String>, rect: Rect, size: f32, color: Color) {
        let text = Text { text: text.into(), rect, size, color, align: Align::Centre, bold: true };
        self.shapes.push(Shape::Text(text));
    }

    /// Draws the whole of another `drawing`, scaled to fill `rect`.
    pub fn draw_inset(&mut self, drawing: Arc<Drawing>, rect: Rect) {
        self.shapes.push(Shape::Inset { source: drawing.bounds(), drawing, rect, radius: 0.0 });
    }
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

/// A primitive of a [`Drawing`].
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Shape {
    /// A filled rectangle, with corners rounded by `radius`.
    Rect { rect: Rect, radius: f32, color: Color },
    /// A filled outline.
    Fill { path: Path, color: Color },
    /// A stroked path.
    Stroke(Stroke),
    /// One line of text.
    Text(Text),
    /// A photo, scaled smoothly to fill `rect`.
    Image { image: Arc<Image>, rect: Rect },
    /// A paletted bitmap, scaled by nearest neighbour to fill `rect`.
    Bitmap { bitmap: Bitmap, rect: Rect },
    /// The `source` area of another drawing, scaled to fill `rect` and clipped to rounded corners.
    Inset { drawing: Arc<Drawing>, source: Rect, rect: Rect, radius: f32 },
}

/// A stroked path.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Stroke {
    pub path: Path,
    pub width: f32,
    pub color: Color,
    pub cap: Cap,
}

/// The style of a stroke's caps and joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// Round ends and corners.
    Round,
    /// Square ends and sharp corners.
    Square,
}

/// One line of text, centred vertically in `rect` and scaled down if it is too wide.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Text {
    pub text: String,
    pub rect: Rect,
    /// The font size.
    pub size: f32,
    pub color: Color,
    pub align: Align,
    pub bold: bool,
}

/// Horizontal text alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// An RGBA image.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    /// In pixels.
    pub size: Size,
    /// Row-major, four bytes for each pixel as in [`Color`].
    pub pixels: Vec<u8>,
}

/// An indexed-colour image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// In pixels.
    pub size: Size,
    /// At most 256 colours.
    pub palette: Vec<Color>,
    /// Row-major indices into `palette`.
    pub pixels: Vec<u8>,
}

/// A drawing that is redrawn only when its key changes.
#[derive(Clone, Debug)]
pub struct Cached<K = ()>(Option<(K, Arc<Drawing>)>);

impl<K: PartialEq> Cached<K> {
    /// Returns the cached drawing, calling `draw` first if it was cached for another `key`.
    pub fn get_or_draw(&mut self, key: K, draw: impl FnOnce() -> Drawing) -> &Arc<Drawing> {
        self.0.take_if(|(cached_key, _)| *cached_key != key);
        &self.0.get_or_insert_with(|| (key, Arc::new(draw()))).1
    }
}

impl<K> Default for Cached<K> {
    fn default() -> Self {
        Self(None)
    }
}
