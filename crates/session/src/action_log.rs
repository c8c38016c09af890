//! A state with the log of its actions: undo, redo and seeking.

use quadrille_core::Millis;
use quadrille_core::game::{ActionStatus, Rules, UndoPoint};

use crate::{Error, Recording};

/// A rewind that stays within the retained checkpoints reapplies at most this many actions.
const CHECKPOINT_INTERVAL: usize = 128;
const MAX_CHECKPOINTS: usize = 8;

#[derive(Clone, Copy)]
struct LogEntry {
    time: Millis,
    code: u32,
    starts_undo_step: bool,
}

pub struct ActionLog<R: Rules> {
    pub state: R,
    pub time: Millis,
    /// The events that the caller has not taken yet.
    pub events: Vec<R::Event>,
    initial_state: R,
    entries: Vec<LogEntry>,
    /// The entries after the applied ones are available to redo or to replay.
    applied_count: usize,
    checkpoints: Vec<(usize, R)>,
}

impl<R: Rules> ActionLog<R> {
    pub fn new(initial_state: R) -> Self {
        let (entries, events, checkpoints) = Default::default();
        let state = initial_state.clone();
        Self { state, time: 0, events, initial_state, entries, applied_count: 0, checkpoints }
    }

    /// Applies the actions of `recording`, and verifies the final state.
    pub fn from_recording(initial_state: R, recording: &Recording) -> Result<Self, Error> {
        let mut log = Self::new(initial_state);
        for (time, code) in recording.decode_actions()? {
            log.entries.push(LogEntry { time, code, starts_undo_step: false });
            log.apply_next_entry().ok_or(Error::IllegalAction { number: log.entries.len() })?;
            log.events.clear();
        }
        log.advance_to(recording.time);
        log.events.clear();
        let expected = &recording.state;
        (expected.is_empty() || *expected == log.state.compute_fingerprint())
            .ok_or(Error::Diverged)?;
        Ok(log)
    }

    /// Returns the applied actions in the format of [`Recording::actions`].
    pub fn encode_actions(&self) -> Vec<u32> {
        let mut previous_time = 0;
        let pairs = self.entries[..self.applied_count].iter().map(|entry| {
            [(entry.time - std::mem::replace(&mut previous_time, entry.time)) as u32, entry.code]
        });
        pairs.flatten().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn advance_to(&mut self, time: Millis) {
        self.time = self.time.max(time);
        self.state.advance_to(self.time, &mut self.events);
    }

    /// Applies a new `action` and discards the redo entries. Returns whether it was accepted.
    pub fn push_action(&mut self, action: R::Action) -> bool {
        let status = self.state.apply_action(action, &mut self.events);
        if status != ActionStatus::Rejected {
            self.entries.truncate(self.applied_count);
            self.entries.push(LogEntry { time: 0, code: action.into(), starts_undo_step: false });
            self.mark_applied(status);
        }
        status != ActionStatus::Rejected
    }

    fn apply_next_entry(&mut self) -> bool {
        let LogEntry { time, code, .. } = self.entries[self.applied_count];
        self.advance_to(time);
        let status = R::Action::try_from(code).map_or(ActionStatus::Rejected, |action| {
            self.state.apply_action(action, &mut self.events)
        });
        self.mark_applied(status);
        status != ActionStatus::Rejected
    }

    fn mark_applied(&mut self, status: ActionStatus) {
        let entry = &mut self.entries[self.applied_count];
        (entry.time, entry.starts_undo_step) = (self.time, status == ActionStatus::StartedUndoStep);
        self.applied_count += 1;
        if self.applied_count.is_multiple_of(CHECKPOINT_INTERVAL) {
            if self.checkpoints.len() == MAX_CHECKPOINTS {
                self.checkpoints.remove(0);
            }
            self.checkpoints.push((self.applied_count, self.state.clone()));
        }
    }

    /// Restores the state after `action_count` actions.
    fn rewind_to(&mut self, action_count: usize) {
        self.checkpoints.retain(|(count, _)| *count <= action_count);
        (self.applied_count, self.state) =
            self.checkpoints.last().cloned().unwrap_or((0, self.initial_state.clone()));
        self.time = self.entries[..self.applied_count].last().map_or(0, |entry| entry.time);
        while self.applied_count < action_count {
            self.apply_next_entry();
            self.events.clear();
        }
    }

    /// Returns the start of the latest undo step.
    pub fn find_undo_point(&self) -> Option<UndoPoint> {
        let applied = &self.entries[..self.applied_count];
        let point = self.state.get_undo_point().or_else(|| {
            let action_count = applied.iter().rposition(|entry| entry.starts_undo_step)?;
            let time =
                if self.state.is_real_time() { applied[action_count].time } else { self.time };
            Some(UndoPoint { action_count, time })
        });
        point.filter(|_| self.state.allows_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.applied_count < self.entries.len() && !self.state.is_real_time()
    }

    pub fn undo(&mut self) -> bool {
        let Some(UndoPoint { action_count, time }) = self.find_undo_point() else { return false };
        self.rewind_to(action_count);
        self.advance_to(time);
        self.events.clear();
        true
    }

    pub fn redo(&mut self) -> bool {
        let first = self.applied_count;
        while self.can_redo()
            && (self.applied_count == first || !self.entries[self.applied_count].starts_undo_step)
        {
            self.apply_next_entry();
        }
        self.events.clear();
        self.applied_count > first
    }

    pub fn replay_until(&mut self, time: Millis) {
        while self.entries.get(self.applied_count).is_some_and(|entry| entry.time <= time) {
            self.apply_next_entry();
        }
        self.advance_to(time);
    }

    pub fn seek(&mut self, time: Millis) {
        if time < self.time || time == 0 {
            self.rewind_to(self.entries.partition_point(|entry| entry.time <= time && time > 0));
        }
        if time > 0 {
            self.replay_until(time);
        }
        self.events.clear();
    }

    pub fn find_event_times(&self, end_time: Millis) -> Vec<Millis> {
        const SAMPLE_INTERVAL: usize = 20;
        if !self.initial_state.is_real_time() {
            return self.entries.iter().map(|entry| entry.time.max(1)).collect();
        }
        let mut log =
            Self { entries: self.entries.clone(), ..Self::new(self.initial_state.clone()) };
        let mut times = Vec::new();
        for time in (1..end_time).step_by(SAMPLE_INTERVAL) {
            log.replay_until(time);
            if log.events.drain(..).len() > 0 {
                times.push(time);
            }
            if log.state.compute_outcome(time).is_some() {
                break;
            }
        }
        times
    }
}
