//! Screens as data. The page renders them with HTML controls, and the window with egui.
//!
//! ```text
//!   wide                              narrow
//!   header                            header
//!   board           stats, status     stats
//!   touch buttons   card              board
//!                   body              status, touch buttons
//!                                     body, with the card over it
//! ```
//!
//! A screen without a board has only a header and a body. A dialog covers it and takes the focus.

pub(crate) mod icons;
mod widget;

use quadrille_core::scene::Theme;
use serde::{Serialize, Serializer};

pub use widget::{Illustration, Widget, WidgetKind, WidgetStyle};

/// Everything that is displayed around the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Screen {
    /// Which screen this is.
    pub kind: ScreenKind,
    /// The two-letter code of its language.
    pub language: &'static str,
    /// The text of the tab or the title bar.
    pub title: String,
    /// Its colours.
    #[serde(serialize_with = "serialize_css_values")]
    pub theme: Theme,
    /// Whether animations are disabled.
    pub reduced_motion: bool,
    /// The player's background image for the window.
    #[serde(skip)]
    pub background: Option<Illustration>,
    /// The top bar. Its heading takes the remaining width.
    pub header: Vec<Widget>,
    /// The board's accessible name, or `None` if there is no board.
    pub board_label: Option<String>,
    /// Whether the board draws the stats itself, so that only a screen reader needs them.
    pub are_stats_drawn: bool,
    /// One short line, whose space is reserved even when it is empty.
    pub status: String,
    /// A row of touch buttons for each player.
    pub touch_buttons: Vec<Widget>,
    /// What needs attention: the tutorial, a pause, progress or an outcome.
    pub card: Vec<Widget>,
    /// The controls beside the board, or the content of a screen without one.
    pub body: Vec<Widget>,
    /// A modal dialog, unless empty. Its first widget is its header.
    pub dialog: Vec<Widget>,
    /// A message with its buttons, displayed above everything else.
    pub notice: Vec<Widget>,
    /// Whether the next key or gamepad button must reach the app, whichever widget has the focus.
    pub captures_input: bool,
    /// Whether a live game reads the keys: it has no dialog and no card.
    pub is_playing: bool,
}

/// The kinds of [`Screen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum ScreenKind {
    Home,
    Form,
    Game,
    /// A game's board, beside all of its settings and downloads.
    Maker,
    Replay,
    /// The journey's map: a board and a header, with no other widgets.
    Journey,
    Album,
    Profiles,
}

impl Screen {
    /// Returns every widget, including nested ones, in breadth-first order.
    pub fn collect_widgets(&self) -> Vec<&Widget> {
        let Self { header, touch_buttons, card, body, dialog, notice, .. } = self;
        let regions = [header, touch_buttons, card, body, dialog, notice];
        let mut widgets: Vec<_> = regions.into_iter().flatten().collect();
        let mut index = 0;
        while let Some(&widget) = widgets.get(index) {
            widgets.extend(&widget.children);
            index += 1;
        }
        widgets
    }
}

fn serialize_css_values<S: Serializer>(theme: &Theme, serializer: S) -> Result<S::Ok, S::Error> {
    let colors = [
        ("background", theme.background),
        ("surface", theme.surface),
        ("foreground", theme.foreground),
        ("muted", theme.muted),
        ("border", theme.border),
        ("accent", theme.accent),
    ];
    let scheme = ("scheme", if theme.dark { "dark" } else { "light" }.to_owned());
    let values = colors.map(|(name, color)| (name, color.to_string()));
    serializer.collect_map(values.into_iter().chain([scheme]))
}
