//! The [`Rules`] of a duel: moves arrive separately, in a turn-based or a real-time game.

use quadrille_core::game::{
    ActionStatus, BotLevel, MetricValue, Outcome, PlayerId, Rules, Score, Stat,
};
use quadrille_core::{Direction, Millis, Settings};

use crate::action::Action;
use crate::arena::Arena;
use crate::bot::Level;
use crate::duel::{Duel, Growth};
use crate::error::Error;
use crate::side::Side;

/// The game time of the first turn of a real-time game.
pub const COUNTDOWN_DURATION: Millis = 3000;
const MAX_NAME_LENGTH: usize = 60;

/// The completion of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Both snakes survived.
    Moved,
    /// At least one snake died.
    Ended,
}

/// A duel with its players, their pending moves and its clock.
///
/// Its puzzle is an [`Arena`] as text, optionally followed by an empty line and two player names.
/// Named players are other programs, so the settings assign them no built-in bot.
#[derive(Clone, Debug)]
pub struct DuelState {
    duel: Duel,
    bots: [Option<Level>; 2],
    names: Vec<String>,
    pending_actions: [Option<Action>; 2],
    turn_interval: Option<Millis>,
    next_turn_time: Millis,
    time: Millis,
}

impl DuelState {
    /// Formats the puzzle of a duel on `arena` between the players `names`, blue first.
    pub fn format_named_puzzle(arena: &Arena, [blue, red]: &[String; 2]) -> String {
        format!("{arena}\n{}\n{}\n", sanitize_name(blue), sanitize_name(red))
    }

    /// The completed turns.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The level of each side's built-in bot, if it has one.
    pub fn bots(&self) -> [Option<Level>; 2] {
        self.bots
    }

    /// The player names in the puzzle, blue first; empty if it has none.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The time between turns, or `None` in a turn-based game.
    pub fn turn_interval(&self) -> Option<Millis> {
        self.turn_interval
    }

    /// Returns whether `side` has submitted its next move.
    pub fn has_pending_move(&self, side: Side) -> bool {
        self.pending_actions[side].is_some()
    }

    /// The pending move of `side`, or else its heading.
    pub fn next_direction(&self, side: Side) -> Direction {
        self.pending_actions[side].and_then(|action| action.1).unwrap_or_else(|| self.heading(side))
    }

    /// The direction that `side` faces, which does not reveal its pending move.
    pub fn heading(&self, side: Side) -> Direction {
        let initial = || self.duel.safe_moves(side).min_by_key(|&direction| direction as u8 % 2);
        self.duel.heading(side).or_else(initial).unwrap_or(Direction::Up)
    }

    /// A real-time game does not wait for a person, but it does for a bot, which may run slowly.
    fn can_play_turn(&self) -> bool {
        let is_ready =
            |side| self.has_pending_move(side) || self.is_real_time() && self.bots[side].is_none();
        !self.duel.is_over() && Side::BOTH.into_iter().all(is_ready)
    }

    fn play_turn(&mut self, events: &mut Vec<Event>) {
        let actions = std::mem::take(&mut self.pending_actions);
        let keep_heading = |side| Action(side, Some(self.heading(side)));
        self.duel.play(Side::BOTH.map(|side| actions[side].unwrap_or(keep_heading(side)).1));
        events.push(if self.duel.is_over() { Event::Ended } else { Event::Moved });
    }
}

fn sanitize_name(name: &str) -> String {
    name.chars().filter(|character| !character.is_control()).take(MAX_NAME_LENGTH).collect()
}

impl Rules for DuelState {
    const PLAYER_COUNT: u8 = 2;

    type Action = Action;
    type Event = Event;
    type Error = Error;

    fn from_puzzle(settings: &Settings, puzzle: &str) -> Result<Self, Error> {
        let (arena, names) = puzzle.split_once("\n\n").unwrap_or((puzzle, ""));
        let parse_level = |side: Side| settings.get_text(side.name()).parse().ok();
        let turn_interval = 1000 / Millis::from(settings.get_number("speed").max(1));
        Ok(Self {
            duel: Duel::new(arena.parse()?, Growth::new(settings.get_number("opening"))?),
            bots: Side::BOTH.map(|side| parse_level(side).filter(|_| names.is_empty())),
            names: names.lines().take(2).map(sanitize_name).collect(),
            pending_actions: [None; 2],
            turn_interval: (settings.get_text("pace") == "clock").then_some(turn_interval),
            next_turn_time: COUNTDOWN_DURATION,
            time: 0,
        })
    }

    fn apply_action(&mut self, action: Action, events: &mut Vec<Event>) -> ActionStatus {
        if self.duel.is_over() || self.pending_actions[action.0] == Some(action) {
            return ActionStatus::Rejected;
        }
        let is_first = self.pending_actions == [None; 2];
        self.pending_actions[action.0] = Some(action);
        if self.can_play_turn() && (!self.is_real_time() || self.time >= self.next_turn_time) {
            self.play_turn(events);
            self.next_turn_time = self.time + self.turn_interval.unwrap_or(0);
        }
        if is_first { ActionStatus::StartedUndoStep } else { ActionStatus::ContinuedUndoStep }
    }

    fn advance_to(&mut self, time: Millis, events: &mut Vec<Event>) {
        self.time = time;
        let Some(turn_interval) = self.turn_interval else { return };
        while time >= self.next_turn_time && self.can_play_turn() {
            self.play_turn(events);
            self.next_turn_time += turn_interval;
        }
    }

    fn is_real_time(&self) -> bool {
        self.turn_interval.is_some()
    }

    fn allows_undo(&self) -> bool {
        !self.is_real_time() && self.bots.contains(&None)
    }

    fn get_action_owner(Action(side, _): Action) -> PlayerId {
        side.into()
    }

    fn get_bot_level(&self, player: PlayerId) -> Option<BotLevel> {
        self.bots.get(player.index())?.map(|level| BotLevel(level as u8))
    }

    fn get_pending_turn(&self, player: PlayerId) -> Option<u32> {
        let action = self.pending_actions.get(player.index())?;
        (action.is_none() && !self.duel.is_over()).then(|| self.duel.turns())
    }

    fn compute_outcome(&self, _time: Millis) -> Option<Outcome> {
        let (winner, turns) = (self.duel.winner(), MetricValue::Count(self.duel.turns().into()));
        let human_winner = winner.filter(|&side| self.bots[side].is_none());
        let defeated_bot = human_winner.and_then(|side| self.bots[side.opponent()]);
        let score = defeated_bot.map(|bot| Score::lowest("duel-quickest-win", bot.name(), turns));
        let (winner, scores) = (winner.map(PlayerId::from), Vec::from_iter(score));
        self.duel.is_over().then_some(Outcome { winner, scores })
    }

    fn compute_stats(&self, _time: Millis) -> Vec<Stat> {
        vec![Stat { label: "duel-turn", value: MetricValue::Count(self.duel.turns().into()) }]
    }

    fn compute_fingerprint(&self) -> String {
        let to_actions = |moves: &[_; 2]| Side::BOTH.map(|side| Action(side, moves[side]));
        let pending = self.pending_actions.into_iter().flatten();
        let codes = self.duel.moves().iter().flat_map(to_actions).chain(pending).map(u32::from);
        let hash = codes.fold(0_u32, |hash, code| hash.wrapping_mul(31).wrapping_add(code));
        let [blue, red] = self.duel.score().unwrap_or_default();
        format!("{} {blue}:{red} {hash}", self.duel.turns())
    }
}
