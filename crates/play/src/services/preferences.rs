//! The settings that belong to no game, resolved against the system's preferences.

use quadrille_core::scene::{Color, Palette, Theme};
use quadrille_core::settings::{Kind, Role, Schema, Setting};
use quadrille_core::{Language, Settings};

use crate::host::SystemInfo;

/// The accent colour of screens that belong to no game.
pub const DEFAULT_ACCENT: Color = Color::from_hex(0x3b55b5);

/// The background image, which only the window offers.
pub const BACKGROUND: Setting = define_preference("background", Kind::Photo, "");

pub static PREFERENCES_SCHEMA: Schema = Schema::new(
    "app",
    &[
        define_choice("language", &["system", "en", "zh", "ru"]),
        define_choice("theme", &["system", "light", "dark"]),
        define_choice("palette", &["system", "pencil", "contrast", "safe"]),
        define_choice("motion", &["system", "full", "reduced"]),
        define_preference("sound", Kind::Toggle, "on"),
        BACKGROUND,
    ],
);

const fn define_preference(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting::new(name, Role::Preference, kind, default)
}

const fn define_choice(name: &'static str, choices: &'static [&'static str]) -> Setting {
    define_preference(name, Kind::Choice(choices), "system")
}

pub struct Preferences {
    /// The values of [`PREFERENCES_SCHEMA`].
    pub settings: Settings,
    pub system: SystemInfo,
}

impl Preferences {
    pub fn resolve_language(&self) -> Language {
        let selected = Language::from_locale(self.settings.get_text("language"));
        selected.or(Language::from_locale(&self.system.locale)).unwrap_or_default()
    }

    pub fn create_theme(&self, accent: Color) -> Theme {
        let palette = if self.settings.get_text("palette") == "safe" {
            Palette::ColorBlind
        } else if self.is_selected("palette", "contrast", self.system.prefers_contrast) {
            Palette::Contrast
        } else {
            Palette::Pencil
        };
        Theme::new(self.is_selected("theme", "dark", self.system.prefers_dark), palette, accent)
    }

    pub fn is_motion_reduced(&self) -> bool {
        self.is_selected("motion", "reduced", self.system.prefers_reduced_motion)
    }

    pub fn is_sound_on(&self) -> bool {
        self.settings.is_on("sound")
    }

    /// Returns whether the setting `name` is `choice`, or is `system` and `system_value` is set.
    fn is_selected(&self, name: &str, choice: &str, system_value: bool) -> bool {
        let selected = self.settings.get_text(name);
        selected == choice || selected == "system" && system_value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn explicit_choices_override_the_system() {
        let resolve = |query| {
            let system =
                SystemInfo { locale: "ru-RU".into(), prefers_dark: true, ..Default::default() };
            let settings = Settings::from_query(&PREFERENCES_SCHEMA, query).unwrap();
            let preferences = Preferences { settings, system };
            (preferences.resolve_language(), preferences.create_theme(DEFAULT_ACCENT).dark)
        };
        assert_eq!(resolve(""), (Language::Russian, true));
        assert_eq!(resolve("language=zh&theme=light"), (Language::Chinese, false));
    }
}
