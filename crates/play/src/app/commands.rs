//! Dispatches each command to the screen or service that executes it.

use super::data::{
    delete_data, download_backup, execute_data_command, execute_profile_command,
    list_required_prefixes,
};
use super::journey::execute_journey_command;
use super::navigation::Navigation;
use super::page::Content;
use crate::command::{AppCommand, BoardCommand, Command, GameCommand, JourneyCommand};
use crate::error::AppResult;
use crate::host::Effect;
use crate::services::deletion::Deletion;
use crate::services::jobs::JobKind;
use crate::services::preferences::PREFERENCES_SCHEMA;
use crate::services::settings::save_changes;
use crate::services::{DeferredRequest, Services};
use crate::storage_key::StorageKey;

/// Executes `command`. It is ignored if its screen has closed since its widget was displayed.
pub fn execute_command(
    command: Command,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    if !services.request_entries(&list_required_prefixes(&command, navigation)) {
        services.deferred_requests.push(DeferredRequest::Command(command));
        return Ok(());
    }
    let (is_export, page) = (command.is_export(), &mut navigation.top);
    services.is_screen_stale = true;
    page.cancel_rebind();
    match command {
        Command::SetSetting { schema, name, value }
        | Command::SelectChoice { schema, name, value } => {
            services.notices.dismiss_transient();
            services.input.is_focused = true;
            match &mut page.content {
                _ if schema == PREFERENCES_SCHEMA.name => {
                    change_preference(&name, &value, navigation, services)?
                }
                Content::Form(screen) => screen.change_setting(&name, &value, services)?,
                Content::Game(screen) => screen.change_setting(&name, &value, services)?,
                Content::Home
                | Content::Map(_)
                | Content::Album
                | Content::Profiles
                | Content::Replay(_) => {}
            }
        }
        Command::RemovePhoto(key) => {
            if let StorageKey::Photo { .. } = key {
                delete_data(&Deletion::Entry(key), navigation, services)?;
            }
        }
        Command::Data(command) => execute_data_command(command, navigation, services)?,
        Command::Profile(command) => execute_profile_command(command, navigation, services)?,
        Command::App(command) => execute_app_command(command, navigation, services)?,
        Command::Navigation(command) => navigation.execute_command(command, services)?,
        Command::Journey(command) => execute_journey_command(command, navigation, services)?,
        Command::Game(GameCommand::New) if page.stage.is_some() => {
            execute_journey_command(JourneyCommand::RetryStage, navigation, services)?;
        }
        Command::Form(command) => {
            if let Content::Form(screen) = &mut page.content {
                screen.execute_command(command, services)?;
            }
        }
        Command::Game(command) => {
            let Some(game) = page.find_game() else { return Ok(()) };
            services.input.is_focused = true;
            let screen = match page.as_game_screen() {
                Some(screen) if command == GameCommand::Defaults => screen,
                _ => navigation.enter_game(game, services),
            };
            screen.execute_command(command, services)?;
            screen.resume_or_start(services)?;
        }
        Command::Board(command) => {
            if !is_export {
                (page.dialog, services.input.is_focused) = (None, true);
                if command != BoardCommand::Pause {
                    activate_board(navigation, services);
                }
            }
            match &mut navigation.top.content {
                Content::Game(screen) => screen.execute_board_command(command, services),
                Content::Replay(screen) => screen.board.execute_command(command, services),
                Content::Home
                | Content::Map(_)
                | Content::Album
                | Content::Profiles
                | Content::Form(_) => {}
            }
        }
        Command::Replay(command) => {
            if let Content::Replay(screen) = &mut page.content {
                screen.execute_command(command);
            }
        }
        Command::Bindings(command) => {
            services.input.is_focused = true;
            if let Some(dialog) = page.as_settings_dialog() {
                dialog.execute_command(command, services);
            }
        }
    }
    Ok(())
}

/// Gives the board the focus, and ends a game's tutorial or pause. Returns whether the input that
/// caused this also counts as a move: the key that ends a pause must not drop a piece.
pub fn activate_board(navigation: &mut Navigation, services: &mut Services) -> bool {
    let was_paused = navigation.top.as_game_screen().is_some_and(|it| it.resume_play(services));
    services.input.is_focused = true;
    navigation.process_pending_changes(services);
    !was_paused
}

fn execute_app_command(
    command: AppCommand,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    match command {
        AppCommand::Dismiss => services.notices.dismiss(),
        AppCommand::Cancel => {
            services.jobs.cancel_jobs(|job| job.kind == JobKind::Download);
            if let Some(screen) = navigation.top.as_game_screen() {
                screen.cancel_generation(services);
                if screen.active.is_none() {
                    navigation.follow_address("", services)?;
                }
            }
        }
        AppCommand::Mute => change_preference("sound", "off", navigation, services)?,
        AppCommand::Unmute => change_preference("sound", "on", navigation, services)?,
        AppCommand::Backup => download_backup(None, navigation, services),
        AppCommand::FullScreen => services.effects.push(Effect::ToggleFullScreen),
    }
    Ok(())
}

fn change_preference(
    name: &str,
    value: &str,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let mut settings = services.preferences.settings.clone();
    settings.set_with_dependents(name, value)?;
    save_changes(&services.preferences.settings, &settings, &mut services.storage);
    services.reload_preferences();
    navigation.restyle_boards(services);
    Ok(())
}
