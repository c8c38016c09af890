//! Plays the games through the real app, with no display.

mod blocks;
mod conflicts;
mod controls;
mod driver;
mod duel;
mod golden;
mod journey;
mod maze;
mod messages;
mod races;
mod random_play;
mod screens;
mod settings;
mod slide;
mod storage;
