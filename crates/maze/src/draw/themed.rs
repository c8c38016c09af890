//! Draws a maze in an illustrated theme.

use quadrille_art::{ArtTheme, TextureScale};
use quadrille_core::Size;
use quadrille_core::scene::{Cap, Color, Drawing, Path, Rect, Vec2};

use super::items::draw_item;
use super::options::{RenderOptions, Style};
use super::renderer::Renderer;
use super::transform::GridTransform;
use super::walls::{VisibleCells, WOVEN_PASSAGE_WIDTH, WOVEN_WALL_SCALE};
use crate::grid::{Cell, EAST, Lattice};
use crate::{Error, Item, Maze, Shape};

/// How a themed maze is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// Shaded walls on a textured ground.
    Color,
    /// Black outlines on white, for colouring in.
    LineArt {
        /// The width of the outlines, in the drawing's units.
        line_width: f32,
    },
}

impl RenderOptions {
    /// Returns these options with the colours of `theme`, and the margin that its walls need.
    #[must_use]
    pub fn with_theme(self, theme: &ArtTheme) -> Self {
        let (wall, path, start) = (theme.wall_color, theme.ground_color, theme.trail_color);
        let route = if path.lightness() < 128 { Color::WHITE } else { Color::from_hex(0x5b34d6) };
        Self { style: Style::Lines, wall, path, start, route, ..self }
    }

    /// Returns the width of a theme's walls, as a fraction of a cell.
    pub fn themed_wall_width(&self) -> f32 {
        self.wall_width.unwrap_or(0.26)
    }
}

impl Maze {
    /// A maze with more cells than this has too many shapes to be drawn whole in a theme.
    pub const MAX_THEMED_SIZE: Size = Size::square(150);

    /// Draws the ground, the walls, the solution if `options` request it, and the items, but not
    /// the hero or the goal. `wall_width` is a fraction of a cell, such as 0.28. `options` should
    /// come from [`RenderOptions::with_theme`]; `options.path` is the colour of the ground.
    ///
    /// # Errors
    /// Returns [`Error::TooLargeForTheme`] above [`Maze::MAX_THEMED_SIZE`].
    pub fn draw_themed(
        &self,
        options: &RenderOptions,
        theme: &ArtTheme,
        ink: Ink,
        wall_width: f32,
    ) -> Result<Drawing, Error> {
        let (size, max) = (self.size(), Self::MAX_THEMED_SIZE);
        (u64::from(self.cell_count()) <= max.area())
            .ok_or(Error::TooLargeForTheme { size, max })?;
        let mut renderer = Renderer::for_maze(self, options)?;
        renderer.draw_themed_walls(theme, ink, wall_width);
        renderer.draw_solution()?;
        for &(cell, item) in &self.items {
            let (centre, radius) = (renderer.transform.cell_centre(cell), renderer.item_radius());
            match ink {
                Ink::Color => {
                    draw_themed_item(&mut renderer.drawing, theme, (cell, item), centre, radius)
                }
                Ink::LineArt { .. } => {
                    draw_item(&mut renderer.drawing, item, centre, radius, false)
                }
            }
        }
        Ok(renderer.drawing)
    }

    /// Adds the hero and the goal, inside their cells, to the result of [`Maze::draw_themed`].
    pub fn draw_themed_figures(
        &self,
        drawing: &mut Drawing,
        options: &RenderOptions,
        theme: &ArtTheme,
    ) {
        let transform = GridTransform::for_maze(self, options);
        let radius = 0.42 * transform.pitch * self.figure_scale();
        let bounds = |cell| to_square(transform.cell_centre(cell), radius);
        let next = self.exits(self.start).next().map(|side| self.grid.step(self.start, side));
        let offset = bounds(next.unwrap_or(self.end)).centre() - bounds(self.start).centre();
        theme.goal.draw(drawing, bounds(self.end));
        theme.draw_hero(drawing, bounds(self.start), to_turns(offset));
    }
}

