use std::sync::Arc;

use quadrille_core::game::{Input, Pointer, PointerPhase};
use quadrille_core::scene::{Drawing, Image, Shape, Theme, Vec2};
use quadrille_core::{Point, Settings, Size, game::GameUi};
use quadrille_paint::Fonts;
use quadrille_play::{Event, Redraw};
use quadrille_slide::{Board, SCHEMA, SlideGame, draw_board};

use crate::driver::Driver;

/// Generates `7 6 0/4 8 3/5 1 2`.
const SHUFFLED: &str = "slide?size=3x3&seed=42";

fn get_board(driver: &mut Driver) -> String {
    let replay = serde_json::to_value(driver.download_replay()).unwrap();
    replay["state"].as_str().unwrap().split(" in ").next().unwrap().into()
}

/// Converts a position on a 3x3 board from squares to pixels.
fn to_pixels(x: f32, y: f32) -> Vec2 {
    Vec2::new(115.0, 15.0) + Vec2::new(x, y) * 190.0
}

fn tap_square(driver: &mut Driver, square: Point) {
    let centre = to_pixels(square.x as f32 + 0.5, square.y as f32 + 0.5);
    driver.send_pointer(PointerPhase::Down, centre, true);
    driver.send_pointer(PointerPhase::Up, centre, true);
}

fn drag_through(driver: &mut Driver, path: &[Vec2]) {
    driver.send_pointer(PointerPhase::Down, path[0], false);
    path.iter().for_each(|&point| driver.send_pointer(PointerPhase::Drag, point, false));
    driver.send_pointer(PointerPhase::Up, path[path.len() - 1], false);
}

/// Presses the arrow that the hint names.
fn follow_hint(driver: &mut Driver) {
    let names = ["Up", "Right", "Down", "Left"];
    let name = names.iter().find(|name| driver.screen.status.contains(&name.to_lowercase()));
    driver.press_key(&format!("Arrow{}", name.expect(&driver.screen.status)));
}

fn list_tile_numbers(driver: &Driver) -> Vec<u8> {
    let shapes = driver.scene.layers.iter().flat_map(|layer| &layer.drawing.shapes);
    let number =
        |shape: &Shape| if let Shape::Text(text) = shape { text.text.parse().ok() } else { None };
    shapes.filter_map(number).collect()
}

/// Opens a 120x60 photo with a uniform area at the top left, and a gradient elsewhere.
fn open_photo(driver: &mut Driver) {
    let size = Size::new(120, 60);
    let pixel = |Point { x, y }| match (x, y) {
        (..70, ..20) => [120, 190, 255, 255],
        _ => [(x * 2) as u8, (y * 4) as u8, 0, 255],
    };
    let pixels = (0..size.area() as usize).flat_map(|index| pixel(size.point_at(index))).collect();
    driver.send_event(Event::PhotoOpened {
        target: None,
        image: Image { size, pixels },
        encoded: b"photo",
    });
}

#[test]
fn tap_slides_line_as_one_undo_step() {
    let mut driver = Driver::open(SHUFFLED);
    tap_square(&mut driver, Point::new(0, 1));
    assert_eq!(driver.get_stat("Moves"), "0");
    tap_square(&mut driver, Point::new(0, 0));
    assert_eq!((&*get_board(&mut driver), driver.get_stat("Moves")), ("0 7 6/4 8 3/5 1 2", "2"));
    assert_eq!(driver.announcements.last().unwrap(), "6, 7 right. Gap in row 1, column 1.");
    driver.click("undo");
    assert_eq!(get_board(&mut driver), "7 6 0/4 8 3/5 1 2");
}

#[test]
fn drag_slides_unless_it_returns_to_start() {
    let mut driver = Driver::open(SHUFFLED);
    drag_through(&mut driver, &[to_pixels(2.5, 1.5), to_pixels(2.5, 0.9), to_pixels(2.5, 1.5)]);
    assert_eq!(driver.get_stat("Moves"), "0");
    drag_through(&mut driver, &[to_pixels(2.5, 1.5), to_pixels(2.5, 1.0)]);
    assert_eq!(get_board(&mut driver), "7 6 3/4 8 0/5 1 2");
}

#[test]
fn keys_gamepad_and_hover_move_tiles() {
    let mut driver = Driver::open(SHUFFLED);
    driver.press_key("ArrowUp");
    driver.send_event(Event::GamepadButton { gamepad: 0, name: "right", pressed: true });
    driver.send_event(Event::GamepadButton { gamepad: 0, name: "right", pressed: false });
    assert_eq!(get_board(&mut driver), "7 6 3/4 0 8/5 1 2");
    driver.set_setting("arrows", "gap");
    driver.press_key("ArrowUp");
    driver.send_pointer(PointerPhase::Hover, to_pixels(0.5, 0.5), false);
    assert_eq!(get_board(&mut driver), "7 0 3/4 6 8/5 1 2");
    driver.set_setting("hover", "on");
    driver.send_pointer(PointerPhase::Hover, to_pixels(0.5, 0.5), false);
    assert_eq!(get_board(&mut driver), "0 7 3/4 6 8/5 1 2");
}

