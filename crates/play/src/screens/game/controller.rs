//! The state of the game screen: generating, resuming and replacing the game on the board.

use std::task::Poll;

use quadrille_core::game::GeneratedPuzzle;
use quadrille_core::settings::{Kind, Role, split_id};
use quadrille_core::{Message, Settings};
use quadrille_session::{Challenge, Recording};

use super::active_game::ActiveGame;
use super::settings_form::{SettingsForm, Transaction};
use super::tutorial::{get_tutorial_key, is_tutorial_due};
use crate::catalogue::GameEntry;
use crate::command::{BoardCommand, Command, GameCommand};
use crate::error::AppResult;
use crate::host::Redraw;
use crate::protocol::JobRequest;
use crate::screens::board::{Board, Exposure, PLAYER_ROLES, PUZZLE_ROLES};
use crate::screens::race::Race;
use crate::screens::setting_widgets::RejectedChange;
use crate::services::Services;
use crate::services::jobs::JobKind;
use crate::services::saves::SaveList;
use crate::storage_key::StorageKey;

/// The oldest age for which a game's picture starts the easy preset.
const MAX_EASY_AGE: u8 = 8;

/// A puzzle that was requested.
struct GenerationRequest {
    transaction: Transaction,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    NewGame,
    /// A link, which resumes an unfinished game with the same id.
    Link,
    /// The player changed this setting to this value.
    Change(String, String),
}

/// A request that waits for its job, or else for its image.
struct PendingGeneration {
    request: GenerationRequest,
    has_job: bool,
}

pub struct GameScreen {
    pub game: GameEntry,
    pub active: Option<ActiveGame>,
    pub is_tutorial_visible: bool,
    /// Whether every setting is displayed beside the board.
    pub is_maker: bool,
    /// The value that the open form still shows, although it was rejected.
    pub rejected: Option<RejectedChange>,
    /// The race that starts when its puzzle is on the board.
    next_race: Option<Race>,
    form: SettingsForm,
    saves: SaveList,
    pending: Option<PendingGeneration>,
    /// The exports that wait for the pending puzzle.
    queued_exports: Vec<BoardCommand>,
}

impl GameScreen {
    /// Creates the screen with an empty board.
    pub fn new(game: GameEntry, Services { storage, .. }: &mut Services) -> Self {
        Self {
            game,
            active: None,
            is_tutorial_visible: false,
            is_maker: false,
            rejected: None,
            next_race: None,
            form: SettingsForm::load(game.schema, storage),
            saves: SaveList::load(game.name(), storage),
            pending: None,
            queued_exports: Vec::new(),
        }
    }

    pub fn is_generating(&self) -> bool {
        self.pending.is_some()
    }

    /// Returns the values that the form shows. A level or a name decides the size of its puzzle, so
    /// sizes are those of the board.
    pub fn get_form_settings(&self) -> Settings {
        let mut settings = self.begin_change().settings;
        if let (Some(ActiveGame { board, .. }), None) = (&self.active, &self.pending) {
            for size in
                self.game.schema.settings.iter().filter(|it| matches!(it.kind, Kind::Size { .. }))
            {
                _ = settings.set_value(size.name, board.settings().get_text(size.name));
            }
        }
        if let Some(rejected) = &self.rejected {
            _ = settings.set_with_dependents(&rejected.name, &rejected.value);
        }
        settings
    }

    pub fn execute_command(&mut self, command: GameCommand, services: &mut Services) -> AppResult {
        match command {
            GameCommand::New => self.start_new_game(services)?,
            GameCommand::Defaults => {
                let mut transaction = self.form.begin_change();
                transaction.reset_settings();
                transaction.settings.set_seed(services.random.generate_seed());
                self.request_puzzle(transaction, Origin::NewGame, services)?;
            }
            GameCommand::Again | GameCommand::Race => {
                let Some(ActiveGame { board, race, .. }) = &self.active else { return Ok(()) };
                let run = board.session.to_challenge().filter(|_| command == GameCommand::Race);
                let own_race = run.map(|run| Race::against_best(run, race.as_ref()));
                self.next_race = own_race.or_else(|| race.clone());
                let (settings, puzzle) = (board.settings().clone(), board.recording.puzzle.clone());
                self.start_game(GeneratedPuzzle { settings, puzzle }, services)?;
            }
            GameCommand::Resume(name) => _ = self.resume_save(&name, services),
            GameCommand::Help => (self.is_tutorial_visible, self.is_maker) = (true, false),
            GameCommand::CloseMaker => {
                self.is_maker = false;
                self.is_tutorial_visible = self
                    .active
                    .as_ref()
                    .is_some_and(|it| is_tutorial_due(&it.board, &services.storage));
            }
            GameCommand::GotIt => _ = self.resume_play(services),
        }
        Ok(())
    }

