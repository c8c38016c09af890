//! The top layer: routes each event to the navigation stack and the services, and builds frames.

mod commands;
mod controls;
mod data;
mod event_loop;
mod files;
mod journey;
mod navigation;
mod page;

pub use event_loop::App;
