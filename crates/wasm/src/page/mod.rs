//! The page's module: an [`App`] whose events are methods and whose effects are calls to a [`Host`].

mod host;
mod scene_encoder;

use quadrille_core::game::{self, Input, Pointer};
use quadrille_core::scene::{Drawing, Image, Vec2};
use quadrille_core::{Message, Millis, Scene, Size};
use quadrille_play::screen::Screen;
use quadrille_play::{App, Command, Event, Redraw, StorageKey, SystemInfo, Words, WorkerKind};
use wasm_bindgen::prelude::*;

use host::Host;
use scene_encoder::SceneEncoder;

/// Produces less code than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Mirrors [`game::PointerPhase`] for JavaScript.
#[allow(missing_docs)]
#[wasm_bindgen]
pub enum PointerPhase {
    Hover,
    Down,
    Drag,
    Up,
    Cancel,
}

/// The app behind the page. Every `time` is a value of `performance.now()`.
#[wasm_bindgen]
pub struct Page {
    app: App,
    host: Host,
    board_encoder: SceneEncoder,
    scene: Scene,
    screen: Option<Screen>,
}

#[wasm_bindgen]
impl Page {
    /// `entries` holds the stored keys and values, alternating.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, system_json: &str, entropy: f64, entries: Vec<JsValue>) -> Self {
        let entries = parse_stored_entries(&entries);
        let catalogue = quadrille_catalogue::create_catalogue();
        let app = App::new(catalogue, parse_system_info(system_json), entropy.to_bits(), entries);
        let (board_encoder, scene) = Default::default();
        Self { app, host, board_encoder, scene, screen: None }
    }

    /// The maximum length of a photo's longer side, in pixels.
    #[wasm_bindgen(getter, js_name = maxPhotoSide)]
    pub fn max_photo_side() -> u32 {
        quadrille_play::MAX_PHOTO_SIDE
    }

    /// The maximum size of an imported file.
    #[wasm_bindgen(getter, js_name = maxFileBytes)]
    pub fn max_file_bytes() -> usize {
        quadrille_play::MAX_FILE_BYTES
    }

    /// The prefixes of the keys that the constructor does not need, because the app requests them.
    #[wasm_bindgen(getter, js_name = lazyKeyPrefixes)]
    pub fn lazy_key_prefixes() -> Vec<String> {
        quadrille_play::LAZY_KEY_PREFIXES.map(String::from).into()
    }

    /// Returns whether the widget `id` produces a file or a link.
    #[wasm_bindgen(js_name = isExport)]
    pub fn is_export(id: &str) -> bool {
        id.parse::<Command>().is_ok_and(|command| command.is_export())
    }

    /// The code of the selected language.
    #[wasm_bindgen(getter)]
    pub fn language(&self) -> String {
        self.app.language().code().into()
    }

    /// Loads the Fluent `source` of the selected language.
    #[wasm_bindgen(js_name = setTranslations)]
    pub fn set_translations(&mut self, source: String) {
        self.app.set_translations(Words::from_source(self.app.language(), source));
    }

    /// Renders what has changed. Returns the time of the next frame: 0 for the next display
    /// refresh, or `undefined` if none is needed before the next event.
    #[wasm_bindgen(js_name = renderFrame)]
    pub fn render_frame(&mut self, time: f64) -> Option<f64> {
        let frame = self.app.build_frame(time as Millis);
        self.host.apply_effects(self.app.take_effects());
        if let Some(screen) = frame.screen {
            self.host.render_screen(&serde_json::to_string(&screen).unwrap_or_default());
            self.screen = Some(screen);
        }
        if let Some(stats) = frame.stats {
            self.host.render_stats(&serde_json::to_string(&stats).unwrap_or_default());
        }
        if let Some(scene) = frame.scene {
            self.scene = scene;
            self.host.paint_board(self.board_encoder.encode(&self.scene));
        }
        match frame.redraw {
            Redraw::NextFrame => Some(0.0),
            Redraw::At(time) => Some(time as f64),
            Redraw::OnEvent => None,
        }
    }

    /// Sends the board with all its drawings, for a painter that has lost its cache.
    #[wasm_bindgen(js_name = repaintBoard)]
    pub fn repaint_board(&mut self) {
        self.board_encoder = SceneEncoder::default();
        self.host.paint_board(self.board_encoder.encode(&self.scene));
    }

    /// Encodes the current screen's illustration `revision` as a frame of `width` by `height`.
    #[wasm_bindgen(js_name = encodeIllustration)]
    pub fn encode_illustration(&self, revision: u32, width: f32, height: f32) -> Option<Vec<u32>> {
        let widgets = self.screen.as_ref()?.collect_widgets();
        let mut illustrations = widgets.iter().filter_map(|widget| widget.illustration.as_ref());
        let illustration = illustrations.find(|candidate| candidate.0.revision() == revision)?;
        let mut drawing = Drawing::new(Vec2::new(width, height));
        drawing.draw_inset(illustration.0.clone(), drawing.bounds());
        Some(SceneEncoder::default().encode(&drawing.into()).into())
    }

    /// Opens the URL fragment `route`.
    #[wasm_bindgen(js_name = openRoute)]
    pub fn open_route(&mut self, time: f64, route: &str) {
        self.dispatch(time, Event::Navigate(route));
    }

    /// Returns whether the app consumed the key.
    #[wasm_bindgen(js_name = handleKey)]
    pub fn handle_key(&mut self, time: f64, code: &str, pressed: bool) -> bool {
        self.dispatch(time, Event::Key { code, pressed })
    }

    /// Returns whether the app consumed the button.
    #[wasm_bindgen(js_name = handleGamepadButton)]
    pub fn handle_gamepad_button(
        &mut self,
        time: f64,
        gamepad: u8,
        name: &str,
        pressed: bool,
    ) -> bool {
        self.dispatch(time, Event::GamepadButton { gamepad, name, pressed })
    }

    /// Handles the pointer `id` on the board, at device pixel `x`, `y`.
    #[wasm_bindgen(js_name = handlePointer)]
    pub fn handle_pointer(
        &mut self,
        time: f64,
        id: u32,
        phase: PointerPhase,
        x: f32,
        y: f32,
        is_touch: bool,
    ) {
        let phase = match phase {
            PointerPhase::Hover => game::PointerPhase::Hover,
            PointerPhase::Down => game::PointerPhase::Down,
            PointerPhase::Drag => game::PointerPhase::Drag,
            PointerPhase::Up => game::PointerPhase::Up,
            PointerPhase::Cancel => game::PointerPhase::Cancel,
        };
        let pointer = Pointer { id, phase, position: Vec2::new(x, y), is_touch };
        self.dispatch(time, Event::BoardInput(Input::Pointer(pointer)));
    }

    /// Handles the wheel over the board, at device pixel `x`, `y`.
    #[wasm_bindgen(js_name = handleWheel)]
    pub fn handle_wheel(&mut self, time: f64, x: f32, y: f32, notches: f32) {
        self.dispatch(time, Event::BoardInput(Input::Wheel { position: Vec2::new(x, y), notches }));
    }

    /// Executes the command of the widget `id`, with the widget's `value` if it is an input.
    #[wasm_bindgen(js_name = executeCommand)]
    pub fn execute_command(&mut self, time: f64, id: &str, value: &str) {
        if let Ok(command) = id.parse::<Command>() {
            self.dispatch(time, Event::Command(command.with_value(value)));
        }
    }

    /// Presses or releases the touch button `id`.
    #[wasm_bindgen(js_name = handleTouchButton)]
    pub fn handle_touch_button(&mut self, time: f64, id: &str, pressed: bool) {
        if let Ok(command) = id.parse() {
            self.dispatch(time, Event::TouchButton { command, pressed });
        }
    }

    /// Sets the board's size, in device pixels.
    #[wasm_bindgen(js_name = resizeBoard)]
    pub fn resize_board(&mut self, time: f64, width: f32, height: f32, pixel_ratio: f32) {
        self.dispatch(time, Event::Resize { size: Vec2::new(width, height), pixel_ratio });
    }

    /// Reports that the page gained or lost the focus.
    #[wasm_bindgen(js_name = setFocused)]
    pub fn set_focused(&mut self, time: f64, is_focused: bool) {
        self.dispatch(time, Event::Focus(is_focused));
    }

    /// Reports the current system preferences and date.
    #[wasm_bindgen(js_name = updateSystem)]
    pub fn update_system(&mut self, time: f64, system_json: &str) {
        self.dispatch(time, Event::SystemChanged(parse_system_info(system_json)));
    }

    /// Imports the `text` of a picked or dropped file.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, time: f64, text: &str) {
        self.dispatch(time, Event::FileOpened(text));
    }

    /// Imports a photo from the file picker `id`, or from a drop or a paste if `id` is empty.
    #[wasm_bindgen(js_name = importPhoto)]
    pub fn import_photo(
        &mut self,
        time: f64,
        id: &str,
        width: u32,
        height: u32,
        pixels: Vec<u8>,
        encoded: &[u8],
    ) {
        let image = Image { size: Size::new(width, height), pixels };
        self.dispatch(time, Event::PhotoOpened { target: id.parse().ok(), image, encoded });
    }

    /// Delivers the requested image `name`. Empty `pixels` mean that it could not be decoded.
    #[wasm_bindgen(js_name = handleImage)]
    pub fn handle_image(
        &mut self,
        time: f64,
        name: &str,
        width: u32,
        height: u32,
        pixels: Vec<u8>,
    ) {
        let image = (!pixels.is_empty()).then(|| Image { size: Size::new(width, height), pixels });
        let image = image.ok_or_else(|| Message::new("picture-unreadable").with("name", name));
        self.dispatch(time, Event::ImageReady { name, image });
    }

    /// Installs the sprite pack `name`, unless its `bytes` are invalid.
    #[wasm_bindgen(js_name = handleArtPack)]
    pub fn handle_art_pack(&mut self, time: f64, name: &str, bytes: &[u8]) {
        if quadrille_art::install_pack(name, bytes) {
            self.dispatch(time, Event::ArtPackLoaded);
        }
    }

    /// Delivers a worker's message.
    #[wasm_bindgen(js_name = handleWorkerReply)]
    pub fn handle_worker_reply(&mut self, time: f64, reply: &[u8]) {
        self.dispatch(time, Event::WorkerReply(reply));
    }

    /// Reports that the worker of `module_name` failed to load, or crashed.
    #[wasm_bindgen(js_name = handleWorkerFailure)]
    pub fn handle_worker_failure(&mut self, time: f64, module_name: &str) {
        let kind = if module_name == "solvers" { WorkerKind::Solver } else { WorkerKind::Exporter };
        self.dispatch(time, Event::WorkerFailed(kind));
    }

    /// Applies another tab's writes: keys and values, alternating, with `undefined` for a deletion.
    #[wasm_bindgen(js_name = handleStorageChange)]
    pub fn handle_storage_change(&mut self, time: f64, entries: Vec<JsValue>) {
        self.dispatch(time, Event::StorageChanged(parse_entries(&entries).collect()));
    }

    /// Delivers the requested `entries` whose keys start with `prefix`.
    #[wasm_bindgen(js_name = handleEntries)]
    pub fn handle_entries(&mut self, time: f64, prefix: &str, entries: Vec<JsValue>) {
        let entries = parse_stored_entries(&entries).collect();
        self.dispatch(time, Event::EntriesLoaded { prefix, entries });
    }

    /// Reports that storage is full, or else blocked.
    #[wasm_bindgen(js_name = handleStorageFailure)]
    pub fn handle_storage_failure(&mut self, time: f64, is_full: bool) {
        self.dispatch(time, Event::StorageFailed { is_full });
    }

    /// Shows the error message `key`. `file_name` is empty unless the error concerns a file.
    #[wasm_bindgen(js_name = showError)]
    pub fn show_error(&mut self, time: f64, key: String, file_name: &str) {
        let message = Message::new(key).with("name", file_name);
        self.dispatch(time, Event::Failed(message.with("megabytes", Self::max_file_bytes() >> 20)));
    }

    fn dispatch(&mut self, time: f64, event: Event) -> bool {
        let is_consumed = self.app.handle_event(time as Millis, event);
        self.host.apply_effects(self.app.take_effects());
        is_consumed
    }
}

fn parse_system_info(json: &str) -> SystemInfo {
    serde_json::from_str(json).unwrap_or_default()
}

/// Pairs alternating keys and values, skipping any key that the app cannot have written.
fn parse_entries(entries: &[JsValue]) -> impl Iterator<Item = (StorageKey, Option<String>)> {
    let pairs = entries.as_chunks().0.iter();
    pairs.filter_map(|[key, value]| Some((key.as_string()?.parse().ok()?, value.as_string())))
}

/// Like [`parse_entries`], without the deleted keys.
fn parse_stored_entries(entries: &[JsValue]) -> impl Iterator<Item = (StorageKey, String)> {
    parse_entries(entries).filter_map(|(key, value)| Some((key, value?)))
}
