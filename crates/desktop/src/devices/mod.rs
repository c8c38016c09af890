//! Adapters for the window, keyboard, gamepads, screen saver, audio and system preferences.

mod audio;
mod gamepads;
mod keys;
mod screen_saver;
mod system;
mod window;

pub use audio::AudioOutput;
pub use gamepads::{ButtonEvent, Gamepads};
pub use keys::{get_key_code, get_shortcut_letter};
pub use screen_saver::ScreenSaverInhibitor;
pub use system::{read_date, read_system_info, watch_appearance};
pub use window::{open_window, toggle_full_screen};
