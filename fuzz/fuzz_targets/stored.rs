//! Replays and backups, and so everything that is stored.
#![no_main]

use quadrille_play::{App, Event, SystemInfo};

libfuzzer_sys::fuzz_target!(|file: &str| {
    let catalogue = quadrille_catalogue::create_catalogue();
    let mut app = App::new(catalogue.clone(), SystemInfo::default(), 1, []);
    app.handle_event(0, Event::EntriesLoaded { prefix: "", entries: Vec::new() });
    app.handle_event(0, Event::FileOpened(file));
    app.build_frame(0);
    app.handle_event(100, Event::Command("later".parse().unwrap()));
    app.build_frame(100);
    if file.contains("backup") {
        for game in catalogue.games {
            app.handle_event(200, Event::Navigate(game.name()));
            app.handle_event(200, Event::Command("records".parse().unwrap()));
            app.build_frame(200);
        }
    }
});
