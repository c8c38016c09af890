//! Saves, links, other tabs, damaged data and backups.

use quadrille_play::{Effect, Event, Redraw, SystemInfo};

use crate::driver::{Driver, Storage, create_system_info};

const MAZE: &str = "maze?size=6x6&algorithm=backtracker&seed=1";

/// Opens a maze, moves and waits for the autosave.
fn start_maze() -> Driver {
    let mut driver = Driver::open(MAZE);
    for key in ["ArrowRight", "ArrowDown"] {
        driver.press_key(key);
    }
    driver.advance_time(1000);
    assert_ne!(driver.get_stat("Steps"), "0");
    driver
}

/// Solves a 2x2 sliding puzzle by cycling its tiles.
fn win_puzzle(driver: &mut Driver) {
    driver.send_event(Event::Navigate("slide?size=2x2"));
    for key in ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"].repeat(4) {
        driver.press_key(key);
    }
    driver.advance_time(3000);
    assert!(driver.is_over());
}

fn click_first(driver: &mut Driver, id_prefix: &str) {
    let widgets = driver.screen.collect_widgets();
    let id = widgets.iter().find(|it| it.id.starts_with(id_prefix)).expect(id_prefix).id.clone();
    driver.click(&id);
}

/// Answers the question that guards a deletion, and confirms it.
fn confirm_deletion(driver: &mut Driver) {
    let question = &driver.find_widget("delete-answer").unwrap().label;
    let factors = question.split([' ', '?']).filter_map(|word| word.parse::<u32>().ok());
    driver.send_command("delete-answer", &factors.product::<u32>().to_string());
    driver.click("confirm-delete");
}

fn download_backup(driver: &mut Driver) -> String {
    driver.send_command("backup", "");
    String::from_utf8(driver.downloads.pop().unwrap().bytes).unwrap()
}