    /// Executes `command`. An export waits for a pending change, and fails after a rejected one,
    /// so that it always describes what the player last asked for.
    pub fn execute_board_command(&mut self, command: BoardCommand, services: &mut Services) {
        let is_export = Command::Board(command.clone()).is_export();
        match (&self.rejected, &mut self.active) {
            (Some(rejected), _) if is_export => services.notices.show_error(rejected.error.clone()),
            _ if is_export && self.pending.is_some() => {
                self.queued_exports.retain(|queued| *queued != command);
                self.queued_exports.push(command);
            }
            (_, Some(active)) => active.board.execute_command(command, services),
            (_, None) => {}
        }
    }

    /// Closes the tutorial and ends a pause. Returns whether the game was paused.
    pub fn resume_play(&mut self, services: &mut Services) -> bool {
        if std::mem::take(&mut self.is_tutorial_visible)
            && let Some(active) = &self.active
        {
            services.storage.write(get_tutorial_key(&active.board), &"");
            services.is_screen_stale = true;
        }
        let was_paused =
            self.active.as_mut().is_some_and(|it| std::mem::take(&mut it.board.is_paused));
        services.is_screen_stale |= was_paused;
        was_paused
    }

    /// Applies the consequences of the latest event.
    pub fn process_pending_changes(&mut self, exposure: Exposure, services: &mut Services) {
        if exposure != Exposure::UnderDialog && !self.is_maker {
            self.rejected = None;
        }
        let Some(active) = &mut self.active else { return };
        if let Some(race) = self.next_race.take_if(|_| self.pending.is_none()) {
            active.start_race(race, services);
        }
        let exposure = if self.is_tutorial_visible { Exposure::Hidden } else { exposure };
        if active.board.update_running(exposure, services) {
            active.save_game(&mut self.saves, services);
        }
        active.record_result(&mut self.saves, services);
        for (name, value) in active.board.process_requests(services) {
            if self.form.settings.get_text(&name) != value {
                _ = self.change_player_setting(&name, &value, services);
            }
        }
    }

    /// Runs [`ActiveGame::run_timers`] for the game on the board.
    pub fn run_timers(&mut self, is_animating: bool, services: &mut Services) -> Redraw {
        let Some(active) = &mut self.active else { return Redraw::OnEvent };
        active.run_timers(is_animating, &mut self.saves, services)
    }

    /// Releases every control and saves the game on the board.
    pub fn release_inputs_and_save(&mut self, services: &mut Services) {
        if let Some(active) = &mut self.active {
            active.board.release_controls(services);
            active.save_game(&mut self.saves, services);
        }
    }

    pub fn restyle_board(&mut self, services: &mut Services) {
        if let Some(active) = &mut self.active {
            active.board.restyle(&self.form.settings, services);
        }
    }

    /// Reloads the saves after another tab changed `keys`. If it saved the game on this board, the
    /// two continue as separate games.
    pub fn handle_storage_change(&mut self, keys: &[StorageKey], services: &mut Services) {
        self.saves = SaveList::load(self.game.name(), &mut services.storage);
        if let Some(active) = &mut self.active
            && keys.contains(&self.saves.get_key(&active.name))
        {
            active.name = services.storage.generate_name();
        }
    }

    /// Reloads the settings and saves after a backup or another tab has changed them.
    pub fn reload_stored_data(&mut self, services: &mut Services) {
        self.form.reload(&mut services.storage);
        self.saves = SaveList::load(self.game.name(), &mut services.storage);
    }

