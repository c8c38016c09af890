//! Shows a [`Screen`](quadrille_play::screen::Screen) with egui's widgets. Lengths are in points.

mod buttons;
mod focus;
mod fonts;
mod inputs;
mod integration;
mod layout;
mod rounded;
mod state;
mod textures;
mod theme;
mod widgets;

pub use integration::Menus;
pub use state::MenuEvent;
