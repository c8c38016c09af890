//! A rectangular region of the maze's drawing at a fixed pitch.

use quadrille_core::scene::{Drawing, Rect, Vec2};

use super::camera::Camera;
use crate::draw::{GridTransform, Renderer};
use crate::grid::Cell;
use crate::{Maze, RenderOptions};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct RenderRegion {
    /// The transform to the region's own coordinates.
    pub transform: GridTransform,
    pub size: Vec2,
}

impl RenderRegion {
    /// Creates the region that covers `bounds`, which are in the coordinates of `transform`.
    pub fn new(transform: &GridTransform, bounds: Rect) -> Self {
        let transform = GridTransform { origin: transform.origin - bounds.origin(), ..*transform };
        Self { transform, size: bounds.size() }
    }

    /// Returns the bounds under `transform`, in whole pixels so that scaled regions leave no seam.
    pub fn screen_bounds(&self, transform: &GridTransform) -> Rect {
        let scale = transform.pitch / self.transform.pitch;
        let [min, max] = [Vec2::ZERO, self.size]
            .map(|point| (transform.origin + (point - self.transform.origin) * scale).round());
        Rect::from_origin(min, max - min)
    }
}

/// The inputs of the drawings of one frame.
#[derive(Clone, Copy)]
pub(super) struct RenderContext<'a> {
    pub maze: &'a Maze,
    pub options: &'a RenderOptions,
    pub camera: Camera,
    /// Whether chunks without a placeholder may be deferred, because a layer lies underneath.
    pub allows_holes: bool,
    /// Whether chunks with a placeholder are all deferred, because the zoom is still changing.
    pub allows_stretching: bool,
}

impl<'a> RenderContext<'a> {
    pub fn new(maze: &'a Maze, options: &'a RenderOptions, camera: Camera) -> Self {
        Self { maze, options, camera, allows_holes: false, allows_stretching: false }
    }

    /// Returns a drawing of `region` with the shapes that `draw` adds.
    pub fn render(&self, region: RenderRegion, draw: impl FnOnce(&mut Renderer)) -> Drawing {
        let (transform, drawing) = (region.transform, Drawing::new(region.size));
        let mut renderer = Renderer { maze: self.maze, options: self.options, transform, drawing };
        draw(&mut renderer);
        renderer.drawing
    }
}

/// Returns the pixel-aligned bounds of `cells` and their neighbours. `cells` must not be empty.
pub(super) fn compute_bounds(cells: &[Cell], transform: &GridTransform) -> Rect {
    let [mut min, mut max] = [transform.cell_centre(cells[0]); 2];
    for Vec2 { x, y } in cells.iter().map(|&cell| transform.cell_centre(cell)) {
        min = Vec2::new(min.x.min(x), min.y.min(y));
        max = Vec2::new(max.x.max(x), max.y.max(y));
    }
    let margin = (2.0 * transform.pitch).ceil() + 2.0;
    Rect::from_origin(min.round(), (max - min).round()).shrink(-margin)
}
