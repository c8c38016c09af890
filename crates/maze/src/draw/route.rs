//! Converts a route to a path.

use quadrille_core::scene::{Path, Rect, Segment, Vec2};

use super::transform::GridTransform;
use crate::grid::{Cell, EAST, SOUTH};
use crate::{Maze, Shape};

impl GridTransform {
    /// Builds a path through the adjacent `cells`, with a gap under each crossing. Segments far
    /// outside `rect` are omitted.
    pub fn build_route_path(&self, maze: &Maze, cells: &[Cell], rect: Rect) -> Path {
        let (mut path, mut is_pen_down) = (Path::default(), false);
        let clip = rect.shrink(-2.0 * self.pitch);
        let mut index = 0;
        while let Some(pair) = cells.get(index..index + 2) {
            index += 1;
            let [mut from, mut to] =
                [pair[0], pair[1]].map(|cell| self.lattice_centre(self.grid.point_at(cell)));
            let skip_count = self.min_steps_to(self.project(from), clip);
            if skip_count > 0 {
                // Skip ahead: a route can have a million cells, and each chunk scans it.
                (is_pen_down, index) = (false, index + skip_count - 1);
                continue;
            }
            let axis = if from.y == to.y { EAST } else { SOUTH };
            if maze.goes_under(pair[0], axis) {
                (from, is_pen_down) = (from.lerp(to, 0.55), false);
            } else if maze.goes_under(pair[1], axis) {
                to = from.lerp(to, 0.45);
            }
            if !std::mem::replace(&mut is_pen_down, true) {
                path.0.push(Segment::Move(self.project(from)));
            }
            if maze.shape() == Shape::Circle && from.y > 0.0 && to.y > 0.0 {
                // Take the shorter arc, and stay on the inner ring up to the opening's angle.
                let turn = maze.size().width as f32;
                to.x -= ((to.x - from.x) / turn).round() * turn;
                if from.x != to.x && from.y != to.y {
                    let (inner, outer) = if from.y < to.y { (from, to) } else { (to, from) };
                    let bend = Vec2::new(outer.x, inner.y);
                    self.draw_to(&mut path, from, bend);
                    from = bend;
                }
            }
            self.draw_to(&mut path, from, to);
        }
        path
    }
}
