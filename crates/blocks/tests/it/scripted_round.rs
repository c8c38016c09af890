//! A round that is driven by short scripts.

use quadrille_blocks::bot::suggest_actions;
use quadrille_blocks::{Action, Event, Key, LockResult, Mode, Rotation, Round, parse_queue};
use quadrille_core::game::Rules;

pub const MARATHON: Mode = Mode::Marathon { level: 1, endless: false };

pub struct ScriptedRound {
    round: Round,
    pub time: u64,
    events: Vec<Event>,
}

impl std::ops::Deref for ScriptedRound {
    type Target = Round;
    fn deref(&self) -> &Round {
        &self.round
    }
}

pub fn start_round(mode: Mode, board: &str, queue: &str) -> ScriptedRound {
    let (board, queue) = (board.parse().unwrap(), parse_queue(queue).unwrap());
    ScriptedRound::new(Round::with_board(mode, 1, board, &queue))
}

pub fn start_marathon(board: &str, queue: &str) -> ScriptedRound {
    start_round(MARATHON, board, queue)
}

impl ScriptedRound {
    pub fn new(round: Round) -> Self {
        Self { round, time: 0, events: Vec::new() }
    }

    pub fn submit_action(&mut self, action: Action) {
        self.round.apply_action(action, &mut self.events);
    }

    /// A number advances the time by that many milliseconds. `+left` presses a key, `-left`
    /// releases it, and `left` steps once. `floor` steps down to the landing position.
    pub fn run(&mut self, script: &str) -> &mut Self {
        let parse_key = |name| match name {
            "left" => Key::Left,
            "right" => Key::Right,
            "down" => Key::Down,
            _ => panic!("unknown script token {name}"),
        };
        for token in script.split_whitespace() {
            let action = match token {
                _ if let Ok(delay) = token.parse::<u64>() => {
                    self.time += delay;
                    self.round.advance_to(self.time, &mut self.events);
                    continue;
                }
                "floor" => {
                    let from = self.active_piece().unwrap();
                    let distance = from.y - self.board().find_landing_position(from).y;
                    self.run(&"down ".repeat(distance as usize));
                    continue;
                }
                "cw" => Action::Rotate(Rotation::Clockwise),
                "ccw" => Action::Rotate(Rotation::Anticlockwise),
                "half" => Action::Rotate(Rotation::Half),
                "drop" => Action::HardDrop,
                "hold" => Action::Hold,
                _ if let Some(name) = token.strip_prefix('+') => Action::Press(parse_key(name)),
                _ if let Some(name) = token.strip_prefix('-') => Action::Release(parse_key(name)),
                _ => Action::Step(parse_key(token)),
            };
            self.submit_action(action);
        }
        self
    }

    /// Lets the bot play, without advancing the time, until the end or `line_count` cleared lines.
    pub fn run_bot(&mut self, line_count: u32) {
        while self.ending().is_none() && self.line_count() < line_count {
            suggest_actions(self)
                .unwrap()
                .into_iter()
                .for_each(|action| self.submit_action(action));
        }
    }

    /// The leftmost column and the lowest row of the active piece.
    pub fn piece_origin(&self) -> (i8, i8) {
        let position = self.active_piece().unwrap();
        (position.cells().iter().map(|cell| cell.0).min().unwrap(), position.bottom())
    }

    pub fn lock_results(&self) -> impl Iterator<Item = LockResult> {
        self.events.iter().filter_map(|event| match event {
            Event::Locked { result, .. } => Some(*result),
            _ => None,
        })
    }
}

/// Returns the text of `count` copies of `row`.
pub fn repeat_row(row: &str, count: usize) -> String {
    format!("{row}/").repeat(count)
}
