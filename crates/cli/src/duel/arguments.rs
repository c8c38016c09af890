//! Argument groups that several duel commands share.

use std::time::Duration;

use quadrille_core::Messages;
use quadrille_core::settings::{Schema, Setting};
use quadrille_duel::Growth;

use crate::arguments::parse_duration;
use crate::error::Result;
use crate::flags::{FlagSchema, Flags};

/// The settings that define an arena.
pub struct ArenaSchema;

impl FlagSchema for ArenaSchema {
    const SCHEMA: &'static Schema = &quadrille_duel::SCHEMA;
    const MESSAGES: Messages = quadrille_duel::MESSAGES;

    fn accepts_setting(setting: &Setting) -> bool {
        matches!(setting.name, "size" | "walls" | "symmetry" | "seed")
    }
}

#[derive(clap::Args)]
pub struct GrowthOptions {
    /// Snakes grow on each of the first N turns, from 1 to 100, and then on every third
    #[arg(long, value_name = "N", default_value_t = Growth::USUAL.opening())]
    opening: u32,
}

impl GrowthOptions {
    pub fn to_growth(&self) -> Result<Growth> {
        Ok(Growth::new(self.opening)?)
    }
}

/// The options of both `duel match` and `duel league`.
#[derive(clap::Args)]
pub struct MatchOptions {
    #[command(flatten)]
    pub arena: Flags<ArenaSchema>,
    #[command(flatten)]
    pub growth: GrowthOptions,
    /// Every bot's time for each move, from 1ms to 86400s, doubled on the first [default: 1s; 2s for
    /// JavaScript, 3s for Java, 6s for Python]
    #[arg(long, value_parser = parse_duration)]
    pub time: Option<Duration>,
    /// A bot's resident memory limit, from 1 to 1048576 MiB
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    pub memory: u32,
    /// Run bots with your own rights, so that they can read, change and send whatever you can
    #[arg(long)]
    pub no_sandbox: bool,
}
