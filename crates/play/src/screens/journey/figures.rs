//! Stars, stickers and other small figures.

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Color, Drawing, Path, Rect, Vec2};

use crate::journey::get_world_theme;

pub const INK: Color = Color::from_hex(0x262b44);
pub const GOLD: Color = Color::from_hex(0xffc933);
const GRAY: Color = Color::from_hex(0xb9bdcc);
const DARK_GOLD: Color = Color::from_hex(0xb86e00);

/// Returns the square around `centre` whose sides are `side`.
pub fn create_square(centre: Vec2, side: f32) -> Rect {
    Rect::from_origin(centre - Vec2::splat(side / 2.0), Vec2::splat(side))
}

/// Returns a polygon with `point_count` points at `radius`, and notches at `depth` times that.
fn build_star_path(centre: Vec2, radius: f32, point_count: u8, depth: f32) -> Path {
    Path::polygon((0..2 * point_count).map(|index| {
        let direction = Vec2::from_turns(f32::from(index) / f32::from(2 * point_count) - 0.25);
        centre + direction * (radius * if index % 2 == 0 { 1.0 } else { depth })
    }))
}

/// Draws a gold star, or a smaller grey one if it is not earned.
pub fn draw_star(drawing: &mut Drawing, centre: Vec2, radius: f32, is_earned: bool) {
    let (radius, fill, outline) = if is_earned {
        (radius, GOLD, DARK_GOLD)
    } else {
        (0.72 * radius, GRAY, GRAY.mix(INK, 0.3))
    };
    let path = build_star_path(centre, 0.86 * radius, 5, 0.52);
    drawing.stroke_path(path.clone(), 0.28 * radius, outline);
    drawing.stroke_path(path.clone(), 0.1 * radius, fill);
    drawing.fill_path(path, fill);
}

/// Draws a round button with a shaded lower edge.
pub fn draw_disc(drawing: &mut Drawing, centre: Vec2, radius: f32, color: Color) {
    let base = Path::circle(centre + Vec2::new(0.0, 0.16 * radius), radius);
    drawing.fill_path(base, color.mix(INK, 0.35));
    drawing.fill_path(Path::circle(centre, radius), color.mix(Color::WHITE, 0.55));
    drawing.fill_path(Path::circle(centre, 0.86 * radius), color);
}

/// Draws a padlock whose body is twice as wide as `radius`.
pub fn draw_lock(drawing: &mut Drawing, centre: Vec2, radius: f32, color: Color) {
    let shackle = Path::circle(centre - Vec2::new(0.0, 0.45 * radius), 0.6 * radius);
    drawing.stroke_path(shackle, 0.3 * radius, color);
    let body = Rect::new(centre.x - radius, centre.y - 0.35 * radius, 2.0 * radius, 1.5 * radius);
    drawing.fill_rect(body, 0.3 * radius, color);
}

/// Draws the sticker of `world`, or a faded outline of it if it is not earned.
pub fn draw_sticker(drawing: &mut Drawing, centre: Vec2, radius: f32, world: u32, is_earned: bool) {
    let theme = get_world_theme(world);
    // Each repetition of the themes has a border of another colour.
    let borders =
        [GOLD, Color::from_hex(0xe8564f), Color::from_hex(0xa06cd5), Color::from_hex(0x3dbccb)];
    if is_earned {
        let border = borders[world as usize / ArtTheme::ALL.len() % borders.len()];
        let rosette = build_star_path(centre, 0.94 * radius, 16, 0.88);
        drawing.stroke_path(rosette.clone(), 0.1 * radius, border);
        drawing.fill_path(rosette, border);
        drawing.fill_path(Path::circle(centre, 0.78 * radius), Color::WHITE);
    }
    drawing.fill_path(Path::circle(centre, 0.72 * radius), theme.backdrop_color);
    theme.hero.draw(drawing, create_square(centre, radius));
    if !is_earned {
        drawing.fill_path(Path::circle(centre, 0.73 * radius), GRAY.with_opacity(0.8));
    }
}
