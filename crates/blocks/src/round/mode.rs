//! The five modes, with their levels, gravity and goals.

use quadrille_core::Settings;

use crate::piece::RuleSet;

/// A time or a duration in microseconds. At the maximum gravity, a row takes less than 1 ms.
pub type Micros = u64;

pub fn millis_to_micros(milliseconds: u16) -> Micros {
    Micros::from(milliseconds) * 1000
}

/// Milliseconds per row at each Classic level.
const CLASSIC_GRAVITY: [u16; 10] = [1000, 850, 700, 600, 500, 400, 300, 250, 221, 190];

/// Microseconds per row: (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, capped at 20G.
const MODERN_GRAVITY: [u32; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 833,
];

/// A game mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// 16 rows, with its own rotation, scoring and levels, and no hold, bag or lock delay.
    Classic,
    /// The highest score in 150 lines.
    Marathon {
        /// The initial level.
        level: u8,
        /// Whether the game continues after 150 lines.
        endless: bool,
    },
    /// The shortest time for 40 lines.
    Sprint,
    /// The highest score in two minutes.
    Ultra,
    /// Constant gravity and no goal, with undo.
    Relaxed,
}

impl Mode {
    pub(crate) fn from_settings(settings: &Settings) -> Self {
        match settings.get_text("mode") {
            "sprint" => Self::Sprint,
            "ultra" => Self::Ultra,
            "classic" => Self::Classic,
            "relaxed" => Self::Relaxed,
            _ => Self::Marathon {
                level: settings.get_number("level") as u8,
                endless: settings.is_on("endless"),
            },
        }
    }

    /// The mode's rule set.
    pub fn rule_set(self) -> RuleSet {
        if self == Self::Classic { RuleSet::Classic } else { RuleSet::Modern }
    }

    /// The number of cleared lines that wins the game, if any.
    pub fn line_goal(self) -> Option<u32> {
        match self {
            Self::Marathon { endless: false, .. } => Some(150),
            Self::Sprint => Some(40),
            _ => None,
        }
    }

    pub(crate) fn time_limit(self) -> Option<Micros> {
        (self == Self::Ultra).then_some(120_000_000)
    }

    /// The level after `line_count` cleared lines.
    pub fn level_after(self, line_count: u32) -> u32 {
        match self {
            Self::Classic if line_count <= 5 => 1,
            Self::Classic => line_count.div_ceil(20).max(2),
            Self::Marathon { level, .. } => (1 + line_count / 10).max(level.into()),
            Self::Sprint | Self::Ultra => 1 + line_count / 10,
            Self::Relaxed => 1,
        }
    }

    /// The time in microseconds that a piece takes to fall one row at `level`.
    pub fn gravity_interval(self, level: u32) -> u64 {
        let index = |level_count: usize| (level as usize).clamp(1, level_count) - 1;
        match self {
            Self::Classic => millis_to_micros(CLASSIC_GRAVITY[index(CLASSIC_GRAVITY.len())]),
            _ => MODERN_GRAVITY[index(MODERN_GRAVITY.len())].into(),
        }
    }
}
