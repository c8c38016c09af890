//! The bot: an alpha-beta search with a neural network evaluation, at five levels.

mod board;
mod cell_set;
mod features;
mod level;
mod network;
mod search;
mod training;

pub use level::Level;
pub use training::train_network;
