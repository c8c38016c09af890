//! Results go to standard output; messages and progress go to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::sync::OnceLock;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use quadrille_core::{Language, Message};
use quadrille_play::Words;

use crate::error::{CliError, Result};

pub struct Console {
    /// Whether results are printed as JSON.
    pub json: bool,
    /// The system locale, such as `en-US`.
    pub locale: String,
    pub language: Language,
}

thread_local! {
    /// Initialised lazily, because most commands print no message.
    static WORDS: OnceLock<Words> = const { OnceLock::new() };
}

impl Console {
    pub fn new(json: bool, language: Option<Language>) -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let language = language.or(Language::from_locale(&locale)).unwrap_or_default();
        Self { json, locale, language }
    }

    /// Translates `message` into the user's language.
    pub fn translate(&self, message: &Message) -> String {
        let load = || {
            let extra = [crate::MESSAGES, quadrille_league::MESSAGES, quadrille_maze::MESSAGES];
            Words::new(
                self.language,
                quadrille_catalogue::create_catalogue().messages().chain(extra),
            )
        };
        WORDS.with(|words| words.get_or_init(load).say(message))
    }

    /// Prints `message` on standard error.
    pub fn print_message(&self, message: &Message) {
        // A failure to write to standard error cannot be reported.
        _ = writeln!(io::stderr(), "{}", sanitize_text(&self.translate(message)));
    }

    /// Prints the game `id`, which reproduces the puzzle, on standard error.
    pub fn print_id(&self, id: &str) {
        _ = writeln!(io::stderr(), "{id}");
    }

    /// Prints `json` under `--json`, and otherwise `text`. Either may contain untrusted text.
    pub fn print_result(&self, text: impl Display, json: serde_json::Value) -> Result {
        let line = if self.json { sanitize_json(&json) } else { sanitize_text(&text.to_string()) };
        self.write_stdout(|out| writeln!(out, "{line}"))
    }

    /// Calls `write` with buffered standard output.
    pub fn write_stdout(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        write(&mut out).and_then(|()| out.flush()).map_err(CliError::from_output_error)
    }

    /// Returns a bar of `total` steps, drawn only on a terminal and cleared when it is dropped.
    pub fn create_progress_bar(&self, total: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta}");
        let bar = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
        bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
    }
}

/// Returns whether `character` is a control character or a bidirectional override.
pub fn is_terminal_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces the terminal controls in untrusted `text`, except newlines and tabs.
pub fn sanitize_text(text: &str) -> String {
    text.replace(
        |character| is_terminal_control(character) && !matches!(character, '\n' | '\t'),
        "\u{fffd}",
    )
}

/// Serialises `json` with every terminal control escaped; JSON escapes only the first 32.
fn sanitize_json(json: &serde_json::Value) -> String {
    let mut text = String::new();
    for character in json.to_string().chars() {
        match is_terminal_control(character) {
            true => text += &format!("\\u{:04x}", u32::from(character)),
            false => text.push(character),
        }
    }
    text
}
