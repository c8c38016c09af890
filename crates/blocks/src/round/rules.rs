//! The [`Rules`] implementation of a round.

use quadrille_core::game::MetricValue::{self, Clock, Count, Hundredths, Time};
use quadrille_core::game::{ActionStatus, Outcome, PlayerId, Rules, Score, Stat, UndoPoint};
use quadrille_core::{Millis, Settings};

use super::action::Action;
use super::event::{Ending, Event};
use super::mode::Mode;
use super::state::Round;
use super::well::Well;
use crate::board::Board;
use crate::error::Error;

pub const CLASSIC_SCORES_KEY: &str = "blocks-records-classic";
pub const CLASSIC_LINES_KEY: &str = "blocks-records-classic-lines";

/// Longer than any game, and small enough not to overflow as microseconds.
const MAX_TIME: Millis = 1 << 50;

/// Returns an entry for the leaderboard `key`. Only times rank in ascending order.
pub fn create_score(key: &str, value: MetricValue) -> Score {
    Score { lower_is_better: matches!(value, Time(_)), ..Score::lowest(key, "", value) }
}

impl Rules for Round {
    type Action = Action;
    type Event = Event;
    type Error = Error;

    /// `puzzle` is the seed of the piece sequence.
    fn from_puzzle(settings: &Settings, puzzle: &str) -> Result<Self, Error> {
        let seed = puzzle.trim().parse().or(Err(Error::InvalidPuzzle))?;
        let mode = Mode::from_settings(settings);
        if mode != Mode::Relaxed {
            return Ok(Self::new(mode, seed));
        }
        let is_small = settings.get_text("well") == "small";
        let well = if is_small { Well::SMALL } else { Well::for_rule_set(mode.rule_set()) };
        let line_goal = settings.is_set("goal").then(|| settings.get_number("goal"));
        Ok(Self { line_goal, ..Self::with_well(mode, seed, well, Board::default(), &[]) })
    }

    fn apply_action(&mut self, action: Action, events: &mut Vec<Event>) -> ActionStatus {
        let had_acted = self.action_count > self.piece_start.action_count;
        // Counted first, because a lock stores the count.
        self.action_count += 1;
        if self.ending.is_some() || !self.try_action(action, events) {
            self.action_count -= 1;
            return ActionStatus::Rejected;
        }
        self.run_timers(self.now, events);
        if had_acted { ActionStatus::ContinuedUndoStep } else { ActionStatus::StartedUndoStep }
    }

    fn advance_to(&mut self, time: Millis, events: &mut Vec<Event>) {
        self.run_timers(time.min(MAX_TIME) * 1000, events);
    }

    fn is_real_time(&self) -> bool {
        true
    }

    fn allows_undo(&self) -> bool {
        self.mode == Mode::Relaxed
    }

    /// The spawn of the active piece if the player has moved it, or else of the last locked piece.
    /// A win is final.
    fn get_undo_point(&self) -> Option<UndoPoint> {
        let has_acted = self.action_count > self.piece_start.action_count;
        let point = if has_acted { Some(self.piece_start) } else { self.previous_piece_start };
        point.filter(|_| self.ending != Some(Ending::Goal))
    }

    fn compute_outcome(&self, _time: Millis) -> Option<Outcome> {
        let ending = self.ending?;
        let (points, lines) = (Count(self.score), Count(self.line_count.into()));
        let entries: &[_] = match self.mode {
            Mode::Classic => &[(CLASSIC_SCORES_KEY, points), (CLASSIC_LINES_KEY, lines)],
            Mode::Marathon { endless: false, .. } => &[("blocks-records-marathon", points)],
            Mode::Marathon { endless: true, .. } => &[("blocks-records-endless", points)],
            Mode::Sprint if ending != Ending::Goal => &[],
            Mode::Sprint => &[("blocks-records-sprint", Time(self.now / 1000))],
            Mode::Ultra => &[("blocks-records-ultra", points)],
            Mode::Relaxed if self.line_goal.is_some() => &[],
            Mode::Relaxed if self.well == Well::SMALL => &[("blocks-records-small", lines)],
            Mode::Relaxed => &[("blocks-records-relaxed", lines)],
        };
        let scores = entries.iter().map(|&(key, value)| create_score(key, value)).collect();
        Some(Outcome { winner: (ending != Ending::ToppedOut).then_some(PlayerId::FIRST), scores })
    }

    fn compute_stats(&self, _time: Millis) -> Vec<Stat> {
        let time = self.now / 1000;
        let clock = match self.mode.time_limit().map(|limit| limit / 1000 - time) {
            Some(remaining) => ("blocks-stat-remaining", Clock(remaining.next_multiple_of(1000))),
            None if self.mode == Mode::Sprint => ("blocks-stat-time", Time(time)),
            None => ("blocks-stat-time", Clock(time)),
        };
        let pace = u64::from(self.piece_count) * 100_000 / time.max(1000);
        let stats = [
            ("blocks-stat-score", Count(self.score)),
            ("blocks-stat-lines", Count(self.line_count.into())),
            ("blocks-stat-level", Count(self.level().into())),
            clock,
            ("blocks-stat-pace", Hundredths(pace)),
        ];
        stats.map(|(label, value)| Stat { label, value }).into()
    }

    fn compute_fingerprint(&self) -> String {
        let position = self.active.position;
        let timers = self.keys.repeat_times.into_iter().chain([self.active.lock_deadline]);
        let fields = [
            position.piece as u64,
            position.orientation.into(),
            position.x as u64,
            position.y as u64,
            self.active.fall_time,
            self.active.remaining_resets.into(),
            self.held_piece.map_or(0, |piece| piece as u64 + 1),
            self.can_hold.into(),
            self.streak.clear_count.into(),
            self.streak.was_difficult.into(),
            self.ending.map_or(0, |_| self.now + 1),
        ];
        let words = (self.board.columns.into_iter().chain(fields))
            .chain(timers.map(|time| time.map_or(0, |time| time + 1)))
            .chain(self.randomizer.queue.iter().map(|&piece| piece as u64));
        let hash = words.fold(0, |hash: u64, word| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        format!("{}-{}-{}-{hash:016x}", self.score, self.line_count, self.piece_count)
    }
}
