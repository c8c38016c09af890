use std::collections::HashSet;

use quadrille_core::game::PointerPhase::{Cancel, Down, Drag, Up};
use quadrille_core::game::{GameUi, Input, Pointer, PointerPhase};
use quadrille_core::scene::{Image, Vec2};
use quadrille_core::{Point, Random, Settings, Size};
use quadrille_maze::{Maze, MazeGame, Plan, SCHEMA};
use quadrille_play::{Effect, Event, Redraw, SystemInfo};

use crate::driver::{Driver, create_system_info};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/// Generates the maze of the current address.
fn get_maze(driver: &Driver) -> Maze {
    let query = driver.route.strip_prefix("maze?").unwrap();
    let plan = Plan::resolve(&mut Settings::from_query(&SCHEMA, query).unwrap(), None);
    Maze::new(&plan.unwrap()).unwrap()
}

fn get_arrow_key(from: Point, to: Point) -> &'static str {
    let matches = [to.y < from.y, to.x > from.x, to.y > from.y, true];
    ARROWS[matches.iter().position(|&is_match| is_match).unwrap()]
}

fn walk_cells(driver: &mut Driver, cells: &[Point]) {
    cells.windows(2).for_each(|pair| driver.press_key(get_arrow_key(pair[0], pair[1])));
}

/// Returns the centre of the player's marker.
fn get_player_position(driver: &Driver) -> Vec2 {
    driver.scene.layers.last().unwrap().bounds().centre()
}

fn render_scene(driver: &Driver) -> Image {
    quadrille_paint::rasterize_scene(&driver.scene, 1.0, &Default::default()).unwrap()
}

/// Returns the width of the player's marker, which is proportional to the zoom.
fn get_player_width(driver: &Driver) -> f32 {
    driver.scene.layers.last().unwrap().bounds().width
}

/// Returns the centres of `cells` in a tiled maze that is completely visible.
fn get_cell_centres(driver: &Driver, cells: &[Point]) -> Vec<Vec2> {
    let image = render_scene(driver);
    let first = image.pixels.chunks(4).position(|pixel| pixel[3] == u8::MAX).unwrap();
    let corner = Vec2::from(image.size.point_at(first));
    let tile =
        (driver.scene.size.x - 2.0 * corner.x) / (2 * get_maze(driver).size().width + 1) as f32;
    let tile = tile.round();
    let centre = |&cell: &Point| corner + (Vec2::from(cell) * 2.0 + Vec2::splat(1.5)) * tile;
    cells.iter().map(centre).collect()
}

fn send_touch(driver: &mut Driver, id: u32, phase: PointerPhase, position: Vec2) {
    driver.send_event(Event::BoardInput(Input::Pointer(Pointer {
        id,
        phase,
        position,
        is_touch: true,
    })));
}

fn drag_through(driver: &mut Driver, points: &[Vec2]) {
    send_touch(driver, 1, Down, points[0]);
    points[1..].iter().for_each(|&position| send_touch(driver, 1, Drag, position));
    send_touch(driver, 1, Up, points[points.len() - 1]);
}

#[test]
fn challenge_link_opens_the_same_maze_with_a_ghost() {
    let mut sender = Driver::open("maze?size=9x7&seed=3");
    let solution = get_maze(&sender).solution();
    for pair in solution.windows(2) {
        walk_cells(&mut sender, pair);
        sender.advance_time(400);
    }
    sender.advance_time(2000);
    sender.click("share");
    let Some(Effect::CopyText(link)) = sender.effects.pop() else { panic!("no link was copied") };

    let mut receiver = Driver::open(link.rsplit('#').next().unwrap());
    let alone = Driver::open(&sender.route);
    assert!(receiver.scene.layers.len() > alone.scene.layers.len());
    walk_cells(&mut receiver, &solution);
    receiver.advance_time(2000);
    assert!(receiver.get_screen_text().contains("You beat the ghost!"));
}

