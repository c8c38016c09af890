use quadrille_core::scene::{Color, Theme};
use quadrille_core::{Message, Settings, Size};
use quadrille_maze::{ACCENT, Error, Maze, Plan, RenderOptions, SCHEMA, Shape};

use crate::{resolve_plan, sample_plans};

fn parse_settings(query: &str) -> Settings {
    Settings::from_query(&SCHEMA, query).unwrap()
}

#[test]
fn tiles_and_size_update_each_other() {
    for query in ["tiles=40x11", "tiles=41x10", "size=20x5"] {
        let settings = parse_settings(query);
        assert_eq!((settings.get_text("tiles"), settings.get_text("size")), ("41x11", "20x5"));
    }
}

#[test]
fn level_and_endpoints_reset_each_other_in_a_form() {
    let mut settings = parse_settings("from=1,1&to=2,2");
    settings.set_with_dependents("level", "3").unwrap();
    assert_eq!(settings.to_snapshot(), "level=3");
    settings.set_with_dependents("to", "2,2").unwrap();
    assert_eq!(settings.to_snapshot(), "to=2,2");
}

#[test]
fn id_contains_only_the_resolved_plan() {
    let mut settings = parse_settings("level=3&wall=123456&seed=8");
    let resolved = Plan::resolve(&mut settings, None).unwrap();
    let Plan { size, seed, .. } = resolved;
    assert_eq!(settings.to_id(), format!("maze?size={size}&algorithm=backtracker&seed={seed}"));
    for generated in sample_plans(100, 3) {
        assert_eq!(resolve_plan(generated.to_id().strip_prefix("maze?").unwrap()), generated);
    }
}

#[test]
fn presets_set_their_sizes_and_colours() {
    let get_options =
        |query| RenderOptions::from_settings(&parse_settings(query), &Theme::light(ACCENT));
    let (classic, wide) = (get_options("preset=classic"), get_options("preset=wide"));
    assert_eq!(
        classic.palette()[..4],
        [0x008000, 0xffff00, 0xff0000, 0x0000ff].map(Color::from_hex)
    );
    assert_eq!((classic.scale, classic.closed), (10.0, false));
    let mut hexagons = parse_settings("shape=hex");
    hexagons.set_with_dependents("preset", "classic").unwrap();
    assert_eq!(Plan::resolve(&mut hexagons, None), Ok(Plan::new(20, 20, 0)));
    assert_eq!(wide.palette()[..2], [0x555555, 0x00ff00].map(Color::from_hex));
    assert_eq!((wide.scale, wide.closed), (5.0, true));
    assert_eq!(resolve_plan("preset=wide").size, Size::new(62, 46));
    assert_eq!(resolve_plan("preset=easy").size, Size::square(6));
    assert!(Maze::new(&resolve_plan("preset=daily")).is_ok());
}

#[test]
fn invalid_settings_report_their_cause() {
    let get_error = |query| {
        let generated =
            Plan::resolve(&mut parse_settings(query), None).and_then(|plan| Maze::new(&plan));
        generated.unwrap_err()
    };
    let woven_hexagons = Plan { shape: Shape::Hex, weave: 10, ..Plan::new(5, 5, 1) };
    assert_eq!(Maze::new(&woven_hexagons), Err(Error::WeaveNeedsSquares));
    assert_eq!(get_error("to=20,3").to_string(), "to must be a cell from 0,0 to 19,19, not 20,3.");
    for (query, key) in [
        ("size=20001x20000", "maze-too-many-cells"),
        ("size=30000x30000&algorithm=eller", "maze-too-many-cells"),
        ("size=6000x6000&shape=hex", "maze-too-many-cells"),
        ("size=1x5&shape=triangle", "maze-bad-size"),
        ("shape=hex&algorithm=eller", "maze-needs-plain-squares"),
        ("mask=cat&algorithm=division", "maze-needs-plain-squares"),
        ("shape=circle&mask=star", "maze-mask-on-circle"),
        ("mask=star&from=0,0", "maze-outside-mask"),
        ("mask=star&size=1x1", "maze-empty-mask"),
        ("mask=picture", "maze-no-picture"),
        ("from=1,1&to=1,1", "maze-same-ends"),
    ] {
        assert_eq!(Message::from(get_error(query)).key, key, "{query}");
    }
}

#[test]
fn offered_choices_are_exactly_the_valid_ones() {
    for query in ["", "shape=hex", "shape=circle", "mask=cat", "algorithm=eller", "weave=50"] {
        for (name, choices) in [
            ("shape", Shape::NAMES),
            ("algorithm", quadrille_maze::Algorithm::NAMES),
            ("mask", &["none", "star", "text"]),
        ] {
            let setting = SCHEMA.settings.iter().find(|setting| setting.name == name).unwrap();
            for choice in choices {
                let mut changed = parse_settings(query);
                changed.set_with_dependents(name, choice).unwrap();
                let is_valid = changed.validate().is_ok();
                let is_offered = (setting.is_offered)(&parse_settings(query), choice);
                assert_eq!(is_offered, is_valid, "{query} {choice}");
            }
        }
    }
}
