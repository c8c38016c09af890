//! Draws the floor, walls, routes and endpoint markers of a maze.

use quadrille_core::scene::{self, Cap, Color, Drawing, Path, Rect, Stroke, Vec2};
use quadrille_core::{Point, Size};

use super::items::{build_star, draw_item};
use super::options::{RenderOptions, Style};
use super::transform::GridTransform;
use super::walls::{VisibleCells, WOVEN_PASSAGE_WIDTH, WOVEN_WALL_SCALE};
use crate::{Error, Maze, Shape};

/// A maze with more cells than this cannot be rendered as one vector drawing.
const MAX_DRAWN_SIZE: Size = Size::square(2_000);

impl Maze {
    /// Returns the size of the drawing. For solid tiles it is the tile count times the scale.
    pub fn drawing_size(&self, options: &RenderOptions) -> Vec2 {
        let transform = GridTransform::for_maze(self, options);
        transform.extent() + transform.origin * 2.0
    }

    /// Returns the size of a figure in a cell, relative to one in a square cell of the same pitch.
    pub(crate) fn figure_scale(&self) -> f32 {
        match self.shape() {
            Shape::Organic => 1.3,
            _ if self.crossings.is_some() => 0.85,
            _ => 1.0,
        }
    }

    /// Returns the centre of the cell `point` in the drawing.
    pub fn locate_cell(&self, options: &RenderOptions, point: Point) -> Vec2 {
        let transform = GridTransform::for_maze(self, options);
        transform.project(transform.lattice_centre(point))
    }

    /// Returns the middle of the start's and the end's gap in the border, where there is one.
    pub fn locate_openings(&self, options: &RenderOptions) -> [Option<Vec2>; 2] {
        let transform = GridTransform::for_maze(self, options);
        self.openings().map(|(cell, side)| Some(transform.side_midpoint(self, cell, side?)))
    }

    /// Draws the floor, the walls as one path of joined strokes, the solution if `options` request
    /// it, the items and the endpoint markers. The background is transparent.
    ///
    /// ```
    /// use quadrille_maze::{Maze, Plan, RenderOptions};
    ///
    /// let maze = Maze::new(&Plan::new(20, 20, 42))?;
    /// let drawing = maze.draw(&RenderOptions { scale: 10.0, ..RenderOptions::default() })?;
    /// assert_eq!((drawing.size.x, drawing.size.y), (410.0, 410.0));
    /// # Ok::<(), quadrille_maze::Error>(())
    /// ```
    ///
    /// # Errors
    /// Returns [`Error::TooLargeToDraw`] if the maze has more than 2000x2000 cells, or
    /// [`Error::OutOfMemory`].
    pub fn draw(&self, options: &RenderOptions) -> Result<Drawing, Error> {
        let mut renderer = Renderer::for_maze(self, options)?;
        renderer.draw_walls();
        renderer.draw_solution()?;
        for &(cell, item) in &self.items {
            let (centre, radius) = (renderer.transform.cell_centre(cell), renderer.item_radius());
            draw_item(&mut renderer.drawing, item, centre, radius, true);
        }
        renderer.draw_endpoints();
        Ok(renderer.drawing)
    }
}

/// Draws the part of a maze that lies within the bounds of `drawing`.
pub(crate) struct Renderer<'a> {
    pub maze: &'a Maze,
    pub options: &'a RenderOptions,
    pub transform: GridTransform,
    pub drawing: Drawing,
}

impl<'a> Renderer<'a> {
    /// Creates a renderer of the whole maze.
    pub fn for_maze(maze: &'a Maze, options: &'a RenderOptions) -> Result<Self, Error> {
        let is_drawable = u64::from(maze.cell_count()) <= MAX_DRAWN_SIZE.area();
        is_drawable.ok_or(Error::TooLargeToDraw { size: maze.size(), max: MAX_DRAWN_SIZE })?;
        let drawing = Drawing::new(maze.drawing_size(options));
        Ok(Self { maze, options, transform: GridTransform::for_maze(maze, options), drawing })
    }

    /// Returns the radius of a figure that fits in a cell.
    pub fn item_radius(&self) -> f32 {
        0.36 * self.transform.pitch * self.maze.figure_scale()
    }

