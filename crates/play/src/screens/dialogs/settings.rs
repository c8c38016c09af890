//! The settings dialog: a game's settings and bindings, and the preferences.

use quadrille_core::Message;
use quadrille_core::game::{Control, Icon};
use quadrille_core::settings::Visibility;

use crate::command::{
    AppCommand, BindingsCommand, BoardCommand, DataCommand, GameCommand, NavigationCommand,
};
use crate::screen::{Widget, WidgetKind, WidgetStyle, icons};
use crate::screens::common::{build_file_button, build_section, build_sound_button};
use crate::screens::game::{GameScreen, build_presets_and_exports, split_board_buttons};
use crate::screens::setting_widgets::SettingWidgets;
use crate::services::Services;
use crate::services::bindings::{BindResult, Bindings, format_legend, is_button};
use crate::services::input::Device;
use crate::services::preferences::BACKGROUND;
use crate::words::Words;

#[derive(Default)]
pub struct SettingsDialog {
    /// The control that the next key or button will be bound to.
    pub rebinding: Option<&'static str>,
}

impl SettingsDialog {
    pub fn execute_command(&mut self, command: BindingsCommand, services: &mut Services) {
        match command {
            BindingsCommand::Bind(name) => {
                self.rebinding = services.bindings.find_by_name(&name).map(|control| control.name);
            }
            BindingsCommand::CancelRebind => self.rebinding = None,
            BindingsCommand::DefaultKeys => {
                services.bindings.reset_overrides(&mut services.storage);
                services.images.clear_illustrations();
            }
        }
    }

    /// Ends a pending rebind with `source`, and returns whether there was one. Escape cancels it.
    pub fn capture_source(&mut self, source: &str, services: &mut Services) -> bool {
        let Some(name) = self.rebinding.take() else { return false };
        if source != "Escape" {
            let Services { bindings, words, storage, notices, .. } = services;
            let key = format_legend(source, words);
            let describe = |message_key: &'static str, control, bindings: &Bindings| {
                let label = Message::new(bindings.format_label_key(control));
                Message::new(message_key).with("key", &*key).with("control", label)
            };
            match bindings.bind_source(name, source, storage) {
                BindResult::Bound => notices.dismiss_transient(),
                BindResult::Reserved => {
                    notices.show_error(Message::new("key-reserved").with("key", key))
                }
                BindResult::Needed(other) => {
                    notices.show_error(describe("key-needed", other, bindings))
                }
                BindResult::Moved(other) => {
                    let sources = format_sources(other, is_button(source), bindings, words);
                    let message = describe("key-moved", other.name, bindings).with("keys", sources);
                    notices.show_notice(message, None, services.now);
                }
            }
            services.images.clear_illustrations();
        }
        services.is_screen_stale = true;
        true
    }

    /// Returns the contents of the dialog over a game's `screen`, or over any other.
    pub fn build_widgets(&self, screen: Option<&GameScreen>, services: &Services) -> Vec<Widget> {
        let (words, preferences) = (&services.words, build_preferences(services));
        let Some(screen) = screen else { return preferences };
        let mut widgets = build_game_settings(screen, services);
        widgets.push(build_section(
            WidgetKind::Disclosure,
            "keys",
            self.build_bindings(services),
            words,
        ));
        widgets.push(build_section(WidgetKind::Disclosure, "all-games", preferences, words));
        widgets
    }

    fn build_bindings(&self, Services { words, bindings, input, .. }: &Services) -> Vec<Widget> {
        let rows = bindings.iter_controls().map(|control| {
            let legends = format_sources(control, input.device == Device::Gamepad, bindings, words);
            let is_waiting = self.rebinding == Some(control.name);
            let label = words.translate_key(&bindings.format_label_key(control.name));
            let mut button = Widget::new(WidgetKind::Button, label)
                .with_value(if is_waiting { words.translate_key("press-a-key") } else { legends })
                .with_command(BindingsCommand::Bind(control.name.into()));
            button.checked = Some(is_waiting);
            Widget::new_group(WidgetKind::ListItem, vec![button])
        });
        let reset = Widget::new_button(words, BindingsCommand::DefaultKeys, Icon::ANTICLOCKWISE);
        rows.chain([reset]).collect()
    }
}

