//! The [`GameUi`] implementation.

use quadrille_core::game::{Control, GameUi, Gesture, TutorialStep};
use quadrille_core::scene::{Color, Drawing, Theme};
use quadrille_core::{Message, Millis};

use super::controls::{CONTROLS, name_player};
use super::duel_view::DuelView;
use super::illustration::draw_illustration;
use crate::description::describe_result;
use crate::state::COUNTDOWN_DURATION;
use crate::{DuelGame, DuelState};

const BLUE_CONTROLS: &[&str] = &["blue-up", "blue-left", "blue-down", "blue-right"];
const RED_CONTROLS: &[&str] = &["red-up", "red-left", "red-down", "red-right"];

impl GameUi for DuelGame {
    const ACCENT: Color = Color::from_hex(0x3b7423);
    const CONTROLS: &'static [Control] = CONTROLS;
    const TUTORIAL_STEPS: &'static [TutorialStep] = &[
        TutorialStep::new("duel-lesson-blue", BLUE_CONTROLS, Gesture::SwipeUp)
            .applicable_when(|settings| settings.get_text("blue") == "person"),
        TutorialStep::new("duel-lesson-red", RED_CONTROLS, Gesture::SwipeDown)
            .applicable_when(|settings| settings.get_text("red") == "person"),
    ];
    const RESUME_DELAY: Millis = COUNTDOWN_DURATION;

    type View = DuelView;

    fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
        draw_illustration(name, theme)
    }

    fn describe_outcome(state: &DuelState) -> Message {
        describe_result(state.duel(), |side| name_player(state, side))
            .unwrap_or(Message::new("duel"))
    }
}
