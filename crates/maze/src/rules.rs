//! The rules: a player's moves through a maze.

use std::sync::Arc;

use quadrille_core::game::{ActionStatus, MetricValue, Outcome, PlayerId, Rules, Score, Stat};
use quadrille_core::{Millis, Point, Settings};

use crate::bits::BitSet;
use crate::grid::{Cell, Lattice, SideIndex};
use crate::{Error, Item, Maze, Shape};

/// The state of a game: a maze, and the player's trail through it.
///
/// ```
/// use quadrille_core::game::Rules;
/// use quadrille_maze::{Action, Maze, MazeState, Plan};
///
/// let mut state = MazeState::new(Maze::new(&Plan::new(2, 1, 42))?);
/// state.apply_action(Action { side: 0, continues: false }, &mut Vec::new());
/// assert!(state.is_won());
/// # Ok::<(), quadrille_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MazeState {
    maze: Arc<Maze>,
    /// The cells from the start to the player, including crossings. Moving back shortens it.
    pub(crate) trail: Vec<Cell>,
    steps: u64,
    /// A bit for each of the maze's items that was taken or opened.
    taken: u32,
    /// The message key and variant of the maze's leaderboard.
    leaderboard: (&'static str, String),
}

/// A move through one side of the player's cell, continuing straight over a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The side's index, clockwise from east. On a circle the five sides are clockwise, inward,
    /// anticlockwise, outward, and the second outward side.
    pub side: u32,
    /// Whether the move belongs to the previous move's undo step.
    pub continues: bool,
}

impl From<Action> for u32 {
    fn from(action: Action) -> Self {
        action.side.min(7) + 8 * Self::from(action.continues)
    }
}

impl TryFrom<u32> for Action {
    type Error = Error;

    fn try_from(code: u32) -> Result<Self, Error> {
        (code < 16).ok_or(Error::InvalidActionCode { code, max: 15 })?;
        Ok(Self { side: code % 8, continues: code >= 8 })
    }
}

impl MazeState {
    /// Creates the state with the player at the start of `maze`.
    pub fn new(maze: Maze) -> Self {
        Self::with_lantern(maze, false)
    }

    fn with_lantern(maze: Maze, has_lantern: bool) -> Self {
        let (trail, leaderboard) = (vec![maze.start], choose_leaderboard(&maze, has_lantern));
        Self { maze: Arc::new(maze), trail, steps: 0, taken: 0, leaderboard }
    }

    /// Returns the maze.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// Returns the player's cell.
    pub fn position(&self) -> Point {
        self.maze.grid.point_at(self.cell())
    }

    /// Whether the player has reached the end.
    pub fn is_won(&self) -> bool {
        self.cell() == self.maze.end
    }

    /// Iterates over the items that are not yet taken or opened, in the order of the solution.
    pub fn remaining_items(&self) -> impl Iterator<Item = (Point, Item)> {
        self.maze.items().zip(0..).filter(|&(_, index)| !self.is_taken(index)).map(|pair| pair.0)
    }

    pub(crate) fn is_taken(&self, index: usize) -> bool {
        self.taken >> index & 1 == 1
    }

    pub(crate) fn count_remaining(&self, item: Item) -> usize {
        self.remaining_items().filter(|remaining| remaining.1 == item).count()
    }

    /// Returns the number of the door that blocks the open `side`, if the player lacks its key.
    pub(crate) fn find_locked_door(&self, side: SideIndex) -> Option<u8> {
        match self.maze.get_item(self.maze.follow_passage(self.cell(), side))? {
            Item::Door(number) if self.count_remaining(Item::Key(number)) > 0 => Some(number),
            _ => None,
        }
    }

    pub(crate) fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }
}

impl Rules for MazeState {
    type Action = Action;
    /// Each move emits the item that it took or opened, if any.
    type Event = Option<Item>;
    type Error = Error;

    fn from_puzzle(settings: &Settings, puzzle: &str) -> Result<Self, Self::Error> {
        Ok(Self::with_lantern(puzzle.parse()?, settings.is_on("lantern")))
    }

    fn apply_action(&mut self, action: Action, events: &mut Vec<Option<Item>>) -> ActionStatus {
        if self.is_won()
            || !self.maze.is_open(self.cell(), action.side)
            || self.find_locked_door(action.side).is_some()
        {
            return ActionStatus::Rejected;
        }
        let first = self.maze.grid.step(self.cell(), action.side);
        let cells = [first, self.maze.follow_passage(self.cell(), action.side)];
        let cells = &cells[..1 + usize::from(self.maze.has_crossing(first))];
        self.steps += cells.len() as u64;
        if self.trail.iter().rev().nth(1) == Some(&first) {
            self.trail.truncate(self.trail.len() - cells.len());
        } else {
            self.trail.extend(cells);
        }
        let index = self.maze.items.iter().position(|item| item.0 == self.cell());
        let index = index.filter(|&index| !self.is_taken(index));
        self.taken |= index.map_or(0, |index| 1 << index);
        events.push(index.map(|index| self.maze.items[index].1));
        if action.continues {
            ActionStatus::ContinuedUndoStep
        } else {
            ActionStatus::StartedUndoStep
        }
    }

    fn compute_outcome(&self, time: Millis) -> Option<Outcome> {
        self.is_won().then(|| {
            let (key, variant) = self.leaderboard.clone();
            let scores = vec![Score::lowest(key, variant, MetricValue::Time(time))];
            Outcome { winner: Some(PlayerId::FIRST), scores }
        })
    }

    fn compute_stats(&self, time: Millis) -> Vec<Stat> {
        let time = if self.is_won() { MetricValue::Time(time) } else { MetricValue::Clock(time) };
        let mut stats = vec![
            Stat { label: "maze-time", value: time },
            Stat { label: "maze-steps", value: MetricValue::Count(self.steps) },
        ];
        if self.maze.items.iter().any(|item| item.1 == Item::Collectable) {
            let value = MetricValue::Count(self.count_remaining(Item::Collectable) as u64);
            stats.push(Stat { label: "maze-remaining", value });
        }
        stats
    }

    fn compute_fingerprint(&self) -> String {
        let taken = if self.taken == 0 { String::new() } else { format!(" {}", self.taken) };
        format!("{} {} {}{taken}", self.position(), self.trail.len(), self.steps)
    }
}

/// Only a perfect maze that fills its grid, with the default endpoints and no items or lantern, is
/// ranked by its size. Any other is ranked by its solution's length, rounded up to a power of two.
fn choose_leaderboard(maze: &Maze, has_lantern: bool) -> (&'static str, String) {
    let passage_count: u32 = maze.passages.0.iter().map(BitSet::count).sum();
    let is_standard = !has_lantern
        && maze.items.is_empty()
        && maze.mask.is_none()
        && maze.crossings.is_none()
        && passage_count < maze.cell_count()
        && (maze.start, maze.end) == maze.find_default_endpoints();
    if !is_standard {
        let steps = maze.find_solution_route().unwrap_or_default().len().saturating_sub(1);
        return ("maze-records-steps", steps.max(2).next_power_of_two().to_string());
    }
    let variant = match maze.shape() {
        Shape::Square | Shape::Organic => maze.size().to_string(),
        Shape::Hex => format!("{} ⬡", maze.size()),
        Shape::Triangle => format!("{} △", maze.size()),
        Shape::Circle => format!("{} ◯", 2 * maze.size().height),
    };
    ("maze-records", variant)
}
