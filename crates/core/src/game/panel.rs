//! The buttons and text that a view shows around its board.

use super::score::Stat;
use crate::Message;
use crate::scene::Color;

/// A view's buttons and text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    /// Buttons that press and release a control.
    pub buttons: Vec<ToolbarButton>,
    /// Buttons for touch screens, pressed while held, and grouped by their control's player.
    pub touch_buttons: Vec<ToolbarButton>,
    /// The view's own statistics, shown after those of the rules.
    pub stats: Vec<Stat>,
    /// Whether the scene shows the statistics, so that only a screen reader needs them.
    pub are_stats_drawn: bool,
    /// One short line, such as a hint. It stays visible under the outcome.
    pub status: Option<Message>,
    /// The sprite pack that the view uses. Its drawings are invalidated when the pack arrives.
    pub art_pack: Option<&'static str>,
}

/// A button for a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ToolbarButton {
    /// The name of the control, whose message labels it.
    pub control: &'static str,
    /// The icon.
    pub icon: Icon,
    /// The state of a toggle button, or `None` for a push button.
    pub toggle_state: Option<bool>,
    /// Whether it can be pressed.
    pub is_enabled: bool,
    /// Whether it stays visible on a phone. At most two should.
    pub is_primary: bool,
    /// The colour of its player, for a touch button.
    pub accent: Option<Color>,
}

impl ToolbarButton {
    /// Returns an enabled button that a phone shows only in the overflow menu.
    pub const fn new(control: &'static str, icon: Icon) -> Self {
        Self {
            control,
            icon,
            toggle_state: None,
            is_enabled: true,
            is_primary: false,
            accent: None,
        }
    }

    /// Sets [`ToolbarButton::is_primary`].
    pub const fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// Sets [`ToolbarButton::toggle_state`].
    pub const fn with_toggle_state(self, on: bool) -> Self {
        Self { toggle_state: Some(on), ..self }
    }

    /// Sets [`ToolbarButton::is_enabled`].
    pub const fn with_enabled(self, with_enabled: bool) -> Self {
        Self { is_enabled: with_enabled, ..self }
    }
}

/// SVG path data in a 24x24 view box, stroked 2 wide with round caps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

#[allow(missing_docs)]
impl Icon {
    pub const UP: Self = Self("M12 19V5M6 11l6-6 6 6");
    pub const RIGHT: Self = Self("M5 12h14M13 6l6 6-6 6");
    pub const DOWN: Self = Self("M12 5v14M6 13l6 6 6-6");
    pub const LEFT: Self = Self("M19 12H5M11 6l-6 6 6 6");
    pub const HINT: Self = Self("M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4");
    pub const SOLVE: Self = Self("M6 21V4M6 5h13l-3.5 4 3.5 4H6");
    pub const EYE: Self = Self("M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const CLOCKWISE: Self = Self("M19 14a7.3 7.3 0 1 1-1-6M19 3v5.5h-5.5");
    pub const ANTICLOCKWISE: Self = Self("M5 14a7.3 7.3 0 1 0 1-6M5 3v5.5h5.5");
}