    /// Changes a setting, and starts a new game if it affects the puzzle. A rejected change is not
    /// stored, and leaves the game as it was.
    pub fn change_setting(
        &mut self,
        name: &str,
        value: &str,
        services: &mut Services,
    ) -> AppResult {
        self.rejected = None;
        let origin = Origin::Change(name.into(), value.into());
        let mut transaction = self.begin_change();
        let previous = transaction.settings.clone();
        transaction.set_setting(name, value).inspect_err(|error| {
            self.queued_exports.clear();
            self.reject_request(origin.clone(), error.clone().into());
        })?;
        let settings = &mut transaction.settings;
        let mut with_previous_puzzle = settings.clone();
        with_previous_puzzle.copy_roles(&previous, PUZZLE_ROLES);
        let setting = self.game.schema.settings.iter().find(|setting| setting.name == name);
        let is_new_mask =
            setting.is_some_and(|it| matches!(it.kind, Kind::Photo) && it.role != Role::Appearance);
        if with_previous_puzzle == *settings && !is_new_mask {
            return self.change_player_setting(name, value, services);
        }
        // Moving an end or switching a toggle modifies this puzzle, so it keeps its seed.
        let keeps_seed =
            setting.is_some_and(|it| matches!(it.kind, Kind::Seed | Kind::Point | Kind::Toggle));
        if !(keeps_seed && settings.is_set("seed")) {
            settings.set_seed(services.random.generate_seed());
        }
        self.request_puzzle(transaction, origin, services)
    }

    /// Commits a change that needs no new puzzle.
    fn change_player_setting(
        &mut self,
        name: &str,
        value: &str,
        services: &mut Services,
    ) -> AppResult {
        let mut transaction = self.form.begin_change();
        transaction.set_setting(name, value)?;
        if let Some(pending) = &mut self.pending {
            pending.request.transaction.settings.set_with_dependents(name, value)?;
        }
        self.form.commit(transaction, None, &mut services.storage);
        self.restyle_board(services);
        services.is_screen_stale = true;
        Ok(())
    }

    /// Returns the pending transaction, which later changes extend, or else a new one.
    fn begin_change(&self) -> Transaction {
        let pending = self.pending.as_ref().map(|pending| pending.request.transaction.clone());
        pending.unwrap_or_else(|| self.form.begin_change())
    }

    /// Fills an empty board with the newest save that opens, or else with a new game.
    pub fn resume_or_start(&mut self, services: &mut Services) -> AppResult {
        while self.active.is_none() && !self.is_generating() {
            let Some(save) = self.saves.summaries.first() else {
                return self.start_new_game(services);
            };
            self.form.is_resumed = self.resume_save(&save.name.clone(), services);
        }
        Ok(())
    }

    /// Like [`Self::resume_or_start`], but a child who has changed no puzzle setting starts with
    /// the easy preset, and stays at the level of a resumed game.
    pub fn resume_or_start_easy(&mut self, services: &mut Services) -> AppResult {
        let is_child = services.profiles.active_age().is_none_or(|age| age <= MAX_EASY_AGE);
        let is_default = is_child && self.form.matches_stored(&Settings::new(self.game.schema));
        if is_default && self.saves.summaries.is_empty() && self.game.has_preset("easy") {
            return self.start_query("preset=easy", false, services);
        }
        self.resume_or_start(services)?;
        self.form.is_resumed &= !is_default;
        Ok(())
    }

    pub fn open_maker(&mut self, services: &mut Services) -> AppResult {
        (self.is_maker, self.is_tutorial_visible) = (true, false);
        self.resume_or_start(services)?;
        self.form.is_resumed = false;
        Ok(())
    }

    /// Opens the game of a link's `query`, and races any run in it. A damaged run is an error, but
    /// its game still opens.
    pub fn open_link(&mut self, query: &str, services: &mut Services) -> AppResult {
        let route = format!("{}?{query}", self.game.name());
        let (id, challenge) = Challenge::split_route(&route);
        self.open_query(split_id(id).1, services)?;
        let Some(challenge) = challenge.transpose()? else { return Ok(()) };
        self.open_race(Race::new(challenge, false), services)
    }

