//! Maps keys, gamepad buttons, swipes and taps to moves.

use quadrille_core::Direction;
use quadrille_core::game::{Pointer, PointerPhase, Rules, ViewContext};
use quadrille_core::scene::Vec2;

use super::controls::find_solo_side;
use super::renderer::Renderer;
use crate::{Action, DuelGame, Side};

pub type Context<'a> = dyn ViewContext<DuelGame> + 'a;

/// In CSS pixels.
const MIN_SWIPE_DISTANCE: f32 = 22.0;
const MAX_QUEUE_LENGTH: usize = 2;

#[derive(Default)]
pub struct Steering {
    /// Each side's moves for the turns after its pending move. Two quick presses make a U-turn.
    queues: [Vec<Direction>; 2],
    gestures: Vec<Gesture>,
}

struct Gesture {
    pointer_id: u32,
    side: Side,
    /// The position of the press or of the last swipe.
    anchor: Vec2,
    last_swipe: Option<Direction>,
}

impl Steering {
    pub fn handle_pointer(&mut self, context: &mut Context, pointer: Pointer, renderer: &Renderer) {
        let (state, viewport) = (context.rules(), context.viewport());
        let Pointer { id: pointer_id, phase, position, .. } = pointer;
        let solo_side = find_solo_side(state);
        let previous = self.gestures.extract_if(.., |other| other.pointer_id == pointer_id).next();
        let mut gesture = if phase == PointerPhase::Down {
            // Each of two people has the half of the viewport in which their snake starts.
            let (offset, size) = (position - viewport.size * 0.5, viewport.size);
            let is_blue = if size.x > size.y { offset.x < 0.0 } else { offset.y > 0.0 };
            let side = solo_side.unwrap_or(if is_blue { Side::Blue } else { Side::Red });
            Gesture { pointer_id, side, anchor: position, last_swipe: None }
        } else {
            let Some(gesture) = previous.filter(|_| phase != PointerPhase::Cancel) else { return };
            gesture
        };
        let Gesture { side, anchor, last_swipe, .. } = gesture;
        if (position - anchor).length() >= MIN_SWIPE_DISTANCE * viewport.pixel_ratio {
            let direction = find_nearest_direction(position - anchor);
            (gesture.anchor, gesture.last_swipe) = (position, Some(direction));
            // A gesture is one move, but in a real-time game each change of direction is another.
            if last_swipe.is_none_or(|last| state.is_real_time() && last != direction) {
                self.steer_snake(context, side, direction);
            }
        } else if phase == PointerPhase::Up && last_swipe.is_none() && solo_side.is_some() {
            let head = renderer.cell_centre(state.duel().head(side).into());
            self.steer_snake(context, side, find_nearest_direction(position - head));
        }
        if phase != PointerPhase::Up {
            self.gestures.push(gesture);
        }
    }

    /// Resubmits the queued moves after a turn.
    pub fn flush_queues(&mut self, context: &mut Context) {
        for side in Side::BOTH {
            for direction in std::mem::take(&mut self.queues[side]) {
                self.steer_snake(context, side, direction);
            }
        }
    }

    /// Submits or queues a move of `side` in `direction`, unless it is a reversal or redundant.
    pub fn steer_snake(&mut self, context: &mut Context, side: Side, direction: Direction) {
        let state = context.rules();
        let (is_real_time, has_started) = (state.is_real_time(), state.duel().turns() > 0);
        // A pending move can be replaced during the countdown, or while another person chooses.
        let can_replace = if is_real_time { !has_started } else { find_solo_side(state).is_none() };
        let must_queue = state.has_pending_move(side) && !can_replace;
        let previous = match self.queues[side].last() {
            Some(&queued) => queued,
            None if must_queue => state.next_direction(side),
            None => state.heading(side),
        };
        let is_ignored = match has_started || must_queue {
            true => direction == previous.opposite() || is_real_time && direction == previous,
            // Before the first turn there is no reversal, but moves into walls are ignored.
            false => !state.duel().safe_moves(side).any(|safe| safe == direction),
        };
        if is_ignored || !context.is_live() || state.bots()[side].is_some() {
            return;
        }
        if !must_queue {
            context.submit_action(Action(side, Some(direction)));
        } else if self.queues[side].len() < MAX_QUEUE_LENGTH {
            self.queues[side].push(direction);
        }
    }
}

fn find_nearest_direction(offset: Vec2) -> Direction {
    match (offset.x.abs() > offset.y.abs(), offset.x > 0.0, offset.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
