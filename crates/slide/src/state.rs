//! The rules: the state of one game, and its actions.

use std::cmp::Ordering::{Equal, Greater, Less};

use quadrille_core::game::{ActionStatus, MetricValue, Outcome, PlayerId, Rules, Score, Stat};
use quadrille_core::{Direction, Millis, Point, Settings};

use crate::board::{Board, Goal, manhattan_distance};
use crate::error::Error;
use crate::generate::Scramble;
use crate::notation::parse_canonical;

/// The state of a game.
#[derive(Clone, Debug)]
pub struct SlideState {
    initial_board: Board,
    board: Board,
    scramble: Scramble,
    move_count: u32,
}

/// Slides one or more tiles of a row or column together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The direction in which the tiles move.
    pub direction: Direction,
    /// From 1 to 9.
    pub tile_count: u8,
}

/// Reports that tiles slid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// The direction in which the tiles moved.
    pub direction: Direction,
    /// The tiles, starting with the one that was adjacent to the gap.
    pub tiles: Vec<u8>,
}

impl Action {
    /// Slides the tile on `square` and those between it and the gap. Returns `None` unless `square`
    /// is in the row or column of the gap.
    pub fn from_square(board: &Board, square: Point) -> Option<Self> {
        let gap = board.size().contains(square).then(|| board.gap())?;
        let direction = match (square.x.cmp(&gap.x), square.y.cmp(&gap.y)) {
            (Equal, Greater) => Direction::Up,
            (Less, Equal) => Direction::Right,
            (Equal, Less) => Direction::Down,
            (Greater, Equal) => Direction::Left,
            _ => return None,
        };
        Some(Self { direction, tile_count: manhattan_distance(square, gap) as u8 })
    }

    /// Returns the resulting board and the tiles that moved, or `None` if the action is blocked.
    pub(crate) fn simulate(self, board: &Board) -> Option<(Board, Vec<u8>)> {
        let mut board = board.clone();
        let tiles =
            (0..self.tile_count).map(|_| board.slide(self.direction)).collect::<Option<_>>()?;
        (self.tile_count > 0).then_some((board, tiles))
    }
}

impl From<Direction> for Action {
    /// Slides a single tile.
    fn from(direction: Direction) -> Self {
        Self { direction, tile_count: 1 }
    }
}

impl From<Action> for u32 {
    fn from(action: Action) -> Self {
        u32::from(action.tile_count) * 4 + action.direction as u32
    }
}

impl TryFrom<u32> for Action {
    type Error = Error;

    fn try_from(code: u32) -> Result<Self, Error> {
        (1..Board::MAX.width).contains(&(code / 4)).ok_or(Error::InvalidActionCode { code })?;
        Ok(Self { direction: Direction::ALL[code as usize % 4], tile_count: (code / 4) as u8 })
    }
}

impl SlideState {
    /// The board before the first move.
    pub fn initial_board(&self) -> &Board {
        &self.initial_board
    }

    /// The current board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of single-tile moves so far.
    pub fn move_count(&self) -> u32 {
        self.move_count
    }

    /// Each size and scramble has its own leaderboards, because their results are not comparable.
    fn create_score(&self, metric: &str, value: MetricValue) -> Score {
        let size = self.board.size();
        let (prefix, variant) = match self.scramble {
            Scramble::Uniform => ("", size.to_string()),
            Scramble::Distance(distance) => ("", format!("{size} ({distance})")),
            Scramble::Reversed => ("reversed-", size.to_string()),
        };
        let leaderboard_key = format!("slide-records-{prefix}{metric}");
        Score { leaderboard_key, variant, value, lower_is_better: true }
    }
}

impl Rules for SlideState {
    type Action = Action;
    type Event = Event;
    type Error = Error;

    fn from_puzzle(settings: &Settings, puzzle: &str) -> Result<Self, Error> {
        let board = parse_canonical(puzzle, Some(settings.get_size("size")))?;
        board.check_solvable(Goal::BlankLast)?;
        let scramble = Scramble::from_settings(settings);
        Ok(Self { initial_board: board.clone(), board, scramble, move_count: 0 })
    }

    fn apply_action(&mut self, action: Action, events: &mut Vec<Event>) -> ActionStatus {
        let result = action.simulate(&self.board).filter(|_| !self.board.is_solved());
        let Some((board, tiles)) = result else { return ActionStatus::Rejected };
        self.board = board;
        self.move_count = self.move_count.saturating_add(action.tile_count.into());
        events.push(Event { direction: action.direction, tiles });
        ActionStatus::StartedUndoStep
    }

    fn compute_outcome(&self, time: Millis) -> Option<Outcome> {
        self.board.is_solved().then(|| Outcome {
            winner: Some(PlayerId::FIRST),
            scores: vec![
                self.create_score("time", MetricValue::Time(time)),
                self.create_score("moves", MetricValue::Count(self.move_count.into())),
            ],
        })
    }

    fn compute_stats(&self, time: Millis) -> Vec<Stat> {
        let to_value = if self.board.is_solved() { MetricValue::Time } else { MetricValue::Clock };
        vec![
            Stat { label: "slide-moves", value: MetricValue::Count(self.move_count.into()) },
            Stat { label: "slide-time", value: to_value(time) },
        ]
    }

    fn compute_fingerprint(&self) -> String {
        format!("{} in {}", self.board, self.move_count)
    }
}
