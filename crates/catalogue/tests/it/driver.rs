//! A front end for tests: its storage is a map, its worker is synchronous and its clock is simulated.

use std::collections::BTreeMap;

use quadrille_catalogue::create_catalogue;
use quadrille_core::game::{Input, Pointer, PointerPhase};
use quadrille_core::scene::Vec2;
use quadrille_core::{File, Millis, Scene};
use quadrille_play::screen::{Screen, Widget};
use quadrille_play::{
    App, Command, Effect, Event, Recording, Redraw, StorageKey, SystemInfo, Worker,
};

pub type Storage = BTreeMap<String, String>;

pub struct Driver {
    pub app: App,
    pub now: Millis,
    /// The time between frames in [`Driver::advance_time`].
    pub frame_time: Millis,
    pub storage: Storage,
    pub route: String,
    pub screen: Screen,
    pub stats: Vec<(String, String)>,
    pub scene: Scene,
    pub redraw: Redraw,
    pub announcements: Vec<String>,
    pub downloads: Vec<File>,
    /// The effects that the driver does not perform.
    pub effects: Vec<Effect>,
    worker: Worker,
}

pub fn create_system_info() -> SystemInfo {
    SystemInfo {
        locale: "en-GB".into(),
        today: "2027-01-31".into(),
        epoch: 1 << 40,
        ..SystemInfo::default()
    }
}

fn list_entries(storage: &Storage, prefix: &str) -> impl Iterator<Item = (StorageKey, String)> {
    let entries = storage.iter().filter(move |(key, _)| key.starts_with(prefix));
    entries.map(|(key, value)| (key.parse().unwrap(), value.clone()))
}

impl Driver {
    /// Opens `route` with empty storage and an 800x600 board, and closes the tutorial.
    pub fn open(route: &str) -> Self {
        let mut driver = Self::start(route, Storage::new(), create_system_info(), 1);
        if driver.find_widget("got-it").is_some() {
            driver.click("got-it");
        }
        driver
    }

    pub fn start(route: &str, storage: Storage, system: SystemInfo, entropy: u64) -> Self {
        let entries = list_entries(&storage, "").filter(|(key, _)| !key.is_lazy());
        let mut app = App::new(create_catalogue(), system, entropy, entries);
        app.handle_event(0, Event::Resize { size: Vec2::new(800.0, 600.0), pixel_ratio: 1.0 });
        app.handle_event(0, Event::Navigate(route));
        let frame = app.build_frame(0);
        let mut driver = Self {
            app,
            now: 0,
            frame_time: 16,
            storage,
            route: String::new(),
            screen: frame.screen.unwrap(),
            stats: frame.stats.unwrap_or_default(),
            scene: frame.scene.unwrap_or_default(),
            redraw: frame.redraw,
            announcements: Vec::new(),
            downloads: Vec::new(),
            effects: Vec::new(),
            worker: Worker::for_catalogue(create_catalogue()),
        };
        driver.run_frame();
        driver
    }

    /// Starts a new app at `route` from the current storage, as after a crash.
    pub fn restart(&self, route: &str) -> Self {
        let epoch = create_system_info().epoch + (self.storage.len() as u64 + 1) * (1 << 30);
        let entropy = self.storage.values().map(String::len).sum::<usize>() as u64 + self.now;
        let system = SystemInfo { epoch, ..create_system_info() };
        Self::start(route, self.storage.clone(), system, entropy)
    }

    pub fn send_event(&mut self, event: Event) {
        self.app.handle_event(self.now, event);
        self.run_frame();
    }

    /// Sends the command of the widget `id` with `value`, whether or not that widget is visible.
    pub fn send_command(&mut self, id: &str, value: &str) {
        self.send_event(Event::Command(id.parse::<Command>().unwrap().with_value(value)));
    }