#[test]
fn keys_reach_the_end_across_an_undo_and_a_restart() {
    let mut driver = Driver::open("maze?size=9x7&seed=3");
    let solution = get_maze(&driver).solution();
    driver.press_key("ArrowLeft");
    assert!(driver.announcements.pop().unwrap().starts_with("Wall. Open: "));
    walk_cells(&mut driver, &solution[..6]);
    driver.press_key("KeyU");
    assert_eq!(driver.get_stat("Steps"), "4");
    driver.advance_time(3000);

    let mut driver = driver.restart("maze");
    walk_cells(&mut driver, &solution[4..]);
    driver.advance_time(2000);
    assert!(driver.is_over());
    assert_eq!(driver.get_stat("Steps"), (solution.len() - 1).to_string());
    assert!(!driver.download_replay().assisted);
}

#[test]
fn four_arrows_reach_every_cell_of_every_shape() {
    for query in [
        "shape=hex&size=5x5",
        "shape=triangle&size=7x4",
        "shape=circle&size=8",
        "weave=100&size=6",
        "shape=organic&mask=heart&size=6",
    ] {
        // The clock does not advance here, so a theme's celebration would never end.
        let id = format!("maze?{query}&algorithm=prim&braid=100&seed=2&theme=plain");
        let mut driver = Driver::open(&id);
        let (cells, mut positions) =
            (get_maze(&driver).cells().collect::<Vec<_>>(), HashSet::new());
        let crossings = cells.iter().filter(|&&cell| get_maze(&driver).is_crossing(cell)).count();
        let mut random = Random::new(1);
        for _ in 0..20_000 {
            driver.press_key(ARROWS[random.next_below(4) as usize]);
            for announcement in std::mem::take(&mut driver.announcements) {
                let position =
                    announcement.split(". ").last().filter(|_| announcement.contains("Open"));
                positions.insert(position.map(str::to_owned));
                if position.is_none() {
                    driver.advance_time(1000);
                    driver.click("again");
                }
            }
            if positions.len() == cells.len() - crossings {
                break;
            }
        }
        assert_eq!(positions.len(), cells.len() - crossings, "{query}");
    }
}

#[test]
fn touch_drag_follows_passages_and_stops_at_walls() {
    let mut driver = Driver::open("maze?size=12x9&seed=5&theme=plain");
    let points = get_cell_centres(&driver, &get_maze(&driver).solution());
    let (start, end) = (points[0], points[points.len() - 1]);
    drag_through(&mut driver, &[start, end]);
    driver.advance_time(2000);
    assert!(!driver.is_over() && (get_player_position(&driver) - end).length() > 100.0);
    driver.click("settings");
    while driver.find_widget("undo").unwrap().enabled {
        driver.click("undo");
        driver.click("settings");
    }
    driver.click("close");
    driver.advance_time(2000);
    assert!((get_player_position(&driver) - start).length() < 2.0);

    // A fast drag reports only the corners.
    let turns = points.windows(3).filter(|three| three[1] - three[0] != three[2] - three[1]);
    let corners: Vec<Vec2> =
        [start].into_iter().chain(turns.map(|cells| cells[1])).chain([end]).collect();
    drag_through(&mut driver, &corners);
    driver.advance_time(2000);
    assert!(driver.is_over());
    assert_eq!(driver.get_stat("Steps"), (points.len() - 1).to_string());
}

