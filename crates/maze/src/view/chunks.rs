//! A drawing of any size, cached as square chunks near the viewport.
//!
//! Drawing is spread over several frames while a placeholder exists: a stretched chunk from before
//! a zoom, or the overview underneath.

use std::sync::Arc;

use quadrille_core::scene::{Drawing, Rect, Scene, Shape, Vec2};

use super::camera::Camera;
use super::region::{RenderContext, RenderRegion};
use crate::draw::{GridTransform, Renderer};

/// The side of a chunk, in pixels.
const CHUNK_SIZE: f32 = 256.0;
/// The budget per frame for deferrable chunks, as a fraction of the viewport's area.
const PREFETCH_FRACTION: f32 = 0.125;
/// Chunks scaled below this are evicted, so that a long pinch does not accumulate them.
const MIN_SCALE: f32 = 0.3;

#[derive(Default)]
pub(super) struct ChunkCache {
    /// Oldest first.
    chunks: Vec<(RenderRegion, Arc<Drawing>)>,
    /// Whether part of the viewport has neither a chunk nor a placeholder.
    pub has_holes: bool,
}

impl ChunkCache {
    /// Draws missing chunks with `draw`, and returns whether any were deferred.
    pub fn update(&mut self, frame: &RenderContext, draw: &dyn Fn(&mut Renderer)) -> bool {
        let (camera, transform) = (&frame.camera, frame.camera.transform());
        let viewport = Rect::from_origin(Vec2::ZERO, camera.viewport);
        let (mut stretched, retained_area) = (Vec::new(), viewport.shrink(-2.0 * CHUNK_SIZE));
        self.chunks.retain(|(region, _)| {
            let bounds = region.screen_bounds(&transform);
            let scale = transform.pitch / region.transform.pitch;
            let is_kept = scale > MIN_SCALE && intersects(bounds, retained_area);
            if is_kept && scale != 1.0 {
                stretched.push(bounds);
            }
            is_kept
        });
        // Draw holes first, then the chunks nearest to the centre.
        let mut missing = self.find_missing_bounds(camera, viewport.shrink(-CHUNK_SIZE));
        let is_hole = |bounds| is_hole(bounds, &stretched, &transform, viewport);
        let rank = |bounds: Rect| {
            (!is_hole(bounds), (bounds.centre() - viewport.centre()).length() as u32)
        };
        let mut ranks: Vec<_> = missing.iter().map(|&bounds| rank(bounds)).collect();
        let only_holes = frame.allows_stretching && !stretched.is_empty();
        let mut budget = PREFETCH_FRACTION * viewport.width * viewport.height;
        self.has_holes = false;
        while let Some(next) = (0..ranks.len()).min_by_key(|&index| ranks[index]) {
            let is_hole = !ranks.swap_remove(next).0;
            if (!is_hole || frame.allows_holes) && budget <= 0.0 || !is_hole && only_holes {
                self.has_holes = is_hole;
                break;
            }
            let region = RenderRegion::new(&transform, missing.swap_remove(next));
            let drawing = frame.render(region, draw);
            budget -= estimate_cost(&drawing);
            self.chunks.push((region, Arc::new(drawing)));
        }
        if !missing.iter().any(|&bounds| intersects(bounds, viewport)) {
            self.chunks.retain(|(region, _)| region.transform.pitch == transform.pitch);
        }
        !missing.is_empty()
    }

    /// Finds the viewport bounds of the chunks in `area` that are not cached at the camera's pitch.
    fn find_missing_bounds(&self, camera: &Camera, area: Rect) -> Vec<Rect> {
        let (transform, maze, mut missing) = (camera.transform(), camera.maze_bounds(), Vec::new());
        let offsets = |from: f32, length: f32, total: f32| {
            let end = ((from + length).min(total) / CHUNK_SIZE).ceil() as u32;
            ((from / CHUNK_SIZE) as u32..end).map(|index| index as f32 * CHUNK_SIZE)
        };
        for y in offsets(area.y - maze.y, area.height, maze.height) {
            for x in offsets(area.x - maze.x, area.width, maze.width) {
                let [width, height] =
                    [maze.width - x, maze.height - y].map(|rest| rest.min(CHUNK_SIZE));
                let bounds = Rect::new(maze.x + x, maze.y + y, width, height);
                let region = RenderRegion::new(&transform, bounds);
                if !self.chunks.iter().any(|chunk| chunk.0 == region) {
                    missing.push(bounds);
                }
            }
        }
        missing
    }

    /// Evicts the chunks that intersect `area`, in the coordinates of `transform`.
    pub fn invalidate(&mut self, transform: &GridTransform, area: Rect) {
        self.chunks.retain(|(region, _)| !intersects(region.screen_bounds(transform), area));
    }

    /// Adds off-screen chunks too, so that painters rasterise them in advance.
    pub fn add_to_scene(&self, scene: &mut Scene, transform: &GridTransform) {
        for (region, drawing) in self.chunks.iter().filter(|chunk| !chunk.1.shapes.is_empty()) {
            let bounds = region.screen_bounds(transform);
            let scale = Vec2::new(bounds.width / region.size.x, bounds.height / region.size.y);
            scene.add_layer(drawing, bounds.origin()).scale = scale;
        }
    }
}

/// Whether `chunk` is visible and has a corner that none of `placeholders` covers.
fn is_hole(chunk: Rect, placeholders: &[Rect], transform: &GridTransform, viewport: Rect) -> bool {
    // Ignore the margins, which are rounded differently at each pitch.
    let maze = Rect::from_origin(transform.origin, transform.extent()).shrink(transform.pitch);
    let clamp = |Vec2 { x, y }, rect: Rect| {
        let max = rect.origin() + rect.size() - Vec2::splat(1.0);
        Vec2::new(x.min(max.x).max(rect.x), y.min(max.y).max(rect.y))
    };
    let is_uncovered = |corner: u8| {
        let offset = Vec2::new((corner % 2).into(), (corner / 2).into()) * CHUNK_SIZE;
        let corner = [chunk, viewport, maze].into_iter().fold(chunk.origin() + offset, clamp);
        !placeholders.iter().any(|placeholder| placeholder.contains(corner))
    };
    intersects(chunk, viewport) && (0..4).any(is_uncovered)
}

/// Estimates the cost of painting `drawing`, in filled pixels.
fn estimate_cost(drawing: &Drawing) -> f32 {
    const SEGMENT_COST: f32 = 500.0;
    let costs = drawing.shapes.iter().map(|shape| match shape {
        Shape::Stroke(stroke) => stroke.path.0.len() as f32 * SEGMENT_COST,
        Shape::Fill { path, .. } => path.0.len() as f32 * SEGMENT_COST / 8.0,
        Shape::Bitmap { bitmap, .. } => bitmap.pixels.len() as f32,
        _ => 0.0,
    });
    if drawing.shapes.is_empty() { 0.0 } else { CHUNK_SIZE * CHUNK_SIZE + costs.sum::<f32>() }
}

fn intersects(left: Rect, right: Rect) -> bool {
    let offset = left.centre() - right.centre();
    2.0 * offset.x.abs() < left.width + right.width
        && 2.0 * offset.y.abs() < left.height + right.height
}