    /// Builds a frame, and runs every job to completion at one millisecond for each step.
    pub fn run_frame(&mut self) {
        loop {
            let frame = self.app.build_frame(self.now);
            self.redraw = frame.redraw;
            frame.screen.into_iter().for_each(|screen| self.screen = screen);
            frame.stats.into_iter().for_each(|stats| self.stats = stats);
            frame.scene.into_iter().for_each(|scene| self.scene = scene);
            let effects = self.app.take_effects();
            let is_loading = effects.iter().any(|it| matches!(it, Effect::LoadEntries { .. }));
            effects.into_iter().for_each(|effect| self.apply_effect(effect));
            if self.worker.is_idle() && !is_loading {
                return;
            }
            let mut steps = 0..;
            while !self.worker.is_idle() {
                if let Some(reply) = self.worker.step(steps.next().unwrap()) {
                    self.app.handle_event(self.now, Event::WorkerReply(&reply));
                }
            }
        }
    }

    fn apply_effect(&mut self, effect: Effect) {
        match effect {
            Effect::Store { key, value: Some(value) } => {
                _ = self.storage.insert(key.to_string(), value)
            }
            Effect::Store { key, value: None } => _ = self.storage.remove(&key.to_string()),
            Effect::LoadEntries { prefix } => {
                let entries = list_entries(&self.storage, &prefix).collect();
                self.app.handle_event(self.now, Event::EntriesLoaded { prefix: &prefix, entries });
            }
            Effect::SetRoute { route, .. } => self.route = route,
            Effect::Announce(text) => self.announcements.push(text),
            Effect::PostToWorker { bytes, .. } => self.worker.handle_request(&bytes),
            Effect::Download(file) => self.downloads.push(file),
            other => self.effects.push(other),
        }
    }

    pub fn advance_time(&mut self, duration: Millis) {
        let end = self.now + duration;
        while self.now < end {
            self.now = end.min(self.now + self.frame_time);
            self.run_frame();
        }
    }

    pub fn send_key(&mut self, code: &str, pressed: bool) {
        self.send_event(Event::Key { code, pressed });
    }

    /// Presses and releases a key without advancing the clock.
    pub fn press_key(&mut self, code: &str) {
        self.send_key(code, true);
        self.send_key(code, false);
    }

    pub fn send_pointer(&mut self, phase: PointerPhase, position: Vec2, is_touch: bool) {
        let pointer = Pointer { id: 1, phase, position, is_touch };
        self.send_event(Event::BoardInput(Input::Pointer(pointer)));
    }

    pub fn find_widget(&self, id: &str) -> Option<&Widget> {
        self.screen.collect_widgets().into_iter().find(|widget| widget.id == id)
    }

    /// Activates the widget `id`, which must be enabled, on the screen or else in its Settings.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        if self.find_widget(id).is_none() && self.screen.dialog.is_empty() {
            self.send_command("settings", "");
        }
        assert!(
            self.find_widget(id).is_some_and(|widget| widget.enabled),
            "no {id} in: {}",
            self.get_screen_text()
        );
        self.send_command(id, "");
    }

    /// Changes a setting of the open game.
    pub fn set_setting(&mut self, name: &str, value: &str) {
        let game = self.route.split('?').next().unwrap().to_owned();
        self.send_command(&format!("set:{game}:{name}"), value);
    }

    /// Returns the value of the statistic with this English `label`.
    #[track_caller]
    pub fn get_stat(&self, label: &str) -> &str {
        let stat = self.stats.iter().find(|stat| stat.0 == label);
        &stat.unwrap_or_else(|| panic!("no {label} in {:?}", self.stats)).1
    }

    /// Returns all text on the screen.
    pub fn get_screen_text(&self) -> String {
        let widgets = self.screen.collect_widgets().into_iter();
        let lines =
            widgets.map(|widget| format!("{} {}", widget.label, widget.value).trim().to_owned());
        lines.chain([self.screen.status.clone()]).collect::<Vec<_>>().join("\n")
    }

    /// Returns whether the outcome card is visible.
    pub fn is_over(&self) -> bool {
        let mut buttons = self.screen.card.iter().flat_map(|widget| &widget.children);
        buttons.any(|button| button.id == "again")
    }

    /// Downloads and parses the replay of the game so far.
    pub fn download_replay(&mut self) -> Recording {
        self.send_command("save-replay", "");
        Recording::from_json(str::from_utf8(&self.downloads.pop().unwrap().bytes).unwrap()).unwrap()
    }
}
