//! Translation of messages with Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use quadrille_core::{Argument, Language, Message, Messages};

/// Translates the messages of some crates into one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Parses `sources`, together with the messages of this crate and of its dependencies.
    pub fn new(language: Language, sources: impl IntoIterator<Item = Messages>) -> Self {
        let shared = [
            quadrille_core::MESSAGES,
            quadrille_session::MESSAGES,
            quadrille_art::MESSAGES,
            crate::MESSAGES,
        ];
        let sources = shared.into_iter().chain(sources);
        Self::from_source(language, sources.map(|source| source.0[language as usize]).collect())
    }

    /// Parses concatenated Fluent files, skipping invalid entries.
    pub fn from_source(language: Language, source: String) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // No supported language is right-to-left, and terminals print the isolation marks.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource);
        bundle.add_resource_overriding(resource);
        Self { language, bundle }
    }

    /// Returns the target language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns the text of `message`, or its key if no source defines it.
    pub fn say(&self, message: &Message) -> String {
        self.try_translate(message).unwrap_or_else(|| message.key.to_string())
    }

    /// Returns the text of the message `key`, which has no variables.
    pub fn translate_key(&self, key: &str) -> String {
        self.say(&Message::new(key.to_owned()))
    }

    /// Returns the text of `message`, or `None` if no source defines it.
    pub fn try_translate(&self, message: &Message) -> Option<String> {
        let pattern = self.bundle.get_message(&message.key)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Number(number) => arguments.set(&**name, number),
                Argument::Text(text) => arguments.set(&**name, text),
                Argument::Message(nested) => arguments.set(&**name, self.say(nested)),
            }
        }
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn say_selects_the_plural_form_of_the_language() {
        let source = "steps = { $count ->\n [one] шаг\n [few] шага\n *[many] шагов\n}";
        let words = Words::from_source(Language::Russian, source.into());
        let forms =
            [1, 3, 11, 21].map(|count| words.say(&Message::new("steps").with("count", count)));
        assert_eq!(forms, ["шаг", "шага", "шагов", "шаг"]);
    }

    #[test]
    fn say_translates_nested_messages_and_inserts_text_verbatim() {
        let words = Words::new(Language::English, []);
        let nested = Message::new("seed-is").with("seed", "{ $list }");
        let message = Message::new("new-record").with("list", nested);
        assert_eq!(words.say(&message), "New record! Seed { $list }:");
        assert_eq!(words.translate_key("undefined-key"), "undefined-key");
    }
}
