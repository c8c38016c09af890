//! The journey: its map, stars, easier stages, stickers and daily puzzles.

use quadrille_catalogue::create_catalogue;
use quadrille_core::game::PointerPhase::{Down, Up};
use quadrille_core::scene::Vec2;
use quadrille_core::settings::split_id;
use quadrille_core::{Point, Settings};
use quadrille_maze::{Maze, Plan};
use quadrille_play::screen::ScreenKind;
use quadrille_play::{Event, Redraw};

use crate::driver::{Driver, Storage, create_system_info};

/// Starts at `route` with the stages before `next_stage` finished.
fn open_with_progress(route: &str, next_stage: u32) -> Driver {
    let marker = r#"{"format":"quadrille-data","version":1,"data":""}"#;
    let stars = (0..next_stage).map(|stage| format!("star.journey.{stage}-finished"));
    let tutorials =
        ["maze", "slide", "blocks", "duel"].map(|game| format!("taught.{game}.controls"));
    let storage: Storage = stars.chain(tutorials).map(|key| (key, marker.into())).collect();
    Driver::start(route, storage, create_system_info(), 1)
}

/// Generates the square maze on the board, from its link.
fn get_maze(driver: &mut Driver) -> Maze {
    driver.send_command("copy-link", "");
    let Some(quadrille_play::Effect::CopyText(id)) = driver.effects.pop() else {
        panic!("no link")
    };
    let mut settings = Settings::from_query(&quadrille_maze::SCHEMA, split_id(&id).1).unwrap();
    Maze::new(&Plan::resolve(&mut settings, None).unwrap()).unwrap()
}

fn walk_cells(driver: &mut Driver, cells: &[Point]) {
    for [from, to] in cells.array_windows() {
        let keys = [
            (to.y < from.y, "ArrowUp"),
            (to.y > from.y, "ArrowDown"),
            (to.x < from.x, "ArrowLeft"),
        ];
        driver.press_key(keys.iter().find(|key| key.0).map_or("ArrowRight", |key| key.1));
    }
    driver.advance_time(4000);
}

fn solve_maze(driver: &mut Driver) {
    let solution = get_maze(driver).solution();
    walk_cells(driver, &solution);
}

fn list_stars(driver: &Driver, stage: u32) -> Vec<&str> {
    let prefix = format!("star.journey.{stage}-");
    driver.storage.keys().filter_map(|key| key.strip_prefix(&prefix)).collect()
}

#[test]
fn every_stage_has_valid_settings_at_every_ease() {
    let catalogue = create_catalogue();
    for (stage, ease) in
        (0..300).chain([60_000]).flat_map(|stage| [0, 1, 2].map(|ease| (stage, ease)))
    {
        let id = (catalogue.journey.unwrap().create_stage_id)(stage, ease);
        let (name, query) = split_id(&id);
        let game = catalogue.games.iter().find(|game| game.name() == name).unwrap();
        let settings = Settings::from_query(game.schema, query)
            .unwrap_or_else(|error| panic!("{id}: {error}"));
        settings.validate().unwrap_or_else(|error| panic!("{id}: {error}"));
    }
}

#[test]
fn every_stage_of_the_eight_worlds_opens() {
    let mut driver = open_with_progress("", 120);
    for number in 1..=121 {
        let route = format!("journey?stage={number}");
        driver.send_event(Event::Navigate(&route));
        assert_eq!((&driver.route, driver.screen.kind), (&route, ScreenKind::Game));
        assert_eq!(driver.screen.notice, [], "{route}");
    }
}

#[test]
fn a_click_on_the_map_plays_a_stage_whose_stars_unlock_the_next() {
    let mut driver = open_with_progress("journey", 0);
    driver.advance_time(1000);
    assert_eq!(driver.redraw, Redraw::OnEvent);
    let first_stage = driver.scene.layers[1].bounds().centre();
    let click = |driver: &mut Driver, position| {
        [Down, Up].map(|phase| driver.send_pointer(phase, position, true))
    };
    click(&mut driver, first_stage + Vec2::new(150.0, 0.0));
    assert_eq!(driver.route, "journey", "the second stage is locked");
    click(&mut driver, first_stage);
    assert_eq!(driver.route, "journey?stage=1");
    solve_maze(&mut driver);
    assert_eq!(list_stars(&driver, 0), ["collected", "finished", "unassisted"]);
    driver.click("next-stage");
    assert_eq!(driver.route, "journey?stage=2");
    assert_eq!(driver.restart("journey?stage=3").route, "journey");
}

