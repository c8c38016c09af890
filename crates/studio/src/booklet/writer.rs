//! What drawing a booklet's pages needs: fonts, translations and artwork.

use std::fmt;

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Drawing, Rect};
use quadrille_core::{Language, Message};
use quadrille_paint::Fonts;

use super::contents::Booklet;
use crate::PrintOptions;
use crate::error::Result;
use crate::illustration::Artwork;
use crate::layout::{RectCut, TextStyle};

/// The smallest printed text, in points.
pub const MIN_FONT_SIZE: f32 = 7.0;
/// In ems.
const LINE_HEIGHT: f32 = 1.2;

/// Draws the pages of `booklet`.
pub struct PageWriter {
    pub booklet: Booklet,
    pub options: PrintOptions,
    pub fonts: Fonts,
    pub(super) language: Language,
    pub(super) artwork: Artwork,
}

/// Returns a translator of a booklet's text into `language`, for a program without Fluent.
pub fn create_translator(language: Language) -> impl Fn(&Message) -> String {
    move |message| {
        let is_own = message.key.starts_with("book") || message.key.starts_with("studio");
        let messages = if is_own { crate::MESSAGES } else { quadrille_art::MESSAGES };
        fmt::from_fn(|f| message.write_english(messages.0[language as usize], f)).to_string()
    }
}

impl PageWriter {
    pub fn new(booklet: Booklet, options: PrintOptions, fonts: Fonts, language: Language) -> Self {
        let artwork = Artwork::new(booklet.settings.get_text("ink") == "line-art");
        Self { booklet, options, fonts, language, artwork }
    }

    pub(super) fn translate(&self, message: Message) -> String {
        create_translator(self.language)(&message)
    }

    pub(super) fn translate_key(&self, key: &'static str) -> String {
        self.translate(Message::new(key))
    }

    pub fn get_title(&self) -> String {
        match self.booklet.settings.get_text("title") {
            "" => self.translate_key("book-page-title"),
            title => title.into(),
        }
    }

    /// Returns the theme of the entry at `index`, or `None` in a plain booklet.
    pub(super) fn select_theme(&self, index: usize) -> Option<&'static ArtTheme> {
        let offset = (self.booklet.settings.seed() % ArtTheme::ALL.len() as u64) as usize;
        match self.booklet.settings.get_text("theme") {
            "mixed" => ArtTheme::ALL.get((offset + index) % ArtTheme::ALL.len()),
            name => ArtTheme::from_name(name),
        }
    }

    /// Draws `text` at the largest size up to `style`'s at which its wrapped lines fit `rect`. What
    /// does not fit at [`MIN_FONT_SIZE`] is replaced by an ellipsis.
    pub(super) fn draw_text(
        &self,
        page: &mut Drawing,
        mut style: TextStyle,
        text: &str,
        mut rect: Rect,
    ) -> Result {
        let count_lines = |size: f32| ((rect.height / (LINE_HEIGHT * size)) as usize).max(1);
        let lines = loop {
            let is_smallest = style.size <= MIN_FONT_SIZE;
            // The ellipsis takes one em.
            let width = rect.width / style.size - if is_smallest { 1.0 } else { 0.0 };
            match self.wrap_text(text, style.bold, width, is_smallest)? {
                Some(lines) if lines.len() <= count_lines(style.size) => break lines,
                Some(mut lines) if is_smallest => {
                    lines.truncate(count_lines(style.size));
                    lines.last_mut().into_iter().for_each(|line| line.push('…'));
                    break lines;
                }
                _ => style.size = (0.92 * style.size).max(MIN_FONT_SIZE),
            }
        };
        let line_height = LINE_HEIGHT * style.size;
        rect.cut_top((rect.height - lines.len() as f32 * line_height) / 2.0);
        lines
            .iter()
            .for_each(|line| style.draw_text(page, line.trim_end(), rect.cut_top(line_height)));
        Ok(())
    }

    /// Breaks `text` into lines of at most `width` ems. Returns `None` if a word is too wide and
    /// not `splits_words`.
    fn wrap_text(
        &self,
        text: &str,
        bold: bool,
        width: f32,
        splits_words: bool,
    ) -> Result<Option<Vec<String>>> {
        if self.fonts.measure_text(text, bold)? <= width {
            return Ok(Some(vec![text.into()]));
        }
        let (mut lines, mut used) = (vec![String::new()], 0.0);
        for word in text.split_inclusive(|c| matches!(c, ' ' | '&' | '\u{3400}'..='\u{9fff}')) {
            let is_too_wide = self.fonts.measure_text(word.trim_end(), bold)? > width;
            if is_too_wide && !splits_words {
                return Ok(None);
            }
            for piece in word.split_inclusive(|_| is_too_wide) {
                if used > 0.0 && used + self.fonts.measure_text(piece.trim_end(), bold)? > width {
                    lines.push(String::new());
                    used = 0.0;
                }
                used += self.fonts.measure_text(piece, bold)?;
                lines.last_mut().into_iter().for_each(|line| line.push_str(piece));
            }
        }
        Ok(Some(lines))
    }
}
