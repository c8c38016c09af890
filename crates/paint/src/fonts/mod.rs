//! Font fallback and text layout. Text becomes outlines, so that all backends render it alike.

mod glyph;
mod source;
#[cfg(not(target_family = "wasm"))]
mod system;
mod text_bitmap;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use epaint_default_fonts::NOTO_EMOJI_REGULAR;
pub use glyph::{Glyph, GlyphRun};
use quadrille_core::scene::{Align, Path, Text, Vec2};
use skrifa::{FontRef, MetadataProvider};
pub use source::FontSource;
pub use text_bitmap::TextBitmap;

use crate::Error;

/// The cap height of the built-in font in ems, by which text is centred vertically.
const CAP_HEIGHT: f32 = 0.714;

/// A font fallback chain: the user's font if there is one, then the built-in Noto Sans (Latin,
/// Greek and Cyrillic) and Noto Emoji, then the platform's fonts. Clones share a glyph cache.
#[derive(Clone, Default)]
pub struct Fonts {
    user_font: Option<Arc<Vec<u8>>>,
    text_rasterizer: Option<TextRasterizer>,
    /// Regular and bold.
    caches: Arc<Mutex<[GlyphCache; 2]>>,
}

type TextRasterizer = fn(&str, bool) -> Result<TextBitmap, char>;
type GlyphCache = BTreeMap<String, Option<Arc<Glyph>>>;

impl Fonts {
    /// The built-in regular font, as a TrueType file.
    pub const REGULAR: &[u8] = notosans::REGULAR_TTF;
    /// The built-in bold font, as a TrueType file.
    pub const BOLD: &[u8] = notosans::BOLD_TTF;

    /// Returns the default chain. System fonts are loaded only when a character needs them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts the font in `file` at the front of the chain.
    ///
    /// # Errors
    /// Returns [`Error::InvalidFont`] if `file` is not a TrueType or OpenType font.
    pub fn with_font(self, file: Vec<u8>) -> Result<Self, Error> {
        let is_font = FontRef::from_index(&file, 0).is_ok_and(|font| font.charmap().has_map());
        is_font.ok_or(Error::InvalidFont)?;
        Ok(Self { user_font: Some(file.into()), caches: Arc::default(), ..self })
    }

    /// Replaces the system fonts with `rasterizer`, such as a browser's canvas. It receives the
    /// text and whether it is bold, and returns a bitmap or the character that it cannot render.
    #[must_use]
    pub fn with_text_rasterizer(self, rasterizer: TextRasterizer) -> Self {
        Self { text_rasterizer: Some(rasterizer), ..self }
    }

    /// Returns the file of the best system font for `character`, and the font's index in it.
    #[cfg(not(target_family = "wasm"))]
    pub fn find_system_font(character: char, bold: bool) -> Option<(Vec<u8>, u32)> {
        let mut sources = system::rank_fonts(bold).map(FontSource::System);
        let (source, _) =
            sources.find_map(|source| Glyph::from_source(source, character, bold))?.source?;
        source.with_data(|file, index| Some((file.to_vec(), index)))
    }

    /// Returns the width of `text` in ems.
    ///
    /// # Errors
    /// Returns [`Error::MissingGlyph`] for a character that no font has, and
    /// [`Error::ComplexScript`] for one that needs shaping if there is no text rasteriser.
    pub fn measure_text(&self, text: &str, bold: bool) -> Result<f32, Error> {
        Ok(self.find_glyphs(text, bold)?.iter().map(|glyph| glyph.advance).sum())
    }

    /// Returns the outline of `text` in ems, with its baseline starting at the origin.
    ///
    /// # Errors
    /// Returns the same errors as [`Fonts::measure_text`].
    pub fn outline_text(&self, text: &str, bold: bool) -> Result<Path, Error> {
        let glyphs = self.find_glyphs(text, bold)?;
        Ok(Path(GlyphRun { origin: Vec2::ZERO, font_size: 1.0, glyphs }.to_segments().collect()))
    }

