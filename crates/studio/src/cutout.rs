//! A printed sliding puzzle, to be cut into tiles.

use std::sync::Arc;

use quadrille_core::scene::{Align, Drawing, Image};
use quadrille_core::{Language, Message, Settings};
use quadrille_paint::{Fonts, encode_png, rasterize_drawing, render_pdf};
use quadrille_slide::{Board, draw_board};

use crate::error::Result;
use crate::layout::{MARGIN, RectCut, TextStyle, draw_fitted};
use crate::{Format, PrintOptions, create_translator};

/// The longer side of the board, in pixels.
const BOARD_SIDE: u32 = 1800;
/// The height of the solved image under the tiles, in points.
const THUMBNAIL_HEIGHT: f32 = 96.0;

/// A sliding board with its image.
#[derive(Clone, Debug)]
pub struct Cutout {
    /// The tile positions.
    pub board: Board,
    /// Settings of [`quadrille_slide::SCHEMA`], which give the image, its crop and the numbering.
    pub settings: Settings,
    /// The image to use if the setting `picture` is `photo`.
    pub photo: Option<Arc<Image>>,
}

impl Cutout {
    /// The supported formats.
    pub const FORMATS: &[Format] = &[Format::Png, Format::Pdf];
    /// The longest side of a photo, in pixels, that still improves the output.
    pub const MAX_PHOTO_SIDE: u32 = 2400;

    /// Returns a PNG of the tiles, or a PDF page that also shows the solved image.
    ///
    /// # Errors
    /// Returns [`Error::UnknownFormat`](crate::Error) unless `format` is in [`Cutout::FORMATS`].
    pub fn to_bytes(&self, format: Format, options: &PrintOptions) -> Result<Vec<u8>> {
        let (tiles, fonts) = (self.draw_tiles(&self.board), Fonts::new());
        if Format::from_extension(format.extension(), Self::FORMATS)? == Format::Png {
            let dpi = options.compute_dpi(tiles.size);
            return Ok(encode_png(&rasterize_drawing(&tiles, 1.0, &fonts)?, Some(dpi)));
        }
        let (mut page, id) = (options.paper.create_page(tiles.size), self.settings.to_id());
        let mut area = page.bounds().shrink(MARGIN);
        if quadrille_art::ArtTheme::from_name(self.settings.get_text("picture")).is_some() {
            let credit = create_translator(Language::English)(&Message::new("art-credit"));
            TextStyle::regular(7.0, Align::Centre).draw_text(
                &mut page,
                credit,
                area.cut_bottom(12.0),
            );
        }
        if !self.board.is_solved() {
            TextStyle::regular(7.0, Align::Centre).draw_text(&mut page, &id, area.cut_bottom(16.0));
            let thumbnail = self.draw_tiles(&Board::solved(self.board.size())?);
            draw_fitted(&mut page, thumbnail, area.cut_bottom(THUMBNAIL_HEIGHT));
            area.cut_bottom(18.0);
        }
        draw_fitted(&mut page, tiles, area);
        Ok(render_pdf(&id, &page.into(), &fonts)?)
    }

    fn draw_tiles(&self, board: &Board) -> Drawing {
        let tile_side = BOARD_SIDE / board.size().width.max(board.size().height);
        draw_board(board, &self.settings, self.photo.as_ref(), tile_side as f32)
    }
}
