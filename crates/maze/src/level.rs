//! Difficulty levels, and the search for a maze of a given difficulty.

use quadrille_core::{Random, Size};

use crate::{Error, Grade, Maze, Plan, Shape};

/// The target difficulty of each level.
const DIFFICULTIES: [u64; 12] = [20, 36, 58, 88, 130, 185, 260, 370, 540, 820, 1300, 2200];
/// Enough rows for every level with every algorithm.
const MAX_ROWS: u32 = 200;
/// The number of mazes generated to estimate the mean difficulty of a size.
const SAMPLE_COUNT: u64 = 8;
const MAX_SEED_ATTEMPTS: usize = 64;
/// A larger maze almost always offers a decision.
const MAX_TRIVIAL_CELLS: u64 = 200;

/// A range of [difficulty](Grade). Levels 1 to 9 suit ages 4 to 12; levels 10 to 12 are
/// hard, very hard and expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u32);

impl Level {
    /// The hardest level.
    pub const MAX: Self = Self(DIFFICULTIES.len() as u32);

    /// Returns the level `number`, or `None` if it is out of range.
    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    /// Returns the level whose target is nearest to `difficulty` on a logarithmic scale.
    pub fn from_difficulty(difficulty: u64) -> Self {
        let above = |pair: &&[u64]| difficulty.saturating_pow(2) > pair[0] * pair[1];
        Self(1 + DIFFICULTIES.windows(2).filter(above).count() as u32)
    }

    /// Returns the level's number, from 1.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// Returns the level's target difficulty.
    pub fn difficulty(self) -> u64 {
        DIFFICULTIES[self.0 as usize - 1]
    }

    /// Returns the age that the level suits, or `None` above level 9.
    pub fn age(self) -> Option<u32> {
        (self.0 <= 9).then_some(self.0 + 3)
    }
}

impl Plan {
    /// Returns this plan with default endpoints, and a size and seed that give about `difficulty`.
    ///
    /// The size has this plan's aspect ratio and the nearest mean difficulty. The seed is the best
    /// of a sequence derived from this plan's seed, among those that offer a decision. A mask's minimum size bounds the difficulty
    /// from below.
    ///
    /// ```
    /// use quadrille_maze::{Level, Maze, Plan};
    ///
    /// let level = Level::new(5).unwrap();
    /// let plan = Plan::new(4, 3, 42).with_difficulty(level.difficulty())?;
    /// assert!(plan.size.width > plan.size.height);
    /// assert_eq!(Level::from_difficulty(Maze::new(&plan)?.grade().difficulty), level);
    /// # Ok::<(), quadrille_maze::Error>(())
    /// ```
    ///
    /// # Errors
    /// Returns the error of [`Maze::new`] if the plan is invalid.
    pub fn with_difficulty(&self, difficulty: u64) -> Result<Self, Error> {
        let mut plan = Self { from: None, to: None, ..self.clone() };
        // A maze that is too small for its items has the default grade.
        let measure = |plan: &Self| match Maze::new(plan) {
            Err(Error::TooSmallForItems { .. }) => Ok(Grade::default()),
            maze => maze?.try_grade(),
        };
        let difficulty = difficulty.clamp(1, 1 << 20);

        // The sample seeds are fixed, so equal difficulties give equal sizes.
        let min_rows = self.mask.as_ref().map_or(3, |mask| mask.min_rows(self.shape));
        // A hidden picture is made of 2x2 blocks, inside a margin.
        let min_rows = if self.hides_mask { 2 * min_rows + 2 } else { min_rows };
        let min_rows = min_rows.max((4 * self.keys + 2 * self.collectables).min(100).isqrt() + 1);
        let (mut rows, mut best) = (min_rows.max(6), (u64::MAX, min_rows));
        for _ in 0..6 {
            plan.size = self.size_for_rows(rows);
            let mut total = 0;
            for seed in 0..SAMPLE_COUNT {
                plan.seed = seed;
                total += measure(&plan)?.difficulty;
            }
            let mean = (total / SAMPLE_COUNT).max(1);
            best = best.min((mean.abs_diff(difficulty), rows));
            // Difficulty grows slightly slower than the area.
            let next =
                ((4 * u64::from(rows * rows) * difficulty / mean).isqrt() as u32).div_ceil(2);
            let mut next = next.clamp(min_rows, MAX_ROWS);
            while next > min_rows && self.exceeds_cell_limit(next) {
                next -= 1;
            }
            if next == rows || best.0 * 16 < difficulty {
                break;
            }
            rows = next;
        }
        plan.size = self.size_for_rows(best.1);

        // Seeds rank by whether they are playable, then whether they offer a decision, then the error.
        let (mut seeds, mut best) = (Random::new(self.seed), (true, true, u64::MAX, 0));
        for _ in 0..MAX_SEED_ATTEMPTS {
            plan.seed = seeds.generate_seed();
            let grade = measure(&plan)?;
            let error = grade.difficulty.abs_diff(difficulty);
            let is_trivial = grade.steps == 0 || grade.decisions == 0 && !plan.has_items();
            best = best.min((grade.steps == 0, is_trivial, error, plan.seed));
            if !best.1 && best.2 * 100 <= difficulty {
                break;
            }
        }
        Ok(Self { seed: best.3, ..plan })
    }

    /// Returns this plan if its maze offers a decision, or else with the first derived seed that does.
    pub(crate) fn with_decision(self) -> Self {
        let mut seeds = Random::new(self.seed);
        let seeds =
            [self.seed].into_iter().chain((0..MAX_SEED_ATTEMPTS).map(|_| seeds.generate_seed()));
        let has_decision =
            |plan: &Self| Maze::new(plan).is_ok_and(|maze| maze.grade().decisions > 0);
        let is_small = self.size.area() <= MAX_TRIVIAL_CELLS;
        let found = seeds
            .take_while(|_| is_small)
            .map(|seed| Self { seed, ..self.clone() })
            .find(has_decision);
        found.unwrap_or(self)
    }

    fn exceeds_cell_limit(&self, rows: u32) -> bool {
        (self.shape == Shape::Organic || self.hides_mask)
            && Self { size: self.size_for_rows(rows), ..self.clone() }.validate().is_err()
    }

    fn size_for_rows(&self, rows: u32) -> Size {
        match &self.mask {
            Some(mask) => mask.size_for_rows(self.shape, rows),
            None if self.shape == Shape::Circle => Size::square(rows.max(4) / 2 * 2),
            None => {
                let size = self.shape.fit_aspect_ratio(self.size, rows);
                Size::new(size.width.clamp(rows.div_ceil(3).max(2), rows * 4), rows)
            }
        }
    }
}
