//! Plays each game to completion.

use quadrille_blocks::{Action, Key, Mode, Rotation, Round};
use quadrille_core::game::Rules;
use quadrille_core::scene::Image;
use quadrille_core::{Point, Size};

use crate::support::{VirtualDisplay, Window, get_solution_keys, solve_maze, wait_for};

/// Terminates `window`, and opens the replay of the only record of `game` in a new window.
#[track_caller]
fn assert_record_survives_restart(display: &VirtualDisplay, window: Window, game: &str) {
    window.wait_for_control("again");
    window.terminate("TERM");
    let [record] = &display.read_stored(&format!("record.{game}"))[..] else {
        panic!("expected one record")
    };
    let window = display.open_window(game);
    window.click("settings");
    window.click("records");
    window.click(&format!("watch:{}", record["name"].as_str().unwrap()));
    window.wait_for_control("seek");
}

#[test]
fn arrow_keys_solve_maze() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?size=6x6&seed=5");
    window.press_keys(&get_solution_keys("size=6x6&seed=5").join(" "));
    assert_record_survives_restart(&display, window, "maze");
}

#[test]
fn dragging_solves_maze() {
    let display = VirtualDisplay::new();
    let window = display.open_window("maze?size=4x4&seed=5&theme=plain");
    for (step, cell) in solve_maze("size=4x4&seed=5").into_iter().enumerate() {
        let position = window.locate_cell(9, [2 * cell.x + 1, 2 * cell.y + 1]);
        window.move_mouse(position, if step == 0 { "mousedown 1" } else { "" });
    }
    window.wait_for_control("again");
}

#[test]
fn clicks_solve_photo_puzzle() {
    let display = VirtualDisplay::new();
    let size = Size::new(90, 60);
    let get_pixel = |Point { x, y }| [2 * x as u8, 4 * y as u8, 90, 255];
    let pixels =
        (0..size.area() as usize).flat_map(|index| get_pixel(size.point_at(index))).collect();
    let photo = display.home.path().join("photo.jpg");
    std::fs::write(&photo, quadrille_paint::encode_jpeg(&Image { size, pixels })).unwrap();

    let window = display.open_window("slide?size=2x2&distance=3&seed=1");
    window.dismiss_tutorial();
    window.click("settings");
    window.click("set:slide:photo");
    window.wait_for_focus("window:path");
    window.replace_text(photo.to_str().unwrap());
    window.press_keys("Return");
    window.wait_for_text("Remove the picture");
    if window.read_frame()["words"].to_string().contains("Done") {
        window.press_keys("c");
    }
    // On a 2x2 board the blank moves in a cycle, which passes through the solved state.
    let cycle = [[0, 0], [1, 0], [1, 1], [0, 1]];
    for cell in cycle.into_iter().cycle().take(16) {
        window.move_mouse(window.locate_cell(2, cell), "click 1");
    }
    assert_record_survives_restart(&display, window, "slide");
    assert_eq!(display.read_stored("photo.slide").len(), 1);
}

#[test]
fn blocks_game_clears_line_and_tops_out() {
    let display = VirtualDisplay::new();
    let mut round = Round::new(Mode::Marathon { level: 1, endless: false }, 7);
    let mut keys = Vec::new();
    while round.line_count() == 0 {
        let drops = (0..4).flat_map(|rotations| (-5..=5_i32).map(move |shift| (rotations, shift)));
        let candidates = drops.map(|(rotations, shift)| {
            let side = if shift < 0 { (Key::Left, "Left") } else { (Key::Right, "Right") };
            let mut presses = vec![(Action::Rotate(Rotation::Clockwise), "Up"); rotations];
            presses.extend(vec![(Action::Step(side.0), side.1); shift.unsigned_abs() as usize]);
            presses.push((Action::HardDrop, "space"));
            let mut next_round = round.clone();
            presses.iter().for_each(|press| _ = next_round.apply_action(press.0, &mut Vec::new()));
            (next_round, presses)
        });
        let evaluate = |next_round: &Round| {
            let count_filled = |y| (0..10).filter(|&x| next_round.board().is_filled(x, y)).count();
            (next_round.line_count(), count_filled(0), count_filled(1))
        };
        let best = candidates
            .max_by_key(|(next_round, presses)| (evaluate(next_round), usize::MAX - presses.len()));
        let (next_round, presses) = best.unwrap();
        keys.extend(presses.iter().map(|press| press.1));
        round = next_round;
        assert!(round.piece_count() < 12, "the search cleared no line in 12 pieces");
    }

    let window = display.open_window("blocks?mode=marathon&seed=7");
    window.press_keys(&keys.join(" "));
    window.wait_for_text("Lines 1");
    wait_for("the game to end", || {
        window.press_keys("space space space");
        display.read_stored("record.blocks").pop()
    });
    assert_record_survives_restart(&display, window, "blocks");
}

#[test]
fn duel_against_bot_finishes() {
    let display = VirtualDisplay::new();
    let window = display.open_window("duel?red=beginner&size=8x8&seed=1");
    wait_for("the game to end", || {
        window.press_keys("w");
        window.read_frame()["controls"].get("again").map(drop)
    });
    window.click("watch");
    window.wait_for_control("seek");
}

#[test]
fn keys_and_clicks_operate_the_journey_map() {
    let display = VirtualDisplay::new();
    let window = display.open_window("");
    window.click("journey");
    window.click("next-world");
    window.wait_for_text("Pantry");
    window.press_keys("Prior Return");
    window.wait_for_text("Garden · 1");
    window.dismiss_tutorial();
    window.click("journey");
    window.wait_for_control("album");
    // The first stage is at the bottom left.
    window.move_mouse([140.0, 690.0], "click 1");
    window.wait_for_text("Garden · 1");
}
