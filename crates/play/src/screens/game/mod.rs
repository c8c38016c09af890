//! The screen on which a game is played.

mod active_game;
mod confetti;
mod controller;
mod layout;
mod settings_form;
mod tutorial;

pub use controller::GameScreen;
pub use layout::{build_game_screen, build_presets_and_exports, split_board_buttons};