#[test]
fn slide_animation_terminates() {
    let mut driver = Driver::open(SHUFFLED);
    driver.press_key("ArrowUp");
    let mut scenes = vec![driver.scene.clone()];
    while driver.redraw == Redraw::NextFrame {
        driver.advance_time(16);
        scenes.push(driver.scene.clone());
    }
    scenes.dedup();
    assert!((5..12).contains(&scenes.len()), "{}", scenes.len());
}

#[test]
fn following_hints_is_optimal_and_marked_assisted() {
    let mut driver = Driver::open("slide?size=4x4&distance=20&seed=3");
    driver.press_key("KeyH");
    for remaining in (1..=20).rev() {
        assert!(driver.screen.status.ends_with(&format!(" {remaining} to go.")));
        follow_hint(&mut driver);
    }
    assert!(!driver.is_over(), "the last tile is still animating");
    driver.advance_time(1000);
    assert!(driver.is_over() && driver.download_replay().assisted);
    assert!(driver.get_screen_text().contains("\nYour moves: 20, the fewest possible!\n"));
}

#[test]
fn diverging_from_hint_ends_it() {
    let mut driver = Driver::open(SHUFFLED);
    driver.press_key("KeyH");
    driver.press_key(if driver.screen.status.contains("up") { "ArrowRight" } else { "ArrowUp" });
    assert_eq!(driver.screen.status, "");
}

#[test]
fn win_shows_optimal_move_count() {
    let mut driver = Driver::open(SHUFFLED);
    ["ArrowUp", "ArrowDown"].into_iter().for_each(|key| driver.press_key(key));
    // On a phone this button is in the settings dialog.
    driver.click("settings");
    driver.click("press:solve");
    driver.advance_time(10_000);
    let optimal = driver.get_stat("Moves").parse::<u32>().unwrap() - 2;
    assert!(driver.get_screen_text().contains(&format!("Fewest possible: {optimal}.\n")));
}

#[test]
fn suboptimal_hint_is_not_called_best() {
    let mut driver = Driver::open("slide?size=5x5&seed=1");
    driver.frame_time = 100;
    driver.press_key("KeyH");
    assert!(driver.screen.status.starts_with("A good move"));
    driver.press_key("KeyG");
    driver.advance_time(30_000);
    assert!(driver.is_over() && driver.get_screen_text().contains("Best found"));
    assert!(get_board(&mut driver).parse::<Board>().unwrap().is_solved());
}

#[test]
fn peek_lasts_while_held_or_until_next_press() {
    let mut driver = Driver::open(SHUFFLED);
    let is_peeking = |driver: &Driver| driver.scene.layers.len() == 2;
    driver.press_key("KeyV");
    assert!(is_peeking(&driver));
    driver.press_key("KeyV");
    driver.send_key("KeyV", true);
    driver.advance_time(600);
    assert!(is_peeking(&driver));
    driver.send_key("KeyV", false);
    assert!(!is_peeking(&driver));
}

#[test]
fn similar_photo_tiles_are_numbered_according_to_crop() {
    let mut driver = Driver::open(SHUFFLED);
    open_photo(&mut driver);
    assert_eq!(list_tile_numbers(&driver), [1, 2]);
    driver.click("press:crop");
    drag_through(&mut driver, &[to_pixels(0.1, 1.0), to_pixels(2.9, 1.0)]);
    driver.click("press:crop");
    assert_eq!((list_tile_numbers(&driver), driver.get_stat("Moves")), (vec![1, 2, 3], "0"));
    driver.click("press:numbers");
    assert_eq!(list_tile_numbers(&driver).len(), 8);
}

/// Touches with two fingers on opposite sides of the board's centre, and moves them through `radii`.
fn pinch_through(driver: &mut Driver, radii: &[Vec2]) {
    let drags = radii.iter().map(|&radius| (PointerPhase::Drag, radius));
    let release = (PointerPhase::Up, radii[radii.len() - 1]);
    for (phase, radius) in
        [(PointerPhase::Down, radii[0])].into_iter().chain(drags).chain([release])
    {
        for (id, sign) in [(1, 1.0), (2, -1.0)] {
            let position = to_pixels(1.5, 1.5) + radius * sign;
            let pointer = Pointer { id, phase, position, is_touch: true };
            driver.send_event(Event::BoardInput(Input::Pointer(pointer)));
        }
    }
}

