//! Runs the stages under a few hypotheses, and keeps the most plausible result.

use std::borrow::Cow;

use quadrille_core::scene::Vec2;
use quadrille_core::{Point, Size};
use quadrille_maze::read::{Layout, Markers, ensure_memory};

use super::corridors::{Corridors, End};
use super::ink::{Channels, InkImage};
use super::locate::Location;
use super::route::find_route;
use super::square_grid::SquareGrid;
use super::strokes::{Widths, measure_stripes};
use super::walls::Walls;
use crate::error::{ImageError, ReadError};
use crate::hints::WallColor;
use crate::raster::Raster;
use crate::tile_map::TileMap;

/// The image is reduced to at most this many pixels, or to the second if its corridors are narrow.
const PIXEL_BUDGETS: [f64; 2] = [1.5e6, 6e6];
const BYTES_PER_PIXEL: usize = 48;
const MIN_SIDE: usize = 24;
/// In reduced pixels.
const MIN_CORRIDOR_WIDTH: f32 = 2.5;
const PREFERRED_CORRIDOR_WIDTH: f32 = 9.0;
/// The factor on the estimated corridor width, and the ink threshold, with which to locate the maze.
/// The second suits graph paper, and the third an estimate that the page's edges have inflated.
const SEARCHES: [(f32, f32); 3] = [(1.0, 0.15), (1.0, 0.45), (0.5, 0.15)];
/// The ink thresholds within the maze. The second drops the ruling of graph paper, and the third
/// keeps walls that fade.
const THRESHOLDS: [f32; 3] = [0.33, 0.58, 0.18];

/// A maze of any shape, as the walls and corridors of a reduced image.
pub struct Figure {
    walls: Walls,
    corridors: Corridors,
    ends: Option<[End; 2]>,
    /// The top left of the planes in the reduced image, and the factor of the reduction.
    origin: Vec2,
    scale: f32,
    image_size: Size,
}

impl Figure {
    /// Finds the maze in `raster`.
    pub fn trace(raster: &Raster, wall_color: Option<WallColor>) -> Result<Self, ReadError> {
        let [coarse, fine] =
            PIXEL_BUDGETS.map(|budget| (raster.size.area() as f64 / budget).sqrt().ceil() as usize);
        let reduce = |factor: usize| {
            let Size { width, height } = raster.size;
            (width.min(height) as usize / factor >= MIN_SIDE).ok_or(ImageError::NoMaze)?;
            ensure_memory(
                BYTES_PER_PIXEL * (raster.size.area() / (factor * factor) as u64) as usize,
            )?;
            let channels = Channels::from_raster(raster, factor);
            Ok::<_, ReadError>((measure_stripes(&channels.0[1]), channels, factor))
        };
        let mut reduced = reduce(coarse)?;
        if reduced.0.wall.max(reduced.0.corridor) < PREFERRED_CORRIDOR_WIDTH && fine < coarse {
            reduced = reduce(fine)?;
        }
        let (Widths { wall: dark, corridor: light }, channels, factor) = reduced;
        // Walls are thinner than corridors. If the two are alike, either colour may be the wall.
        let colors = match wall_color {
            Some(color) => vec![color],
            None if 1.6 * dark < light => vec![WallColor::Dark],
            None if 1.6 * light < dark => vec![WallColor::Light, WallColor::Dark],
            None => vec![WallColor::Dark, WallColor::Light],
        };
        let mut best: Option<Self> = None;
        let searches =
            SEARCHES.into_iter().flat_map(|it| colors.iter().map(move |&color| (color, it)));
        for (color, search @ (scale, threshold)) in searches {
            let (channels, widths) = match color {
                WallColor::Dark => {
                    (Cow::Borrowed(&channels), Widths { wall: dark, corridor: scale * light })
                }
                WallColor::Light => {
                    (Cow::Owned(channels.invert()), Widths { wall: light, corridor: scale * dark })
                }
            };
            if !widths.is_usable()
                || search != SEARCHES[0] && best.as_ref().is_some_and(Self::is_intact)
            {
                continue;
            }
            let Some(location) = Location::find(&channels.to_grey(), widths, threshold) else {
                continue;
            };
            let Vec2 { x, y } = location.bounds[1] - location.bounds[0]
                + Vec2::splat(6.0 * location.widths.corridor);
            ensure_memory(BYTES_PER_PIXEL * (x * y) as usize)?;
            let Some(image) = InkImage::new(&channels, &location) else { continue };
            for threshold in THRESHOLDS {
                let walls = Walls::extract(&image, threshold, location.widths.corridor);
                let Some(figure) = Self::new(walls, image.origin, factor as f32, raster.size)
                else {
                    continue;
                };
                // With the colours swapped, the corridors of a maze look like walls with many gaps.
                if color != colors[0] && figure.corridors.list_entrances().len() > 2 {
                    continue;
                } else if figure.ends.is_some_and(|ends| {
                    figure.are_connected(ends) && figure.is_intact() || figure.is_certain()
                }) {
                    return Ok(figure);
                } else if best.as_ref().is_none_or(|best| figure.rank() > best.rank()) {
                    best = Some(figure);
                }
            }
        }
        Ok(best.ok_or(ImageError::NoMaze)?)
    }

