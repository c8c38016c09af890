//! The navigation stack, and the routes that open its pages.

use quadrille_core::settings::split_id;
use quadrille_session::Recording;

use super::page::{Content, Dialog, Page};
use crate::catalogue::GameEntry;
use crate::command::{FormCommand, NavigationCommand};
use crate::error::{AppResult, Error};
use crate::host::Effect;
use crate::screens::dialogs::{RecordsDialog, SettingsDialog};
use crate::screens::form::FormScreen;
use crate::screens::game::GameScreen;
use crate::screens::journey::{MapScreen, StageRoute, StageRun, create_daily_query, load_progress};
use crate::screens::profiles::PROFILES_ROUTE;
use crate::screens::replay::ReplayScreen;
use crate::services::Services;
use crate::services::bindings::Bindings;
use crate::services::jobs::JobKind;
use crate::services::records::read_replay;

/// A stack of pages. A route replaces the whole stack; a replay is pushed, and returns to the page
/// that opened it. Popping the last page leads home.
#[derive(Default)]
pub struct Navigation {
    pub top: Page,
    below: Vec<Page>,
    /// The route in the address bar, or `None` if the user has replaced it.
    shown_route: Option<String>,
    /// Whether the next route is a new entry in the browser's history.
    is_new_history_entry: bool,
}

impl Navigation {
    /// Returns every page, from the bottom.
    pub fn iter_pages(&mut self) -> impl Iterator<Item = &mut Page> {
        self.below.iter_mut().chain([&mut self.top])
    }

    /// Returns the one game screen in the stack, even if a replay covers it.
    pub fn find_game_screen(&mut self) -> Option<&mut GameScreen> {
        self.iter_pages().find_map(Page::as_game_screen)
    }

    pub fn execute_command(
        &mut self,
        command: NavigationCommand,
        services: &mut Services,
    ) -> AppResult {
        match command {
            NavigationCommand::Home => self.open_route("", services)?,
            NavigationCommand::Open(name) if let Ok(game) = services.catalogue.find_game(&name) => {
                self.enter_game(game, services).resume_or_start_easy(services)?;
            }
            NavigationCommand::Open(name) | NavigationCommand::Play(name) => {
                self.open_route(&name, services)?;
            }
            NavigationCommand::Make(name) => {
                self.enter_game(services.catalogue.find_game(&name)?, services)
                    .open_maker(services)?;
            }
            NavigationCommand::Easy(name) => {
                let game = services.catalogue.find_game(&name)?;
                self.enter_game(game, services).start_query("preset=easy", false, services)?;
            }
            NavigationCommand::Daily(name) => {
                let game = services.catalogue.find_game(&name)?;
                let query = create_daily_query(game.name(), services);
                self.enter_game(game, services).start_query(&query, true, services)?;
            }
            NavigationCommand::Settings => {
                self.top.dialog = Some(Dialog::Settings(SettingsDialog::default()));
            }
            NavigationCommand::Records => {
                let dialog = self.top.find_game().map(|game| RecordsDialog::load(game, services));
                self.top.dialog = dialog.map(|dialog| Dialog::Records(dialog.into()));
            }
            NavigationCommand::Close | NavigationCommand::KeepData => self.top.close_dialog(),
            NavigationCommand::Profiles => self.open_route(PROFILES_ROUTE, services)?,
            NavigationCommand::Watch => {
                if let Some(board) = self.top.find_board() {
                    let recording = board.to_recording();
                    self.open_replay(recording, services)?;
                }
            }
            NavigationCommand::WatchRecord(name) => {
                if let Some(game) = self.top.find_game() {
                    let recording = read_replay(game.name(), &name, &mut services.storage);
                    self.open_replay(recording.ok_or(Error::NoReplay)?, services)?;
                }
            }
            NavigationCommand::RaceRecord(name) => {
                if let Some(game) = self.top.find_game() {
                    let recording = read_replay(game.name(), &name, &mut services.storage);
                    let recording = recording.ok_or(Error::NoReplay)?;
                    self.enter_game(game, services).race_recording(recording, services)?;
                }
            }
            NavigationCommand::StopWatching => {
                if matches!(self.top.content, Content::Replay(_)) {
                    self.pop_page(services);
                    self.top.as_game_screen().map_or(Ok(()), |it| it.resume_or_start(services))?;
                }
            }
        }
        Ok(())
    }

    /// Opens a `route` that is already in the address bar and in the browser's history.
    pub fn follow_address(&mut self, route: &str, services: &mut Services) -> AppResult {
        let result = self.open_route(route, services);
        (self.shown_route, self.is_new_history_entry) = (None, false);
        result
    }

    /// Opens `route`. An invalid one is an error, and still leaves a usable screen.
    pub fn open_route(&mut self, route: &str, services: &mut Services) -> AppResult {
        let (name, query) = split_id(route);
        match name {
            _ if services.catalogue.journey.is_none() => {}
            "journey" => return self.open_journey(StageRoute::from_query(query), services),
            "album" => {
                self.clear_stack(services);
                self.top.content = Content::Album;
                return Ok(());
            }
            _ => {}
        }
        if name == PROFILES_ROUTE {
            self.clear_stack(services);
            self.top.content = Content::Profiles;
            return Ok(());
        }
        if let Some(schema) = services.catalogue.list_forms().iter().find(|it| it.name == name) {
            self.clear_stack(services);
            let mut form = FormScreen::new(schema, services);
            let result = form.execute_command(FormCommand::Shuffle, services);
            self.top.content = Content::Form(form);
            return result;
        }
        match services.catalogue.find_game(name) {
            Ok(game) if query.is_empty() => {
                self.enter_game(game, services).resume_or_start(services)
            }
            Ok(game) => self.enter_game(game, services).open_link(query, services),
            Err(error) => {
                self.clear_stack(services);
                Ok(name.is_empty().ok_or(error)?)
            }
        }
    }

