//! Operates the menus with the keyboard and the mouse.

use std::fs;

use crate::support::{VirtualDisplay, get_solution_keys, wait_for};

#[test]
fn keyboard_reaches_game_and_settings() {
    let display = VirtualDisplay::new();
    let window = display.open_window("");
    window.press_keys("Down");
    window.wait_for_focus("next-stage");
    window.press_keys("Right");
    window.wait_for_focus("album");
    window.press_keys("Left Return");
    window.wait_for_control("got-it");
    window.press_keys("Tab Tab");
    window.wait_for_focus("settings");
    window.press_keys("Return");
    window.wait_for_control("close");
    // The focus stays in the dialog.
    window.press_keys(&["Down"; 60].join(" "));
    window.wait_for_focus("around set:app:language");
    window.press_keys("Return Down Return Down Down Return");
    window.wait_for_text("设置");
    window.wait_for_focus("set:app:language");
    window.terminate("TERM");
    display.open_window("").wait_for_text("迷宫");
}

#[test]
fn rebinding_stores_key() {
    let display = VirtualDisplay::new();
    let window = display.open_window("blocks?mode=relaxed");
    window.click("settings");
    window.wait_for_control("close");
    window.press_keys(&["Down"; 30].join(" "));
    window.wait_for_focus("around set:app:language");
    window.press_keys("Up Return Down Return");
    window.wait_for_text("Press a key");
    window.press_keys("j");
    let keys = wait_for("the binding", || display.read_stored("keys.blocks").pop());
    assert_eq!(keys, serde_json::json!([["left", "KeyJ"]]));
}

#[test]
fn export_never_overwrites_existing_file() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?size=5x4&seed=1&theme=plain");
    let (existing, unused) =
        (display.home.path().join("old.png"), display.home.path().join("new.png"));
    fs::write(&existing, "original").unwrap();
    window.click("make:maze");
    window.click("export:png");
    window.wait_for_focus("window:path");
    window.replace_text(existing.to_str().unwrap());
    window.press_keys("Return");
    window.wait_for_control("window:dismiss");
    window.wait_for_focus("window:path");
    window.replace_text(unused.to_str().unwrap());
    window.click("window:confirm");
    let png = wait_for("the file", || fs::read(&unused).ok());
    let layout = quadrille_studio::read_maze(&png, Default::default()).unwrap();
    assert_eq!(layout.size().to_string(), "11x9");
    assert_eq!(fs::read_to_string(existing).unwrap(), "original");
}

#[test]
fn backup_restores_save_in_empty_data_directory() {
    let display = VirtualDisplay::new();
    let window = display.open_window("blocks?mode=relaxed");
    window.press_keys("space Escape Escape");
    window.wait_for_control("play:blocks");
    window.click("settings");
    window.click("backup");
    window.wait_for_focus("window:path");
    let backup = display.home.path().join("backup.json");
    window.replace_text(backup.to_str().unwrap());
    window.press_keys("Return");
    wait_for("the backup", || backup.exists().then_some(()));
    window.terminate("TERM");

    let saves = display.read_stored("save.blocks");
    fs::remove_dir_all(display.data_directory()).unwrap();
    let window = display.open_window(backup.to_str().unwrap());
    window.wait_for_text("The backup is added");
    window.terminate("TERM");
    assert_eq!((saves.len(), display.read_stored("save.blocks")), (1, saves));
}

#[test]
fn click_commits_typed_text_first() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?size=5x5&seed=1");
    window.click("settings");
    window.click("set:maze:size");
    window.wait_for_focus("set:maze:size");
    window.replace_text("7x6");
    window.scroll_to("copy-link");
    window.move_mouse(window.wait_for_control("copy-link"), "mousedown 1 sleep 0.12 mouseup 1");
    // The link is pasted into a field, which must receive it as text.
    window.click("set:maze:size");
    window.press_keys("ctrl+a ctrl+v Return");
    window.wait_for_text("maze?size=7x6");
}

#[test]
fn focusing_a_field_cancels_a_pending_rebind() {
    let display = VirtualDisplay::new();
    let window = display.open_window("blocks?mode=relaxed");
    window.click("settings");
    window.click("around bind:left");
    window.click("bind:left");
    window.wait_for_text("Press a key");
    window.scroll_to("set:blocks:das");
    window.click("set:blocks:das");
    window.wait_for_focus("set:blocks:das");
    window.replace_text("90");
    window.press_keys("Return");
    window.wait_for_text(" 90\"");
    window.terminate("TERM");
    assert!(display.read_stored("keys.blocks").is_empty());
}

#[test]
fn arrow_keys_play_while_a_control_has_the_focus() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?size=9x9&seed=2");
    window.dismiss_tutorial();
    window.press_keys("Tab");
    window.wait_until("a focused control", |frame| frame["focus"].is_string());
    window.press_keys(&get_solution_keys("size=9x9&seed=2")[..2].join(" "));
    window.wait_for_text("Steps 2");
}
