//! The input widgets of settings.

use quadrille_core::settings::{Kind, Setting, Visibility};
use quadrille_core::{Message, Settings};

use super::common::draw_illustration;
use crate::catalogue::GameEntry;
use crate::command::Command;
use crate::screen::{Widget, WidgetKind, WidgetStyle, icons};
use crate::services::Services;
use crate::services::images::get_photo_key;

/// A value that a form rejected. Its field keeps it, so that the player can correct it.
pub struct RejectedChange {
    pub name: String,
    pub value: String,
    pub error: Message,
}

/// Builds the widgets that edit `settings`, which belong to `game` if that is set.
pub struct SettingWidgets<'a> {
    pub settings: &'a Settings,
    pub game: Option<&'a GameEntry>,
    pub rejected: Option<&'a RejectedChange>,
    pub services: &'a Services,
}

impl SettingWidgets<'_> {
    /// Returns the widgets of the applicable settings that satisfy `predicate`.
    pub fn build_widgets(&self, predicate: fn(&Setting) -> bool) -> Vec<Widget> {
        let mut widgets: Vec<Widget> = Vec::new();
        let settings = self.settings.applicable_settings();
        for setting in settings.filter(|setting| predicate(setting)) {
            let mut widget = self.build_full_range_widget(setting);
            if let Visibility::Slider { min, max, step } = setting.visibility {
                let position = self.settings.get_size(setting.name).height.clamp(min, max);
                widget.kind = WidgetKind::Slider { min, max, step, position };
                (widget.value, widget.help) = (widget.value.replace('x', " × "), String::new());
            }
            // Consecutive colours share a row.
            match widgets.last_mut() {
                _ if widget.kind != WidgetKind::Color => widgets.push(widget),
                Some(row) if row.kind == WidgetKind::Toolbar => row.children.push(widget),
                _ => widgets.push(Widget::new_group(WidgetKind::Toolbar, vec![widget])),
            }
        }
        widgets
    }

    /// Returns the widget that accepts every value of `setting`, which a slider does not.
    pub fn build_full_range_widget(&self, setting: &Setting) -> Widget {
        let Self { settings, game, rejected, services } = *self;
        let (schema, name, words) = (settings.schema().name, setting.name, &services.words);
        let key = format!("{schema}-{name}");
        let list_options = |choices: &[&str]| {
            let offered = choices.iter().filter(|choice| (setting.is_offered)(settings, choice));
            let options =
                offered.map(|it| (it.to_string(), words.translate_key(&format!("{key}-{it}"))));
            options.collect::<Vec<_>>()
        };
        let command =
            Command::SetSetting { schema: schema.into(), name: name.into(), value: String::new() };
        let mut widget = Widget::new(WidgetKind::Toggle, words.translate_key(&key))
            .with_value(settings.get_text(name).into())
            .with_command(command);
        widget.help = words.try_translate(&Message::new(format!("{key}-help"))).unwrap_or_default();
        match setting.kind {
            Kind::Toggle => widget.checked = Some(settings.is_on(name)),
            Kind::Choice(choices) => {
                let unset = setting.default.is_empty().then(|| (String::new(), "—".into()));
                let options = unset.into_iter().chain(list_options(choices)).collect();
                widget.kind = WidgetKind::Select { options };
            }
            Kind::Gallery(choices) => {
                widget.kind = WidgetKind::Row;
                for (value, label) in list_options(choices) {
                    let mut tile =
                        Widget::new(WidgetKind::Button, label).with_style(WidgetStyle::Icon);
                    tile.checked = Some(value == widget.value);
                    tile.illustration = game.and_then(|it| draw_illustration(it, &value, services));
                    let command =
                        Command::SelectChoice { schema: schema.into(), name: name.into(), value };
                    widget.children.push(tile.with_command(command));
                }
            }
            Kind::Color(_) => {
                widget.kind = WidgetKind::Color;
                widget.value = settings.get_color(name, &services.create_theme(game)).to_string();
            }
            Kind::Photo => {
                (widget.kind, widget.icon) = (WidgetKind::File { photo: true }, Some(icons::PHOTO));
                let (mut row, key) = (vec![widget], get_photo_key(settings, name));
                if services.storage.contains(&key) {
                    row.push(Widget::new_icon_button(
                        words,
                        Command::RemovePhoto(key),
                        icons::CLOSE,
                    ));
                }
                return Widget::new_group(WidgetKind::Row, row);
            }
            kind => {
                let multiline = matches!(kind, Kind::Lines { .. });
                let numeric = matches!(kind, Kind::Number { .. } | Kind::Seed);
                widget.kind = WidgetKind::TextField { multiline, numeric };
                if let Some(rejected) = rejected.filter(|rejected| rejected.name == name) {
                    (widget.value, widget.is_invalid) = (rejected.value.clone(), true);
                }
            }
        }
        widget
    }
}

/// Returns whether `setting` is displayed outside the advanced settings.
pub fn is_primary(setting: &Setting) -> bool {
    matches!(setting.visibility, Visibility::Primary | Visibility::Slider { .. })
}
