//! Input from keys, gamepad buttons and on-screen buttons.

use quadrille_core::game::{Icon, ToolbarButton, ViewContext};

use crate::{Action, BlocksGame, Handling, Key, Mode, Rotation};

pub type Context<'a> = dyn ViewContext<BlocksGame> + 'a;

const DROP_ICON: Icon = Icon("M7 4l5 5 5-5M7 10l5 5 5-5M5 20h14");
const HOLD_ICON: Icon = Icon("M5 8h14M15 4l4 4-4 4M19 16H5M9 12l-4 4 4 4");

#[derive(Default)]
pub struct ButtonInput {
    /// The physical key state, which differs from that of the rules after a resume or an undo.
    is_pressed: [bool; 3],
}

impl ButtonInput {
    pub fn press_control(&mut self, context: &mut Context, control: &str) {
        let action = match control {
            "clockwise" => Action::Rotate(Rotation::Clockwise),
            "anticlockwise" => Action::Rotate(Rotation::Anticlockwise),
            "half-turn" => Action::Rotate(Rotation::Half),
            "hold" => Action::Hold,
            "drop" => Action::HardDrop,
            _ => {
                let Some(key) = find_key(control) else { return };
                self.release_stale_keys(context);
                self.is_pressed[key as usize] = true;
                // The rules reject an unchanged handling, so it is not logged.
                let handling = Handling::from_settings(context.settings());
                context.submit_action(Action::SetHandling(handling));
                Action::Press(key)
            }
        };
        context.submit_action(action);
    }

    pub fn release_control(&mut self, context: &mut Context, control: &str) {
        if let Some(key) = find_key(control) {
            self.is_pressed[key as usize] = false;
            self.release_stale_keys(context);
        }
    }

    /// Releases each key that is pressed in the rules but not physically.
    pub fn release_stale_keys(&self, context: &mut Context) {
        for key in Key::ALL {
            if context.rules().is_pressed(key) && !self.is_pressed[key as usize] {
                context.submit_action(Action::Release(key));
            }
        }
    }
}

fn find_key(control: &str) -> Option<Key> {
    Key::ALL.into_iter().find(|&key| ["left", "right", "down"][key as usize] == control)
}

pub fn list_touch_buttons(mode: Mode) -> Vec<ToolbarButton> {
    let is_modern = mode != Mode::Classic;
    let buttons = [
        ("left", Icon::LEFT, true),
        ("down", Icon::DOWN, true),
        ("right", Icon::RIGHT, true),
        ("hold", HOLD_ICON, is_modern),
        ("anticlockwise", Icon::ANTICLOCKWISE, is_modern && mode != Mode::Relaxed),
        ("clockwise", Icon::CLOCKWISE, true),
        ("drop", DROP_ICON, true),
    ];
    let visible = buttons.into_iter().filter(|&(.., is_visible)| is_visible);
    visible.map(|(control, icon, _)| ToolbarButton::new(control, icon)).collect()
}
