//! The window's state, and the exchange of events and effects with the app.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{Receiver, Sender};

use quadrille_core::game::Pointer;
use quadrille_core::scene::Rect;
use quadrille_core::{Millis, Scene};
use quadrille_play::screen::{Screen, WidgetKind};
use quadrille_play::{App, Catalogue, Effect, Event, SystemInfo};
use sdl2::keyboard::Scancode;
use sdl2::render::WindowCanvas;
use sdl2::{Sdl, TimerSubsystem, VideoSubsystem};

use super::prompt::Prompts;
use crate::background::{
    BackgroundEvent, EventSender, FileOperation, FileThread, Storage, StorageRequest, spawn_worker,
};
use crate::board::BoardPainter;
use crate::devices::{
    AudioOutput, open_window, read_date, read_system_info, toggle_full_screen, watch_appearance,
};
use crate::error::Error;
use crate::menus::{MenuEvent, Menus};

pub struct Shell {
    pub app: App,
    system: SystemInfo,
    pub screen: Option<Screen>,
    pub stats: Vec<(String, String)>,
    pub scene: Scene,
    /// The board's bounds in whole pixels, and the pixel ratio, as last sent to the app.
    pub viewport: (Rect, f32),
    /// The pointers that were pressed on the board.
    pub drags: Vec<Pointer>,
    /// The code that each held key had when it was pressed, which depends on Control.
    pub held_keys: HashMap<Scancode, String>,
    /// The bounds of the text field that the input method was last given.
    pub text_input_bounds: Option<sdl2::rect::Rect>,
    pub is_closing: bool,

    pub board: BoardPainter,
    pub menus: Menus,
    pub prompts: Prompts,
    pub audio: AudioOutput,
    pub canvas: WindowCanvas,
    pub video: VideoSubsystem,
    timer: TimerSubsystem,

    pub storage: Storage,
    pub files: FileThread,
    worker: Sender<Vec<u8>>,
    background_events: Receiver<BackgroundEvent>,
    _appearance_subscription: mundy::Subscription,
}

impl Shell {
    pub fn new(sdl: &Sdl, catalogue: Catalogue, full_screen: bool) -> Result<Self, Error> {
        // The appearance and the stored entries are read while the window opens.
        let (sender, background_events) = EventSender::new(&sdl.event().map_err(Error::from_sdl)?);
        let appearance_sender = sender.clone();
        let _appearance_subscription = watch_appearance(move |appearance| {
            appearance_sender.send(BackgroundEvent::AppearanceChanged(appearance));
        });
        let (storage, entries) = Storage::open(sender.clone());
        let (video, canvas) = open_window(sdl, full_screen)?;
        // SDL starts with the input method enabled.
        video.text_input().stop();
        let timer = sdl.timer().map_err(Error::from_sdl)?;
        let system = read_system_info(&Default::default(), timer.ticks64());
        let entropy = RandomState::new().hash_one(std::process::id());
        Ok(Self {
            app: App::new(
                catalogue.clone(),
                system.clone(),
                entropy,
                entries.into_iter().flatten(),
            ),
            system,
            screen: None,
            stats: Vec::new(),
            scene: Scene::default(),
            viewport: Default::default(),
            drags: Vec::new(),
            held_keys: HashMap::new(),
            text_input_bounds: None,
            is_closing: false,
            board: BoardPainter::default(),
            menus: Menus::new(&canvas),
            prompts: Prompts::default(),
            audio: AudioOutput::default(),
            canvas,
            video,
            timer,
            storage,
            files: FileThread::spawn(sender.clone()),
            worker: spawn_worker(catalogue, sender),
            background_events,
            _appearance_subscription,
        })
    }

    pub fn now(&self) -> Millis {
        self.timer.ticks64()
    }

    pub fn send_event(&mut self, event: Event) {
        self.send_event_at(self.now(), event);
    }

    /// Sends `event`, which occurred at `time`. Returns whether the app used a key or button.
    pub fn send_event_at(&mut self, time: Millis, event: Event) -> bool {
        let is_used = self.app.handle_event(time, event);
        self.apply_effects();
        is_used
    }

