//! Stored data survives signals, errors and concurrent windows.

use std::fs;
use std::time::Duration;

use quadrille_core::Random;

use crate::support::{VirtualDisplay, get_solution_keys, wait_for};

#[test]
fn sigterm_and_sigint_save_and_next_start_resumes() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?size=9x9&seed=2");
    window.press_keys(&get_solution_keys("size=9x9&seed=2")[..5].join(" "));
    window.wait_for_text("Steps 5");
    window.terminate("TERM");
    let window = display.open_window("maze");
    window.wait_for_text("Steps 5");
    window.press_keys(get_solution_keys("size=9x9&seed=2")[5]);
    window.wait_for_text("Steps 6");
    window.terminate("INT");
    display.open_window("maze").wait_for_text("Steps 6");
}

#[test]
fn two_windows_keep_both_records() {
    let display = VirtualDisplay::new();
    let windows =
        [1, 2].map(|seed| (display.open_window(&format!("maze?size=3x3&seed={seed}")), seed));
    for (window, seed) in &windows {
        window.focus();
        window.press_keys(&get_solution_keys(&format!("size=3x3&seed={seed}")).join(" "));
        window.wait_for_control("again");
    }
    wait_for("two records", || (display.read_stored("record.maze").len() == 2).then_some(()));
    windows[0].0.focus();
    windows[0].0.click("settings");
    windows[0].0.click("records");
    windows[0].0.wait_for_text("\"2. ");
    windows.into_iter().for_each(|(window, _)| window.terminate("TERM"));
    assert_eq!(display.read_stored("record.maze").len(), 2);
}

#[test]
fn corrupt_data_is_quarantined_and_blocked_storage_is_reported() {
    let display = VirtualDisplay::new();
    fs::create_dir_all(display.data_directory()).unwrap();
    fs::write(display.data_directory().join("save.maze.1.json"), r#"{"data": "half"}"#).unwrap();
    let window = display.open_window("maze");
    window.wait_for_text("It is set aside");
    window.terminate("TERM");
    assert_eq!(display.read_stored("aside."), ["half"]);

    fs::remove_dir_all(display.data_directory()).unwrap();
    fs::write(display.data_directory(), "not a directory").unwrap();
    let window = display.open_window("maze?size=9x9&seed=2");
    window.press_keys(get_solution_keys("size=9x9&seed=2")[0]);
    window.wait_for_text("Storage is full or blocked");
    window.wait_for_text("Steps 1");
}

/// Each iteration resumes the game, moves, saves with Esc, and kills the window during the write.
fn kill_while_saving(iteration_count: usize) {
    let (display, mut random) = (VirtualDisplay::new(), Random::new(1));
    let query = "size=60x60&seed=3";
    let keys = get_solution_keys(query);
    let count_moves = || match &display.read_stored("save.maze")[..] {
        [] => 0,
        [save] => save["game"]["actions"].as_array().unwrap().len() / 2,
        _ => panic!("the game was not resumed"),
    };
    for _ in 0..iteration_count {
        let saved_count = count_moves();
        let window = display.open_window(&format!("maze?{query}"));
        window.wait_for_text(&format!("\"Steps {saved_count}\""));
        let files = fs::read_dir(display.data_directory()).into_iter().flatten().flatten();
        let mut names = files.map(|file| file.file_name().into_string().unwrap());
        assert_eq!(names.find(|name| name.starts_with(".save")), None);
        window.press_keys(keys[saved_count]);
        wait_for("a save", || (count_moves() > saved_count).then_some(()));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                display.run_xdotool(&format!("key --delay 0 {} Escape", keys[saved_count + 1]))
            });
            std::thread::sleep(Duration::from_micros(random.next_below(20_000).into()));
            drop(window);
        });
        assert!(count_moves() > saved_count && display.read_stored("aside.").is_empty());
    }
}

#[test]
fn ten_kills_while_saving_lose_nothing() {
    kill_while_saving(10);
}

#[test]
#[ignore = "takes a minute or two"]
fn two_hundred_kills_while_saving_lose_nothing() {
    kill_while_saving(200);
}

#[test]
fn two_windows_keep_both_setting_changes() {
    let display = VirtualDisplay::new();
    let windows = [(); 2].map(|()| display.open_window(""));
    for (window, (name, value)) in windows.iter().zip([("theme", "dark"), ("motion", "reduced")]) {
        window.focus();
        window.click("settings");
        window.click(&format!("set:app:{name}"));
        window.click(&format!("={value}"));
        window.wait_for_text(&format!(" {value}\""));
    }
    windows.into_iter().for_each(|window| window.terminate("TERM"));
    let window = display.open_window("");
    window.click("settings");
    window.wait_for_text("Theme dark");
    window.wait_for_text("Motion reduced");
}

#[test]
fn records_are_not_read_at_start() {
    let display = VirtualDisplay::new();
    fs::create_dir_all(display.data_directory()).unwrap();
    // Opening a FIFO blocks for as long as it has no writer.
    let record = display.data_directory().join("record.maze.1.json");
    assert!(std::process::Command::new("mkfifo").arg(record).status().unwrap().success());
    display.open_window("").wait_for_control("play:maze");
}
