//! The list of games, with their types erased.

use quadrille_core::game::{Control, GameUi, GenerationResult, ScoreImporter, TutorialStep};
use quadrille_core::scene::{Color, Drawing, Image, Theme};
use quadrille_core::settings::{Schema, split_id};
use quadrille_core::{AnyError, Language, Messages, Settings};
use quadrille_session::Recording;

use crate::error::Error;
use crate::journey::Journey;
use crate::view_session::{self, ReplaySummary, ViewEnvironment, ViewSession};
use crate::words::Words;

/// What an [`App`](crate::App) can play and print.
#[derive(Clone)]
pub struct Catalogue {
    /// The games, in the order of the home screen.
    pub games: Vec<GameEntry>,
    /// `None` if nothing can be exported.
    pub exporter: Option<Exporter>,
    /// `None` if there is no journey.
    pub journey: Option<Journey>,
}

impl Catalogue {
    /// Creates a catalogue of `games` with no exports and no journey.
    pub fn new(games: Vec<GameEntry>) -> Self {
        Self { games, exporter: None, journey: None }
    }

    /// Returns the messages of every game and of the exporter.
    pub fn messages(&self) -> impl Iterator<Item = Messages> {
        let exporter_messages = self.exporter.iter().flat_map(|exporter| exporter.messages);
        self.games.iter().map(|game| game.messages).chain(exporter_messages.copied())
    }

    /// Returns the translations of [`Catalogue::messages`] into `language`.
    pub fn create_words(&self, language: Language) -> Words {
        Words::new(language, self.messages())
    }

    /// Applies every action of `recording`, and returns its final state.
    ///
    /// # Errors
    /// Fails if the game is unknown, the puzzle or an action is invalid, or the final state differs
    /// from the recorded fingerprint.
    pub fn verify_replay(&self, recording: &Recording) -> Result<ReplaySummary, AnyError> {
        (self.find_game(split_id(&recording.id).0)?.verify_replay)(recording)
    }

    pub(crate) fn find_game(&self, name: &str) -> Result<GameEntry, Error> {
        let game = self.games.iter().find(|game| game.name().eq_ignore_ascii_case(name));
        game.copied().ok_or_else(|| Error::UnknownGame {
            name: name.chars().take(40).collect(),
            known: self.games.iter().map(GameEntry::name).collect::<Vec<_>>().join(", "),
        })
    }

    pub(crate) fn list_forms(&self) -> &'static [&'static Schema] {
        self.exporter.as_ref().map_or(&[], |exporter| exporter.forms)
    }

    pub(crate) fn list_export_formats(&self, game: &GameEntry) -> &'static [&'static str] {
        if self.exporter.is_some() { game.export_formats } else { &[] }
    }
}

/// The forms and jobs that produce files.
#[derive(Clone)]
pub struct Exporter {
    /// The forms that each produce a PDF. The home screen offers them under their schema's name.
    pub forms: &'static [&'static Schema],
    /// The messages of the forms and of export errors.
    pub messages: &'static [Messages],
    /// One for each form and exportable game. The page's first load has none, so it links none.
    #[cfg(feature = "full")]
    pub job_factories: Vec<crate::worker::ExportJobFactory>,
}

type OpenSession = fn(
    ViewEnvironment,
    &Recording,
    Option<&dyn ViewSession>,
) -> Result<Box<dyn ViewSession>, AnyError>;

/// One game: the items of its [`GameUi`] implementation.
#[derive(Clone, Copy)]
pub struct GameEntry {
    /// Its name and settings.
    pub schema: &'static Schema,
    /// Its controls.
    pub controls: &'static [Control],
    /// Its tutorial.
    pub tutorial_steps: &'static [TutorialStep],
    pub(crate) messages: Messages,
    pub(crate) accent: Color,
    pub(crate) export_formats: &'static [&'static str],
    pub(crate) score_importer: Option<ScoreImporter>,
    pub(crate) draw_illustration: fn(&str, &Theme) -> Drawing,
    pub(crate) generate_puzzle: fn(&mut Settings, Option<&Image>) -> GenerationResult,
    pub(crate) allows_race: fn(&Settings) -> bool,
    pub(crate) open_session: OpenSession,
    verify_replay: fn(&Recording) -> Result<ReplaySummary, AnyError>,
    #[cfg(feature = "full")]
    pub(crate) solver: crate::worker::SolverEntry,
}

impl GameEntry {
    /// Returns the entry of `G`.
    pub fn for_game<G: GameUi>() -> Self {
        Self {
            schema: G::SCHEMA,
            controls: G::CONTROLS,
            tutorial_steps: G::TUTORIAL_STEPS,
            messages: if cfg!(feature = "full") { G::MESSAGES } else { Messages([""; 3]) },
            accent: G::ACCENT,
            export_formats: G::EXPORT_FORMATS,
            score_importer: G::SCORE_IMPORTER,
            draw_illustration: G::draw_illustration,
            generate_puzzle: G::generate_puzzle,
            allows_race: G::allows_race,
            open_session: view_session::open_session::<G>,
            verify_replay: view_session::verify_replay::<G>,
            #[cfg(feature = "full")]
            solver: crate::worker::SolverEntry::for_game::<G>(),
        }
    }

    /// The first part of its ids.
    pub fn name(&self) -> &'static str {
        self.schema.name
    }

    pub(crate) fn has_preset(&self, name: &str) -> bool {
        self.schema.presets.iter().any(|preset| preset.0 == name)
    }
}

#[cfg(feature = "full")]
impl crate::worker::Worker {
    /// Creates a worker for every job of an app with the same `catalogue`.
    pub fn for_catalogue(catalogue: Catalogue) -> Self {
        let worker = Self::new(catalogue.games.iter().map(|game| game.solver).collect());
        worker.with_exporters(catalogue.exporter.map_or_default(|exporter| exporter.job_factories))
    }
}