/// Returns the legends of the buttons of `control` if `is_gamepad`, or else of its keys.
fn format_sources(
    control: &Control,
    is_gamepad: bool,
    bindings: &Bindings,
    words: &Words,
) -> String {
    let sources =
        bindings.list_sources(control).into_iter().filter(|it| is_button(it) == is_gamepad);
    let mut legends: Vec<_> = sources.map(|source| format_legend(&source, words)).collect();
    legends.dedup();
    legends.join(", ")
}

fn build_preferences(services: &Services) -> Vec<Widget> {
    let Services { words, preferences, .. } = services;
    let (settings, is_desktop) = (&preferences.settings, preferences.system.is_desktop);
    let form = SettingWidgets { settings, game: None, rejected: None, services };
    let offered =
        settings.applicable_settings().filter(|it| is_desktop || it.name != BACKGROUND.name);
    let mut widgets: Vec<_> =
        offered.map(|setting| form.build_full_range_widget(setting)).collect();
    let backup = Widget::new_button(words, AppCommand::Backup, icons::DOWNLOAD);
    let mut buttons = vec![
        backup,
        build_file_button("restore", words),
        Widget::new_button(words, DataCommand::StoredData, icons::DELETE),
    ];
    if is_desktop {
        buttons.push(Widget::new_button(words, AppCommand::FullScreen, icons::FULL_SCREEN));
    }
    widgets.push(Widget::new_group(WidgetKind::Row, buttons));
    let notes =
        ["backup-help"].into_iter().chain(preferences.system.is_ios.then_some("ios-storage"));
    widgets.extend(
        notes.map(|key| Widget::new_text(words.translate_key(key)).with_style(WidgetStyle::Quiet)),
    );
    widgets
}

fn build_game_settings(screen: &GameScreen, services: &Services) -> Vec<Widget> {
    let (game, settings, words) = (&screen.game, &screen.get_form_settings(), &services.words);
    let mut widgets = Vec::new();
    let mut buttons =
        screen.active.as_ref().map_or_default(|it| split_board_buttons(&it.board, services).1);
    buttons.extend([
        Widget::new_button(words, GameCommand::Again, Icon::ANTICLOCKWISE),
        Widget::new_button(words, GameCommand::Help, icons::HELP),
        Widget::new_button(words, NavigationCommand::Records, icons::RECORDS),
        build_sound_button(services),
        Widget::new_button(words, BoardCommand::SaveReplay, icons::DOWNLOAD),
        Widget::new_button(words, BoardCommand::CopyLink, icons::LINK),
    ]);
    widgets.push(Widget::new_group(WidgetKind::Toolbar, buttons));
    // The maker shows the settings itself.
    if screen.is_maker {
        return widgets;
    }
    let form =
        SettingWidgets { settings, game: Some(game), rejected: screen.rejected.as_ref(), services };
    widgets.extend(form.build_widgets(|setting| setting.visibility == Visibility::Primary));
    let sliders = settings
        .applicable_settings()
        .filter(|it| matches!(it.visibility, Visibility::Slider { .. }));
    widgets.extend(sliders.map(|setting| form.build_full_range_widget(setting)));
    widgets.extend(form.build_widgets(|setting| setting.visibility == Visibility::Advanced));
    widgets.extend(build_presets_and_exports(game, services));
    widgets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::create_services;

    #[test]
    fn capture_source_binds_only_the_key_that_follows_bind() {
        let (mut dialog, mut services) = (SettingsDialog::default(), create_services());
        for source in ["KeyZ", "Escape"] {
            dialog.execute_command(BindingsCommand::Bind("add".into()), &mut services);
            assert!(dialog.capture_source(source, &mut services));
        }
        assert!(!dialog.capture_source("KeyX", &mut services));
        assert_eq!(dialog.build_bindings(&services)[0].children[0].value, "Z");
    }
}
