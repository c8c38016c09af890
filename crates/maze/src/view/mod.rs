//! The maze's user interface.

mod animation;
mod board;
mod camera;
mod chunks;
mod context;
mod controls;
mod directions;
mod effects;
mod figures;
mod illustrations;
mod layers;
mod marker;
mod pointer;
mod progress;
mod region;
mod scenery;
mod state;
mod ui;
