//! The snake duel with keyboard, gamepad and touch input.

use quadrille_catalogue::create_catalogue;
use quadrille_core::game::PointerPhase::{Down, Drag, Up};
use quadrille_core::game::{Input, Pointer};
use quadrille_core::scene::Vec2;
use quadrille_play::{Event, Redraw};

use crate::driver::Driver;

const TWO_PEOPLE: &str = "duel?red=person&size=7x7&walls=0&seed=1";
const COUNTDOWN: u64 = 3000;

fn press_keys(driver: &mut Driver, keys: &str) {
    for key in keys.split_whitespace() {
        driver.press_key(key);
        driver.advance_time(250);
    }
}

#[track_caller]
fn assert_text(driver: &Driver, expected: &str) {
    let text = driver.get_screen_text();
    assert!(text.contains(expected), "{text}");
}

/// Checks the head positions in the screen reader's description of the board.
#[track_caller]
fn assert_heads(driver: &mut Driver, blue: &str, red: &str) {
    // Pausing rebuilds the screen, which updates the description.
    if driver.find_widget("pause").is_some() {
        ["pause", "continue"].into_iter().for_each(|id| driver.click(id));
        driver.advance_time(COUNTDOWN);
    }
    let board = driver.screen.board_label.as_deref().unwrap();
    assert!(board.contains(&format!("Blue is at {blue}, and Red at {red}.")), "{board}");
}

fn play_blue_win(driver: &mut Driver) {
    press_keys(driver, "KeyW ArrowLeft KeyW ArrowUp");
    driver.advance_time(1500);
}

#[test]
fn two_people_finish_games_with_a_running_score() {
    let mut driver = Driver::open(TWO_PEOPLE);
    play_blue_win(&mut driver);
    assert!(driver.is_over());
    assert_text(&driver, "Blue wins! Red hit a wall.");
    let announcement = "Blue went up, and Red left.";
    assert!(driver.announcements.iter().any(|text| text.starts_with(announcement)));
    assert!(create_catalogue().verify_replay(&driver.download_replay()).unwrap().outcome.is_some());

    driver.click("watch");
    driver.advance_time(5000);
    driver.click("stop-watching");
    driver.send_command("new", "");
    assert_eq!(["Blue", "Red", "Turn"].map(|label| driver.get_stat(label)), ["1", "0", "0"]);
    play_blue_win(&mut driver);
    assert!(driver.get_screen_text().contains("Blue 2 : 0 Red"));

    driver.set_setting("red", "easy");
    assert_eq!(driver.get_stat("Blue"), "0");
}

#[test]
fn pending_move_is_hidden_and_reversal_is_ignored() {
    let scenes = ["KeyW", "KeyD"].map(|key| {
        let mut driver = Driver::open(TWO_PEOPLE);
        press_keys(&mut driver, key);
        assert_eq!(driver.get_stat("Turn"), "0");
        let layers = driver.scene.layers.iter();
        let scene = layers.map(|layer| format!("{:?} {:?}", layer.position, layer.drawing.shapes));
        (scene.collect::<String>(), driver.get_screen_text())
    });
    assert!(scenes[0] == scenes[1] && scenes[0].1.contains("Waiting for Red."));

    let mut driver = Driver::open(TWO_PEOPLE);
    press_keys(&mut driver, "KeyW ArrowDown KeyS ArrowDown");
    assert_heads(&mut driver, "1,4", "5,2");
    press_keys(&mut driver, "KeyD");
    assert_heads(&mut driver, "2,4", "5,3");
}

#[test]
fn each_gamepad_and_viewport_half_steers_one_snake() {
    let mut driver = Driver::open(TWO_PEOPLE);
    for (gamepad, name) in [(0, "right"), (1, "down")] {
        for pressed in [true, false] {
            driver.send_event(Event::GamepadButton { gamepad, name, pressed });
        }
    }
    assert_heads(&mut driver, "2,5", "5,2");

    for (phase, shift) in [(Down, 0.0), (Drag, 40.0), (Drag, 90.0), (Up, 90.0)] {
        for (id, x, y) in [(1, 100.0, 300.0 - shift), (2, 700.0 - shift, 300.0)] {
            let pointer = Pointer { id, phase, position: Vec2::new(x, y), is_touch: true };
            driver.send_event(Event::BoardInput(Input::Pointer(pointer)));
        }
    }
    assert_heads(&mut driver, "2,4", "4,2");
    assert_eq!(driver.screen.touch_buttons.len(), 2);
}