    /// Opens the stage `target`, or the journey's map if that is `None` or locked.
    pub fn open_journey(
        &mut self,
        target: Option<StageRoute>,
        services: &mut Services,
    ) -> AppResult {
        let Some(journey) = services.catalogue.journey else { return Ok(()) };
        self.clear_stack(services);
        let Some(target) = target.filter(|it| it.stage <= load_progress(services).next_stage)
        else {
            self.top.content = Content::Map(MapScreen::new(journey, services).into());
            return Ok(());
        };
        let run = StageRun::new(journey, target, services);
        self.open_route(&run.create_link(), services)?;
        self.top.stage = Some(run);
        Ok(())
    }

    /// Brings the screen of `game` to the top, with no dialog. A new screen has an empty board.
    pub fn enter_game(&mut self, game: GameEntry, services: &mut Services) -> &mut GameScreen {
        if self.find_game_screen().is_none_or(|screen| screen.game.name() != game.name()) {
            self.clear_stack(services);
            self.top.content = Content::Game(GameScreen::new(game, services).into());
        }
        while !self.below.is_empty() {
            self.pop_page(services);
        }
        self.top.dialog = None;
        self.top.as_game_screen().expect("a game screen is always the bottom page")
    }

    /// Pushes a replay of `recording`, in place of any replay that is open.
    pub fn open_replay(&mut self, recording: Recording, services: &mut Services) -> AppResult {
        let content = Content::Replay(ReplayScreen::open(recording, services)?.into());
        if let Some(screen) = self.top.as_game_screen() {
            screen.cancel_generation(services);
        }
        match std::mem::replace(&mut self.top, Page { content, ..Page::default() }) {
            page @ Page { content: Content::Replay(_), .. } => page.close(services),
            page => self.below.push(page),
        }
        let get_name = |page: &Page| page.find_game().map(|game| game.name());
        self.is_new_history_entry = self.below.last().and_then(get_name) != get_name(&self.top);
        services.input.is_focused = true;
        services.notices.dismiss_transient();
        Ok(())
    }

    fn pop_page(&mut self, services: &mut Services) {
        std::mem::replace(&mut self.top, self.below.pop().unwrap_or_default()).close(services);
    }

    /// Closes every page, which leaves the home screen. Only downloads continue.
    fn clear_stack(&mut self, services: &mut Services) {
        (0..=self.below.len()).for_each(|_| self.pop_page(services));
        services.jobs.cancel_jobs(|job| job.kind != JobKind::Download);
        services.notices.dismiss_transient();
        self.is_new_history_entry = true;
    }

    pub fn restyle_boards(&mut self, services: &mut Services) {
        self.iter_pages().for_each(|page| page.restyle_board(services));
    }

    /// Applies the consequences of the latest event to the pages, the bindings and the address.
    pub fn process_pending_changes(&mut self, services: &mut Services) {
        self.below.iter_mut().for_each(|page| page.process_pending_changes(false, services));
        self.top.process_pending_changes(true, services);
        if let Some(game) = self.top.find_game().filter(|it| it.name() != services.bindings.game) {
            services.bindings = Bindings::load(game.name(), game.controls, &mut services.storage);
        }
        // A link stays in the address bar while its puzzle is generated.
        let is_generating = self.top.as_game_screen().is_some_and(|screen| screen.is_generating());
        let (route, push) = (self.top.get_route(), std::mem::take(&mut self.is_new_history_entry));
        if self.shown_route.as_deref() != Some(route) && (push || !is_generating) {
            self.shown_route = Some(route.into());
            services.effects.push(Effect::SetRoute { route: route.into(), push });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::{create_recording, create_services};

    #[test]
    fn leaving_a_replay_returns_to_the_page_and_dialog_that_opened_it() {
        for route in ["", "count?target=5&seed=7"] {
            let (mut navigation, mut services) = (Navigation::default(), create_services());
            navigation.open_route(route, &mut services).unwrap();
            navigation.execute_command(NavigationCommand::Settings, &mut services).unwrap();
            (0..2).for_each(|_| navigation.open_replay(create_recording(), &mut services).unwrap());
            assert_eq!(navigation.top.get_route(), create_recording().id);
            navigation.execute_command(NavigationCommand::StopWatching, &mut services).unwrap();
            assert_eq!(navigation.top.get_route(), route);
            assert!(navigation.top.dialog.is_some());
        }
    }

    #[test]
    fn a_command_adds_a_history_entry_and_a_corrected_address_does_not() {
        let (mut navigation, mut services) = (Navigation::default(), create_services());
        assert!(navigation.follow_address("chess", &mut services).is_err());
        navigation.process_pending_changes(&mut services);
        navigation.open_route("count?seed=7", &mut services).unwrap();
        navigation.process_pending_changes(&mut services);
        let routes = [("", false), ("count?seed=7", true)];
        let expected = routes.map(|(route, push)| Effect::SetRoute { route: route.into(), push });
        assert_eq!(services.effects, expected);
    }
}