    /// Returns `None` if `walls` do not enclose a network of corridors.
    fn new(mut walls: Walls, origin: Vec2, scale: f32, image_size: Size) -> Option<Self> {
        (walls.uniformity > 0.6 && walls.corridor_width >= MIN_CORRIDOR_WIDTH).then_some(())?;
        let mut corridors = Corridors::new(&walls);
        let corners = [Vec2::ZERO - origin, Vec2::from(image_size) * (1.0 / scale) - origin];
        if corridors.list_entrances().len() > 2
            && corridors.find_ends().is_none()
            && walls.seal_cropped_side(corners)
        {
            corridors = Corridors::new(&walls);
        }
        let total_area: f32 = corridors.areas.iter().sum();
        let is_network =
            corridors.areas.first().is_some_and(|&area| area > 4.0 && area > 0.08 * total_area);
        // A texture is open on all sides, whereas a maze has an outer wall.
        let is_enclosed = (corridors.list_entrances().len() as f32) < 3.0 + 0.9 * total_area.sqrt();
        (is_network && is_enclosed).then_some(())?;
        let ends = corridors.find_ends();
        Some(Self { walls, corridors, ends, origin, scale, image_size })
    }

    /// Returns whether the corridors are in one or two parts, as in a maze with or without a path.
    fn is_intact(&self) -> bool {
        let areas = &self.corridors.areas;
        areas.iter().take(2).sum::<f32>() > 0.9 * areas.iter().sum::<f32>()
    }

    /// Returns whether the walls are clear enough to say that there is no path.
    pub fn is_certain(&self) -> bool {
        let is_large = self.corridors.areas.iter().sum::<f32>() > 12.0;
        is_large && self.is_intact() && self.corridors.list_entrances().len() <= 2
    }

    fn rank(&self) -> impl Ord {
        (
            self.is_intact(),
            self.ends.is_some(),
            std::cmp::Reverse(self.corridors.list_entrances().len()),
        )
    }

    /// The typical width of a corridor, in pixels of the image.
    pub fn corridor_width(&self) -> f32 {
        self.walls.corridor_width * self.scale
    }

    fn to_image(&self, position: Vec2) -> Point {
        let Vec2 { x, y } = (position + self.origin + Vec2::splat(0.5)) * self.scale;
        Point::new(
            (x as u32).min(self.image_size.width - 1),
            (y as u32).min(self.image_size.height - 1),
        )
    }

    /// Returns the ends, in which each of `overrides` replaces the nearer of the detected ends.
    pub fn resolve_ends(&self, overrides: [Option<Point>; 2]) -> Result<[End; 2], ImageError> {
        let snap = |point: Point| {
            let position = (Vec2::from(point) + Vec2::splat(0.5)) * (1.0 / self.scale)
                - self.origin
                - Vec2::splat(0.5);
            let is_nearby = (self.walls.mask.to_position(self.walls.mask.to_pixel(position))
                - position)
                .length()
                < 2.0;
            is_nearby
                .then(|| self.corridors.snap_end(position, &self.walls))
                .flatten()
                .ok_or(ImageError::PixelOutsideMaze { point })
        };
        let openings = self.corridors.list_entrances().len();
        let detected = self.ends.ok_or(ImageError::UnclearEnds { openings });
        let get_position = |end: End| self.walls.mask.to_position(end.pixel);
        let find_other = |given: End| {
            let [a, b] = detected.clone()?;
            let [to_a, to_b] = [a, b].map(|end| (get_position(end) - get_position(given)).length());
            Ok(if to_a > to_b { a } else { b })
        };
        match overrides.map(|point| point.map(snap)) {
            [Some(from), Some(to)] => Ok([from?, to?]),
            [Some(from), None] => from.and_then(|from| Ok([from, find_other(from)?])),
            [None, Some(to)] => to.and_then(|to| Ok([find_other(to)?, to])),
            [None, None] => detected.map(|[a, b]| if a.pixel < b.pixel { [a, b] } else { [b, a] }),
        }
    }

    pub fn to_point(&self, end: End) -> Point {
        self.to_image(self.walls.mask.to_position(end.pixel))
    }

    pub fn are_connected(&self, ends: [End; 2]) -> bool {
        self.corridors.parts[ends[0].pixel] == self.corridors.parts[ends[1].pixel]
    }

    /// Returns the path between `ends` in pixels of the image, or `None` if there certainly is none.
    pub fn find_path(&self, ends: [End; 2]) -> Result<Option<Vec<Point>>, ImageError> {
        let [start, goal] = ends.map(|end| end.pixel);
        if self.are_connected(ends) {
            let route = find_route(&self.walls, &self.corridors.passable, start, goal);
            return Ok(route.map(|points| points.into_iter().map(|it| self.to_image(it)).collect()));
        }
        let min_clearance = (0.07 * self.walls.corridor_width).max(0.9);
        let mut free = self
            .walls
            .clearance
            .combine(&self.walls.exterior, |it, is_out| it > min_clearance && !is_out);
        free.take_component(start, 4);
        let has_narrow_passage = !free[goal];
        if has_narrow_passage || !self.is_certain() {
            Err(ImageError::UnclearWalls)
        } else {
            Ok(None)
        }
    }

    /// Returns the maze as tiles, if it is an upright square lattice. Its markers are `ends`.
    pub fn fit_tiles(&self, ends: Option<[End; 2]>) -> Option<TileMap> {
        let grid = SquareGrid::fit(&self.walls)?;
        let find_tile =
            |end: End| grid.find_tile(self.walls.mask.to_position(end.pixel), end.is_opening);
        let markers = match ends {
            Some([start, goal]) => {
                Markers { start: Some(find_tile(start)?), goals: vec![find_tile(goal)?] }
            }
            None => Markers::default(),
        };
        let size = grid.open.size();
        let columns =
            (0..size.width).map(|x| self.to_image(grid.to_position(Point::new(x, 0))).x).collect();
        let rows =
            (0..size.height).map(|y| self.to_image(grid.to_position(Point::new(0, y))).y).collect();
        Some(TileMap { layout: Layout::new(grid.open, markers), columns, rows })
    }

    pub fn has_markers(&self) -> bool {
        !self.corridors.markers.is_empty()
    }
}
