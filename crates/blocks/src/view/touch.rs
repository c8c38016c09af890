//! Pointer gestures: drag to move, tap to rotate, flick down to drop, and flick up to hold.

use quadrille_core::Millis;
use quadrille_core::game::{Pointer, PointerPhase};
use quadrille_core::scene::Vec2;

use super::input::Context;
use super::layout::Layout;
use crate::board::{HEIGHT, WIDTH};
use crate::{Action, Key, Rotation};

// Distances are in CSS pixels, and speeds in CSS pixels per millisecond.
const MAX_TAP_DISTANCE: f32 = 10.0;
const MIN_FLICK_DISTANCE: f32 = 40.0;
const MIN_FLICK_SPEED: f32 = 0.45;
const SAMPLE_INTERVAL: Millis = 80;

/// Tracks the gesture of the most recently pressed pointer.
#[derive(Default)]
pub struct TouchInput {
    /// `None` between gestures.
    pointer_id: Option<u32>,
    start: Vec2,
    /// The pointer position at which the piece last moved.
    anchor: Vec2,
    /// Two timed positions, the older first, from which the final speed is computed.
    samples: [(Millis, Vec2); 2],
    is_tap: bool,
}

impl TouchInput {
    pub fn handle_pointer(&mut self, context: &mut Context, layout: &Layout, pointer: Pointer) {
        let (pointer_id, position) = (Some(pointer.id), pointer.position);
        match pointer.phase {
            PointerPhase::Down => {
                let (start, samples) = (position, [(context.now(), position); 2]);
                *self = Self { pointer_id, start, anchor: start, samples, is_tap: true };
            }
            _ if pointer_id != self.pointer_id => {}
            PointerPhase::Hover => {}
            PointerPhase::Drag => self.drag_piece(context, layout.cell_size, position),
            PointerPhase::Cancel => self.pointer_id = None,
            PointerPhase::Up => {
                self.pointer_id = None;
                if let Some(action) = self.find_action(context, layout, position) {
                    context.submit_action(action);
                }
            }
        }
    }

    fn drag_piece(&mut self, context: &mut Context, cell_size: f32, position: Vec2) {
        let pixel_ratio = context.viewport().pixel_ratio;
        self.is_tap &= (position - self.start).length() < MAX_TAP_DISTANCE * pixel_ratio;
        if context.now() >= self.samples[1].0 + SAMPLE_INTERVAL {
            self.samples = [self.samples[1], (context.now(), position)];
        }
        // Only the dominant axis counts, so that a diagonal flick does not change the column.
        let offset = position - self.anchor;
        let is_horizontal = offset.x.abs() >= offset.y.abs();
        let cells = (if is_horizontal { offset.x } else { offset.y } / cell_size).trunc();
        if cells == 0.0 {
            return;
        }
        self.is_tap = false;
        let (key, step_count) = if is_horizontal {
            self.anchor = Vec2::new(self.anchor.x + cells * cell_size, position.y);
            (if cells < 0.0 { Key::Left } else { Key::Right }, WIDTH.min(cells.abs() as usize))
        } else {
            self.anchor = Vec2::new(position.x, self.anchor.y + cells * cell_size);
            // A drag stops at the landing position, where another step would lock a Classic piece.
            let (board, piece) = (context.rules().board(), context.rules().active_piece());
            let distance = piece.map_or(0, |from| from.y - board.find_landing_position(from).y);
            (Key::Down, HEIGHT.min(cells as usize).min(distance as usize))
        };
        for _ in 0..step_count {
            context.submit_action(Action::Step(key));
        }
    }

    /// Returns the action of a tap or a flick that ends at `position`.
    fn find_action(&self, context: &Context, layout: &Layout, position: Vec2) -> Option<Action> {
        let scale = 1.0 / context.viewport().pixel_ratio;
        let total = (position - self.start) * scale;
        if self.is_tap && total.length() < MAX_TAP_DISTANCE {
            let is_hold = context.rules().can_hold() && layout.hold.contains(position);
            return Some(if is_hold { Action::Hold } else { Action::Rotate(Rotation::Clockwise) });
        }
        let (sample_time, sample_position) = self.samples[0];
        let recent = (position - sample_position) * scale;
        let elapsed = context.now().saturating_sub(sample_time).min(3 * SAMPLE_INTERVAL) as f32;
        let is_flick = total.y.abs() > MIN_FLICK_DISTANCE
            && recent.y.abs() > recent.x.abs().max(MIN_FLICK_SPEED * elapsed);
        is_flick.then_some(if recent.y > 0.0 { Action::HardDrop } else { Action::Hold })
    }
}
