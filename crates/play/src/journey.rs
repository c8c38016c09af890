//! The definition of a journey: an endless sequence of stages, grouped into illustrated worlds.

use quadrille_art::{ArtTheme, Sprite};

/// The number of stages in each world.
pub const STAGES_PER_WORLD: u32 = 15;

/// The functions that define a journey. Stage and world indices start at 0 and have no limit.
#[derive(Clone, Copy)]
pub struct Journey {
    /// Returns the game id of a stage, without a seed, after it was made easier `ease` times.
    pub create_stage_id: fn(stage: u32, ease: u32) -> String,
    /// Returns the figure that marks a stage on the map, or `None` to show its number.
    pub find_stage_sprite: fn(stage: u32) -> Option<Sprite>,
    /// Returns the first world of a player who is `age` years old.
    pub find_first_world: fn(age: u8) -> u32,
    /// Returns the query of the daily puzzle of `game` for a player who has reached `stage`.
    pub create_daily_query: fn(game: &str, stage: u32) -> Option<String>,
    /// The label of the statistic that counts the items still to be collected.
    pub remaining_stat: &'static str,
}

/// Returns the theme of `world`. The themes repeat after the last.
pub fn get_world_theme(world: u32) -> &'static ArtTheme {
    &ArtTheme::ALL[world as usize % ArtTheme::ALL.len()]
}
