//! The screen of a form that produces a PDF, with a preview of its first page.

use quadrille_core::settings::{Schema, Visibility};
use quadrille_core::{AnyError, ExportRequest, Message, Settings};

use super::common::{build_progress, build_section, create_export_request, create_screen};
use super::setting_widgets::{RejectedChange, SettingWidgets, is_primary};
use crate::command::{DataCommand, FormCommand};
use crate::error::AppResult;
use crate::screen::{Screen, ScreenKind, Widget, WidgetKind, WidgetStyle, icons};
use crate::services::Services;
use crate::services::deletion::Deletion;
use crate::services::images::PREVIEW_NAME;
use crate::services::jobs::JobKind;
use crate::services::settings::{get_setting_key, is_private_setting, load_settings, save_changes};
use crate::services::storage::parse_value;

pub struct FormScreen {
    settings: Settings,
    rejected: Option<RejectedChange>,
    /// How the latest preview read its input.
    pub notes: Vec<Message>,
}

impl FormScreen {
    pub fn new(schema: &'static Schema, services: &mut Services) -> Self {
        let settings = load_settings(schema, &mut services.storage);
        Self { settings, rejected: None, notes: Vec::new() }
    }

    pub fn schema(&self) -> &'static Schema {
        self.settings.schema()
    }

    pub fn execute_command(&mut self, command: FormCommand, services: &mut Services) -> AppResult {
        match (command, &self.rejected) {
            // The file would not be the one that the form shows.
            (FormCommand::DownloadPdf, Some(rejected)) => {
                services.notices.show_error(rejected.error.clone())
            }
            (FormCommand::DownloadPdf, None) => {
                self.request_export(JobKind::Download, "pdf", services)?
            }
            (FormCommand::Shuffle, _) => {
                self.rejected = None;
                self.settings.set_seed(services.random.generate_seed());
                self.request_preview(services)?;
            }
        }
        Ok(())
    }

    /// Changes and stores a setting, unless the value or the combination is invalid.
    pub fn change_setting(
        &mut self,
        name: &str,
        value: &str,
        services: &mut Services,
    ) -> AppResult {
        let mut settings = self.settings.clone();
        let result = settings.set_with_dependents(name, value).map_err(AnyError::from);
        result.and_then(|()| settings.validate()).inspect_err(|error| {
            let error = self.schema().label_settings(error.clone().into());
            self.rejected = Some(RejectedChange { name: name.into(), value: value.into(), error });
        })?;
        save_changes(&self.settings, &settings, &mut services.storage);
        (self.settings, self.rejected, self.notes) = (settings, None, Vec::new());
        self.request_preview(services)
    }

    fn request_preview(&self, services: &mut Services) -> AppResult {
        services.jobs.cancel_jobs(|job| job.kind == JobKind::Preview);
        self.request_export(JobKind::Preview, ExportRequest::PREVIEW, services)
    }

    fn request_export(&self, kind: JobKind, format: &str, services: &mut Services) -> AppResult {
        self.settings.validate()?;
        let request = create_export_request(&self.settings, format, services);
        services.jobs.submit_export(kind, request, services.words.language());
        Ok(())
    }

    /// Shows each list of names that version 1 stored, with a button that removes it.
    fn build_stored_lists(&self, Services { words, storage, .. }: &Services) -> Vec<[Widget; 2]> {
        let settings = self.schema().settings.iter().filter(|it| is_private_setting(it));
        let lists = settings.filter_map(|setting| {
            let key = get_setting_key(self.schema(), setting);
            let text: String = parse_value(storage.get_text(&key)?).ok()?;
            let names: String =
                text.lines().collect::<Vec<_>>().join(", ").chars().take(200).collect();
            let remove =
                Widget::new_button(words, DataCommand::Delete(Deletion::Entry(key)), icons::DELETE);
            let note =
                Widget::new_text(words.say(&Message::new("stored-list").with("names", names)));
            Some([note, remove.with_label(words.translate_key("remove-list"))])
        });
        lists.collect()
    }

    pub fn build_screen(&self, services: &Services) -> Screen {
        let words = &services.words;
        let mut screen = create_screen(ScreenKind::Form, Some(self.schema().name), services);
        let form = SettingWidgets {
            settings: &self.settings,
            game: None,
            rejected: self.rejected.as_ref(),
            services,
        };
        let download = Widget::new_button(words, FormCommand::DownloadPdf, icons::DOWNLOAD);
        let shuffle = Widget::new_button(words, FormCommand::Shuffle, icons::NEW);
        let buttons = vec![download.with_style(WidgetStyle::Primary), shuffle];
        // The buttons come first, so that a field that appears or disappears never moves them.
        let mut controls = vec![Widget::new_group(WidgetKind::Row, buttons)];
        controls.extend(build_progress(false, services));
        controls.extend(self.build_stored_lists(services).into_iter().flatten());
        controls.extend(form.build_widgets(is_primary));
        let advanced = form.build_widgets(|setting| setting.visibility == Visibility::Advanced);
        controls.push(build_section(WidgetKind::Disclosure, "more", advanced, words));
        controls.extend(self.notes.iter().map(|note| Widget::new_text(words.say(note))));
        let preview = Widget::new(WidgetKind::Illustration, words.translate_key("preview"))
            .with_illustration(services.images.get_image_illustration(PREVIEW_NAME));
        let kind = WidgetKind::Card { accent: screen.theme.accent };
        let cards = [controls, vec![preview]].map(|it| Widget::new_group(kind.clone(), it));
        screen.body = vec![Widget::new_group(WidgetKind::Grid, cards.into())];
        screen
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::{SCHEMA, create_services, find_widget};

    #[test]
    fn change_setting_stores_the_value_and_replaces_the_preview_job() {
        let mut services = create_services();
        let mut form = FormScreen::new(&SCHEMA, &mut services);
        for value in ["4", "5"] {
            form.change_setting("target", value, &mut services).unwrap();
        }
        assert_eq!(services.jobs.effects.len(), 3, "two previews and one cancellation");
        let screen = FormScreen::new(&SCHEMA, &mut services).build_screen(&services);
        assert_eq!(find_widget(&screen, "set:count:target").value, "5");
    }
}
