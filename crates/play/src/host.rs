//! The events, effects and frames that pass between an [`App`](crate::App) and its front end.

use quadrille_core::game::Input;
use quadrille_core::scene::{Image, Vec2};
use quadrille_core::{File, Message, Millis, Scene};

use crate::command::Command;
use crate::screen::Screen;
use crate::storage_key::StorageKey;

/// Front ends downscale a photo until its longer side is at most this many pixels.
pub const MAX_PHOTO_SIDE: u32 = 1600;

/// The device's properties and preferences.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SystemInfo {
    /// Whether the front end is the desktop window rather than the page.
    pub is_desktop: bool,
    /// The system locale, such as `en-US`.
    pub locale: String,
    /// The local date, as `2027-01-31`.
    pub today: String,
    /// The Unix time at which the front end's monotonic clock read 0. It orders saves and records.
    pub epoch: Millis,
    /// The page's URL, for links and QR codes; empty in the window.
    pub site_url: String,
    /// Whether the system uses a dark colour scheme.
    pub prefers_dark: bool,
    /// Whether the system requests high contrast.
    pub prefers_contrast: bool,
    /// Whether the system requests reduced motion.
    pub prefers_reduced_motion: bool,
    /// Whether the primary pointer is a touch screen.
    pub has_touch: bool,
    /// Whether the device is an iPhone or iPad, where an installed page has separate storage.
    #[serde(default)]
    pub is_ios: bool,
}

/// An input from the front end.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Event<'a> {
    /// Opens a game id, a game or form name, or the home screen if empty. This is the first event.
    Navigate(&'a str),
    /// A key by its W3C `code`, prefixed with `Ctrl+` while Control or Command is held.
    Key { code: &'a str, pressed: bool },
    /// A gamepad button, named as in [`Control`](quadrille_core::game::Control).
    GamepadButton { gamepad: u8, name: &'a str, pressed: bool },
    /// Pointer or wheel input on the board.
    BoardInput(Input),
    /// A widget was activated. An input widget adds its text with [`Command::with_value`].
    Command(Command),
    /// The [touch button](crate::screen::WidgetKind::TouchButton) that carries `command` was
    /// pressed or released.
    TouchButton { command: Command, pressed: bool },
    /// The board's `size`, in whole device pixels, or the `pixel_ratio` changed.
    Resize { size: Vec2, pixel_ratio: f32 },
    /// Focus was gained or lost. Losing it saves the game, so send that before closing too.
    Focus(bool),
    /// The system's preferences or the date changed.
    SystemChanged(SystemInfo),
    /// The text of a file that was picked or dropped.
    FileOpened(&'a str),
    /// A photo was picked with the widget that carries `target`, or was dropped or pasted. `image`
    /// is upright and within [`MAX_PHOTO_SIDE`]; `encoded` is the same as a file, for storage.
    PhotoOpened { target: Option<Command>, image: Image, encoded: &'a [u8] },
    /// The response to [`Effect::DecodeImage`] or [`Effect::RasterizeText`].
    ImageReady { name: &'a str, image: Result<Image, Message> },
    /// The bytes that the [`Worker`](crate::Worker) returned.
    WorkerReply(&'a [u8]),
    /// The pack that [`Effect::LoadArtPack`] requested is installed.
    ArtPackLoaded,
    /// This worker failed to start, or crashed.
    WorkerFailed(WorkerKind),
    /// Another tab or window wrote these values, or deleted those that are `None`.
    StorageChanged(Vec<(StorageKey, Option<String>)>),
    /// The response to [`Effect::LoadEntries`], which reflects every earlier write.
    EntriesLoaded { prefix: &'a str, entries: Vec<(StorageKey, String)> },
    /// A write failed. The front end retries it.
    StorageFailed { is_full: bool },
    /// An error of the front end to show to the player.
    Failed(Message),
}

/// A request to the front end.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Effect {
    /// Store `value` under `key`, or delete the key if `value` is `None`.
    Store { key: StorageKey, value: Option<String> },
    /// Read the entries whose keys start with `prefix`, and respond with [`Event::EntriesLoaded`].
    LoadEntries { prefix: String },
    /// Ask the browser not to evict the page's storage.
    PersistStorage,
    /// Show `route` in the address bar, as a new history entry if `push` is set.
    SetRoute { route: String, push: bool },
    /// Play mono samples at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    PlaySound(Vec<f32>),
    /// Announce text through a screen reader.
    Announce(String),
    /// Pass `bytes` to the [`Worker`](crate::Worker) of this kind.
    PostToWorker { worker: WorkerKind, bytes: Vec<u8> },
    /// Let the player save this file.
    Download(File),
    /// Decode an image file and respond with [`Event::ImageReady`].
    DecodeImage { name: String, bytes: Vec<u8> },
    /// Draw bold black `text` on white and respond with [`Event::ImageReady`].
    RasterizeText { name: String, text: String },
    /// Download the named sprite pack, pass it to `quadrille_art::install_pack`, and respond with
    /// [`Event::ArtPackLoaded`]. A build with the feature `full` embeds every pack.
    LoadArtPack(&'static str),
    /// Copy text to the clipboard.
    CopyText(String),
    /// Offer `url` with `text` in the system's share sheet. Only the page receives this.
    Share { text: String, url: String },
    /// Enter or leave full screen. Only the window receives this.
    ToggleFullScreen,
    /// Close the window.
    Quit,
}

/// Which worker runs a job. A front end may serve both kinds with one [`Worker`](crate::Worker).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerKind {
    /// Runs generators, solvers and bots.
    Solver,
    /// Creates files.
    Exporter,
}

/// What to display. A part that is unchanged since the previous frame is `None`.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The widgets around the board.
    pub screen: Option<Screen>,
    /// The statistics beside the board, as labels and values.
    pub stats: Option<Vec<(String, String)>>,
    /// The board.
    pub scene: Option<Scene>,
    /// When to build the next frame, unless an event occurs first.
    pub redraw: Redraw,
}

/// When the next frame is due. Earlier values compare as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    /// At the display's next refresh.
    NextFrame,
    /// At this time of the monotonic clock.
    At(Millis),
    /// Only after an event.
    OnEvent,
}
