//! Generates boards. Game ids depend on the exact sequence of random numbers that is drawn here.

use quadrille_core::{Direction, Job, JobStatus, Millis, Random, Size, run_to_completion};

use crate::board::Board;
use crate::error::Error;
use crate::solver::OptimalSearch;

/// The distribution that a board is generated from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scramble {
    /// Uniform over all solvable boards except the solved one.
    #[default]
    Uniform,
    /// Boards whose shortest solution has exactly this many moves.
    Distance(u32),
    /// The tiles in reverse order, with the gap at the top left. The board must be square.
    Reversed,
}

impl Scramble {
    /// Checks that a board of `size` can be generated with this scramble.
    ///
    /// # Errors
    /// Returns [`Error::InvalidSize`], [`Error::ReversedNotSquare`], [`Error::NoDistances`] or
    /// [`Error::InvalidDistance`].
    pub fn validate_size(self, size: Size) -> Result<(), Error> {
        Board::validate_size(size)?;
        match (self, max_distance(size)) {
            (Self::Uniform, _) => Ok(()),
            (Self::Reversed, _) => {
                (size.width == size.height).ok_or(Error::ReversedNotSquare { size })
            }
            (Self::Distance(_), 0) => Err(Error::NoDistances { size }),
            (Self::Distance(distance), max) => {
                (1..=max).contains(&distance).ok_or(Error::InvalidDistance { distance, size, max })
            }
        }
    }

    /// Returns [`deal`] as a job.
    pub(crate) fn create_job(self, size: Size, seed: u64) -> Result<Box<dyn Job<Board>>, Error> {
        Ok(match self.generate_directly(size, seed)? {
            Generation::Complete(board) => Box::new(move |_| JobStatus::Done(board.clone())),
            Generation::NeedsSolver { distance } => {
                Box::new(ExactDistanceGenerator::new(Board::solved(size)?, distance, seed))
            }
        })
    }

    pub(crate) fn generate_directly(self, size: Size, seed: u64) -> Result<Generation, Error> {
        self.validate_size(size)?;
        let (solved, random) = (Board::solved(size)?, &mut Random::new(seed));
        Ok(Generation::Complete(match self {
            Self::Uniform => loop {
                let mut tiles = solved.tiles().to_vec();
                random.shuffle(&mut tiles);
                let board = Board::new_unchecked(size, tiles);
                if board.is_solvable() && !board.is_solved() {
                    break board;
                }
            },
            Self::Reversed => {
                Board::new_unchecked(size, solved.tiles().iter().rev().copied().collect())
            }
            // A walk is a shortest path if its length equals the Manhattan distance.
            Self::Distance(distance @ ..=6) => loop {
                let board = walk_randomly(&solved, distance, random);
                if board.manhattan_distance() == distance {
                    break board;
                }
            },
            Self::Distance(distance) => return Ok(Generation::NeedsSolver { distance }),
        }))
    }
}

/// The maximum distance that can be generated. Up to 9 squares it is the diameter of the puzzle; on
/// larger boards the farthest states are too rare to find.
fn max_distance(size: Size) -> u32 {
    match (size.width.min(size.height), size.width.max(size.height)) {
        (2, 2) => 6,
        (2, 3) => 21,
        (2, 4) => 36,
        (2, 5) | (3, 4) => 50,
        (2, 6) | (3, 5) | (4, 4) => 70,
        (2, 7 | 8) => 80,
        (3, 3) => 31,
        _ => 0,
    }
}

/// Generates the board of `seed`, which is the same on every platform and in every release.
///
/// # Errors
/// Returns the errors of [`Scramble::validate_size`].
pub fn deal(size: Size, scramble: Scramble, seed: u64) -> Result<Board, Error> {
    Ok(run_to_completion(&mut *scramble.create_job(size, seed)?, || 0))
}

pub enum Generation {
    Complete(Board),
    NeedsSolver { distance: u32 },
}

/// Returns the board after `move_count` random moves, none of which undoes the previous one.
fn walk_randomly(start: &Board, mut move_count: u32, random: &mut Random) -> Board {
    let (mut board, mut inverse) = (start.clone(), None);
    while move_count > 0 {
        let direction = Direction::ALL[random.next_below(4) as usize];
        if Some(direction) != inverse && board.slide(direction).is_some() {
            inverse = Some(direction.opposite());
            move_count -= 1;
        }
    }
    board
}

/// Hill-climbs by random walks until a board is at least `distance` from the goal, then follows
/// that board's optimal solution back to exactly `distance`.
struct ExactDistanceGenerator {
    distance: u32,
    random: Random,
    /// The board that the walks start from, and its distance.
    current: (Board, u32),
    candidate: Board,
    search: OptimalSearch,
}

impl ExactDistanceGenerator {
    fn new(solved: Board, distance: u32, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let candidate = walk_randomly(&solved, distance, &mut random);
        let search = OptimalSearch::new(&candidate);
        Self { distance, random, current: (solved, 0), candidate, search }
    }

    /// Selects among several walks by Manhattan distance, which is far cheaper than a search.
    fn sample_candidate(&mut self) -> Board {
        let (start, distance) = &self.current;
        let walks = (0..1 + distance * distance / 128).map(|_| {
            let move_count = self.distance - distance + self.random.next_below(24);
            walk_randomly(start, move_count, &mut self.random)
        });
        walks.max_by_key(Board::manhattan_distance).unwrap_or_else(|| start.clone())
    }
}

impl Job<Board> for ExactDistanceGenerator {
    fn step(&mut self, _: Millis) -> JobStatus<Board> {
        if let Some(solution) = self.search.step() {
            let distance = solution.len() as u32;
            if let Some(excess) = distance.checked_sub(self.distance) {
                for &direction in &solution[..excess as usize] {
                    self.candidate.slide(direction);
                }
                return JobStatus::Done(self.candidate.clone());
            }
            // Occasionally accepting a nearer board escapes a local maximum.
            if distance >= self.current.1 || self.random.next_below(8) == 0 {
                self.current = (self.candidate.clone(), distance);
            }
            self.candidate = self.sample_candidate();
            self.search = OptimalSearch::new(&self.candidate);
        }
        JobStatus::InProgress(Some((100 * self.current.1 / self.distance) as u8))
    }
}
