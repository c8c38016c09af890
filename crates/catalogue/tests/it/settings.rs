//! A settings change is a transaction, and exports describe what the player last asked for.

use quadrille_core::Size;
use quadrille_core::scene::{Color, Image};
use quadrille_play::{Effect, Event, SystemInfo};

use crate::driver::{Driver, Storage, create_system_info};

fn open_settings(route: &str) -> Driver {
    let mut driver = Driver::open(route);
    driver.click("settings");
    driver
}

#[track_caller]
fn get_value<'a>(driver: &'a Driver, id: &str) -> &'a str {
    let widgets = driver.screen.collect_widgets();
    &widgets.into_iter().rfind(|widget| widget.id == id).expect(id).value
}

fn find_copied_link(driver: &Driver) -> Option<&str> {
    driver.effects.iter().find_map(|effect| match effect {
        Effect::CopyText(link) => Some(&**link),
        _ => None,
    })
}

/// Responds to the request for lettering with a solid bar, three times as wide as it is high.
fn supply_lettering(driver: &mut Driver) {
    let name = driver.effects.iter().rev().find_map(|effect| match effect {
        Effect::RasterizeText { name, .. } => Some(name.clone()),
        _ => None,
    });
    let is_ink = |index: usize| (1..31).contains(&(index % 32)) && (1..11).contains(&(index / 32));
    let shades = (0..32 * 12).map(|index| if is_ink(index) { 0 } else { 255 });
    let pixels = shades.flat_map(|shade| [shade, shade, shade, 255]).collect();
    let image = Ok(Image { size: Size::new(32, 12), pixels });
    driver.send_event(Event::ImageReady { name: &name.unwrap(), image });
}

#[test]
fn a_link_and_a_download_wait_for_the_pending_change() {
    let mut driver = open_settings("maze?size=6x6&seed=1");
    driver.set_setting("text", "Anna");
    driver.click("copy-link");
    driver.click("export:svg");
    assert_eq!((find_copied_link(&driver), driver.downloads.len()), (None, 0));
    supply_lettering(&mut driver);
    assert!(driver.route.contains("mask=text"), "{}", driver.route);
    assert_eq!((find_copied_link(&driver), driver.downloads.len()), (Some(&*driver.route), 1));
}

#[test]
fn a_rejected_value_is_not_stored_and_does_not_block_a_new_game() {
    for (game, name, value) in [
        ("maze", "mask", "text"),
        ("maze", "size", "3000"),
        ("maze", "size", "abc"),
        ("slide", "distance", "40"),
        ("duel", "walls", "999"),
    ] {
        let mut driver = open_settings(game);
        let (route, storage) = (driver.route.clone(), driver.storage.clone());
        driver.set_setting(name, value);
        assert!(!driver.screen.notice.is_empty(), "{name}={value} was accepted");
        driver.click("copy-link");
        assert_eq!((&driver.route, &driver.storage), (&route, &storage), "{name}={value}");
        assert_eq!(find_copied_link(&driver), None, "{name}={value}");
        driver.click("new");
        assert!(driver.route != route && driver.screen.notice.is_empty(), "{name}={value}");
    }
}

#[test]
fn a_rejected_photo_does_not_replace_the_stored_one() {
    let mut driver = Driver::open("maze");
    let is_ink = |index: usize| (2..14).contains(&(index % 16)) && (2..14).contains(&(index / 16));
    let open_square = |driver: &mut Driver, shade: u8| {
        let shades = (0..256).map(|index| if is_ink(index) { shade } else { 255 });
        let pixels = shades.flat_map(|shade| [shade, shade, shade, 255]).collect();
        let image = Image { size: Size::square(16), pixels };
        driver.send_event(Event::PhotoOpened { target: None, image, encoded: &[shade] });
    };
    open_square(&mut driver, 0);
    let (route, storage) = (driver.route.clone(), driver.storage.clone());
    assert!(route.contains("mask=picture"), "{route}");
    open_square(&mut driver, 255);
    assert!(!driver.screen.notice.is_empty());
    assert_eq!((driver.route, driver.storage), (route, storage));
}

#[test]
fn choosing_a_name_mask_shows_the_field_for_the_name() {
    let mut driver = open_settings("maze");
    driver.click("set:maze:mask:text");
    assert_eq!(get_value(&driver, "set:maze:text"), "");
}

#[test]
fn an_invalid_value_that_an_earlier_version_stored_is_reported_once() {
    let text = r#"{"format":"quadrille-data","version":1,"data":"distance=40"}"#;
    let storage = Storage::from([("settings.slide".into(), text.into())]);
    let driver = Driver::start("slide", storage, create_system_info(), 1);
    assert!(driver.route.starts_with("slide?size=3x3&seed=") && !driver.screen.notice.is_empty());
    assert_eq!(driver.restart("slide").screen.notice, []);
}

