//! Key repeat (DAS and ARR).

use super::action::{Handling, Key};
use super::mode::{Micros, millis_to_micros};

#[derive(Clone, Copy, Debug, Default)]
pub struct KeyRepeater {
    pub handling: Handling,
    /// For each pressed key, the earliest time of its next repeat.
    pub repeat_times: [Option<Micros>; 3],
    is_right_newer: bool,
}

impl KeyRepeater {
    pub fn press_key(&mut self, key: Key, now: Micros) {
        self.repeat_times[key as usize] = Some(now + millis_to_micros(self.handling.das));
        if key != Key::Down {
            self.is_right_newer = key == Key::Right;
        }
    }

    /// If `key` overrode the opposite key, that key keeps its DAS charge and resumes after one ARR.
    pub fn release_key(&mut self, key: Key, now: Micros) {
        let was_active = self.horizontal_repeat().is_some_and(|(active, _)| active == key);
        self.repeat_times[key as usize] = None;
        if was_active && let Some((opposite, time)) = self.horizontal_repeat() {
            let resume_time = now + millis_to_micros(self.handling.arr);
            self.repeat_times[opposite as usize] = Some(time.max(resume_time));
        }
    }

    /// The more recently pressed of the held horizontal keys, with its next repeat time.
    pub fn horizontal_repeat(&self) -> Option<(Key, Micros)> {
        let get_repeat = |key: Key| Some((key, self.repeat_times[key as usize]?));
        let (left, right) = (get_repeat(Key::Left), get_repeat(Key::Right));
        if self.is_right_newer { right.or(left) } else { left.or(right) }
    }

    pub fn schedule_repeat(&mut self, key: Key, now: Micros) {
        let interval = if key == Key::Down { self.handling.soft_drop } else { self.handling.arr };
        self.repeat_times[key as usize] = Some(now + millis_to_micros(interval));
    }
}
