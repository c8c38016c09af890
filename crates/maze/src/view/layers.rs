//! Keeps the view's drawings up to date, and composes them into a scene.

use quadrille_core::Scene;
use quadrille_core::scene::{Drawing, Path, Vec2};

use super::chunks::ChunkCache;
use super::context::Context;
use super::figures::Figure;
use super::marker::{TRAIL_WIDTH, get_trail_color};
use super::region::{RenderContext, RenderRegion, compute_bounds};
use super::scenery::draw_backdrop;
use super::state::MazeView;
use crate::Maze;
use crate::draw::{GridTransform, Renderer};

/// In pitches. It is narrower than the trail, which stays visible underneath.
const SOLUTION_WIDTH: f32 = 0.14;
const GHOST_OPACITY: f32 = 0.45;

impl MazeView {
    /// Draws the chunks that this frame needs, and returns whether any were deferred.
    pub(super) fn update_drawings(&mut self, maze: &Maze) -> bool {
        let Self { camera, ref options, ref mut drawings, ref mut marker, .. } = *self;
        let allows_stretching = self.last_camera_input.is_some();
        let frame =
            RenderContext { allows_stretching, ..RenderContext::new(maze, options, camera) };
        let (mut overview, detail) = (frame, RenderContext { allows_holes: true, ..frame });
        overview.camera.show_all();
        marker.update_cache(&mut drawings.trail, &camera.transform());
        if let Some(animation) = &mut self.animation {
            animation.update_drawings(&frame);
        }
        if !camera.is_zoomed() {
            drawings.detail = ChunkCache::default();
        }
        let board = |renderer: &mut Renderer| renderer.draw_board(self.theme);
        let (trail, color) = (&marker.cached_cells, get_trail_color(options));
        drawings.overview.update(&overview, &board)
            | (camera.is_zoomed() && drawings.detail.update(&detail, &board))
            | drawings.trail.update(&frame, &|renderer| {
                renderer.draw_route(trail, TRAIL_WIDTH.max(options.route_width), color)
            })
            | drawings.solution.update(&frame, &|renderer| {
                let is_shaded = options.route_width > TRAIL_WIDTH;
                let width = if is_shaded { options.route_width } else { SOLUTION_WIDTH };
                renderer.draw_route(&self.solution, width, options.route)
            })
    }

    pub(super) fn draw_layers(&mut self, context: &Context, scene: &mut Scene) {
        let (maze, transform) = (context.rules().maze(), self.camera.transform());
        if let Some(theme) = self.theme {
            let mut camera = self.camera;
            camera.show_all();
            let draw = || draw_backdrop(theme, context.viewport(), camera.maze_bounds());
            scene.add_layer(self.drawings.backdrop.get_or_draw((), draw), Vec2::ZERO);
        }
        if self.drawings.detail.has_holes || !self.camera.is_zoomed() {
            self.drawings.overview.add_to_scene(scene, &transform);
        }
        self.drawings.detail.add_to_scene(scene, &transform);
        let mut player = self.marker.position(&transform);
        if let Some(animation) = &self.animation {
            animation.draw(scene, &transform);
            player = animation.carved_cell(maze).map_or(player, |cell| transform.cell_centre(cell));
        } else {
            self.drawings.trail.add_to_scene(scene, &transform);
            let Self { camera, ref options, .. } = *self;
            self.marker.draw_head(scene, &RenderContext::new(maze, options, camera));
            self.drawings.solution.add_to_scene(scene, &transform);
            self.draw_hint(scene, &transform);
        }
        self.draw_figures(context, scene, player);
    }

    fn draw_hint(&mut self, scene: &mut Scene, transform: &GridTransform) {
        let cells @ [_, ..] = &self.hint.0[..] else { return };
        let bounds = compute_bounds(cells, transform);
        let RenderRegion { transform, size } = RenderRegion::new(transform, bounds);
        let drawing = self.drawings.hint.get_or_draw((transform.pitch, cells.into()), || {
            let mut drawing = Drawing::new(size);
            for centre in cells.iter().map(|&cell| transform.cell_centre(cell)) {
                drawing.fill_path(Path::circle(centre, 0.18 * transform.pitch), self.options.route);
            }
            drawing
        });
        scene.add_layer(drawing, bounds.origin());
    }

    /// Draws the items, the darkness, the goal and the hero, which is at `player`.
    fn draw_figures(&mut self, context: &Context, scene: &mut Scene, player: Vec2) {
        let (state, pixel_ratio) = (context.rules(), context.viewport().pixel_ratio);
        let (maze, transform) = (state.maze(), self.camera.transform());
        let Self { theme, ref options, ref mut figures, ref effects, .. } = *self;
        // The figures have a minimum size, so that they can be found on a large maze.
        let (fraction, min_radius) = match theme {
            Some(_) => (0.42 * maze.figure_scale(), 9.0),
            None => (if options.is_tiled(maze) { 0.26 } else { 0.32 }, 6.0),
        };
        let radius = (fraction * transform.pitch).max(min_radius * pixel_ratio);
        figures.set_radius(radius);
        let is_generating =
            self.animation.as_ref().is_some_and(|animation| animation.is_generation());
        for (index, &(cell, item)) in maze.items.iter().enumerate() {
            if !state.is_taken(index) && !is_generating {
                figures.add_layer(scene, Figure::Item(cell, item), transform.cell_centre(cell));
            }
        }
        let is_revealed = state.is_won() || !self.solution.is_empty() || self.animation.is_some();
        if let Some(lantern) = self.lantern.as_ref().filter(|_| !is_revealed) {
            lantern.draw(scene, player, transform.pitch);
        }
        let end = transform.cell_centre(maze.end);
        // The plain board shows the end itself, where that is visible and large enough.
        let is_on_board = theme.is_none()
            && self.lantern.is_none()
            && !options.closed
            && self.animation.is_none()
            && transform.pitch >= 16.0 * pixel_ratio;
        let holds_goal = theme.is_some() && state.is_won() && (player - end).length() < radius;
        if !is_on_board && !holds_goal {
            figures.add_layer(scene, Figure::Goal, end);
        }
        if let Some(ghost) = self.ghost.as_ref().filter(|_| context.ghost().is_some()) {
            figures.add_layer(scene, Figure::Hero(false), ghost.position(&transform)).opacity =
                GHOST_OPACITY;
        }
        effects.draw_hero(scene, figures, theme, player, transform.pitch, self.marker.stride());
        let held_key = state.find_held_key().map(|(cell, item)| Figure::Item(cell, item));
        if let Some(figure) = holds_goal.then_some(Figure::Goal).or(held_key) {
            figures
                .add_layer(scene, figure, player + Vec2::new(0.6, 0.55) * radius)
                .scale_about_centre(0.68);
        }
        effects.draw_pickups(scene, figures, &transform);
        effects.draw_celebration(scene, &mut self.particles, end);
    }
}
