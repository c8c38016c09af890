use quadrille_blocks::{Board, Position, Round, SCHEMA};
use quadrille_catalogue::create_catalogue;
use quadrille_core::game::{PointerPhase, Rules};
use quadrille_core::scene::Vec2;
use quadrille_play::{Effect, Event, Recording, Redraw, SystemInfo};
use quadrille_session::Session;

use crate::driver::{Driver, create_system_info};

const SPRINT: &str = "blocks?mode=sprint&seed=42";
const CLASSIC: &str = "blocks?mode=classic&seed=42";
const RELAXED: &str = "blocks?mode=relaxed&seed=42";

/// The cell size of a modern board in the driver's viewport.
const CELL_SIZE: f32 = 27.0;

/// Returns the state that the current game's action log produces.
fn get_round(driver: &mut Driver) -> Round {
    let recording = driver.download_replay();
    let settings = recording.parse_settings(&SCHEMA).unwrap();
    Session::<Round>::from_recording(&settings, &recording).unwrap().state().clone()
}

fn get_active_piece(driver: &mut Driver) -> Position {
    get_round(driver).active_piece().unwrap()
}

fn top_out(driver: &mut Driver) {
    while !driver.is_over() {
        driver.press_key("Space");
        driver.advance_time(100);
    }
}

/// Returns the values of the leaderboard `title`.
fn list_records(driver: &mut Driver, title: &str) -> Vec<u64> {
    driver.click("records");
    let groups = driver.screen.collect_widgets().into_iter().map(|widget| &widget.children);
    let rows = groups.chain([&driver.screen.dialog]).flatten();
    let rows = rows.skip_while(|row| row.label != title).skip(1);
    let values = rows.map_while(|row| row.children.first()?.value.parse().ok()).collect();
    driver.click("close");
    values
}

fn swipe(driver: &mut Driver, offset: Vec2, time: u64) {
    let from = Vec2::new(400.0, 300.0);
    driver.send_pointer(PointerPhase::Down, from, true);
    for step in 1..=10u8 {
        driver.advance_time(time / 10);
        driver.send_pointer(PointerPhase::Drag, from + offset * (f32::from(step) / 10.0), true);
    }
    driver.send_pointer(PointerPhase::Up, from + offset, true);
}

#[test]
fn game_and_scene_are_independent_of_frame_rate() {
    let play = |frame_time| {
        let mut driver = Driver::open("blocks?mode=marathon&level=12&seed=42");
        driver.frame_time = frame_time;
        driver.set_setting("arr", "7");
        for (key, time) in ["ArrowLeft", "KeyX", "ArrowDown", "ArrowRight", "Space", "KeyC", "KeyA"]
            .into_iter()
            .cycle()
            .zip((0..40).map(|index| 61 + index * 37 % 250))
        {
            driver.send_key(key, true);
            driver.advance_time(time);
            driver.send_key(key, false);
        }
        assert_eq!(driver.download_replay().time, driver.now);
        let layers =
            driver.scene.layers.iter().map(|layer| (layer.position, layer.scale, layer.opacity));
        (layers.collect::<Vec<_>>(), driver.download_replay())
    };
    let expected = play(17);
    // The page's tests open this file too.
    assert_eq!(Recording::from_json(include_str!("../blocks-replay.json")).unwrap(), expected.1);
    assert_eq!(play(33), expected);
    assert_eq!(play(4), expected);
}

#[test]
fn handling_changes_are_recorded_in_the_replay() {
    let mut driver = Driver::open(SPRINT);
    driver.set_setting("das", "50");
    driver.set_setting("arr", "0");
    driver.send_key("ArrowLeft", true);
    driver.advance_time(49);
    assert_eq!(get_active_piece(&mut driver).x, 2);
    driver.advance_time(1);
    assert_eq!(get_active_piece(&mut driver).x, 0);
    assert!(create_catalogue().verify_replay(&driver.download_replay()).is_ok());
}

#[test]
fn held_space_drops_one_piece() {
    let mut driver = Driver::open(SPRINT);
    for _ in 0..30 {
        driver.send_key("Space", true);
        driver.advance_time(33);
    }
    assert_eq!(get_round(&mut driver).piece_count(), 1);
}

#[test]
fn losing_focus_pauses_and_releases_keys() {
    let mut driver = Driver::open(SPRINT);
    driver.send_key("ArrowLeft", true);
    driver.send_event(Event::Focus(false));
    driver.advance_time(5000);
    assert_eq!((driver.download_replay().time, driver.redraw), (0, Redraw::OnEvent));
    driver.send_event(Event::Focus(true));
    driver.click("continue");
    driver.advance_time(900);
    assert_eq!((get_active_piece(&mut driver).x, driver.download_replay().time), (2, 900));
}

