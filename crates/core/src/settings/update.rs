//! Changing one setting at a time, as a form does.

use super::kind::truncate_for_error;
use super::query::parse_query;
use super::schema::{Role, Schema, Settings};
use crate::Error;

impl Settings {
    /// The inverse of [`Settings::to_snapshot`].
    ///
    /// # Errors
    /// Returns [`Error::MissingValue`] for a pair without `=`, or an error of [`Self::set_value`].
    pub fn from_snapshot(schema: &'static Schema, snapshot: &str) -> Result<Self, Error> {
        let mut settings = Self::new(schema);
        for (name, value) in &parse_query(snapshot)? {
            settings.set_value(name, value)?;
        }
        Ok(settings)
    }

    /// Sets one value and updates its dependents, as a form does. `preset` applies a preset.
    ///
    /// # Errors
    /// Returns [`Error::BadChoice`] for an unknown preset, or an error of [`Self::set_value`].
    pub fn set_with_dependents(&mut self, name: &str, text: &str) -> Result<(), Error> {
        if name == "preset" && !self.schema.presets.is_empty() {
            let pairs = parse_query(self.schema.find_preset(text)?.1)?;
            return pairs.iter().try_for_each(|(name, text)| self.set_with_dependents(name, text));
        }
        self.set_value(name, text)?;
        (self.schema.update_dependents)(self, name);
        Ok(())
    }

    /// Sets one value without updating its dependents.
    ///
    /// # Errors
    /// Returns [`Error::UnknownSetting`], or an error with the range that `text` is outside.
    pub fn set_value(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let index = self.schema.require_index(name)?;
        let setting = &self.schema.settings[index];
        self.values[index] = match text.trim() {
            text if text == setting.default => setting.default.into(),
            // A leading tab is an empty cell, and leading blank lines count in line numbers.
            _ if matches!(setting.kind, super::Kind::Lines { .. }) => {
                setting.kind.parse_value(setting.name, text)?.into()
            }
            text => setting.kind.parse_value(setting.name, text)?.into(),
        };
        Ok(())
    }

    /// Sets the seed, if the schema has one.
    pub fn set_seed(&mut self, seed: u64) {
        _ = self.set_value("seed", &seed.to_string());
    }

    /// Copies the values that have one of `roles` from `other`, which must have the same schema.
    pub fn copy_roles(&mut self, other: &Self, roles: &[Role]) {
        for (index, setting) in self.schema.settings.iter().enumerate() {
            if roles.contains(&setting.role) {
                self.values[index].clone_from(&other.values[index]);
            }
        }
    }
}

impl Schema {
    pub(super) fn require_index(&self, name: &str) -> Result<usize, Error> {
        self.find_index(name).ok_or_else(|| Error::UnknownSetting {
            name: truncate_for_error(name),
            known: join_names(self.settings.iter().map(|setting| setting.name)),
        })
    }

    /// Returns the canonical name and the query of the preset `name`.
    pub(super) fn find_preset(&self, name: &str) -> Result<(&'static str, &'static str), Error> {
        let preset = self.presets.iter().find(|preset| preset.0.eq_ignore_ascii_case(name.trim()));
        preset.copied().ok_or_else(|| Error::BadChoice {
            name: "preset",
            value: truncate_for_error(name),
            known: join_names(self.presets.iter().map(|preset| preset.0)),
        })
    }
}

fn join_names(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