    /// Sends the date to the app if it has changed, and returns whether it had.
    pub fn update_date(&mut self) -> bool {
        let old_date = std::mem::replace(&mut self.system.today, read_date());
        let has_changed = old_date != self.system.today;
        if has_changed {
            self.send_event(Event::SystemChanged(self.system.clone()));
        }
        has_changed
    }

    pub fn apply_effects(&mut self) {
        let (mut changes, mut prefixes) = (Vec::new(), Vec::new());
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store { key, value } => changes.push((key, value)),
                Effect::LoadEntries { prefix } => prefixes.push(prefix),
                Effect::PlaySound(samples) => self.audio.play_samples(&samples),
                Effect::PostToWorker { bytes, .. } => _ = self.worker.send(bytes),
                Effect::Download(file) => self.show_file_dialog(FileOperation::Save(file)),
                Effect::DecodeImage { name, bytes } => self.files.decode_image(name, bytes),
                Effect::RasterizeText { name, text } => self.files.rasterize_text(name, text),
                Effect::CopyText(text) | Effect::Share { url: text, .. } => {
                    _ = self.video.clipboard().set_clipboard_text(&text)
                }
                Effect::ToggleFullScreen => toggle_full_screen(self.canvas.window_mut()),
                Effect::Quit => self.is_closing = true,
                // The window embeds every pack.
                Effect::LoadArtPack(_) => {}
                Effect::SetRoute { .. } | Effect::Announce(_) | Effect::PersistStorage => {}
            }
        }
        if !changes.is_empty() {
            self.storage.send(StorageRequest::Store(changes));
        }
        prefixes.into_iter().for_each(|prefix| self.storage.send(StorageRequest::Load(prefix)));
    }

    pub fn handle_menu_event(&mut self, MenuEvent { widget, value, pressed }: MenuEvent) {
        match (widget.kind, widget.command) {
            (WidgetKind::File { photo: true }, Some(target)) => {
                self.show_file_dialog(FileOperation::OpenPhoto(target))
            }
            (WidgetKind::File { .. }, _) => self.show_file_dialog(FileOperation::Open),
            (WidgetKind::TouchButton, Some(command)) => {
                self.send_event(Event::TouchButton { command, pressed });
            }
            (_, Some(command)) => self.send_event(Event::Command(command.with_value(&value))),
            (_, None) => {
                if let Some((operation, path)) = self.prompts.handle_input(&widget.id, &value) {
                    self.files.run_operation(operation, path);
                }
            }
        }
    }

    fn show_file_dialog(&self, operation: FileOperation) {
        self.files.show_dialog(operation, self.prompts.translate_key("desktop-pictures"));
    }

    pub fn handle_background_events(&mut self) {
        while let Ok(event) = self.background_events.try_recv() {
            match event {
                BackgroundEvent::App(event) => self.send_event(event),
                BackgroundEvent::WorkerReply(bytes) => self.send_event(Event::WorkerReply(&bytes)),
                BackgroundEvent::ImageReady { name, image } => {
                    self.send_event(Event::ImageReady { name: &name, image });
                }
                BackgroundEvent::PhotoOpened { target, image, encoded } => {
                    self.send_event(Event::PhotoOpened { target, image, encoded: &encoded });
                }
                BackgroundEvent::FileOpened(text) => self.send_event(Event::FileOpened(&text)),
                BackgroundEvent::EntriesLoaded { prefix, entries } => {
                    self.send_event(Event::EntriesLoaded { prefix: &prefix, entries });
                }
                BackgroundEvent::FileSaved(path) => self.prompts.show_saved(&path, self.now()),
                BackgroundEvent::AppearanceChanged(appearance) => {
                    self.system = read_system_info(&appearance, self.now());
                    self.send_event(Event::SystemChanged(self.system.clone()));
                }
                BackgroundEvent::DialogUnavailable(operation) => {
                    // Pauses the game, as a system dialog does by taking the focus.
                    self.send_event(Event::Focus(false));
                    self.send_event(Event::Focus(true));
                    self.prompts.open_path_dialog(operation);
                }
                BackgroundEvent::Failed(error) => self.prompts.show_error(error),
            }
        }
    }
}
