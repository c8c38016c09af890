#![cfg(feature = "art")]

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Color, Palette, Shape};
use quadrille_core::{Error, Settings};
use quadrille_maze::{Ink, Maze, Plan, RenderOptions, SCHEMA, choose_theme};

use crate::sample_plans;

#[test]
fn theme_follows_the_setting_or_else_the_seed() {
    let choose = |query: &str| {
        choose_theme(&Settings::from_query(&SCHEMA, query).unwrap(), Palette::default())
            .map(|theme| theme.name)
    };
    for (seed, &name) in ArtTheme::NAMES.iter().enumerate() {
        assert_eq!(choose(&format!("theme={name}&seed=1")), Some(name));
        assert_eq!(choose(&format!("seed={seed}")), Some(name));
    }
    for query in ["theme=plain", "wall=123456", "style=lines", "preset=classic", "preset=wide"] {
        assert_eq!(choose(query), None, "{query}");
    }
}

#[test]
fn colour_replaces_a_theme_in_a_form_and_conflicts_with_it_in_a_link() {
    let mut settings = Settings::from_query(&SCHEMA, "theme=hive").unwrap();
    settings.set_with_dependents("wall", "123456").unwrap();
    assert_eq!(choose_theme(&settings, Palette::default()), None);
    let expected = Error::Conflict { name: "wall=#123456".into(), other: "theme=hive".into() };
    assert_eq!(Settings::from_query(&SCHEMA, "wall=123456&theme=hive"), Err(expected));
}

#[test]
fn line_art_is_only_black_and_white() {
    for (plan, theme) in sample_plans(40, 9).zip(ArtTheme::ALL.iter().cycle()) {
        let Ok(maze) = Maze::new(&Plan { keys: 1, collectables: 1, ..plan }) else { continue };
        let options = RenderOptions::default().with_theme(theme);
        let is_monochrome = |ink| {
            maze.draw_themed(&options, theme, ink, 0.28).unwrap().shapes.iter().all(|shape| {
                match shape {
                    Shape::Fill { color, .. } => [Color::BLACK, Color::WHITE].contains(color),
                    Shape::Stroke(stroke) => [Color::BLACK, Color::WHITE].contains(&stroke.color),
                    _ => false,
                }
            })
        };
        assert!(
            is_monochrome(Ink::LineArt { line_width: 1.0 }) && !is_monochrome(Ink::Color),
            "{maze}"
        );
    }
}
