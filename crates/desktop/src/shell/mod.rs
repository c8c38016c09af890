//! The event loop around the app. `state` defines the `Shell`; `keyboard`, `pointer` and `frame` add
//! its input and drawing methods, which `event_loop` calls.

mod event_loop;
mod frame;
mod keyboard;
mod pointer;
mod prompt;
mod state;
mod trace;

pub use event_loop::run_event_loop;
