//! The interface of a front end: events in, frames and effects out.

use std::rc::Rc;

use quadrille_core::game::Stat;
use quadrille_core::scene::{Image, Vec2};
use quadrille_core::settings::Role;
use quadrille_core::{Language, Message, Millis, Scene};

use super::commands::execute_command;
use super::controls::InputRouter;
use super::files::{apply_storage_changes, open_file, open_photo};
use super::navigation::Navigation;
use super::page::Content;
use crate::catalogue::Catalogue;
use crate::error::{AppResult, Error};
use crate::host::{Effect, Event, Frame, Redraw, SystemInfo};
use crate::journey::get_world_theme;
use crate::protocol::JobOutput;
use crate::screen::Screen;
use crate::screens::journey::load_progress;
use crate::services::bindings::format_button_source;
use crate::services::images::PREVIEW_NAME;
use crate::services::jobs::{JobKind, PendingJob};
use crate::services::{DeferredRequest, Services};
use crate::storage_key::StorageKey;
use crate::words::Words;

/// Quadrille without its front end.
pub struct App {
    services: Services,
    navigation: Navigation,
    last_frame: LastFrame,
}

/// What the front end displays.
#[derive(Default)]
struct LastFrame {
    screen: Option<Screen>,
    stats: Vec<Stat>,
    stat_texts: Vec<(String, String)>,
    scene: Scene,
}

impl App {
    /// Creates the app from the `entries` in storage. `entropy` seeds every new game.
    pub fn new(
        catalogue: Catalogue,
        system: SystemInfo,
        entropy: u64,
        entries: impl IntoIterator<Item = (StorageKey, String)>,
    ) -> Self {
        let services = Services::new(catalogue, system, entropy, entries.into_iter().collect());
        Self { services, navigation: Navigation::default(), last_frame: LastFrame::default() }
    }

    /// Handles an `event` that occurred at `now`, on a monotonic clock. Call [`App::build_frame`]
    /// soon after.
    ///
    /// Returns whether a key or button was consumed, and so must not also move the focus or scroll.
    pub fn handle_event(&mut self, now: Millis, event: Event) -> bool {
        self.advance_clock(now);
        self.services.is_screen_stale |=
            !matches!(event, Event::Key { .. } | Event::BoardInput(_) | Event::TouchButton { .. });
        let result = self.dispatch_event(event);
        let is_consumed = result.map_err(|error| self.show_error(error)).unwrap_or(false);
        self.process_pending_changes();
        is_consumed
    }

    /// Returns what to display at `now`, on the same clock as [`App::handle_event`].
    pub fn build_frame(&mut self, now: Millis) -> Frame {
        self.advance_clock(now);
        let mut router =
            InputRouter { navigation: &mut self.navigation, services: &mut self.services };
        router.repeat_control().unwrap_or_else(|error| self.show_error(error));
        let board = self.navigation.top.find_board();
        let is_animating = board.is_some_and(|board| board.session.update_animations());
        self.process_pending_changes();

        let (page, services, last) =
            (&mut self.navigation.top, &mut self.services, &mut self.last_frame);
        let mut redraw = if is_animating { Redraw::NextFrame } else { Redraw::OnEvent };
        let (mut scene, mut stats) = (Scene::new(services.board_size), Vec::new());
        if let Some(board) = page.find_board() {
            stats = board.refresh_status(services);
            redraw = redraw.min(board.compute_redraw());
            board.draw(&mut scene);
        }
        if let Content::Map(map) = &mut page.content {
            redraw = map.draw(&mut scene, services);
        }
        if let Some(screen) = page.as_game_screen() {
            redraw = redraw.min(screen.run_timers(is_animating, services));
            let confetti = screen.active.iter().flat_map(|active| &active.confetti);
            confetti.for_each(|confetti| confetti.draw(services.now, &mut scene));
        }
        services.is_screen_stale |= services.notices.dismiss_expired(services.now);
        let retry_time = services.jobs.retry_jobs(services.now);
        let timers =
            [retry_time, services.input.get_repeat_time(), services.notices.get_expiry_time()];
        let redraw = timers.into_iter().flatten().map(Redraw::At).fold(redraw, Redraw::min);

        let is_stale = std::mem::take(&mut services.is_screen_stale);
        let scene = replace_if_changed(&mut last.scene, scene);
        let mut frame = Frame { screen: None, stats: None, scene, redraw };
        if replace_if_changed(&mut last.stats, stats).is_some() || is_stale {
            let to_text =
                |it: &Stat| (services.words.translate_key(it.label), it.value.to_string());
            frame.stats =
                replace_if_changed(&mut last.stat_texts, last.stats.iter().map(to_text).collect());
        }
        if is_stale {
            if let (Content::Home, Some(_)) = (&page.content, services.catalogue.journey) {
                let world = load_progress(services).get_current_world();
                services.images.request_art_pack(get_world_theme(world).name);
            }
            let Services { preferences, images, storage, .. } = services;
            if preferences.system.is_desktop {
                // Requests the background image, unless it is cached.
                _ = images.poll_image(&preferences.settings, &[Role::Preference], storage);
            }
            let screen = Some(page.build_screen(services));
            frame.screen = replace_if_changed(&mut last.screen, screen).flatten();
        }
        frame
    }