/// Returns the photo that the first tile shows, and its size as a percentage of the board's side.
fn get_tile_photo(driver: &Driver) -> (Arc<Image>, Vec2) {
    let shapes = driver.scene.layers[1].drawing.shapes.iter();
    let mut insets = shapes.filter_map(|shape| match shape {
        Shape::Inset { drawing, .. } => Some(drawing),
        _ => None,
    });
    let picture = insets.next().unwrap();
    let Some(Shape::Image { image, rect }) = picture.shapes.last() else { panic!("no photo") };
    (Arc::clone(image), (rect.size() * (100.0 / picture.size.x)).round())
}

#[test]
fn pinch_zooms_photo_and_twist_rotates_it() {
    let mut driver = Driver::open(SHUFFLED);
    open_photo(&mut driver);
    assert_eq!(get_tile_photo(&driver).1, Vec2::new(200.0, 100.0));
    driver.click("press:crop");
    pinch_through(&mut driver, &[40.0, 60.0, 80.0].map(|x| Vec2::new(x, 0.0)));
    driver.click("press:crop");
    assert_eq!(get_tile_photo(&driver).1, Vec2::new(400.0, 200.0));
    driver.click("press:crop");
    pinch_through(&mut driver, &[0.0, 0.07, 0.14, 0.2].map(|turns| Vec2::from_turns(turns) * 80.0));
    driver.click("press:crop");
    let (photo, size) = get_tile_photo(&driver);
    // After a clockwise quarter turn, the bottom left pixel is at the top left.
    assert_eq!((size, &photo.pixels[..3]), (Vec2::new(200.0, 400.0), &[0, 236, 0][..]));
    assert_eq!(driver.get_stat("Moves"), "0");
}

#[test]
fn rotate_button_turns_photo_clockwise_until_new_photo() {
    let mut driver = Driver::open(SHUFFLED);
    open_photo(&mut driver);
    for expected in [[0, 236, 0], [238, 236, 0], [238, 0, 0], [120, 190, 255], [0, 236, 0]] {
        ["press:crop", "press:rotate", "press:crop"].into_iter().for_each(|id| driver.click(id));
        assert_eq!(get_tile_photo(&driver).0.pixels[..3], expected);
    }
    open_photo(&mut driver);
    assert_eq!(get_tile_photo(&driver).0.size, Size::new(120, 60));
}

#[test]
fn touch_anywhere_on_board_stops_autoplay() {
    for index in 0..9 {
        let mut driver = Driver::open(SHUFFLED);
        driver.press_key("KeyG");
        driver.advance_time(700);
        let move_count = driver.get_stat("Moves").to_owned();
        tap_square(&mut driver, Size::square(3).point_at(index));
        driver.advance_time(10_000);
        assert!(move_count != "0" && !driver.is_over() && driver.download_replay().assisted);
        assert_eq!(driver.get_stat("Moves"), move_count);
    }
}

#[test]
fn screen_reader_announces_board() {
    let mut driver = Driver::open(SHUFFLED);
    driver.press_key("ArrowLeft");
    driver.press_key("KeyB");
    let [.., blocked, rows] = &driver.announcements[..] else { panic!() };
    assert_eq!(blocked, "No tile can move left.");
    assert!(rows.ends_with("Row 1: 7, 6, gap. Row 2: 4, 8, 3. Row 3: 5, 1, 2."), "{rows}");
}

/// Rasterises each picture and uses it as a photo, whose similar tiles would be numbered.
#[test]
fn unnumbered_tiles_of_built_in_pictures_are_distinct() {
    let has_numbers =
        |drawing: &Drawing| drawing.shapes.iter().any(|s| matches!(s, Shape::Text(_)));
    let settings = |picture| Settings::from_query(&SCHEMA, &format!("picture={picture}")).unwrap();
    let mut failures = Vec::new();
    for name in ["balloon", "cat", "fish", "rocket", "boat", "butterfly"] {
        let picture = SlideGame::draw_illustration(name, &Theme::light(SlideGame::ACCENT)).into();
        let photo =
            Arc::new(quadrille_paint::rasterize_scene(&picture, 1.0, &Fonts::new()).unwrap());
        for size in (2..=10).flat_map(|width| (2..=10).map(move |height| Size::new(width, height)))
        {
            let board = Board::solved(size).unwrap();
            let numbered = has_numbers(&draw_board(&board, &settings(name), None, 10.0));
            assert!(!numbered || size.width.max(size.height) > 6);
            if !numbered && has_numbers(&draw_board(&board, &settings("photo"), Some(&photo), 10.0))
            {
                failures.push(format!("{name} {size}"));
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}
