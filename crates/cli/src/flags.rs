//! Generates command-line flags from a settings schema, so that validation matches the page's.

use std::marker::PhantomData;

use clap::{Arg, ArgMatches, Command};
use quadrille_core::settings::{Kind, Role, Schema, Setting, split_id};
use quadrille_core::{Language, Message, Messages, Settings, errors};
use quadrille_play::Words;

use crate::arguments::generate_seed;
use crate::error::Result;

errors! {
    /// An invalid game id argument.
    enum FlagError in crate::MESSAGES {
        NotAnId { id: String, name: &'static str } = "cli-not-an-id",
    }
}

/// Selects the settings that a command accepts as flags.
pub trait FlagSchema {
    const SCHEMA: &'static Schema;
    /// The source of each flag's help: `NAME-SETTING-help`, or else `NAME-SETTING`.
    const MESSAGES: Messages;

    fn accepts_setting(setting: &Setting) -> bool {
        setting.role != Role::Preference && !matches!(setting.kind, Kind::Photo)
    }
}

/// The flags present on the command line, for `#[command(flatten)]`.
pub struct Flags<F> {
    pairs: Vec<(String, String)>,
    schema: PhantomData<F>,
}

impl<F: FlagSchema> Flags<F> {
    /// Applies the flags to the game id or link `id`, validates the result and seeds it.
    pub fn to_settings(&self, id: Option<&str>) -> Result<Settings> {
        self.to_settings_with(id, None)
    }

    /// Like [`Flags::to_settings`], with `extra` settings from the command's other flags.
    pub fn to_settings_with<'a>(
        &self,
        id: Option<&str>,
        extra: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Settings> {
        let (name, query) = id.map_or((F::SCHEMA.name, ""), split_id);
        if !name.eq_ignore_ascii_case(F::SCHEMA.name) {
            let id = name.chars().take(40).collect();
            return Err(FlagError::NotAnId { id, name: F::SCHEMA.name }.into());
        }
        let mut settings = Settings::from_query(F::SCHEMA, query)?;
        let extra: Vec<_> =
            extra.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        settings.set_all(&[&self.pairs, extra.as_slice()].concat())?;
        settings.validate()?;
        if !settings.is_set("seed") {
            settings.set_seed(generate_seed());
        }
        Ok(settings)
    }

    /// Whether the flag `name` is present.
    pub fn contains(&self, name: &str) -> bool {
        self.pairs.iter().any(|pair| pair.0 == name)
    }

    fn accepted_settings() -> impl Iterator<Item = &'static Setting> {
        F::SCHEMA.settings.iter().filter(|setting| F::accepts_setting(setting))
    }
}

impl<F: FlagSchema> clap::Args for Flags<F> {
    fn augment_args(command: Command) -> Command {
        // This runs at every start, so parse only this schema's messages.
        let words =
            Words::from_source(Language::English, F::MESSAGES.0[Language::English as usize].into());
        let presets: Vec<_> = F::SCHEMA.presets.iter().map(|preset| preset.0).collect();
        let preset = Arg::new("preset").long("preset").value_name("NAME");
        let help = format!("Several settings at once: {}", presets.join(", "));
        let arguments = Self::accepted_settings().map(|setting| {
            let key = format!("{}-{}", F::SCHEMA.name, setting.name);
            let help = words.try_translate(&Message::new(format!("{key}-help")));
            build_argument(setting, help.unwrap_or_else(|| words.translate_key(&key)))
        });
        command.arg(preset.help(help).hide(presets.is_empty())).args(arguments)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<F: FlagSchema> clap::FromArgMatches for Flags<F> {
    fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
        let names = Self::accepted_settings().map(|setting| setting.name).chain(["preset"]);
        let get_pair = |name: &str| Some((name.into(), matches.get_one::<String>(name)?.clone()));
        Ok(Self { pairs: names.filter_map(get_pair).collect(), schema: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn build_argument(setting: &Setting, help: String) -> Arg {
    let (value, range) = match setting.kind {
        Kind::Toggle => ("on|off", String::new()),
        Kind::Number { min, max } => ("N", format!(" [{min} to {max}]")),
        Kind::Size { min, max } => ("WxH", format!(" [{min} to {max}]")),
        Kind::Point => ("X,Y", String::new()),
        Kind::Choice(choices) | Kind::Gallery(choices) => {
            ("NAME", format!(" [{}]", choices.join(", ")))
        }
        Kind::Color(_) => ("RRGGBB", String::new()),
        Kind::Seed => ("N", " [default: a fresh one]".into()),
        Kind::Text { .. } | Kind::Lines { .. } | Kind::RenderedText { .. } | Kind::Photo => {
            ("TEXT", String::new())
        }
    };
    let default = match setting.default {
        "" | "off" => String::new(),
        default => format!(" [default: {default}]"),
    };
    let help = format!("{}{range}{default}", help.trim_end_matches('.'));
    let flag = Arg::new(setting.name).long(setting.name).value_name(value).help(help);
    match setting.kind {
        Kind::Toggle => flag.num_args(0..=1).require_equals(true).default_missing_value("on"),
        // Lets `--size -3` reach validation, which reports the allowed range.
        _ => flag.allow_hyphen_values(true),
    }
}