#[test]
fn key_pressed_at_a_crash_is_released_on_resume() {
    let mut driver = Driver::open(SPRINT);
    driver.set_setting("das", "1000");
    driver.set_setting("arr", "1000");
    driver.send_key("ArrowRight", true);
    driver.advance_time(2500);
    let mut driver = driver.restart("blocks");
    let resumed = get_round(&mut driver);
    assert!(resumed.is_pressed(quadrille_blocks::Key::Right));
    driver.click("continue");
    driver.advance_time(3000);
    assert_eq!(get_active_piece(&mut driver).x, resumed.active_piece().unwrap().x);
}

#[test]
fn system_clock_change_does_not_stop_gravity() {
    let mut driver = Driver::open(SPRINT);
    driver.send_event(Event::SystemChanged(SystemInfo {
        epoch: 5,
        today: "1999-01-01".into(),
        ..create_system_info()
    }));
    driver.advance_time(3000);
    assert_eq!(get_active_piece(&mut driver).bottom(), 16);
}

#[test]
fn escape_saves_and_pauses_and_then_leaves() {
    let mut driver = Driver::open(CLASSIC);
    driver.press_key("Space");
    driver.advance_time(1500);
    driver.press_key("Escape");
    driver.advance_time(5000);
    assert_eq!(driver.restart("blocks").download_replay().state, driver.download_replay().state);
    assert_eq!(driver.get_stat("Time"), "0:01");
    driver.press_key("Escape");
    assert_eq!(driver.route, "");
}

#[test]
fn new_best_score_is_stored_with_the_previous_one() {
    let mut driver = Driver::open(CLASSIC);
    top_out(&mut driver);
    let first: u64 = driver.get_stat("Score").parse().unwrap();
    driver.click("again");
    for key in ["ArrowLeft", "ArrowRight"].repeat(3) {
        (0..5).for_each(|_| driver.press_key(key));
        driver.press_key("Space");
    }
    top_out(&mut driver);
    let second: u64 = driver.get_stat("Score").parse().unwrap();
    assert!(second > first && driver.get_screen_text().contains("New record! Classic: score"));
    let mut driver = driver.restart("blocks");
    assert_eq!(list_records(&mut driver, "Classic: score"), [second, first]);
    assert_eq!(list_records(&mut driver, "Classic: lines"), [0, 0]);
}

#[test]
fn legacy_save_is_imported_into_the_records() {
    let mut driver = Driver::open(CLASSIC);
    driver.send_event(Event::FileOpened("10 20\r\n500 600 7"));
    let mut driver = driver.restart("blocks");
    assert_eq!(list_records(&mut driver, "Classic: score"), [20, 10]);
    assert_eq!(list_records(&mut driver, "Classic: lines"), [600, 500, 7]);
}

#[test]
fn importing_a_legacy_save_again_adds_only_its_new_scores() {
    let mut driver = Driver::open(CLASSIC);
    for text in ["1200 800 800 0 0", "1200 800 800 0 0", "2000 1200 800 800 0"] {
        driver.send_event(Event::FileOpened(text));
    }
    assert_eq!(list_records(&mut driver, "Classic: score"), [2000, 1200, 800, 800]);
}

#[test]
fn autoplay_wins_an_assisted_sprint_with_a_repeatable_replay() {
    let mut driver = Driver::open(SPRINT);
    driver.frame_time = 70;
    driver.press_key("KeyW");
    while !driver.is_over() {
        driver.advance_time(1000);
    }
    assert!(driver.get_screen_text().contains("All 40 lines cleared!"));
    assert!(driver.announcements.iter().any(|text| text.starts_with("1 line. Score ")));
    assert!(driver.effects.iter().any(|effect| matches!(effect, Effect::PlaySound(_))));
    let (replay, stats) = (driver.download_replay(), driver.stats.clone());
    assert!(replay.assisted);
    assert!(create_catalogue().verify_replay(&replay).unwrap().outcome.unwrap().won);

    driver.click("watch");
    for frame_time in [500, 333] {
        driver.frame_time = frame_time;
        driver.send_command("seek", "0");
        assert_eq!(driver.get_stat("Lines"), "0");
        driver.send_command("continue", "");
        driver.advance_time(replay.time + 1000);
        assert_eq!(driver.stats, stats);
    }
    let modified = replay.to_json().replace("\"puzzle\":\"42\"", "\"puzzle\":\"43\"");
    assert!(create_catalogue().verify_replay(&Recording::from_json(&modified).unwrap()).is_err());
}

#[test]
fn autoplay_survives_level_15_and_classic() {
    for id in ["blocks?mode=marathon&level=15&seed=42", CLASSIC] {
        let mut driver = Driver::open(id);
        driver.frame_time = 35;
        driver.press_key("KeyW");
        driver.advance_time(10_000);
        assert!(!driver.is_over() && driver.get_stat("Lines").parse::<u32>().unwrap() >= 8, "{id}");
    }
}

