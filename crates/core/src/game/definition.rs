//! The headless definition of a game.

use super::rules::Rules;
use super::solver::GameSolver;
use crate::scene::Image;
use crate::settings::Schema;
use crate::{AnyError, Job, Messages, Settings, create_single_step_job};

/// A game's settings, generator, rules and solver.
///
/// The page's first load calls neither [`Game::create_generation_job`] nor [`Game::Solver`], so the
/// linker removes the code that only they reach.
pub trait Game: Sized + 'static {
    /// The game's name and settings. The message `NAME-blurb` describes it in a few words.
    const SCHEMA: &'static Schema;
    /// The game's translations.
    const MESSAGES: Messages;

    /// The state and its transitions.
    type Rules: Rules;
    /// The hints and bots, or [`NoSolver`](super::NoSolver).
    type Solver: GameSolver<Self::Rules>;

    /// Generates the puzzle of validated and seeded `settings`, as the text that
    /// [`Rules::from_puzzle`] parses. Resolves the generator hints in `settings` and sets the final
    /// seed, so that they identify the puzzle.
    ///
    /// Returns `None` if generation would not fit in a frame, after copying what it needs from
    /// `image` into `settings`. [`Game::create_generation_job`] then continues.
    ///
    /// # Errors
    /// Fails if no puzzle satisfies `settings`.
    fn generate_puzzle(settings: &mut Settings, image: Option<&Image>) -> GenerationResult;

    /// Generates the puzzle of `settings` on a worker.
    fn create_generation_job(mut settings: Settings) -> GenerationJob {
        create_single_step_job(move || {
            let puzzle = Self::generate_puzzle(&mut settings, None)?.unwrap_or_default();
            Ok(GeneratedPuzzle { settings, puzzle })
        })
    }
}

/// The result of [`Game::generate_puzzle`].
pub type GenerationResult = Result<Option<String>, AnyError>;

/// A job that generates a puzzle.
pub type GenerationJob = Box<dyn Job<Result<GeneratedPuzzle, AnyError>>>;

/// A puzzle with the settings that identify it.
#[derive(Clone, Debug, PartialEq)]
pub struct GeneratedPuzzle {
    /// The settings, with every generator hint resolved.
    pub settings: Settings,
    /// The text that [`Rules::from_puzzle`] parses.
    pub puzzle: String,
}