    /// Draws the solution, if the options request it.
    pub fn draw_solution(&mut self) -> Result<(), Error> {
        if self.options.solution {
            let route = self.maze.find_solution_route()?;
            let path = self.transform.build_route_path(self.maze, &route, self.drawing.bounds());
            self.stroke(path, self.options.route_width, self.options.route, Cap::Round);
        }
        Ok(())
    }

    pub fn draw_floor(&mut self, color: Color) {
        let cells = VisibleCells::new(self.maze, self.transform, self.drawing.bounds());
        self.drawing.fill_path(cells.build_floor(), color);
    }

    /// Draws the floor and the walls.
    pub fn draw_walls(&mut self) {
        let RenderOptions { style, wall_width, wall, path, closed, .. } = *self.options;
        let cells = VisibleCells::new(self.maze, self.transform, self.drawing.bounds());
        let openings = &self.maze.openings()[..if closed { 0 } else { 2 }];
        let (pitch, is_bold) = (self.transform.pitch, style == Style::Tiles);
        if self.maze.crossings.is_some() {
            let [centre_lines, walls] = cells.build_weave(openings);
            if path != Color::TRANSPARENT {
                self.draw_floor(path.mix(wall, if is_bold { 0.3 } else { 0.12 }));
                self.stroke(centre_lines, WOVEN_PASSAGE_WIDTH, path, Cap::Square);
            }
            let width = wall_width
                .map_or(if is_bold { 0.11 } else { 0.07 }, |width| width * WOVEN_WALL_SCALE);
            return self.stroke(walls, width, wall, Cap::Round);
        }
        if path != Color::TRANSPARENT {
            self.draw_floor(path);
        }
        if !self.options.is_tiled(self.maze) {
            // Keep a thin line at least about one pixel wide.
            let width = if is_bold { 0.24 } else { pitch.recip().clamp(0.1, 0.2) };
            let width = wall_width.unwrap_or(width);
            return self.stroke(cells.build_walls(openings), width, wall, Cap::Round);
        }
        self.stroke(cells.build_walls(openings), 0.5, wall, Cap::Square);
        for post in cells.find_posts() {
            self.fill_tile(self.transform.project(post.into()), wall);
        }
    }

    /// Draws a dot at the start and a star at the end: on coloured tiles, or on the cells with an
    /// arrow at each border opening.
    pub fn draw_endpoints(&mut self) {
        let Self { maze, options, transform, .. } = *self;
        let (pitch, colors) = (transform.pitch, [options.start, options.end]);
        let openings = maze.openings().into_iter().filter(|_| !options.closed);
        for (index, (cell, side)) in openings.enumerate() {
            let (color, build_marker) = (colors[index], [Path::circle, build_star][index]);
            let centre = transform.cell_centre(cell);
            let opening = side.map(|side| transform.side_midpoint(maze, cell, side));
            if options.is_tiled(maze) {
                let centre = opening.unwrap_or(centre);
                let contrast = if color.lightness() > 170 { Color::BLACK } else { Color::WHITE };
                self.fill_tile(centre, color);
                self.drawing.fill_path(build_marker(centre, [0.11, 0.21][index] * pitch), contrast);
                continue;
            }
            self.drawing.fill_path(build_marker(centre, [0.25, 0.36][index] * pitch), color);
            if let Some(opening) = opening {
                let outward = (opening - centre) * (pitch / (opening - centre).length());
                let forward = outward * [-0.28, 0.28][index];
                self.drawing.fill_path(build_arrowhead(opening + outward * 0.36, forward), color);
            }
        }
    }

    /// Strokes `path`, unless it is empty, with a `width` in pitches.
    pub fn stroke(&mut self, path: Path, width: f32, color: Color, cap: Cap) {
        if !path.0.is_empty() {
            let width = width * self.transform.pitch;
            self.drawing.shapes.push(scene::Shape::Stroke(Stroke { path, width, color, cap }));
        }
    }

    fn fill_tile(&mut self, centre: Vec2, color: Color) {
        let tile = Rect::from_origin(centre, Vec2::ZERO).shrink(-self.transform.pitch / 4.0);
        self.drawing.fill_rect(tile, 0.0, color);
    }
}

/// Builds an arrowhead whose tip is at `centre + forward`.
fn build_arrowhead(centre: Vec2, forward: Vec2) -> Path {
    let (lateral, tail) = (Vec2::new(-forward.y, forward.x) * 0.85, centre - forward);
    Path::polygon([centre + forward, tail + lateral, centre - forward * 0.5, tail - lateral])
}
