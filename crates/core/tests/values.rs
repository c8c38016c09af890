//! The random sequence and notations that game ids depend on.

use quadrille_core::scene::{Color, Vec2};
use quadrille_core::settings::{Kind, Role, Schema, Setting};
use quadrille_core::{Random, Settings, Size};

static SCHEMA: Schema = Schema {
    presets: &[("big", "size=9")],
    ..Schema::new(
        "toy",
        &[
            Setting::new(
                "size",
                Role::Puzzle,
                Kind::Size { min: Size::square(2), max: Size::square(9) },
                "3x3",
            )
            .always_in_id(),
            Setting::new("name", Role::Puzzle, Kind::Text { max: 8 }, ""),
            Setting::new("ink", Role::Appearance, Kind::Color(|theme| theme.foreground), ""),
            Setting::SEED,
        ],
    )
};

fn normalize_id(query: &str) -> Result<String, String> {
    Settings::from_query(&SCHEMA, query)
        .map(|settings| settings.to_id())
        .map_err(|error| error.to_string())
}

#[test]
fn random_sequence_is_stable() {
    let mut random = Random::new(42);
    let mut items = [0, 1, 2, 3, 4];
    random.shuffle(&mut items);
    assert_eq!(
        (items, random.next_below(1000), random.next_below(0), random.next_u64()),
        ([0, 3, 2, 1, 4], 793, 0, 2312344417745909078)
    );
}

#[test]
fn id_is_canonical_and_omits_appearance_settings() {
    assert_eq!(normalize_id("SEED=007&ink=%23f00&size=4 × 5").unwrap(), "toy?size=4x5&seed=7");
    assert_eq!(normalize_id("preset=big&name=Я%26%23").unwrap(), "toy?size=9x9&name=%D0%AF%26%23");
}

#[test]
fn setting_error_names_value_and_range() {
    assert_eq!(
        normalize_id("size=-3").unwrap_err(),
        "size must be width x height, from 2x2 to 9x9, not “-3”."
    );
    assert_eq!(normalize_id("preset=tiny").unwrap_err(), "preset must be one of big, not “tiny”.");
    assert!(normalize_id(&format!("seed={}", "9".repeat(9999))).unwrap_err().len() < 200);
}

#[test]
fn color_parses_long_and_short_notation() {
    assert_eq!("#0A8".parse(), Ok(Color::from_hex(0x00aa88)));
    assert_eq!("008000".parse::<Color>().unwrap().to_string(), "#008000");
    assert!("+00800".parse::<Color>().is_err());
}

#[test]
fn from_turns_matches_cosine_and_sine() {
    for turns in (-150..150_i16).map(|hundredths| f32::from(hundredths) / 100.0) {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        assert!((Vec2::from_turns(turns) - Vec2::new(cos, sin)).length() < 2e-6, "{turns}");
    }
}
