//! Static drawings of duels.

use quadrille_core::Direction::{Down, Right, Up};
use quadrille_core::Scene;
use quadrille_core::scene::{Drawing, Rect, Theme, Vec2};

use super::renderer::Renderer;
use crate::{Duel, Growth};

impl Duel {
    /// Draws the current position with cells of `cell_size` pixels.
    pub fn to_drawing(&self, cell_size: u32, theme: &Theme) -> Drawing {
        let size = Vec2::from(self.arena().size()) * cell_size as f32;
        let (mut scene, mut drawing) = (Scene::new(size), Drawing::new(size));
        let mut renderer = Renderer::new(self.arena(), Rect::from_origin(Vec2::ZERO, size), theme);
        renderer.draw_duel(self, self.turns() as f32, [Up, Down], &mut scene);
        for layer in scene.layers {
            drawing.draw_inset(layer.drawing.clone(), layer.bounds());
        }
        drawing
    }
}

pub fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
    let (rows, moves): (_, &[_]) = match name {
        "easy" => ("##### #...# #...# #...# #####", &[Up, Up, Right]),
        _ => (
            "############ #.......#..# #..#.......# #..........# #..........# #..........# \
             #.......#..# #..#.......# ############",
            &[Up, Up, Right, Right, Right, Down, Right, Right],
        ),
    };
    let Ok(arena) = rows.parse() else { return Drawing::new(Vec2::splat(1.0)) };
    let mut duel = Duel::new(arena, Growth::USUAL);
    moves.iter().for_each(|&direction| duel.play([Some(direction), Some(direction.opposite())]));
    duel.to_drawing(40, theme)
}