#[test]
fn panning_and_zooming_do_not_move_the_player() {
    let mut driver = Driver::open("maze?size=20x20&seed=5&theme=plain");
    let (start, width) = (get_player_position(&driver), get_player_width(&driver));
    let other = start + Vec2::splat(100.0);
    send_touch(&mut driver, 1, Down, start);
    send_touch(&mut driver, 2, Down, other);
    send_touch(&mut driver, 2, Drag, other + Vec2::splat(150.0));
    send_touch(&mut driver, 2, Up, other + Vec2::splat(150.0));
    send_touch(&mut driver, 1, Drag, start + Vec2::new(0.0, 20.0));
    send_touch(&mut driver, 1, Up, start + Vec2::new(0.0, 20.0));
    driver.advance_time(500);
    assert!(get_player_width(&driver) > 1.3 * width);

    let before = get_player_position(&driver);
    drag_through(&mut driver, &[Vec2::splat(500.0), Vec2::splat(400.0)]);
    assert_eq!(get_player_position(&driver), before - Vec2::splat(100.0));
    (0..5).for_each(|_| {
        driver.send_event(Event::BoardInput(Input::Wheel { position: other, notches: -3.0 }))
    });
    driver.advance_time(500);
    assert_eq!((get_player_position(&driver), driver.get_stat("Steps")), (start, "0"));
    assert!(!matches!(driver.redraw, Redraw::NextFrame | Redraw::At(_)));
}

#[test]
fn incremental_drawing_has_no_holes_and_matches_a_full_redraw() {
    for query in ["size=300x200&theme=plain", "size=120x90&style=lines"] {
        let mut driver = Driver::open(&format!("maze?{query}&seed=4"));
        let route = get_maze(&driver).solution();
        driver.press_key("KeyL");
        for (from, zoom) in [(0, "Equal"), (40, "Equal"), (80, "Minus"), (120, "Minus")] {
            walk_cells(&mut driver, &route[from..=from + 40]);
            driver.press_key(zoom);
            let image = render_scene(&driver);
            let is_inner = |Point { x, y }| x.min(y) > 40;
            let mut holes = image.pixels.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] == 0);
            assert!(!holes.any(|(index, _)| is_inner(image.size.point_at(index))));
            driver.advance_time(300);
        }
        (0..30).for_each(|_| driver.press_key("KeyU"));
        driver.advance_time(3000);
        let incremental = render_scene(&driver);
        for dark in [true, false] {
            driver.send_event(Event::SystemChanged(SystemInfo {
                prefers_dark: dark,
                ..create_system_info()
            }));
        }
        driver.advance_time(3000);
        assert!(incremental == render_scene(&driver), "{query}");
    }
}

#[test]
fn hints_reach_the_end_and_mark_the_game_assisted() {
    let mut driver = Driver::open("maze?size=6x6&seed=8");
    for _ in 1..get_maze(&driver).solution().len() {
        driver.press_key("KeyH");
        let direction = driver.screen.status.split([':', '.']).nth(1).unwrap().trim().to_owned();
        driver.press_key(&format!("Arrow{direction}"));
    }
    driver.advance_time(2000);
    assert!(driver.is_over() && driver.download_replay().assisted);
}

#[test]
fn generation_and_search_animate_for_every_algorithm() {
    for algorithm in quadrille_maze::Algorithm::NAMES {
        let mut driver = Driver::open(&format!("maze?size=8x6&algorithm={algorithm}&seed=8"));
        driver.frame_time = 100;
        driver.click("make:maze");
        let is_on = |driver: &Driver, id| driver.find_widget(id).unwrap().checked == Some(true);
        for button in ["press:watch-making", "press:watch-solving"] {
            driver.click(button);
            let first = driver.scene.layers.len();
            driver.advance_time(2400);
            assert!(is_on(&driver, button) && driver.scene.layers.len() > first);
            driver.advance_time(1000);
            assert!(!is_on(&driver, button));
        }
        assert!(is_on(&driver, "press:solution"));
    }
}

#[test]
fn only_puzzle_settings_regenerate_the_maze() {
    let mut driver = Driver::open("maze");
    let address = driver.route.clone();
    driver.set_setting("wall", "#123456");
    driver.send_event(Event::Resize { size: Vec2::new(1.0, 3.0), pixel_ratio: 3.0 });
    assert_eq!(driver.route, address);
    driver.set_setting("tiles", "30");
    assert_eq!(get_maze(&driver).size(), Size::square(15));
    driver.click("make:maze");
    assert_eq!(driver.find_widget("set:maze:tiles").unwrap().value, "31 × 31");
}

