//! The controls, input handling and rendering.

mod controls;
mod duel_view;
mod illustration;
mod input;
mod renderer;
mod sprites;
mod ui;
