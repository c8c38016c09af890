//! The [`GameUi`] implementation.

use quadrille_core::game::{Control, GameUi, Gesture, ScoreImporter, TutorialStep};
use quadrille_core::scene::{Color, Drawing, Theme};
use quadrille_core::{Message, Settings};

use super::blocks_view::BlocksView;
use super::illustration::draw_illustration;
use crate::{BlocksGame, Ending, Mode, Round, parse_legacy_records};

impl GameUi for BlocksGame {
    const ACCENT: Color = Color::from_hex(0x7446b8);
    // No control auto-repeats, because the rules implement key repeat.
    const CONTROLS: &'static [Control] = &[
        Control::new("left", &["ArrowLeft"], &["left"]),
        Control::new("right", &["ArrowRight"], &["right"]),
        Control::new("down", &["ArrowDown"], &["down"]),
        Control::new("drop", &["Space"], &["up"]),
        Control::new("clockwise", &["ArrowUp", "KeyX"], &["a"]),
        Control::new("anticlockwise", &["KeyZ"], &["b"]),
        Control::new("half-turn", &["KeyA"], &["x"]),
        Control::new("hold", &["KeyC", "ShiftLeft", "ShiftRight"], &["l", "r"]),
        Control::new("hint", &["KeyH"], &["y"]),
        Control::new("watch", &["KeyW"], &[]),
    ];
    const TUTORIAL_STEPS: &'static [TutorialStep] = &[
        TutorialStep::new("blocks-lesson-move", &["left", "right"], Gesture::Sideways),
        TutorialStep::new("blocks-lesson-turn", &["clockwise"], Gesture::Tap),
        TutorialStep::new("blocks-lesson-drop", &["drop"], Gesture::SwipeDown),
        TutorialStep::new("blocks-control-hold", &["hold"], Gesture::SwipeUp)
            .applicable_when(|settings| Mode::from_settings(settings) != Mode::Classic),
    ];
    const SCORE_IMPORTER: Option<ScoreImporter> = Some(|text| Ok(parse_legacy_records(text)?));

    type View = BlocksView;

    fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
        draw_illustration(name, theme)
    }

    fn allows_race(settings: &Settings) -> bool {
        Mode::from_settings(settings) == Mode::Sprint
    }

    fn describe_outcome(round: &Round) -> Message {
        match (round.ending(), round.line_goal()) {
            (Some(Ending::Goal), Some(goal)) => {
                Message::new("blocks-goal-reached").with("lines", goal)
            }
            (Some(Ending::TimeUp), _) => Message::new("blocks-time-up"),
            _ => Message::new("blocks-topped-out"),
        }
    }
}
