//! The sliding puzzle as a library.

mod external;
mod generate;
mod notation;
mod solver;
mod state;

use std::collections::{HashMap, VecDeque};

use quadrille_core::{Direction, Size};
use quadrille_slide::{Board, Goal, Solution, solve};

fn parse_board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Solves `board`, and asserts that the solution reaches the goal.
fn solve_and_verify(board: &Board, time_limit: u64) -> Solution {
    let solution = solve(board, Goal::BlankLast, time_limit).unwrap();
    assert!(board.after(&solution.moves).unwrap().is_solved(), "{board}");
    solution
}

/// Returns the distance of every board within `depth` moves of solved, by breadth-first search.
fn compute_distances(size: Size, depth: usize) -> HashMap<Board, usize> {
    let goal = Board::solved(size).unwrap();
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((board, distance)) = queue.pop_front().filter(|entry| entry.1 < depth) {
        for direction in Direction::ALL {
            let mut next = board.clone();
            next.slide(direction);
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn list_sizes() -> impl Iterator<Item = Size> {
    (2..=10).flat_map(|width| (2..=10).map(move |height| Size::new(width, height)))
}
