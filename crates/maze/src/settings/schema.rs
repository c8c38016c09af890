//! The maze's schema, with its presets and the dependencies between its settings.

use quadrille_core::scene::{Color, Palette, Theme};
use quadrille_core::settings::Role::{Appearance, GeneratorHint, Preference, Puzzle};
use quadrille_core::settings::{Kind, Schema, Setting, Visibility};
use quadrille_core::{Settings, Size};

use super::plan::{get_algorithm, get_shape, is_figure_selected, is_masked, is_stencil, set_size};
use crate::draw::parse_wall_width;
use crate::mask::is_emoji;
use crate::plan::MAX_SIDE;
use crate::{ACCENT, Algorithm, Item, Level, Plan, RenderOptions, Shape, Stencil, Style};

const MASKS: &[&str] =
    &["none", "heart", "star", "cat", "rabbit", "fish", "butterfly", "text", "picture"];
const THEMES: &[&str] =
    &["auto", "garden", "pantry", "hive", "reef", "jungle", "ice", "castle", "space", "plain"];
const TILES: Kind = Kind::Size { min: Size::square(2), max: Size::square(2 * MAX_SIDE + 1) };
const CELLS: Kind = Kind::Size { min: Size::square(1), max: Size::square(MAX_SIDE) };
const SLIDER: Visibility = Visibility::Slider { min: 5, max: 99, step: 2 };
const HIDDEN_PICTURE_SIZE: Size = Size::square(40);
const PERCENT: Kind = Kind::Number { min: 0, max: 100 };

const fn color_setting(name: &'static str, theme_color: fn(&Theme) -> Color) -> Setting {
    Setting::new(name, Appearance, Kind::Color(theme_color), "")
        .with_visibility(Visibility::Primary)
}

const SETTINGS: &[Setting] = &[
    // It precedes the settings that it overrides: the size and the endpoints.
    Setting::new("level", GeneratorHint, Kind::Number { min: 1, max: Level::MAX.number() }, ""),
    // A shorthand for `mask` with `hidden`, at a size that the settings after it may override.
    Setting::new("hidden-picture", GeneratorHint, Kind::Text { max: 24 }, "")
        .with_visibility(Visibility::Hidden),
    Setting::new("tiles", GeneratorHint, TILES, "41x41").with_visibility(SLIDER),
    Setting::new("size", Puzzle, CELLS, "20x20").always_in_id(),
    Setting::new("shape", Puzzle, Kind::Gallery(Shape::NAMES), "square")
        .offered_when(is_shape_offered),
    Setting::new("algorithm", Puzzle, Kind::Choice(Algorithm::NAMES), "backtracker")
        .always_in_id()
        .offered_when(is_algorithm_offered),
    Setting::new("mask", Puzzle, Kind::Gallery(MASKS), "none")
        .offered_when(is_mask_offered)
        .redirected_when(is_emoji, "text"),
    Setting::new("text", GeneratorHint, Kind::RenderedText { max: 24 }, "")
        .applicable_when("mask", |mask| mask == "text"),
    Setting::new("picture", GeneratorHint, Kind::Photo, "")
        .applicable_when("mask", |mask| mask == "picture"),
    Setting::new("bits", Puzzle, Kind::Text { max: Stencil::MAX_TEXT_LEN }, "")
        .with_visibility(Visibility::Hidden)
        .applicable_when("mask", is_stencil),
    Setting::new("hidden", Puzzle, Kind::Toggle, "off")
        .applicable_when("mask", |mask| mask != "none"),
    // On if the size or shape changed after `bits` was computed, so that it must be recomputed.
    Setting::new("refit", GeneratorHint, Kind::Toggle, "off").with_visibility(Visibility::Hidden),
    Setting::new("braid", Puzzle, PERCENT, "0"),
    Setting::new("weave", Puzzle, PERCENT, "0").applicable_when("shape", |shape| shape == "square"),
    Setting::new("from", Puzzle, Kind::Point, ""),
    Setting::new("to", Puzzle, Kind::Point, ""),
    Setting::new("farthest", Puzzle, Kind::Toggle, "off"),
    Setting::new("keys", Puzzle, Kind::Number { min: 0, max: Item::MAX_KEYS }, "0"),
    Setting::new("collectables", Puzzle, Kind::Number { min: 0, max: Item::MAX_COLLECTABLES }, "0"),
    Setting::new("lantern", Puzzle, Kind::Toggle, "off"),
    // Replaces the seed of a small maze whose solution passes no real wrong turn.
    Setting::new("decision", GeneratorHint, Kind::Toggle, "off")
        .with_visibility(Visibility::Hidden),
    Setting::SEED,
    // It precedes the settings that only the plain theme uses.
    Setting::new("theme", Appearance, Kind::Gallery(THEMES), "auto")
        .with_visibility(Visibility::Primary),
    Setting::new("style", Appearance, Kind::Choice(Style::NAMES), "tiles"),
    Setting::new("wall-width", Appearance, Kind::Text { max: 8 }, ""),
    color_setting("wall", |theme| match theme.palette {
        Palette::Contrast => theme.foreground,
        _ if theme.dark => theme.accent.mix(theme.surface, 0.25),
        _ => theme.accent.mix(theme.foreground, 0.35),
    }),
    color_setting("path", |theme| theme.surface),
    color_setting("start", |theme| theme.category_colors[5]),
    color_setting("end", |theme| theme.category_colors[0]),
    Setting::new("closed", Appearance, Kind::Toggle, "off"),
    Setting::new("scale", Appearance, Kind::Number { min: 1, max: 100 }, "10"),
    Setting::new("solution", Appearance, Kind::Toggle, "off"),
    Setting::new("arrows", Preference, Kind::Toggle, "off"),
];

