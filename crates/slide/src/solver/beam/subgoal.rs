//! The target of one stage of a beam search, and its cost function.

use quadrille_core::{Point, Size};

use crate::board::Board;

/// The tiles that a stage must move to their goal squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subgoal {
    TopRow,
    LeftColumn,
    AllTiles,
}

impl Subgoal {
    /// Targets all tiles of a small board, and of a nearly solved one, where completing a single
    /// line would displace the others.
    pub fn for_board(board: &Board) -> Self {
        let size = board.size();
        let is_easy = size.width.max(size.height) <= 6 || board.manhattan_distance() <= 60;
        Self::for_shorter_edge(size).filter(|_| !is_easy).unwrap_or(Self::AllTiles)
    }

    /// Returns `None` if `size` is too small to divide.
    pub fn for_shorter_edge(size: Size) -> Option<Self> {
        let edge = if size.height >= size.width { Self::TopRow } else { Self::LeftColumn };
        (size.width.max(size.height) > 3).then_some(edge)
    }

    /// Returns whether it includes the tile whose goal square is `goal`.
    pub fn includes(self, goal: Point) -> bool {
        match self {
            Self::TopRow => goal.y == 0,
            Self::LeftColumn => goal.x == 0,
            Self::AllTiles => true,
        }
    }

    /// The cost of a tile on `square`. The quadratic term moves distant tiles first, which saves
    /// fetching them later.
    pub fn tile_cost(self, square: Point, goal: Point) -> i16 {
        let (dx, dy) = (square.x.abs_diff(goal.x), square.y.abs_diff(goal.y));
        let (linear, quadratic) = match self {
            Self::AllTiles => (16, 10),
            _ if self.includes(goal) => (20, 5),
            _ => (8, 3),
        };
        (linear * (dx + dy) + quadratic * (dx * dx + dy * dy)) as i16
    }

    /// The cost of a linear conflict: two tiles in their goal line, in the wrong order.
    pub fn conflict_cost(self) -> i32 {
        if self == Self::AllTiles { 60 } else { 48 }
    }

    /// Returns `board` without the completed line, renumbered as a smaller board.
    pub fn remove_line(self, board: &Board) -> Board {
        let (dx, dy) = if self == Self::TopRow { (0, 1) } else { (1, 0) };
        let size = Size::new(board.size().width - dx, board.size().height - dy);
        let goals = board.tiles().iter().map(|&tile| board.goal_square(tile));
        let tiles = goals.filter(|&goal| !self.includes(goal)).map(|goal| {
            ((size.index_of(Point::new(goal.x - dx, goal.y - dy)) + 1) % size.area() as usize) as u8
        });
        Board::new_unchecked(size, tiles.collect())
    }
}
