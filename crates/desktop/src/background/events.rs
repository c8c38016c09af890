//! The events that background threads send to the event loop.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use quadrille_core::scene::Image;
use quadrille_core::{AnyError, File, Message};
use quadrille_play::{Command, Event, StorageKey};
use sdl2::EventSubsystem;
use sdl2::event::{Event as SdlEvent, EventType};

/// An operation on a file whose path the user chooses.
pub enum FileOperation {
    Save(File),
    /// Opens a photo, a replay or a backup.
    Open,
    /// Opens a photo for the widget that carries this command.
    OpenPhoto(Command),
}

pub enum BackgroundEvent {
    /// An event for the app. The next five variants own the data that their events borrow.
    App(Event<'static>),
    WorkerReply(Vec<u8>),
    ImageReady {
        name: String,
        image: Result<Image, Message>,
    },
    PhotoOpened {
        target: Option<Command>,
        image: Image,
        encoded: Vec<u8>,
    },
    FileOpened(String),
    EntriesLoaded {
        prefix: String,
        entries: Vec<(StorageKey, String)>,
    },
    FileSaved(PathBuf),
    AppearanceChanged(mundy::Preferences),
    /// The system has no file dialog, so the window must prompt for the path.
    DialogUnavailable(FileOperation),
    Failed(AnyError),
}

/// Queues a [`BackgroundEvent`], and wakes the event loop with an SDL user event.
#[derive(Clone)]
pub struct EventSender {
    sender: Sender<BackgroundEvent>,
    waker: Arc<sdl2::event::EventSender>,
}

impl EventSender {
    pub fn new(events: &EventSubsystem) -> (Self, Receiver<BackgroundEvent>) {
        let (sender, receiver) = channel();
        (Self { sender, waker: Arc::new(events.event_sender()) }, receiver)
    }

    /// Sends `event`, or drops it if the window has closed.
    pub fn send(&self, event: BackgroundEvent) {
        if self.sender.send(event).is_ok() {
            let (type_, data1, data2) =
                (EventType::User as u32, std::ptr::null_mut(), std::ptr::null_mut());
            let event = SdlEvent::User { timestamp: 0, window_id: 0, type_, code: 0, data1, data2 };
            _ = self.waker.push_event(event);
        }
    }
}
