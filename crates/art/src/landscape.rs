//! A theme's landscape, for sliding pictures, covers and the journey's map.

use quadrille_core::scene::{Color, Drawing, Path, Rect, Vec2};

use crate::{ArtTheme, TextureScale};

/// The centre and the side of each scenery figure, as fractions of a square landscape.
const SCENERY_LAYOUT: [[f32; 3]; 6] = [
    [0.17, 0.33, 0.32],
    [0.84, 0.40, 0.25],
    [0.55, 0.13, 0.19],
    [0.52, 0.41, 0.19],
    [0.86, 0.12, 0.21],
    [0.24, 0.09, 0.15],
];

impl ArtTheme {
    /// Draws the hero, the goal and the scenery on a background that fills `size`. No two regions
    /// look alike, so it also serves as a sliding picture.
    pub fn draw_landscape(&self, size: Vec2) -> Drawing {
        const BAND_COUNT: u8 = 12;
        let (mut drawing, side) = (Drawing::new(size), size.x.min(size.y));
        let to_point = |x: f32, y: f32| Vec2::new(x * size.x, y * size.y);
        let to_square = |x, y, fraction: f32| {
            Rect::from_origin(to_point(x, y), Vec2::ZERO).shrink(-0.5 * fraction * side)
        };
        for band in 0..BAND_COUNT {
            let fraction = f32::from(band) / f32::from(BAND_COUNT);
            let color = self.backdrop_color.mix(Color::WHITE, 0.3 * fraction);
            drawing.fill_rect(Rect::from_origin(to_point(0.0, 0.5 * fraction), size), 0.0, color);
        }
        let build_ridge = |height: f32, phase: f32| {
            let xs = (0..=32u8).map(|index| f32::from(index) / 32.0);
            xs.map(move |x| to_point(x, height + 0.035 * Vec2::from_turns(0.9 * x + phase).y))
        };
        let hill_color = self.ground_color.mix(self.backdrop_color, 0.25).mix(Color::BLACK, 0.1);
        for (height, phase, color) in [(0.44, 0.1, hill_color), (0.54, 0.55, self.ground_color)] {
            let corners = [to_point(1.0, 1.0), to_point(0.0, 1.0)];
            drawing.fill_path(Path::polygon(build_ridge(height, phase).chain(corners)), color);
        }
        let scale =
            TextureScale { origin: Vec2::ZERO, edge_length: side / 6.0, wall_width: side / 18.0 };
        let bounds = drawing.bounds();
        self.draw_ground(&mut drawing, bounds, scale, &|point| point.y > 0.64 * size.y);
        self.draw_walls(
            &mut drawing,
            &Path::polyline([to_point(0.0, 0.975), to_point(1.0, 0.975)]),
            scale,
        );
        for (sprite, [x, y, fraction]) in self.scenery.into_iter().zip(SCENERY_LAYOUT) {
            sprite.draw(&mut drawing, to_square(x, y, fraction));
        }
        for (x, radius) in [(0.23, 0.17), (0.8, 0.13)] {
            let shadow = Path::ellipse(to_point(x, 0.88), Vec2::new(radius, 0.025) * side);
            drawing.fill_path(shadow, Color::BLACK.with_opacity(0.12));
        }
        let direction = if self.hero_rotates { -0.06 } else { 0.0 };
        self.draw_hero(&mut drawing, to_square(0.23, 0.7, 0.36), direction);
        self.goal.draw(&mut drawing, to_square(0.8, 0.73, 0.3));
        for (sprite, [x, y]) in
            self.collectables.into_iter().zip([[0.48, 0.62], [0.52, 0.85], [0.6, 0.72]])
        {
            sprite.draw(&mut drawing, to_square(x, y, 0.11));
        }
        drawing
    }
}