    /// Returns what the front end must do, in order. Call it after each event and each frame.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.services.take_effects()
    }

    /// The current translations, for the front end's own messages.
    pub fn words(&self) -> &Words {
        &self.services.words
    }

    /// The language that the player has chosen, or else the system's.
    pub fn language(&self) -> Language {
        self.services.preferences.resolve_language()
    }

    /// Supplies the translations for [`App::language`], in a build that embeds none.
    pub fn set_translations(&mut self, words: Words) {
        (self.services.words, self.services.is_screen_stale) = (Rc::new(words), true);
        self.navigation.restyle_boards(&mut self.services);
    }

    fn dispatch_event(&mut self, event: Event) -> AppResult<bool> {
        let Self { navigation, services, .. } = self;
        let mut router = InputRouter { navigation, services };
        match event {
            Event::Key { code, pressed } => return router.handle_key(code, None, pressed),
            Event::GamepadButton { gamepad, name, pressed } => {
                return router.handle_key(&format_button_source(name), Some(gamepad), pressed);
            }
            Event::TouchButton { command, pressed } => {
                router.handle_touch_button(&command, pressed)?
            }
            Event::BoardInput(input) => router.handle_board_input(input)?,
            Event::Navigate(route) => navigation.follow_address(route, services)?,
            Event::Command(command) => execute_command(command, navigation, services)?,
            Event::Focus(is_focused) => services.input.is_focused = is_focused,
            Event::Resize { size, pixel_ratio } => {
                services.board_size = Vec2::new(size.x.max(1.0), size.y.max(1.0));
                services.pixel_ratio = pixel_ratio.max(0.25);
                navigation.restyle_boards(services);
            }
            Event::SystemChanged(system) => {
                services.preferences.system = system;
                services.reload_preferences();
                navigation.restyle_boards(services);
            }
            Event::FileOpened(text) => open_file(text, navigation, services)?,
            Event::PhotoOpened { target, image, encoded } => {
                open_photo(target, image, encoded, navigation, services)?;
            }
            Event::StorageChanged(changes) => apply_storage_changes(changes, navigation, services),
            Event::EntriesLoaded { prefix, entries } => {
                services.storage.insert_loaded_entries(prefix, entries);
                for request in std::mem::take(&mut services.deferred_requests) {
                    let result = match request {
                        DeferredRequest::Command(command) => {
                            execute_command(command, navigation, services)
                        }
                        DeferredRequest::OpenFile(text) => open_file(&text, navigation, services),
                    };
                    result.unwrap_or_else(|error| services.notices.show_error(error));
                }
            }
            Event::StorageFailed { is_full } => {
                self.show_error(Message::new(if is_full {
                    "storage-full"
                } else {
                    "storage-failed"
                }));
            }
            Event::ImageReady { name, image } => self.handle_image(name, image)?,
            Event::ArtPackLoaded => {
                services.images.clear_illustrations();
                navigation.restyle_boards(services);
            }
            Event::WorkerReply(bytes) => {
                if let Some((job, output)) = services.jobs.handle_reply(bytes) {
                    self.handle_job_output(&job, output)?;
                }
            }
            Event::WorkerFailed(worker) => {
                for kind in services.jobs.fail_jobs(worker, services.now) {
                    self.handle_job_error(kind, Error::WorkerFailed.into());
                }
            }
            Event::Failed(message) => services.notices.show_error(message),
        }
        Ok(false)
    }

    fn handle_image(&mut self, name: &str, image: Result<Image, Message>) -> AppResult {
        let Self { navigation, services, .. } = self;
        let Err(error) = image.and_then(|image| Ok(services.images.insert_image(name, image)?))
        else {
            navigation.restyle_boards(services);
            return navigation
                .find_game_screen()
                .map_or(Ok(()), |it| it.retry_generation(services));
        };
        services.images.remove_image(name);
        if let Some(key) = name.parse().ok().filter(|key| services.storage.contains(key)) {
            services.storage.quarantine_entry(&key, error.clone());
        }
        if let Some(screen) = navigation.find_game_screen() {
            screen.fail_generation(error.clone(), services);
        }
        self.show_error(error);
        Ok(())
    }

    fn handle_job_output(&mut self, job: &PendingJob, output: JobOutput) -> AppResult {
        let Self { navigation, services, .. } = self;
        if job.retry_delay > 0 {
            services.notices.dismiss_transient();
        }
        match output {
            JobOutput::Puzzle { snapshot, puzzle } => {
                if let Some(screen) = navigation.find_game_screen() {
                    screen.finish_generation(&snapshot, puzzle, services)?;
                }
            }
            JobOutput::SearchResponse(response) => {
                let mut boards = navigation.iter_pages().filter_map(|page| page.find_board());
                if let Some(board) = boards.find(|board| board.search_job == Some(job.id)) {
                    board.session.handle_search_response(&response);
                }
            }
            JobOutput::File(file) if job.kind == JobKind::Preview => {
                if let Content::Form(screen) = &mut navigation.top.content {
                    screen.notes = file.notes;
                }
                services
                    .effects
                    .push(Effect::DecodeImage { name: PREVIEW_NAME.into(), bytes: file.bytes });
            }
            JobOutput::File(file) => services.effects.push(Effect::Download(file)),
            JobOutput::Failed(error) => self.handle_job_error(job.kind, error),
        }
        Ok(())
    }

    fn handle_job_error(&mut self, kind: JobKind, error: Message) {
        if let Some(screen) = self.navigation.find_game_screen() {
            match kind {
                JobKind::Generation => screen.fail_generation(error.clone(), &mut self.services),
                // On a clock, a bot that cannot move would lose.
                JobKind::Search => {
                    screen
                        .active
                        .iter_mut()
                        .for_each(|it| it.board.is_paused |= it.board.status.is_real_time);
                }
                JobKind::Download | JobKind::Preview => {}
            }
        }
        self.show_error(error);
    }

    /// An input's timestamp can precede a frame that was built first; the clock never runs back.
    fn advance_clock(&mut self, now: Millis) {
        self.services.now = self.services.now.max(now);
        let boards = self.navigation.iter_pages().filter_map(|page| page.find_board());
        boards.for_each(|board| board.session.advance_clock(self.services.now));
    }

    fn process_pending_changes(&mut self) {
        self.navigation.process_pending_changes(&mut self.services);
        if let Some(error) = self.services.storage.error.take() {
            self.show_error(error);
        }
    }

    /// Shows `error`, with the settings that it names as their labels.
    fn show_error(&mut self, error: impl Into<Message>) {
        let mut message = error.into();
        if let Some(schema) = self.navigation.top.find_schema() {
            message = schema.label_settings(message);
        }
        self.services.notices.show_error(message);
        self.services.is_screen_stale = true;
    }
}

/// Stores and returns `value` if it differs from `last`.
fn replace_if_changed<T: Clone + PartialEq>(last: &mut T, value: T) -> Option<T> {
    (*last != value).then(|| {
        last.clone_from(&value);
        value
    })
}
