//! Version 1 of the stored formats, as the page wrote it. These files never change: a later
//! version must still open them.

use quadrille_catalogue::create_catalogue;
use quadrille_play::{Effect, Event, Recording};

use crate::driver::Driver;

fn read_golden_file(name: &str) -> String {
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/v1");
    std::fs::read_to_string(format!("{directory}/{name}.json")).unwrap()
}

#[test]
fn golden_replays_verify_and_serialise_unchanged() {
    for (game, expected) in [
        ("maze", "0:02.74 17"),
        ("slide", "6 0:01.41"),
        ("blocks", "9 0 1 0:01 5.94"),
        ("duel", "44"),
    ] {
        let recording = Recording::from_json(&read_golden_file(game)).unwrap();
        let summary = create_catalogue().verify_replay(&recording).unwrap();
        let stats: Vec<_> = summary.stats.iter().map(|stat| stat.value.to_string()).collect();
        assert_eq!((stats.join(" "), summary.outcome.is_some()), (expected.into(), true));
        assert_eq!(recording.to_json(), read_golden_file(game));
    }
}

#[test]
fn the_golden_backup_restores_every_entry() {
    let mut driver = Driver::open("");
    driver.send_event(Event::FileOpened(&read_golden_file("backup")));
    assert!(driver.screen.theme.dark);
    for (game, id, stat) in [
        ("maze", "size=8x8&shape=hex&algorithm=backtracker&mask=heart&seed=2", None),
        ("slide", "size=4x3&seed=2", Some(("Moves", "6"))),
        ("blocks", "mode=marathon&seed=2", Some(("Score", "111"))),
        ("duel", "red=person&size=14x13&walls=20&seed=2", Some(("Turn", "1"))),
    ] {
        driver.send_event(Event::Navigate(game));
        assert_eq!(driver.route, format!("{game}?{id}"));
        assert!(
            stat.is_none_or(|(name, value)| driver.get_stat(name) == value),
            "{:?}",
            driver.stats
        );
        driver.click("settings");
        match game {
            "maze" => assert_eq!(driver.find_widget("set:maze:wall").unwrap().value, "#123456"),
            "blocks" => assert_eq!(driver.find_widget("bind:hold").unwrap().value, "V"),
            _ => {}
        }
        driver.click("records");
        let widgets = driver.screen.collect_widgets();
        let watch =
            widgets.iter().find(|widget| widget.id.starts_with("watch:")).unwrap().id.clone();
        driver.click(&watch);
        assert_eq!(driver.download_replay().to_json(), read_golden_file(game));
    }
    let is_photo = |effect: &Effect| matches!(effect, Effect::DecodeImage { bytes, .. } if bytes.starts_with(b"\xff\xd8"));
    assert!(driver.effects.iter().any(is_photo));
    assert!(driver.storage.keys().all(|key| !key.starts_with("aside.")));
}