impl Renderer<'_> {
    /// Draws the ground and the walls. `wall_width` is in pitches.
    pub fn draw_themed_walls(&mut self, theme: &ArtTheme, ink: Ink, wall_width: f32) {
        let Self { maze, transform, .. } = *self;
        let (bounds, origin, pitch) = (self.drawing.bounds(), transform.origin, transform.pitch);
        let cells = VisibleCells::new(maze, transform, bounds);
        let openings = &maze.openings()[..if self.options.closed { 0 } else { 2 }];
        let (centre_lines, walls, edge_length, wall_width) = if maze.crossings.is_some() {
            let [centre_lines, walls] = cells.build_weave(openings);
            (Some(centre_lines), walls, 1.0 / 6.0, WOVEN_WALL_SCALE * wall_width)
        } else {
            let edge_length = match maze.shape() {
                Shape::Hex => 0.692_82,
                Shape::Triangle => 1.5,
                _ => 1.0,
            };
            (None, cells.build_walls(openings), edge_length, wall_width)
        };
        let scale = TextureScale {
            origin,
            edge_length: edge_length * pitch,
            wall_width: wall_width * pitch,
        };
        if let Ink::LineArt { line_width } = ink {
            self.draw_bridges(&cells, theme, ink);
            return theme.draw_wall_outlines(&mut self.drawing, &walls, scale, line_width);
        }
        let ground = self.options.path;
        if let Some(centre_lines) = centre_lines.filter(|_| ground != Color::TRANSPARENT) {
            self.draw_floor(theme.wall_color.mix(Color::BLACK, 0.35));
            self.stroke(centre_lines, WOVEN_PASSAGE_WIDTH, ground, Cap::Square);
        } else if ground != Color::TRANSPARENT {
            self.draw_floor(ground);
            let is_inside = |position| {
                let cell =
                    transform.find_nearest_cell(position).filter(|&cell| maze.contains(cell));
                cell.is_some_and(|cell| {
                    (transform.cell_centre(maze.grid.cell_at(cell)) - position).length()
                        < 0.42 * pitch
                })
            };
            theme.draw_ground(
                &mut self.drawing,
                bounds,
                TextureScale { edge_length: pitch, ..scale },
                &is_inside,
            );
        }
        self.draw_bridges(&cells, theme, ink);
        theme.draw_walls(&mut self.drawing, &walls, scale);
    }

    /// Draws each crossing as a deck of planks, with a dark tunnel mouth on either side.
    fn draw_bridges(&mut self, cells: &VisibleCells, theme: &ArtTheme, ink: Ink) {
        let Self { maze, transform, .. } = *self;
        if maze.crossings.is_none() {
            return;
        }
        let (mut tunnels, mut planks) = (Path::default(), Path::default());
        cells.for_each(&mut |_, cell| {
            if maze.has_crossing(cell) {
                let centre = transform.cell_centre(cell);
                let under = Vec2::from_turns(if maze.goes_under(cell, EAST) { 0.0 } else { 0.25 })
                    * transform.pitch;
                let over = Vec2::new(-under.y, under.x);
                for offset in [-0.34, 0.34] {
                    tunnels
                        .0
                        .extend(Path::circle(centre + under * offset, 0.25 * transform.pitch).0);
                }
                for offset in [-0.36, -0.18, 0.0, 0.18, 0.36] {
                    planks.0.extend(
                        Path::polyline(
                            [-0.26, 0.26].map(|end| centre + over * offset + under * end),
                        )
                        .0,
                    );
                }
            }
        });
        let wood = Color::from_hex(0xd9a566).mix(theme.ground_color, 0.2);
        let [shadow, edge, wood] = match ink {
            Ink::Color => [Color::from_hex(0x241c33), wood.mix(Color::BLACK, 0.35), wood],
            Ink::LineArt { .. } => [Color::BLACK, Color::BLACK, Color::WHITE],
        };
        self.drawing.fill_path(tunnels, shadow);
        self.stroke(planks.clone(), 0.19, edge, Cap::Square);
        self.stroke(planks, 0.15, wood, Cap::Square);
    }
}

/// Draws a collectable as one of the theme's, chosen by its cell, once the theme's pack is loaded.
pub(crate) fn draw_themed_item(
    drawing: &mut Drawing,
    theme: &ArtTheme,
    (cell, item): (Cell, Item),
    centre: Vec2,
    radius: f32,
) {
    match theme.collectables[cell as usize % theme.collectables.len()] {
        sprite if item == Item::Collectable && sprite.is_loaded() => {
            sprite.draw(drawing, to_square(centre, 0.85 * radius))
        }
        _ => draw_item(drawing, item, centre, radius, true),
    }
}

pub(crate) fn to_square(centre: Vec2, radius: f32) -> Rect {
    Rect::from_origin(centre, Vec2::ZERO).shrink(-radius)
}

/// Returns the direction of `offset`, in clockwise turns from the right.
pub(crate) fn to_turns(offset: Vec2) -> f32 {
    offset.y.atan2(offset.x) / std::f32::consts::TAU
}
