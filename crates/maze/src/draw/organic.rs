//! Builds the wall and floor paths of an organic maze.

use quadrille_core::scene::{Path, Rect};

use super::transform::GridTransform;
use crate::Maze;
use crate::grid::{Cell, SideIndex};
use crate::organic::Walls;

pub(super) fn build_floor(walls: &Walls, transform: GridTransform) -> Path {
    let contours = walls
        .contours
        .iter()
        .map(|contour| contour.points.iter().map(|&point| transform.place(point)));
    Path(contours.flat_map(|points| Path::polygon(points).0).collect())
}

/// Builds the outline, with a gap at each of `openings`, and the closed borders near `clip`.
pub(super) fn build_walls(
    maze: &Maze,
    walls: &Walls,
    transform: GridTransform,
    clip: Rect,
    openings: &[(Cell, Option<SideIndex>)],
) -> Path {
    let mut path = Path::default();
    let mut openings: Vec<_> =
        openings.iter().filter_map(|&(cell, _)| walls.find_opening(&maze.grid, cell)).collect();
    openings.sort_by_key(|opening| opening.posts[1]);
    for (index, contour) in walls.contours.iter().enumerate() {
        let points = contour.points.iter().map(|&point| transform.place(point));
        let gaps: Vec<_> = openings.iter().filter(|opening| opening.contour == index).collect();
        if gaps.is_empty() {
            path.0.extend(Path::polygon(points.clone()).0);
        }
        for (gap, next_gap) in gaps.iter().zip(gaps.iter().cycle().skip(1)) {
            let (first, len) = (gap.posts[1], contour.points.len());
            let count = (next_gap.posts[0] + len - first) % len + 1;
            path.0.extend(Path::polyline(points.clone().cycle().skip(first).take(count)).0);
        }
    }
    for border in &walls.borders {
        let points = border.points.iter().map(|&point| transform.place(point));
        let is_open = border.doorway.is_some_and(|(cell, side)| maze.is_open(cell, side));
        if !is_open && points.clone().any(|point| clip.contains(point)) {
            path.0.extend(Path::polyline(points).0);
        }
    }
    path
}
