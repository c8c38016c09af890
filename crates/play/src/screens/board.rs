//! The board that the game screen and the replay screen share.

use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use quadrille_core::game::{Input, Stat};
use quadrille_core::scene::{Drawing, Image, Rect, Vec2};
use quadrille_core::settings::Role;
use quadrille_core::{ExportRequest, Message, Scene, Settings};
use quadrille_session::Recording;

use super::common::{create_export_request, download_json};
use super::race::{format_link, share_game};
use crate::catalogue::GameEntry;
use crate::command::BoardCommand;
use crate::error::AppResult;
use crate::host::{Effect, Redraw};
use crate::protocol::{JobId, JobRequest};
use crate::services::Services;
use crate::services::jobs::JobKind;
use crate::storage_key::Collection;
use crate::storage_key::StorageKey;
use crate::view_session::{Jump, SessionStatus, ViewEnvironment, ViewRequest, ViewSession};

/// The roles of the settings that belong to the player rather than to a puzzle.
pub const PLAYER_ROLES: &[Role] = &[Role::Appearance, Role::Preference];
/// The roles of the settings that a puzzle is generated from.
pub const PUZZLE_ROLES: &[Role] = &[Role::Puzzle, Role::GeneratorHint];

/// How much of a board the player can see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exposure {
    Visible,
    UnderDialog,
    Hidden,
}

pub struct Board {
    pub game: GameEntry,
    pub session: Box<dyn ViewSession>,
    /// The recording that the board was opened from.
    pub recording: Recording,
    /// The status at the last frame, without its statistics.
    pub status: SessionStatus,
    pub is_paused: bool,
    pub search_job: Option<JobId>,
    had_input: bool,
    pause_symbol: Option<Arc<Drawing>>,
}

impl Board {
    /// Opens `recording`, whose id has the given `settings`, for play or as a replay.
    pub fn open(
        game: GameEntry,
        settings: Settings,
        mut recording: Recording,
        is_replay: bool,
        previous: Option<&Self>,
        services: &mut Services,
    ) -> AppResult<Self> {
        // A hint or a solution stays known, so it marks every later attempt at the same puzzle.
        let assisted_key = Collection::Assisted.to_hashed_key(game.name(), &recording.id);
        if !is_replay && (recording.assisted || services.storage.contains(&assisted_key)) {
            recording.assisted = true;
            services.storage.write(assisted_key, &"");
        }
        let environment = ViewEnvironment {
            photo: find_photo(&settings, services),
            settings,
            viewport: services.create_viewport(&game),
            words: Rc::clone(&services.words),
            now: services.now,
            is_running: true,
            replay_length: is_replay.then_some(recording.time),
            has_unsaved_changes: false,
            series: services
                .storage
                .read(&StorageKey::Series(game.name().into()))
                .unwrap_or_default(),
            requests: Vec::new(),
        };
        let session =
            (game.open_session)(environment, &recording, previous.map(|it| &*it.session))?;
        let status = session.compute_status();
        let (is_paused, search_job, had_input, pause_symbol) = Default::default();
        Ok(Self {
            game,
            session,
            recording,
            status,
            is_paused,
            search_job,
            had_input,
            pause_symbol,
        })
    }

    /// The puzzle's settings, with the player's appearance settings and preferences.
    pub fn settings(&self) -> &Settings {
        &self.session.environment().settings
    }

    fn is_replay(&self) -> bool {
        self.session.environment().replay_length.is_some()
    }

    /// Applies the player's part of `settings`, and the current viewport, language and photo.
    pub fn restyle(&mut self, settings: &Settings, services: &mut Services) {
        let environment = self.session.environment_mut();
        environment.settings.copy_roles(settings, PLAYER_ROLES);
        environment.photo = find_photo(&environment.settings, services);
        environment.viewport = services.create_viewport(&self.game);
        environment.words = Rc::clone(&services.words);
        self.session.invalidate_drawings();
        self.pause_symbol = None;
    }

    /// Gives the board the input if it is visible, focused and not paused. When it loses the input,
    /// every control is released and a real-time game is paused. Returns whether it did in this call.
    pub fn update_running(&mut self, exposure: Exposure, services: &mut Services) -> bool {
        let can_run = services.input.is_focused && exposure != Exposure::Hidden && !self.is_paused;
        let has_input = can_run && exposure == Exposure::Visible;
        let has_lost_input = std::mem::replace(&mut self.had_input, has_input) && !has_input;
        if has_lost_input {
            self.release_controls(services);
            self.is_paused |= self.status.is_real_time;
        }
        // A dialog shows the board beside its colours, so a turn-based game's timer keeps running.
        let runs_under_dialog = !self.status.is_real_time && !self.is_replay();
        self.session.environment_mut().is_running = has_input || can_run && runs_under_dialog;
        has_lost_input
    }

