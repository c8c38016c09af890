//! Draws the board at the level of detail that suits the pitch.

use quadrille_art::ArtTheme;
use quadrille_core::scene::{self, Bitmap, Cap, Color, Path, Rect, Vec2};
use quadrille_core::{Point, Size};

use crate::Shape;
use crate::draw::{Ink, Renderer};
use crate::grid::Cell;

/// The pitch in pixels below which wall lines would merge.
const MIN_LINE_PITCH: f32 = 5.0;
/// The pitch in pixels below which only a theme's colours are used.
const MIN_THEMED_PITCH: f32 = 10.0;

impl Renderer<'_> {
    /// Draws the floor, the walls and, in the plain style, the endpoints.
    pub fn draw_board(&mut self, theme: Option<&ArtTheme>) {
        let Self { maze, options, transform, .. } = *self;
        if let Some(theme) = theme.filter(|_| transform.pitch >= MIN_THEMED_PITCH) {
            return self.draw_themed_walls(theme, Ink::Color, options.themed_wall_width());
        }
        let is_fine = transform.pitch < MIN_LINE_PITCH;
        let prefers_tiles = is_fine || theme.is_some() || options.is_tiled(maze);
        if transform.pitch >= 2.0 && prefers_tiles && maze.has_tiles() {
            self.draw_tiles();
        } else if is_fine && maze.shape() != Shape::Organic {
            self.draw_overview();
        } else {
            self.draw_walls();
        }
        let clip = self.drawing.bounds().shrink(-2.0 * transform.pitch);
        if theme.is_none()
            && [maze.start, maze.end].iter().any(|&cell| clip.contains(transform.cell_centre(cell)))
        {
            self.draw_endpoints();
        }
    }

    /// Draws a line through `cells`. `width` is in pitches.
    pub fn draw_route(&mut self, cells: &[Cell], width: f32, color: Color) {
        let path = self.transform.build_route_path(self.maze, cells, self.drawing.bounds());
        self.stroke_route(path, width, color);
    }

    /// Strokes `path` at least two pixels wide.
    pub fn stroke_route(&mut self, path: Path, width: f32, color: Color) {
        self.stroke(path, width.max(2.0 / self.transform.pitch), color, Cap::Round);
    }

    fn draw_tiles(&mut self) {
        let [columns, rows] = self.transform.visible_ranges(self.drawing.bounds());
        let corner = self.transform.project(Point::new(columns.start, rows.start).into());
        let size = Size::new(2 * columns.len() as u32 + 1, 2 * rows.len() as u32 + 1);
        let pixels = self.maze.tiles_within(columns, rows).closed(self.options.closed).into_vec();
        let bitmap = Bitmap { size, palette: self.options.palette().into(), pixels };
        let tile_size = self.transform.pitch / 2.0;
        self.draw_bitmap(bitmap, corner - Vec2::splat(tile_size / 2.0), tile_size);
    }

    /// Draws a maze whose walls are too small to resolve, shading each cell by its open sides.
    fn draw_overview(&mut self) {
        let Self { maze, options, transform, .. } = *self;
        let (scale, Vec2 { x: width, y: height }) = (transform.pitch.max(1.0), self.drawing.size);
        let size = Size::new((width / scale) as u32 + 1, (height / scale) as u32 + 1);
        let mut pixels = Vec::with_capacity(size.area() as usize);
        let samples = |count: u32| (0..count).map(|index| (index as f32 + 0.6) * scale);
        let find_cell = |x: f32, y: f32| transform.find_nearest_cell(Vec2::new(x, y));
        let shade = |cell: Cell| {
            let open: u8 = maze.passages.0.iter().map(|plane| u8::from(plane.contains(cell))).sum();
            if maze.is_in_mask(cell) { 1 + open } else { 0 }
        };
        // Except on a circle, all rows have the same columns, so compute them once.
        let centre = transform.grid_centre();
        let columns: Vec<_> =
            samples(size.width).map(|x| Some(find_cell(x, centre.y)?.x)).collect();
        for y in samples(size.height) {
            if let Some(point) = find_cell(centre.x, y).filter(|_| maze.shape() != Shape::Circle) {
                let first = maze.grid.row(point.y).start;
                pixels.extend(columns.iter().map(|x| x.map_or(0, |x| shade(first + x))));
            } else {
                let cells = samples(size.width).map(|x| Some(maze.grid.cell_at(find_cell(x, y)?)));
                pixels.extend(cells.map(|cell| cell.map_or(0, shade)));
            }
        }
        let shades = [0.15, 0.5, 0.85, 1.0].map(|mix| options.wall.mix(options.path, mix));
        let palette = [Color::TRANSPARENT].into_iter().chain(shades).collect();
        self.draw_bitmap(Bitmap { size, palette, pixels }, Vec2::ZERO, scale);
    }

    fn draw_bitmap(&mut self, bitmap: Bitmap, origin: Vec2, scale: f32) {
        let rect = Rect::from_origin(origin, Vec2::from(bitmap.size) * scale);
        self.drawing.shapes.push(scene::Shape::Bitmap { bitmap, rect });
    }
}
