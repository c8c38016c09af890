//! Renders a booklet as files.

use quadrille_core::Language;
use quadrille_core::scene::{Color, Drawing, Shape};
use quadrille_paint::{Fonts, Pdf, encode_png, rasterize_drawing, render_pdf, render_svg};

use super::contents::{Booklet, Page};
use super::writer::PageWriter;
use crate::error::{Error, Result};
use crate::{Format, PrintOptions};

/// The resolution of a sheet as PNG.
const SHEET_DPI: f32 = 200.0;

impl Booklet {
    /// The formats of [`Booklet::to_bytes`].
    pub const FORMATS: &[Format] = &[Format::Png, Format::Svg, Format::Pdf];

    /// Renders every page. The setting `paper`, unless it is `local`, overrides `options`.
    ///
    /// # Errors
    /// Returns an error if `fonts` lacks a character, or a maze is too fine or short for its labels.
    pub fn to_pdf(
        &self,
        options: &PrintOptions,
        fonts: &Fonts,
        language: Language,
    ) -> Result<Vec<u8>> {
        self.to_bytes(Format::Pdf, options, fonts, language)
    }

    /// Renders every page as PDF, or the first page of mazes as PNG or SVG.
    ///
    /// # Errors
    /// Returns the error of [`Booklet::to_pdf`], or one if `format` is not in [`Booklet::FORMATS`].
    pub fn to_bytes(
        &self,
        format: Format,
        options: &PrintOptions,
        fonts: &Fonts,
        language: Language,
    ) -> Result<Vec<u8>> {
        let writer = PageWriter::new(self.clone(), options.clone(), fonts.clone(), language);
        match Format::from_extension(format.extension(), Self::FORMATS)? {
            Format::Png => {
                let image = rasterize_drawing(&writer.draw_preview()?, SHEET_DPI / 72.0, fonts)?;
                Ok(encode_png(&image, Some(SHEET_DPI)))
            }
            Format::Svg => {
                Ok(render_svg(&writer.draw_preview()?.into(), Some(72.0), fonts)?.into())
            }
            _ => {
                let mut pdf = Pdf::new(&writer.get_title());
                for index in 0..self.page_count() {
                    pdf.add_page(&writer.draw_page(index)?.into(), fonts)?;
                }
                Ok(pdf.finish())
            }
        }
    }

    /// Renders a book's wrap-around cover as a one-page PDF.
    ///
    /// # Errors
    /// Returns an error unless [`Booklet::is_book`], or if `fonts` lacks a character.
    pub fn to_cover_pdf(&self, fonts: &Fonts, language: Language) -> Result<Vec<u8>> {
        let trim = self.trim.ok_or(Error::InvalidTrim { value: String::new() })?;
        let writer =
            PageWriter::new(self.clone(), PrintOptions::default(), fonts.clone(), language);
        Ok(render_pdf(&writer.get_title(), &writer.draw_cover(trim)?, fonts)?)
    }
}

impl PageWriter {
    /// Draws the first page of mazes on white.
    pub fn draw_preview(&self) -> Result<Drawing> {
        let index = self.booklet.pages.iter().position(|page| matches!(page, Page::Mazes(_)));
        let mut page = self.draw_page(index.unwrap_or(0))?;
        page.shapes
            .insert(0, Shape::Rect { rect: page.bounds(), radius: 0.0, color: Color::WHITE });
        Ok(page)
    }

    /// Returns the cover, if this is a book whose setting `part` selects that.
    pub fn draw_selected_cover(&self) -> Result<Option<quadrille_core::Scene>> {
        let trim = self.booklet.trim.filter(|_| self.booklet.settings.get_text("part") == "cover");
        trim.map(|trim| self.draw_cover(trim)).transpose()
    }
}
