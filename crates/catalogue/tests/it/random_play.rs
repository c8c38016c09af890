//! Every game, played at random with saves, restarts, undo and replays at random points.

use quadrille_catalogue::create_catalogue;
use quadrille_core::Random;
use quadrille_core::game::{Input, PointerPhase};
use quadrille_core::scene::Vec2;
use quadrille_core::settings::Kind;
use quadrille_play::{Event, GameEntry};

use crate::driver::Driver;

fn choose_item<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.next_below(items.len() as u32) as usize]
}

/// Changes some choices and toggles, so that every mode and shape occurs.
fn randomize_settings(driver: &mut Driver, game: &GameEntry, random: &mut Random) {
    for _ in 0..4 {
        let setting = choose_item(random, game.schema.settings);
        match setting.kind {
            Kind::Choice(choices) | Kind::Gallery(choices) => {
                driver.set_setting(setting.name, choose_item(random, choices))
            }
            Kind::Toggle => driver.set_setting(setting.name, choose_item(random, &["on", "off"])),
            _ => {}
        }
    }
}

fn send_random_input(driver: &mut Driver, game: &GameEntry, random: &mut Random) {
    let position =
        Vec2::new(random.next_below(900) as f32 - 50.0, random.next_below(700) as f32 - 50.0);
    match random.next_below(20) {
        0..12 => {
            let control = choose_item(random, game.controls);
            if let Some(key) = control.keys.first() {
                driver.send_key(key, true);
                driver.advance_time(choose_item(random, &[0, 0, 30, 300]));
                driver.send_key(key, false);
            }
        }
        12..16 => {
            use PointerPhase::{Cancel, Down, Drag, Hover, Up};
            let phase = choose_item(random, &[Down, Drag, Drag, Up, Hover, Cancel]);
            driver.send_pointer(phase, position, random.next_below(2) == 0);
        }
        16 => driver.send_event(Event::BoardInput(Input::Wheel {
            position,
            notches: random.next_below(9) as f32 - 4.0,
        })),
        17 => driver.send_event(Event::Resize {
            size: choose_item(
                random,
                &[Vec2::ZERO, Vec2::new(800.0, 600.0), Vec2::new(300.0, 700.0)],
            ),
            pixel_ratio: 1.5,
        }),
        _ => driver.press_key(choose_item(random, &["KeyU", "KeyU", "KeyY"])),
    }
    driver.advance_time(random.next_below(120).into());
}

fn play_randomly(game: &GameEntry, seed: u64) {
    let mut random = Random::new(seed);
    let mut driver = Driver::open(&format!("{}?preset=easy&seed={seed}", game.name()));
    randomize_settings(&mut driver, game, &mut random);
    for _ in 0..3 {
        driver.frame_time = choose_item(&mut random, &[16, 100]);
        for _ in 0..random.next_below(40) {
            send_random_input(&mut driver, game, &mut random);
        }
        driver.send_event(Event::Focus(false));
        let replay = driver.download_replay();
        let summary = create_catalogue()
            .verify_replay(&replay)
            .unwrap_or_else(|error| panic!("{error:?}: {replay:?}"));

        let mut viewer = Driver::open("");
        viewer.send_event(Event::FileOpened(&replay.to_json()));
        for time in [random.next_below(replay.time as u32 + 1).into(), replay.time, 0, replay.time]
        {
            viewer.send_command(choose_item(&mut random, &["earlier", "later"]), "");
            viewer.send_command("seek", &time.to_string());
        }
        if replay.time > 0 {
            let expected: Vec<_> =
                summary.stats.iter().map(|stat| stat.value.to_string()).collect();
            let actual: Vec<_> =
                viewer.stats.iter().map(|stat| stat.1.clone()).take(expected.len()).collect();
            assert_eq!(actual, expected, "{replay:?}");
        }

        driver = driver.restart(&replay.id);
        assert!(driver.screen.notice.is_empty(), "{}", driver.get_screen_text());
        if !replay.actions.is_empty() && summary.outcome.is_none() {
            // A bot may already have moved again.
            let resumed = driver.download_replay();
            assert!(resumed.actions.starts_with(&replay.actions), "{replay:?}");
            assert_eq!(resumed.time, replay.time);
        }
    }
}

#[test]
fn any_play_can_be_saved_resumed_and_replayed() {
    for game in create_catalogue().games {
        (0..24).for_each(|seed| play_randomly(&game, seed));
    }
}