    /// Starts `race` once its puzzle is on the board, restarting that puzzle if it is finished.
    fn open_race(&mut self, race: Race, services: &mut Services) -> AppResult {
        if !self.is_generating() && self.active.as_ref().is_some_and(ActiveGame::has_ended) {
            self.execute_command(GameCommand::Again, services)?;
        }
        self.next_race = Some(race);
        Ok(())
    }

    /// Starts the puzzle of the player's own `recording`, against its ghost.
    pub fn race_recording(&mut self, recording: Recording, services: &mut Services) -> AppResult {
        let settings = recording.parse_settings(self.game.schema)?;
        self.next_race = Some(Race::new(Challenge::from_recording(&recording), true));
        self.form.show_game(&settings, &mut services.storage);
        self.start_game(GeneratedPuzzle { settings, puzzle: recording.puzzle }, services)
    }

    /// Resumes the game that `query` identifies, or else generates it.
    fn open_query(&mut self, query: &str, services: &mut Services) -> AppResult {
        if self.resume_id(&format!("{}?{query}", self.game.name()), services) {
            return Ok(());
        }
        self.start_query(query, true, services).inspect_err(|_| _ = self.resume_or_start(services))
    }

    /// Generates the puzzle of `query`, whatever the form shows, in the player's own colours.
    pub fn start_query(
        &mut self,
        query: &str,
        is_link: bool,
        services: &mut Services,
    ) -> AppResult {
        let mut transaction = self.form.begin_default_game();
        transaction.settings.apply_query(query)?;
        transaction.settings.validate()?;
        if !transaction.settings.is_set("seed") {
            transaction.settings.set_seed(services.random.generate_seed());
        }
        self.request_puzzle(
            transaction,
            if is_link { Origin::Link } else { Origin::NewGame },
            services,
        )
    }

    fn start_new_game(&mut self, services: &mut Services) -> AppResult {
        let mut transaction =
            if self.is_generating() { self.begin_change() } else { self.form.begin_new_game() };
        transaction.settings.set_seed(services.random.generate_seed());
        let settings = transaction.settings.clone();
        self.generate_puzzle(transaction, Origin::NewGame, services).inspect_err(|_| {
            // Settings that no longer generate, as after their photo is removed, must not block play.
            self.start_fallback(self.form.begin_recovery(&settings), services);
        })
    }

    fn request_puzzle(
        &mut self,
        transaction: Transaction,
        origin: Origin,
        services: &mut Services,
    ) -> AppResult {
        self.generate_puzzle(transaction, origin.clone(), services).inspect_err(|error| {
            self.reject_request(origin, error.clone().into());
            self.abandon_generation(services);
        })
    }

    fn generate_puzzle(
        &mut self,
        transaction: Transaction,
        origin: Origin,
        services: &mut Services,
    ) -> AppResult {
        (self.pending, self.rejected) = (None, None);
        services.jobs.cancel_jobs(|job| job.kind == JobKind::Generation);
        let mut settings = transaction.settings.clone();
        settings.validate()?;
        let request = GenerationRequest { transaction, origin };
        let image = services.images.poll_image(&settings, PUZZLE_ROLES, &mut services.storage);
        if let Poll::Ready(image) = &image {
            if let Some(puzzle) = (self.game.generate_puzzle)(&mut settings, image.as_deref())? {
                return self.commit_request(
                    request,
                    GeneratedPuzzle { settings, puzzle },
                    services,
                );
            }
            let (game, snapshot) = (self.game.name().into(), settings.to_snapshot());
            services.jobs.submit_job(JobKind::Generation, JobRequest::Generate { game, snapshot });
        }
        self.pending = Some(PendingGeneration { request, has_job: image.is_ready() });
        Ok(())
    }

