//! The arguments that several commands share.

use std::time::Duration;

use quadrille_core::{Language, Random};

use crate::error::{CommandError, Result};

const MAX_DURATION: Duration = Duration::from_hours(24);

/// Returns a random seed for a command that was given none.
pub fn generate_seed() -> u64 {
    Random::new(getrandom::u64().unwrap_or_default()).generate_seed()
}

pub fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::from_locale(code).ok_or("the languages are en, zh and ru")
}

/// Parses a duration such as `25ms`, `1s` or `1.5s`.
pub fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let parse_seconds =
        |unit, factor: f64| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * factor);
    (parse_seconds("ms", 0.001).or_else(|| parse_seconds("s", 1.0)))
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|duration| (Duration::from_millis(1)..=MAX_DURATION).contains(duration))
        .ok_or("write a time from 1ms to 86400s with its unit, such as 100ms or 1.5s")
}

/// `--threads`
#[derive(clap::Args)]
pub struct ThreadOptions {
    /// Use up to this many threads, from 1 to 256 and at most four per core [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadOptions {
    /// Builds rayon's global pool, and returns its thread count.
    pub fn build_pool(&self) -> Result<usize> {
        // More threads would only take memory.
        let max_count = || 4 * std::thread::available_parallelism().map_or(1, usize::from);
        let count = self.threads.map_or(0, |count| usize::from(count).min(max_count()));
        let result = rayon::ThreadPoolBuilder::new().num_threads(count).build_global();
        result.map_err(|error| CommandError::ThreadPool { cause: error.to_string() })?;
        Ok(rayon::current_num_threads())
    }
}
