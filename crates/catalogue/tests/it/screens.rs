//! Home, the play screen, the maker and the result card.

use quadrille_catalogue::create_catalogue;
use quadrille_play::screen::{ScreenKind, Widget, WidgetStyle};

use crate::driver::Driver;

fn list_ids<'a>(regions: impl IntoIterator<Item = &'a Widget>) -> Vec<&'a str> {
    let widgets = regions.into_iter().flat_map(|widget| widget.children.iter().chain([widget]));
    widgets.map(|widget| &*widget.id).filter(|id| !id.is_empty()).collect()
}

#[test]
fn a_play_screen_has_at_most_four_controls_and_the_rest_are_in_its_settings() {
    for game in create_catalogue().games {
        for query in ["", "?preset=easy"] {
            let mut driver = Driver::open(&format!("{}{query}", game.name()));
            let ids = list_ids(driver.screen.header.iter().chain(&driver.screen.body));
            assert!(ids.len() <= 4 && ids.contains(&"home"), "{ids:?}");
            driver.click("settings");
            for id in ["new", "again", "help", "records", "mute", "copy-link", "save-replay"] {
                assert!(driver.find_widget(id).is_some(), "no {id} in {}", game.name());
            }
        }
    }
}

#[test]
fn a_cover_starts_easy_until_the_player_changes_the_settings() {
    let mut driver = Driver::open("");
    driver.click("open:slide");
    assert!(driver.route.contains("distance=6"), "{}", driver.route);
    ["ArrowUp", "ArrowLeft", "ArrowDown"].into_iter().for_each(|key| driver.press_key(key));
    ["home", "open:slide", "new"].into_iter().for_each(|id| driver.click(id));
    assert!(driver.route.contains("distance=6"), "{}", driver.route);

    let mut driver = Driver::open("slide");
    driver.set_setting("size", "5x5");
    ["home", "open:slide"].into_iter().for_each(|id| driver.click(id));
    assert!(driver.route.starts_with("slide?size=5x5&seed="), "{}", driver.route);
}

#[test]
fn a_cover_starts_easy_only_for_a_young_profile() {
    for (age, is_easy) in [(5, true), (10, false)] {
        let mut driver = Driver::open("profiles");
        driver.click("profile-add");
        driver.click(&format!("profile-age:{age}"));
        let widgets = driver.screen.collect_widgets();
        let play = widgets.iter().find(|it| it.id.starts_with("profile-play:")).unwrap().id.clone();
        driver.click(&play);
        driver.send_command("open:slide", "");
        assert_eq!(driver.route.contains("distance=6"), is_easy, "age {age}: {}", driver.route);
    }
}

#[test]
fn the_maker_is_one_tap_away_has_every_tool_and_plays_its_maze() {
    for route in ["", "maze"] {
        let mut driver = Driver::open(route);
        driver.click("make:maze");
        assert_eq!((driver.screen.kind, driver.screen.card.len()), (ScreenKind::Maker, 0));
        let ids = "tiles wall path start end algorithm shape:hex mask:cat preset:classic preset:wide size";
        let ids = ids.split(' ').map(|name| format!("set:maze:{name}"));
        for id in ids.chain(["export:png", "export:svg", "press:watch-making"].map(String::from)) {
            assert!(driver.find_widget(&id).is_some(), "no {id}");
        }
        driver.click("set:maze:mask:text");
        assert!(driver.find_widget("set:maze:text").is_some());
        driver.click("set:maze:shape:hex");
        let maze = driver.route.clone();
        driver.click("close-maker");
        assert!(
            driver.screen.kind == ScreenKind::Game && driver.route == maze && maze.contains("hex")
        );
    }
}

#[test]
fn the_result_card_has_one_primary_action() {
    let mut driver = Driver::open("slide?size=2x2&seed=1");
    ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]
        .repeat(4)
        .into_iter()
        .for_each(|key| driver.press_key(key));
    driver.advance_time(3000);
    let primary = driver.screen.card.iter().filter(|widget| widget.style == WidgetStyle::Primary);
    assert_eq!(list_ids(primary), ["new"]);
}
