//! Gamepads, numbered in order of connection. The left stick acts as the direction buttons.

use sdl2::GameControllerSubsystem;
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;

/// An axis is pressed above the first threshold and released below the second (hysteresis).
const PRESS_THRESHOLD: u16 = 18_000;
const RELEASE_THRESHOLD: u16 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonEvent {
    pub gamepad: u8,
    pub name: &'static str,
    pub pressed: bool,
}

#[derive(Default)]
pub struct Gamepads {
    subsystem: Option<GameControllerSubsystem>,
    connected: Vec<Gamepad>,
}

struct Gamepad {
    instance_id: u32,
    /// The lowest number that was free on connection. It never changes.
    number: u8,
    held_buttons: Vec<(Source, &'static str)>,
    /// SDL reports a gamepad's events only while it is open.
    _device: Option<GameController>,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Button(Button),
    Axis(Axis),
}

impl Gamepads {
    pub fn new(sdl: &sdl2::Sdl) -> Self {
        Self { subsystem: sdl.game_controller().ok(), connected: Vec::new() }
    }

    /// Returns the releases and presses that `event` causes.
    pub fn handle_event(&mut self, event: &Event) -> Vec<ButtonEvent> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                if let Some(Ok(device)) =
                    self.subsystem.as_ref().map(|subsystem| subsystem.open(which))
                {
                    self.connect(device.instance_id(), Some(device));
                }
                Vec::new()
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                let releases = self.update_buttons(which, Vec::clear);
                self.connected.retain(|gamepad| gamepad.instance_id != which);
                releases
            }
            Event::ControllerButtonDown { which, button, .. } => {
                self.update_buttons(which, |held| {
                    held.extend(get_button_name(button).map(|name| (Source::Button(button), name)));
                })
            }
            Event::ControllerButtonUp { which, button, .. } => self.update_buttons(which, |held| {
                held.retain(|&(source, _)| source != Source::Button(button));
            }),
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                self.update_buttons(which, |held| {
                    let button = get_axis_name(axis, value).map(|name| (Source::Axis(axis), name));
                    let was_held = button.is_some_and(|button| held.contains(&button));
                    let threshold = if was_held { RELEASE_THRESHOLD } else { PRESS_THRESHOLD };
                    held.retain(|&(source, _)| source != Source::Axis(axis));
                    held.extend(button.filter(|_| value.unsigned_abs() > threshold));
                })
            }
            _ => Vec::new(),
        }
    }

    fn connect(&mut self, instance_id: u32, _device: Option<GameController>) {
        let is_free = |number: &u8| self.connected.iter().all(|other| other.number != *number);
        if self.connected.iter().all(|other| other.instance_id != instance_id)
            && let Some(number) = (0..=u8::MAX).find(is_free)
        {
            self.connected.push(Gamepad { instance_id, number, held_buttons: Vec::new(), _device });
        }
    }

    /// Applies `update` to the held buttons of the gamepad `id`, and returns the differences.
    fn update_buttons(
        &mut self,
        id: u32,
        update: impl FnOnce(&mut Vec<(Source, &'static str)>),
    ) -> Vec<ButtonEvent> {
        let gamepad = self.connected.iter_mut().find(|gamepad| gamepad.instance_id == id);
        let Some(Gamepad { number, held_buttons, .. }) = gamepad else { return Vec::new() };
        let (old, mut events) = (held_buttons.clone(), Vec::new());
        update(held_buttons);
        for (from, to, pressed) in [(&old, &*held_buttons, false), (held_buttons, &old, true)] {
            let changed = from.iter().filter(|(_, name)| to.iter().all(|(_, other)| other != name));
            events.extend(changed.map(|&(_, name)| ButtonEvent {
                gamepad: *number,
                name,
                pressed,
            }));
        }
        events
    }
}

fn get_button_name(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::DPadUp => "up",
        Button::DPadRight => "right",
        Button::DPadDown => "down",
        Button::DPadLeft => "left",
        Button::A => "a",
        Button::B => "b",
        Button::X => "x",
        Button::Y => "y",
        Button::LeftShoulder => "l",
        Button::RightShoulder => "r",
        Button::Back => "back",
        Button::Start => "start",
        _ => return None,
    })
}

fn get_axis_name(axis: Axis, value: i16) -> Option<&'static str> {
    match axis {
        Axis::LeftX => Some(if value < 0 { "left" } else { "right" }),
        Axis::LeftY => Some(if value < 0 { "up" } else { "down" }),
        Axis::TriggerLeft => Some("l"),
        Axis::TriggerRight => Some("r"),
        Axis::RightX | Axis::RightY => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn move_stick(gamepads: &mut Gamepads, which: u32, value: i16) -> Vec<ButtonEvent> {
        let axis = Axis::LeftX;
        gamepads.handle_event(&Event::ControllerAxisMotion { timestamp: 0, which, axis, value })
    }

    fn disconnect(gamepads: &mut Gamepads, which: u32) -> Vec<ButtonEvent> {
        gamepads.handle_event(&Event::ControllerDeviceRemoved { timestamp: 0, which })
    }

    #[test]
    fn stick_has_hysteresis_and_disconnecting_releases_it() {
        let gamepads = &mut Gamepads::default();
        gamepads.connect(7, None);
        gamepads.connect(9, None);
        let event = |name, pressed| ButtonEvent { gamepad: 1, name, pressed };
        assert_eq!(move_stick(gamepads, 9, 15_000), []);
        assert_eq!(move_stick(gamepads, 9, 20_000), [event("right", true)]);
        assert_eq!(move_stick(gamepads, 9, 15_000), []);
        assert_eq!(move_stick(gamepads, 9, i16::MIN), [event("right", false), event("left", true)]);
        assert_eq!(disconnect(gamepads, 9), [event("left", false)]);
    }

    #[test]
    fn disconnecting_one_gamepad_keeps_the_number_of_the_other() {
        let gamepads = &mut Gamepads::default();
        gamepads.connect(7, None);
        gamepads.connect(9, None);
        disconnect(gamepads, 7);
        assert_eq!(move_stick(gamepads, 9, i16::MAX)[0].gamepad, 1);
        gamepads.connect(12, None);
        assert_eq!(move_stick(gamepads, 12, i16::MAX)[0].gamepad, 0);
    }
}
