//! The settings schema.

use quadrille_core::settings::{Kind, Role, Schema, Setting, Visibility};
use quadrille_core::{AnyError, Settings};

use crate::board::Board;
use crate::error::Error;
use crate::generate::Scramble;

/// In percent.
pub const MAX_ZOOM: u32 = 400;
const PICTURES: &[&str] = &[
    "balloon",
    "cat",
    "fish",
    "rocket",
    "boat",
    "butterfly",
    "garden",
    "pantry",
    "hive",
    "reef",
    "jungle",
    "ice",
    "castle",
    "space",
    "numbers",
    "photo",
];

/// The sliding puzzle's settings.
pub static SCHEMA: Schema = Schema {
    name: "slide",
    settings: &[
        Setting::new("size", Role::Puzzle, Kind::Size { min: Board::MIN, max: Board::MAX }, "3x3")
            .with_visibility(Visibility::Slider { min: 3, max: 5, step: 1 })
            .always_in_id(),
        Setting::new("order", Role::Puzzle, Kind::Choice(&["shuffled", "reversed"]), "shuffled")
            .offered_when(|settings, order| {
                order == "shuffled"
                    || Scramble::Reversed.validate_size(settings.get_size("size")).is_ok()
            }),
        Setting::new("distance", Role::Puzzle, Kind::Number { min: 1, max: 80 }, ""),
        Setting::SEED,
        Setting::new("picture", Role::Appearance, Kind::Gallery(PICTURES), "balloon")
            .with_visibility(Visibility::Primary),
        Setting::new("photo", Role::Appearance, Kind::Photo, "")
            .with_visibility(Visibility::Primary),
        // `Crop::offset`, in thousandths.
        Setting::new("crop", Role::Appearance, Kind::Point, "500,500")
            .with_visibility(Visibility::Hidden),
        Setting::new("zoom", Role::Appearance, Kind::Number { min: 100, max: MAX_ZOOM }, "100")
            .applicable_when("picture", |picture| picture == "photo"),
        Setting::new("rotation", Role::Appearance, Kind::Choice(&["0", "90", "180", "270"]), "0")
            .applicable_when("picture", |picture| picture == "photo"),
        Setting::new("numbers", Role::Appearance, Kind::Toggle, "off"),
        Setting::new("arrows", Role::Preference, Kind::Choice(&["tile", "gap"]), "tile"),
        Setting::new("hover", Role::Preference, Kind::Toggle, "off"),
    ],
    presets: &[
        ("easy", "size=3x3&distance=6"),
        ("medium", "size=3x3&distance=14"),
        ("hard", "size=4x4&order=shuffled&distance="),
        ("reversed", "order=reversed"),
        ("daily", "size=4x4&order=shuffled&distance="),
    ],
    update_dependents,
    validate,
};

impl Scramble {
    /// Returns the scramble that `settings` of [`SCHEMA`] specify.
    pub fn from_settings(settings: &Settings) -> Self {
        match (settings.get_text("order"), settings.get_number("distance")) {
            ("reversed", _) => Self::Reversed,
            (_, 0) => Self::Uniform,
            (_, distance) => Self::Distance(distance),
        }
    }
}

fn update_dependents(settings: &mut Settings, changed: &str) {
    let scramble = Scramble::from_settings(settings);
    let updates: &[_] = match changed {
        "size" if scramble.validate_size(settings.get_size("size")).is_err() => {
            &[("order", "shuffled"), ("distance", "")]
        }
        "order" if scramble == Scramble::Reversed => &[("distance", "")],
        "distance" if settings.is_set("distance") => &[("order", "shuffled")],
        "photo" => &[("picture", "photo"), ("crop", "500,500"), ("zoom", "100"), ("rotation", "0")],
        _ => &[],
    };
    for (name, value) in updates {
        let result = settings.set_value(name, value);
        debug_assert!(result.is_ok());
    }
}

fn validate(settings: &Settings) -> Result<(), AnyError> {
    match Scramble::from_settings(settings) {
        Scramble::Reversed if settings.is_set("distance") => {
            Err(Error::ReversedWithDistance.into())
        }
        scramble => Ok(scramble.validate_size(settings.get_size("size"))?),
    }
}
