//! The camera: zoom and pan.

use quadrille_core::game::Viewport;
use quadrille_core::scene::{Rect, Vec2};

use crate::Shape;
use crate::draw::GridTransform;
use crate::grid::Layout;

/// The pitch limits and the default, in CSS pixels.
const MIN_PLAYABLE_PITCH: f32 = 7.0;
const DEFAULT_PITCH: f32 = 26.0;
const MAX_PITCH: f32 = 72.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Camera {
    grid: Layout,
    pub viewport: Vec2,
    pixel_ratio: f32,
    /// The margin around the grid, in pitches.
    margin: f32,
    /// The requested pitch, or 0 to fit the whole maze.
    zoom: f32,
    /// The grid position at the centre of the viewport.
    focus: Vec2,
}

impl Camera {
    pub fn new(grid: Layout, margin: f32, viewport: &Viewport) -> Self {
        let (viewport, pixel_ratio) = (viewport.size, viewport.pixel_ratio);
        let mut camera = Self { grid, viewport, pixel_ratio, margin, zoom: 0.0, focus: Vec2::ZERO };
        camera.show_all();
        camera
    }

    /// Copies the zoom and focus of `other`.
    pub fn copy_view(&mut self, other: &Self) {
        (self.zoom, self.focus) = (other.zoom, other.focus);
        self.pan(Vec2::ZERO);
    }

    pub fn show_all(&mut self) {
        (self.zoom, self.focus) = (0.0, GridTransform::unit(self.grid).extent() * 0.5);
    }

    /// Returns the pitch at which the whole maze fits the viewport.
    fn fit_pitch(&self) -> f32 {
        let size = GridTransform::unit(self.grid).extent() + Vec2::splat(2.0 * self.margin);
        let fit = |area: Vec2| (area.x / size.x).min(area.y / size.y);
        let pitch = fit(self.viewport).min(2.0 * MAX_PITCH * self.pixel_ratio);
        // The markers are larger than small cells, and need padding at the edges.
        let padding = (16.0 * self.pixel_ratio - 1.5 * pitch).max(0.0);
        fit(self.viewport - Vec2::splat(padding)).max(pitch / 2.0).min(pitch)
    }

    /// Returns the transform to viewport pixels, with tiles aligned to whole pixels.
    pub fn transform(&self) -> GridTransform {
        let mut pitch = self.zoom.max(self.fit_pitch());
        if self.grid.shape == Shape::Square && pitch >= 2.0 {
            pitch = (pitch / 2.0).floor() * 2.0;
        }
        let half_tile = Vec2::splat(pitch / 4.0);
        let origin = (self.viewport * 0.5 - self.focus * pitch - half_tile).round() + half_tile;
        GridTransform { grid: self.grid, origin, pitch }
    }

    pub fn unproject(&self, pixel: Vec2) -> Vec2 {
        let transform = self.transform();
        (pixel - transform.origin) * transform.pitch.recip()
    }

    /// Returns the viewport bounds of the maze and its margin, in whole pixels.
    pub fn maze_bounds(&self) -> Rect {
        let transform = self.transform();
        let half_tile = Vec2::splat(transform.pitch / 4.0);
        let margin = (Vec2::splat(self.margin * transform.pitch) - half_tile).round() + half_tile;
        let size = (transform.extent() + margin * 2.0).round();
        Rect::from_origin((transform.origin - margin).round(), size)
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > self.fit_pitch()
    }

    pub fn is_too_far(&self) -> bool {
        self.transform().pitch < MIN_PLAYABLE_PITCH * self.pixel_ratio
    }

    /// Whether the cells of the fitted maze are small enough to need the zoom buttons.
    pub fn needs_zoom(&self) -> bool {
        self.fit_pitch() < DEFAULT_PITCH / 2.0 * self.pixel_ratio
    }

    /// Zooms to the default pitch, centred on the grid position `position`.
    pub fn focus_on(&mut self, position: Vec2) {
        (self.zoom, self.focus) = (DEFAULT_PITCH * self.pixel_ratio, position);
        self.pan(Vec2::ZERO);
    }

    /// Zooms by `factor` about `pixel`.
    pub fn zoom_at(&mut self, pixel: Vec2, factor: f32) {
        let offset = pixel - self.viewport * 0.5;
        let position = self.focus + offset * self.transform().pitch.recip();
        let zoom = (self.zoom.max(self.fit_pitch()) * factor).min(MAX_PITCH * self.pixel_ratio);
        self.zoom = if zoom > self.fit_pitch() * 1.001 { zoom } else { 0.0 };
        self.focus = position - offset * self.transform().pitch.recip();
        self.pan(Vec2::ZERO);
    }

    /// Pans by `pixels`, clamped to the maze's bounds.
    pub fn pan(&mut self, pixels: Vec2) {
        let (pitch, extent) = (self.transform().pitch, GridTransform::unit(self.grid).extent());
        let axis = |focus: f32, delta: f32, viewport: f32, extent: f32| {
            let slack = (extent / 2.0 + self.margin - viewport / 2.0 / pitch).max(0.0);
            (focus - delta / pitch).max(extent / 2.0 - slack).min(extent / 2.0 + slack)
        };
        self.focus.x = axis(self.focus.x, pixels.x, self.viewport.x, extent.x);
        self.focus.y = axis(self.focus.y, pixels.y, self.viewport.y, extent.y);
    }

    /// Pans `fraction` of the distance that brings `position` into the central half of the
    /// viewport. Returns whether the camera moved.
    pub fn follow(&mut self, position: Vec2, fraction: f32) -> bool {
        let (before, pitch) = (self.focus, self.transform().pitch);
        let offset = (self.focus - position) * pitch;
        // The panic message of `clamp` formats floats, which adds 8 KB to the page's first load.
        let excess = |offset: f32, size: f32| offset - offset.max(-size / 4.0).min(size / 4.0);
        let (x, y) = (excess(offset.x, self.viewport.x), excess(offset.y, self.viewport.y));
        self.pan(Vec2::new(x, y) * fraction);
        (self.focus - before).length() * pitch > 0.1
    }
}
