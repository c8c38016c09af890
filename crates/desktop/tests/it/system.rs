//! The window follows the system's colour scheme and date.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use chrono::{TimeDelta, Timelike, Utc};
use zbus::zvariant::Value;

use crate::support::{ChildGuard, VirtualDisplay, wait_for};

const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";

/// The desktop portal's settings, in which only the dark colour scheme is enabled.
struct MockSettings;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl MockSettings {
    fn read(&self, _namespace: &str, key: &str) -> Value<'_> {
        Value::new(u32::from(key == "color-scheme"))
    }
}

#[test]
fn theme_follows_system_color_scheme() {
    let display = VirtualDisplay::new();
    let address = format!("unix:path={}/bus", display.home.path().display());
    let mut command = Command::new("dbus-daemon");
    command.args(["--session", "--print-address", "--address", &address]).stdout(Stdio::piped());
    let mut bus = ChildGuard(command.spawn().expect("dbus-daemon must be installed"));
    BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let portal = zbus::blocking::connection::Builder::address(&*address)
        .and_then(|builder| builder.name("org.freedesktop.portal.Desktop"))
        .and_then(|builder| builder.serve_at(PORTAL_PATH, MockSettings)?.build())
        .unwrap();

    let window = display.open_window_with_env("", &[("DBUS_SESSION_BUS_ADDRESS", &address)]);
    window.wait_until("the dark theme", |frame| frame["dark"] == true);
    let change = ("org.freedesktop.appearance", "color-scheme", Value::new(2_u32));
    let interface = "org.freedesktop.portal.Settings";
    portal.emit_signal(None::<&str>, PORTAL_PATH, interface, "SettingChanged", &change).unwrap();
    window.wait_until("the light theme", |frame| frame["dark"] == false);
}

#[test]
fn daily_puzzle_changes_at_midnight() {
    let display = VirtualDisplay::new();
    // In this time zone, which is behind UTC, midnight is two seconds away.
    let midnight = Utc::now() + TimeDelta::seconds(2);
    let time_zone = format!("TEST+{}:{}:{}", midnight.hour(), midnight.minute(), midnight.second());
    let window = display.open_window_with_env("", &[("TZ", &time_zone)]);
    wait_for("midnight", || (Utc::now() > midnight).then_some(()));
    window.click("daily:maze");
    let seed = format!("seed={}", midnight.format("%Y%m%d"));
    window.dismiss_tutorial();
    window.press_keys("Right Down Left Up Escape");
    let save = wait_for("a save", || display.read_stored("save.maze").pop()).to_string();
    assert!(save.contains(&seed), "expected {seed} in {save}");
}
