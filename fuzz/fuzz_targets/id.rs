//! Game ids and links, as the page opens them.
#![no_main]

use quadrille_play::{App, Event, SystemInfo};

libfuzzer_sys::fuzz_target!(|link: &str| {
    let mut app = App::new(quadrille_catalogue::create_catalogue(), SystemInfo::default(), 1, []);
    app.handle_event(0, Event::Navigate(link));
    app.build_frame(0);
});
