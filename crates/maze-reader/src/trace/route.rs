//! The shortest path along the middle of the corridors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use quadrille_core::scene::Vec2;

use super::plane::Mask;
use super::walls::Walls;

/// A passage that is narrower than this fraction of a corridor is used only if there is no other.
const DOUBTFUL_PASSAGE: f32 = 0.46;

/// Returns a polyline from pixel `start` to pixel `goal` through `passable`, by Dijkstra's algorithm.
pub fn find_route(walls: &Walls, passable: &Mask, start: usize, goal: usize) -> Option<Vec<Vec2>> {
    let half_width = walls.corridor_width / 2.0;
    let get_cost = |pixel: usize| {
        let narrowness = (half_width / walls.clearance[pixel]).max(0.9);
        let penalty = if narrowness * DOUBTFUL_PASSAGE > 1.0 { 2000.0 } else { 0.0 };
        (8.0 * narrowness.powi(3) + penalty) as u32
    };
    let mut costs = passable.map(|is_passable| if is_passable { u32::MAX } else { 0 });
    let mut parents = passable.map(|_| 0_u8);
    let mut queue = BinaryHeap::from([Reverse(start as u64)]);
    costs[start] = 0;
    loop {
        let Reverse(entry) = queue.pop()?;
        let (cost, pixel) = ((entry >> 32) as u32, entry as u32 as usize);
        if pixel == goal {
            break;
        } else if cost > costs[pixel] {
            continue;
        }
        let (neighbours, step_cost) = (passable.neighbours(pixel), get_cost(pixel));
        for (direction, next) in neighbours.into_iter().enumerate() {
            let next_cost = cost.saturating_add(step_cost * if direction < 4 { 5 } else { 7 });
            // A diagonal step must not slip between two pixels of a thin wall.
            if next_cost < costs[next] && (direction < 4 || passable[neighbours[direction - 4]]) {
                (costs[next], parents[next]) = (next_cost, direction as u8 ^ 2);
                queue.push(Reverse(u64::from(next_cost) << 32 | next as u64));
            }
        }
    }
    let get_parent = |&pixel: &usize| {
        (pixel != start).then(|| passable.neighbours(pixel)[usize::from(parents[pixel])])
    };
    let mut points: Vec<_> =
        std::iter::successors(Some(goal), get_parent).map(|it| passable.to_position(it)).collect();
    points.reverse();
    Some(simplify_polyline(&points, (0.06 * walls.corridor_width).max(0.45)))
}

/// The Douglas-Peucker algorithm: keeps the `points` that deviate by more than `tolerance`.
fn simplify_polyline(points: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let (mut result, mut start, mut ends) = (vec![points[0]], 0, vec![points.len() - 1]);
    while let Some(&end) = ends.last() {
        let chord = points[end] - points[start];
        let get_deviation = |index: usize| {
            let offset = points[index] - points[start];
            let fraction = (offset.x * chord.x + offset.y * chord.y) / chord.length().powi(2);
            (index, (offset - chord * fraction.clamp(0.0, 1.0)).length())
        };
        match (start + 1..end).map(get_deviation).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, deviation)) if deviation > tolerance => ends.push(index),
            _ => {
                result.push(points[end]);
                start = end;
                ends.pop();
            }
        }
    }
    result
}
