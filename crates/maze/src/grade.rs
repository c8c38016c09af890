//! The difficulty measure.

use crate::solver::BreadthFirstSearch;
use crate::{Error, Maze};

/// A wrong branch up to this depth is visibly a dead end, and costs nothing.
const MAX_TRIVIAL_DEPTH: u64 = 2;
/// The cost of one decision, in steps.
const DECISION_COST: u64 = 3;

/// The metrics of a maze.
///
/// The difficulty is the expected effort, in steps, of a person who traces the solution and is
/// biased towards the goal. Each step costs 1. A wrong branch more than two cells deep is a
/// decision and costs 3. It is explored to its full depth and back with probability 1/2 if its
/// first cell is nearer to the goal than the correct one, and 1/4 otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The length of the solution in moves, including the detours to keys and collectables.
    pub steps: u64,
    /// The number of cells with exactly one exit.
    pub dead_ends: u64,
    /// The number of wrong branches off the solution that are more than two cells deep.
    pub decisions: u64,
    /// The expected effort, in steps.
    pub difficulty: u64,
}

impl Maze {
    /// Solves the maze and computes its metrics.
    ///
    /// # Panics
    /// Panics if memory runs out, which [`Maze::try_grade`] reports as an error.
    pub fn grade(&self) -> Grade {
        self.try_grade().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The fallible form of [`Maze::grade`]. It needs about one byte per cell.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`].
    pub fn try_grade(&self) -> Result<Grade, Error> {
        let (grid, route) = (&self.grid, self.find_solution_route()?);
        let mut search = BreadthFirstSearch::new(self)?;
        let mut grade = Grade {
            steps: route.len().saturating_sub(1) as u64,
            dead_ends: search.count_dead_ends(),
            ..Grade::default()
        };
        let mut wasted_half_steps = 0;
        search.visit_branches(&route, |index, wrong, _, depth| {
            if depth > MAX_TRIVIAL_DEPTH {
                let distance = |cell| grid.squared_distance(cell, self.end);
                let is_towards_goal = distance(wrong) < distance(route[index + 1]);
                grade.decisions += 1;
                wasted_half_steps += if is_towards_goal { 2 * depth } else { depth };
            }
        })?;
        grade.difficulty = grade.steps + DECISION_COST * grade.decisions + wasted_half_steps / 2;
        Ok(grade)
    }
}