fn wrap_value(json: &str) -> String {
    format!(r#"{{"format":"quadrille-data","version":1,"data":{json}}}"#)
}

fn count_keys(storage: &Storage, prefix: &str) -> usize {
    storage.keys().filter(|key| key.starts_with(prefix)).count()
}

#[test]
fn a_game_resumes_by_its_id_and_by_its_name() {
    let driver = start_maze();
    for route in [MAZE, "maze"] {
        let resumed = driver.restart(route);
        assert_eq!((&*resumed.route, resumed.get_stat("Steps")), (MAZE, driver.get_stat("Steps")));
    }
    assert_eq!(driver.restart("").find_widget("play:maze").unwrap().label, "Continue");
    assert_eq!(driver.restart("").find_widget("play:slide").unwrap().label, "Play");
}

#[test]
fn a_large_puzzle_is_stored_once_and_removed_with_its_last_save() {
    let large_maze = "maze?size=700x700&algorithm=backtracker&seed=1";
    let move_and_save = |driver: &mut Driver| {
        ["ArrowRight", "ArrowDown"].into_iter().for_each(|key| driver.press_key(key));
        driver.advance_time(600);
    };
    let mut driver = Driver::open(large_maze);
    move_and_save(&mut driver);
    let large_entries = driver.storage.iter().filter(|(_, value)| value.len() > 1000);
    assert_eq!(large_entries.map(|(key, _)| &key[..12]).collect::<Vec<_>>(), ["puzzle.maze."]);
    assert_ne!(driver.get_stat("Steps"), "0");
    assert_eq!(driver.restart(large_maze).get_stat("Steps"), driver.get_stat("Steps"));

    driver.send_event(Event::Navigate("maze?size=9x9"));
    driver.click("records");
    click_first(&mut driver, "delete:entry:save.");
    assert_eq!(count_keys(&driver.storage, "puzzle."), 1);
    driver.click("confirm-delete");
    assert_eq!(count_keys(&driver.storage, "puzzle."), 0);
}

#[test]
fn a_new_game_or_a_link_can_be_undone() {
    for event in [Event::Command("new".parse().unwrap()), Event::Navigate("maze?seed=9")] {
        let mut driver = start_maze();
        let steps = driver.get_stat("Steps").to_owned();
        driver.send_event(event);
        assert_eq!(driver.get_stat("Steps"), "0");
        let go_back = driver.screen.notice[1].id.clone();
        driver.click(&go_back);
        assert_eq!((&*driver.route, driver.get_stat("Steps")), (MAZE, &*steps));
    }
}

#[test]
fn every_unfinished_game_is_kept() {
    let mut driver = start_maze();
    driver.advance_time(5000);
    for _ in 0..12 {
        driver.click("new");
        driver.press_key("ArrowRight");
        driver.press_key("ArrowDown");
        driver.advance_time(600);
    }
    assert_eq!(count_keys(&driver.storage, "save.maze."), 13);
    assert_ne!(driver.restart(MAZE).get_stat("Steps"), "0");
}

#[test]
fn an_invalid_link_reports_its_cause_and_starts_a_default_game() {
    for (link, cause) in [
        ("maze?size=0", "from 1x1"),
        ("maze?size=-3", "“-3”"),
        ("maze?size=abc", "“abc”"),
        ("maze?size=1000000000", "“1000000000”"),
        ("maze?size=20000x20000", "too large to play"),
        ("maze?size=20x20&algori", "“algori” has no value"),
        ("maze?colour=red", "no setting “colour”"),
    ] {
        let driver = Driver::start(link, Storage::new(), create_system_info(), 1);
        assert!(driver.get_screen_text().contains(cause), "{link}: {}", driver.get_screen_text());
        assert!(driver.route.starts_with("maze?size=20x20&"), "{link}: {}", driver.route);
        assert!(driver.restart(&driver.route).screen.notice.is_empty());
    }
    let driver = Driver::open("chess");
    assert!(driver.get_screen_text().contains("no game “chess”") && driver.route.is_empty());
}

#[test]
fn damaged_or_newer_data_is_quarantined_and_reported() {
    type Corruption = fn(&str) -> String;
    let corruptions: [(Corruption, &str); 3] = [
        (|text| text[..text.len() / 2].into(), "not a whole"),
        (|text| text.replace("\"version\":1", "\"version\":2"), "newer"),
        (|text| text.replace("\"state\":\"", "\"state\":\"x"), "does not end in the state"),
    ];
    for (corrupt, cause) in corruptions {
        let mut driver = start_maze();
        let (_, save) =
            driver.storage.iter_mut().find(|(key, _)| key.starts_with("save.")).unwrap();
        *save = corrupt(save);
        let corrupted = save.clone();
        let mut driver = driver.restart("maze");
        assert!(driver.get_screen_text().contains(cause), "{}", driver.get_screen_text());
        win_puzzle(&mut driver);
        assert!(
            driver
                .storage
                .iter()
                .any(|(key, value)| key.starts_with("aside.") && *value == corrupted)
        );
    }
}

#[test]
fn two_unsynchronised_tabs_keep_both_records() {
    let mut storage = Storage::new();
    for entropy in [1, 2] {
        let mut tab = Driver::start("", Storage::new(), create_system_info(), entropy);
        win_puzzle(&mut tab);
        storage.extend(tab.storage);
    }
    assert_eq!(count_keys(&storage, "record.slide."), 2);
}

#[test]
fn one_game_in_two_tabs_becomes_two_games() {
    let mut first = start_maze();
    let mut second = first.restart("maze");
    first.click("undo");
    first.advance_time(1000);
    let (key, value) = first.storage.iter().find(|(key, _)| key.starts_with("save.")).unwrap();
    second.storage.insert(key.clone(), value.clone());
    second.send_event(Event::StorageChanged(vec![(key.parse().unwrap(), Some(value.clone()))]));
    second.send_event(Event::Focus(false));
    assert_eq!((count_keys(&second.storage, "save."), &second.storage[key]), (2, value));
}

#[test]
fn importing_a_backup_keeps_existing_data() {
    let mut old = start_maze();
    let steps = old.get_stat("Steps").to_owned();
    old.set_setting("wall", "#123456");
    win_puzzle(&mut old);
    old.click("settings");
    old.click("backup");

    let mut new = Driver::start(
        "",
        Storage::new(),
        SystemInfo { is_desktop: true, ..create_system_info() },
        2,
    );
    win_puzzle(&mut new);
    new.send_event(Event::FileOpened(str::from_utf8(&old.downloads[0].bytes).unwrap()));
    new.send_event(Event::FileOpened(str::from_utf8(&old.downloads[0].bytes).unwrap()));
    assert_eq!(count_keys(&new.storage, "record.slide."), 2);
    let mut new = new.restart("maze");
    new.click("settings");
    assert_eq!((&*new.route, new.get_stat("Steps")), (MAZE, &*steps));
    assert_eq!(new.find_widget("set:maze:wall").unwrap().value, "#123456");
}

#[test]
fn a_backup_cannot_name_a_path() {
    let mut driver = Driver::open("");
    driver.send_event(Event::FileOpened(
        r#"{"format":"quadrille-backup","version":1,"data":[["a",""],["../b",""]]}"#,
    ));
    assert!(driver.get_screen_text().contains("“../b”") && driver.storage.is_empty());
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_on_one_date() {
    for game in ["maze", "slide"] {
        let open_daily = |today: &str, entropy, size| {
            let mut driver = Driver::start(
                game,
                Storage::new(),
                SystemInfo { today: today.into(), ..create_system_info() },
                entropy,
            );
            driver.set_setting("size", size);
            driver.click("home");
            driver.click(&format!("daily:{game}"));
            driver.route
        };
        assert_eq!(open_daily("2027-03-01", 1, "5"), open_daily("2027-03-01", 2, "7"));
        assert_ne!(open_daily("2027-03-01", 1, "5"), open_daily("2027-03-02", 1, "5"));
    }
}

#[test]
fn losing_focus_stops_the_clock_and_the_redraws() {
    let mut driver = start_maze();
    driver.send_event(Event::Focus(false));
    let time = driver.get_stat("Time").to_owned();
    driver.advance_time(5000);
    assert_eq!((driver.get_stat("Time"), driver.redraw), (&*time, Redraw::OnEvent));
}

#[test]
fn many_records_survive_a_win_and_a_backup_and_can_be_deleted() {
    let record = |index| {
        let score = r#"{"list":"slide-records-moves","variant":"2x2","figure":{"count":1},"lower_is_better":true}"#;
        let json =
            format!(r#"{{"name":"","at":{index},"date":"","assisted":false,"scores":[{score}]}}"#);
        (format!("record.slide.{index}"), wrap_value(&json))
    };
    let mut driver = Driver::start("", (1..=20_001).map(record).collect(), create_system_info(), 1);
    win_puzzle(&mut driver);
    assert!(driver.effects.contains(&Effect::PersistStorage));
    assert!(!driver.get_screen_text().contains("New record!"), "the stored records are better");
    let mut other = Driver::open("");
    other.send_event(Event::FileOpened(&download_backup(&mut driver)));
    assert_eq!(count_keys(&other.storage, "record.slide."), 20_002);

    let mut other = other.restart("");
    other.send_command("stored-data", "");
    other.click("delete:game:slide");
    other.click("confirm-delete");
    assert_eq!(
        count_keys(&other.storage, "record.slide."),
        20_002,
        "the question was not answered"
    );
    confirm_deletion(&mut other);
    assert_eq!(count_keys(&other.storage, "re"), 0);
}

#[test]
fn a_setting_changed_in_another_tab_survives_a_new_game() {
    let (mut first, mut second) = (Driver::open("blocks"), Driver::open("blocks"));
    first.set_setting("das", "90");
    let changes =
        first.storage.iter().map(|(key, value)| (key.parse().unwrap(), Some(value.clone())));
    second.storage.extend(first.storage.clone());
    second.send_event(Event::StorageChanged(changes.collect()));
    second.send_command("new", "");
    for mut driver in [second.restart("blocks"), second] {
        driver.click("settings");
        assert_eq!(driver.find_widget("set:blocks:das").unwrap().value, "90");
    }
}

#[test]
fn the_running_score_survives_a_reload_and_a_visit_home() {
    let mut driver = Driver::open("duel?blue=hard&red=beginner&seed=1");
    while !driver.is_over() {
        driver.advance_time(1000);
    }
    let mut reloaded = driver.restart("duel?blue=hard&red=beginner&seed=2");
    assert_eq!([reloaded.get_stat("Blue"), reloaded.get_stat("Red")], ["1", "0"]);
    reloaded.click("home");
    reloaded.send_event(Event::Navigate("duel?blue=hard&red=beginner&seed=3"));
    assert_eq!(reloaded.get_stat("Blue"), "1");
}

#[test]
fn a_class_list_is_not_stored_and_an_old_one_can_be_removed() {
    let old_list = wrap_value(r#""count=7&names=Ada%0ABen""#);
    let keys = ["settings.book", "aside.1.settings.book"];
    let storage = keys.map(|key| (key.into(), old_list.clone())).into();
    let mut driver = Driver::start("book", storage, create_system_info(), 1);
    assert!(driver.get_screen_text().contains("Ada, Ben"));
    let backup = download_backup(&mut driver);
    assert!(backup.contains("setting.book.count") && !backup.contains("Ada"));

    click_first(&mut driver, "delete:entry:setting.book.names");
    driver.click("confirm-delete");
    assert_eq!(driver.find_widget("set:book:names").unwrap().value, "");
    driver.send_command("set:book:names", "Cleo");
    assert!(driver.storage.values().all(|value| !value.contains("Ada") && !value.contains("Cleo")));
}

#[test]
fn a_full_storage_offers_deletion() {
    let mut driver = start_maze();
    driver.send_event(Event::StorageFailed { is_full: true });
    driver.click("stored-data");
    driver.click("delete:everything");
    confirm_deletion(&mut driver);
    assert_eq!((driver.storage.len(), &*driver.route), (0, ""));
}

#[test]
fn each_profile_has_its_own_data_and_the_first_inherits_what_was_stored() {
    let mut driver = start_maze();
    let steps = driver.get_stat("Steps").to_owned();
    driver.send_event(Event::Navigate("profiles"));
    driver.click("profile-add");
    driver.send_command("profile-name", "<Mia>");
    driver.click("profile-age:5");
    click_first(&mut driver, "profile-play:");
    win_puzzle(&mut driver);
    assert_eq!(driver.restart(MAZE).get_stat("Steps"), "0");

    let mut tablet = Driver::open("");
    tablet.send_event(Event::FileOpened(&download_backup(&mut driver)));
    for mut device in [driver.restart("profiles"), tablet.restart("profiles")] {
        let widgets = device.screen.collect_widgets();
        let tiles = widgets.iter().filter(|it| it.id.starts_with("profile:"));
        let (ids, names): (Vec<_>, Vec<_>) =
            tiles.map(|it| (it.id.clone(), it.label.clone())).unzip();
        assert_eq!(names, ["Player 1", "<Mia>"]);
        device.click(&ids[0]);
        assert_eq!(device.restart(MAZE).get_stat("Steps"), steps);
        device.send_command(&format!("delete:{}", ids[1]), "");
        assert_eq!(count_keys(&device.storage, "record.slide."), 1);
        confirm_deletion(&mut device);
        assert_eq!(count_keys(&device.storage, "record.slide."), 0);
        assert_eq!(device.restart(MAZE).get_stat("Steps"), steps);
    }
}
