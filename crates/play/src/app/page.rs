//! One entry of the navigation stack: a screen, and the dialog over it.

use quadrille_core::settings::Schema;

use crate::catalogue::GameEntry;
use crate::command::NavigationCommand;
use crate::screen::{Screen, Widget, WidgetKind, icons};
use crate::screens::board::{Board, Exposure};
use crate::screens::dialogs::{
    ConfirmationDialog, RecordsDialog, SettingsDialog, build_storage_dialog,
};
use crate::screens::form::FormScreen;
use crate::screens::game::{GameScreen, build_game_screen};
use crate::screens::home::build_home_screen;
use crate::screens::journey::{MapScreen, StageRun, build_album_screen, record_daily_win};
use crate::screens::profiles::{PROFILES_ROUTE, build_profile_editor, build_profiles_screen};
use crate::screens::replay::ReplayScreen;
use crate::services::Services;
use crate::services::settings::load_settings;

#[derive(Default)]
pub enum Content {
    #[default]
    Home,
    Profiles,
    Form(FormScreen),
    Game(Box<GameScreen>),
    Replay(Box<ReplayScreen>),
    Map(Box<MapScreen>),
    Album,
}

pub enum Dialog {
    Settings(SettingsDialog),
    Records(Box<RecordsDialog>),
    Storage,
    /// With the dialog to return to.
    Confirmation(Box<ConfirmationDialog>, Option<Box<Dialog>>),
    /// Edits the profile with this id.
    Profile(String),
}

#[derive(Default)]
pub struct Page {
    pub content: Content,
    pub dialog: Option<Dialog>,
    /// The stage of the journey that the game screen is playing.
    pub stage: Option<StageRun>,
}

impl Page {
    pub fn find_game(&self) -> Option<GameEntry> {
        match &self.content {
            Content::Game(screen) => Some(screen.game),
            Content::Replay(screen) => Some(screen.board.game),
            _ => None,
        }
    }

    pub fn find_board(&mut self) -> Option<&mut Board> {
        match &mut self.content {
            Content::Game(screen) => Some(&mut screen.active.as_mut()?.board),
            Content::Replay(screen) => Some(&mut screen.board),
            _ => None,
        }
    }

    pub fn as_game_screen(&mut self) -> Option<&mut GameScreen> {
        if let Content::Game(screen) = &mut self.content { Some(screen) } else { None }
    }

    pub fn as_settings_dialog(&mut self) -> Option<&mut SettingsDialog> {
        if let Some(Dialog::Settings(dialog)) = &mut self.dialog { Some(dialog) } else { None }
    }

    pub fn cancel_rebind(&mut self) {
        if let Some(dialog) = self.as_settings_dialog() {
            dialog.rebinding = None;
        }
    }

    /// Returns the schema of the settings that this page edits.
    pub fn find_schema(&self) -> Option<&'static Schema> {
        if let Content::Form(screen) = &self.content {
            return Some(screen.schema());
        }
        self.find_game().map(|game| game.schema)
    }

    /// Returns the route that opens this page again.
    pub fn get_route(&self) -> &str {
        match &self.content {
            _ if let Some(stage) = &self.stage => &stage.route,
            Content::Home => "",
            Content::Map(_) => "journey",
            Content::Album => "album",
            Content::Profiles => PROFILES_ROUTE,
            Content::Form(screen) => screen.schema().name,
            Content::Game(screen) => {
                screen.active.as_ref().map_or(screen.game.name(), |it| it.get_route())
            }
            Content::Replay(screen) => &screen.board.recording.id,
        }
    }

    /// Applies the consequences of the latest event. `is_top` is false under another page.
    pub fn process_pending_changes(&mut self, is_top: bool, services: &mut Services) {
        let exposure = match self.dialog {
            _ if !is_top => Exposure::Hidden,
            Some(_) => Exposure::UnderDialog,
            None => Exposure::Visible,
        };
        if !services.input.is_focused {
            self.cancel_rebind();
        }
        match &mut self.content {
            Content::Game(screen) => {
                screen.process_pending_changes(exposure, services);
                self.stage.take_if(|stage| !stage.update(screen, services));
                record_daily_win(screen, services);
            }
            Content::Replay(screen) => {
                screen.board.update_running(exposure, services);
                screen.board.process_requests(services);
            }
            _ => {}
        }
    }

    /// Applies the current viewport, language, settings and photo to the board.
    pub fn restyle_board(&mut self, services: &mut Services) {
        match &mut self.content {
            Content::Game(screen) => screen.restyle_board(services),
            Content::Replay(screen) => {
                let settings = load_settings(screen.board.game.schema, &mut services.storage);
                screen.board.restyle(&settings, services);
            }
            _ => {}
        }
    }

    /// Closes the dialog, which returns to the one that opened it, if any.
    pub fn close_dialog(&mut self) {
        if let Some(Dialog::Confirmation(_, previous)) = self.dialog.take() {
            self.dialog = previous.map(|dialog| *dialog);
        }
    }

    /// Reloads the records dialog, if it is open.
    pub fn reload_dialog(&mut self, services: &mut Services) {
        if let Some(Dialog::Records(dialog)) = &mut self.dialog {
            dialog.reload(services);
        }
    }

    /// Saves the game and cancels the search of a page that has left the stack.
    pub fn close(mut self, services: &mut Services) {
        if let Some(screen) = self.as_game_screen() {
            screen.release_inputs_and_save(services);
        }
        if let Some(board) = self.find_board() {
            board.release_controls(services);
            board.cancel_search(services);
        }
    }

    pub fn build_screen(&self, services: &Services) -> Screen {
        let (mut screen, game_screen) = match &self.content {
            Content::Home => (build_home_screen(services), None),
            Content::Profiles => (build_profiles_screen(services), None),
            Content::Map(map) => (map.build_screen(services), None),
            Content::Album => (build_album_screen(services), None),
            Content::Form(form) => (form.build_screen(services), None),
            Content::Game(game) => (build_game_screen(game, services), Some(&**game)),
            Content::Replay(replay) => (replay.build_screen(services), None),
        };
        if let Some((stage, game_screen)) = self.stage.as_ref().zip(game_screen) {
            stage.adapt_screen(&mut screen, game_screen, services);
        }
        let (title_key, contents) = match &self.dialog {
            None => return screen,
            Some(Dialog::Settings(dialog)) => {
                screen.captures_input = dialog.rebinding.is_some();
                ("settings", dialog.build_widgets(game_screen, services))
            }
            Some(Dialog::Storage) => ("stored-data", build_storage_dialog(services)),
            Some(Dialog::Confirmation(dialog, _)) => ("delete", dialog.build_widgets(services)),
            Some(Dialog::Profile(id)) => {
                let profile = services.profiles.find_profile(id);
                ("profile", profile.map_or_default(|it| build_profile_editor(it, services)))
            }
            Some(Dialog::Records(dialog)) => {
                let active = game_screen.and_then(|screen| screen.active.as_ref());
                ("records", dialog.build_widgets(active.map(|active| &*active.name), services))
            }
        };
        let heading = Widget::new_heading(services.words.translate_key(title_key));
        let close =
            Widget::new_icon_button(&services.words, NavigationCommand::Close, icons::CLOSE);
        screen.dialog = vec![Widget::new_group(WidgetKind::ListItem, vec![heading, close])];
        screen.dialog.extend(contents);
        screen.is_playing = false;
        screen
    }
}
