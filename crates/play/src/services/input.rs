//! Which controls are held, by which sources, and when they repeat.

use quadrille_core::Millis;
use quadrille_core::game::Control;

// Repeats are timed here rather than by the system, so that gamepads and touch buttons repeat too.
const REPEAT_DELAY: Millis = 240;
const REPEAT_INTERVAL: Millis = 90;

/// A kind of input device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Gamepad,
    Touch,
}

struct HeldControl {
    source: String,
    name: &'static str,
    repeat_time: Option<Millis>,
}

pub struct InputState {
    /// The device that the player used last.
    pub device: Device,
    pub is_focused: bool,
    /// In the order in which they were pressed.
    held: Vec<HeldControl>,
}

impl InputState {
    pub fn new(device: Device) -> Self {
        Self { device, is_focused: true, held: Vec::new() }
    }

    pub fn is_source_held(&self, source: &str) -> bool {
        self.held.iter().any(|held| held.source == source)
    }

    pub fn is_control_held(&self, name: &str) -> bool {
        self.held.iter().any(|held| held.name == name)
    }

    pub fn hold_control(&mut self, source: String, control: &Control, now: Millis) {
        let repeat_time = control.repeats.then_some(now + REPEAT_DELAY);
        self.held.push(HeldControl { source, name: control.name, repeat_time });
    }

    /// Releases `source`, and returns its control if no other source holds that.
    pub fn release_source(&mut self, source: &str) -> Option<&'static str> {
        let name = self.held.extract_if(.., |held| held.source == source).next()?.name;
        (!self.is_control_held(name)).then_some(name)
    }

    /// Releases every source, and returns the controls that were held, most recent first.
    pub fn release_all(&mut self) -> Vec<&'static str> {
        let sources: Vec<_> = self.held.iter().rev().map(|held| held.source.clone()).collect();
        sources.iter().filter_map(|source| self.release_source(source)).collect()
    }

    /// Returns when the most recently pressed control repeats. No other control does.
    pub fn get_repeat_time(&self) -> Option<Millis> {
        self.held.last()?.repeat_time
    }

    /// Returns the control whose repeat is due at `now`, and schedules its next repeat.
    pub fn poll_repeat(&mut self, now: Millis) -> Option<&'static str> {
        let held = self.held.last_mut()?;
        let repeat_time = held.repeat_time.as_mut().filter(|time| **time <= now)?;
        *repeat_time = now + REPEAT_INTERVAL;
        Some(held.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Control = Control::new("left", &[], &[]).repeating();

    #[test]
    fn a_control_is_released_with_its_last_source() {
        let mut input = InputState::new(Device::Keyboard);
        for source in ["KeyA", "ArrowLeft", "Pad left"] {
            input.hold_control(source.into(), &LEFT, 0);
        }
        assert_eq!(input.release_source("KeyA"), None);
        assert_eq!(input.release_all(), ["left"]);
        assert!(!input.is_control_held("left"));
    }

    #[test]
    fn only_the_most_recent_control_repeats() {
        let mut input = InputState::new(Device::Keyboard);
        input.hold_control("KeyA".into(), &LEFT, 0);
        let repeats = [239, 240, 329, 330].map(|now| input.poll_repeat(now).is_some());
        assert_eq!(repeats, [false, true, false, true]);
        input.hold_control("Space".into(), &Control::new("drop", &[], &[]), 330);
        assert_eq!(input.poll_repeat(1000), None);
    }
}
