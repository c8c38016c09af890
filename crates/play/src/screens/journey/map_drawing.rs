//! The layout and the drawings of one world's map.

use quadrille_art::{ArtTheme, TextureScale};
use quadrille_core::scene::{Color, Drawing, Path, Rect, Segment, Vec2};

use super::figures::{GOLD, INK, create_square, draw_disc, draw_lock, draw_star, draw_sticker};
use crate::journey::{Journey, STAGES_PER_WORLD, get_world_theme};
use crate::services::progress::{Progress, Star};

/// The stages, and then the goal.
const SLOT_COUNT: u32 = STAGES_PER_WORLD + 1;
/// The radius of a stage's button, as a fraction of [`MapLayout::unit`].
const NODE_RADIUS: f32 = 0.27;

/// A grid of slots under the sky. The road winds through it from the bottom left.
#[derive(Clone, Copy, PartialEq)]
pub struct MapLayout {
    size: Vec2,
    grid: Rect,
    column_count: u32,
}

impl MapLayout {
    /// Chooses the column count that gives the largest slots in an area of `size`.
    pub fn new(size: Vec2) -> Self {
        let grid = Rect::new(0.02 * size.x, 0.23 * size.y, 0.96 * size.x, 0.76 * size.y);
        let layouts = [3, 4, 6, 8].map(|column_count| Self { size, grid, column_count });
        layouts
            .into_iter()
            .reduce(|a, b| if b.unit() > a.unit() { b } else { a })
            .unwrap_or(layouts[0])
    }

    fn get_slot_size(&self) -> Vec2 {
        let row_count = SLOT_COUNT.div_ceil(self.column_count);
        Vec2::new(self.grid.width / self.column_count as f32, self.grid.height / row_count as f32)
    }

    /// The shorter side of a slot.
    pub fn unit(&self) -> f32 {
        self.get_slot_size().x.min(self.get_slot_size().y)
    }

    /// Returns where the stage `index` is drawn: alternately above and below its slot's centre.
    pub fn locate_slot(&self, index: u32) -> Vec2 {
        let sign = if (index + index / self.column_count).is_multiple_of(2) { 1.0 } else { -1.0 };
        self.locate_centre(index) + Vec2::new(0.0, sign * 0.06 * self.get_slot_size().y)
    }

    fn locate_centre(&self, index: u32) -> Vec2 {
        let (row, offset) = (index / self.column_count, index % self.column_count);
        let column = if row % 2 == 0 { offset } else { self.column_count - 1 - offset };
        let (size, bottom) = (self.get_slot_size(), self.grid.y + self.grid.height);
        Vec2::new(
            self.grid.x + (column as f32 + 0.5) * size.x,
            bottom - (row as f32 + 0.5) * size.y,
        )
    }

    /// Returns the index of the stage whose slot contains `position`.
    pub fn find_stage_at(&self, position: Vec2) -> Option<u32> {
        let size = self.get_slot_size();
        (0..STAGES_PER_WORLD).find(|&index| {
            Rect::from_origin(self.locate_centre(index) - size * 0.5, size).contains(position)
        })
    }

    /// Returns the index of the stage that is `[columns, rows]` from the stage `index`.
    pub fn find_neighbour(&self, index: u32, [columns, rows]: [f32; 2]) -> Option<u32> {
        let size = self.get_slot_size();
        self.find_stage_at(self.locate_slot(index) + Vec2::new(columns * size.x, rows * size.y))
    }
}

/// Draws everything that does not move: the landscape, the road, and the stages with their stars.
pub fn draw_map(layout: &MapLayout, world: u32, journey: &Journey, progress: &Progress) -> Drawing {
    let (mut drawing, theme, unit) =
        (Drawing::new(layout.size), get_world_theme(world), layout.unit());
    draw_landscape(&mut drawing, layout, theme);
    let road = build_road(layout, STAGES_PER_WORLD);
    drawing.stroke_path(road.clone(), 0.3 * unit, theme.ground_color.mix(INK, 0.2));
    drawing.stroke_path(road, 0.24 * unit, theme.ground_color.mix(Color::WHITE, 0.7));
    let first_stage = world * STAGES_PER_WORLD;
    if let Some(last_index) = progress.next_stage.checked_sub(first_stage) {
        let trail = build_road(layout, last_index.min(STAGES_PER_WORLD));
        drawing.stroke_path(trail, 0.09 * unit, theme.trail_color);
    }
    let locked_color = theme.wall_color.mix(Color::WHITE, 0.55);
    for index in 0..STAGES_PER_WORLD {
        let (stage, centre) = (first_stage + index, layout.locate_slot(index));
        let (is_open, is_finished) =
            (stage <= progress.next_stage, progress.has_star(stage, Star::Finished));
        let (radius, color) = match (is_open, is_finished) {
            (false, _) => (0.8 * NODE_RADIUS * unit, locked_color),
            (true, false) => (NODE_RADIUS * unit, Color::WHITE),
            (true, true) => (NODE_RADIUS * unit, GOLD.mix(Color::WHITE, 0.55)),
        };
        draw_disc(&mut drawing, centre, radius, color);
        match (journey.find_stage_sprite)(stage) {
            Some(sprite) => sprite.draw(&mut drawing, create_square(centre, 1.1 * radius)),
            None if is_open => drawing.draw_label(
                (index + 1).to_string(),
                create_square(centre, 2.0 * radius),
                radius,
                INK,
            ),
            None => draw_lock(&mut drawing, centre, 0.4 * radius, locked_color.mix(INK, 0.45)),
        }
        let star_count =
            Star::ALL.into_iter().filter(|&star| progress.has_star(stage, star)).count();
        for (star_index, turns) in
            [0.36, 0.25, 0.14].into_iter().enumerate().filter(|_| is_finished)
        {
            let position = centre + Vec2::from_turns(turns) * (1.1 * radius);
            draw_star(&mut drawing, position, 0.42 * radius, star_index < star_count);
        }
    }
    let goal_centre = layout.locate_slot(STAGES_PER_WORLD);
    if progress.has_sticker(world) {
        draw_sticker(&mut drawing, goal_centre, 0.46 * unit, world, true);
    } else {
        theme.goal.draw(&mut drawing, create_square(goal_centre, 0.8 * unit));
    }
    drawing
}

