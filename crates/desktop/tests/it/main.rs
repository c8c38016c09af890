//! Tests the window on a virtual display, with real key presses and clicks.
//!
//! Requires `Xvfb`, `dbus-daemon`, `setxkbmap` and `xdotool`.
#![cfg(target_os = "linux")]

mod devices;
mod games;
mod lifecycle;
mod menus;
mod storage;
mod support;
mod system;
