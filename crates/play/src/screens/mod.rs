//! The screens. Each owns its state, executes its commands against the services, and builds its
//! widgets.

pub mod board;
pub mod common;
pub mod dialogs;
pub mod form;
pub mod game;
pub mod home;
pub mod journey;
pub mod profiles;
pub mod race;
pub mod replay;
mod setting_widgets;
