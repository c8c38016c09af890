//! Data from outside: replays, backups, score files, photos and other tabs' writes.

use quadrille_core::Message;
use quadrille_core::scene::Image;
use quadrille_core::settings::{Kind, Role, Schema};
use quadrille_session::{Recording, document};

use super::commands::execute_command;
use super::data::reload_stored_data;
use super::navigation::Navigation;
use crate::command::Command;
use crate::error::{AppResult, Error};
use crate::services::backup::{BACKUP_FORMAT, import_backup};
use crate::services::preferences::PREFERENCES_SCHEMA;
use crate::services::records::import_scores;
use crate::services::{DeferredRequest, Services};
use crate::storage_key::{Collection, StorageKey};

/// Opens `text` as a replay, a backup or another program's score file, according to its content.
pub fn open_file(text: &str, navigation: &mut Navigation, services: &mut Services) -> AppResult {
    let format = document::parse_format(text).ok();
    if format == Some(Recording::FORMAT) {
        return navigation.open_replay(Recording::from_json(text)?, services);
    }
    if !services.storage.request_entries("") {
        services.deferred_requests.push(DeferredRequest::OpenFile(text.into()));
        return Ok(());
    }
    // A damaged replay or backup must be reported as such, not as an invalid score file.
    let is_document =
        format.is_some() || text.contains(BACKUP_FORMAT) || text.contains(Recording::FORMAT);
    let message = if let Some(game) = navigation.top.find_game().filter(|_| !is_document)
        && let Some(parse_scores) = game.score_importer
    {
        import_scores(game.name(), parse_scores(text)?, &mut services.storage);
        Message::new("records-imported")
    } else {
        restore_backup(text, navigation, services)?;
        Message::new("backup-restored")
    };
    navigation.top.reload_dialog(services);
    services.notices.show_notice(message, None, services.now);
    Ok(())
}

fn restore_backup(text: &str, navigation: &mut Navigation, services: &mut Services) -> AppResult {
    if let Some(screen) = navigation.find_game_screen() {
        screen.release_inputs_and_save(services);
    }
    import_backup(&mut services.storage, text)?;
    reload_stored_data(navigation, services);
    // The backup may hold the rest of the game on the board, which then replaced its save.
    if let Some(screen) = navigation.find_game_screen()
        && let Some(active) = screen.active.as_ref().filter(|active| active.is_resumable())
        && !services.storage.contains(&Collection::Save.to_key(screen.game.name(), &active.name))
    {
        screen.active = None;
        screen.resume_or_start(services)?;
    }
    Ok(())
}

/// Stores and applies a photo. It belongs to the preferences if
/// `target` says so, or else to the open game, or else to the first game that displays photos.
pub fn open_photo(
    target: Option<Command>,
    image: Image,
    encoded: &[u8],
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let find_setting = |schema: &'static Schema| {
        Some((schema.name, schema.settings.iter().find(|it| matches!(it.kind, Kind::Photo))?))
    };
    let is_preference = matches!(target, Some(Command::SetSetting { schema, .. }) if schema == PREFERENCES_SCHEMA.name);
    let found = if is_preference {
        find_setting(&PREFERENCES_SCHEMA)
    } else if let Some(game) = navigation.top.find_game() {
        find_setting(game.schema)
    } else {
        let mut settings = services.catalogue.games.iter().filter_map(|it| find_setting(it.schema));
        settings.find(|(_, setting)| setting.role == Role::Appearance)
    };
    let (schema, setting) = found.ok_or(Error::NoPhotoSetting)?;
    let key = StorageKey::Photo { schema: schema.into(), setting: setting.name.into() };
    let previous = services.storage.get_text(&key).cloned();
    services.images.store_photo(key.clone(), image, encoded, &mut services.storage)?;
    if !is_preference && navigation.top.as_game_screen().is_none() {
        navigation.open_route(schema, services)?;
    }
    let command = Command::SetSetting {
        schema: schema.into(),
        name: setting.name.into(),
        value: String::new(),
    };
    execute_command(command, navigation, services).inspect_err(|_| {
        // A photo that the game rejects must not replace the one that it accepted.
        services.images.remove_image(&key.to_string());
        services.storage.write_text(key, previous);
    })
}

/// Applies the `changes` that another tab or window made to storage.
pub fn apply_storage_changes(
    changes: Vec<(StorageKey, Option<String>)>,
    navigation: &mut Navigation,
    services: &mut Services,
) {
    let mut keys = Vec::new();
    for (raw_key, value) in changes {
        let (scope, key) = raw_key.split_scope();
        if key.is_shared() || scope == services.storage.scope.as_deref() {
            keys.push(key.clone());
        }
        services.storage.apply_raw_change(raw_key, value);
    }
    let profile_id = services.profiles.active().id.clone();
    let profile_key = StorageKey::Profile(profile_id);
    if keys.contains(&profile_key) && !services.storage.contains(&profile_key) {
        // The profile was deleted, so its game must not continue under another.
        navigation.find_game_screen().into_iter().for_each(|screen| screen.active = None);
        _ = navigation.open_route("", services);
    }
    if let Some(screen) = navigation.find_game_screen() {
        screen.handle_storage_change(&keys, services);
    }
    // Another tab saves its game twice a second, which must not redraw this one's board.
    if keys.iter().all(|key| {
        matches!(key, StorageKey::Item { .. } | StorageKey::LastGameId(_) | StorageKey::Series(_))
    }) {
        navigation.iter_pages().for_each(|page| page.reload_dialog(services));
    } else {
        reload_stored_data(navigation, services);
    }
}
