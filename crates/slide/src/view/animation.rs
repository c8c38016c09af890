//! The displayed positions of the tiles, which lag behind the board.

use quadrille_core::Millis;
use quadrille_core::scene::{Vec2, ease_out};

use crate::board::Board;

const SLIDE_DURATION: Millis = 130;
/// The fade from the solved board to the complete picture, which follows the last slide.
const FADE_DURATION: Millis = 450;

/// Positions are in squares.
pub struct TileAnimation {
    /// Indexed by tile.
    tweens: Vec<Tween>,
    /// The start time of the latest tween.
    last_start_time: Option<Millis>,
}

#[derive(Clone, Copy, Default)]
struct Tween {
    from: Vec2,
    to: Vec2,
    start_time: Millis,
}

impl TileAnimation {
    pub fn new(board: &Board) -> Self {
        let mut tweens = vec![Tween::default(); board.tiles().len()];
        for (tile, square) in board.tile_positions() {
            tweens[usize::from(tile)] =
                Tween { from: square.into(), to: square.into(), start_time: 0 };
        }
        Self { tweens, last_start_time: None }
    }

    /// Moves each tile from its displayed position to its square on `board`.
    pub fn animate_to(&mut self, board: &Board, now: Millis) {
        for (tile, square) in board.tile_positions() {
            if self.tweens[usize::from(tile)].to != square.into() {
                self.restart_tween(tile, Vec2::ZERO, now);
                self.tweens[usize::from(tile)].to = square.into();
            }
        }
    }

    /// Restarts the tween of `tile` from its displayed position plus `offset`.
    pub fn restart_tween(&mut self, tile: u8, offset: Vec2, now: Millis) {
        let from = self.get_position(tile, now) + offset;
        let tween = &mut self.tweens[usize::from(tile)];
        (tween.from, tween.start_time, self.last_start_time) = (from, now, Some(now));
    }

    pub fn get_position(&self, tile: u8, now: Millis) -> Vec2 {
        let Tween { from, to, start_time } = self.tweens[usize::from(tile)];
        from.lerp(to, ease_out(now.saturating_sub(start_time) as f32 / SLIDE_DURATION as f32))
    }

    /// Returns the opacity of the complete picture over a solved board.
    pub fn get_fade_opacity(&self, now: Millis) -> f32 {
        let elapsed = self.last_start_time.map(|start| now.saturating_sub(start + SLIDE_DURATION));
        elapsed.map_or(1.0, |elapsed| ease_out(elapsed as f32 / FADE_DURATION as f32))
    }

    pub fn is_running(&self, is_solved: bool, now: Millis) -> bool {
        let duration = SLIDE_DURATION + if is_solved { FADE_DURATION } else { 0 };
        self.last_start_time.is_some_and(|start| now < start + duration)
    }
}
