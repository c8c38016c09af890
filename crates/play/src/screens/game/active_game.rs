//! The game on the board: autosave, then its record and its celebration.

use quadrille_core::game::{MetricValue, Note};
use quadrille_core::{Message, Millis};

use super::confetti::Confetti;
use crate::host::{Effect, Redraw};
use crate::screens::board::Board;
use crate::screens::race::Race;
use crate::services::Services;
use crate::services::records::{Leaderboard, Record, RecordList, store_game};
use crate::services::saves::{SaveList, StoredGame, get_lineage};
use crate::storage_key::StorageKey;

/// A change is saved immediately, but no sooner than this after the previous save.
const MIN_SAVE_INTERVAL: Millis = 500;
/// The longest time that the outcome waits for the last move's animation.
const MAX_OUTCOME_DELAY: Millis = 1200;
const FANFARE: &[Note] = &[Note(72, 90), Note(76, 90), Note(79, 90), Note(84, 320)];

pub struct ActiveGame {
    pub board: Board,
    /// The name of its save.
    pub name: String,
    pub race: Option<Race>,
    pub is_outcome_visible: bool,
    /// The titles of the leaderboards that it leads, with its values.
    pub new_records: Vec<(Message, MetricValue)>,
    pub confetti: Option<Confetti>,
    /// The name of its record, until that is ranked against the others.
    unranked_name: Option<String>,
    save_time: Option<Millis>,
    end_time: Option<Millis>,
}

impl ActiveGame {
    pub fn new(board: Board, name: String) -> Self {
        let (new_records, confetti, unranked_name, save_time, end_time) = Default::default();
        Self {
            board,
            name,
            race: None,
            is_outcome_visible: false,
            new_records,
            confetti,
            unranked_name,
            save_time,
            end_time,
        }
    }

    /// Starts `race`, unless its puzzle failed to generate and another is on the board.
    pub fn start_race(&mut self, race: Race, services: &mut Services) {
        if race.challenge.id == self.board.recording.id {
            match self.board.session.start_race(&race.challenge) {
                Ok(()) => self.race = Some(race),
                Err(error) => services.notices.show_error(error),
            }
            services.is_screen_stale = true;
        }
    }

    /// Returns the route that opens this game, and its race, again.
    pub fn get_route(&self) -> &str {
        self.race.as_ref().map_or(&self.board.recording.id, |race| &race.route)
    }

    pub fn has_ended(&self) -> bool {
        self.end_time.is_some()
    }

    /// Returns whether the game is unfinished and was saved since it was opened.
    pub fn is_resumable(&self) -> bool {
        self.save_time.is_some() && !self.has_ended()
    }

    /// Saves the game if it has begun, or records it if it has ended.
    pub fn save_game(&mut self, saves: &mut SaveList, services: &mut Services) {
        self.record_result(saves, services);
        self.board.session.environment_mut().has_unsaved_changes = false;
        if self.board.session.has_actions() && !self.has_ended() {
            self.save_time = Some(services.now);
            let (timestamp, recording) = (services.get_unix_time(), self.board.to_recording());
            saves.write_save(
                &self.name,
                StoredGame { timestamp, recording },
                &mut services.storage,
            );
        }
    }

    /// Replaces the save with a record, once, if the game has ended.
    pub fn record_result(&mut self, saves: &mut SaveList, services: &mut Services) {
        let result = self.board.session.compute_result();
        if self.has_ended() && result.is_none() {
            self.reopen_game(services);
        }
        let Some(result) = result.filter(|_| !self.has_ended()) else { return };
        self.end_time = Some(services.now);
        let recording = self.board.to_recording();
        // Another tab may finish the same save, so a record has a name of its own.
        let name = format!("{}-{}", get_lineage(&self.name), services.storage.generate_name());
        let record = Record {
            name: name.clone(),
            id: recording.id.clone(),
            timestamp: services.get_unix_time().max(1),
            date: services.preferences.system.today.clone(),
            assisted: recording.assisted,
            scores: result.scores,
        };
        let (game, series) = (self.board.game.name(), self.board.session.compute_series());
        store_game(game, record, recording, &mut services.storage);
        saves.remove_save(&self.name, &mut services.storage);
        if series.wins.len() > 1 {
            services.storage.write(StorageKey::Series(game.into()), &series);
        }
        services.effects.extend(result.won.then_some(Effect::PersistStorage));
        self.unranked_name = Some(name);
        self.rank_record(services);
    }

    /// Finds the leaderboards that the new record leads, once the game's records are loaded.
    fn rank_record(&mut self, Services { storage, .. }: &mut Services) {
        let game = self.board.game.name();
        let is_loaded = |_: &mut String| storage.request_entries(&RecordList::get_prefix(game));
        let Some(name) = self.unranked_name.take_if(is_loaded) else { return };
        let list = RecordList::load(game, storage);
        for leaderboard in Leaderboard::group_records(&list.records) {
            if let Some(&(record, metric)) = leaderboard.rank_results(false).first()
                && record.name == name
                && metric.value() > 0
            {
                self.new_records.push((leaderboard.format_title(), metric));
            }
        }
    }

    /// Continues after the end was undone. The record stays, so the game needs a new name.
    fn reopen_game(&mut self, services: &mut Services) {
        (self.end_time, self.is_outcome_visible, self.new_records, self.confetti) =
            Default::default();
        (self.name, services.is_screen_stale) = (services.storage.generate_name(), true);
    }

    /// Shows the outcome and saves, when they are due. Returns when the next frame is needed.
    pub fn run_timers(
        &mut self,
        is_animating: bool,
        saves: &mut SaveList,
        services: &mut Services,
    ) -> Redraw {
        let now = services.now;
        self.confetti.take_if(|confetti| confetti.is_over(now));
        self.rank_record(services);
        if self.unranked_name.is_none()
            && self.end_time.is_some_and(|time| !is_animating || now >= time + MAX_OUTCOME_DELAY)
        {
            self.show_outcome(services);
        }
        if self.get_autosave_time().is_some_and(|time| time <= now) {
            self.save_game(saves, services);
        }
        match self.confetti {
            Some(_) => Redraw::NextFrame,
            None => self.get_autosave_time().map_or(Redraw::OnEvent, Redraw::At),
        }
    }

    fn get_autosave_time(&self) -> Option<Millis> {
        let time = self.save_time.map_or(0, |time| time + MIN_SAVE_INTERVAL);
        self.board.session.environment().has_unsaved_changes.then_some(time)
    }

    fn show_outcome(&mut self, services: &mut Services) {
        if !std::mem::replace(&mut self.is_outcome_visible, true)
            && let Some(result) = self.board.session.compute_result()
        {
            services.is_screen_stale = true;
            services.effects.push(Effect::Announce(services.words.say(&result.headline)));
            if result.won || !self.new_records.is_empty() {
                let viewport = services.create_viewport(&self.board.game);
                self.confetti =
                    (!viewport.reduced_motion).then(|| Confetti::new(services.now, &viewport));
                services.play_sound(FANFARE);
            }
        }
    }
}
