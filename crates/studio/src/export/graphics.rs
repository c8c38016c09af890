//! Writes a maze as PNG, SVG or PDF.

use std::fmt;
use std::io::Write;

use quadrille_art::ArtTheme;
use quadrille_core::Message;
use quadrille_core::scene::{Align, Color, Drawing, Vec2};
use quadrille_maze::{Ink, RenderOptions, Style, Tile};
use quadrille_paint::{
    Fonts, IndexedPngWriter, LineArt, compute_pixel_size, encode_png, rasterize_drawing,
    render_pdf, render_svg,
};

use super::source::Export;
use crate::error::{Error, Result};
use crate::layout::{MARGIN, RectCut, TextStyle, draw_fitted};

/// A fitted scale keeps an image within this many pixels per side, if any scale can.
const MAX_FITTED_SIDE: f32 = 4000.0;
/// The default scale is too small for a theme's figures, so it is fitted to this side instead.
const THEMED_SIDE: f32 = 2000.0;
const MAX_THEMED_SCALE: f32 = 50.0;
/// Adjacent lines merge below this many pixels per tile.
const MIN_LINE_SCALE: u32 = 2;
/// The longest side that libpng reads by default.
const MAX_PNG_SIDE: u32 = 1_000_000;
/// In points.
const QR_SIDE: f32 = 72.0;
/// A longer id contains a mask, and would be printed too small to read.
const MAX_PRINTED_ID_LENGTH: usize = 160;

impl Export {
    pub(super) fn write_png(&self, max_pixels: u64, out: &mut dyn Write) -> Result {
        if let Some(theme) = self.art_theme {
            return self.write_true_color_png(&self.draw_themed(theme)?, out);
        }
        if self.render_options.uses_tiles() && self.has_tiles() {
            return self.write_tiles_png(max_pixels, out);
        }
        let maze = self.get_drawable_maze()?;
        let mut options = RenderOptions { scale: 1.0, ..self.render_options };
        options.scale = self.select_scale(maze.drawing_size(&options), MIN_LINE_SCALE) as f32;
        // The limit on cells bounds the image at the lowest scale, which must always be possible.
        if options.scale > MIN_LINE_SCALE as f32 {
            compute_pixel_size(maze.drawing_size(&options))?;
        }
        let drawing = maze.draw(&options)?;
        // The items have more colours than a line art palette holds.
        if maze.items().next().is_some() {
            return self.write_true_color_png(&drawing, out);
        }
        let dpi = self.print_options.compute_dpi(drawing.size);
        Ok(LineArt::new(&drawing, options.path)?.write_png(out, Some(dpi))?)
    }

    fn write_true_color_png(&self, drawing: &Drawing, out: &mut dyn Write) -> Result {
        let image = rasterize_drawing(drawing, 1.0, &Fonts::new())?;
        Ok(out.write_all(&encode_png(&image, Some(self.print_options.compute_dpi(drawing.size))))?)
    }

    fn write_tiles_png(&self, max_pixels: u64, out: &mut dyn Write) -> Result {
        let size = self.settings.get_size("tiles");
        let scale = self.select_scale(size.into(), 1);
        let max_by_side = MAX_PNG_SIDE / size.width.max(size.height);
        let max = max_by_side.min((max_pixels / size.area()).isqrt() as u32);
        (scale <= max).ok_or(Error::ScaleTooLarge { size, max })?;
        let tiles = self.get_tiles(self.render_options.solution)?;
        let last_tile = Tile::ALL.iter().rposition(|&tile| tiles.may_contain(tile)).unwrap_or(0);
        let palette = &self.render_options.palette()[..=last_tile];
        let dpi = self.print_options.compute_dpi(Vec2::from(tiles.size()) * scale as f32);
        let mut png = IndexedPngWriter::new(out, tiles.size(), scale, palette, Some(dpi))?;
        self.for_each_row(tiles, |row| png.write_row(row))?;
        Ok(png.finish()?)
    }

