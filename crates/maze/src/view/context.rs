//! The view's access to the game.

pub(super) type Context<'a> = dyn quadrille_core::game::ViewContext<crate::MazeGame> + 'a;
