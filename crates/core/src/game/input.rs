//! Device-independent input.

use crate::Settings;
use crate::scene::Vec2;

/// A named input with its default bindings.
///
/// `play` handles undo, redo, new game and pause. It reserves `KeyU`, `Backspace`, `KeyY`, `KeyR`,
/// `KeyN` and `Escape`, and the gamepad's `back` and `start`.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// Unique in its game.
    pub name: &'static str,
    /// The index of the gamepad that operates it, or `None` for any.
    pub player: Option<u8>,
    /// Keys by their W3C `code`, such as `ArrowLeft`, `KeyA` or `Space`.
    pub keys: &'static [&'static str],
    /// Gamepad buttons: `up`, `right`, `down`, `left` (the stick too), `a`, `b`, `x`, `y`, `l`, `r`.
    pub buttons: &'static [&'static str],
    /// Whether it auto-repeats while held.
    pub repeats: bool,
}

impl Control {
    /// A control for any player that does not repeat.
    pub const fn new(
        name: &'static str,
        keys: &'static [&'static str],
        buttons: &'static [&'static str],
    ) -> Self {
        Self { name, player: None, keys, buttons, repeats: false }
    }

    /// Sets [`Control::repeats`].
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Sets [`Control::player`].
    pub const fn for_player(self, player: u8) -> Self {
        Self { player: Some(player), ..self }
    }
}

/// An input event. Game time has already advanced to its timestamp.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Input {
    /// The named control was pressed, by a key, a gamepad or an on-screen button.
    Press(&'static str),
    /// The control was released, or the game is about to pause or lose focus.
    Release(&'static str),
    /// A mouse, pen or finger on the board.
    Pointer(Pointer),
    /// The wheel scrolled by `notches`, positive away from the player.
    Wheel { position: Vec2, notches: f32 },
}

/// A mouse, pen or finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// Distinguishes simultaneous pointers.
    pub id: u32,
    /// The kind of event.
    pub phase: PointerPhase,
    /// The position in scene coordinates.
    pub position: Vec2,
    /// Whether it is a finger.
    pub is_touch: bool,
}

/// The kind of a pointer event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// Moved while released.
    Hover,
    /// Pressed.
    Down,
    /// Moved while pressed.
    Drag,
    /// Released.
    Up,
    /// Cancelled by the system.
    Cancel,
}

/// One illustration in a tutorial: the bindings of some controls, or a gesture.
#[derive(Clone, Copy, Debug)]
pub struct TutorialStep {
    /// The message key of a short caption.
    pub caption: &'static str,
    /// Shown for a keyboard or gamepad. Four are laid out as up, left, down and right.
    pub controls: &'static [&'static str],
    /// Shown for touch, and for the others where there are no controls.
    pub gesture: Option<Gesture>,
    /// Returns whether a game with these settings has the controls.
    pub when: fn(&Settings) -> bool,
}

impl TutorialStep {
    /// Returns a step that shows `controls`, or `gesture` on a touch screen.
    pub const fn new(caption: &'static str, controls: &'static [&str], gesture: Gesture) -> Self {
        Self { caption, controls, gesture: Some(gesture), when: |_| true }
    }

    /// Sets [`TutorialStep::when`].
    pub const fn applicable_when(self, when: fn(&Settings) -> bool) -> Self {
        Self { when, ..self }
    }
}

/// A touch gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Gesture {
    Tap,
    Drag,
    Sideways,
    SwipeUp,
    SwipeDown,
    Pinch,
}
