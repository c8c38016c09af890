//! The booklet's schema. It references no renderer, so the page can show the form before loading one.

use quadrille_core::Settings;
use quadrille_core::settings::{Kind, Role, Schema, Setting, Visibility};
use quadrille_maze::Item;

use super::trim::Trim;
use crate::class_list::MAX_NAMES;
use crate::layout::FOREGROUND;

const LEVELS: Kind = Kind::Choice(&["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]);
const SHAPES: Kind = Kind::Choice(&["square", "hex", "triangle", "circle", "organic", "mixed"]);
const MASKS: Kind = Kind::Choice(&["none", "heart", "star", "cat", "rabbit", "fish", "butterfly"]);
const THEMES: Kind = Kind::Choice(&[
    "mixed", "garden", "pantry", "hive", "reef", "jungle", "ice", "castle", "space", "plain",
]);
const ACTIVITIES: Kind = Kind::Choice(&["none", "words", "alphabet", "counting", "sums"]);
const STOCKS: Kind = Kind::Choice(&["auto", "white", "cream", "premium"]);

const fn setting(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting::new(name, Role::Puzzle, kind, default)
}

const fn primary_setting(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    setting(name, kind, default).with_visibility(Visibility::Primary)
}

const fn book_setting(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    setting(name, kind, default).applicable_when("trim", |trim| !trim.is_empty())
}

const SETTINGS: &[Setting] = &[
    primary_setting("title", Kind::Text { max: 80 }, ""),
    primary_setting("theme", THEMES, "mixed"),
    primary_setting("count", Kind::Number { min: 1, max: MAX_NAMES as u32 }, "30")
        .applicable_when("names", str::is_empty),
    primary_setting("easiest", LEVELS, "3"),
    primary_setting("hardest", LEVELS, "7"),
    setting("ink", Kind::Choice(&["color", "line-art"]), "color"),
    setting("wall", Kind::Color(|_| FOREGROUND), "")
        .applicable_when("theme", |theme| theme == "plain"),
    setting("shape", SHAPES, "square"),
    setting("names", Kind::Lines { max: 100_000 }, ""),
    setting("per-pupil", Kind::Number { min: 1, max: 20 }, "1")
        .applicable_when("names", |names| !names.is_empty()),
    setting("sort", Kind::Choice(&["day", "pupil"]), "day")
        .applicable_when("names", |names| !names.is_empty()),
    setting("name-shapes", Kind::Toggle, "off").applicable_when("names", |names| !names.is_empty()),
    setting("activity", ACTIVITIES, "none"),
    setting("word", Kind::Lines { max: 10_000 }, "")
        .applicable_when("activity", |name| name == "words"),
    setting("step", Kind::Number { min: 1, max: 100 }, "1")
        .applicable_when("activity", |name| name == "counting"),
    setting("mask", MASKS, "none")
        .applicable_when("shape", |shape| !matches!(shape, "circle" | "mixed")),
    setting("weave", Kind::Number { min: 0, max: 100 }, "0")
        .applicable_when("shape", |shape| shape == "square"),
    setting("keys", Kind::Number { min: 0, max: Item::MAX_KEYS }, "0")
        .applicable_when("activity", |name| name == "none"),
    setting("trim", Kind::Text { max: 20 }, ""),
    book_setting("bleed", Kind::Toggle, "off"),
    book_setting("author", Kind::Text { max: 60 }, ""),
    book_setting("blank-backs", Kind::Toggle, "off"),
    book_setting("stock", STOCKS, "auto"),
    book_setting("part", Kind::Choice(&["interior", "cover"]), "interior"),
    setting("per-page", Kind::Choice(&["1", "2", "4", "6"]), "2"),
    setting("paper", Kind::Choice(&["local", "a4", "letter"]), "local")
        .applicable_when("trim", str::is_empty),
    setting("answers", Kind::Toggle, "on"),
    Setting::SEED,
];

/// A booklet's settings. The default is 30 illustrated mazes for ages 6 to 10, two per page.
pub static BOOKLET_SCHEMA: Schema = Schema {
    update_dependents,
    validate: |settings| Ok(Trim::from_settings(settings).map(drop)?),
    ..Schema::new("book", SETTINGS)
};

pub fn is_default(settings: &Settings, name: &str) -> bool {
    SETTINGS
        .iter()
        .any(|setting| setting.name == name && setting.default == settings.get_text(name))
}

fn update_dependents(settings: &mut Settings, changed: &str) {
    let is_reversed = settings.get_number("easiest") > settings.get_number("hardest");
    let (is_custom, value) =
        (!is_default(settings, changed), settings.get_text(changed).to_owned());
    _ = match changed {
        "easiest" if is_reversed => settings.set_value("hardest", &value),
        "hardest" if is_reversed => settings.set_value("easiest", &value),
        "wall" if is_custom => settings.set_value("theme", "plain"),
        "word" if is_custom => settings.set_value("activity", "words"),
        "name-shapes" if is_custom => settings.set_value("shape", "organic"),
        "step" => settings.set_value("activity", "counting"),
        "trim" if is_custom && is_default(settings, "per-page") => {
            settings.set_value("per-page", "1")
        }
        "bleed" | "author" | "blank-backs" | "stock" | "part"
            if is_custom && !settings.is_set("trim") =>
        {
            settings.set_with_dependents("trim", "8.5x11in")
        }
        _ => Ok(()),
    };
}