#[test]
fn a_rejected_count_blocks_the_booklet_until_it_is_corrected() {
    let mut driver = Driver::open("book");
    driver.set_setting("count", "600");
    driver.click("download-pdf");
    assert!(
        driver.downloads.is_empty() && driver.find_widget("set:book:count").unwrap().is_invalid
    );
    assert_eq!(get_value(&driver, "set:book:count"), "600");
    driver.set_setting("count", "1");
    driver.click("download-pdf");
    assert_eq!(driver.downloads.len(), 1);
}

#[test]
fn a_class_list_is_reported_but_not_stored_and_does_not_move_the_download_button() {
    let mut driver = Driver::open("book");
    driver.set_setting("names", "Ada Lovelace\nBen Okri");
    let controls = &driver.screen.body[0].children[0].children;
    assert_eq!(controls[0].children[0].id, "download-pdf");
    assert!(controls.iter().any(|widget| widget.label.contains("Ben Okri")), "{controls:?}");
    assert!(driver.storage.values().all(|value| !value.contains("Okri")));
}

#[test]
fn a_preset_lasts_until_the_player_leaves_and_is_not_stored() {
    let mut driver = Driver::open("");
    driver.click("easy:slide");
    driver.click("new");
    assert!(driver.route.contains("distance=6"), "{}", driver.route);
    ["ArrowUp", "ArrowLeft", "ArrowDown"].into_iter().for_each(|key| driver.press_key(key));
    let easy_route = driver.route.clone();
    driver.click("home");
    driver.click("play:slide");
    assert_eq!(driver.route, easy_route);
    driver.click("new");
    assert!(driver.route.starts_with("slide?size=3x3&seed="), "{}", driver.route);
}

#[test]
fn a_change_to_a_linked_game_stores_only_that_change() {
    let mut driver = Driver::open("duel?red=person&size=7x7&seed=1");
    driver.set_setting("pace", "clock");
    assert!(driver.route.starts_with("duel?red=person&pace=clock&size=7x7"), "{}", driver.route);
    let route = driver.restart("duel").route;
    assert!(route.starts_with("duel?pace=clock&size=14x13"), "{route}");
}

#[test]
fn the_form_shows_the_real_size_and_keeps_the_level_after_a_reload() {
    let mut driver = Driver::open("maze");
    driver.set_setting("level", "2");
    let mut driver = driver.restart(&driver.route);
    driver.click("settings");
    let size = get_value(&driver, "set:maze:size");
    assert!(size != "20x20" && driver.route.contains(&format!("size={size}&")), "{size}");
    assert_eq!(get_value(&driver, "set:maze:level"), "2");
}

#[test]
fn a_download_in_dark_mode_has_the_colours_of_the_swatches() {
    let system = SystemInfo { prefers_dark: true, ..create_system_info() };
    let mut driver = Driver::start("maze?size=4x4&seed=1", Storage::new(), system, 1);
    driver.click("settings");
    driver.set_setting("wall", "#ffffff");
    driver.click("export:png");
    let image = quadrille_paint::decode_image(&driver.downloads[0].bytes).unwrap().0.to_rgba8();
    for id in ["set:maze:wall", "set:maze:path"] {
        let Color(swatch) = get_value(&driver, id).parse().unwrap();
        assert!(image.pixels().any(|pixel| pixel.0 == swatch), "{id}");
    }
}

#[test]
fn defaults_keeps_the_photo_and_its_crop() {
    let mut driver = open_settings("slide");
    let image = Image { size: Size::square(2), pixels: vec![255; 16] };
    driver.send_event(Event::PhotoOpened { target: None, image, encoded: b"photo" });
    for (name, value) in [("zoom", "250"), ("numbers", "on"), ("size", "5x5")] {
        driver.set_setting(name, value);
    }
    driver.click("defaults");
    let values = ["picture", "zoom", "numbers", "size"].map(|name| format!("set:slide:{name}"));
    assert_eq!(values.map(|id| get_value(&driver, &id)), ["photo", "250", "off", "3x3"]);
}

#[test]
fn errors_and_unfinished_games_use_the_translated_labels() {
    for locale in ["zh", "ru"] {
        let system = SystemInfo { locale: locale.into(), ..create_system_info() };
        let mut driver = Driver::start("slide?size=3x3&seed=42", Storage::new(), system, 1);
        driver.press_key("ArrowUp");
        driver.click("new");
        driver.click("records");
        for (name, value) in [("size", "99"), ("distance", "40"), ("seed", "-")] {
            driver.set_setting(name, value);
            let text = driver.get_screen_text();
            assert!(text.contains("3x3") && !driver.screen.notice.is_empty(), "{text}");
            assert!(["size", "distance", "seed"].iter().all(|it| !text.contains(it)), "{text}");
        }
    }
}
