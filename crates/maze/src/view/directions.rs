//! Screen directions: maps movement controls to sides, and describes positions for screen readers.

use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

use quadrille_core::scene::Vec2;
use quadrille_core::{Message, Point};

use crate::draw::GridTransform;
use crate::grid::{Cell, Lattice, SideIndex};
use crate::{Item, MazeState, Shape};

/// The movement controls with their unit vectors, the four arrows first.
const DIRECTIONS: [(&str, Vec2); 8] = [
    ("up", Vec2::new(0.0, -1.0)),
    ("right", Vec2::new(1.0, 0.0)),
    ("down", Vec2::new(0.0, 1.0)),
    ("left", Vec2::new(-1.0, 0.0)),
    ("up-right", Vec2::new(DIAGONAL, -DIAGONAL)),
    ("down-right", Vec2::new(DIAGONAL, DIAGONAL)),
    ("down-left", Vec2::new(-DIAGONAL, DIAGONAL)),
    ("up-left", Vec2::new(-DIAGONAL, -DIAGONAL)),
];
/// The number of ambiguous choices that are remembered.
const MAX_HISTORY: usize = 256;

/// Maps a direction to a passage, so that four arrows reach every cell of any shape.
#[derive(Default)]
pub(super) struct DirectionResolver {
    /// The recent choices among several matching passages, oldest first.
    history: Vec<(Cell, SideIndex)>,
}

pub(super) fn get_direction(control: &str) -> Option<Vec2> {
    DIRECTIONS.iter().find(|(name, _)| *name == control).map(|&(_, direction)| direction)
}

fn dot_product(left: Vec2, right: Vec2) -> f32 {
    left.x * right.x + left.y * right.y
}

/// Returns the unit vector from the player to `cell`.
fn direction_to(state: &MazeState, cell: Cell) -> Vec2 {
    let transform = GridTransform::unit(*state.maze().grid);
    let offset = transform.cell_centre(cell) - transform.cell_centre(state.cell());
    offset * offset.length().max(0.01).recip()
}

/// Returns the index of the direction nearest to `heading` among the first `count`.
fn find_nearest_direction(count: usize, heading: Vec2) -> usize {
    let alignment = |index: usize| dot_product(DIRECTIONS[index].1, heading);
    (1..count).fold(0, |best, next| if alignment(next) > alignment(best) { next } else { best })
}

impl DirectionResolver {
    /// Chooses the open side for a control that points in `direction`.
    ///
    /// A passage matches its nearest arrow, and a diagonal control that is nearer still. A control
    /// with several matches cycles through them, with the backward move last. A control with none
    /// takes the best-aligned passage above a threshold.
    pub fn choose_side(&mut self, state: &MazeState, direction: Vec2) -> Option<SideIndex> {
        let (maze, cell) = (state.maze(), state.cell());
        let heading = |side| direction_to(state, maze.grid.step(cell, side));
        let alignment = |side| dot_product(heading(side), direction);
        let count = if direction.x * direction.y == 0.0 { 4 } else { 8 };
        let nearest = |side| DIRECTIONS[find_nearest_direction(count, heading(side))].1;
        let matches: Vec<_> = maze.exits(cell).filter(|&side| nearest(side) == direction).collect();
        if matches.len() < 2 {
            let min_alignment = if maze.shape() == Shape::Square { 0.9 } else { 0.4 };
            let aligned = maze.exits(cell).filter(|&side| alignment(side) > min_alignment);
            let fallback = aligned.max_by_key(|&side| (alignment(side) * 100.0) as u32);
            return matches.first().copied().or(fallback);
        }
        let side = matches.into_iter().min_by_key(|&side| {
            let leads_back = state.trail.iter().rev().nth(1) == Some(&maze.grid.step(cell, side));
            let last_chosen = self.history.iter().rposition(|&choice| choice == (cell, side));
            (last_chosen, leads_back, (alignment(side) * -10.0) as i32)
        })?;
        self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
        self.history.push((cell, side));
        Some(side)
    }
}

/// Names the direction from the player to `cell`.
pub(super) fn describe_direction(state: &MazeState, cell: Cell) -> Message {
    let index = find_nearest_direction(8, direction_to(state, cell));
    Message::new(format!("maze-control-{}", DIRECTIONS[index].0))
}

/// Describes the player's position and its open sides.
pub(super) fn describe_position(state: &MazeState) -> Message {
    let (maze, cell, position) = (state.maze(), state.cell(), state.position());
    let names = maze.exits(cell).map(|side| describe_direction(state, maze.grid.step(cell, side)));
    let join = |first, second| Message::new("maze-and").with("first", first).with("second", second);
    let sides = names.reduce(join).unwrap_or(Message::new("maze-won"));
    let key = if maze.shape() == Shape::Circle { "maze-here-ring" } else { "maze-here" };
    let here = Message::new(key).with("ways", sides).with("x", position.x).with("y", position.y);
    match maze.exits(cell).count() {
        1 if cell != maze.start => Message::new("maze-dead-end").with("here", here),
        _ => here,
    }
}

/// Names an item, or the goal.
pub(super) fn describe_target(item: Option<Item>) -> Message {
    let with_symbol = |key, number| {
        Message::new(key).with("symbol", Message::new(format!("maze-symbol-{number}")))
    };
    match item {
        Some(Item::Key(number)) => with_symbol("maze-key", number),
        Some(Item::Door(number)) => with_symbol("maze-door", number),
        Some(Item::Collectable) => Message::new("maze-collectable"),
        None => Message::new("maze-goal"),
    }
}

/// Describes the player's position, and the position and direction of the next target.
pub(super) fn describe_goal(state: &MazeState) -> Message {
    let (cell, item) = state.find_target();
    let Point { x, y } = state.maze().grid.point_at(cell);
    let message = Message::new("maze-where")
        .with("here", describe_position(state))
        .with("target", describe_target(item));
    message.with("x", x).with("y", y).with("way", describe_direction(state, cell))
}
