//! The traits that a game implements.
//!
//! ```text
//! Input -> View -> Action -> Rules -> Event -> View -> Scene
//! ```
//!
//! A [`Game`] is headless: it names a settings schema, a generator, its [`Rules`] and its
//! [`GameSolver`]. [`GameUi`] adds controls and a [`View`], which only a front end compiles.

mod definition;
mod input;
mod panel;
mod rules;
mod score;
mod solver;
mod view;

pub use definition::{Game, GeneratedPuzzle, GenerationJob, GenerationResult};
pub use input::{Control, Gesture, Input, Pointer, PointerPhase, TutorialStep};
pub use panel::{Icon, Panel, ToolbarButton};
pub use rules::{ActionStatus, BotLevel, Outcome, PlayerId, Rules, UndoPoint};
pub use score::{MetricValue, Score, Stat};
pub use solver::{GameSolver, NoSolver};
pub use view::{GameUi, Note, ScoreImporter, View, ViewContext, Viewport};
