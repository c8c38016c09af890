//! User-visible text, as message keys that are translated when displayed.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A Fluent message key with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// The key in a crate's `.ftl` files.
    pub key: Cow<'static, str>,
    /// The values of its variables.
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

impl Message {
    /// Returns the message `key`, with no arguments.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// Sets the variable `name` to `value`.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// Writes a one-line message from the Fluent `source` with its variables substituted, so that a
    /// library's errors display in a program that does not link Fluent.
    ///
    /// # Errors
    /// Fails if `f` does.
    pub fn write_english(&self, source: &str, f: &mut fmt::Formatter) -> fmt::Result {
        let mut entries = source.lines().filter_map(|line| line.split_once(" = "));
        let pattern = entries.find(|(key, _)| *key == self.key).map_or(&*self.key, |entry| entry.1);
        let mut segments = pattern.split("{ $");
        f.write_str(segments.next().unwrap_or_default())?;
        for (name, rest) in segments.filter_map(|piece| piece.split_once(" }")) {
            match self.arguments.iter().find(|(key, _)| key == name).map(|pair| &pair.1) {
                Some(Argument::Number(number)) => write!(f, "{number}")?,
                Some(Argument::Text(text)) => f.write_str(text)?,
                Some(Argument::Message(message)) => message.write_english(source, f)?,
                None => {}
            }
            f.write_str(rest)?;
        }
        Ok(())
    }
}

/// The value of a message's variable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// A count, which can select a plural form.
    Number(i64),
    /// Text that is shown unchanged.
    Text(String),
    /// Another message, translated first.
    Message(Message),
}

macro_rules! arguments {
    ($($source:ty),* => |$value:ident| $argument:expr) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}
arguments!(u8, u16, u32, i32 => |number| Self::Number(number.into()));
arguments!(u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)));
arguments!(&str, char => |value| Self::Text(value.to_string()));
arguments!(String => |text| Self::Text(text));
arguments!(Message => |message| Self::Message(message));

/// A supported language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    English,
    Chinese,
    Russian,
}

impl Language {
    /// All languages, in the order of [`Messages`].
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Russian];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        ["en", "zh", "ru"][self as usize]
    }

    /// Returns the language of a `locale` such as `ru_RU.UTF-8` or `zh-Hans`, if it is supported.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// A crate's Fluent sources, one for each [`Language`].
#[derive(Clone, Copy, Debug)]
pub struct Messages(pub [&'static str; 3]);

/// Embeds the calling crate's `locales/en.ftl`, `zh.ftl` and `ru.ftl` as [`Messages`].
#[macro_export]
macro_rules! messages {
    () => {
        $crate::Messages([
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/zh.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/ru.ftl")),
        ])
    };
}
