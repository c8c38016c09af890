//! Quadrille's native window, on SDL2. It plays any `Catalogue` and knows no game.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     quadrille_desktop::run(quadrille_catalogue::create_catalogue())
//! }
//! ```
//!
//! `shell` is the event loop around the app. It reads `devices`, draws the `board` and the `menus`,
//! and delegates slow work to the threads of `background`.

mod arguments;
mod background;
mod board;
mod devices;
mod error;
mod menus;
mod program;
mod shell;

pub use error::MESSAGES;
pub use program::run;
