//! Arranges a maze, its hero and goal, and scenery in an area. Lengths are in points, except that a
//! unit is half a cell.

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Color, Drawing, Path, Rect, Shape, Vec2};
use quadrille_maze::{Maze, RenderOptions};
use quadrille_paint::compute_bounds;

use super::artwork::{Artwork, to_square};
use super::walls::split_path;
use crate::error::Result;

/// Half the width of the widest corridor.
const MAX_SCALE: f32 = 48.0;
/// The distance that an arrow spans in front of an opening.
const ARROW_LENGTH: f32 = 16.0;
const MIN_SCENERY_SIDE: f32 = 24.0;

pub struct Composition {
    /// Points per unit.
    pub scale: f32,
    /// The page position of the top left of the maze's drawing.
    pub origin: Vec2,
    area: Rect,
    /// The centres and half sides of squares that cover the maze, in units.
    occupied: Vec<(Vec2, f32)>,
    endpoints: [Endpoint; 2],
    figure_side: f32,
}

/// In units.
#[derive(Clone, Copy)]
struct Endpoint {
    /// The opening and its outward direction, unless the endpoint is an inner cell.
    opening: Option<[Vec2; 2]>,
    figure_centre: Vec2,
}

impl Composition {
    /// Fits `maze` into `area`. `options` must have a scale of 1.
    pub fn new(maze: &Maze, options: &RenderOptions, area: Rect) -> Result<Self> {
        let openings = maze.locate_openings(options);
        let endpoints =
            [(maze.start(), openings[0]), (maze.end(), openings[1])].map(|(cell, opening)| {
                let centre = maze.locate_cell(options, cell);
                let opening = opening
                    .map(|point| [point, (point - centre) * (point - centre).length().recip()]);
                Endpoint { opening, figure_centre: centre }
            });
        let mut occupied: Vec<_> =
            maze.cells().map(|cell| (maze.locate_cell(options, cell), 1.4)).collect();
        // An organic cell can reach far from its centre, so its walls count too.
        if maze.shape() == quadrille_maze::Shape::Organic {
            for shape in maze.draw(options)?.shapes {
                let Shape::Stroke(stroke) = shape else { continue };
                occupied.extend(
                    split_path(&stroke.path, 0.2).into_iter().map(|[point, _]| (point, 0.4)),
                );
            }
        }
        let figure_side = (0.17 * area.width.min(area.height)).clamp(26.0, 96.0);
        let scale = area.fit(maze.drawing_size(options)).width / maze.drawing_size(options).x;
        let mut composition =
            Self { scale, origin: Vec2::ZERO, area, occupied, endpoints, figure_side };
        // The figures stand beside the openings, or above and below if the maze is then larger.
        let side_scale = composition.fit_figures(false);
        if composition.fit_figures(true) < 1.04 * side_scale {
            composition.fit_figures(false);
        }
        Ok(composition)
    }

    /// Positions the figures and the maze, and returns the scale. Each depends on the other.
    fn fit_figures(&mut self, is_stacked: bool) -> f32 {
        for _ in 0..5 {
            let (side, arrow) = (self.figure_side / self.scale, ARROW_LENGTH / self.scale + 0.3);
            let mut corners: Vec<_> = self
                .occupied
                .iter()
                .flat_map(|&(centre, radius)| to_corners(centre, 2.0 * radius))
                .collect();
            for (index, y_direction) in [-1.0, 1.0].into_iter().enumerate() {
                let Some([opening, outward]) = self.endpoints[index].opening else { continue };
                let find_free = |from: Vec2, direction: Vec2, step_count: u8| {
                    let steps = (0..step_count)
                        .map(|step| from + direction * (0.1 * side * f32::from(step)));
                    steps.into_iter().find(|&centre| self.measure_clearance(centre) > 0.5 * side)
                };
                let above = opening + outward * (arrow - 0.3 * side);
                let stacked = (is_stacked && outward.x.abs() > 0.7).then(|| {
                    find_free(above, Vec2::new(0.0, y_direction), 9 + (16.0 / side) as u8)
                });
                let beside = opening + outward * (arrow + 0.5 * side);
                let centre =
                    stacked.flatten().or_else(|| find_free(beside, outward, 60)).unwrap_or(beside);
                self.endpoints[index].figure_centre = centre;
                corners.extend(to_corners(centre, side));
                corners.push(opening + outward * (arrow + 0.1));
            }
            let bounds = compute_bounds(&Path::polyline(corners)).unwrap_or_default();
            self.scale = (self.area.fit(bounds.size()).width / bounds.width).min(MAX_SCALE);
            self.origin = self.area.centre() - bounds.centre() * self.scale;
        }
        self.scale
    }