#[test]
fn a_hint_costs_a_star_that_another_attempt_can_earn() {
    let mut driver = open_with_progress("journey?stage=1", 0);
    driver.click("press:hint");
    // A reload keeps both the stage and the hint.
    let solution = get_maze(&mut driver).solution();
    walk_cells(&mut driver, &solution[..2]);
    let mut driver = driver.restart("journey?stage=1");
    walk_cells(&mut driver, &solution[1..]);
    assert_eq!(list_stars(&driver, 0), ["collected", "finished"]);
    driver.click("retry-stage");
    solve_maze(&mut driver);
    assert_eq!(list_stars(&driver, 0).len(), 3);
}

#[test]
fn leaving_a_collectable_costs_a_star() {
    let mut driver = open_with_progress("journey?stage=1", 0);
    // Removing every detour from the solution leaves the direct route.
    let mut route: Vec<Point> = Vec::new();
    for cell in get_maze(&mut driver).solution() {
        route.truncate(route.iter().position(|&other| other == cell).unwrap_or(route.len()));
        route.push(cell);
    }
    walk_cells(&mut driver, &route);
    assert_eq!(list_stars(&driver, 0), ["finished", "unassisted"]);
}

#[test]
fn a_lost_duel_offers_easier_stages_that_end_in_a_maze() {
    let mut driver = open_with_progress("journey?stage=10", 9);
    assert!(driver.find_widget("easier-stage").is_none());
    for _ in 0..100 {
        // Circling clockwise ends in the snake's own body.
        ["KeyW", "KeyD", "KeyS", "KeyA"].into_iter().for_each(|key| driver.press_key(key));
        driver.advance_time(300);
    }
    assert_eq!(list_stars(&driver, 9), [""; 0]);
    driver.click("easier-stage");
    driver.click("easier-stage");
    assert_eq!(driver.route, "journey?stage=10&ease=2");
    solve_maze(&mut driver);
    assert_eq!(list_stars(&driver, 9).len(), 3);
}

#[test]
fn a_long_game_offers_an_easier_stage() {
    let mut driver = open_with_progress("journey?stage=1", 0);
    let solution = get_maze(&mut driver).solution();
    walk_cells(&mut driver, &solution[..2]);
    assert!(driver.find_widget("easier-stage").is_none());
    driver.frame_time = 1000;
    driver.advance_time(90_000);
    assert!(driver.find_widget("easier-stage").is_some());
}

#[test]
fn finishing_a_world_gives_a_sticker_and_shows_the_next_world() {
    let mut driver = open_with_progress("journey", 14);
    driver.press_key("Enter");
    solve_maze(&mut driver);
    assert!(driver.get_screen_text().contains("A new sticker!"));
    driver.click("next-stage");
    assert_eq!(driver.screen.header[1].label, "Pantry");
    driver.click("album");
    assert!(driver.get_screen_text().contains("Stickers: 1 · Stars: 17"));
}

#[test]
fn a_gamepad_selects_only_unlocked_stages() {
    let mut driver = open_with_progress("journey", 2);
    for name in ["right", "up", "left", "a"] {
        for pressed in [true, false] {
            driver.send_event(Event::GamepadButton { gamepad: 0, name, pressed });
        }
    }
    assert_eq!(driver.route, "journey?stage=2");
}

#[test]
fn the_daily_puzzle_follows_progress_and_is_ticked() {
    let [mut easy, mut hard] = [1, 40].map(|next_stage| {
        let mut driver = open_with_progress("album", next_stage);
        driver.click("daily:maze");
        driver
    });
    assert!(get_maze(&mut easy).size().area() < get_maze(&mut hard).size().area());
    solve_maze(&mut easy);
    assert!(easy.storage.contains_key("daily.journey.20270131"));
    assert!(easy.restart("album").get_screen_text().contains("Days played this month: 1"));
}
