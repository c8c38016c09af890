//! Schemas and the values that they describe. Forms, flags, ids and validation derive from them.

use std::borrow::Cow;

use super::kind::Kind;
use crate::scene::{Color, Theme};
use crate::{AnyError, Point, Size};

/// The settings of a game or a form.
///
/// Its message keys are `NAME` for itself, `NAME-SETTING` for each setting, `NAME-SETTING-CHOICE`
/// for each choice and `NAME-preset-PRESET` for each preset.
#[derive(Debug)]
pub struct Schema {
    /// The part of a game id before the query.
    pub name: &'static str,
    /// The settings, in the order of forms and ids.
    pub settings: &'static [Setting],
    /// Preset names with their queries. A game's card offers `easy`, and `daily` is the puzzle of
    /// the day.
    pub presets: &'static [(&'static str, &'static str)],
    /// Called with the name of a changed setting, to update the settings that depend on it. If a
    /// setting overrides another, it must come first, and the other must reset it: that is how
    /// [`Settings::set_all`] detects their conflict.
    pub update_dependents: fn(&mut Settings, &str),
    /// Rejects an invalid combination of individually valid values.
    pub validate: fn(&Settings) -> Result<(), AnyError>,
}

impl Schema {
    /// Creates a schema of independent settings with no presets.
    pub const fn new(name: &'static str, settings: &'static [Setting]) -> Self {
        Self { name, settings, presets: &[], update_dependents: |_, _| {}, validate: |_| Ok(()) }
    }

    pub(super) fn find_index(&self, name: &str) -> Option<usize> {
        // A string comparison is a function call in WebAssembly, so compare the first byte first.
        let matches = |other: &str| other.bytes().next() == name.bytes().next() && other == name;
        self.settings.iter().position(|setting| matches(setting.name))
    }
}

/// A test of a setting's value.
pub type Predicate = fn(&str) -> bool;

/// The description of one setting.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// The name in ids and flags.
    pub name: &'static str,
    /// The type and range.
    pub kind: Kind,
    /// The default as text; empty if the setting is optional.
    pub default: &'static str,
    /// What the setting affects.
    pub role: Role,
    /// Where forms show the setting.
    pub visibility: Visibility,
    /// Whether ids include the default value. If not, a puzzle setting's default can never change.
    pub always_in_id: bool,
    /// The name of the setting that controls this one, and a predicate on its value. While that is
    /// false this setting is not applicable, and forms and ids omit it.
    pub condition: Option<(&'static str, Predicate)>,
    /// Whether forms offer the given choice, given the other settings.
    pub is_offered: fn(&Settings, &str) -> bool,
    /// A predicate on an explicit value, and the setting that takes such a value in its place.
    pub redirect: Option<(Predicate, &'static str)>,
}

impl Setting {
    /// The seed, which every game has.
    pub const SEED: Self = Self::new("seed", Role::Puzzle, Kind::Seed, "");

    /// Creates a setting that is always applicable, with [`Visibility::Advanced`].
    pub const fn new(name: &'static str, role: Role, kind: Kind, default: &'static str) -> Self {
        Self {
            name,
            kind,
            default,
            role,
            visibility: Visibility::Advanced,
            always_in_id: false,
            condition: None,
            redirect: None,
            is_offered: |_, _| true,
        }
    }

    /// Sets [`Setting::visibility`].
    pub const fn with_visibility(self, visibility: Visibility) -> Self {
        Self { visibility, ..self }
    }

    /// Sets [`Setting::always_in_id`].
    pub const fn always_in_id(self) -> Self {
        Self { always_in_id: true, ..self }
    }

    /// Sets [`Setting::condition`].
    pub const fn applicable_when(self, controller: &'static str, predicate: Predicate) -> Self {
        Self { condition: Some((controller, predicate)), ..self }
    }

    /// Passes an explicit value that satisfies `predicate` to the setting `target`.
    pub const fn redirected_when(self, predicate: Predicate, target: &'static str) -> Self {
        Self { redirect: Some((predicate, target)), ..self }
    }

    /// Sets [`Setting::is_offered`].
    pub const fn offered_when(self, is_offered: fn(&Settings, &str) -> bool) -> Self {
        Self { is_offered, ..self }
    }
}

/// What a setting affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It defines the puzzle and is part of the id. Changing it starts a new game.
    Puzzle,
    /// It guides generation, as a level does. The id holds only the resulting puzzle settings.
    GeneratorHint,
    /// It changes how the puzzle is drawn, on screen and in files.
    Appearance,
    /// It is the player's preference, such as key repeat timing.
    Preference,
}

/// Where forms show a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Visibility {
    /// Beside the board.
    Primary,
    /// A number or square size: a slider beside the board, and its full range in the dialog.
    Slider { min: u32, max: u32, step: u32 },
    /// In the settings dialog.
    Advanced,
    /// Nowhere; for generated values such as a packed mask.
    Hidden,
}

/// A valid value for each setting of a schema.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(super) schema: &'static Schema,
    pub(super) values: Vec<Cow<'static, str>>,
}

impl Settings {
    /// Creates the default settings of `schema`.
    pub fn new(schema: &'static Schema) -> Self {
        let values = schema.settings.iter().map(|setting| setting.default.into()).collect();
        Self { schema, values }
    }

    /// Returns the schema.
    pub fn schema(&self) -> &'static Schema {
        self.schema
    }

    /// Iterates over the settings that apply with the current values.
    pub fn applicable_settings(&self) -> impl Iterator<Item = &'static Setting> {
        self.schema.settings.iter().filter(|setting| self.is_applicable(setting))
    }

    pub(super) fn is_applicable(&self, setting: &Setting) -> bool {
        setting.condition.is_none_or(|(controller, predicate)| predicate(self.get_text(controller)))
    }

    /// Checks the combination of values.
    ///
    /// # Errors
    /// Returns the error of [`Schema::validate`].
    pub fn validate(&self) -> Result<(), AnyError> {
        (self.schema.validate)(self)
    }

    /// Returns a value as text, which is empty if the setting is unset.
    pub fn get_text(&self, name: &str) -> &str {
        let index = self.schema.find_index(name);
        debug_assert!(index.is_some(), "schema {} has no setting {name}", self.schema.name);
        index.map_or("", |index| &self.values[index])
    }

    /// Whether an optional setting has a value.
    pub fn is_set(&self, name: &str) -> bool {
        !self.get_text(name).is_empty()
    }

    /// Whether a toggle is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.get_text(name) == "on"
    }

    /// Returns a number, or 0 if it is unset.
    pub fn get_number(&self, name: &str) -> u32 {
        self.get_text(name).parse().unwrap_or_default()
    }

    /// Returns a size, or 0x0 if it is unset.
    pub fn get_size(&self, name: &str) -> Size {
        self.get_text(name).parse().unwrap_or_default()
    }

    /// Returns a position, or `None` if it is unset.
    pub fn get_point(&self, name: &str) -> Option<Point> {
        self.get_text(name).parse().ok()
    }

    /// Returns a colour, or that of `theme` if it is unset.
    pub fn get_color(&self, name: &str, theme: &Theme) -> Color {
        let kind = self.schema.find_index(name).map(|index| self.schema.settings[index].kind);
        self.get_text(name).parse().unwrap_or_else(|_| match kind {
            Some(Kind::Color(theme_color)) => theme_color(theme),
            _ => theme.foreground,
        })
    }

    /// Returns the seed, or 0 if it is unset. Front ends set a random seed before generation.
    pub fn seed(&self) -> u64 {
        self.get_text("seed").parse().unwrap_or_default()
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.schema.name == other.schema.name && self.values == other.values
    }
}