/// Returns a smooth curve through the slots up to `last_index`, which swings outwards at the turns.
fn build_road(layout: &MapLayout, last_index: u32) -> Path {
    let get_tangent = |index: u32| {
        let is_leftward = index / layout.column_count % 2 == 1;
        Vec2::new(if is_leftward { -0.45 } else { 0.45 } * layout.get_slot_size().x, 0.0)
    };
    let curves = (0..last_index).map(|index| {
        let [from, to] = [index, index + 1].map(|index| layout.locate_slot(index));
        Segment::Curve(from + get_tangent(index), to - get_tangent(index + 1), to)
    });
    Path([Segment::Move(layout.locate_slot(0))].into_iter().chain(curves).collect())
}

fn draw_landscape(drawing: &mut Drawing, layout: &MapLayout, theme: &ArtTheme) {
    let (size, unit, horizon) = (layout.size, layout.unit(), layout.grid.y);
    drawing.fill_rect(drawing.bounds(), 0.0, theme.backdrop_color);
    let hill_color = theme.ground_color.mix(theme.backdrop_color, 0.25).mix(Color::BLACK, 0.1);
    for (height, phase, color) in [(0.68, 0.1, hill_color), (0.88, 0.55, theme.ground_color)] {
        let ridge = (0..=48u8).map(|index| f32::from(index) / 48.0).map(|x| {
            Vec2::new(x * size.x, horizon * (height + 0.07 * Vec2::from_turns(1.4 * x + phase).y))
        });
        drawing.fill_path(Path::polygon(ridge.chain([size, Vec2::new(0.0, size.y)])), color);
    }
    let scale =
        TextureScale { origin: Vec2::ZERO, edge_length: 0.6 * unit, wall_width: 0.13 * unit };
    theme.draw_ground(drawing, drawing.bounds(), scale, &|point| point.y > horizon);

    // The x as a fraction of the width; the y and the side as fractions of the sky's height.
    const SCENERY: [[f32; 3]; 6] = [
        [0.13, 0.62, 0.74],
        [0.72, 0.68, 0.6],
        [0.54, 0.3, 0.38],
        [0.42, 0.76, 0.42],
        [0.9, 0.3, 0.48],
        [0.31, 0.26, 0.32],
    ];
    for (sprite, [x, y, side]) in theme.scenery.into_iter().zip(SCENERY) {
        let side = side * horizon.min(0.3 * size.x);
        sprite.draw(drawing, create_square(Vec2::new(x * size.x, y * horizon), side));
    }
    // A wall separates each pair of rows, and is open where the road turns.
    for first_index in (0..SLOT_COUNT - layout.column_count).step_by(layout.column_count as usize) {
        let [start, turn] =
            [0, layout.column_count - 1].map(|index| layout.locate_centre(first_index + index));
        let (slot_size, sign) = (layout.get_slot_size(), (turn.x - start.x).signum());
        let ends = [start.x - sign * 0.4 * slot_size.x, turn.x - sign * 0.15 * slot_size.x];
        let wall = Path::polyline(ends.map(|x| Vec2::new(x, start.y - 0.48 * slot_size.y)));
        theme.draw_walls(drawing, &wall, scale);
    }
    let last_slot = SLOT_COUNT.next_multiple_of(layout.column_count);
    for (index, sprite) in (SLOT_COUNT..last_slot).zip(theme.collectables) {
        sprite.draw(drawing, create_square(layout.locate_slot(index), 0.42 * unit));
    }
}

/// Draws the play button that covers the selected stage, centred in a square of `unit`.
pub fn draw_play_button(unit: f32) -> Drawing {
    let (mut drawing, radius) = (Drawing::new(Vec2::splat(unit)), NODE_RADIUS * unit);
    let (centre, color) = (drawing.bounds().centre(), Color::from_hex(0x1f9d55));
    drawing.fill_path(Path::circle(centre, 0.8 * radius), color);
    let corners =
        [0.0, 1.0, 2.0].map(|index| centre + Vec2::from_turns(index / 3.0) * (0.38 * radius));
    drawing.stroke_path(Path::polygon(corners), 0.14 * radius, Color::WHITE);
    drawing.fill_path(Path::polygon(corners), Color::WHITE);
    drawing
}

/// Draws the hero of `world` in a square of `side`, facing right or left.
pub fn draw_hero(world: u32, side: f32, faces_right: bool) -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(side));
    let bounds = drawing.bounds().shrink(0.15 * side);
    get_world_theme(world).draw_hero(&mut drawing, bounds, if faces_right { 0.0 } else { 0.5 });
    drawing
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stage_has_its_own_target_of_at_least_44_pixels() {
        for [width, height] in [[360.0, 560.0], [720.0, 290.0], [1024.0, 690.0], [440.0, 320.0]] {
            let layout = MapLayout::new(Vec2::new(width, height));
            assert!(layout.unit() >= 44.0, "{width}x{height}");
            for index in 0..STAGES_PER_WORLD {
                assert_eq!(layout.find_stage_at(layout.locate_slot(index)), Some(index));
            }
        }
    }
}
