//! The widgets and requests that several screens share.

use quadrille_core::settings::{Kind, Role, Visibility, split_id};
use quadrille_core::{ExportRequest, File, Message, Settings};

use crate::catalogue::GameEntry;
use crate::command::{AppCommand, DataCommand, NavigationCommand};
use crate::host::Effect;
use crate::screen::{Illustration, Screen, ScreenKind, Widget, WidgetKind, icons};
use crate::services::Services;
use crate::services::images::get_photo_key;
use crate::services::preferences::BACKGROUND;
use crate::words::Words;

/// Returns a screen with only its title, theme and notice, and a header that leads home. `name` is
/// the name of its game or form, or `None` for the home screen.
pub fn create_screen(kind: ScreenKind, name: Option<&str>, services: &Services) -> Screen {
    let Services { words, preferences, .. } = services;
    let game = name.and_then(|name| services.catalogue.find_game(name).ok());
    let (app_name, heading) =
        (words.translate_key("app"), words.translate_key(name.unwrap_or("app")));
    let home = name.map(|_| Widget::new_icon_button(words, NavigationCommand::Home, icons::HOME));
    let background_key = get_photo_key(&preferences.settings, BACKGROUND.name);
    Screen {
        kind,
        language: words.language().code(),
        title: if name.is_some() { format!("{heading} · {app_name}") } else { app_name },
        theme: services.create_theme(game.as_ref()),
        reduced_motion: preferences.is_motion_reduced(),
        background: services.images.get_image_illustration(&background_key.to_string()),
        board_label: game.map(|_| heading.clone()),
        header: home.into_iter().chain([Widget::new_heading(heading)]).collect(),
        are_stats_drawn: false,
        status: String::new(),
        touch_buttons: Vec::new(),
        card: Vec::new(),
        body: Vec::new(),
        dialog: Vec::new(),
        notice: build_notice(services),
        captures_input: false,
        is_playing: false,
    }
}

fn build_notice(Services { words, notices, .. }: &Services) -> Vec<Widget> {
    let Some(notice) = notices.current() else { return Vec::new() };
    let mut widgets = vec![Widget::new_text(words.say(&notice.message))];
    widgets.extend(notice.undo_command.clone().map(|command| {
        Widget::new_button(words, command, icons::UNDO).with_label(words.translate_key("go-back"))
    }));
    if notice.message.key == "storage-full" {
        widgets.push(Widget::new_button(words, DataCommand::StoredData, icons::DELETE));
    }
    widgets.push(Widget::new_icon_button(words, AppCommand::Dismiss, icons::CLOSE));
    widgets
}

pub fn build_sound_button(Services { words, preferences, .. }: &Services) -> Widget {
    if preferences.is_sound_on() {
        Widget::new_button(words, AppCommand::Mute, icons::SOUND)
    } else {
        Widget::new_button(words, AppCommand::Unmute, icons::MUTE)
    }
}

/// Returns the button that opens the maker of `game`. A game has one if it defines `NAME-make`.
pub fn build_maker_button(game: &GameEntry, words: &Words) -> Option<Widget> {
    let label = words.try_translate(&Message::new(format!("{}-make", game.name())))?;
    let command = NavigationCommand::Make(game.name().into());
    Some(Widget::new_button(words, command, icons::EDIT).with_label(label))
}

/// Returns a progress bar if the player is waiting for a job, or if `is_waiting`.
pub fn build_progress(is_waiting: bool, Services { words, jobs, .. }: &Services) -> Option<Widget> {
    let job = jobs.find_foreground_job();
    let percent = job.and_then(|job| job.percent).map_or_default(|percent| percent.to_string());
    let bar = Widget::new(WidgetKind::Progress, words.translate_key("working")).with_value(percent);
    let cancel = Widget::new_icon_button(words, AppCommand::Cancel, icons::CLOSE);
    (is_waiting || job.is_some())
        .then(|| Widget::new_group(WidgetKind::ListItem, vec![bar, cancel]))
}

/// Returns a group of `kind` that is labelled with the message `key`.
pub fn build_section(kind: WidgetKind, key: &str, children: Vec<Widget>, words: &Words) -> Widget {
    Widget::new_group(kind, children).with_label(words.translate_key(key))
}

/// Returns a picker for a text file, whose id is the `key` of its label.
pub fn build_file_button(key: &str, words: &Words) -> Widget {
    let button = Widget::new(WidgetKind::File { photo: false }, words.translate_key(key));
    Widget { id: key.into(), icon: Some(icons::OPEN), ..button }
}

pub fn draw_illustration(
    game: &GameEntry,
    name: &str,
    services: &Services,
) -> Option<Illustration> {
    let draw = || Some((game.draw_illustration)(name, &services.create_theme(Some(game))));
    services.images.get_or_draw(&format!("{} {name}", game.name()), &draw)
}

/// Returns the settings in the game `id` as their labels, such as "Blue: Person · Seed: 7".
pub fn describe_game(game: &GameEntry, id: &str, words: &Words) -> String {
    let Ok(settings) = Settings::from_query(game.schema, split_id(id).1) else {
        return String::new();
    };
    let parts = settings.applicable_settings().filter_map(|setting| {
        let (key, value) =
            (format!("{}-{}", game.name(), setting.name), settings.get_text(setting.name));
        let is_relevant = value != setting.default
            || setting.always_in_id
            || setting.visibility == Visibility::Primary;
        let is_shown = setting.role == Role::Puzzle && setting.visibility != Visibility::Hidden;
        let label =
            (is_shown && is_relevant && !value.is_empty()).then(|| words.translate_key(&key))?;
        Some(match setting.kind {
            Kind::Toggle => settings.is_on(setting.name).then_some(label)?,
            Kind::Choice(_) | Kind::Gallery(_) => {
                format!("{label}: {}", words.translate_key(&format!("{key}-{value}")))
            }
            _ => format!("{label}: {value}"),
        })
    });
    parts.collect::<Vec<_>>().join(" · ")
}

/// Returns a request to export `settings` in `format`, with no puzzle and no photo.
pub fn create_export_request(
    settings: &Settings,
    format: &str,
    services: &Services,
) -> ExportRequest {
    let theme = services.create_theme(None);
    ExportRequest {
        is_dark: theme.dark,
        palette: theme.palette,
        schema_name: settings.schema().name.into(),
        settings: settings.to_snapshot(),
        format: format.into(),
        site_url: services.preferences.system.site_url.clone(),
        locale: services.preferences.system.locale.clone(),
        ..ExportRequest::default()
    }
}

/// Offers `text` as the file `STEM-DATE.json`.
pub fn download_json(stem: &str, text: String, services: &mut Services) {
    let name = format!("{stem}-{}.json", services.preferences.system.today);
    services.effects.push(Effect::Download(File::new(name, text.into_bytes())));
}
