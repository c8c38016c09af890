//! The window's own widgets: notices about files, and a path dialog for systems that have none.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use quadrille_core::game::Icon;
use quadrille_core::{Language, Message, Millis};
use quadrille_play::screen::{Screen, Widget, WidgetKind, WidgetStyle};
use quadrille_play::{Redraw, Words};

use crate::background::FileOperation;
use crate::error::{Error, MESSAGES};

const PATH_ID: &str = "window:path";
const CONFIRM_ID: &str = "window:confirm";
const CLOSE_ID: &str = "window:close";
const DISMISS_ID: &str = "window:dismiss";
const CLOSE_ICON: Icon = Icon("M6 6l12 12M18 6L6 18");
const NOTICE_DURATION: Millis = 7000;

#[derive(Default)]
pub struct Prompts {
    language: Language,
    words: OnceCell<Words>,
    /// The message and its expiry time. An error has none, and stays until it is dismissed.
    notice: Option<(Message, Option<Millis>)>,
    path_dialog: Option<(FileOperation, PathBuf)>,
}

impl Prompts {
    pub fn show_error(&mut self, error: impl Into<Message>) {
        self.notice = Some((error.into(), None));
    }

    pub fn show_saved(&mut self, path: &Path, now: Millis) {
        let message = Message::new("desktop-saved").with("path", path.display().to_string());
        self.notice = Some((message, Some(now + NOTICE_DURATION)));
    }

    pub fn open_path_dialog(&mut self, operation: FileOperation) {
        let home = std::env::home_dir().unwrap_or_default();
        let directory = Some(home.join("Downloads")).filter(|path| path.is_dir()).unwrap_or(home);
        let path = match &operation {
            FileOperation::Save(file) => find_unused_path(&directory, &file.name),
            _ => directory.join(""),
        };
        self.path_dialog = Some((operation, path));
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    pub fn has_path_dialog(&self) -> bool {
        self.path_dialog.is_some()
    }

    pub fn close_path_dialog(&mut self) {
        self.path_dialog = None;
    }

    /// Handles `value` from the widget `id`. Returns the operation and its path once confirmed.
    pub fn handle_input(&mut self, id: &str, value: &str) -> Option<(FileOperation, PathBuf)> {
        match (id, &mut self.path_dialog) {
            (PATH_ID, Some((_, path))) => *path = value.trim().into(),
            (CONFIRM_ID, Some((FileOperation::Save(_), path))) if path.exists() => {
                let path = path.display().to_string();
                self.show_error(Error::FileExists { path });
            }
            (CONFIRM_ID, _) => return self.path_dialog.take(),
            (CLOSE_ID, _) => self.path_dialog = None,
            _ => self.notice = None,
        }
        None
    }

    pub fn get_redraw(&self) -> Redraw {
        self.notice.as_ref().and_then(|(_, expiry)| *expiry).map_or(Redraw::OnEvent, Redraw::At)
    }

    /// Returns `screen` with the open prompts in place of its own dialog and notice.
    pub fn add_to_screen<'a>(
        &mut self,
        screen: &'a Screen,
        language: Language,
        now: Millis,
    ) -> Cow<'a, Screen> {
        if std::mem::replace(&mut self.language, language) != language {
            self.words.take();
        }
        self.notice.take_if(|(_, expiry)| expiry.is_some_and(|expiry| expiry <= now));
        let create_control = |id: &str, kind, style, key| Widget {
            id: id.into(),
            icon: (style == WidgetStyle::Icon).then_some(CLOSE_ICON),
            style,
            ..Widget::new(kind, self.translate_key(key))
        };
        let mut screen = Cow::Borrowed(screen);
        if let Some((message, _)) = &self.notice {
            let text = Widget::new(WidgetKind::Text, self.load_words().say(message));
            let dismiss =
                create_control(DISMISS_ID, WidgetKind::Button, WidgetStyle::Icon, "dismiss");
            screen.to_mut().notice = vec![text, dismiss];
        }
        if let Some((operation, path)) = &self.path_dialog {
            let is_save = matches!(operation, FileOperation::Save(_));
            let key = if is_save { "desktop-save" } else { "desktop-open" };
            let close = create_control(CLOSE_ID, WidgetKind::Button, WidgetStyle::Icon, "close");
            let children = vec![Widget::new(WidgetKind::Heading, self.translate_key(key)), close];
            let kind = WidgetKind::TextField { multiline: false, numeric: false };
            let field = create_control(PATH_ID, kind, WidgetStyle::Primary, "desktop-path");
            screen.to_mut().dialog = vec![
                Widget { children, ..Widget::new(WidgetKind::ListItem, String::new()) },
                Widget { value: path.display().to_string(), ..field },
                create_control(CONFIRM_ID, WidgetKind::Button, WidgetStyle::Primary, key),
            ];
        }
        screen
    }

    pub fn translate_key(&self, key: &str) -> String {
        self.load_words().translate_key(key)
    }

    fn load_words(&self) -> &Words {
        let sources = [MESSAGES, quadrille_studio::MESSAGES, quadrille_paint::MESSAGES];
        self.words.get_or_init(|| Words::new(self.language, sources))
    }
}

/// Returns the path of `name` in `directory`, with a number added if that file exists.
fn find_unused_path(directory: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..1000).map(|number| format!("{stem}-{number}.{extension}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| directory.join(name));
    paths.find(|path| !path.exists()).unwrap_or_else(|| directory.join(name))
}
