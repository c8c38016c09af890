//! The dialog that lists what can be deleted, and the one that confirms a deletion.

use quadrille_core::Message;

use crate::command::{AppCommand, DataCommand, NavigationCommand};
use crate::screen::{Widget, WidgetKind, WidgetStyle, icons};
use crate::screens::common::build_section;
use crate::services::Services;
use crate::services::deletion::Deletion;

pub fn build_storage_dialog(Services { words, catalogue, .. }: &Services) -> Vec<Widget> {
    let build_button = |key, deletion| {
        Widget::new_button(words, DataCommand::Delete(deletion), icons::DELETE)
            .with_label(words.translate_key(key))
    };
    let games = catalogue.games.iter().map(|game| {
        let buttons = vec![
            build_button("delete-replays", Deletion::Replays(game.name().into())),
            build_button("delete-game", Deletion::Game(game.name().into())),
        ];
        build_section(WidgetKind::Row, game.name(), buttons, words)
    });
    let help =
        Widget::new_text(words.translate_key("stored-data-help")).with_style(WidgetStyle::Quiet);
    let backup = Widget::new_button(words, AppCommand::Backup, icons::DOWNLOAD);
    let last_row = vec![backup, build_button("delete-everything", Deletion::Everything)];
    [help].into_iter().chain(games).chain([Widget::new_group(WidgetKind::Row, last_row)]).collect()
}

pub struct ConfirmationDialog {
    pub deletion: Deletion,
    /// The factors of a product that a small child cannot enter, for more than one entry.
    factors: Option<[u32; 2]>,
    pub answer: String,
}

impl ConfirmationDialog {
    pub fn new(deletion: Deletion, services: &mut Services) -> Self {
        let factors = [12, 3].map(|min| min + services.random.next_below(7));
        let factors = (!matches!(deletion, Deletion::Entry(_))).then_some(factors);
        Self { deletion, factors, answer: String::new() }
    }

    pub fn is_unlocked(&self) -> bool {
        self.factors.is_none_or(|[first, second]| self.answer.trim().parse() == Ok(first * second))
    }

    pub fn build_widgets(&self, Services { words, .. }: &Services) -> Vec<Widget> {
        let warning = match &self.deletion {
            Deletion::Entry(_) => Message::new("confirm-delete-entry"),
            Deletion::Replays(game) => {
                Message::new("confirm-delete-replays").with("game", Message::new(game.clone()))
            }
            Deletion::Game(game) => {
                Message::new("confirm-delete-game").with("game", Message::new(game.clone()))
            }
            Deletion::Profile(_) => Message::new("confirm-delete-profile"),
            Deletion::Everything => Message::new("confirm-delete-everything"),
        };
        let question = self.factors.map(|[first, second]| {
            let label = words
                .say(&Message::new("delete-question").with("first", first).with("second", second));
            Widget::new(WidgetKind::TextField { multiline: false, numeric: true }, label)
                .with_value(self.answer.clone())
                .with_command(DataCommand::DeleteAnswer(String::new()))
        });
        let cancel = Widget::new_button(words, NavigationCommand::KeepData, icons::CLOSE);
        let confirm = Widget::new_button(words, DataCommand::ConfirmDelete, icons::DELETE);
        let buttons = Widget::new_group(
            WidgetKind::Row,
            vec![cancel.with_style(WidgetStyle::Primary), confirm],
        );
        [Widget::new_text(words.say(&warning))]
            .into_iter()
            .chain(question)
            .chain([buttons])
            .collect()
    }
}
