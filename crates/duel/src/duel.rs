//! The rules: two snakes move simultaneously until one of them dies.

use quadrille_core::{Direction, Point};

use crate::arena::Arena;
use crate::error::Error;
use crate::side::Side;

/// The cause of a snake's death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// It collided with a wall or the border.
    Wall,
    /// It collided with its own body.
    Itself,
    /// It collided with the other snake's body.
    Opponent,
    /// Both heads entered the same cell, or swapped cells.
    HeadOn,
    /// It submitted no move.
    NoMove,
}

impl Death {
    /// The serialised name: `wall`, `itself`, `rival`, `head-on` or `no-move`.
    pub const fn name(self) -> &'static str {
        ["wall", "itself", "rival", "head-on", "no-move"][self as usize]
    }
}

/// The result of a finished duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum DuelResult {
    /// The opponent of `winner` died of `cause`.
    Win { winner: Side, cause: Death },
    /// Both snakes died on the same turn; `causes` lists blue first.
    Draw { causes: [Death; 2] },
}

/// The growth schedule: snakes grow on every opening turn, and on every third turn afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    opening: u32,
}

impl Growth {
    /// The default schedule, with ten opening turns.
    pub const USUAL: Self = Self { opening: 10 };
    /// The maximum number of opening turns.
    pub const MAX_OPENING: u32 = 100;

    /// Creates a schedule with `opening` opening turns. Some contests use 25.
    ///
    /// # Errors
    /// Returns [`Error::InvalidOpening`] unless `opening` is from 1 to [`Growth::MAX_OPENING`].
    pub fn new(opening: u32) -> Result<Self, Error> {
        let max = Self::MAX_OPENING;
        (1..=max).contains(&opening).ok_or(Error::InvalidOpening { opening, max })?;
        Ok(Self { opening })
    }

    /// The number of opening turns.
    pub fn opening(self) -> u32 {
        self.opening
    }

    /// Returns the number of trail cells that a snake's tail has vacated after `turn_count` turns.
    pub fn count_vacated_cells(self, turn_count: u32) -> usize {
        let after_opening = turn_count.saturating_sub(self.opening);
        (after_opening - after_opening / 3) as usize
    }
}

/// A duel with its complete move history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    arena: Arena,
    growth: Growth,
    moves: Vec<[Option<Direction>; 2]>,
    trails: [Vec<Point>; 2],
    deaths: [Option<Death>; 2],
}

impl Duel {
    /// Creates a duel with two snakes of length 1 on the start cells of `arena`.
    pub fn new(arena: Arena, growth: Growth) -> Self {
        let trails = Side::BOTH.map(|side| vec![arena.start(side)]);
        Self { arena, growth, moves: Vec::new(), trails, deaths: [None; 2] }
    }

    /// Plays one turn, unless the duel is over. A snake whose move is `None` dies.
    pub fn play(&mut self, moves: [Option<Direction>; 2]) {
        if self.is_over() {
            return;
        }
        let targets = Side::BOTH.map(|side| Some(self.target_cell(side, moves[side]?)));
        self.deaths = Side::BOTH.map(|side| {
            let (Some(target), opponent) = (targets[side], side.opponent()) else {
                return Some(Death::NoMove);
            };
            if target == self.head(opponent) && targets[opponent] == Some(self.head(side)) {
                return Some(Death::HeadOn);
            }
            let head_on = (targets[opponent] == Some(target)).then_some(Death::HeadOn);
            self.find_collision(side, target).or(head_on)
        });
        for side in Side::BOTH {
            self.trails[side].extend(targets[side]);
        }
        self.moves.push(moves);
    }

    /// The moves that `side` survives, unless the opponent enters the same cell.
    pub fn safe_moves(&self, side: Side) -> impl Iterator<Item = Direction> {
        let is_safe =
            move |&to: &_| self.find_collision(side, self.target_cell(side, to)).is_none();
        Direction::ALL.into_iter().filter(is_safe)
    }

    fn target_cell(&self, side: Side, direction: Direction) -> Point {
        let head = self.head(side);
        self.arena.size().neighbour(head, direction).unwrap_or(head)
    }

    /// Returns what kills `side` in `cell` on the next turn, after both tails have moved.
    fn find_collision(&self, side: Side, cell: Point) -> Option<Death> {
        let tail_index = self.growth.count_vacated_cells(self.turns() + 1);
        let occupies = |side| self.trail(side).iter().skip(tail_index).any(|&other| other == cell);
        if self.arena.is_wall(cell) {
            Some(Death::Wall)
        } else if occupies(side) {
            Some(Death::Itself)
        } else {
            occupies(side.opponent()).then_some(Death::Opponent)
        }
    }

    /// The arena.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The growth schedule.
    pub fn growth(&self) -> Growth {
        self.growth
    }

    /// The number of completed turns.
    pub fn turns(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Blue's and red's move on each turn.
    pub fn moves(&self) -> &[[Option<Direction>; 2]] {
        &self.moves
    }

    /// The most recent move of `side`.
    pub fn heading(&self, side: Side) -> Option<Direction> {
        self.moves.iter().rev().find_map(|moves| moves[side])
    }

    /// Every cell that the head of `side` has visited, in order, including a fatal move.
    pub fn trail(&self, side: Side) -> &[Point] {
        &self.trails[side]
    }

    /// The cells of `side`, from tail to head.
    pub fn body(&self, side: Side) -> &[Point] {
        &self.trails[side][self.growth.count_vacated_cells(self.turns())..]
    }

    /// The head cell of `side`.
    pub fn head(&self, side: Side) -> Point {
        self.trails[side][self.trails[side].len() - 1]
    }

    /// The cause of death of `side`, or `None` if it is alive.
    pub fn death(&self, side: Side) -> Option<Death> {
        self.deaths[side]
    }

    /// Returns whether either snake has died.
    pub fn is_over(&self) -> bool {
        self.deaths != [None; 2]
    }

    /// The result, or `None` if both snakes are alive.
    pub fn result(&self) -> Option<DuelResult> {
        Some(match self.deaths {
            [Some(blue), Some(red)] => DuelResult::Draw { causes: [blue, red] },
            [blue, red] => DuelResult::Win { winner: self.winner()?, cause: blue.or(red)? },
        })
    }

    /// The only surviving side, or `None` for a draw or an unfinished duel.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_over() && self.death(side).is_none())
    }

    /// Blue's and red's points if the duel is over: 2 for a win, and 1 each for a draw.
    pub fn score(&self) -> Option<[u8; 2]> {
        self.is_over().then(|| self.winner().map_or([1, 1], |winner| [[2, 0], [0, 2]][winner]))
    }
}
