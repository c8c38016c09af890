//! The mapping from keys and gamepad buttons to controls.
//!
//! A *source* is a key's W3C `code`, or `Pad ` followed by the name of a gamepad button.

use quadrille_core::game::Control;

use super::storage::Storage;
use crate::command::{BoardCommand, Command, GameCommand};
use crate::storage_key::StorageKey;
use crate::words::Words;

/// The controls of every game, with their commands. A game's own bindings take precedence.
static SHARED_CONTROLS: [(Control, Command); 4] = [
    (
        Control::new("undo", &["KeyU", "Backspace", "Ctrl+KeyZ"], &["back"]).repeating(),
        Command::Board(BoardCommand::Undo),
    ),
    (
        Control::new("redo", &["KeyY", "Ctrl+KeyY"], &[]).repeating(),
        Command::Board(BoardCommand::Redo),
    ),
    (Control::new("new", &["KeyR", "KeyN"], &[]), Command::Game(GameCommand::New)),
    (Control::new("pause", &["KeyP"], &["start"]), Command::Board(BoardCommand::Pause)),
];

const BUTTON_PREFIX: &str = "Pad ";
/// The legends of the directions, clockwise from up.
pub const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];

/// Returns the source of the gamepad button `name`.
pub fn format_button_source(name: &str) -> String {
    format!("{BUTTON_PREFIX}{name}")
}

pub fn is_button(source: &str) -> bool {
    source.starts_with(BUTTON_PREFIX)
}

/// Returns whether the system or the browser uses the key `source`, so that a game cannot.
fn is_reserved(source: &str) -> bool {
    let key = source.trim_start_matches("Ctrl+");
    matches!(key, "" | "Tab" | "Unidentified" | "ContextMenu")
        || ["Alt", "Meta", "OS"].iter().any(|prefix| key.starts_with(prefix))
}

/// Returns the text that is printed on the key or button `source`.
pub fn format_legend(source: &str, words: &Words) -> String {
    if let Some(name) = source.strip_prefix(BUTTON_PREFIX) {
        let index = ["up", "right", "down", "left"].iter().position(|it| *it == name);
        return index.map_or_else(|| name.to_ascii_uppercase(), |index| ARROWS[index].into());
    }
    if let Some(key) = source.strip_prefix("Ctrl+").filter(|key| !key.starts_with("Control")) {
        return format!("Ctrl+{}", format_legend(key, words));
    }
    if let Some(key) = source.strip_prefix("Numpad") {
        return format!("Num {}", format_legend(key, words));
    }
    let legend = match source.trim_start_matches("Ctrl+") {
        "Space" => return words.translate_key("key-space"),
        "ArrowUp" => ARROWS[0],
        "ArrowRight" => ARROWS[1],
        "ArrowDown" => ARROWS[2],
        "ArrowLeft" => ARROWS[3],
        "Equal" | "Add" => "+",
        "Minus" | "Subtract" => "−",
        "Multiply" => "*",
        "Slash" | "Divide" => "/",
        "Period" | "Decimal" => ".",
        "Comma" => ",",
        "Semicolon" => ";",
        "Quote" => "'",
        "Backquote" => "`",
        "Backslash" => "\\",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "ControlLeft" | "ControlRight" => "Ctrl",
        key => key
            .trim_start_matches("Key")
            .trim_start_matches("Digit")
            .trim_end_matches("Left")
            .trim_end_matches("Right"),
    };
    legend.into()
}

/// The result of [`Bindings::bind_source`].
pub enum BindResult {
    Bound,
    /// The source was taken from this control, which still has one.
    Moved(&'static Control),
    /// Nothing changed, because the named control would be left with no source.
    Needed(&'static str),
    /// Nothing changed, because the source never reaches a game.
    Reserved,
}

/// A game's controls, with the player's overrides applied to their default sources.
#[derive(Default)]
pub struct Bindings {
    pub game: &'static str,
    game_controls: &'static [Control],
    /// `(control, source)` pairs, oldest first.
    overrides: Vec<(String, String)>,
}

impl Bindings {
    pub fn load(game: &'static str, controls: &'static [Control], storage: &mut Storage) -> Self {
        let mut overrides: Vec<(String, String)> =
            storage.read(&StorageKey::Bindings(game.into())).unwrap_or_default();
        overrides.retain(|(_, source)| !is_reserved(source));
        Self { game, game_controls: controls, overrides }
    }

    pub fn iter_controls(&self) -> impl Iterator<Item = &'static Control> + use<> {
        self.game_controls.iter().chain(SHARED_CONTROLS.iter().map(|(control, _)| control))
    }

    pub fn find_by_name(&self, name: &str) -> Option<&'static Control> {
        self.iter_controls().find(|control| control.name == name)
    }

