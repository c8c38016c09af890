//! The thread that opens and saves the user's files, and decodes images.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

use atomic_write_file::AtomicWriteFile;
use quadrille_core::scene::Image;
use quadrille_core::{AnyError, Size};
use quadrille_paint::{Fonts, encode_jpeg, encode_png};
use quadrille_play::{Command, MAX_PHOTO_SIDE};
use quadrille_studio::{open_photo, rasterize_text};

use super::events::{BackgroundEvent, EventSender, FileOperation};
use crate::error::{Error, describe_io_error};

const MAX_FILE_MEBIBYTES: usize = 256;
const PHOTO_EXTENSIONS: [&str; 8] = ["jpg", "jpeg", "png", "webp", "gif", "JPG", "JPEG", "PNG"];
/// rfd returns `None` both for a cancelled dialog and for a missing one, which returns sooner.
const MIN_DIALOG_DURATION: Duration = Duration::from_millis(400);

type TaskResult = Result<BackgroundEvent, AnyError>;

/// Runs tasks in order, and sends the result of each to the event loop.
#[derive(Clone)]
pub struct FileThread(Sender<Box<dyn FnOnce() -> TaskResult + Send>>);

impl FileThread {
    pub fn spawn(events: EventSender) -> Self {
        let (sender, tasks) = channel();
        let file_thread = Self(sender);
        thread::spawn(move || {
            tasks
                .iter()
                .for_each(|task| events.send(task().unwrap_or_else(BackgroundEvent::Failed)));
        });
        file_thread
    }

    fn enqueue(&self, task: impl FnOnce() -> TaskResult + Send + 'static) {
        _ = self.0.send(Box::new(task));
    }

    /// Shows the system's file dialog, and runs `operation` on the chosen path.
    pub fn show_dialog(&self, operation: FileOperation, photo_filter_name: String) {
        let file_thread = self.clone();
        let show = move || {
            let (dialog, start_time) = (rfd::FileDialog::new(), Instant::now());
            let path = match &operation {
                FileOperation::Save(file) => dialog.set_file_name(&file.name).save_file(),
                FileOperation::Open => dialog.pick_file(),
                FileOperation::OpenPhoto(_) => {
                    let dialog = dialog.add_filter(photo_filter_name, &PHOTO_EXTENSIONS);
                    dialog.add_filter("*", &["*"]).pick_file()
                }
            };
            if let Some(path) = path {
                file_thread.run_operation(operation, path);
            } else if start_time.elapsed() < MIN_DIALOG_DURATION {
                file_thread.enqueue(|| Ok(BackgroundEvent::DialogUnavailable(operation)));
            }
        };
        // macOS shows dialogs only from the main thread. Elsewhere that would block the window.
        if cfg!(target_os = "macos") { show() } else { drop(thread::spawn(show)) }
    }

    pub fn run_operation(&self, operation: FileOperation, path: PathBuf) {
        self.enqueue(move || match operation {
            FileOperation::Save(file) => {
                write_atomically(&path, &file.bytes).map_err(|error| Error::WriteFailed {
                    path: path.display().to_string(),
                    cause: describe_io_error(&error),
                })?;
                Ok(BackgroundEvent::FileSaved(path))
            }
            FileOperation::Open => open_file(&path, None),
            FileOperation::OpenPhoto(target) => open_file(&path, Some(target)),
        });
    }

    /// Opens the file or the image on the clipboard.
    pub fn open_clipboard(&self) {
        self.enqueue(|| {
            let mut clipboard = arboard::Clipboard::new().or(Err(Error::EmptyClipboard))?;
            if let Some(path) = clipboard.get().file_list().unwrap_or_default().first() {
                return open_file(path, None);
            }
            let image = clipboard.get_image().or(Err(Error::EmptyClipboard))?;
            let size = Size::new(image.width as u32, image.height as u32);
            let png = encode_png(&Image { size, pixels: image.bytes.into() }, None);
            Ok(encode_photo(open_photo(&png, MAX_PHOTO_SIDE)?, None))
        });
    }

    pub fn decode_image(&self, name: String, bytes: Vec<u8>) {
        let decode = move || Ok(open_photo(&bytes, MAX_PHOTO_SIDE)?);
        self.enqueue(move || Ok(BackgroundEvent::ImageReady { name, image: decode() }));
    }

    pub fn rasterize_text(&self, name: String, text: String) {
        let rasterize = move || Ok(rasterize_text(&text, &Fonts::new())?);
        self.enqueue(move || Ok(BackgroundEvent::ImageReady { name, image: rasterize() }));
    }
}

/// Opens `path` as a photo. Without a `photo_target`, a file of another type is opened as text.
fn open_file(path: &Path, photo_target: Option<Command>) -> TaskResult {
    let max_bytes = (MAX_FILE_MEBIBYTES as u64) << 20;
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > max_bytes) {
        return Err(quadrille_session::Error::TooLarge { megabytes: MAX_FILE_MEBIBYTES }.into());
    }
    let mut bytes = Vec::new();
    let result = fs::File::open(path).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes));
    let path = path.display().to_string();
    result.map_err(|error| Error::ReadFailed { path, cause: describe_io_error(&error) })?;
    match open_photo(&bytes, MAX_PHOTO_SIDE) {
        Err(quadrille_studio::DecodeError::NotAnImage) if photo_target.is_none() => {
            Ok(BackgroundEvent::FileOpened(encoding_rs::UTF_8.decode(&bytes).0.into()))
        }
        image => Ok(encode_photo(image?, photo_target)),
    }
}

fn encode_photo(image: Image, target: Option<Command>) -> BackgroundEvent {
    let is_opaque = image.pixels.iter().skip(3).step_by(4).all(|&alpha| alpha == u8::MAX);
    let encoded = if is_opaque { encode_jpeg(&image) } else { encode_png(&image, None) };
    BackgroundEvent::PhotoOpened { target, image, encoded }
}

/// After an error or a crash, `path` holds either all of `bytes` or its previous contents.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    // The lock tells other windows that this temporary file is in use. Not every system has one.
    _ = file.lock();
    file.write_all(bytes)?;
    // On Linux the file has no name until `commit`, so a kill during this wait leaves nothing.
    file.sync_data()?;
    file.commit()
}