    /// Returns the pixels per tile for an image of `size` tiles. Fitting stops at `min_scale`.
    fn select_scale(&self, size: Vec2, min_scale: u32) -> u32 {
        let requested = self.render_options.scale as u32;
        let fitted = (MAX_FITTED_SIDE / size.x.max(size.y)) as u32;
        if self.fits_scale { requested.min(fitted.max(min_scale)) } else { requested }
    }

    /// Draws the maze in `theme`, or else with the plain `options`.
    fn draw_maze(&self, options: &RenderOptions) -> Result<Drawing> {
        match self.art_theme {
            Some(theme) => self.draw_themed(theme),
            None => Ok(self.get_drawable_maze()?.draw(options)?),
        }
    }

    fn draw_themed(&self, theme: &ArtTheme) -> Result<Drawing> {
        let (maze, mut options) =
            (self.get_drawable_maze()?, self.render_options.with_theme(theme));
        if self.fits_scale {
            let size = maze.drawing_size(&RenderOptions { scale: 1.0, ..options });
            options.scale = (THEMED_SIDE / size.x.max(size.y))
                .floor()
                .clamp(MIN_LINE_SCALE as f32, MAX_THEMED_SCALE);
        }
        let mut drawing =
            maze.draw_themed(&options, theme, Ink::Color, options.themed_wall_width())?;
        if !options.closed {
            maze.draw_themed_figures(&mut drawing, &options, theme);
        }
        Ok(drawing)
    }

    /// Omits the floor if it has the paper's colour by default, to save ink and plotter time.
    fn to_floorless_options(&self) -> RenderOptions {
        let options = self.render_options;
        let is_paper = !self.settings.is_set("path") && options.path.lightness() > 240;
        RenderOptions { path: if is_paper { Color::TRANSPARENT } else { options.path }, ..options }
    }

    pub(super) fn write_svg(&self, out: &mut dyn Write) -> Result {
        let is_lines = self.render_options.style == Style::Lines;
        let options = if is_lines { self.to_floorless_options() } else { self.render_options };
        let drawing = self.draw_maze(&options)?;
        let dpi = self.print_options.compute_dpi(drawing.size);
        Ok(out.write_all(render_svg(&drawing.into(), Some(dpi), &Fonts::new())?.as_bytes())?)
    }

    pub(super) fn write_pdf(&self, out: &mut dyn Write) -> Result {
        let drawing = self.draw_maze(&self.to_floorless_options())?;
        let (mut page, id) = (self.print_options.paper.create_page(drawing.size), self.to_id());
        let mut area = page.bounds().shrink(MARGIN);
        let (mut area_above_qr, site) = (area, self.print_options.site.as_ref());
        let mut footer = area_above_qr.cut_bottom(QR_SIDE);
        if site.is_some_and(|site| site.draw_qr_code(&mut page, &id, footer.cut_right(QR_SIDE))) {
            area = area_above_qr;
            footer.cut_right(12.0);
        }
        if id.len() <= MAX_PRINTED_ID_LENGTH {
            TextStyle::regular(7.0, Align::Left).draw_text(&mut page, id, footer.cut_bottom(8.0));
        }
        if self.art_theme.is_some() {
            // The licence of the figures requires it.
            let credit = fmt::from_fn(|f| {
                Message::new("art-credit").write_english(quadrille_art::MESSAGES.0[0], f)
            });
            TextStyle::regular(7.0, Align::Left).draw_text(
                &mut page,
                credit.to_string(),
                footer.cut_bottom(10.0),
            );
        }
        area.cut_bottom(if self.art_theme.is_some() { 26.0 } else { 16.0 });
        draw_fitted(&mut page, drawing, area);
        Ok(out.write_all(&render_pdf(&self.to_file_stem(), &page.into(), &Fonts::new())?)?)
    }
}