    /// Returns the half side of the largest square at `centre` that touches no wall, in units.
    fn measure_clearance(&self, centre: Vec2) -> f32 {
        self.occupied
            .iter()
            .map(|&(other, radius)| measure_distance(other, centre) - radius)
            .fold(f32::MAX, f32::min)
    }

    fn to_page(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// Draws the hero, the goal, their arrows, and as much scenery as the free space holds.
    pub fn draw_figures(&self, page: &mut Drawing, artwork: &Artwork, theme: &ArtTheme) {
        let color = if artwork.is_line_art { Color::BLACK } else { Color::from_hex(0xe8642c) };
        let mut obstacles = Vec::new();
        for (index, Endpoint { opening, figure_centre }) in self.endpoints.into_iter().enumerate() {
            let side =
                if opening.is_some() { self.figure_side } else { (1.5 * self.scale).max(9.0) };
            let square = to_square(self.to_page(figure_centre), side);
            let faces_left = opening.is_some_and(|[_, outward]| outward.x > 0.5);
            match index {
                0 => artwork.draw_hero(page, theme, square, faces_left),
                _ => artwork.draw_sprite(page, theme.goal, square),
            }
            obstacles.push(square);
            let Some([opening, outward]) = opening else { continue };
            let inner = self.to_page(opening) + outward * 2.0;
            let outer = inner + outward * (ARROW_LENGTH - 4.0 + 0.2 * self.scale);
            let [tail, tip] = if index == 0 { [outer, inner] } else { [inner, outer] };
            draw_arrow(page, tail, tip, (0.35 * self.scale).clamp(3.0, 7.0), color);
            obstacles.push(to_square(outer, ARROW_LENGTH));
        }
        self.draw_scenery(page, artwork, theme, obstacles);
    }

    /// Puts each figure where the most space is left, on a grid of candidate positions.
    fn draw_scenery(
        &self,
        page: &mut Drawing,
        artwork: &Artwork,
        theme: &ArtTheme,
        obstacles: Vec<Rect>,
    ) {
        const GRID_SIDE: u8 = 24;
        let max_side = 0.62 * self.figure_side;
        let fractions = || (1..GRID_SIDE).map(|index| f32::from(index) / f32::from(GRID_SIDE));
        let offsets = fractions().flat_map(|y| {
            fractions().map(move |x| Vec2::new(x * self.area.width, y * self.area.height))
        });
        let candidates = offsets.map(|offset| {
            let (centre, rest) = (self.area.origin() + offset, self.area.size() - offset);
            let to_walls =
                self.measure_clearance((centre - self.origin) * self.scale.recip()) * self.scale;
            (centre, (to_walls - 4.0).min(offset.x.min(offset.y)).min(rest.x.min(rest.y)))
        });
        let mut candidates: Vec<_> = candidates.collect();
        let exclude = |candidates: &mut Vec<(Vec2, f32)>, square: Rect| {
            for (centre, clearance) in candidates {
                *clearance = clearance.min(
                    measure_distance(*centre, square.centre())
                        - 0.5 * square.width
                        - 0.45 * max_side,
                );
            }
        };
        obstacles.into_iter().for_each(|square| exclude(&mut candidates, square));
        // The scenery alternates between figures of the ground and of the sky.
        let (mut ground, mut sky) = ([0, 1, 3].into_iter(), [4, 2, 5].into_iter());
        while let Some(&(centre, clearance)) = candidates.iter().max_by(|a, b| a.1.total_cmp(&b.1))
            && 2.0 * clearance >= MIN_SCENERY_SIDE.min(0.9 * max_side)
        {
            let is_sky = centre.y < self.area.centre().y;
            let square = to_square(centre, (2.0 * clearance).min(max_side));
            match if is_sky { sky.next() } else { ground.next() } {
                Some(index) => artwork.draw_sprite(page, theme.scenery[index], square),
                None => candidates.retain(|other| (other.0.y < self.area.centre().y) != is_sky),
            }
            exclude(&mut candidates, square);
        }
    }
}

fn to_corners(centre: Vec2, side: f32) -> [Vec2; 2] {
    [centre - Vec2::splat(side / 2.0), centre + Vec2::splat(side / 2.0)]
}

/// The Chebyshev distance, which suits square figures.
fn measure_distance(from: Vec2, to: Vec2) -> f32 {
    (from.x - to.x).abs().max((from.y - to.y).abs())
}

fn draw_arrow(page: &mut Drawing, tail: Vec2, tip: Vec2, head_side: f32, color: Color) {
    let back = (tail - tip) * (head_side / (tail - tip).length());
    let [left, right] = [1.0, -1.0].map(|sign| tip + back + Vec2::new(-back.y, back.x) * sign);
    let mut path = Path::polyline([left, tip, right]);
    path.0.extend(Path::polyline([tail, tip]).0);
    page.stroke_path(path, 0.45 * head_side, color);
}
