//! Why a bot made no move.

use std::path::Path;
use std::process::ExitStatus;

use quadrille_core::Message;
use quadrille_league::Forfeit;

use super::redaction::redact_paths;
use crate::console::Console;

/// A forfeit keeps this many characters of the end of standard error.
const MAX_STDERR_LENGTH: usize = 1500;

quadrille_core::errors! {
    pub enum BotError in crate::MESSAGES {
        Timeout { milliseconds: u64 } = "cli-duel-forfeit-timeout",
        MemoryLimit { mebibytes: u32 } = "cli-duel-forfeit-memory-limit",
        OutputLimit { mebibytes: usize } = "cli-duel-forfeit-output-limit",
        Crash { status: String } = "cli-duel-forfeit-crash",
        Spawn { cause: String } = "cli-duel-forfeit-spawn",
        InvalidResponse { cause: Message, output: String } = "cli-duel-forfeit-invalid-response",
    }
}

impl BotError {
    /// Whether the program ended successfully, but printed no response.
    pub fn is_normal_exit(&self) -> bool {
        matches!(self, Self::Crash { status } if *status == ExitStatus::default().to_string())
    }

    pub fn into_forfeit(
        self,
        turn: u32,
        stderr: &str,
        bot_directory: Option<&Path>,
        console: &Console,
    ) -> Forfeit {
        let kind = match self {
            Self::Timeout { .. } => "time",
            Self::MemoryLimit { .. } => "memory",
            Self::OutputLimit { .. } => "flood",
            Self::Crash { .. } | Self::Spawn { .. } => "crash",
            Self::InvalidResponse { .. } => "nonsense",
        };
        let reason = console.translate(&Message::from(self).with("turn", turn));
        let [reason, stderr] =
            [&reason, stderr.trim_end()].map(|text| redact_paths(text, bot_directory));
        let start = stderr.char_indices().nth_back(MAX_STDERR_LENGTH).map_or(0, |(index, _)| index);
        Forfeit { kind: kind.into(), reason, stderr: stderr[start..].into() }
    }
}

/// Formats the reason, followed by the last eight lines of standard error.
pub fn format_forfeit(bot_name: &str, Forfeit { reason, stderr, .. }: &Forfeit) -> String {
    let lines = stderr.lines().skip(stderr.lines().count().saturating_sub(8));
    lines.fold(format!("{bot_name}: {reason}"), |text, line| format!("{text}\n  | {line}"))
}
