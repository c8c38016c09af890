//! The storage thread, which performs the app's writes in order.

use std::io::ErrorKind::{QuotaExceeded, StorageFull};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use quadrille_play::{Event, StorageKey};

use super::data_directory::{Change, DataDirectory};
use super::events::{BackgroundEvent, EventSender};

pub enum StorageRequest {
    /// Applies the changes of one event, in order.
    Store(Vec<Change>),
    /// Reads the entries whose keys have this prefix.
    Load(String),
    /// Reports the changes that other windows have made.
    Refresh,
}

pub struct Storage {
    requests: Sender<StorageRequest>,
    thread: JoinHandle<()>,
}

impl Storage {
    /// Starts the thread, and returns a receiver to which it sends the entries that are not lazy.
    pub fn open(events: EventSender) -> (Self, Receiver<Vec<(StorageKey, String)>>) {
        let ((requests, receiver), (entry_sender, entries)) = (channel(), channel());
        let thread = thread::spawn(move || {
            let path = choose_native_strategy().map(|paths| paths.data_dir().join("quadrille"));
            let mut directory = DataDirectory::new(path.ok());
            let changes = directory.read_changes().into_iter();
            _ = entry_sender.send(changes.filter_map(|(key, value)| Some((key, value?))).collect());
            drop(entry_sender);
            let results =
                receiver.iter().filter_map(|request| handle_request(&mut directory, request));
            results.for_each(|event| events.send(event));
        });
        (Self { requests, thread }, entries)
    }

    pub fn send(&self, request: StorageRequest) {
        _ = self.requests.send(request);
    }

    /// Retries the failed writes, and waits until every request is complete.
    pub fn close(self) {
        self.send(StorageRequest::Store(Vec::new()));
        drop(self.requests);
        _ = self.thread.join();
    }
}

fn handle_request(
    directory: &mut DataDirectory,
    request: StorageRequest,
) -> Option<BackgroundEvent> {
    match request {
        StorageRequest::Store(batch) => {
            let was_failing = directory.has_pending_changes();
            let error = directory.store(batch).err().filter(|_| !was_failing)?;
            let is_full = matches!(error.kind(), StorageFull | QuotaExceeded);
            Some(BackgroundEvent::App(Event::StorageFailed { is_full }))
        }
        StorageRequest::Load(prefix) => {
            let entries = directory.load_entries(&prefix);
            Some(BackgroundEvent::EntriesLoaded { prefix, entries })
        }
        StorageRequest::Refresh => {
            let changes = directory.read_changes();
            (!changes.is_empty()).then(|| BackgroundEvent::App(Event::StorageChanged(changes)))
        }
    }
}
