//! The state transitions for actions and timers. A `try_` method returns whether the state changed.

use quadrille_core::game::UndoPoint;

use super::action::{Action, Key};
use super::active_piece::ActivePiece;
use super::event::{Ending, Event, Row};
use super::mode::{Micros, Mode, millis_to_micros};
use super::scoring::{Spin, score_classic_lock};
use super::state::Round;
use crate::board::{HEIGHT, WIDTH, iter_set_bits};
use crate::piece::{Position, Rotation};

/// A hard drop this soon after an automatic lock was meant for the locked piece, and is rejected.
const HARD_DROP_DEBOUNCE: Micros = 120_000;
/// The index of a quarter turn's last kick, which upgrades a mini T-spin to a full one.
const LAST_KICK_INDEX: usize = 4;

#[derive(Clone, Copy)]
enum Timer {
    TimeLimit,
    Gravity,
    KeyRepeat(Key),
    LockDelay,
}

impl Round {
    pub(super) fn try_action(&mut self, action: Action, events: &mut Vec<Event>) -> bool {
        match action {
            Action::Press(key) if !self.is_pressed(key) => {
                self.keys.press_key(key, self.now);
                self.try_step(key, events);
            }
            Action::Release(key) if self.is_pressed(key) => self.keys.release_key(key, self.now),
            Action::Step(key) => return self.try_step(key, events),
            Action::Rotate(rotation) => return self.try_rotate(rotation, events),
            Action::HardDrop if self.now >= self.min_hard_drop_time => self.hard_drop(events),
            Action::Hold if self.can_hold => self.hold_piece(events),
            Action::SetHandling(new) if new.is_valid() && new != self.keys.handling => {
                self.keys.handling = new;
            }
            _ => return false,
        }
        true
    }

    /// Fires every timer that expires at or before `end`, in order.
    pub(super) fn run_timers(&mut self, end: Micros, events: &mut Vec<Event>) {
        while self.ending.is_none() {
            let Some((time, timer)) = self.find_next_timer().filter(|next| next.0 <= end) else {
                self.now = self.now.max(end);
                return;
            };
            self.now = time;
            match timer {
                Timer::TimeLimit => self.end_game(Ending::TimeUp, events),
                Timer::Gravity => _ = self.try_fall(self.is_pressed(Key::Down), events),
                Timer::KeyRepeat(key) => {
                    self.keys.schedule_repeat(key, time);
                    self.try_step(key, events);
                }
                Timer::LockDelay => self.lock_automatically(events),
            }
        }
    }

    /// A blocked horizontal repeat keeps its DAS charge, and fires as soon as it is unblocked.
    fn find_next_timer(&self) -> Option<(Micros, Timer)> {
        let ActivePiece { position, is_grounded, fall_time, .. } = self.active;
        let is_classic = self.mode == Mode::Classic;
        let lock_deadline = self.active.lock_deadline.filter(|_| is_grounded && !is_classic);
        let down_repeat = self.keys.repeat_times[Key::Down as usize];
        let mut fall_interval = self.mode.gravity_interval(self.level());
        if down_repeat.is_some() && !is_classic {
            fall_interval = fall_interval.min(millis_to_micros(self.keys.handling.soft_drop));
        }
        let can_shift = |key: Key| self.board.fits(position.shifted(key.offset().0, 0));
        let horizontal_repeat = self.keys.horizontal_repeat().filter(|&(key, _)| can_shift(key));
        // The first entry wins a tie, so an instant soft drop enters a gap during an instant shift.
        let timers = [
            self.mode.time_limit().map(|time| (time, Timer::TimeLimit)),
            (is_classic || !is_grounded).then_some((fall_time + fall_interval, Timer::Gravity)),
            horizontal_repeat.map(|(key, time)| (time, Timer::KeyRepeat(key))),
            down_repeat.filter(|_| is_classic).map(|time| (time, Timer::KeyRepeat(Key::Down))),
            lock_deadline.map(|time| (time, Timer::LockDelay)),
        ];
        let timers = timers.into_iter().flatten().map(|(time, timer)| (time.max(self.now), timer));
        timers.min_by_key(|&(time, _)| time)
    }

    fn try_step(&mut self, key: Key, events: &mut Vec<Event>) -> bool {
        if key == Key::Down {
            return self.try_fall(true, events);
        }
        let shifted = self.board.try_shift(self.active.position, key.offset().0, 0);
        shifted.map(|position| self.move_piece(position)).is_some()
    }

