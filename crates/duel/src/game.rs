//! The headless game definition.

use quadrille_core::game::{BotLevel, GameSolver, GenerationResult, PlayerId};
use quadrille_core::scene::Image;
use quadrille_core::settings::Schema;
use quadrille_core::{Game, Job, Messages, Millis, Settings};

use crate::action::Action;
use crate::bot::Level;
use crate::settings::{SCHEMA, generate_arena};
use crate::side::Side;
use crate::state::DuelState;

/// The search time of a bot in a turn-based game. The search starts with the 200 ms animation of
/// the previous turn, and so ends before it.
const SEARCH_TIME: Millis = 150;

/// The snake duel as a [`Game`], for a catalogue.
#[derive(Clone, Copy, Debug)]
pub struct DuelGame;

impl Game for DuelGame {
    const SCHEMA: &'static Schema = &SCHEMA;
    const MESSAGES: Messages = crate::MESSAGES;

    type Rules = DuelState;
    type Solver = Self;

    fn generate_puzzle(settings: &mut Settings, _: Option<&Image>) -> GenerationResult {
        Ok(Some(generate_arena(settings)?.to_string()))
    }
}

impl GameSolver<DuelState> for DuelGame {
    type Request = ();
    type Response = ();

    fn create_bot_job(
        state: &DuelState,
        player: PlayerId,
        BotLevel(level): BotLevel,
        seed: u64,
    ) -> Option<Box<dyn Job<Action>>> {
        let (side, level) = (*Side::BOTH.get(player.index())?, Level::ALL.get(usize::from(level))?);
        let time = state.turn_interval().map_or(SEARCH_TIME, |interval| interval / 2);
        let mut search = level.think(state.duel(), side, time, seed);
        Some(Box::new(move |elapsed| search.step(elapsed).map(|to| Action(side, Some(to)))))
    }
}
