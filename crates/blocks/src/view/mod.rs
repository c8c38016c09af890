//! The controls, input handling and rendering.

mod blocks_view;
mod feedback;
mod hint_controller;
mod illustration;
mod input;
mod layout;
mod renderer;
mod side_panels;
mod sprites;
mod tiles;
mod touch;
mod ui;
