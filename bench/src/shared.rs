//! Features that all games share: start-up, frames, saving, undo and replays.

use quadrille_catalogue::create_catalogue;
use quadrille_core::{Millis, Random};
use quadrille_play::{App, Effect, Event, Recording, SystemInfo};

use crate::harness::{
    Bench, Row, create_output_directory, create_seed, measure_best, measure_command,
};

pub fn run(bench: &mut Bench) {
    for (minutes, name) in [(1, "a minute"), (6, "6 minutes"), (60, "an hour")] {
        measure_long_game(bench, minutes * 60_000, name);
    }
    bench.run_script("shared");
}

/// A 10x10 sliding puzzle, moved at random five times a second.
fn measure_long_game(bench: &mut Bench, length: Millis, name: &str) {
    let mut app = App::new(create_catalogue(), SystemInfo::default(), create_seed(), []);
    let mut random = Random::new(create_seed());
    app.handle_event(0, Event::EntriesLoaded { prefix: "", entries: Vec::new() });
    app.handle_event(0, Event::Navigate("slide?size=10x10"));
    for now in (0..length).step_by(200) {
        let code =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][random.next_below(4) as usize];
        app.handle_event(now, Event::Key { code, pressed: true });
        app.handle_event(now, Event::Key { code, pressed: false });
        app.take_effects();
    }
    let mut execute_command = |id| {
        app.handle_event(length, Event::Command(str::parse(id).expect("a command id")));
        app.take_effects()
    };
    let undo = measure_best(1, || (0..100).for_each(|_| _ = execute_command("undo"))) / 100.0;
    bench.add_row(Row::new(format!("undo after {name} of play"), "Rust", undo * 1e6, "µs"));
    let save = measure_best(5, || [execute_command("redo"), execute_command("records")]);
    bench.add_row(Row::new(format!("saving after {name} of play"), "Rust", save * 1e3, "ms"));

    let Some(Effect::Download(file)) = execute_command("save-replay").pop() else {
        panic!("no replay")
    };
    let text = String::from_utf8(file.bytes).expect("a replay is text");
    let verify = measure_best(5, || {
        create_catalogue()
            .verify_replay(&Recording::from_json(&text).expect("the replay parses"))
            .expect("the replay verifies")
    });
    bench.add_row(Row::new(format!("checking a replay of {name}"), "Rust", verify * 1e3, "ms"));
    std::fs::write(create_output_directory().join("replay.json"), text)
        .expect("the replay is written");
    let result = measure_command(10, "replay replay.json");
    bench.add_row(
        Row::new(format!("checking a replay of {name}"), "command", result.seconds * 1e3, "ms")
            .with_peak_mib(result.peak_mib),
    );
}
