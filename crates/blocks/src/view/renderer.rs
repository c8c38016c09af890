//! Composes the sprites into a frame, with animations that never delay the game.

use std::sync::Arc;

use quadrille_core::scene::{Drawing, Vec2, ease_out};
use quadrille_core::{Millis, Random, Scene};

use super::input::Context;
use super::sprites::Sprites;
use crate::{Ending, Mode, Position, Round, Row};

// Durations in milliseconds.
const FLASH_DURATION: f32 = 160.0;
const CLEAR_DURATION: f32 = 170.0;
/// The rows above a clear start to fall after this delay, and fall for the same duration.
const COLLAPSE_DURATION: f32 = 110.0;
const CALLOUT_DURATION: f32 = 1200.0;
const RECOIL_DURATION: f32 = 220.0;
const PARTICLE_DURATION: f32 = 560.0;

pub struct LockAnimation {
    pub start_time: Millis,
    pub position: Position,
    pub drop_distance: u8,
    pub cleared_rows: Vec<(i8, Row)>,
}

impl LockAnimation {
    /// Returns how far the impact pushes the board down after `elapsed` milliseconds, in cells.
    fn compute_recoil(&self, elapsed: f32) -> f32 {
        let depth =
            0.012 * f32::from(self.drop_distance.min(12)) + 0.06 * self.cleared_rows.len() as f32;
        let progress = (elapsed / RECOIL_DURATION).min(1.0);
        // The curve peaks at 1 after a third of the duration.
        depth * 6.75 * progress * (1.0 - progress).powi(2)
    }
}

pub struct Renderer {
    pub sprites: Sprites,
    pub lock: Option<LockAnimation>,
    /// The bonus text, with its start time.
    pub callout: Option<(Millis, Arc<Drawing>)>,
}

impl Renderer {
    /// Removes the animations that have ended at `now`. Returns whether any remains.
    pub fn update_animations(&mut self, now: Millis) -> bool {
        let elapsed = |start_time| now.saturating_sub(start_time) as f32;
        self.lock.take_if(|lock| {
            let duration =
                if lock.cleared_rows.is_empty() { RECOIL_DURATION } else { PARTICLE_DURATION };
            elapsed(lock.start_time) > duration
        });
        self.callout.take_if(|(start_time, _)| elapsed(*start_time) > CALLOUT_DURATION);
        self.lock.is_some() || self.callout.is_some()
    }

    pub fn draw_frame(&self, context: &Context, hint: Option<Position>, scene: &mut Scene) {
        let (round, sprites, layout) = (context.rules(), &self.sprites, &self.sprites.layout);
        let elapsed = |start_time| context.now().saturating_sub(start_time) as f32;
        let is_modern = round.mode() != Mode::Classic;
        if is_modern {
            self.draw_panels(round, scene);
        }
        let first_board_layer = scene.layers.len();
        scene.add_layer(&sprites.board, layout.board.origin() - Vec2::splat(layout.border_width));
        let remaining = round.line_goal().unwrap_or(0).saturating_sub(round.line_count());
        if (1..layout.well.row_count as u32).contains(&remaining) {
            let origin = layout.cell_origin(layout.well.margin, remaining as f32 - 1.0);
            let offset = Vec2::new(0.0, (layout.border_width / 2.0).round());
            scene.add_layer(&sprites.goal_line, origin - offset);
        }

        if let Some(lock) = &self.lock {
            self.draw_stack(round, &lock.cleared_rows, elapsed(lock.start_time), scene);
            self.draw_lock(lock, elapsed(lock.start_time), scene);
        } else {
            self.draw_stack(round, &[], 0.0, scene);
        }
        // The callout is behind the active piece, so that it never hides it.
        if let Some((start_time, callout)) = &self.callout {
            let layer = scene.add_layer(callout, layout.callout.origin().round());
            layer.opacity = ((CALLOUT_DURATION - elapsed(*start_time)) / 300.0).clamp(0.0, 0.92);
            if !context.viewport().reduced_motion {
                layer.scale_about_centre(0.7 + 0.3 * ease_out(elapsed(*start_time) / 160.0));
            }
        }
        if let Some(active) = round.active_piece() {
            let mut draw_piece = |position: Position, sprite| {
                for (x, y) in position.cells() {
                    scene.add_layer(sprite, layout.cell_origin(x, y.into()));
                }
            };
            if let Some(hint) = hint {
                draw_piece(hint, &sprites.hint);
            }
            let piece_sprites = sprites.for_piece(active.piece);
            if is_modern && context.settings().is_on("ghost") {
                draw_piece(round.board().find_landing_position(active), &piece_sprites.ghost);
            }
            draw_piece(active, &piece_sprites.tile);
        }
        if let Some(lock) = &self.lock {
            let recoil = (lock.compute_recoil(elapsed(lock.start_time)) * layout.cell_size).round();
            scene.layers[first_board_layer..]
                .iter_mut()
                .for_each(|layer| layer.position.y += recoil);
            self.draw_particles(lock, elapsed(lock.start_time), scene);
        }
    }

