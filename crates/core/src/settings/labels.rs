//! Translates the names of settings in error messages, for users who see a form and not flags.

use super::kind::Kind;
use super::schema::Schema;
use crate::{Argument, Message};

impl Schema {
    /// Replaces the settings that `message` names with their labels.
    ///
    /// The variables `name` and `other` can hold `SETTING` or `SETTING=VALUE`, and a variable that
    /// is named after a setting can hold one of its choices. Other arguments are unchanged.
    pub fn label_settings(&self, mut message: Message) -> Message {
        for (variable, argument) in &mut message.arguments {
            let Argument::Text(text) = argument else { continue };
            let label = match &**variable {
                "name" | "other" => self.label_setting(text),
                setting => self.label_choice(setting, text),
            };
            if let Some(label) = label {
                *argument = label.into();
            }
        }
        message
    }

    fn label_setting(&self, text: &str) -> Option<Message> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let kind = self.find_index(name).map(|index| self.settings[index].kind);
        let label = match kind {
            Some(_) => Message::new(format!("{}-{name}", self.name)),
            None => (name == "preset").then(|| Message::new("setting-preset"))?,
        };
        if value.is_empty() || matches!(kind, Some(Kind::Toggle)) {
            return Some(label);
        }
        let value = self.label_choice(name, value).map_or_else(|| value.into(), Argument::Message);
        Some(Message::new("setting-with-value").with("name", label).with("value", value))
    }

    fn label_choice(&self, name: &str, value: &str) -> Option<Message> {
        let is_choice = match self.find_index(name).map(|index| self.settings[index].kind) {
            Some(Kind::Choice(choices) | Kind::Gallery(choices)) => choices.contains(&value),
            _ => name == "preset" && self.presets.iter().any(|preset| preset.0 == value),
        };
        is_choice.then(|| Message::new(format!("{}-{name}-{value}", self.name)))
    }
}
