//! Command-line arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use quadrille_core::settings::split_id;
use quadrille_core::{AnyError, Settings};
use quadrille_play::Error::UnknownGame;
use quadrille_play::{Catalogue, GameEntry};

use crate::error::Error;

/// The routes that are neither a game nor a form.
const SCREEN_NAMES: [&str; 3] = ["journey", "album", "profiles"];

pub enum Request {
    Help { games: String },
    Version,
    Play(StartOptions),
}

#[derive(Default)]
pub struct StartOptions {
    /// A game id, a game name, or empty for the home screen.
    pub route: String,
    pub file: Option<PathBuf>,
    pub full_screen: bool,
}

impl Request {
    /// Parses `arguments`. A game id is validated here, so that its error goes to the terminal.
    pub fn parse(
        arguments: impl Iterator<Item = OsString>,
        catalogue: &Catalogue,
    ) -> Result<Self, AnyError> {
        let games = catalogue.games.iter().map(GameEntry::name).collect::<Vec<_>>().join(", ");
        let forms = catalogue.exporter.iter().flat_map(|exporter| exporter.forms.iter().copied());
        let schemas = catalogue.games.iter().map(|game| game.schema).chain(forms);
        let truncate = |text: &str| text.chars().take(40).collect();
        let mut options = StartOptions::default();
        for argument in arguments {
            let text = argument.to_string_lossy();
            let (name, query) = split_id(&text);
            let schema = schemas.clone().find(|schema| schema.name.eq_ignore_ascii_case(name));
            let has_target = !options.route.is_empty() || options.file.is_some();
            match (&*text, schema) {
                ("-h" | "--help", _) => return Ok(Self::Help { games }),
                ("-V" | "--version", _) => return Ok(Self::Version),
                ("--full-screen" | "--fullscreen", _) => options.full_screen = true,
                _ if text.starts_with('-') || has_target => {
                    return Err(Error::InvalidArgument { argument: truncate(&text) }.into());
                }
                _ if SCREEN_NAMES.contains(&name) => options.route = text.into(),
                (_, Some(schema)) => {
                    Settings::from_query(schema, query)?.validate()?;
                    options.route = text.into();
                }
                _ if PathBuf::from(&argument).is_file() => options.file = Some(argument.into()),
                _ => return Err(UnknownGame { name: truncate(name), known: games }.into()),
            }
        }
        Ok(Self::Play(options))
    }
}