    fn draw_panels(&self, round: &Round, scene: &mut Scene) {
        let (sprites, layout) = (&self.sprites, &self.sprites.layout);
        let get_preview = |piece| &sprites.for_piece(piece).preview;
        scene.add_layer(&sprites.hold_panel, layout.hold.origin());
        scene.add_layer(&sprites.next_panel, layout.next.origin());
        if let Some(piece) = round.held_piece() {
            let layer = scene.add_layer(get_preview(piece), layout.slot_origin(layout.hold, 0));
            layer.opacity = if round.can_hold() { 1.0 } else { 0.35 };
        }
        for (index, piece) in round.previews().enumerate() {
            scene.add_layer(get_preview(piece), layout.slot_origin(layout.next, index));
        }
    }

    /// Draws the locked cells, `elapsed` milliseconds after the rows `cleared` were removed.
    fn draw_stack(&self, round: &Round, cleared: &[(i8, Row)], elapsed: f32, scene: &mut Scene) {
        let remaining_fraction = 1.0 - ease_out(elapsed / COLLAPSE_DURATION - 1.0);
        let opacity = if round.ending() == Some(Ending::ToppedOut) { 0.55 } else { 1.0 };
        for (row, y) in round.rows().iter().zip(0i8..) {
            let old_y = cleared.iter().fold(y, |y, &(cleared_y, _)| y + i8::from(cleared_y <= y));
            let height = f32::from(y) + f32::from(old_y - y) * remaining_fraction;
            for (piece, x) in row.iter().zip(0..).filter_map(|(&piece, x)| Some((piece?, x))) {
                let origin = self.sprites.layout.cell_origin(x, height);
                scene.add_layer(&self.sprites.for_piece(piece).tile, origin).opacity = opacity;
            }
        }
    }

    /// Draws the trail of a hard drop, and either a flash on the piece or its shrinking rows.
    fn draw_lock(&self, lock: &LockAnimation, elapsed: f32, scene: &mut Scene) {
        let sprites @ Sprites { layout, flash, .. } = &self.sprites;
        let (cells, fade) = (lock.position.cells(), 1.0 - (elapsed / FLASH_DURATION).min(1.0));
        let length = f32::from(lock.drop_distance.min(4)) * fade;
        for (x, y) in cells {
            if length > 0.0 && !cells.contains(&(x, y + 1)) {
                let trail = &sprites.for_piece(lock.position.piece).trail;
                let layer = scene.add_layer(trail, layout.cell_origin(x, f32::from(y) + length));
                (layer.scale.y, layer.opacity) = (length, 0.16 * fade);
            }
            if lock.cleared_rows.is_empty() {
                scene.add_layer(flash, layout.cell_origin(x, y.into())).opacity = 0.6 * fade;
            }
        }
        for &(y, row) in &lock.cleared_rows {
            for (piece, x) in row.iter().zip(0i8..) {
                let delay = (f32::from(x) - 4.5).abs() / 9.0;
                let scale = 1.0 - (2.0 * (elapsed / CLEAR_DURATION - delay)).clamp(0.0, 1.0);
                if let Some(piece) = piece.filter(|_| scale > 0.0) {
                    for (sprite, opacity) in [(&sprites.for_piece(piece).tile, 1.0), (flash, 0.45)]
                    {
                        let layer = scene.add_layer(sprite, layout.cell_origin(x, y.into()));
                        layer.scale_about_centre(scale).opacity = opacity;
                    }
                }
            }
        }
    }

    /// Throws a small tile from each cleared cell.
    fn draw_particles(&self, lock: &LockAnimation, elapsed: f32, scene: &mut Scene) {
        let (layout, progress) = (&self.sprites.layout, (elapsed / PARTICLE_DURATION).min(1.0));
        // Reseeding in every frame gives each particle a fixed trajectory with no stored state.
        let mut random = Random::new(lock.position.x as u64);
        let mut sample = || random.next_below(1000) as f32 / 1000.0;
        for &(y, row) in &lock.cleared_rows {
            for (piece, x) in row.iter().zip(0i8..).filter_map(|(&piece, x)| Some((piece?, x))) {
                let dx = (f32::from(x) - 5.5 + 2.0 * sample()) * 0.7;
                let offset = Vec2::new(dx, 9.0 * progress - 5.0 - 5.0 * sample()) * progress;
                let origin = layout.cell_origin(x, y.into()) + offset * layout.cell_size;
                let layer = scene.add_layer(&self.sprites.for_piece(piece).tile, origin);
                layer.scale_about_centre(0.55 * (1.0 - progress * progress));
                layer.rotation = (sample() - 0.5) * 2.0 * progress;
            }
        }
    }
}
