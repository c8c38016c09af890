//! Keyboard layouts, the mouse wheel, and the loss of devices and focus.

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{VirtualDisplay, get_solution_keys, wait_for};

const MAZE_QUERY: &str = "size=9x9&seed=2";

/// Runs the xdotool `commands` in the export dialog's path field, and waits for the file `name`.
fn assert_saves_as(layout: &str, commands: &str, name: &str) {
    let display = VirtualDisplay::new();
    display.set_keyboard_layout(layout);
    let window = display.open_window(&format!("maze?{MAZE_QUERY}"));
    window.click("make:maze");
    window.click("export:png");
    window.wait_for_focus("window:path");
    display.run_xdotool(commands);
    wait_for(name, || display.home.path().join(name).exists().then_some(()));
}

// Numbers are X key codes: 37 is Control, and on QWERTY 24 is Q, 29 is Y and 38 is A.

#[test]
fn azerty_ctrl_a_selects_all_without_quitting() {
    assert_saves_as("fr", "key 37+24 End BackSpace Return", "maze-19x19.pn");
}

#[test]
fn cyrillic_input_follows_shortcut_and_keypad_enter_confirms() {
    assert_saves_as("ru", "keydown 37 key End keyup 37 key 38 KP_Enter", "maze-19x19.pngф");
}

#[test]
fn qwertz_ctrl_z_undoes() {
    let display = VirtualDisplay::new();
    display.set_keyboard_layout("de");
    let window = display.open_window(&format!("maze?{MAZE_QUERY}"));
    window.press_keys(&get_solution_keys(MAZE_QUERY)[..3].join(" "));
    window.wait_for_text("Steps 3");
    for steps in ["Steps 2", "Steps 1"] {
        window.press_keys("37+29");
        window.wait_for_text(steps);
    }
}

#[test]
fn wheel_scrolls_after_shortcut() {
    let display = VirtualDisplay::new();
    let window = display.open_window("blocks?mode=relaxed");
    window.click("settings");
    window.click("around bind:left");
    window.wait_for_control("bind:left");
    let ([x, top], [_, initial_y]) =
        (window.wait_for_control("close"), window.wait_for_control("defaults"));
    display.run_xdotool("keydown 37 key End keyup 37");
    window.move_mouse([x - 100.0, top + 200.0], "click --repeat 2 5");
    window.wait_until("a scroll of two notches", |frame| {
        frame["controls"]["defaults"][1]
            .as_f64()
            .is_some_and(|y| (initial_y - y - 80.0).abs() < 2.0)
    });
}

#[test]
fn lost_audio_device_is_reopened() {
    let display = VirtualDisplay::new();
    // SDL's disk driver loses its device when a write fails.
    let device = display.home.path().join("sound");
    symlink("/dev/full", &device).unwrap();
    let driver = [("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", device.to_str().unwrap())];
    let window = display.open_window_with_env("blocks?mode=relaxed", &driver);
    window.press_keys("Escape");
    window.wait_for_text("Paused");
    fs::remove_file(&device).unwrap();
    wait_for("audio output", || {
        window.press_keys("Up");
        fs::read(&device).ok()?.iter().any(|&byte| byte != 0).then_some(())
    });
}

#[test]
fn focus_loss_cancels_drag() {
    let display = VirtualDisplay::new();
    let (other, window) = (display.open_window(""), display.open_window("slide?size=2x2&seed=1"));
    window.dismiss_tutorial();
    let [blank, right, below] =
        [[0, 0], [1, 0], [0, 1]].map(|square| window.locate_cell(2, square));
    window.move_mouse(right, "mousedown 1");
    window.move_mouse(blank, "");
    other.focus();
    // SDL reports a loss of focus after 200 ms.
    display.run_xdotool("sleep 1 mouseup 1");
    window.focus();
    // If the drag had completed, these clicks would bring the total to three moves.
    window.move_mouse(blank, "click 1");
    window.move_mouse(below, "click 1");
    window.click("settings");
    window.wait_for_control("close");
    window.wait_for_text("Moves 1");
}
