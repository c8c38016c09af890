//! The program's entry point, terminal output and exit codes.

use std::io::{Write, stderr, stdout};
use std::process::ExitCode;

use quadrille_core::{Language, Message};
use quadrille_play::{Catalogue, Words};

use crate::arguments::Request;
use crate::error::MESSAGES;
use crate::shell;

/// Parses the program's arguments, and plays `catalogue` until the window is closed.
pub fn run(catalogue: Catalogue) -> ExitCode {
    let language = sys_locale::get_locale().and_then(|locale| Language::from_locale(&locale));
    let translate = |message| {
        let sources = catalogue.messages().chain([MESSAGES]);
        Words::new(language.unwrap_or_default(), sources).say(&message)
    };
    // Unlike `println!`, `writeln!` does not panic on a closed pipe.
    let report_error = |message, exit_code: u8| {
        _ = writeln!(stderr(), "quadrille-desktop: {}", translate(message));
        ExitCode::from(exit_code)
    };
    match Request::parse(std::env::args_os().skip(1), &catalogue) {
        Ok(Request::Help { games }) => {
            _ = writeln!(
                stdout(),
                "{}",
                translate(Message::new("desktop-usage").with("games", games))
            );
        }
        Ok(Request::Version) => {
            _ = writeln!(stdout(), "quadrille-desktop {}", env!("CARGO_PKG_VERSION"));
        }
        Ok(Request::Play(options)) => {
            if let Err(error) = shell::run_event_loop(catalogue.clone(), options) {
                return report_error(error.into(), 1);
            }
        }
        Err(error) => return report_error(error.into(), 2),
    }
    ExitCode::SUCCESS
}
