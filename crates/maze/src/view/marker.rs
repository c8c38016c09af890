//! The player's marker and trail, animated towards the game state.

use quadrille_core::scene::{Cached, Color, Scene, Segment, Vec2};

use super::chunks::ChunkCache;
use super::region::{RenderContext, RenderRegion, compute_bounds};
use crate::RenderOptions;
use crate::draw::GridTransform;
use crate::grid::Cell;

/// The cached trail grows by this many cells at a time. The rest is redrawn every frame.
const CACHE_INTERVAL: usize = 12;
/// In pitches.
pub(super) const TRAIL_WIDTH: f32 = 0.26;

pub(super) struct PlayerMarker {
    /// The displayed trail, including cells that the marker is still retreating from.
    cells: Vec<Cell>,
    /// The marker's position, as a fractional index into `cells`.
    progress: f32,
    /// The prefix of `cells` that the chunk cache shows.
    pub cached_cells: Vec<Cell>,
    /// Keyed by the pitch, the last cell and the progress.
    head: Cached<(f32, Cell, f32)>,
}

impl PlayerMarker {
    pub fn new(trail: &[Cell]) -> Self {
        let (cached_cells, head) = Default::default();
        Self { cells: trail.into(), progress: (trail.len() - 1) as f32, cached_cells, head }
    }

    /// Moves towards the end of `trail` by `steps`, scaled up by the remaining distance. Returns
    /// whether the marker moved.
    pub fn advance(&mut self, trail: &[Cell], steps: f32) -> bool {
        let fork = (common_prefix_len(&self.cells, trail) - 1) as f32;
        let end = (trail.len() - 1) as f32;
        let is_diverged = self.progress > fork && self.cells.len() as f32 > fork + 1.0;
        // On a diverged trail, the distance back to the fork counts as a position before it.
        let position = if is_diverged { 2.0 * fork - self.progress } else { self.progress };
        let stride = steps * (0.5 + end - position);
        if is_diverged && self.progress - stride > fork {
            self.progress -= stride;
        } else {
            self.progress = (position + stride).min(end);
            trail.clone_into(&mut self.cells);
        }
        position < end
    }

    /// Returns the fraction of the way from one cell to the next.
    pub fn stride(&self) -> f32 {
        self.progress.fract()
    }

    pub fn position(&self, transform: &GridTransform) -> Vec2 {
        let centre = |index: f32| transform.cell_centre(self.cells[index as usize]);
        centre(self.progress).lerp(centre(self.progress.ceil()), self.progress.fract())
    }

    /// Updates `cached_cells`, and invalidates the affected `chunks`.
    pub fn update_cache(&mut self, chunks: &mut ChunkCache, transform: &GridTransform) {
        let new = &self.cells[..=self.progress as usize / CACHE_INTERVAL * CACHE_INTERVAL];
        let old = &self.cached_cells[..];
        if (new.len(), new.last()) != (old.len(), old.last()) {
            let fork = common_prefix_len(new, old).saturating_sub(1);
            for tail in [&new[fork..], &old[fork..]].into_iter().filter(|tail| tail.len() > 1) {
                chunks.invalidate(transform, compute_bounds(tail, transform));
            }
            new.clone_into(&mut self.cached_cells);
        }
    }

    /// Draws the trail from the end of `cached_cells` to the marker.
    pub fn draw_head(&mut self, scene: &mut Scene, frame: &RenderContext) {
        let (index, transform) = (self.progress as usize, frame.camera.transform());
        let cells = &self.cells[index - index % CACHE_INTERVAL..=index];
        let (last, bounds) = (self.cells[index], compute_bounds(cells, &transform));
        let region @ RenderRegion { transform, .. } = RenderRegion::new(&transform, bounds);
        let (from, to) = (transform.cell_centre(last), self.position(&transform));
        let head = self.head.get_or_draw((transform.pitch, last, self.progress), || {
            frame.render(region, |renderer| {
                let mut path =
                    transform.build_route_path(frame.maze, cells, renderer.drawing.bounds());
                if !frame.maze.has_crossing(last) {
                    path.0.extend([Segment::Move(from), Segment::Line(to)]);
                }
                renderer.stroke_route(
                    path,
                    TRAIL_WIDTH.max(frame.options.route_width),
                    get_trail_color(frame.options),
                );
            })
        });
        scene.add_layer(head, bounds.origin());
    }
}

fn common_prefix_len(left: &[Cell], right: &[Cell]) -> usize {
    left.iter().zip(right).take_while(|(left, right)| left == right).count()
}

pub(super) fn get_trail_color(options: &RenderOptions) -> Color {
    // Mixing with a dark floor would muddy the colour.
    options.start.mix(options.path, if options.path.lightness() < 100 { 0.1 } else { 0.3 })
}
