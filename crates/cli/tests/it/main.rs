//! End-to-end tests of the command.

mod blocks;
mod duel;
mod duel_roster;
mod duel_runner;
mod duel_sandbox;
mod duel_support;
mod maze_files;
mod maze_settings;
mod maze_solve;
mod slide;
mod streams;
mod support;
