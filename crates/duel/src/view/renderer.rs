//! Composes the sprites into a frame. A snake is joints with stretched segments between them, so
//! its animation needs no new drawings.

use std::sync::Arc;

use quadrille_core::scene::{Cached, Drawing, Rect, Theme, Vec2};
use quadrille_core::{Direction, Point, Scene, Size};

use super::sprites::{self, Colors, SnakeSprites, to_vector};
use crate::{Arena, Death, Duel, Side};

/// The number of cells behind the head that have a marking, which bounds the layer count.
const MAX_MARKED_LENGTH: usize = 80;

/// The layout and the sprites for arenas of one size.
#[derive(Clone)]
pub struct Renderer {
    pub arena_size: Size,
    bounds: Rect,
    cell_size: f32,
    colors: Colors,
    floor: Arc<Drawing>,
    walls: Cached<Arena>,
    /// For each side: alive, then dead.
    snakes: [[SnakeSprites; 2]; 2],
    arrows: [[Arc<Drawing>; 4]; 2],
    collision: Arc<Drawing>,
    countdown: Cached<u64>,
}

impl Renderer {
    pub fn new(arena: &Arena, available_area: Rect, theme: &Theme) -> Self {
        let (bounds, cell_size) = available_area.fit_cells(arena.size().into());
        let colors = Colors::from_theme(theme);
        let draw_snake = |side, is_alive| SnakeSprites::new(side, is_alive, cell_size, &colors);
        let draw_arrow = |direction, color| sprites::draw_arrow(direction, cell_size, color);
        Self {
            arena_size: arena.size(),
            bounds,
            cell_size,
            colors,
            floor: Arc::new(sprites::draw_floor(arena, cell_size, &colors)),
            walls: Cached::default(),
            snakes: Side::BOTH.map(|side| [draw_snake(side, true), draw_snake(side, false)]),
            arrows: colors.snakes.map(|color| Direction::ALL.map(|to| draw_arrow(to, color))),
            collision: sprites::draw_collision(cell_size),
            countdown: Cached::default(),
        }
    }

    /// The centre of `cell`, in whole pixels.
    pub fn cell_centre(&self, cell: Vec2) -> Vec2 {
        (self.bounds.origin() + (cell + Vec2::splat(0.5)) * self.cell_size).round()
    }

    /// Draws `duel` at the fractional `turn`. Snakes that have not moved face `facing`.
    pub fn draw_duel(&mut self, duel: &Duel, turn: f32, facing: [Direction; 2], scene: &mut Scene) {
        let draw_walls = || sprites::draw_walls(duel.arena(), self.cell_size, &self.colors);
        let walls = self.walls.get_or_draw(duel.arena().clone(), draw_walls);
        scene.add_layer(&self.floor, self.bounds.origin());
        scene.add_layer(walls, self.bounds.origin());
        let mut collisions = Vec::new();
        for side in Side::BOTH {
            let trail = duel.trail(side);
            // A fatal move stops short of its target cell, at the point of contact.
            let shortfall = match duel.death(side) {
                None | Some(Death::NoMove) => 0.0,
                Some(Death::HeadOn) if duel.head(Side::Blue) == duel.head(Side::Red) => 0.4,
                Some(_) => 0.82,
            };
            let head = turn.min((trail.len() - 1) as f32 - shortfall);
            let is_dead = duel.death(side).is_some() && turn >= duel.turns() as f32 - shortfall;
            let tail_at = |turn: f32| duel.growth().count_vacated_cells(turn as u32) as f32;
            let tail = tail_at(head) + (tail_at(head + 1.0) - tail_at(head)) * head.fract();
            let index = (head.ceil() as usize).checked_sub(1);
            let heading = index.and_then(|index| duel.moves()[index][side]).unwrap_or(facing[side]);
            let snake = &self.snakes[side][usize::from(is_dead)];
            self.draw_body(snake, trail, [tail, head], scene);
            add_centred(&snake.faces[heading as usize], self.interpolate_trail(trail, head), scene);
            if is_dead && shortfall > 0.0 {
                collisions.push(self.interpolate_trail(trail, head + 0.5));
            }
        }
        collisions.into_iter().for_each(|centre| add_centred(&self.collision, centre, scene));
    }

    /// Draws the part of `trail` between the fractional indices in `ends`: the tail and the head.
    fn draw_body(&self, snake: &SnakeSprites, trail: &[Point], ends: [f32; 2], scene: &mut Scene) {
        let [tail, head] = ends;
        let is_corner = |&index: &usize| {
            let (before, after) = (trail[index - 1], trail[index + 1]);
            before.x != after.x && before.y != after.y || before == after
        };
        let corners = (tail as usize + 1..head.ceil() as usize).filter(is_corner);
        let indices = [tail].into_iter().chain(corners.map(|index| index as f32)).chain([head]);
        let joints: Vec<_> = indices.map(|index| self.interpolate_trail(trail, index)).collect();
        for [joint, segment] in &snake.layers {
            let width = segment.size.x;
            for &[from, to] in joints.array_windows().filter(|[from, to]| from != to) {
                let span = to - from;
                let size = match span.x == 0.0 {
                    true => Vec2::new(width, span.y.abs()),
                    false => Vec2::new(span.x.abs(), width),
                };
                scene.add_layer(segment, from + (span - size) * 0.5).scale = size * (1.0 / width);
            }
            joints.iter().for_each(|&centre| add_centred(joint, centre, scene));
        }
        let marked = (1..MAX_MARKED_LENGTH).map(|distance| head - distance as f32);
        for index in marked.take_while(|&index| index > tail + 0.3) {
            add_centred(&snake.marking, self.interpolate_trail(trail, index), scene);
        }
    }

    /// Returns the scene position of the fractional `index` in `trail`.
    fn interpolate_trail(&self, trail: &[Point], index: f32) -> Vec2 {
        let get_cell = |offset| Vec2::from(trail[(trail.len() - 1).min(index as usize + offset)]);
        self.cell_centre(get_cell(0).lerp(get_cell(1), index.fract()))
    }

    /// Draws an arrow on the cell next to the head of `side`, in `direction`.
    pub fn draw_arrow(&self, duel: &Duel, side: Side, direction: Direction, scene: &mut Scene) {
        let centre = self.cell_centre(Vec2::from(duel.head(side)) + to_vector(direction));
        add_centred(&self.arrows[side][direction as usize], centre, scene);
    }

    pub fn draw_countdown(&mut self, seconds: u64, scene: &mut Scene) {
        let width = (self.bounds.width.min(self.bounds.height) / 8.0).ceil() * 2.0;
        let badge = self.countdown.get_or_draw(seconds, || sprites::draw_badge(seconds, width));
        add_centred(badge, self.bounds.centre().round(), scene);
    }
}

fn add_centred(sprite: &Arc<Drawing>, centre: Vec2, scene: &mut Scene) {
    scene.add_layer(sprite, centre - sprite.size * 0.5);
}
