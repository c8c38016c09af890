//! The journey: its map, its stages, and the album with the calendar of daily puzzles.

mod album;
mod calendar;
mod common;
mod figures;
mod map;
mod map_drawing;
mod stage;

pub use album::{build_album_screen, build_journey_card};
pub use calendar::{create_daily_query, record_daily_win};
pub use common::load_progress;
pub use map::{MapAction, MapScreen, find_map_action};
pub use stage::{StageRoute, StageRun};