#[test]
fn largest_maze_generates_on_a_worker_and_larger_is_rejected() {
    let mut driver = Driver::open("maze?size=2000x2000&seed=1");
    assert!(driver.route.contains("2000x2000"));
    ARROWS.iter().for_each(|arrow| driver.press_key(arrow));
    assert_ne!(driver.get_stat("Steps"), "0");
    assert!(driver.scene.layers.iter().all(|layer| layer.drawing.size.x < 1200.0));

    let driver = Driver::open("maze?size=2001x2000&seed=1");
    let text = driver.get_screen_text();
    assert!(text.contains("The limit is 2000x2000 cells"), "{text}");
    assert_eq!(get_maze(&driver).size(), Size::square(20));
}

#[test]
fn link_embeds_the_text_mask() {
    let mut driver = Driver::open("maze");
    driver.set_setting("text", "L");
    let name = driver.effects.iter().find_map(|effect| match effect {
        Effect::RasterizeText { name, .. } => Some(name.clone()),
        _ => None,
    });
    let shades = [0, 255, 255, 0, 255, 255, 0, 0, 255];
    let pixels = shades.iter().flat_map(|&shade| [shade, shade, shade, 255]).collect();
    let image = Ok(Image { size: Size::square(3), pixels });
    driver.send_event(Event::ImageReady { name: &name.unwrap(), image });
    let generated = get_maze(&driver);
    assert!(generated.contains(Point::new(12, 19)) && !generated.contains(Point::new(12, 0)));
    let mut recipient = Driver::open(&driver.route);
    walk_cells(&mut recipient, &generated.solution());
    recipient.advance_time(2000);
    assert!(recipient.is_over());
}

#[test]
fn random_input_keeps_the_scene_finite_for_every_shape() {
    let mut random = Random::new(7);
    for query in [
        "size=1x9",
        "shape=hex&keys=3&collectables=9&lantern=on&braid=30",
        "size=300x200",
        "shape=hex&mask=cat&size=150",
        "shape=circle&size=170",
        "shape=triangle&size=40x9",
        "weave=90&style=lines",
        "mask=star&size=99&closed=on",
    ] {
        let mut driver = Driver::open(&format!("maze?{query}&seed=4"));
        for _ in 0..300 {
            let [x, y] = [900, 700].map(|bound| random.next_below(bound) as f32 - 50.0);
            let position = Vec2::new(x, y);
            let keys = ["KeyH", "KeyL", "KeyM", "KeyV", "KeyU", "KeyQ", "Equal", "Minus"];
            let phases = [Down, Drag, Drag, Up, Cancel];
            match random.next_below(6) {
                0 => driver.press_key(keys[random.next_below(8) as usize]),
                1 => driver.press_key(ARROWS[random.next_below(4) as usize]),
                2 => driver.advance_time(40),
                3 => driver.send_event(Event::BoardInput(Input::Wheel {
                    position,
                    notches: position.x / 100.0 - 4.0,
                })),
                _ => {
                    let (id, phase) = (random.next_below(2), phases[random.next_below(5) as usize]);
                    send_touch(&mut driver, id, phase, position);
                }
            }
            let is_finite = |position: Vec2| position.x.is_finite() && position.y.is_finite();
            assert!(driver.scene.layers.iter().all(|layer| is_finite(layer.position)), "{query}");
        }
    }
}

#[test]
fn zoom_is_taught_only_where_it_works() {
    let [_, step] = MazeGame::TUTORIAL_STEPS else { panic!("expected two tutorial steps") };
    for (query, expected) in [("size=6x6", false), ("size=20x20", true), ("size=40x3", true)] {
        assert_eq!((step.when)(&Settings::from_query(&SCHEMA, query).unwrap()), expected);
        let mut driver = Driver::open(&format!("maze?{query}&seed=1"));
        let width = get_player_width(&driver);
        driver.press_key("Equal");
        assert_eq!(get_player_width(&driver) > width, expected, "{query}");
    }
}

