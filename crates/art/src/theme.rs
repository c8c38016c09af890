//! An illustrated theme.

use quadrille_core::game::Note;
use quadrille_core::scene::{Color, Drawing, Path, Rect, Vec2};

use crate::Sprite;
use crate::texture::{self, Pass, TextureScale};

/// The figures, colours, textures and sounds of one world. The message `theme-NAME` is its title,
/// and `theme-NAME-task` asks for the hero to be led to the goal.
#[derive(Debug)]
pub struct ArtTheme {
    /// The name in settings, and of its sprite pack.
    pub name: &'static str,
    /// The player's figure, from the common pack.
    pub hero: Sprite,
    /// The direction that the unrotated hero faces, in clockwise turns from the right.
    pub hero_direction: f32,
    /// Whether the hero is seen from above and rotates. Otherwise it is mirrored and stays upright.
    pub hero_rotates: bool,
    /// The figure at the exit, from the common pack.
    pub goal: Sprite,
    /// The figures to collect.
    pub collectables: [Sprite; 3],
    /// Figures for the free space.
    pub scenery: [Sprite; 6],
    /// The colour of the ground under a board.
    pub ground_color: Color,
    /// The colour around a board, and of the sky.
    pub backdrop_color: Color,
    /// The dominant colour of the walls, for a board that is too small to texture.
    pub wall_color: Color,
    /// A colour that contrasts with the ground and the walls, for the trail.
    pub trail_color: Color,
    /// The sound effects.
    pub sounds: Sounds,
    pub(crate) wall_passes: &'static [Pass],
    pub(crate) ground_passes: &'static [Pass],
}

/// A theme's sound effects.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Sounds {
    pub step: &'static [Note],
    pub bump: &'static [Note],
    pub collect: &'static [Note],
    pub goal: &'static [Note],
}

impl PartialEq for ArtTheme {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl ArtTheme {
    /// Draws the ground's texture over `area`, at the positions for which `is_inside` returns true.
    /// The caller fills the ground with [`ArtTheme::ground_color`] first.
    pub fn draw_ground(
        &self,
        drawing: &mut Drawing,
        area: Rect,
        scale: TextureScale,
        is_inside: &dyn Fn(Vec2) -> bool,
    ) {
        for pass in self.ground_passes {
            drawing.fill_path(pass.build_ground_motifs(area, scale, is_inside), pass.color);
        }
    }

    /// Draws shaded walls along the centre lines in `walls`.
    pub fn draw_walls(&self, drawing: &mut Drawing, walls: &Path, scale: TextureScale) {
        texture::draw_walls(self.wall_passes, drawing, walls, scale);
    }

    /// Draws the same walls in white with black outlines of `line_width`, for colouring in.
    pub fn draw_wall_outlines(
        &self,
        drawing: &mut Drawing,
        walls: &Path,
        scale: TextureScale,
        line_width: f32,
    ) {
        texture::draw_wall_outlines(self.wall_passes, drawing, walls, scale, line_width);
    }

    /// Draws the hero in the square `bounds`, facing `direction`, in clockwise turns from the right.
    pub fn draw_hero(&self, drawing: &mut Drawing, bounds: Rect, direction: f32) {
        let facing_x = |turns| Vec2::from_turns(turns).x;
        if self.hero_rotates {
            let axis = Vec2::from_turns(direction - self.hero_direction) * bounds.width;
            self.hero.draw_transformed(drawing, |point| {
                bounds.centre()
                    + axis * (point.x - 0.5)
                    + Vec2::new(-axis.y, axis.x) * (point.y - 0.5)
            });
        } else if facing_x(direction) * facing_x(self.hero_direction) < -0.01 {
            self.hero.draw_mirrored(drawing, bounds);
        } else {
            self.hero.draw(drawing, bounds);
        }
    }
}
