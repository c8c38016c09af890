//! Mouse and touch input: dragging the player, panning and pinching.

use quadrille_core::game::{Pointer, PointerPhase};
use quadrille_core::scene::Vec2;

use super::camera::Camera;
use super::context::Context;
use crate::draw::GridTransform;
use crate::grid::{Cell, SideIndex};
use crate::{Action, Maze};

/// The distance in CSS pixels that a pointer may move during a tap.
const TAP_TOLERANCE: f32 = 6.0;
/// While zoomed, a drag that starts within this many CSS pixels of the player moves it.
const GRAB_RADIUS: f32 = 44.0;
/// The number of moves searched for a cell nearer to the pointer.
const MAX_MOVES: u8 = 3;
/// How many pitches those moves may add to the distance. It is too little to go around the end of
/// a wall that the pointer has crossed.
const MAX_DETOUR: f32 = 0.35;
/// In pitches. A pointer within the player's own cell is nearer than this.
const MIN_BLOCKED_DISTANCE: f32 = 0.9;

/// The result of a pointer event that the view must handle.
pub(super) enum PointerEffect {
    /// A tap at this grid position.
    Tap(Vec2),
    CameraMoved,
    /// The player cannot follow the pointer, which is in this direction.
    Blocked(Vec2),
}

#[derive(Default)]
pub(super) struct PointerTracker {
    /// The id and last handled position of each pointer that is down.
    positions: Vec<(u32, Vec2)>,
    /// Whether a drag pans the camera, rather than moving the player.
    is_panning: bool,
    /// Whether the gesture has moved too far to be a tap.
    is_drag: bool,
    /// Whether the gesture has moved the player, so that further moves join that undo step.
    has_moved_player: bool,
    /// The cell in which the gesture was last blocked, so that it is reported only once.
    blocked_cell: Option<Cell>,
}

impl PointerTracker {
    pub fn is_down(&self) -> bool {
        !self.positions.is_empty()
    }

    pub fn handle_pointer(
        &mut self,
        context: &mut Context,
        camera: &mut Camera,
        pointer: Pointer,
    ) -> Option<PointerEffect> {
        let index = self.positions.iter().position(|&(id, _)| id == pointer.id);
        match pointer.phase {
            PointerPhase::Hover => {}
            PointerPhase::Down => self.handle_down(context, camera, pointer),
            PointerPhase::Drag => {
                let (index, to) = (index?, pointer.position);
                let from = self.positions[index].1;
                self.is_drag |=
                    (to - from).length() > TAP_TOLERANCE * context.viewport().pixel_ratio;
                self.positions[index].1 = self.is_drag.then_some(to)?;
                if self.is_panning {
                    self.move_camera(camera, index, from);
                    return Some(PointerEffect::CameraMoved);
                }
                let [from, to] = [from, to].map(|pixel| camera.unproject(pixel));
                self.drag_player(context, from, to);
                return self.detect_block(context, to).map(PointerEffect::Blocked);
            }
            PointerPhase::Up | PointerPhase::Cancel => {
                self.positions.remove(index?);
                let is_tap = pointer.phase == PointerPhase::Up && !self.is_drag;
                return is_tap.then(|| PointerEffect::Tap(camera.unproject(pointer.position)));
            }
        }
        None
    }

    fn handle_down(&mut self, context: &Context, camera: &Camera, pointer: Pointer) {
        self.positions.retain(|&(id, _)| id != pointer.id && pointer.is_touch);
        if self.is_down() {
            (self.is_panning, self.is_drag) = (true, true);
        } else {
            let transform = camera.transform();
            let radius = (GRAB_RADIUS * context.viewport().pixel_ratio).max(1.2 * transform.pitch);
            let offset = transform.cell_centre(context.rules().cell()) - pointer.position;
            let is_panning = offset.length() >= radius && camera.is_zoomed() || camera.is_too_far();
            *self = Self { is_panning: is_panning || !context.is_live(), ..Self::default() };
        }
        self.positions.push((pointer.id, pointer.position));
    }

    /// Pans and pinches for the movement of the pointer `index` since `from`.
    fn move_camera(&self, camera: &mut Camera, index: usize, from: Vec2) {
        let to = self.positions[index].1;
        if let [(_, first), (_, second), ..] = self.positions[..] {
            let other = if index == 0 { second } else { first };
            let distance = |position: Vec2| (position - other).length().max(1.0);
            camera.zoom_at(from.lerp(other, 0.5), distance(to) / distance(from));
        }
        camera.pan((to - from) * (self.positions.len() as f32).recip());
    }

    /// A fast drag arrives as few events, so this interpolates between their grid positions.
    fn drag_player(&mut self, context: &mut Context, from: Vec2, to: Vec2) {
        let segment_count = ((to - from).length() * 2.0).ceil().clamp(1.0, 400.0);
        for segment in 1..=segment_count as u32 {
            self.move_player(context, from.lerp(to, segment as f32 / segment_count));
        }
    }

    /// Returns the direction of `target` if the player has stopped well short of it.
    pub fn detect_block(&mut self, context: &Context, target: Vec2) -> Option<Vec2> {
        let state = context.rules();
        let offset = target - GridTransform::unit(*state.maze().grid).cell_centre(state.cell());
        let is_blocked = context.is_live() && offset.length() > MIN_BLOCKED_DISTANCE;
        (is_blocked && self.blocked_cell.replace(state.cell()) != Some(state.cell()))
            .then(|| offset * offset.length().recip())
    }

    /// Moves the player while the passages bring it nearer to the grid position `target`.
    pub fn move_player(&mut self, context: &mut Context, target: Vec2) {
        let maze = context.rules().maze().clone();
        loop {
            let cell = context.rules().cell();
            let distance = (GridTransform::unit(*maze.grid).cell_centre(cell) - target).length();
            let (nearest, sides) =
                look_ahead(&maze, cell, target, distance + MAX_DETOUR, MAX_MOVES);
            // The margin keeps the player still while the pointer rests between two cells.
            if nearest > distance - 0.1 {
                return;
            }
            for side in sides.into_iter().rev() {
                let is_fork = maze.exits(context.rules().cell()).count() > 2;
                let continues = self.has_moved_player && !is_fork;
                if !context.submit_action(Action { side, continues }) {
                    return;
                }
                self.has_moved_player = true;
            }
        }
    }
}

/// Returns the least distance to `target` within `depth` moves from `cell`, and those moves in
/// reverse order. Cells farther than `max` from `target` are not expanded.
fn look_ahead(maze: &Maze, cell: Cell, target: Vec2, max: f32, depth: u8) -> (f32, Vec<SideIndex>) {
    let mut best = ((GridTransform::unit(*maze.grid).cell_centre(cell) - target).length(), vec![]);
    if depth > 0 && best.0 <= max {
        for side in maze.exits(cell) {
            let next = maze.follow_passage(cell, side);
            let (distance, mut sides) = look_ahead(maze, next, target, max, depth - 1);
            sides.push(side);
            if (distance, sides.len()) < (best.0, best.1.len()) {
                best = (distance, sides);
            }
        }
    }
    best
}