    /// Returns the control that is bound to `source`, which is a button if `gamepad` is set.
    pub fn find_by_source(&self, source: &str, gamepad: Option<u8>) -> Option<&'static Control> {
        self.iter_controls()
            .filter(|control| {
                gamepad.is_none() || control.player.is_none_or(|p| gamepad == Some(p))
            })
            .find(|control| self.list_sources(control).iter().any(|bound| bound == source))
    }

    /// Returns the command of a shared control, or `None` for one that the game's view handles.
    pub fn find_shared_command(&self, name: &str) -> Option<&'static Command> {
        let (_, command) = SHARED_CONTROLS.iter().find(|(control, _)| control.name == name)?;
        self.game_controls.iter().all(|control| control.name != name).then_some(command)
    }

    /// Returns the key of the message that labels the control `name`.
    pub fn format_label_key(&self, name: &str) -> String {
        match self.find_shared_command(name) {
            Some(_) => name.into(),
            None => format!("{}-control-{name}", self.game),
        }
    }

    /// Returns the keys of `control`, then its buttons. An override replaces the defaults for its
    /// device, and removes its source from any other control.
    pub fn list_sources(&self, control: &Control) -> Vec<String> {
        let keys = control.keys.iter().map(|key| key.to_string());
        let buttons = control.buttons.iter().map(|name| format_button_source(name));
        let mut sources: Vec<_> = keys.chain(buttons).collect();
        for (name, bound) in &self.overrides {
            if name == control.name {
                sources.retain(|source| is_button(source) != is_button(bound));
                sources.insert(if is_button(bound) { sources.len() } else { 0 }, bound.clone());
            } else if !is_button(bound)
                || self.find_by_name(name).is_some_and(|other| other.player == control.player)
            {
                sources.retain(|source| source != bound);
            }
        }
        sources
    }

    /// Binds `source` to the control `name`, and stores the overrides. A control that loses its
    /// last source on that device receives the previous one of `name`.
    pub fn bind_source(&mut self, name: &str, source: &str, storage: &mut Storage) -> BindResult {
        let Some(control) = self.find_by_name(name).filter(|_| !is_reserved(source)) else {
            return BindResult::Reserved;
        };
        let find_first = |bindings: &Self, control| {
            bindings.list_sources(control).into_iter().find(|it| is_button(it) == is_button(source))
        };
        let has_source =
            |bindings: &Self, control| bindings.list_sources(control).iter().any(|it| it == source);
        let mut changed = Self { overrides: self.overrides.clone(), ..*self };
        changed.push_override(name, source);
        let displaced =
            self.iter_controls().find(|it| has_source(self, it) && !has_source(&changed, it));
        if let Some(other) = displaced.filter(|other| find_first(&changed, other).is_none()) {
            let Some(previous) = find_first(self, control) else {
                return BindResult::Needed(other.name);
            };
            changed.push_override(other.name, &previous);
        }
        *self = changed;
        self.save_overrides(storage);
        displaced.map_or(BindResult::Bound, BindResult::Moved)
    }

    fn push_override(&mut self, name: &str, source: &str) {
        self.overrides.retain(|(other, old)| other != name || is_button(old) != is_button(source));
        self.overrides.push((name.into(), source.into()));
    }

    pub fn reset_overrides(&mut self, storage: &mut Storage) {
        self.overrides.clear();
        self.save_overrides(storage);
    }

    fn save_overrides(&self, storage: &mut Storage) {
        storage.write(StorageKey::Bindings(self.game.into()), &self.overrides);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTROLS: &[Control] = &[
        Control::new("first", &["KeyA", "KeyB"], &["a"]).for_player(0),
        Control::new("second", &["KeyU"], &["a"]).for_player(1),
    ];

    fn find_name(bindings: &Bindings, source: &str, gamepad: Option<u8>) -> Option<&'static str> {
        bindings.find_by_source(source, gamepad).map(|control| control.name)
    }

    #[test]
    fn find_by_source_prefers_game_controls_and_matches_the_gamepad() {
        let bindings = Bindings::load("test", CONTROLS, &mut Storage::default());
        assert_eq!(find_name(&bindings, "KeyU", None), Some("second"));
        assert_eq!(find_name(&bindings, "Backspace", None), Some("undo"));
        assert_eq!(find_name(&bindings, "Pad a", Some(1)), Some("second"));
        assert_eq!(find_name(&bindings, "Pad a", Some(2)), None);
    }

    #[test]
    fn bind_source_replaces_one_device_and_is_stored() {
        let mut storage = Storage::default();
        Bindings::load("test", CONTROLS, &mut storage).bind_source("first", "KeyZ", &mut storage);
        let mut bindings = Bindings::load("test", CONTROLS, &mut storage);
        assert_eq!(bindings.list_sources(&CONTROLS[0]), ["KeyZ", "Pad a"]);
        bindings.reset_overrides(&mut storage);
        assert_eq!(bindings.list_sources(&CONTROLS[0]), ["KeyA", "KeyB", "Pad a"]);
    }
}
