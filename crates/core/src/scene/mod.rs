//! A view's output, as data that is painted identically on the canvas, in the window and in files.
//!
//! A [`Scene`] is a stack of [`Layer`]s, each of which positions a [`Drawing`]. Painters cache
//! every live drawing as a canvas or texture, so reusing one is cheap, and the cost of a new one is
//! proportional to its area. Units are device pixels on a screen and points on paper.

mod color;
mod drawing;
mod path;
mod plane;
mod theme;

use std::sync::Arc;

pub use color::Color;
pub use drawing::{Align, Bitmap, Cached, Cap, Drawing, Image, Shape, Stroke, Text};
pub use path::{Path, Segment};
pub use plane::{Rect, Vec2, ease_out};
pub use theme::{Palette, Theme};

/// A board or a printed page. What no layer covers is transparent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The width and height.
    pub size: Vec2,
    /// From back to front.
    pub layers: Vec<Layer>,
}

impl Scene {
    /// An empty scene.
    pub fn new(size: Vec2) -> Self {
        Self { size, layers: Vec::new() }
    }

    /// Adds `drawing` as the top layer, with its top left corner at `position`.
    pub fn add_layer(&mut self, drawing: &Arc<Drawing>, position: Vec2) -> &mut Layer {
        let drawing = Arc::clone(drawing);
        self.layers.push_mut(Layer {
            drawing,
            position,
            scale: Vec2::splat(1.0),
            rotation: 0.0,
            opacity: 1.0,
        })
    }
}

impl From<Drawing> for Scene {
    fn from(drawing: Drawing) -> Self {
        let mut scene = Self::new(drawing.size);
        scene.add_layer(&Arc::new(drawing), Vec2::ZERO);
        scene
    }
}

/// A drawing with its transform.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The content.
    pub drawing: Arc<Drawing>,
    /// The top left corner, before rotation. Whole pixels avoid resampling.
    pub position: Vec2,
    /// The scale factors about that corner.
    pub scale: Vec2,
    /// The clockwise rotation about the centre, in turns.
    pub rotation: f32,
    /// From 0, transparent, to 1.
    pub opacity: f32,
}

impl Layer {
    /// The bounds in the scene, before rotation.
    pub fn bounds(&self) -> Rect {
        let size = self.drawing.size;
        Rect::from_origin(self.position, Vec2::new(size.x * self.scale.x, size.y * self.scale.y))
    }

    /// Multiplies the scale by `factor`, keeping the centre fixed.
    pub fn scale_about_centre(&mut self, factor: f32) -> &mut Self {
        self.position = self.position + self.bounds().size() * ((1.0 - factor) / 2.0);
        self.scale = self.scale * factor;
        self
    }
}
