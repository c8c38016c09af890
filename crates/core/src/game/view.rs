//! A game's user interface.

use std::sync::Arc;

use super::definition::Game;
use super::input::{Control, Input, TutorialStep};
use super::panel::Panel;
use super::rules::{PlayerId, Rules};
use super::score::Score;
use super::solver::GameSolver;
use crate::scene::{Color, Drawing, Image, Rect, Theme, Vec2};
use crate::{AnyError, Message, Millis, Scene, Settings};

/// What a front end needs in addition to the headless [`Game`].
pub trait GameUi: Game {
    /// The accent colour, dark enough for white text.
    const ACCENT: Color;
    /// The controls. Each has the message `NAME-control-CONTROL`.
    const CONTROLS: &'static [Control];
    /// The tutorial for a new player.
    const TUTORIAL_STEPS: &'static [TutorialStep] = &[];
    /// How long a real-time game's clock waits after a pause or a reload; at most the time played.
    const RESUME_DELAY: Millis = 0;
    /// The file extensions that a puzzle exports to. The first is offered beside the board.
    const EXPORT_FORMATS: &'static [&'static str] = &[];
    /// Parses another program's score file, offered under the message `NAME-import`.
    const SCORE_IMPORTER: Option<ScoreImporter> = None;

    /// The board's input handling and drawing.
    type View: View<Self>;

    /// Draws a scalable illustration with no text. `name` is `card` (4:3) for the home screen,
    /// `easy` (square) for the easy preset, or a choice of a
    /// [`Gallery`](crate::settings::Kind::Gallery) (square).
    fn draw_illustration(name: &str, theme: &Theme) -> Drawing;

    /// Returns whether games with `settings` can be raced. The view then draws
    /// [`ViewContext::ghost`].
    fn allows_race(_settings: &Settings) -> bool {
        false
    }

    /// Returns the headline for the finished game `state`.
    fn describe_outcome(state: &Self::Rules) -> Message;
}

/// Parses the scores in a text file.
pub type ScoreImporter = fn(&str) -> Result<Vec<Score>, AnyError>;

type SearchRequest<G> = <<G as Game>::Solver as GameSolver<<G as Game>::Rules>>::Request;
type SearchResponse<G> = <<G as Game>::Solver as GameSolver<<G as Game>::Rules>>::Response;

/// Maps input to actions, and state to a scene. Cursors, drags and animations are view state, and
/// are never undone or saved.
pub trait View<G: Game>: Sized {
    /// Creates the view of a game that was just generated or resumed.
    fn new(context: &mut dyn ViewContext<G>) -> Self;

    /// Copies what outlasts a game, such as cached drawings, from the `previous` view.
    fn inherit_state(&mut self, _previous: &Self) {}

    /// Handles `input`. Also called after the end and in a replay, where actions are rejected.
    fn handle_input(&mut self, context: &mut dyn ViewContext<G>, input: Input);

    /// Handles an event from the rules, in play or in a replay.
    fn handle_event(&mut self, _: &mut dyn ViewContext<G>, _: <G::Rules as Rules>::Event) {}

    /// Handles the response to the latest [`ViewContext::request_search`].
    fn handle_search_result(&mut self, _: &mut dyn ViewContext<G>, _: SearchResponse<G>) {}

    /// Called after undo, redo or a seek, which emit no events and cancel any search.
    fn resync_state(&mut self, _context: &mut dyn ViewContext<G>) {}

    /// Called when the viewport, the photo, the language or a setting changes.
    fn invalidate_drawings(&mut self, _context: &mut dyn ViewContext<G>) {}

    /// Called before each frame. Returns whether an animation needs another frame.
    fn update_animations(&mut self, _context: &mut dyn ViewContext<G>) -> bool {
        false
    }

    /// Adds the board to `scene`, which is empty and has the viewport's size.
    fn draw(&mut self, context: &dyn ViewContext<G>, scene: &mut Scene);

    /// Returns the buttons and text around the board. Called every frame.
    fn build_panel(&self, _context: &dyn ViewContext<G>) -> Panel {
        Panel::default()
    }

    /// Describes the state for a screen reader that focuses the board.
    fn describe_state(&self, _context: &dyn ViewContext<G>) -> Option<Message> {
        None
    }
}

/// Everything that a view can read and request.
pub trait ViewContext<G: Game> {
    /// The current state.
    fn rules(&self) -> &G::Rules;
    /// In a race, the state of the opposing run at the current game time.
    fn ghost(&self) -> Option<&G::Rules>;
    /// The puzzle's settings, with the player's current appearance settings and preferences.
    fn settings(&self) -> &Settings;
    /// The area in which the board is drawn.
    fn viewport(&self) -> &Viewport;
    /// The player's photo, once it is loaded and while its setting applies.
    fn photo(&self) -> Option<&Arc<Image>>;
    /// A monotonic clock for animations, which never pauses.
    fn now(&self) -> Millis;
    /// The time that the rules have advanced to.
    fn game_time(&self) -> Millis;
    /// The remaining part of [`GameUi::RESUME_DELAY`].
    fn resume_delay(&self) -> Millis;
    /// Whether actions are accepted: not in a replay, in a pause or after the end.
    fn is_live(&self) -> bool;
    /// Returns the games that `player` has won in the current series, or `None` in a replay.
    fn count_series_wins(&self, player: PlayerId) -> Option<u32>;
    /// Returns the text of `message` in the player's language.
    fn translate(&self, message: &Message) -> String;

    /// Applies and logs a local player's `action` at the current game time, and returns whether it
    /// was accepted. Its events reach the view after the current call returns.
    fn submit_action(&mut self, action: <G::Rules as Rules>::Action) -> bool;
    /// Starts [`GameSolver::create_search_job`], and cancels any pending search.
    fn request_search(&mut self, request: SearchRequest<G>);
    /// Marks the game as assisted by a hint or a solver, which its records then show.
    fn mark_assisted(&mut self);
    /// Changes and stores an appearance setting or a preference. An invalid `value` is ignored.
    fn set_setting(&mut self, name: &str, value: &str);
    /// Plays `notes` in sequence, unless sound is off.
    fn play_sound(&mut self, notes: &[Note]);
    /// Sends `message` to a screen reader.
    fn announce(&mut self, message: Message);
}

/// The area in which a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In whole device pixels, at least 1 in each dimension.
    pub size: Vec2,
    /// Device pixels for each CSS pixel.
    pub pixel_ratio: f32,
    /// The colours.
    pub theme: Theme,
    /// Whether to skip animations.
    pub reduced_motion: bool,
}

impl Viewport {
    /// The whole area, from the origin.
    pub const fn bounds(&self) -> Rect {
        Rect::from_origin(Vec2::ZERO, self.size)
    }
}

/// A tone: its MIDI pitch (60 is middle C) and its duration in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note(pub u8, pub u16);
