//! The records dialog: a game's leaderboards, latest games and unfinished games.

use quadrille_core::game::{Icon, MetricValue};
use quadrille_core::settings::split_id;
use quadrille_core::{Message, Settings};

use crate::catalogue::GameEntry;
use crate::command::{DataCommand, GameCommand, NavigationCommand};
use crate::screen::{Widget, WidgetKind, WidgetStyle, icons};
use crate::screens::common::{build_file_button, build_section, describe_game};
use crate::services::Services;
use crate::services::deletion::Deletion;
use crate::services::records::{Leaderboard, Record, RecordList};
use crate::services::saves::{SaveList, SaveSummary};
use crate::storage_key::{Collection, StorageKey};
use crate::words::Words;

/// How many assisted results follow the unassisted ones of a leaderboard.
const ASSISTED_ROW_COUNT: usize = 3;
const INITIAL_ROW_COUNT: usize = 12;

pub struct RecordsDialog {
    pub game: GameEntry,
    records: Vec<Record>,
    saves: Vec<SaveSummary>,
    /// The number of latest games that are listed, and of unfinished ones.
    row_count: usize,
}

impl RecordsDialog {
    pub fn load(game: GameEntry, Services { storage, .. }: &mut Services) -> Self {
        let records = RecordList::load(game.name(), storage).records;
        Self {
            game,
            records,
            saves: SaveList::load(game.name(), storage).summaries,
            row_count: INITIAL_ROW_COUNT,
        }
    }

    pub fn reload(&mut self, services: &mut Services) {
        *self = Self { row_count: self.row_count, ..Self::load(self.game, services) };
    }

    pub fn show_more(&mut self) {
        self.row_count *= 4;
    }

    /// Returns the contents of the dialog, without the save `active_name`, which is on the board.
    pub fn build_widgets(&self, active_name: Option<&str>, services: &Services) -> Vec<Widget> {
        let (mut widgets, words) = (Vec::new(), &services.words);
        for leaderboard in Leaderboard::group_records(&self.records) {
            widgets.push(build_subheading(words.say(&leaderboard.format_title())));
            for (rank, (record, metric)) in (1..).zip(leaderboard.rank_results(false)) {
                let mut row =
                    self.build_record_row(record, &format!("{rank}."), Some(metric), services);
                if rank == 1 && self.allows_race(record) {
                    let command = NavigationCommand::RaceRecord(record.name.clone());
                    row.children.insert(1, Widget::new_icon_button(words, command, icons::GHOST));
                }
                widgets.push(row);
            }
            for (record, metric) in
                leaderboard.rank_results(true).into_iter().take(ASSISTED_ROW_COUNT)
            {
                widgets.push(self.build_record_row(record, "", Some(metric), services));
            }
            for count in [5, 12] {
                let text =
                    Widget::new_text(words.say(&Message::new("average").with("count", count)));
                widgets.extend(
                    leaderboard.compute_average(count).map(|it| text.with_value(it.to_string())),
                );
            }
        }
        if self.records.is_empty() {
            widgets.push(Widget::new_text(words.translate_key("no-records")));
        } else {
            let played = self.records.iter().filter(|record| record.timestamp > 0);
            let rows = played.take(self.row_count).map(|record| {
                self.build_record_row(
                    record,
                    &if record.id.is_empty() {
                        String::new()
                    } else {
                        describe_game(&self.game, &record.id, words) + " ·"
                    },
                    record.scores.first().map(|it| it.value),
                    services,
                )
            });
            widgets.push(build_section(
                WidgetKind::Disclosure,
                "latest-games",
                rows.collect(),
                words,
            ));
        }
        let mut saves =
            self.saves.iter().filter(|save| Some(&*save.name) != active_name).peekable();
        widgets.extend(saves.peek().map(|_| build_subheading(words.translate_key("unfinished"))));
        widgets
            .extend(saves.take(self.row_count).map(|save| build_save_row(&self.game, save, words)));
        let mut buttons = vec![build_file_button("open-replay", words)];
        if self.records.len().max(self.saves.len()) > self.row_count {
            buttons.insert(0, Widget::new_button(words, DataCommand::MoreRecords, Icon::DOWN));
        }
        if self.game.score_importer.is_some() {
            buttons.push(build_file_button(&format!("{}-import", self.game.name()), words));
        }
        widgets.push(Widget::new_group(WidgetKind::Row, buttons));
        widgets
    }

    /// An imported record has no replay to race against.
    fn allows_race(&self, record: &Record) -> bool {
        let settings = Settings::from_query(self.game.schema, split_id(&record.id).1);
        record.timestamp > 0 && settings.is_ok_and(|settings| (self.game.allows_race)(&settings))
    }

    fn build_record_row(
        &self,
        record: &Record,
        prefix: &str,
        metric: Option<MetricValue>,
        Services { words, .. }: &Services,
    ) -> Widget {
        let date =
            if record.timestamp == 0 { &words.translate_key("imported") } else { &record.date };
        let note = if record.assisted { &words.translate_key("assisted") } else { "" };
        let text = Widget::new_text([prefix, date, note].join(" ").trim().into())
            .with_value(metric.map_or_default(|metric| metric.to_string()));
        let command = NavigationCommand::WatchRecord(record.name.clone());
        let watch =
            Widget::new_icon_button(words, command, icons::FILM).with_enabled(record.timestamp > 0);
        let key = Collection::Record.to_key(self.game.name(), &record.name);
        Widget::new_group(WidgetKind::ListItem, vec![text, watch, build_delete_button(key, words)])
    }
}

fn build_delete_button(key: StorageKey, words: &Words) -> Widget {
    Widget::new_icon_button(words, DataCommand::Delete(Deletion::Entry(key)), icons::DELETE)
}

fn build_subheading(label: String) -> Widget {
    Widget::new_heading(label).with_style(WidgetStyle::Quiet)
}

fn build_save_row(game: &GameEntry, save: &SaveSummary, words: &Words) -> Widget {
    let text = Widget::new_text(describe_game(game, &save.id, words))
        .with_value(MetricValue::Clock(save.game_time).to_string());
    let resume = Widget::new_icon_button(words, GameCommand::Resume(save.name.clone()), Icon::PLAY)
        .with_label(words.translate_key("continue"));
    Widget::new_group(
        WidgetKind::ListItem,
        vec![
            text,
            resume,
            build_delete_button(Collection::Save.to_key(game.name(), &save.name), words),
        ],
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::services::saves::StoredGame;
    use crate::test_game::{create_recording, create_services};

    #[test]
    fn the_dialog_lists_every_save_but_the_active_one() {
        let mut services = create_services();
        for name in ["a", "b"] {
            let stored = StoredGame { timestamp: 1, recording: create_recording() };
            services.storage.write(Collection::Save.to_key("count", name), &stored);
        }
        let dialog = RecordsDialog::load(services.catalogue.games[0], &mut services);
        let widgets = dialog.build_widgets(Some("a"), &services);
        let ids = widgets.iter().flat_map(|row| &row.children).map(|widget| &*widget.id);
        assert_eq!(ids.filter(|id| id.starts_with("resume:")).collect::<Vec<_>>(), ["resume:b"]);
    }
}
