//! Shortest action sequences to each reachable placement, in either rule set.

use crate::board::{Board, HEIGHT, WIDTH};
use crate::piece::{Position, Rotation};
use crate::round::{Action, Key};

/// The maximum number of cells by which a bounding box can extend past the left wall or the floor.
const MAX_OVERHANG: usize = 3;

/// A breadth-first search tree over the game's own moves.
pub struct RouteTree<'a> {
    board: &'a Board,
    /// In visiting order: each position, the index of its parent and the action from that parent.
    nodes: Vec<(Position, usize, Action)>,
}

impl<'a> RouteTree<'a> {
    pub fn new(board: &'a Board, start: Position) -> Self {
        let mut visited = [[0u64; WIDTH + MAX_OVERHANG]; 4];
        const { assert!(HEIGHT + MAX_OVERHANG <= 64) };
        let mut visit = |position: Position| {
            let [x, y] = [position.x, position.y].map(|axis| (axis + MAX_OVERHANG as i8) as usize);
            let column = &mut visited[usize::from(position.orientation) % 4][x];
            std::mem::replace(column, *column | 1 << y) >> y & 1 == 0
        };
        let mut nodes = Vec::new();
        if board.fits(start) && visit(start) {
            nodes.push((start, 0, Action::HardDrop));
        }
        let mut index = 0;
        while let Some(&(from, ..)) = nodes.get(index) {
            let rotations = [Rotation::Clockwise, Rotation::Anticlockwise].map(|rotation| {
                (board.try_rotate(from, rotation).map(|(to, _)| to), Action::Rotate(rotation))
            });
            let step = |key: Key| board.try_shift(from, key.offset().0, key.offset().1);
            let steps = Key::ALL.map(|key| (step(key), Action::Step(key)));
            for (to, action) in rotations.into_iter().chain(steps) {
                nodes.extend(to.filter(|&to| visit(to)).map(|to| (to, index, action)));
            }
            index += 1;
        }
        Self { board, nodes }
    }

    /// The reachable grounded positions.
    pub fn placements(&self) -> impl Iterator<Item = Position> {
        self.nodes.iter().map(|node| node.0).filter(|&position| self.board.is_grounded(position))
    }

    /// Returns a shortest sequence that hard-drops the piece onto the cells of `target`.
    pub fn find_route(&self, target: Position) -> Option<Vec<Action>> {
        let columns = |position: Position| position.cells().map(|(x, _)| x);
        let mut index = self.nodes.iter().position(|&(from, ..)| {
            columns(from) == columns(target)
                && self.board.find_landing_position(from).cells() == target.cells()
        })?;
        let mut actions = vec![Action::HardDrop];
        while index > 0 {
            actions.insert(0, self.nodes[index].2);
            index = self.nodes[index].1;
        }
        Some(actions)
    }
}