    pub(crate) fn lay_out_text(&self, text: &Text) -> Result<GlyphRun, Error> {
        let glyphs = self.find_glyphs(&text.text, text.bold)?;
        let width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
        let font_size = text.size.min(text.rect.width / width);
        let free_width = text.rect.width - width * font_size;
        let indent = match text.align {
            Align::Left => 0.0,
            Align::Centre => free_width / 2.0,
            Align::Right => free_width,
        };
        let baseline = text.rect.centre().y + font_size * CAP_HEIGHT / 2.0;
        Ok(GlyphRun { origin: Vec2::new(text.rect.x + indent, baseline), font_size, glyphs })
    }

    fn find_glyphs(&self, text: &str, bold: bool) -> Result<Vec<Arc<Glyph>>, Error> {
        let mut caches = self.caches.lock().unwrap_or_else(PoisonError::into_inner);
        let cache = &mut caches[usize::from(bold)];
        let lookups = text.chars().filter_map(normalize_character).map(|character| {
            let load = || self.load_glyph(character, bold).map(Arc::new);
            (character, cache.entry(character.into()).or_insert_with(load).clone())
        });
        let lookups: Vec<_> = lookups.collect();

        let (mut glyphs, mut index) = (Vec::new(), 0);
        while let Some((_, glyph)) = lookups.get(index) {
            if let Some(glyph) = glyph {
                glyphs.push(Arc::clone(glyph));
                index += 1;
                continue;
            }
            // The platform receives whole phrases, so that it can shape and reorder them.
            let run = lookups[index..].iter().take_while(|(c, glyph)| glyph.is_none() || *c == ' ');
            let run: String = run.map(|lookup| lookup.0).collect();
            glyphs.push(self.rasterize_run(run.trim_end(), bold, cache)?);
            index += run.trim_end().chars().count();
        }
        Ok(glyphs)
    }

    fn load_glyph(&self, character: char, bold: bool) -> Option<Glyph> {
        if needs_shaping(character) {
            return None;
        }
        let load = |source| Glyph::from_source(source, character, bold);
        let built_in = if bold { Self::BOLD } else { Self::REGULAR };
        let built_in = [built_in, NOTO_EMOJI_REGULAR].map(FontSource::BuiltIn);
        let user_font = self.user_font.clone().map(FontSource::User);
        let glyph = user_font.into_iter().chain(built_in).find_map(load);
        #[cfg(not(target_family = "wasm"))]
        if glyph.is_none() && self.text_rasterizer.is_none() {
            return system::rank_fonts(bold).map(FontSource::System).find_map(load);
        }
        glyph
    }

    fn rasterize_run(
        &self,
        run: &str,
        bold: bool,
        cache: &mut GlyphCache,
    ) -> Result<Arc<Glyph>, Error> {
        if let Some(Some(glyph)) = cache.get(run) {
            return Ok(Arc::clone(glyph));
        }
        let character = run.chars().next().unwrap_or_default();
        let bitmap = match self.text_rasterizer {
            Some(rasterize) => rasterize(run, bold),
            None if needs_shaping(character) => return Err(Error::ComplexScript { character }),
            None => Err(character),
        };
        let bitmap = bitmap.map_err(|character| Error::MissingGlyph {
            character,
            code: format!("U+{:04X}", u32::from(character)),
        })?;
        let glyph = Arc::new(bitmap.to_glyph(run));
        cache.insert(run.into(), Some(Arc::clone(&glyph)));
        Ok(glyph)
    }
}

/// Drops an invisible formatting character, and maps whitespace and controls to a space.
fn normalize_character(character: char) -> Option<char> {
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        // Emoji are monochrome, and not composed: skin tones, flag tags and keycaps are dropped.
        '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}' | '\u{20e3}' => None,
        _ if character.is_whitespace() || character.is_control() => Some(' '),
        _ => Some(character),
    }
}

/// Whether `character` is in a right-to-left, Indic, Tibetan, Myanmar, Khmer or Mongolian block.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}
