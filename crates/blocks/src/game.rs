//! The headless game definition.

use quadrille_core::game::{GameSolver, GenerationResult};
use quadrille_core::scene::Image;
use quadrille_core::settings::Schema;
use quadrille_core::{Game, Job, Messages, Settings, create_single_step_job};

use crate::bot::{BotMove, Situation};
use crate::round::Round;
use crate::settings::SCHEMA;

/// Falling blocks as a [`Game`], for a catalogue.
#[derive(Clone, Copy, Debug)]
pub struct BlocksGame;

impl Game for BlocksGame {
    const SCHEMA: &'static Schema = &SCHEMA;
    const MESSAGES: Messages = crate::MESSAGES;

    type Rules = Round;
    type Solver = Self;

    fn generate_puzzle(settings: &mut Settings, _: Option<&Image>) -> GenerationResult {
        Ok(Some(settings.seed().to_string()))
    }
}

impl GameSolver<Round> for BlocksGame {
    type Request = Situation;
    type Response = Option<BotMove>;

    fn create_search_job(situation: Situation) -> Box<dyn Job<Option<BotMove>>> {
        create_single_step_job(move || situation.find_best_move())
    }
}
