//! The commands that back up and delete stored data, and that change the profile.

use super::navigation::Navigation;
use super::page::Dialog;
use crate::command::{AppCommand, Command, DataCommand, NavigationCommand, ProfileCommand};
use crate::error::{AppResult, Error};
use crate::screens::common::download_json;
use crate::screens::dialogs::ConfirmationDialog;
use crate::screens::profiles::PROFILES_ROUTE;
use crate::services::Services;
use crate::services::backup::create_backups;
use crate::services::deletion::Deletion;
use crate::services::profiles::{MAX_NAME_LENGTH, PICTURES, Profile};
use crate::services::records::RecordList;
use crate::services::settings::{load_settings, save_changes};
use crate::storage_key::{Collection, StorageKey};

/// Returns the lazy key prefixes that must be loaded before `command` runs.
pub fn list_required_prefixes(command: &Command, navigation: &Navigation) -> Vec<String> {
    let game = navigation.top.find_game().map_or("", |game| game.name());
    match (command, &navigation.top.dialog) {
        (Command::App(AppCommand::Backup) | Command::Profile(ProfileCommand::Backup(_)), _) => {
            vec![String::new()]
        }
        (Command::Navigation(NavigationCommand::Records), _) => vec![RecordList::get_prefix(game)],
        (
            Command::Navigation(
                NavigationCommand::WatchRecord(name) | NavigationCommand::RaceRecord(name),
            ),
            _,
        ) => {
            vec![Collection::Replay.to_key(game, name).to_string()]
        }
        (Command::RemovePhoto(key), _) => Deletion::Entry(key.clone()).list_prefixes(),
        (Command::Data(DataCommand::ConfirmDelete), Some(Dialog::Confirmation(dialog, _))) => {
            dialog.deletion.list_prefixes()
        }
        _ => Vec::new(),
    }
}

/// Downloads a backup of `profile`, or of every profile.
pub fn download_backup(
    profile: Option<&str>,
    navigation: &mut Navigation,
    services: &mut Services,
) {
    if let Some(screen) = navigation.find_game_screen() {
        screen.release_inputs_and_save(services);
    }
    let schemas = services.list_schemas();
    let parts = create_backups(&mut services.storage, profile, &schemas);
    let part_count = parts.len();
    for (number, text) in (1..).zip(parts) {
        let suffix =
            if part_count > 1 { format!("-{number}-of-{part_count}") } else { String::new() };
        download_json(&format!("quadrille-backup{suffix}"), text, services);
    }
}

pub fn execute_data_command(
    command: DataCommand,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let dialog = &mut navigation.top.dialog;
    match (command, &mut *dialog) {
        (DataCommand::StoredData, _) => {
            services.notices.dismiss();
            *dialog = Some(Dialog::Storage);
        }
        (DataCommand::MoreRecords, Some(Dialog::Records(dialog))) => dialog.show_more(),
        (DataCommand::Delete(deletion), _) => {
            let confirmation = ConfirmationDialog::new(deletion, services);
            *dialog = Some(Dialog::Confirmation(confirmation.into(), dialog.take().map(Box::new)));
        }
        (DataCommand::DeleteAnswer(answer), Some(Dialog::Confirmation(dialog, _))) => {
            dialog.answer = answer
        }
        (DataCommand::ConfirmDelete, Some(Dialog::Confirmation(dialog, _))) => {
            dialog.is_unlocked().ok_or(Error::WrongAnswer)?;
            let deletion = dialog.deletion.clone();
            navigation.top.close_dialog();
            delete_data(&deletion, navigation, services)?;
        }
        // The dialog has closed since the widget was displayed.
        (
            DataCommand::MoreRecords | DataCommand::DeleteAnswer(_) | DataCommand::ConfirmDelete,
            _,
        ) => {}
    }
    Ok(())
}

pub fn delete_data(
    deletion: &Deletion,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    // A game that stayed on the board would be saved again, and a form would keep its values.
    let route = match deletion {
        Deletion::Entry(StorageKey::Setting { schema, .. }) => Some(&**schema),
        Deletion::Entry(_) | Deletion::Replays(_) => None,
        Deletion::Profile(_) => Some(PROFILES_ROUTE),
        Deletion::Game(_) | Deletion::Everything => Some(""),
    };
    route.map_or(Ok(()), |_| navigation.open_route("", services))?;
    deletion.apply(&mut services.storage);
    services.notices.dismiss();
    reload_stored_data(navigation, services);
    route.map_or(Ok(()), |route| navigation.open_route(route, services))
}

/// Reloads everything that was read from storage.
pub fn reload_stored_data(navigation: &mut Navigation, services: &mut Services) {
    services.load_profile(&services.profiles.active().id.clone());
    if let Some(screen) = navigation.find_game_screen() {
        screen.reload_stored_data(services);
    }
    navigation.iter_pages().for_each(|page| page.reload_dialog(services));
    navigation.restyle_boards(services);
}

pub fn execute_profile_command(
    command: ProfileCommand,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let mut edit_profile = |edit: &dyn Fn(&mut Profile)| {
        if let Some(Dialog::Profile(id)) = &navigation.top.dialog
            && let Some(mut profile) = services.profiles.find_profile(id).cloned()
        {
            edit(&mut profile);
            services.profiles.save_profile(&profile, &mut services.storage);
        }
    };
    match command {
        ProfileCommand::Picture(index) => {
            edit_profile(&|it| it.picture = PICTURES[index % PICTURES.len()].into())
        }
        ProfileCommand::Age(age) => edit_profile(&|it| it.age = Some(age)),
        ProfileCommand::Name(name) => {
            let name = name.trim();
            (name.chars().count() <= MAX_NAME_LENGTH)
                .ok_or(Error::NameTooLong { max: MAX_NAME_LENGTH })?;
            edit_profile(&|it| it.name = name.into());
        }
        ProfileCommand::Select(id) | ProfileCommand::Play(id) => {
            navigation.open_route("", services)?;
            services.load_profile(&id);
            if services.storage.contains(&StorageKey::Profile(id.clone())) {
                services.storage.write(StorageKey::ActiveProfile, &id);
            }
        }
        ProfileCommand::Edit(id) => navigation.top.dialog = Some(Dialog::Profile(id)),
        ProfileCommand::Add => {
            let id = services.profiles.add_profile(&mut services.storage);
            // The new player starts with the current language and theme.
            let (storage, preferences) = (&mut services.storage, &services.preferences.settings);
            let scope = storage.scope.replace(id.clone());
            save_changes(&load_settings(preferences.schema(), storage), preferences, storage);
            storage.scope = scope;
            navigation.top.dialog = Some(Dialog::Profile(id));
        }
        ProfileCommand::Backup(id) => download_backup(Some(&id), navigation, services),
    }
    Ok(())
}
