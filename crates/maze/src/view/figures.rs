//! The drawings of the hero, the goal and the items, in a theme or in the plain style.

use std::sync::Arc;

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Color, Drawing, Layer, Path, Scene, Vec2};

use crate::draw::{build_star, draw_item, draw_themed_item, to_square};
use crate::grid::Cell;
use crate::{Item, RenderOptions};

/// A smaller hero or goal is hard to find, so it is drawn on a badge. In device pixels.
const MAX_BADGE_RADIUS: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    /// Facing right, or left if true.
    Hero(bool),
    Goal,
    Item(Cell, Item),
}

/// Caches the figures at one size.
pub(super) struct FigureCache {
    theme: Option<&'static ArtTheme>,
    options: RenderOptions,
    radius: f32,
    drawings: Vec<(Figure, Arc<Drawing>)>,
}

impl FigureCache {
    pub fn new(theme: Option<&'static ArtTheme>, options: RenderOptions) -> Self {
        Self { theme, options, radius: 0.0, drawings: Vec::new() }
    }

    pub fn set_radius(&mut self, radius: f32) {
        if std::mem::replace(&mut self.radius, radius.round()) != self.radius {
            self.drawings.clear();
        }
    }

    /// Adds `figure` to `scene`, centred on `position`.
    pub fn add_layer<'a>(
        &mut self,
        scene: &'a mut Scene,
        figure: Figure,
        position: Vec2,
    ) -> &'a mut Layer {
        let index =
            self.drawings.iter().position(|cached| cached.0 == figure).unwrap_or_else(|| {
                self.drawings.push((figure, Arc::new(self.draw_figure(figure))));
                self.drawings.len() - 1
            });
        let drawing = &self.drawings[index].1;
        scene.add_layer(drawing, (position - drawing.size * 0.5).round())
    }

    fn draw_figure(&self, figure: Figure) -> Drawing {
        // The margin holds a rotated hero and the outlines.
        let (radius, centre) = (self.radius, Vec2::splat((1.5 * self.radius).ceil()));
        let (mut drawing, bounds) = (Drawing::new(centre * 2.0), to_square(centre, radius));
        if let (Figure::Hero(_) | Figure::Goal, Some(theme)) = (figure, self.theme)
            && radius < MAX_BADGE_RADIUS
        {
            drawing.stroke_path(
                Path::circle(centre, 1.2 * radius),
                0.3 * radius,
                theme.trail_color,
            );
            drawing.fill_path(Path::circle(centre, 1.2 * radius), Color::WHITE);
        }
        let mut draw_marker = |path: Path, color| {
            drawing.stroke_path(path.clone(), 0.36 * radius, self.options.path);
            drawing.fill_path(path, color);
        };
        match (figure, self.theme) {
            (Figure::Hero(_), None) => {
                draw_marker(Path::circle(centre, radius), self.options.start)
            }
            (Figure::Goal, None) => draw_marker(build_star(centre, 1.3 * radius), self.options.end),
            (Figure::Item(_, item), None) => {
                draw_item(&mut drawing, item, centre, 1.1 * radius, true)
            }
            (Figure::Hero(is_mirrored), Some(theme)) => {
                theme.draw_hero(&mut drawing, bounds, if is_mirrored { 0.5 } else { 0.0 });
            }
            (Figure::Goal, Some(theme)) => theme.goal.draw(&mut drawing, bounds),
            (Figure::Item(cell, item), Some(theme)) => {
                draw_themed_item(&mut drawing, theme, (cell, item), centre, 0.88 * radius);
            }
        }
        drawing
    }
}
