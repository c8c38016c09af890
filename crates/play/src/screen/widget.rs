//! The widgets that every screen is made of.

use std::sync::Arc;

use quadrille_core::game::Icon;
use quadrille_core::scene::{Color, Drawing};
use serde::{Serialize, Serializer};

use crate::command::Command;
use crate::words::Words;

/// A control, a text, or a group of other widgets.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Widget {
    /// Its type.
    pub kind: WidgetKind,
    /// A stable id for tests and the DOM; empty unless the widget is interactive.
    pub id: String,
    /// What to send as [`Event::Command`](crate::Event::Command) when it is activated.
    #[serde(skip)]
    pub command: Option<Command>,
    /// Its text, or its accessible name.
    pub label: String,
    /// Its current value, as text.
    pub value: String,
    /// A description in small type.
    pub help: String,
    /// Its icon.
    #[serde(serialize_with = "serialize_path_data")]
    pub icon: Option<Icon>,
    /// Its illustration.
    pub illustration: Option<Illustration>,
    /// Its visual emphasis.
    pub style: WidgetStyle,
    /// Replaces the theme's accent colour in a row of touch buttons.
    #[serde(serialize_with = "serialize_optional_hex")]
    pub accent: Option<Color>,
    /// Whether it is switched on or selected; `None` if it has no such state.
    pub checked: Option<bool>,
    /// Whether it can be activated.
    pub enabled: bool,
    /// Whether `value` was rejected. The notice gives the cause.
    pub is_invalid: bool,
    /// Whether a narrow screen omits it.
    pub wide_only: bool,
    /// The members of a group.
    pub children: Vec<Widget>,
}

/// The type of a widget. Input widgets pass their value to [`Command::with_value`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "name", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum WidgetKind {
    Heading,
    /// `label`, followed by `value` in bold.
    Text,
    /// `illustration`, with `label` as its caption.
    Illustration,
    /// A progress bar; `value` is the percentage, or empty if that is unknown.
    Progress,
    /// `icon` or `illustration` with `label`, followed by `value`.
    Button,
    /// Sends [`Event::TouchButton`](crate::Event::TouchButton).
    TouchButton,
    /// Opens a file picker, and sends [`Event::PhotoOpened`](crate::Event::PhotoOpened) or
    /// [`Event::FileOpened`](crate::Event::FileOpened).
    File {
        photo: bool,
    },
    /// Sends `on` or `off`.
    Toggle,
    /// Sends its position while it is dragged; `value` is the displayed text.
    Slider {
        min: u32,
        max: u32,
        step: u32,
        position: u32,
    },
    /// Sends its text on Enter or on losing focus.
    TextField {
        multiline: bool,
        numeric: bool,
    },
    /// A drop-down list of `(value, label)` options.
    Select {
        options: Vec<(String, String)>,
    },
    /// Sends `#rrggbb`.
    Color,
    /// Its children side by side, wrapping.
    Row,
    /// Its children side by side in equal widths, each icon or illustration above its label.
    Toolbar,
    /// One line of a list; the first child takes the remaining width.
    ListItem,
    /// Its children in as many equal columns as fit.
    Grid,
    /// Its children stacked on a surface with its own accent colour.
    Card {
        #[serde(serialize_with = "serialize_hex")]
        accent: Color,
    },
    /// Its children, collapsed under `label`.
    Disclosure,
}

/// The visual emphasis of a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WidgetStyle {
    /// The default.
    Plain,
    /// In the accent colour: the most likely action.
    Primary,
    /// Small and muted.
    Quiet,
    /// Only the icon, with the label as its tooltip.
    Icon,
}

/// A drawing that is scaled to fit its widget. It serialises as its revision and aspect ratio.
#[derive(Clone, Debug, PartialEq)]
pub struct Illustration(pub Arc<Drawing>);

impl Serialize for Illustration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let aspect = self.0.size * (1000.0 / self.0.size.x);
        [self.0.revision(), aspect.x as u32, aspect.y as u32].serialize(serializer)
    }
}

fn serialize_path_data<S: Serializer>(icon: &Option<Icon>, to: S) -> Result<S::Ok, S::Error> {
    icon.map(|icon| icon.0).serialize(to)
}

fn serialize_hex<S: Serializer>(color: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(color)
}

fn serialize_optional_hex<S: Serializer>(color: &Option<Color>, to: S) -> Result<S::Ok, S::Error> {
    color.map(|color| color.to_string()).serialize(to)
}

impl Widget {
    /// Creates an enabled, plain widget that has only a label.
    pub fn new(kind: WidgetKind, label: String) -> Self {
        Self {
            kind,
            label,
            id: String::new(),
            command: None,
            value: String::new(),
            help: String::new(),
            icon: None,
            illustration: None,
            style: WidgetStyle::Plain,
            accent: None,
            checked: None,
            enabled: true,
            is_invalid: false,
            wide_only: false,
            children: Vec::new(),
        }
    }

    pub(crate) fn new_heading(label: String) -> Self {
        Self::new(WidgetKind::Heading, label)
    }

    pub(crate) fn new_text(label: String) -> Self {
        Self::new(WidgetKind::Text, label)
    }

    pub(crate) fn new_group(kind: WidgetKind, children: Vec<Self>) -> Self {
        Self { children, ..Self::new(kind, String::new()) }
    }

    /// Creates a button whose label is the message named by the id of `command`, up to any colon.
    pub(crate) fn new_button(words: &Words, command: impl Into<Command>, icon: Icon) -> Self {
        let button = Self::new(WidgetKind::Button, String::new()).with_command(command);
        let label = words.translate_key(button.id.split(':').next().unwrap_or_default());
        Self { label, icon: Some(icon), ..button }
    }

    pub(crate) fn new_icon_button(words: &Words, command: impl Into<Command>, icon: Icon) -> Self {
        Self::new_button(words, command, icon).with_style(WidgetStyle::Icon)
    }

    pub(crate) fn with_command(self, command: impl Into<Command>) -> Self {
        let command = command.into();
        Self { id: command.to_string(), command: Some(command), ..self }
    }

    pub(crate) fn with_label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn with_value(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn with_style(self, style: WidgetStyle) -> Self {
        Self { style, ..self }
    }

    pub(crate) fn with_illustration(self, illustration: Option<Illustration>) -> Self {
        Self { illustration, ..self }
    }

    pub(crate) fn with_enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn with_wide_only(self, wide_only: bool) -> Self {
        Self { wide_only, ..self }
    }
}
