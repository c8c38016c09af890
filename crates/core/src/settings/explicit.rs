//! Applies the settings that a user gave together, in a link, as flags or as options. Each one
//! takes effect, or the error names the two that conflict.

use super::kind::{Kind, truncate_for_error};
use super::query::parse_query;
use super::schema::{Role, Schema, Settings, Visibility};
use crate::Error;

impl Settings {
    /// Creates the default settings and applies `query`, such as `size=20x20&seed=42`.
    ///
    /// # Errors
    /// The same as [`Settings::apply_query`].
    pub fn from_query(schema: &'static Schema, query: &str) -> Result<Self, Error> {
        let mut settings = Self::new(schema);
        settings.apply_query(query)?;
        Ok(settings)
    }

    /// Passes the pairs of `query` to [`Settings::set_all`].
    ///
    /// # Errors
    /// Returns [`Error::MissingValue`] for a pair without `=`, or an error of [`Self::set_all`].
    pub fn apply_query(&mut self, query: &str) -> Result<(), Error> {
        self.set_all(&parse_query(query)?)
    }

    /// Sets the explicit `pairs` of names and values, independently of their order: the preset
    /// first, then the others in the order of the schema, each with its dependents.
    ///
    /// # Errors
    /// Returns an error of [`Self::set_with_dependents`], or [`Error::Conflict`] if a setting is
    /// given two values, overwrites an earlier one as its dependent, is not applicable, or leaves
    /// nothing of the preset. The settings are then partly changed.
    pub fn set_all(&mut self, pairs: &[(String, String)]) -> Result<(), Error> {
        let schema = self.schema;
        let (mut preset, mut explicit) = (None, Vec::new());
        for (name, text) in pairs {
            if name != "preset" || schema.presets.is_empty() {
                let redirect = schema.settings[schema.require_index(name)?].redirect;
                let target = redirect.filter(|(predicate, _)| predicate(text)).map(|pair| pair.1);
                explicit.push((schema.require_index(target.unwrap_or(name))?, text));
                continue;
            }
            let found = schema.find_preset(text)?;
            if let Some((other, _)) = preset.replace(found).filter(|&other| other != found) {
                let [name, other] = [found.0, other].map(|name| format!("preset={name}"));
                return Err(Error::Conflict { name, other });
            }
            self.set_with_dependents(name, text)?;
        }
        let preset_values = self.clone();
        let (mut expected, mut applied) = (self.clone(), Vec::<usize>::new());
        for (index, setting) in schema.settings.iter().enumerate() {
            for (_, text) in explicit.iter().filter(|pair| pair.0 == index) {
                self.set_with_dependents(setting.name, text)?;
                let conflict = |other| Err(Error::Conflict { name: self.describe(index), other });
                if let Some(&other) = applied.iter().find(|&&other| !self.agrees(&expected, other))
                {
                    return conflict(expected.describe(other));
                }
                if let Some((name, query)) = preset
                    && !self.retains_preset(&preset_values, query)?
                {
                    let conflict = conflict(format!("preset={name}"));
                    // Restore the preset's values if validation can then name the cause.
                    expected.values[index].clone_from(&self.values[index]);
                    self.clone_from(&expected);
                    if self.validate().is_ok() {
                        return conflict;
                    }
                }
                expected.values[index].clone_from(&self.values[index]);
                applied.push(index);
            }
        }
        applied.iter().try_for_each(|&index| self.validate_applicable(index, &applied))
    }

    fn agrees(&self, other: &Self, index: usize) -> bool {
        self.values[index] == other.values[index]
    }

    /// Whether any setting in a preset's `query` is applicable and has its value in `preset_values`.
    fn retains_preset(&self, preset_values: &Self, query: &str) -> Result<bool, Error> {
        let pairs = parse_query(query)?;
        Ok(pairs.iter().filter_map(|pair| self.schema.find_index(&pair.0)).any(|index| {
            self.agrees(preset_values, index) && self.is_applicable(&self.schema.settings[index])
        }))
    }

    /// Rejects the explicit setting `index` if another setting's value makes it ineffective.
    fn validate_applicable(&self, index: usize, explicit: &[usize]) -> Result<(), Error> {
        let setting = &self.schema.settings[index];
        let Some((controller, _)) = setting.condition else { return Ok(()) };
        let other = self.schema.require_index(controller)?;
        // An appearance or a preference is kept for later, unless the user also disabled it.
        let is_deferred = matches!(setting.role, Role::Appearance | Role::Preference)
            && !explicit.contains(&other);
        let is_neutral = matches!(&*self.values[index], "" | "0" | "off");
        (self.is_applicable(setting) || is_deferred || is_neutral).ok_or_else(|| Error::Conflict {
            name: self.describe(index),
            other: self.describe(other),
        })
    }

    /// Formats a setting for an error: `name=value`, or only the name if the value is unreadable.
    fn describe(&self, index: usize) -> String {
        let (setting, value) = (&self.schema.settings[index], &self.values[index]);
        let is_bulk =
            matches!(setting.kind, Kind::Lines { .. }) || setting.visibility == Visibility::Hidden;
        if is_bulk || value.is_empty() {
            return setting.name.into();
        }
        format!("{}={}", setting.name, truncate_for_error(value))
    }
}
