//! The text formats of a layout.

mod digits;
mod exterior;
mod grid;
mod line;
mod moving_ai;
mod pacman;
mod parse;
mod rooms;
mod symbol;
mod table;
