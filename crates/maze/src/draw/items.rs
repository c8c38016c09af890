//! Draws keys, doors and collectables. Each key differs from the others in shape and in colour.

use quadrille_core::scene::{Color, Drawing, Path, Rect, Vec2};

use crate::Item;

/// By key number. They stay distinct with the common colour vision deficiencies.
const KEY_COLORS: [u32; 6] = [0xe5484d, 0x2f7de1, 0xf5b81c, 0x1fa774, 0xa35ce0, 0xf67fb6];
const OUTLINE: Color = Color::from_hex(0x2b2438);

/// Draws `item` within `radius` of `centre`: in colour, or in white with black outlines.
pub(crate) fn draw_item(
    drawing: &mut Drawing,
    item: Item,
    centre: Vec2,
    radius: f32,
    is_colored: bool,
) {
    let point = |x: f32, y: f32| centre + Vec2::new(x, y) * radius;
    let rect = |x: f32, y: f32, width: f32, height: f32| {
        Rect::from_origin(point(x, y), Vec2::new(width, height) * radius)
    };
    let mut draw_outlined = |paths: &[Path], color: Color| {
        let (color, outline) =
            if is_colored { (color, OUTLINE) } else { (Color::WHITE, Color::BLACK) };
        paths.iter().for_each(|path| drawing.stroke_path(path.clone(), 0.16 * radius, outline));
        paths.iter().for_each(|path| drawing.fill_path(path.clone(), color));
    };
    match item {
        Item::Key(number) => {
            let blade = Path::rounded_rect(rect(-0.3, -0.12, 1.22, 0.24), 0.08 * radius);
            let teeth =
                [0.36, 0.7].map(|x| Path::rounded_rect(rect(x, 0.0, 0.2, 0.46), 0.06 * radius));
            let color = Color::from_hex(KEY_COLORS[usize::from(number)]);
            draw_outlined(&[[blade].as_slice(), &teeth].concat(), color);
            draw_outlined(&[build_symbol(number, point(-0.42, 0.0), 0.52 * radius)], color);
            draw_outlined(&[Path::circle(point(-0.42, 0.0), 0.07 * radius)], Color::WHITE);
        }
        Item::Door(number) => {
            let arch = [
                Path::circle(point(0.0, -0.1), 0.82 * radius),
                Path::rounded_rect(rect(-0.82, -0.1, 1.64, 1.02), 0.06 * radius),
            ];
            draw_outlined(&arch, Color::from_hex(KEY_COLORS[usize::from(number)]));
            draw_outlined(&[build_symbol(number, point(0.0, 0.06), 0.46 * radius)], Color::WHITE);
        }
        Item::Collectable => {
            let polygon =
                |corners: &[[f32; 2]]| Path::polygon(corners.iter().map(|&[x, y]| point(x, y)));
            let crown = polygon(&[[-0.38, -0.55], [0.38, -0.55], [0.7, -0.15], [-0.7, -0.15]]);
            draw_outlined(
                &[polygon(&[[-0.7, -0.15], [0.7, -0.15], [0.0, 0.68]])],
                Color::from_hex(0x35bde0),
            );
            draw_outlined(&[crown], Color::from_hex(0xb5effa));
        }
    }
}

/// Builds the shape of key `number`: a circle, square, triangle, diamond, star or heart.
fn build_symbol(number: u8, centre: Vec2, radius: f32) -> Path {
    let build_regular = |count: u8, first_turns: f32, scale: f32| {
        let corner = |index| Vec2::from_turns(f32::from(index) / f32::from(count) + first_turns);
        Path::polygon((0..count).map(|index| centre + corner(index) * (scale * radius)))
    };
    match number {
        0 => Path::circle(centre, 0.92 * radius),
        1 => build_regular(4, 0.125, 1.15),
        2 => build_regular(3, -0.25, 1.2),
        3 => build_regular(4, 0.0, 1.1),
        4 => build_star(centre, 1.2 * radius),
        _ => Path::polygon((0..32u8).map(|index| {
            let [a, b, c] = [1.0, 2.0, 3.0].map(|n| Vec2::from_turns(n * f32::from(index) / 32.0));
            let y = -0.8 * a.x + 0.32 * b.x + 0.12 * c.x - 0.1;
            centre + Vec2::new(a.y * a.y * a.y, y) * (1.05 * radius)
        })),
    }
}

pub(crate) fn build_star(centre: Vec2, radius: f32) -> Path {
    Path::polygon((0..10u8).map(|corner| {
        let distance = radius * [1.0, 0.48][usize::from(corner % 2)];
        centre + Vec2::from_turns(f32::from(corner) / 10.0 - 0.25) * distance
    }))
}
