//! The implementation of [`Game`]: puzzle generation within the limits of play.

use quadrille_core::game::{GeneratedPuzzle, GenerationJob, GenerationResult, NoSolver};
use quadrille_core::scene::Image;
use quadrille_core::settings::Schema;
use quadrille_core::{Game, JobStatus, Messages, Settings, Size, create_single_step_job};

use crate::generate::IncrementalGenerator;
use crate::{Error, Maze, MazeState, Plan};

const MAX_PLAYABLE_SIZE: Size = Size::square(2_000);
/// A maze of up to this many cells is generated within about one frame.
const MAX_SYNCHRONOUS_CELLS: u64 = 300_000;

/// The maze as a catalogue entry.
#[derive(Clone, Copy, Debug)]
pub struct MazeGame;

impl Game for MazeGame {
    const SCHEMA: &'static Schema = &crate::SCHEMA;
    const MESSAGES: Messages = crate::MESSAGES;

    type Rules = MazeState;
    type Solver = NoSolver;

    fn generate_puzzle(settings: &mut Settings, picture: Option<&Image>) -> GenerationResult {
        let plan = resolve_playable_plan(settings, picture)?;
        let is_small = plan.size.area() <= MAX_SYNCHRONOUS_CELLS;
        Ok(if is_small { Some(Maze::new(&plan)?.to_string()) } else { None })
    }

    fn create_generation_job(mut settings: Settings) -> GenerationJob {
        let plan = resolve_playable_plan(&mut settings, None);
        let mut generator = match plan.and_then(|plan| IncrementalGenerator::new(&plan)) {
            Ok(generator) => Some(generator),
            Err(error) => return create_single_step_job(|| Err(error.into())),
        };
        Box::new(move |_| {
            let result = match generator.as_mut().map(IncrementalGenerator::step) {
                Some(Err(error)) => return JobStatus::Done(Err(error.into())),
                Some(Ok(true)) => generator.take().map(IncrementalGenerator::finish),
                _ => None,
            };
            let Some(result) = result else {
                let percent = generator.as_ref().map(IncrementalGenerator::percent);
                return JobStatus::InProgress(percent);
            };
            let to_puzzle = |maze: Maze| GeneratedPuzzle {
                settings: settings.clone(),
                puzzle: maze.to_string(),
            };
            JobStatus::Done(result.map(to_puzzle).map_err(Into::into))
        })
    }
}

fn resolve_playable_plan(settings: &mut Settings, picture: Option<&Image>) -> Result<Plan, Error> {
    let plan = Plan::resolve(settings, picture)?;
    let (size, max) = (plan.size, MAX_PLAYABLE_SIZE);
    size.is_within(Size::square(1), max).then_some(plan).ok_or(Error::TooLargeToPlay { size, max })
}
