//! Every theme, checked in pixels.

use quadrille_art::{ArtTheme, PACKS, TextureScale, install_pack};
use quadrille_core::scene::{Drawing, Image, Path, Vec2};
use quadrille_paint::{Fonts, rasterize_scene};

fn rasterize(drawing: Drawing) -> Image {
    rasterize_scene(&drawing.into(), 1.0, &Fonts::new()).unwrap()
}

/// Draws a 120x80 tile whose walls run along y = 40 from `wall_start`, with the board's origin at `-scroll`.
fn draw_tile(theme: &ArtTheme, scroll: f32, wall_start: f32) -> Image {
    let mut drawing = Drawing::new(Vec2::new(120.0, 80.0));
    let scale =
        TextureScale { origin: Vec2::new(-scroll, 0.0), edge_length: 40.0, wall_width: 12.0 };
    let bounds = drawing.bounds();
    drawing.fill_rect(bounds, 0.0, theme.ground_color);
    theme.draw_ground(&mut drawing, bounds, scale, &|_| true);
    theme.draw_walls(
        &mut drawing,
        &Path::polyline([wall_start, 200.0].map(|x| Vec2::new(x, 40.0))),
        scale,
    );
    rasterize(drawing)
}

#[test]
fn every_figure_is_in_the_theme_pack_or_the_common_pack() {
    let lines: Vec<Vec<_>> =
        include_str!("../sprites.txt").lines().map(|line| line.split(' ').collect()).collect();
    assert!(ArtTheme::ALL.iter().map(|theme| &theme.name).eq(ArtTheme::NAMES));
    for theme in ArtTheme::ALL {
        assert!([theme.hero, theme.goal].iter().all(|sprite| lines[0].contains(&sprite.0)));
        let pack = lines.iter().find(|line| line[0] == theme.name).unwrap();
        for sprite in theme.collectables.into_iter().chain(theme.scenery) {
            assert!(pack.contains(&sprite.0), "{} lacks {}", theme.name, sprite.0);
            let opaque_count = rasterize(sprite.to_drawing(32.0))
                .pixels
                .chunks(4)
                .filter(|pixel| pixel[3] > 128)
                .count();
            assert!(opaque_count > 100, "{} covers {opaque_count} pixels", sprite.0);
        }
    }
}

#[test]
fn textures_match_across_tiles() {
    for theme in ArtTheme::ALL {
        let (left, right) = (draw_tile(theme, 0.0, -40.0), draw_tile(theme, 40.0, -40.0));
        for (y, x) in (0..80).flat_map(|y| (0..80 * 4).map(move |x| (y, x))) {
            let (expected, actual) = (left.pixels[y * 480 + x + 160], right.pixels[y * 480 + x]);
            assert!(expected.abs_diff(actual) < 48, "{} differs at {},{y}", theme.name, x / 4);
        }
    }
}

#[test]
fn walls_and_trail_contrast_with_the_ground() {
    for theme in ArtTheme::ALL {
        for color in [theme.wall_color, theme.trail_color] {
            assert!(
                color.lightness().abs_diff(theme.ground_color.lightness()) > 50,
                "{}",
                theme.name
            );
        }
    }
}

#[test]
fn install_pack_rejects_unknown_name_and_truncated_bytes() {
    let (name, Some(bytes)) = PACKS[1] else { panic!("the pack is not embedded") };
    assert!(install_pack(name, bytes));
    assert!(!install_pack("unknown", bytes) && !install_pack(name, &bytes[..bytes.len() / 2]));
}
