//! Dispatches on the format, and writes text and PBM.

use std::io::{self, Write};

use quadrille_core::Size;

use super::source::Export;
use crate::Format;
use crate::error::{Error, Result};

/// Slightly more than the largest maze at one pixel per tile.
const MAX_PIXELS: u64 = 41_000_000_000;
/// An in-memory export shows no progress, so it is limited to a few seconds of work.
const MAX_PIXELS_IN_MEMORY: u64 = 2_000_000_000;
const MAX_TILES_IN_MEMORY: Size = Size::square(8001);

impl Export {
    /// Writes the file to `out`, which should be buffered.
    ///
    /// # Errors
    /// Returns an error if the maze is too large for `format`, `format` needs tiles and the maze
    /// has none, or writing fails.
    pub fn write_to(&self, format: Format, out: &mut dyn Write) -> Result {
        match format {
            Format::Text => self.write_text(false, out),
            Format::Png => self.write_png(MAX_PIXELS, out),
            Format::Pbm => {
                let tiles = self.get_tiles(false)?;
                let total = tiles.size().area() / 8;
                Ok(tiles.write_pbm(&mut ProgressWriter { export: self, out, written: 0, total })?)
            }
            Format::Svg => self.write_svg(out),
            Format::Pdf => self.write_pdf(out),
            Format::Json => self.write_json(out),
            Format::Csv => self.write_csv(out),
            Format::Tmx => self.write_tmx(out),
        }
    }

    /// Writes the maze as text, with terminal colours if `colored` and it has tiles.
    ///
    /// # Errors
    /// Returns an error if the maze is too large or writing fails.
    pub fn write_text(&self, colored: bool, out: &mut dyn Write) -> Result {
        let options = &self.render_options;
        if !self.has_tiles() {
            return Ok(out.write_all(self.get_drawable_maze()?.to_braille(options)?.as_bytes())?);
        }
        let tiles = self.get_tiles(options.solution)?;
        if colored {
            return Ok(tiles.write_colored(options, out)?);
        }
        // Half of the tiles are walls of six bytes, and half are paths of two.
        let total = tiles.size().area() * 4;
        Ok(tiles.write_text(&mut ProgressWriter { export: self, out, written: 0, total })?)
    }

    /// Returns the whole file.
    ///
    /// # Errors
    /// Returns [`Error::TooManyTiles`] above 8001x8001 tiles, or the error of [`Export::write_to`].
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>> {
        let (size, max) = (self.settings.get_size("tiles"), MAX_TILES_IN_MEMORY);
        (size.area() <= max.area()).ok_or(Error::TooManyTiles { size, max })?;
        let mut bytes = Vec::new();
        match format {
            Format::Png => self.write_png(MAX_PIXELS_IN_MEMORY, &mut bytes)?,
            _ => self.write_to(format, &mut bytes)?,
        }
        Ok(bytes)
    }
}

/// Reports the bytes `written` as a percentage of an estimated `total`.
struct ProgressWriter<'a> {
    export: &'a Export,
    out: &'a mut dyn Write,
    written: u64,
    total: u64,
}

impl Write for ProgressWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.out.write(bytes)?;
        self.written += length as u64;
        (self.export.on_progress)((self.written * 100 / self.total.max(1)).min(100) as u8);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
