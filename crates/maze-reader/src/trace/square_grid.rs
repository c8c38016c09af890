//! Recognises traced walls that lie on an upright square lattice, so that steps can be counted.

use quadrille_core::scene::Vec2;
use quadrille_core::{Point, Size};
use quadrille_maze::read::TileSet;

use super::plane::{Blob, find_quantile};
use super::walls::{Walls, list_ridge_widths};

/// Tiles with even coordinates are on the lines of the lattice, and odd ones are between them.
pub struct SquareGrid {
    pub open: TileSet,
    /// The centre of tile 0,0.
    pub origin: Vec2,
    pub tile_size: Vec2,
}

impl SquareGrid {
    /// Returns `None` unless the maze is a full rectangle whose walls all fit the lattice.
    pub fn fit(walls: &Walls) -> Option<Self> {
        let mask = &walls.mask;
        let pixels: Vec<usize> = (0..mask.values.len()).filter(|&pixel| mask[pixel]).collect();
        let bounds = Blob::new(mask, &pixels);
        let mut profiles = [vec![0; mask.width], vec![0; mask.height]];
        for pixel in &pixels {
            profiles[0][pixel % mask.width] += 1;
            profiles[1][pixel / mask.width] += 1;
        }
        // In an upright rectangle the outer walls are prominent. Most other mazes stop here.
        let size = bounds.max - bounds.min;
        let has_line =
            |profile: &[u32], len: f32| profile.iter().any(|&count| count as f32 > 0.6 * len);
        (has_line(&profiles[0], size.y) && has_line(&profiles[1], size.x)).then_some(())?;

        let depths = mask.map(|is_wall| !is_wall).compute_distances();
        let thickness = (find_quantile(list_ridge_widths(&depths, |_| true), 0.5) - 0.5).max(1.0);
        let inset = Vec2::splat((thickness - 1.0) / 2.0);
        let (origin, span) = (bounds.min + inset, size - inset * 2.0);
        let pitch = walls.corridor_width + thickness;
        let cells = Size::new(
            count_cells(&profiles[0], origin.x, span.x, pitch)?,
            count_cells(&profiles[1], origin.y, span.y, pitch)?,
        );
        let tile_size =
            Vec2::new(span.x / (2 * cells.width) as f32, span.y / (2 * cells.height) as f32);
        let mut grid = Self {
            open: TileSet::new(Size::new(2 * cells.width + 1, 2 * cells.height + 1)).ok()?,
            origin,
            tile_size,
        };

        let tolerance = 1.0 + 0.08 * walls.corridor_width;
        let is_off_line = |offset: f32, half_pitch: f32| {
            let pitch = 2.0 * half_pitch;
            (offset - (offset / pitch).round() * pitch).abs() > thickness / 2.0 + tolerance
        };
        let offsets = pixels.iter().map(|&pixel| mask.to_position(pixel) - origin);
        let stray_count = offsets
            .filter(|it| is_off_line(it.x, tile_size.x) && is_off_line(it.y, tile_size.y))
            .count();
        (100 * stray_count <= pixels.len()).then_some(())?;

        let size = grid.open.size();
        for tile in (0..size.area() as usize).map(|index| size.point_at(index)) {
            let centre = grid.to_position(tile);
            let is_wall = |offset: Vec2| {
                walls.clearance[mask.to_pixel(centre + offset * walls.corridor_width)]
                    < tolerance.min(0.15 * walls.corridor_width)
            };
            let is_open = match (tile.x % 2, tile.y % 2) {
                (0, 0) => false,
                (1, 1) => (!is_wall(Vec2::ZERO) && !walls.exterior[mask.to_pixel(centre)])
                    .then_some(true)?,
                (x, y) => {
                    match [-0.15, 0.0, 0.15].map(|it| is_wall(Vec2::new(x as f32, y as f32) * it)) {
                        [true, true, true] => false,
                        [false, false, false] => true,
                        _ => return None,
                    }
                }
            };
            grid.open.set(tile, is_open);
        }
        Some(grid)
    }

    pub fn to_position(&self, tile: Point) -> Vec2 {
        self.origin + Vec2::new(tile.x as f32 * self.tile_size.x, tile.y as f32 * self.tile_size.y)
    }

    /// Returns the gap in the border that is nearest to `position` if `is_opening`, else the cell.
    pub fn find_tile(&self, position: Vec2, is_opening: bool) -> Option<Point> {
        let get_distance = |tile: &Point| (self.to_position(*tile) - position).length();
        if is_opening {
            let border = self.open.rect().sides().concat().into_iter();
            return border
                .filter(|&tile| self.open.contains(tile))
                .min_by(|a, b| get_distance(a).total_cmp(&get_distance(b)));
        }
        let offset = position - self.origin;
        let [x, y] =
            [offset.x / self.tile_size.x, offset.y / self.tile_size.y].map(|it| it as u32 | 1);
        Some(Point::new(x, y)).filter(|&tile| self.open.contains(tile))
    }
}

/// Returns the number of cells of about `pitch` in `span` whose boundaries best match `profile`.
fn count_cells(profile: &[u32], start: f32, span: f32, pitch: f32) -> Option<u32> {
    let get_score = |count: u32| {
        let lines =
            (1..count).map(|line| (start + span * line as f32 / count as f32).round() as usize);
        lines.map(|line| profile[line] as f32).sum::<f32>() / (count - 1) as f32
    };
    let counts =
        ((0.8 * span / pitch).round() as u32).max(2)..=(1.25 * span / pitch).round() as u32;
    counts.max_by(|&a, &b| get_score(a).total_cmp(&get_score(b)))
}
