//! The JavaScript object that applies effects. Its methods must not call `Page` synchronously.

use quadrille_play::{Effect, SAMPLE_RATE, WorkerKind};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Host {
  renderScreen(json: string): void;
  renderStats(json: string): void;
  paintBoard(frame: Uint32Array): void;
  storeEntry(key: string, value: string | undefined): void;
  loadEntries(prefix: string): void;
  persistStorage(): void;
  loadArtPack(name: string): void;
  setRoute(route: string, shouldPush: boolean): void;
  playSound(samples: Float32Array<ArrayBuffer>, sampleRate: number): void;
  announceText(text: string): void;
  postRequest(moduleName: string, request: Uint8Array<ArrayBuffer>): void;
  downloadFile(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  decodeImage(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  rasterizeText(name: string, text: string): void;
  copyText(text: string): void;
  shareLink(text: string, url: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method, js_name = renderScreen)]
    pub fn render_screen(this: &Host, json: &str);
    #[wasm_bindgen(method, js_name = renderStats)]
    pub fn render_stats(this: &Host, json: &str);
    #[wasm_bindgen(method, js_name = paintBoard)]
    pub fn paint_board(this: &Host, frame: &[u32]);
    #[wasm_bindgen(method, js_name = storeEntry)]
    fn store_entry(this: &Host, key: &str, value: Option<&str>);
    #[wasm_bindgen(method, js_name = loadEntries)]
    fn load_entries(this: &Host, prefix: &str);
    #[wasm_bindgen(method, js_name = persistStorage)]
    fn persist_storage(this: &Host);
    #[wasm_bindgen(method, js_name = loadArtPack)]
    fn load_art_pack(this: &Host, name: &str);
    #[wasm_bindgen(method, js_name = setRoute)]
    fn set_route(this: &Host, route: &str, should_push: bool);
    #[wasm_bindgen(method, js_name = playSound)]
    fn play_sound(this: &Host, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(method, js_name = announceText)]
    fn announce_text(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = postRequest)]
    fn post_request(this: &Host, module_name: &str, request: Vec<u8>);
    #[wasm_bindgen(method, js_name = downloadFile)]
    fn download_file(this: &Host, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = decodeImage)]
    fn decode_image(this: &Host, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = rasterizeText)]
    fn rasterize_text(this: &Host, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = copyText)]
    fn copy_text(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = shareLink)]
    fn share_link(this: &Host, text: &str, url: &str);
}

impl Host {
    pub fn apply_effects(&self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store { key, value } => {
                    self.store_entry(&key.to_string(), value.as_deref())
                }
                Effect::LoadEntries { prefix } => self.load_entries(&prefix),
                Effect::PersistStorage => self.persist_storage(),
                Effect::LoadArtPack(name) => self.load_art_pack(name),
                Effect::SetRoute { route, push } => self.set_route(&route, push),
                Effect::PlaySound(samples) => self.play_sound(&samples, SAMPLE_RATE),
                Effect::Announce(text) => self.announce_text(&text),
                Effect::PostToWorker { worker: WorkerKind::Solver, bytes } => {
                    self.post_request("solvers", bytes)
                }
                Effect::PostToWorker { worker: WorkerKind::Exporter, bytes } => {
                    self.post_request("exporters", bytes)
                }
                Effect::Download(file) => self.download_file(&file.name, &file.bytes),
                Effect::DecodeImage { name, bytes } => self.decode_image(&name, &bytes),
                Effect::RasterizeText { name, text } => self.rasterize_text(&name, &text),
                Effect::CopyText(text) => self.copy_text(&text),
                Effect::Share { text, url } => self.share_link(&text, &url),
                Effect::ToggleFullScreen | Effect::Quit => {}
            }
        }
    }
}
