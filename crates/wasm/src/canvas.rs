//! Rasterizes text with the browser's fonts, for characters that the built-in fonts lack.

use quadrille_paint::{Fonts, TextBitmap};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// No font has this code point, so drawing it gives the browser's missing-glyph symbol.
const UNASSIGNED: &str = "\u{10fffd}";
/// The widest canvas that mobile browsers allow.
const MAX_WIDTH: u32 = 32_000;

#[wasm_bindgen]
extern "C" {
    type OffscreenCanvas;
    #[wasm_bindgen(constructor, catch)]
    fn new(width: u32, height: u32) -> Result<OffscreenCanvas, JsValue>;
    #[wasm_bindgen(method, js_name = getContext)]
    fn get_context(this: &OffscreenCanvas, kind: &str) -> Option<Context>;

    type Context;
    #[wasm_bindgen(method, setter)]
    fn set_font(this: &Context, font: &str);
    #[wasm_bindgen(method, setter)]
    fn set_lang(this: &Context, language: &str);
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure_text(this: &Context, text: &str) -> TextMetrics;
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Context, text: &str, x: u32, y: u32);
    #[wasm_bindgen(method, catch, js_name = getImageData)]
    fn get_image_data(
        this: &Context,
        x: u32,
        y: u32,
        width: u32,
        height: u32,
    ) -> Result<ImageData, JsValue>;

    type TextMetrics;
    #[wasm_bindgen(method, getter)]
    fn width(this: &TextMetrics) -> f64;

    type ImageData;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Clamped<Vec<u8>>;
}

thread_local! {
    static FONTS: Fonts = Fonts::new().with_text_rasterizer(rasterize_text);
    static MISSING_GLYPHS: [Option<TextBitmap>; 2] = [false, true].map(|bold| draw_text(UNASSIGNED, bold));
}

/// Returns the built-in fonts with the browser's as a fallback. Node has no canvas, so no fallback.
pub fn get_fonts() -> Fonts {
    FONTS.with(Fonts::clone)
}

/// Fails with the first character of `text` that the browser has no glyph for.
fn rasterize_text(text: &str, bold: bool) -> Result<TextBitmap, char> {
    let is_missing = |character: &char| {
        let bitmap = draw_text(&character.to_string(), bold);
        MISSING_GLYPHS.with(|missing| bitmap == missing[usize::from(bold)])
    };
    match text.chars().filter(|&character| character != ' ').find(is_missing) {
        Some(character) => Err(character),
        None => draw_text(text, bold).ok_or(text.chars().next().unwrap_or_default()),
    }
}

fn draw_text(text: &str, bold: bool) -> Option<TextBitmap> {
    let create_context = |width| {
        let context = OffscreenCanvas::new(width, TextBitmap::HEIGHT).ok()?.get_context("2d")?;
        // Selects the Simplified Chinese forms of Han characters.
        context.set_lang("zh-Hans");
        let weight = if bold { "bold" } else { "normal" };
        context
            .set_font(&format!("{weight} {}px \"Noto Sans CJK SC\", sans-serif", TextBitmap::EM));
        Some(context)
    };
    let [x, y] = TextBitmap::ORIGIN;
    let width = (create_context(1)?.measure_text(text).width() as u32).min(MAX_WIDTH) + 2 * x;
    let context = create_context(width)?;
    context.fill_text(text, x, y);
    let pixels = context.get_image_data(0, 0, width, TextBitmap::HEIGHT).ok()?.data();
    Some(TextBitmap { width, coverage: pixels.iter().skip(3).step_by(4).copied().collect() })
}
