//! Routes keys and gamepad buttons to the window, the app or the menus.
//!
//! The app has priority. A focused control takes Enter and Space, and also the arrows unless a game
//! is being played. Esc, a game's key or using a control returns the focus to the board.

use quadrille_core::{Direction, Millis};
use quadrille_play::Event;
use quadrille_play::screen::{Screen, ScreenKind};
use sdl2::event::Event as SdlEvent;
use sdl2::keyboard::{Mod, Scancode};

use super::state::Shell;
use crate::devices::{ButtonEvent, get_key_code, get_shortcut_letter, toggle_full_screen};

const COMMAND: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);
const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);

fn is_modifier(key: Scancode) -> bool {
    (Scancode::LCtrl as i32..=Scancode::RGui as i32).contains(&(key as i32))
}

impl Shell {
    /// Handles a key `event`. Returns whether it may have been a menu input.
    pub fn handle_key(&mut self, time: Millis, event: SdlEvent) -> bool {
        let (key, letter, modifiers, is_repeat) = match event {
            SdlEvent::KeyDown { scancode: Some(key), keycode, keymod, repeat, .. } => {
                (key, get_shortcut_letter(key, keycode), keymod, repeat)
            }
            SdlEvent::KeyUp { scancode: Some(key), .. } => {
                if is_modifier(key) {
                    self.menus.handle_event(&self.canvas, event);
                }
                let code = self.held_keys.remove(&key).unwrap_or_else(|| get_key_code(key));
                self.send_event_at(time, Event::Key { code: &code, pressed: false });
                return false;
            }
            _ => return false,
        };
        let is_shortcut = modifiers.intersects(COMMAND) && !is_modifier(key);
        let code = match letter {
            _ if !is_shortcut => get_key_code(key),
            Some(letter) => format!("Ctrl+Key{letter}"),
            None => format!("Ctrl+{}", get_key_code(key)),
        };
        self.held_keys.entry(key).or_insert_with(|| code.clone());
        let app_event = Event::Key { code: &code, pressed: true };
        let direction =
            code.strip_prefix("Arrow").and_then(|name| Direction::from_name(&name.to_lowercase()));
        let is_enter = matches!(key, Scancode::Return | Scancode::KpEnter);
        let is_typing = self.menus.find_focused_field().is_some();
        let is_capturing = self.check_screen(|screen| screen.captures_input);

        if is_repeat && (is_capturing || !is_typing && direction.is_none() && key != Scancode::Tab)
        {
            return false;
        } else if key == Scancode::F11 || is_enter && modifiers.intersects(ALT) {
            toggle_full_screen(self.canvas.window_mut());
        } else if code == "Ctrl+KeyQ" {
            self.is_closing = true;
        } else if code == "Ctrl+KeyV" && !is_typing {
            self.files.open_clipboard();
        } else if is_capturing {
            self.send_event_at(time, app_event);
        } else if key == Scancode::Escape {
            self.go_back(time);
        } else if is_typing {
            let is_multiline =
                self.menus.focus().find_focused().is_some_and(|field| field.is_multiline);
            match direction.filter(|direction| direction.offset().0 == 0 && !is_multiline) {
                Some(direction) => self.menus.navigate(direction),
                None => self.menus.handle_event(&self.canvas, event),
            }
        } else {
            let is_game = self.check_screen(|screen| screen.kind == ScreenKind::Game);
            let is_menu_key = direction.is_some() && !(is_game && self.is_playing())
                || is_enter
                || key == Scancode::Space;
            let prefers_menus = self.has_overlay() || is_menu_key && self.has_menu_focus();
            // The app generates its own key repeats.
            if !prefers_menus && (is_repeat || self.send_event_at(time, app_event)) {
                self.menus.focus().clear();
                return false;
            }
            match direction {
                Some(direction) if self.has_menu_focus() || !self.is_playing() => {
                    self.menus.navigate(direction)
                }
                Some(_) => {}
                None => {
                    if is_enter && !self.is_playing() {
                        self.menus.focus().select_default();
                    }
                    self.menus.handle_event(&self.canvas, event);
                }
            }
        }
        true
    }

    /// Handles a gamepad button. Returns whether it may have been a menu input.
    pub fn handle_gamepad_button(&mut self, time: Millis, button: ButtonEvent) -> bool {
        let ButtonEvent { gamepad, name, pressed } = button;
        let was_capturing = self.check_screen(|screen| screen.captures_input);
        let is_used = !(pressed && self.has_overlay())
            && self.send_event_at(time, Event::GamepadButton { gamepad, name, pressed });
        if pressed && is_used && !was_capturing {
            self.menus.focus().clear();
        }
        if is_used || !pressed || self.is_playing() {
            return was_capturing;
        }
        let is_home =
            self.check_screen(|screen| screen.kind == ScreenKind::Home && screen.dialog.is_empty());
        match (name, Direction::from_name(name)) {
            (_, Some(direction)) => self.menus.navigate(direction),
            // The first press may have been meant for the game, so it only shows the focus.
            ("a" | "start", _) if !self.has_menu_focus() => self.menus.focus().select_default(),
            ("a" | "start", _) => self.menus.activate_focused(&self.canvas),
            // Going back from the home screen would close the window.
            ("b", _) if self.has_overlay() || !is_home => self.go_back(time),
            _ => {}
        }
        true
    }

    /// Closes the innermost popup or dialog, returns the focus to the board, or sends Esc.
    fn go_back(&mut self, time: Millis) {
        if self.has_overlay() {
            self.menus.focus().close_popup();
            self.prompts.close_path_dialog();
            return;
        }
        if !(self.has_menu_focus() && self.is_playing()) {
            self.send_event_at(time, Event::Key { code: "Escape", pressed: true });
        }
        self.menus.cancel_edit();
    }

    fn check_screen(&self, predicate: impl FnOnce(&Screen) -> bool) -> bool {
        self.screen.as_ref().is_some_and(predicate)
    }

    fn has_menu_focus(&self) -> bool {
        self.menus.focus().find_focused().is_some()
    }

    /// Returns whether a popup or the path dialog is open. The app knows of neither.
    fn has_overlay(&self) -> bool {
        self.prompts.has_path_dialog() || self.menus.focus().has_popup()
    }

    fn is_playing(&self) -> bool {
        !self.has_overlay() && self.check_screen(|screen| screen.is_playing)
    }
}
