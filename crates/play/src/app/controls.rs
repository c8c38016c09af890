//! Routes keys, gamepad buttons, touch buttons and pointers to commands or to the view.

use quadrille_core::game::{Control, Input, PointerPhase};

use super::commands::{activate_board, execute_command};
use super::journey::{handle_map_action, handle_map_pointer};
use super::navigation::Navigation;
use super::page::Content;
use crate::command::{BoardCommand, Command, GameCommand, JourneyCommand, NavigationCommand};
use crate::error::AppResult;
use crate::host::Effect;
use crate::screens::journey::find_map_action;
use crate::services::Services;
use crate::services::input::Device;

/// The handler of one input event.
pub struct InputRouter<'a> {
    pub navigation: &'a mut Navigation,
    pub services: &'a mut Services,
}

impl InputRouter<'_> {
    /// Handles a key, or a button of `gamepad`. Returns whether it was consumed.
    pub fn handle_key(
        &mut self,
        code: &str,
        gamepad: Option<u8>,
        pressed: bool,
    ) -> AppResult<bool> {
        // Control may be released before the key that it was pressed with.
        let source = format!("{} {gamepad:?}", code.trim_start_matches("Ctrl+"));
        if !pressed {
            return Ok(self.release_source(&source));
        }
        self.set_device(if gamepad.is_some() { Device::Gamepad } else { Device::Keyboard });
        let page = &mut self.navigation.top;
        if page.as_settings_dialog().is_some_and(|it| it.capture_source(code, self.services)) {
            return Ok(true);
        }
        if code == "Escape" {
            return self.handle_escape().map(|()| true);
        }
        if let (Content::Map(_), Some(action)) = (&page.content, find_map_action(code)) {
            return handle_map_action(action, self.navigation, self.services).map(|()| true);
        }
        let has_controls = page.dialog.is_none() && page.find_game().is_some();
        // While a card or a replay is displayed, a gamepad moves between its buttons.
        let active = page.as_game_screen().and_then(|screen| screen.active.as_ref());
        let is_playing = active.is_some_and(|it| !it.board.is_paused && !it.is_outcome_visible);
        match self.services.bindings.find_by_source(code, gamepad).filter(|_| has_controls) {
            Some(control) if gamepad.is_none() || is_playing || control.name == "pause" => {
                self.press_source(source, control).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    pub fn handle_touch_button(&mut self, command: &Command, pressed: bool) -> AppResult {
        if !pressed {
            self.release_source(&command.to_string());
        } else if let Command::Board(BoardCommand::Press(name)) = command
            && let Some(control) = self.services.bindings.find_by_name(name)
        {
            self.press_source(command.to_string(), control)?;
        }
        Ok(())
    }

    pub fn handle_board_input(&mut self, input: Input) -> AppResult {
        if let (Content::Map(_), Input::Pointer(pointer)) = (&self.navigation.top.content, input) {
            return handle_map_pointer(pointer, self.navigation, self.services);
        }
        if let Input::Pointer(pointer) = input
            && pointer.phase == PointerPhase::Down
        {
            self.set_device(if pointer.is_touch { Device::Touch } else { Device::Keyboard });
            if !activate_board(self.navigation, self.services) {
                return Ok(());
            }
        }
        self.send_input(input);
        Ok(())
    }

    /// Triggers the held control whose repeat is due, if any.
    pub fn repeat_control(&mut self) -> AppResult {
        let name = self.services.input.poll_repeat(self.services.now);
        name.map_or(Ok(()), |name| self.trigger_control(name))
    }

    fn press_source(&mut self, source: String, control: &Control) -> AppResult {
        if self.services.input.is_source_held(&source) {
            return Ok(());
        }
        let is_shared = self.services.bindings.find_shared_command(control.name).is_some();
        if (is_shared || activate_board(self.navigation, self.services))
            && !self.services.input.is_control_held(control.name)
        {
            self.trigger_control(control.name)?;
        }
        self.services.input.hold_control(source, control, self.services.now);
        Ok(())
    }

    fn trigger_control(&mut self, name: &'static str) -> AppResult {
        match self.services.bindings.find_shared_command(name) {
            Some(command) => {
                execute_command(command.clone(), self.navigation, self.services)?;
                // A pause releases every control, which must precede holding its own key.
                self.navigation.process_pending_changes(self.services);
            }
            None => self.send_input(Input::Press(name)),
        }
        Ok(())
    }

    /// Returns whether `source` was held.
    fn release_source(&mut self, source: &str) -> bool {
        let was_held = self.services.input.is_source_held(source);
        if let Some(name) = self.services.input.release_source(source) {
            self.send_input(Input::Release(name));
        }
        was_held
    }

    fn send_input(&mut self, input: Input) {
        if let Some(board) = self.navigation.top.find_board() {
            board.session.handle_input(input);
        }
    }

    /// Closes the dialog, or pauses the game, or leaves the screen.
    fn handle_escape(&mut self) -> AppResult {
        let page = &self.navigation.top;
        let command: Command = match &page.content {
            _ if page.dialog.is_some() => NavigationCommand::Close.into(),
            Content::Replay(_) => NavigationCommand::StopWatching.into(),
            Content::Game(screen) if screen.is_maker => GameCommand::CloseMaker.into(),
            Content::Game(screen)
                if screen
                    .active
                    .as_ref()
                    .is_some_and(|it| !it.board.is_paused && !it.has_ended()) =>
            {
                activate_board(self.navigation, self.services);
                BoardCommand::Pause.into()
            }
            Content::Game(_) if page.stage.is_some() => JourneyCommand::Journey.into(),
            Content::Map(_) | Content::Album => NavigationCommand::Home.into(),
            Content::Game(_) | Content::Form(_) | Content::Profiles => {
                NavigationCommand::Home.into()
            }
            Content::Home => {
                let is_desktop = self.services.preferences.system.is_desktop;
                self.services.effects.extend(is_desktop.then_some(Effect::Quit));
                return Ok(());
            }
        };
        execute_command(command, self.navigation, self.services)
    }

    fn set_device(&mut self, device: Device) {
        let previous = std::mem::replace(&mut self.services.input.device, device);
        self.services.is_screen_stale |= previous != device;
    }
}
