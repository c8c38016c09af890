//! The one message that is displayed above the screen.

use quadrille_core::{Message, Millis};

use crate::command::Command;

/// How long a notice that is not an error stays visible.
const NOTICE_DURATION: Millis = 7000;

pub struct Notice {
    pub message: Message,
    /// The command of its "go back" button, if it has one.
    pub undo_command: Option<Command>,
    /// `None` for an error, which stays until it is dismissed.
    expiry_time: Option<Millis>,
}

#[derive(Default)]
pub struct Notices {
    current: Option<Notice>,
}

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.current.as_ref()
    }

    pub fn show_error(&mut self, error: impl Into<Message>) {
        self.current =
            Some(Notice { message: error.into(), undo_command: None, expiry_time: None });
    }

    /// Shows `message` for a few seconds from `now`, unless a storage error is visible.
    pub fn show_notice(&mut self, message: Message, undo_command: Option<Command>, now: Millis) {
        self.dismiss_transient();
        let expiry_time = Some(now + NOTICE_DURATION);
        self.current.get_or_insert(Notice { message, undo_command, expiry_time });
    }

    pub fn dismiss(&mut self) {
        self.current = None;
    }

    /// Dismisses the notice unless it is a storage error, which the player must not miss.
    pub fn dismiss_transient(&mut self) {
        self.current.take_if(|notice| {
            !matches!(&*notice.message.key, "data-set-aside" | "storage-failed" | "storage-full")
        });
    }

    pub fn get_expiry_time(&self) -> Option<Millis> {
        self.current.as_ref()?.expiry_time
    }

    /// Dismisses the notice if it has expired at `now`, and returns whether it did.
    pub fn dismiss_expired(&mut self, now: Millis) -> bool {
        self.current.take_if(|notice| notice.expiry_time.is_some_and(|time| time <= now)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notices_expire_and_errors_do_not() {
        let mut notices = Notices::default();
        notices.show_notice(Message::new("link-copied"), None, 100);
        assert!(!notices.dismiss_expired(7099) && notices.dismiss_expired(7100));
        notices.show_error(Message::new("worker-failed"));
        assert!(!notices.dismiss_expired(Millis::MAX));
    }

    #[test]
    fn a_notice_does_not_replace_a_storage_error() {
        let mut notices = Notices::default();
        notices.show_error(Message::new("storage-failed"));
        notices.show_notice(Message::new("link-copied"), None, 0);
        assert_eq!(notices.current().unwrap().message.key, "storage-failed");
    }
}
