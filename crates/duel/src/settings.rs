//! The settings schema, and the arena that settings specify.

use quadrille_core::Settings;
use quadrille_core::settings::{Kind, Role, Schema, Setting, Visibility};

use crate::arena::Arena;
use crate::duel::Growth;
use crate::error::Error;
use crate::generate::{Plan, Symmetry};

const PLAYERS: Kind = Kind::Choice(&["person", "beginner", "easy", "medium", "hard", "champion"]);
const SIZES: Kind = Kind::Size { min: Plan::MIN_SIZE, max: Arena::MAX_SIZE };
const SYMMETRIES: &[&str] = &["half-turn", "diagonal"];

/// The duel's settings.
pub const SCHEMA: Schema = Schema {
    presets: &[
        ("easy", "preset=standard&blue=person&red=beginner&pace=turns"),
        ("standard", "size=14x13&walls=&symmetry=half-turn"),
        ("labyrinth", "size=13x13&walls=80&symmetry=diagonal"),
        ("botzone", "botzone=on"),
    ],
    update_dependents: |settings, name| {
        if matches!(name, "size" | "walls" | "symmetry") {
            _ = settings.set_value("botzone", "off");
        }
    },
    validate: |settings| Ok(Plan::from_settings(settings).map(drop)?),
    ..Schema::new("duel", SETTINGS)
};

const SETTINGS: &[Setting] = &[
    Setting::new("red", Role::Puzzle, PLAYERS, "medium").with_visibility(Visibility::Primary),
    Setting::new("blue", Role::Puzzle, PLAYERS, "person").with_visibility(Visibility::Primary),
    Setting::new("pace", Role::Puzzle, Kind::Choice(&["turns", "clock"]), "turns")
        .with_visibility(Visibility::Primary),
    Setting::new("speed", Role::Puzzle, Kind::Number { min: 1, max: 12 }, "5")
        .applicable_when("pace", |pace| pace == "clock"),
    Setting::new("botzone", Role::GeneratorHint, Kind::Toggle, "off"),
    Setting::new("size", Role::Puzzle, SIZES, "14x13")
        .applicable_when("botzone", |botzone| botzone == "off")
        .always_in_id(),
    Setting::new("walls", Role::Puzzle, Kind::Number { min: 0, max: 62 * 62 }, "")
        .applicable_when("botzone", |botzone| botzone == "off"),
    Setting::new("symmetry", Role::Puzzle, Kind::Choice(SYMMETRIES), "half-turn")
        .applicable_when("botzone", |botzone| botzone == "off"),
    Setting::new("opening", Role::Puzzle, Kind::Number { min: 1, max: Growth::MAX_OPENING }, "10"),
    Setting::SEED,
];

fn is_custom(settings: &Settings) -> bool {
    !settings.is_on("botzone")
}

impl Plan {
    /// With the `botzone` preset, the plan depends on the seed.
    fn from_settings(settings: &Settings) -> Result<Self, Error> {
        if !is_custom(settings) {
            return Ok(Self::botzone(settings.seed()));
        }
        let wall_count = settings.is_set("walls").then(|| settings.get_number("walls"));
        let is_diagonal = settings.get_text("symmetry") == SYMMETRIES[Symmetry::Diagonal as usize];
        let symmetry = if is_diagonal { Symmetry::Diagonal } else { Symmetry::HalfTurn };
        Self::new(settings.get_size("size"), wall_count, symmetry)
    }
}

/// Generates the arena of `settings`, and stores its exact size, wall count and symmetry in them.
///
/// # Errors
/// Returns the error of [`Plan::new`] if the settings are incompatible.
pub fn generate_arena(settings: &mut Settings) -> Result<Arena, Error> {
    let plan = Plan::from_settings(settings)?;
    // These cannot fail, because a plan's values are within the schema's ranges.
    _ = settings.set_with_dependents("size", &plan.size().to_string());
    _ = settings.set_with_dependents("walls", &plan.wall_count().to_string());
    _ = settings.set_with_dependents("symmetry", SYMMETRIES[plan.symmetry() as usize]);
    Ok(plan.generate(settings.seed()))
}
