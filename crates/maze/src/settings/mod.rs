//! The maze's settings.

mod plan;
mod schema;
#[cfg(feature = "art")]
mod theme;

pub use schema::SCHEMA;
#[cfg(feature = "art")]
pub use theme::choose_theme;
