//! The active piece and its lock delay.

use super::mode::Micros;
use super::scoring::Spin;
use crate::piece::Position;

const LOCK_DELAY: Micros = 500_000;
const MAX_LOCK_RESETS: u8 = 15;

#[derive(Clone, Copy, Debug)]
pub struct ActivePiece {
    pub position: Position,
    /// The spin that it scores if it locks at `position`.
    pub spin: Spin,
    pub is_grounded: bool,
    /// The time at which it last fell, spawned or left the ground.
    pub fall_time: Micros,
    /// The time at which it locks if grounded; `None` until it first lands.
    pub lock_deadline: Option<Micros>,
    pub remaining_resets: u8,
    lowest_row: i8,
}

impl ActivePiece {
    pub fn new(position: Position, is_grounded: bool, now: Micros) -> Self {
        Self {
            position,
            spin: Spin::None,
            is_grounded,
            fall_time: now,
            lock_deadline: is_grounded.then_some(now + LOCK_DELAY),
            remaining_resets: MAX_LOCK_RESETS,
            lowest_row: position.bottom(),
        }
    }

    /// Returns whether the resets and the lock delay are exhausted, which forbids upward kicks.
    pub fn is_lock_overdue(&self, now: Micros) -> bool {
        self.remaining_resets == 0 && self.lock_deadline.is_some_and(|deadline| deadline <= now)
    }

    /// Moves to `position` after a fall, a shift or a rotation, and updates the lock delay.
    pub fn move_to(&mut self, position: Position, is_grounded: bool, now: Micros) {
        let Self { position: previous, fall_time, .. } = *self;
        let is_fall = position.orientation == previous.orientation && position.y < previous.y;
        // An upward kick counts as landing; otherwise kicks could keep a piece airborne forever.
        let has_landed = self.lock_deadline.is_some() || position.y > previous.y;
        if position.bottom() < self.lowest_row {
            *self = Self::new(position, is_grounded, now);
        } else if self.remaining_resets > 0 && (has_landed || is_grounded) {
            self.remaining_resets -= u8::from(has_landed && !is_fall);
            self.lock_deadline = Some(now + LOCK_DELAY);
        }
        *self = Self { position, is_grounded, fall_time, spin: Spin::None, ..*self };
    }
}
