//! Statistics and leaderboard entries.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Millis;

/// An entry for one leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The message key of the leaderboard's title. It is stored, and so never changes.
    #[serde(rename = "list")]
    pub leaderboard_key: String,
    /// Separates leaderboards with one key, such as `4x4`. It is the title's variable `$variant`.
    pub variant: String,
    /// The ranked value.
    #[serde(rename = "figure")]
    pub value: MetricValue,
    /// Whether lower values rank first. Such leaderboards also show averages of 5 and 12.
    pub lower_is_better: bool,
}

impl Score {
    /// Returns an entry for a leaderboard that ranks the lowest `value` first.
    pub fn lowest(key: impl Into<String>, variant: impl ToString, value: MetricValue) -> Self {
        let variant = variant.to_string();
        Self { leaderboard_key: key.into(), variant, value, lower_is_better: true }
    }
}

/// A labelled value beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    /// The message key of the label.
    pub label: &'static str,
    /// The current value.
    pub value: MetricValue,
}

/// A number with its display format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MetricValue {
    /// `1200`
    Count(u64),
    /// `1.25`
    Hundredths(u64),
    /// `1:05`
    Clock(Millis),
    /// `1:05.32`
    Time(Millis),
}

impl MetricValue {
    /// The number without its format.
    pub fn value(self) -> u64 {
        let (Self::Count(value) | Self::Hundredths(value) | Self::Clock(value) | Self::Time(value)) =
            self;
        value
    }
}

impl fmt::Display for MetricValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Hundredths(value) => write!(f, "{}.{:02}", value / 100, value % 100),
            Self::Clock(time) => write!(f, "{}:{:02}", time / 60_000, time / 1000 % 60),
            Self::Time(time) => write!(f, "{}.{:02}", Self::Clock(time), time / 10 % 100),
        }
    }
}