    /// Continues a generation that waits for an image, after one has arrived.
    pub fn retry_generation(&mut self, services: &mut Services) -> AppResult {
        let Some(pending) = self.pending.take_if(|pending| !pending.has_job) else { return Ok(()) };
        self.request_puzzle(pending.request.transaction, pending.request.origin, services)
    }

    /// Starts the `puzzle` that a job generated, whose resolved settings are `snapshot`.
    pub fn finish_generation(
        &mut self,
        snapshot: &str,
        puzzle: String,
        services: &mut Services,
    ) -> AppResult {
        let Some(PendingGeneration { request, .. }) = self.pending.take() else { return Ok(()) };
        let settings = Settings::from_snapshot(self.game.schema, snapshot)?;
        self.commit_request(request, GeneratedPuzzle { settings, puzzle }, services)
    }

    /// Rejects the pending request, whose job or image failed with `error`.
    pub fn fail_generation(&mut self, error: Message, services: &mut Services) {
        if let Some(pending) = self.pending.take() {
            self.reject_request(pending.request.origin, error);
            self.abandon_generation(services);
        }
    }

    /// Drops the pending request and the exports that wait for it.
    pub fn cancel_generation(&mut self, services: &mut Services) {
        (self.pending, self.queued_exports) = (None, Vec::new());
        services.jobs.cancel_jobs(|job| job.kind == JobKind::Generation);
    }

    fn reject_request(&mut self, origin: Origin, error: Message) {
        if let Origin::Change(name, value) = origin {
            let error = self.game.schema.label_settings(error);
            self.rejected = Some(RejectedChange { name, value, error });
        }
    }

    fn abandon_generation(&mut self, services: &mut Services) {
        self.cancel_generation(services);
        if self.active.is_none() {
            self.start_fallback(self.form.begin_default_game(), services);
        }
    }

    /// Starts a default puzzle, which always generates. The caller reports the original error.
    fn start_fallback(&mut self, mut transaction: Transaction, services: &mut Services) {
        self.queued_exports.clear();
        transaction.settings.set_seed(services.random.generate_seed());
        _ = self.generate_puzzle(transaction, Origin::NewGame, services);
    }

    /// Commits the settings of `request`, starts its `puzzle`, and runs the queued exports.
    fn commit_request(
        &mut self,
        request: GenerationRequest,
        puzzle: GeneratedPuzzle,
        services: &mut Services,
    ) -> AppResult {
        let (id, exports) = (puzzle.settings.to_id(), std::mem::take(&mut self.queued_exports));
        let is_link = matches!(request.origin, Origin::Link);
        let mut transaction = request.transaction;
        if is_link {
            self.form.restore_hints(&mut transaction.settings, &id, &mut services.storage);
        }
        transaction.settings.set_seed(puzzle.settings.seed());
        self.form.commit(transaction, Some(&id), &mut services.storage);
        if is_link && self.resume_id(&id, services) {
            self.restyle_board(services);
        } else {
            self.start_game(puzzle, services)?;
        }
        exports.into_iter().for_each(|command| self.execute_board_command(command, services));
        Ok(())
    }

    fn start_game(&mut self, puzzle: GeneratedPuzzle, services: &mut Services) -> AppResult {
        let (settings, recording) = (puzzle.settings.clone(), Recording::from_puzzle(puzzle));
        let previous =
            self.replace_game(services.storage.generate_name(), settings, recording, services)?;
        if let Some(previous) = previous.filter(ActiveGame::is_resumable) {
            let command = Some(GameCommand::Resume(previous.name).into());
            services.notices.show_notice(Message::new("new-game-started"), command, services.now);
        }
        Ok(())
    }

    /// Keeps or resumes the game `id`, and returns whether there was one.
    fn resume_id(&mut self, id: &str, services: &mut Services) -> bool {
        let save = self.saves.summaries.iter().find(|save| save.id == id);
        self.active.as_ref().is_some_and(|active| active.board.recording.id == id)
            || save.map(|save| save.name.clone()).is_some_and(|it| self.resume_save(&it, services))
    }

