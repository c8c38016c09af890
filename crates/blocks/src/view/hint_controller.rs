//! Hints and automatic play.

use quadrille_core::Millis;

use super::input::Context;
use crate::bot::{BotMove, Situation};
use crate::{Action, Key, Position};

/// The interval between the bot's actions, unless gravity is too fast for it.
const ACTION_INTERVAL: Millis = 70;

#[derive(Clone, Copy, PartialEq)]
pub enum Assistance {
    Hint,
    Autoplay,
}

#[derive(Clone, Copy, Default)]
enum SearchStatus {
    #[default]
    Idle,
    Pending,
    Complete(BotMove),
}

#[derive(Default)]
pub struct HintController {
    pub assistance: Option<Assistance>,
    search: SearchStatus,
    next_action_time: Millis,
}

impl HintController {
    pub fn toggle_assistance(&mut self, assistance: Assistance) {
        self.assistance = (self.assistance != Some(assistance)).then_some(assistance);
        self.discard_move();
    }

    pub fn stop_autoplay(&mut self) {
        self.assistance.take_if(|assistance| *assistance == Assistance::Autoplay);
    }

    pub fn discard_move(&mut self) {
        (self.search, self.next_action_time) = (SearchStatus::Idle, 0);
    }

    pub fn receive_move(&mut self, bot_move: Option<BotMove>) {
        if let (SearchStatus::Pending, Some(bot_move)) = (self.search, bot_move) {
            self.search = SearchStatus::Complete(bot_move);
        }
    }

    pub fn hint_position(&self) -> Option<Position> {
        let SearchStatus::Complete(BotMove::Place(target)) = self.search else { return None };
        (self.assistance == Some(Assistance::Hint)).then_some(target)
    }

    pub fn update(&mut self, context: &mut Context) {
        let Some(assistance) = self.assistance.filter(|_| context.is_live()) else { return };
        let is_hint = assistance == Assistance::Hint;
        match self.search {
            SearchStatus::Idle if let Some(situation) = Situation::from_round(context.rules()) => {
                context.mark_assisted();
                context.request_search(if is_hint { situation.for_beginner() } else { situation });
                self.search = SearchStatus::Pending;
            }
            // The piece keeps falling, so the route is recomputed before each action.
            SearchStatus::Complete(bot_move) if context.now() >= self.next_action_time => {
                self.next_action_time = context.now() + ACTION_INTERVAL;
                match bot_move.to_actions(context.rules()) {
                    Some(_) if is_hint => {}
                    Some(route) => submit_route(context, &route),
                    None => self.discard_move(),
                }
            }
            _ => {}
        }
    }
}

/// Submits the first action or the first soft drop of `route`, or all of it at high gravity.
fn submit_route(context: &mut Context, route: &[Action]) {
    let round = context.rules();
    let is_fast = round.mode().gravity_interval(round.level()) < 2000 * ACTION_INTERVAL;
    let drop_length = route.iter().take_while(|&&action| action == Action::Step(Key::Down)).count();
    for &action in &route[..if is_fast { route.len() } else { drop_length.max(1) }] {
        if !context.submit_action(action) {
            break;
        }
    }
}
