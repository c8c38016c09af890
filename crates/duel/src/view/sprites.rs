//! The colours and sprites of a duel. A `cell_size` is in pixels.

use std::sync::Arc;

use quadrille_core::scene::{Color, Drawing, Palette, Path, Rect, Theme, Vec2};
use quadrille_core::{Direction, Point};

use crate::{Arena, Side};

/// As a fraction of a cell.
const SNAKE_WIDTH: f32 = 0.8;
const SHADOW: Color = Color::from_hex(0x1c2033);

#[derive(Clone, Copy)]
pub struct Colors {
    floor: [Color; 2],
    wall: Color,
    pub snakes: [Color; 2],
}

impl Colors {
    pub fn from_theme(theme: &Theme) -> Self {
        let [even, odd, wall, blue, red] = match (theme.palette, theme.dark) {
            (Palette::Pencil, false) => [0xaad751, 0xa2d149, 0xb37226, 0x4876ec, 0xf94848],
            (Palette::Pencil, true) => [0x33502e, 0x2e492a, 0x7d5424, 0x5b87f5, 0xf95a5a],
            (Palette::Contrast, false) => [0xffffff, 0xececec, 0x1a1a1a, 0x2a62ff, 0xf01e1e],
            (Palette::Contrast, true) => [0x000000, 0x171717, 0xbdbdbd, 0x4d8dff, 0xff4040],
            (Palette::ColorBlind, false) => [0xf1ecdc, 0xe8e2cf, 0x6b6b73, 0x0072b2, 0xe69f00],
            (Palette::ColorBlind, true) => [0x252a3d, 0x202536, 0x70758a, 0x56b4e9, 0xe69f00],
        }
        .map(Color::from_hex);
        Self { floor: [even, odd], wall, snakes: [blue, red] }
    }
}

/// Draws the chequered floor and the border.
pub fn draw_floor(arena: &Arena, cell_size: f32, colors: &Colors) -> Drawing {
    let (size, mut drawing) = (arena.size(), Drawing::new(Vec2::from(arena.size()) * cell_size));
    let interior = drawing.bounds().shrink(cell_size);
    drawing.fill_rect(drawing.bounds(), cell_size * 0.45, colors.wall);
    drawing.fill_rect(interior, 0.0, colors.floor[0]);
    for cell in (0..size.area() as usize).map(|index| size.point_at(index)) {
        let bounds = get_cell_bounds(cell, cell_size);
        if !interior.contains(bounds.centre()) {
            draw_bevel(&mut drawing, bounds, colors);
        } else if (cell.x + cell.y) % 2 == 1 {
            drawing.fill_rect(bounds, 0.0, colors.floor[1]);
        }
    }
    draw_shadow(&mut drawing, interior, cell_size);
    drawing
}

/// Draws the interior walls.
pub fn draw_walls(arena: &Arena, cell_size: f32, colors: &Colors) -> Drawing {
    let mut drawing = Drawing::new(Vec2::from(arena.size()) * cell_size);
    for wall in arena.walls() {
        let below = Point::new(wall.x, wall.y + 1);
        if !arena.is_wall(below) {
            draw_shadow(&mut drawing, get_cell_bounds(below, cell_size), cell_size);
        }
        drawing.fill_rect(get_cell_bounds(wall, cell_size), 0.0, colors.wall);
        draw_bevel(&mut drawing, get_cell_bounds(wall, cell_size), colors);
    }
    drawing
}

fn get_cell_bounds(cell: Point, cell_size: f32) -> Rect {
    Rect::from_origin(Vec2::from(cell) * cell_size, Vec2::splat(cell_size))
}

/// Draws the shadow of a wall along the top edge of `floor`.
fn draw_shadow(drawing: &mut Drawing, floor: Rect, cell_size: f32) {
    let bounds = Rect { height: (cell_size * 0.1).round(), ..floor };
    drawing.fill_rect(bounds, 0.0, SHADOW.with_opacity(0.14));
}

/// Draws the lighter centre of `wall`, if it is at least 12 pixels wide.
fn draw_bevel(drawing: &mut Drawing, wall: Rect, colors: &Colors) {
    if wall.width >= 12.0 {
        let color = colors.wall.mix(Color::WHITE, 0.09);
        drawing.fill_rect(wall.shrink(wall.width * 0.12), wall.width * 0.24, color);
    }
}

#[derive(Clone)]
pub struct SnakeSprites {
    /// A joint and a stretchable segment, first for the outline and then for the fill.
    pub layers: [[Arc<Drawing>; 2]; 2],
    /// A dot for blue and a diamond for red, so that colour is not the only cue.
    pub marking: Arc<Drawing>,
    /// Indexed by direction.
    pub faces: [Arc<Drawing>; 4],
}