    /// Resumes the save `name`, and returns whether it opened. A damaged save is quarantined.
    fn resume_save(&mut self, name: &str, services: &mut Services) -> bool {
        if let Some(recording) = self.saves.read_save(name, &mut services.storage) {
            let settings = recording.parse_settings(self.game.schema);
            let result = settings.and_then(|settings| {
                self.replace_game(name.into(), settings.clone(), recording, services)?;
                self.form.show_game(&settings, &mut services.storage);
                Ok(())
            });
            match result {
                Ok(()) => return true,
                Err(error) => services.storage.quarantine_entry(&self.saves.get_key(name), error),
            }
        }
        self.saves = SaveList::load(self.game.name(), &mut services.storage);
        false
    }

    /// Puts `recording` on the board, and returns the game that it replaces, which is saved.
    fn replace_game(
        &mut self,
        name: String,
        mut settings: Settings,
        recording: Recording,
        services: &mut Services,
    ) -> AppResult<Option<ActiveGame>> {
        settings.copy_roles(&self.form.settings, PLAYER_ROLES);
        let previous = self.active.as_ref().map(|active| &active.board);
        let mut board = Board::open(self.game, settings, recording, false, previous, services)?;
        board.is_paused = board.status.is_real_time && !board.recording.state.is_empty();
        self.release_inputs_and_save(services);
        self.cancel_generation(services);
        services.jobs.cancel_jobs(|job| job.kind == JobKind::Search);
        self.is_tutorial_visible = !self.is_maker && is_tutorial_due(&board, &services.storage);
        services.notices.dismiss_transient();
        services.is_screen_stale = true;
        Ok(self.active.replace(ActiveGame::new(board, name)))
    }
}

#[cfg(test)]
mod tests {
    use quadrille_core::game::Input;

    use super::*;
    use crate::storage_key::Collection;
    use crate::test_game::create_services;

    fn open_screen(services: &mut Services) -> GameScreen {
        let mut screen = GameScreen::new(services.catalogue.games[0], services);
        screen.resume_or_start(services).unwrap();
        screen.process_pending_changes(Exposure::Visible, services);
        screen
    }

    fn get_board(screen: &mut GameScreen) -> &mut Board {
        &mut screen.active.as_mut().unwrap().board
    }

    fn play_moves(screen: &mut GameScreen, count: usize, services: &mut Services) {
        (0..count).for_each(|_| get_board(screen).session.handle_input(Input::Press("add")));
        screen.process_pending_changes(Exposure::Visible, services);
    }

    #[test]
    fn a_covered_game_is_saved_and_a_finished_one_becomes_a_record() {
        let mut services = create_services();
        let mut screen = open_screen(&mut services);
        play_moves(&mut screen, 2, &mut services);
        screen.process_pending_changes(Exposure::Hidden, &mut services);

        let mut screen = open_screen(&mut services);
        assert_eq!(get_board(&mut screen).to_recording().state, "2");
        play_moves(&mut screen, 1, &mut services);
        let count_items = |collection| services.storage.list_names(collection, "count").len();
        assert_eq!([Collection::Save, Collection::Record].map(count_items), [0, 1]);
    }

    #[test]
    fn only_a_puzzle_setting_starts_a_new_game() {
        let mut services = create_services();
        let mut screen = open_screen(&mut services);
        play_moves(&mut screen, 1, &mut services);
        screen.change_setting("grid", "on", &mut services).unwrap();
        assert!(get_board(&mut screen).session.has_actions());
        assert!(get_board(&mut screen).settings().is_on("grid"));
        screen.change_setting("target", "5", &mut services).unwrap();
        assert!(!get_board(&mut screen).session.has_actions());
        assert!(services.notices.current().unwrap().undo_command.is_some());
    }

    #[test]
    fn a_slow_generation_keeps_the_old_game_until_its_job_finishes() {
        let mut services = create_services();
        let mut screen = open_screen(&mut services);
        screen.open_link("target=9&seed=1", &mut services).unwrap();
        assert!(screen.is_generating() && get_board(&mut screen).recording.puzzle == "3");
        screen.finish_generation("target=9&seed=1", "9".into(), &mut services).unwrap();
        assert_eq!(get_board(&mut screen).recording.id, "count?target=9&seed=1");
    }
}