    /// Draws the board, or a pause symbol while the clock of a game in progress is stopped, so
    /// that nobody can study a position for free.
    pub fn draw(&mut self, scene: &mut Scene) {
        let ViewEnvironment { is_running, viewport, .. } = *self.session.environment();
        let is_in_progress = self.session.game_time() > 0 && self.status.result.is_none();
        if is_running || !is_in_progress || self.is_replay() {
            return self.session.draw(scene);
        }
        let side = (viewport.size.x.min(viewport.size.y) * 0.3).ceil();
        let draw_symbol = || {
            let mut drawing = Drawing::new(Vec2::splat(side));
            drawing.fill_rect(drawing.bounds(), side / 2.0, viewport.theme.border);
            for x in [0.32, 0.55] {
                let bar =
                    Rect::from_origin(Vec2::new(x, 0.28) * side, Vec2::new(0.13, 0.44) * side);
                drawing.fill_rect(bar, side * 0.04, viewport.theme.surface);
            }
            drawing
        };
        let symbol = self.pause_symbol.get_or_insert_with(|| Arc::new(draw_symbol()));
        scene.add_layer(symbol, ((viewport.size - symbol.size) * 0.5).round());
    }

    pub fn release_controls(&mut self, services: &mut Services) {
        for name in services.input.release_all() {
            self.session.handle_input(Input::Release(name));
        }
    }

    pub fn cancel_search(&mut self, services: &mut Services) {
        let id = self.search_job.take();
        services.jobs.cancel_jobs(|job| Some(job.id) == id);
    }

    /// Executes the view's requests, and returns the settings that it changed, as names and values.
    pub fn process_requests(&mut self, services: &mut Services) -> Vec<(String, String)> {
        let mut changes = Vec::new();
        for request in std::mem::take(&mut self.session.environment_mut().requests) {
            match request {
                ViewRequest::StartSearch(payload) => {
                    self.cancel_search(services);
                    let request = JobRequest::Search { game: self.game.name().into(), payload };
                    self.search_job = Some(services.jobs.submit_job(JobKind::Search, request));
                }
                ViewRequest::CancelSearch => self.cancel_search(services),
                ViewRequest::SetSetting { name, value } => changes.push((name, value)),
                ViewRequest::MarkAssisted => {
                    let key =
                        Collection::Assisted.to_hashed_key(self.game.name(), &self.recording.id);
                    services.storage.write(key, &"");
                }
                ViewRequest::PlaySound(notes) => services.play_sound(&notes),
                ViewRequest::Announce(message) => {
                    services.effects.push(Effect::Announce(services.words.say(&message)));
                }
            }
        }
        changes
    }

    pub fn execute_command(&mut self, command: BoardCommand, services: &mut Services) {
        match command {
            BoardCommand::Pause if !self.is_paused => self.is_paused = true,
            BoardCommand::Pause | BoardCommand::Continue => {
                self.is_paused = false;
                if self.session.environment().replay_length == Some(self.session.game_time()) {
                    self.session.apply_jump(Jump::Seek(0));
                }
            }
            BoardCommand::Undo => self.session.apply_jump(Jump::Undo),
            BoardCommand::Redo => self.session.apply_jump(Jump::Redo),
            BoardCommand::Press(name) => {
                if let Some(control) = services.bindings.find_by_name(&name) {
                    self.session.handle_input(Input::Press(control.name));
                    self.session.handle_input(Input::Release(control.name));
                }
            }
            BoardCommand::Export(format) => {
                let request = ExportRequest {
                    puzzle: self.recording.puzzle.clone(),
                    picture: self.session.environment().photo.as_deref().cloned(),
                    ..create_export_request(self.settings(), &format, services)
                };
                services.jobs.submit_export(JobKind::Download, request, services.words.language());
            }
            BoardCommand::CopyLink => {
                services.effects.push(Effect::CopyText(format_link(&self.recording.id, services)));
                services.notices.show_notice(Message::new("link-copied"), None, services.now);
            }
            BoardCommand::Share => {
                share_game(&self.recording.id, self.session.to_challenge(), services)
            }
            BoardCommand::SaveReplay => {
                let stem = format!("{}-replay", self.game.name());
                download_json(&stem, self.to_recording().to_json(), services);
            }
        }
    }

    /// Returns the game so far, or the whole of a replay.
    pub fn to_recording(&self) -> Recording {
        if self.is_replay() { self.recording.clone() } else { self.session.to_recording() }
    }

    /// Updates [`Board::status`], and returns the statistics separately, because they change too
    /// often to rebuild the screen for.
    pub fn refresh_status(&mut self, services: &mut Services) -> Vec<Stat> {
        // Pressing a button ends a pause, the tutorial or a dialog, so those must not disable it.
        let is_running = std::mem::replace(&mut self.session.environment_mut().is_running, true);
        let mut status = self.session.compute_status();
        self.session.environment_mut().is_running = is_running;
        status.panel.art_pack.into_iter().for_each(|name| services.images.request_art_pack(name));
        let stats = std::mem::take(&mut status.panel.stats);
        services.is_screen_stale |= status != self.status || self.is_replay();
        self.status = status;
        stats
    }

    /// Returns when the game clock needs the next frame.
    pub fn compute_redraw(&self) -> Redraw {
        if !self.session.is_clock_running() {
            Redraw::OnEvent
        } else if self.status.is_real_time || self.is_replay() {
            Redraw::NextFrame
        } else {
            Redraw::At(self.session.environment().now + 1000 - self.session.game_time() % 1000)
        }
    }
}

fn find_photo(settings: &Settings, services: &mut Services) -> Option<Arc<Image>> {
    match services.images.poll_image(settings, &[Role::Appearance], &mut services.storage) {
        Poll::Ready(photo) => photo,
        Poll::Pending => None,
    }
}