impl SnakeSprites {
    pub fn new(side: Side, is_alive: bool, cell_size: f32, colors: &Colors) -> Self {
        let color = colors.snakes[side];
        let (fill, outline) =
            if is_alive { (color, color.mix(SHADOW, 0.35)) } else { (Color::WHITE, color) };
        let outer_width = (cell_size * SNAKE_WIDTH / 2.0).round().max(1.0) * 2.0;
        let inner_width = (outer_width - (cell_size * 0.04).round() * 2.0).max(1.0);
        let layers = [(outer_width, outline), (inner_width, fill)].map(|(width, color)| {
            [width / 2.0, 0.0].map(|radius| {
                let mut drawing = Drawing::new(Vec2::splat(width));
                drawing.fill_rect(drawing.bounds(), radius, color);
                Arc::new(drawing)
            })
        });
        let marking = create_sprite(cell_size * 0.5, Direction::Right, &|drawing, point| {
            let corners = [point(0.4, 0.0), point(0.0, 0.4), point(-0.4, 0.0), point(0.0, -0.4)];
            let shapes = [Path::circle(point(0.0, 0.0), cell_size * 0.13), Path::polygon(corners)];
            drawing.fill_path(shapes[side].clone(), color.mix(Color::WHITE, 0.45));
        });
        let faces = Direction::ALL.map(|direction| draw_face(direction, is_alive, cell_size));
        Self { layers, marking, faces }
    }
}

pub fn to_vector(direction: Direction) -> Vec2 {
    Vec2::new(direction.offset().0 as f32, direction.offset().1 as f32)
}

/// Draws with a function that maps forward and lateral offsets from the centre, in sprite widths.
type Draw<'a> = &'a dyn Fn(&mut Drawing, &dyn Fn(f32, f32) -> Vec2);

/// Creates a square sprite whose forward axis is `direction`.
fn create_sprite(width: f32, direction: Direction, draw: Draw) -> Arc<Drawing> {
    let (width, Vec2 { x, y }) = ((width / 2.0).ceil() * 2.0, to_vector(direction));
    let mut drawing = Drawing::new(Vec2::splat(width));
    draw(&mut drawing, &|forward, lateral| {
        Vec2::new(0.5 + (x * forward - y * lateral), 0.5 + (y * forward + x * lateral)) * width
    });
    Arc::new(drawing)
}

fn draw_face(direction: Direction, is_alive: bool, cell_size: f32) -> Arc<Drawing> {
    create_sprite(cell_size, direction, &|drawing, point| {
        for lateral in [-0.18, 0.18] {
            if is_alive {
                drawing
                    .fill_path(Path::circle(point(0.06, lateral), cell_size * 0.15), Color::WHITE);
                drawing.fill_path(Path::circle(point(0.11, lateral), cell_size * 0.08), SHADOW);
                continue;
            }
            for slant in [-0.07, 0.07] {
                let ends = [point(-0.04, lateral - slant), point(0.1, lateral + slant)];
                drawing.stroke_path(Path::polyline(ends), cell_size * 0.055, SHADOW);
            }
        }
    })
}

pub fn draw_arrow(direction: Direction, cell_size: f32, color: Color) -> Arc<Drawing> {
    create_sprite(cell_size, direction, &|drawing, point| {
        let chevron = Path::polyline([point(-0.14, -0.19), point(0.05, 0.0), point(-0.14, 0.19)]);
        drawing.stroke_path(chevron.clone(), cell_size * 0.2, Color::WHITE.with_opacity(0.85));
        drawing.stroke_path(chevron, cell_size * 0.11, color);
    })
}

pub fn draw_collision(cell_size: f32) -> Arc<Drawing> {
    create_sprite(cell_size * 0.8, Direction::Up, &|drawing, point| {
        let star = Path::polygon((0..14_u8).map(|index| {
            let radius = if index % 2 == 0 { 0.44 } else { 0.22 };
            let Vec2 { x, y } = Vec2::from_turns(f32::from(index) / 14.0) * radius;
            point(x, y)
        }));
        drawing.stroke_path(star.clone(), cell_size * 0.07, SHADOW);
        drawing.fill_path(star, Color::from_hex(0xffd43b));
    })
}

/// Draws `number` on a disc of diameter `width`.
pub fn draw_badge(number: u64, width: f32) -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(width));
    drawing.fill_rect(drawing.bounds(), width / 2.0, SHADOW.with_opacity(0.8));
    drawing.draw_label(number.to_string(), drawing.bounds(), width * 0.62, Color::WHITE);
    drawing
}