#[test]
fn any_key_or_tap_steers_against_a_bot_and_undo_reverts_a_turn() {
    let mut driver = Driver::open("duel?walls=0&seed=1");
    press_keys(&mut driver, "ArrowUp KeyD");
    driver.send_pointer(Down, Vec2::new(200.0, 50.0), true);
    driver.send_pointer(Up, Vec2::new(200.0, 50.0), true);
    assert_eq!(driver.get_stat("Turn"), "3");
    driver.advance_time(2000);
    assert_ne!(driver.redraw, Redraw::NextFrame);
    press_keys(&mut driver, "KeyU KeyU");
    assert_eq!(driver.get_stat("Turn"), "1");
    press_keys(&mut driver, "ArrowUp");
    driver.advance_time(500);
    let mut resumed = driver.restart("duel");
    assert_eq!(resumed.get_stat("Turn"), "2");
    press_keys(&mut resumed, "ArrowUp");
    assert_eq!(resumed.get_stat("Turn"), "3");
}

#[test]
fn real_time_queues_two_presses_for_a_u_turn() {
    let mut driver = Driver::open("duel?red=person&pace=clock&walls=0&seed=1");
    driver.advance_time(2900);
    assert_eq!(driver.get_stat("Turn"), "0");
    driver.advance_time(550);
    assert_heads(&mut driver, "1,8", "12,4");
    ["KeyW", "KeyD", "KeyS"].into_iter().for_each(|key| driver.press_key(key));
    driver.advance_time(400);
    assert_heads(&mut driver, "2,9", "12,6");
    driver.advance_time(3000);
    assert_text(&driver, "Red wins! Blue hit a wall.");
    assert!(driver.announcements.contains(&"Go!".to_owned()));
}

#[test]
fn real_time_game_resumes_with_a_countdown_after_a_pause_or_a_reload() {
    for reloads in [false, true] {
        let mut driver = Driver::open("duel?pace=clock&walls=0&seed=1");
        driver.advance_time(COUNTDOWN + 450);
        driver.click("pause");
        if reloads {
            driver = driver.restart("duel");
        }
        driver.announcements.clear();
        driver.click("continue");
        driver.advance_time(COUNTDOWN);
        assert_eq!(driver.get_stat("Turn"), "3");
        assert_eq!(driver.announcements, ["3", "2", "1", "Go!"]);
        driver.advance_time(200);
        assert_eq!(driver.get_stat("Turn"), "4");
    }
}

#[test]
fn record_names_the_player_of_each_snake() {
    let mut driver = Driver::open("duel?blue=easy&red=medium&seed=1");
    driver.advance_time(120_000);
    driver.send_command("records", "");
    assert_text(&driver, "Red: Medium bot · Blue: Easy bot");
}

#[test]
fn replay_names_the_player_of_each_snake() {
    let mut driver = Driver::open("duel?blue=easy&red=person&seed=1");
    driver.send_command("watch", "");
    assert_text(&driver, "Blue: Easy bot · Red: Person");

    let mut recording = driver.download_replay();
    recording.puzzle += "\nalice\nbob\n";
    driver.send_event(Event::FileOpened(&recording.to_json()));
    assert_text(&driver, "Blue: alice · Red: bob");
}

#[test]
fn bots_finish_a_game_at_either_pace() {
    for pace in ["turns", "clock"] {
        let mut driver = Driver::open(&format!("duel?blue=hard&red=beginner&pace={pace}&seed=3"));
        driver.frame_time = 50;
        driver.advance_time(30_000);
        assert_text(&driver, "Blue (Hard bot) wins! Red (Beginner bot) ");
        assert!(create_catalogue().verify_replay(&driver.download_replay()).is_ok());
    }
}

#[test]
fn arena_is_centred_in_any_viewport() {
    let mut driver = Driver::open("duel?size=64x9&seed=1");
    for size in [Vec2::new(360.0, 500.0), Vec2::new(1900.0, 130.0), Vec2::new(70.0, 70.0)] {
        driver.send_event(Event::Resize { size, pixel_ratio: 1.0 });
        let floor = driver.scene.layers[0].bounds();
        assert!(floor.x >= 0.0 && floor.y >= 0.0 && (floor.centre() - size * 0.5).length() < 1.0);
    }
}
