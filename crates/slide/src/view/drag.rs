//! A pointer's drag of a line of tiles. Distances are in squares.

use quadrille_core::Direction;
use quadrille_core::scene::Vec2;

use crate::board::Board;
use crate::state::Action;

/// A pointer that stays within this distance of its start has tapped.
const TAP_TOLERANCE: f32 = 0.3;

pub struct DragState {
    pub pointer_id: u32,
    start: Vec2,
    pub action: Action,
    pub tiles: Vec<u8>,
    /// The displacement of the tiles towards the gap, from 0 to 1.
    pub progress: f32,
    is_tap: bool,
}

impl DragState {
    /// Returns `None` if `action` is blocked on `board`.
    pub fn new(pointer_id: u32, start: Vec2, action: Action, board: &Board) -> Option<Self> {
        let (_, tiles) = action.simulate(board)?;
        Some(Self { pointer_id, start, action, tiles, progress: 0.0, is_tap: true })
    }

    /// The displacement of the tiles from their squares.
    pub fn offset(&self) -> Vec2 {
        to_unit_vector(self.action.direction) * self.progress
    }

    pub fn move_to(&mut self, position: Vec2) {
        let (axis, delta) = (to_unit_vector(self.action.direction), position - self.start);
        self.progress = (delta.x * axis.x + delta.y * axis.y).clamp(0.0, 1.0);
        self.is_tap &= delta.length() <= TAP_TOLERANCE;
    }

    /// Returns whether releasing the pointer now slides the tiles.
    pub fn should_slide(&self) -> bool {
        self.is_tap || self.progress > TAP_TOLERANCE / 2.0
    }
}

pub fn to_unit_vector(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    Vec2::new(x as f32, y as f32)
}
