//! The settings schema.

use quadrille_core::settings::{Kind, Role, Schema, Setting, Visibility};

use crate::round::Handling;

const MODES: &[&str] = &["marathon", "sprint", "ultra", "classic", "relaxed"];
const MILLISECONDS: Kind = Kind::Number { min: 0, max: Handling::MAX as u32 };

/// The game's settings.
pub const SCHEMA: Schema =
    Schema { presets: &[("easy", "mode=relaxed&well=small")], ..Schema::new("blocks", SETTINGS) };

const SETTINGS: &[Setting] = &[
    Setting::new("mode", Role::Puzzle, Kind::Choice(MODES), "marathon")
        .with_visibility(Visibility::Primary)
        .always_in_id(),
    Setting::new("level", Role::Puzzle, Kind::Number { min: 1, max: 15 }, "1")
        .applicable_when("mode", |mode| mode == "marathon"),
    Setting::new("endless", Role::Puzzle, Kind::Toggle, "off")
        .applicable_when("mode", |mode| mode == "marathon"),
    Setting::new("well", Role::Puzzle, Kind::Choice(&["full", "small"]), "full")
        .applicable_when("mode", |mode| mode == "relaxed"),
    Setting::new("goal", Role::Puzzle, Kind::Number { min: 1, max: 100 }, "")
        .applicable_when("mode", |mode| mode == "relaxed"),
    Setting::SEED,
    Setting::new("ghost", Role::Appearance, Kind::Toggle, "on")
        .applicable_when("mode", |mode| mode != "classic"),
    Setting::new("das", Role::Preference, MILLISECONDS, "167"),
    Setting::new("arr", Role::Preference, MILLISECONDS, "33"),
    Setting::new("soft-drop", Role::Preference, MILLISECONDS, "33"),
];
