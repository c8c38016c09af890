//! Start-up, idling and exit.

use std::time::Duration;

use crate::support::{VirtualDisplay, create_command, wait_for};

fn run_program(arguments: &[&str]) -> (Option<i32>, String) {
    let output = create_command().args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn missing_display_error_suggests_browser() {
    let (code, output) = run_program(&["maze"]);
    assert!(
        code == Some(1) && output.contains("no display") && output.contains("browser"),
        "{output}"
    );
}

#[test]
fn invalid_arguments_are_reported_in_terminal() {
    for (argument, expected) in
        [("chess", "no game “chess”"), ("slide?size=99", "10x10"), ("--big", "“--big”")]
    {
        let (code, output) = run_program(&[argument]);
        assert!(code == Some(2) && output.contains(expected), "{output}");
    }
    assert!(run_program(&["--help"]).1.contains("  quadrille-desktop blocks"));
}

#[test]
fn all_languages_have_same_message_keys() {
    let [english, others @ ..] = quadrille_desktop::MESSAGES.0.map(|source| {
        let entries = source.lines().filter(|line| line.starts_with("desktop-"));
        entries.filter_map(|line| line.split(' ').next()).collect::<Vec<_>>()
    });
    assert!(others.iter().all(|keys| *keys == english));
}

#[test]
fn idle_window_draws_no_frames() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?seed=1");
    wait_for("two seconds with no frame", || {
        let timestamp = window.read_frame()["at"].take();
        std::thread::sleep(Duration::from_secs(2));
        (window.read_frame()["at"] == timestamp).then_some(())
    });
}

#[test]
fn escape_pauses_then_goes_home_then_quits() {
    let display = VirtualDisplay::new();
    let window = display.open_window("blocks");
    window.press_keys("space Escape");
    window.wait_for_text("Paused");
    window.press_keys("Escape");
    window.wait_for_text("Continue");
    window.press_keys("Escape");
    assert!(window.wait_for_exit().success());
    assert_eq!(display.read_stored("save.blocks").len(), 1);
}