/// Follows hints until an announcement contains `expected`.
fn follow_hints_until(driver: &mut Driver, expected: &str) {
    for _ in 0..200 {
        driver.press_key("KeyH");
        let (_, hint) = driver.screen.status.split_once("Next: ").expect("no hint is shown");
        let direction = hint.split('.').next().unwrap().to_owned();
        driver.announcements.clear();
        driver.press_key(&format!("Arrow{direction}"));
        driver.advance_time(1500);
        if driver.announcements.iter().any(|announcement| announcement.contains(expected)) {
            return;
        }
    }
    panic!("200 hints did not lead to {expected:?}");
}

#[test]
fn hints_lead_through_every_item_and_undo_returns_them() {
    let mut driver = Driver::open("maze?size=8x8&algorithm=prim&keys=2&collectables=3&seed=8");
    follow_hints_until(&mut driver, "Found: Treasure");
    assert_eq!(driver.get_stat("Treasures left"), "2");
    driver.press_key("KeyU");
    assert_eq!(driver.get_stat("Treasures left"), "3");
    let mut driver = driver.restart("maze");
    follow_hints_until(&mut driver, "You found the way");
    assert_eq!(driver.get_stat("Treasures left"), "0");
    assert_eq!(driver.get_stat("Steps"), get_maze(&driver).grade().steps.to_string());
}

#[test]
fn locked_door_and_its_key_are_announced() {
    let mut driver = Driver::open("maze?size=9x1&from=3,0&keys=1&seed=1");
    ["ArrowRight", "ArrowRight"].into_iter().for_each(|key| driver.press_key(key));
    assert!(
        driver.announcements.pop().unwrap().starts_with("Door with a red circle. It is locked")
    );
    driver.press_key("KeyI");
    assert!(
        driver
            .announcements
            .pop()
            .unwrap()
            .ends_with("Key with a red circle: 0, 0. Direction: Left.")
    );
    follow_hints_until(&mut driver, "Found: Key with a red circle.");
    follow_hints_until(&mut driver, "Opened: Door with a red circle.");
}

#[test]
fn lantern_hides_distant_cells_until_the_solution_is_shown() {
    let mut driver = Driver::open("maze?size=12x9&lantern=on&theme=garden&seed=2");
    let count_dark = |driver: &Driver| {
        let image = render_scene(driver);
        let dark =
            image.pixels.chunks(4).filter(|pixel| pixel[..3].iter().all(|&value| value < 40));
        dark.count() as u64 * 100 / image.size.area()
    };
    assert!((80..98).contains(&count_dark(&driver)), "{}", count_dark(&driver));
    driver.press_key("KeyL");
    assert_eq!(count_dark(&driver), 0);
}

#[test]
fn themed_bump_and_celebration_end_at_rest() {
    let mut driver = Driver::open("maze?size=3x1&theme=reef&seed=2");
    let (position, layer_count) = (get_player_position(&driver), driver.scene.layers.len());
    driver.press_key("ArrowUp");
    driver.advance_time(80);
    assert!(get_player_position(&driver).y < position.y - 5.0);
    driver.advance_time(400);
    assert_eq!(get_player_position(&driver), position);
    drag_through(&mut driver, &[position, position + Vec2::new(0.0, 200.0)]);
    driver.advance_time(80);
    assert!(get_player_position(&driver).y > position.y + 5.0);
    ["ArrowRight", "ArrowRight"].into_iter().for_each(|key| driver.press_key(key));
    driver.advance_time(800);
    assert!(driver.scene.layers.len() > layer_count + 40);
    driver.advance_time(8000);
    assert!(driver.is_over() && !matches!(driver.redraw, Redraw::NextFrame | Redraw::At(_)));
}