    fn try_fall(&mut self, is_soft_drop: bool, events: &mut Vec<Event>) -> bool {
        match (self.active.is_grounded, self.mode) {
            (true, Mode::Classic) => self.lock_automatically(events),
            (true, _) => return false,
            (false, mode) => {
                self.move_piece(self.active.position.shifted(0, -1));
                self.active.fall_time = self.now;
                self.score += u64::from(is_soft_drop && mode != Mode::Classic);
            }
        }
        true
    }

    fn try_rotate(&mut self, rotation: Rotation, events: &mut Vec<Event>) -> bool {
        let from = self.active.position;
        let Some((to, kick_index)) = self.board.try_rotate(from, rotation) else { return false };
        if to.y > from.y && self.active.is_lock_overdue(self.now) {
            return false;
        }
        self.move_piece(to);
        let used_last_kick = kick_index == LAST_KICK_INDEX && rotation != Rotation::Half;
        self.active.spin = Spin::after_rotation(&self.board, to, used_last_kick);
        events.push(Event::Rotated);
        true
    }

    fn move_piece(&mut self, position: Position) {
        // Leaving the ground restarts the gravity timer, except in Classic.
        if self.active.is_grounded && self.mode != Mode::Classic {
            self.active.fall_time = self.now;
        }
        self.active.move_to(position, self.board.is_grounded(position), self.now);
    }

    fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let landing = self.board.find_landing_position(self.active.position);
        let distance = self.active.position.y.abs_diff(landing.y);
        if distance > 0 {
            self.move_piece(landing);
        }
        if self.mode != Mode::Classic {
            self.score += 2 * u64::from(distance);
        }
        self.lock_piece(distance, events);
    }

    fn hold_piece(&mut self, events: &mut Vec<Event>) {
        let piece = self.active.position.piece;
        let next = self.held_piece.replace(piece).unwrap_or_else(|| self.randomizer.next_piece());
        self.can_hold = false;
        events.push(Event::Held(piece));
        self.spawn_piece(next, events);
    }

    fn lock_automatically(&mut self, events: &mut Vec<Event>) {
        self.min_hard_drop_time = self.now + HARD_DROP_DEBOUNCE;
        self.lock_piece(0, events);
    }

    fn lock_piece(&mut self, drop_distance: u8, events: &mut Vec<Event>) {
        let ActivePiece { position, spin, .. } = self.active;
        let level = self.level();
        let cleared_rows = self.add_to_stack(position);
        let line_count = cleared_rows.len() as u32;
        let is_empty = self.rows().is_empty();
        let result = match self.mode {
            Mode::Classic => score_classic_lock(line_count, level),
            _ => self.streak.score_lock(line_count, spin, is_empty, level),
        };
        self.score += result.points;
        self.line_count += line_count;
        self.piece_count += 1;
        let new_level = Some(self.level()).filter(|&new_level| new_level > level);
        events.push(Event::Locked { position, drop_distance, cleared_rows, result, new_level });

        match self.mode {
            // Down locks a Classic piece, so a held Down would also lock the following pieces.
            Mode::Classic => self.keys.release_key(Key::Down, self.now),
            // Undo restores the state at a spawn, in which no key may be pressed.
            Mode::Relaxed => self.keys.repeat_times = [None; 3],
            _ => {}
        }
        self.can_hold = self.mode != Mode::Classic;
        let start = UndoPoint { action_count: self.action_count, time: self.now / 1000 };
        self.previous_piece_start = Some(std::mem::replace(&mut self.piece_start, start));
        if self.line_goal.is_some_and(|goal| self.line_count >= goal) {
            self.end_game(Ending::Goal, events);
        } else if position.bottom() >= self.well.row_count {
            self.end_game(Ending::ToppedOut, events);
        } else {
            let piece = self.randomizer.next_piece();
            self.spawn_piece(piece, events);
        }
    }

    /// Fills the cells of `position`, and removes and returns the rows that it completes.
    fn add_to_stack(&mut self, position: Position) -> Vec<(i8, Row)> {
        for (x, y) in position.cells() {
            self.rows[y as usize][x as usize] = Some(position.piece);
        }
        let mut cleared_rows = Vec::new();
        for y in iter_set_bits(self.board.place(position)) {
            let index = y as usize - cleared_rows.len();
            cleared_rows.push((y as i8, self.rows[index]));
            self.rows.copy_within(index + 1.., index);
            self.rows[HEIGHT - 1] = [None; WIDTH];
        }
        self.well.fill_walls(&mut self.board);
        cleared_rows
    }
}