/// The `easy` preset. It sets every puzzle setting, so the other presets build on it.
const EASY: &str = "size=6x6&level=&hidden=off&mask=none&shape=square&algorithm=backtracker&braid=0&weave=0\
                    &from=&to=&farthest=off&keys=0&collectables=0&lantern=off&decision=on";
const CLASSIC: &str = "preset=easy&tiles=41x41&style=tiles&scale=10&closed=off\
                       &wall=008000&path=ffff00&start=ff0000&end=0000ff";

/// The maze's settings, which define its flags, its form and its id.
pub const SCHEMA: Schema = Schema {
    name: "maze",
    settings: SETTINGS,
    presets: &[
        ("easy", EASY),
        ("daily", "preset=easy&size=18x18&algorithm=growing-tree&farthest=on"),
        ("classic", CLASSIC),
        ("wide", "preset=easy&tiles=125x93&style=tiles&scale=5&closed=on&wall=555555&path=00ff00"),
    ],
    update_dependents,
    validate: |settings| {
        parse_wall_width(settings)?;
        Ok(Plan::from_settings(settings)?.validate()?)
    },
};

fn is_shape_offered(settings: &Settings, name: &str) -> bool {
    name == Shape::Square.name()
        || get_algorithm(settings).supports(Shape::Hex, false)
            && settings.get_number("weave") == 0
            && (name != Shape::Circle.name() || !is_masked(settings))
}

fn is_algorithm_offered(settings: &Settings, name: &str) -> bool {
    let algorithm = Algorithm::from_name(name).unwrap_or_default();
    algorithm.supports(get_shape(settings), is_masked(settings))
}

fn is_mask_offered(settings: &Settings, name: &str) -> bool {
    let shape = get_shape(settings);
    name == "none" || shape != Shape::Circle && get_algorithm(settings).supports(shape, true)
}

fn update_dependents(settings: &mut Settings, changed: &str) {
    if let "tiles" | "size" = changed {
        let (size, divisor) = (settings.get_size(changed), if changed == "tiles" { 2 } else { 1 });
        set_size(settings, Size::new(size.width / divisor, size.height / divisor));
    }
    let figure = settings.get_text("hidden-picture").to_owned();
    if changed == "hidden-picture" && !figure.is_empty() {
        // Validation reports a figure that is rejected here.
        _ = settings.set_with_dependents(if is_emoji(&figure) { "text" } else { "mask" }, &figure);
        _ = settings.set_value("hidden", "on");
        set_size(settings, HIDDEN_PICTURE_SIZE);
    }
    let refit = if settings.is_set("bits") { "on" } else { "off" };
    let updates: &[_] = match changed {
        "tiles" | "size" => &[("level", ""), ("refit", refit)],
        "wall" | "path" | "start" | "end"
            if settings.is_set(changed) && settings.get_text("theme") != "auto" =>
        {
            &[("theme", "plain")]
        }
        "style"
            if settings.get_text("style") == "lines" && settings.get_text("theme") != "auto" =>
        {
            &[("theme", "plain")]
        }
        "shape" => &[("refit", refit)],
        "text" if settings.is_set("text") => &[("mask", "text"), ("bits", "")],
        "picture" => &[("mask", "picture"), ("bits", "")],
        "mask" | "text" => &[("bits", "")],
        "bits" if settings.is_set("bits") => &[("refit", "off"), ("text", "")],
        "level" if settings.is_set("level") => &[("from", ""), ("to", "")],
        "from" | "to" if settings.is_set(changed) => &[("level", "")],
        _ => &[],
    };
    for (name, value) in updates {
        _ = settings.set_value(name, value);
    }
    let is_replaced = match changed {
        "mask" | "text" | "picture" => !is_figure_selected(settings, &figure),
        _ => changed == "hidden" && !settings.is_on("hidden"),
    };
    if is_replaced {
        _ = settings.set_value("hidden-picture", "");
    }
}

impl Plan {
    /// Returns the game id, which the page and the command accept.
    pub fn to_id(&self) -> String {
        let mut settings = Settings::new(&SCHEMA);
        self.write_settings(&mut settings);
        settings.to_id()
    }
}

impl Default for RenderOptions {
    fn default() -> Self {
        Self::from_settings(&Settings::new(&SCHEMA), &Theme::light(ACCENT))
    }
}