#[test]
fn hint_is_available_only_in_relaxed() {
    let mut driver = Driver::open(RELAXED);
    let layers = driver.scene.layers.len();
    driver.click("press:hint");
    assert_eq!((driver.scene.layers.len(), driver.download_replay().assisted), (layers + 4, true));

    let mut driver = Driver::open(SPRINT);
    driver.press_key("KeyH");
    assert!(driver.find_widget("press:hint").is_none() && !driver.download_replay().assisted);
}

#[test]
fn undo_reverts_one_piece_without_restoring_pressed_keys() {
    let mut driver = Driver::open(RELAXED);
    driver.send_key("ArrowLeft", true);
    driver.press_key("Space");
    driver.press_key("Space");
    driver.send_key("ArrowLeft", false);
    driver.press_key("KeyU");
    driver.advance_time(900);
    let after = get_round(&mut driver);
    assert_eq!((after.piece_count(), after.active_piece().unwrap().x), (1, 3));
    driver.press_key("KeyU");
    assert_eq!(*get_round(&mut driver).board(), Board::default());
}

#[test]
fn each_undo_returns_one_piece_to_the_top() {
    let mut driver = Driver::open(RELAXED);
    driver.frame_time = 250;
    let mut spawns = Vec::new();
    // A dropped piece, an untouched one, one that is first moved near the floor, and another.
    for (delay, key) in [(0, Some("Space")), (0, None), (13_000, Some("ArrowLeft")), (0, None)] {
        let round = get_round(&mut driver);
        driver.advance_time(delay);
        key.inspect(|key| driver.press_key(key));
        while get_round(&mut driver).piece_count() == round.piece_count() {
            driver.advance_time(250);
        }
        spawns.push((*round.board(), round.active_piece().unwrap()));
    }
    driver.advance_time(3000);
    for expected in spawns.into_iter().rev() {
        driver.click("undo");
        assert_eq!((*get_round(&mut driver).board(), get_active_piece(&mut driver)), expected);
    }
    assert!(!driver.find_widget("undo").unwrap().enabled);
}

#[test]
fn undo_restarts_a_moved_piece_before_reverting_a_locked_one() {
    let mut driver = Driver::open(RELAXED);
    driver.press_key("Space");
    let expected = get_round(&mut driver).compute_fingerprint();
    driver.advance_time(5000);
    ["ArrowLeft", "KeyC", "KeyU"].into_iter().for_each(|key| driver.press_key(key));
    assert_eq!(get_round(&mut driver).compute_fingerprint(), expected);
}

#[test]
fn undo_after_the_end_resumes_the_game_and_keeps_its_record() {
    let mut driver = Driver::open(RELAXED);
    top_out(&mut driver);
    let piece_count = get_round(&mut driver).piece_count();
    driver.click("undo");
    driver.advance_time(5000);
    assert!(!driver.is_over());
    let mut driver = driver.restart("blocks");
    assert_eq!(get_round(&mut driver).piece_count(), piece_count - 1);
    assert!(get_active_piece(&mut driver).bottom() >= 19);
    assert_eq!(list_records(&mut driver, "Relaxed: lines"), [0]);
}

#[test]
fn touching_the_board_stops_autoplay() {
    let mut driver = Driver::open(SPRINT);
    driver.press_key("KeyW");
    driver.advance_time(1000);
    swipe(&mut driver, Vec2::ZERO, 50);
    let piece_count = get_round(&mut driver).piece_count();
    driver.advance_time(3000);
    assert!(piece_count > 0);
    assert_eq!(get_round(&mut driver).piece_count(), piece_count);
}

#[test]
fn gestures_move_rotate_hold_and_drop() {
    let mut driver = Driver::open(SPRINT);
    swipe(&mut driver, Vec2::new(-2.5 * CELL_SIZE, 5.0), 200);
    swipe(&mut driver, Vec2::ZERO, 50);
    let piece = get_active_piece(&mut driver);
    assert_eq!((piece.x, piece.orientation), (1, 1));

    swipe(&mut driver, Vec2::new(0.0, 4.5 * CELL_SIZE), 600);
    assert_eq!(get_active_piece(&mut driver).y, piece.y - 4);
    swipe(&mut driver, Vec2::new(10.0, -90.0), 80);
    assert_eq!(get_round(&mut driver).held_piece(), Some(piece.piece));

    swipe(&mut driver, Vec2::new(40.0, 160.0), 80);
    let board = get_round(&mut driver).board().to_string();
    assert_eq!(board, ".....#..../...###....", "a diagonal flick must not change the column");
}

#[test]
fn touch_buttons_and_gamepad_buttons_repeat() {
    let mut driver = Driver::open(SPRINT);
    driver.send_event(Event::TouchButton { command: "press:left".parse().unwrap(), pressed: true });
    driver.advance_time(200);
    driver
        .send_event(Event::TouchButton { command: "press:left".parse().unwrap(), pressed: false });
    assert_eq!(get_active_piece(&mut driver).x, 0);
    driver.send_event(Event::GamepadButton { gamepad: 0, name: "right", pressed: true });
    driver.advance_time(167);
    assert_eq!(get_active_piece(&mut driver).x, 2);
}
