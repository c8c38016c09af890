//! Integration tests of the public API.

mod arenas;
mod bot;
mod botzone;
mod rules;
mod state;
mod support;
