//! The headless definition of the game.

use quadrille_core::game::{GameSolver, GeneratedPuzzle, GenerationJob, GenerationResult};
use quadrille_core::scene::Image;
use quadrille_core::settings::Schema;
use quadrille_core::{Game, Job, Messages, Millis, Settings, create_single_step_job};
use serde::{Deserialize, Serialize};

use crate::board::Goal;
use crate::generate::{Generation, Scramble};
use crate::solver::{Solution, Solver};
use crate::state::SlideState;

/// The sliding picture puzzle.
pub struct SlideGame;

/// A request for a [`Solution`]. An invalid board gets one with no moves.
#[derive(Serialize, Deserialize)]
pub struct SolveRequest {
    /// In the notation of [`Board::parse`](crate::Board::parse).
    pub(crate) board: String,
    pub(crate) time_limit: Millis,
}

impl Game for SlideGame {
    const SCHEMA: &'static Schema = &crate::settings::SCHEMA;
    const MESSAGES: Messages = crate::MESSAGES;

    type Rules = SlideState;
    type Solver = Self;

    fn generate_puzzle(settings: &mut Settings, _: Option<&Image>) -> GenerationResult {
        let (size, scramble) = (settings.get_size("size"), Scramble::from_settings(settings));
        Ok(match scramble.generate_directly(size, settings.seed())? {
            Generation::Complete(board) => Some(board.to_string()),
            Generation::NeedsSolver { .. } => None,
        })
    }

    fn create_generation_job(settings: Settings) -> GenerationJob {
        let (size, scramble) = (settings.get_size("size"), Scramble::from_settings(&settings));
        match scramble.create_job(size, settings.seed()) {
            Ok(mut job) => Box::new(move |elapsed| {
                job.step(elapsed).map(|board| {
                    Ok(GeneratedPuzzle { settings: settings.clone(), puzzle: board.to_string() })
                })
            }),
            Err(error) => create_single_step_job(|| Err(error.into())),
        }
    }
}

impl GameSolver<SlideState> for SlideGame {
    type Request = SolveRequest;
    type Response = Solution;

    fn create_search_job(request: SolveRequest) -> Box<dyn Job<Solution>> {
        let create_solver = |board| Solver::new(&board, Goal::BlankLast, request.time_limit);
        match request.board.parse().and_then(create_solver) {
            Ok(solver) => Box::new(solver.with_hard_deadline()),
            Err(_) => create_single_step_job(Solution::default),
        }
    }
}
