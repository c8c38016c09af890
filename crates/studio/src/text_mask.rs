//! Renders text as the image from which a maze's mask is made.

use quadrille_core::scene::{Color, Drawing, Image, Path};
use quadrille_paint::{Fonts, compute_bounds, map_points, rasterize_drawing};

use crate::error::{Error, Result};

const MAX_CHARACTERS: usize = 100;
const PIXELS_PER_EM: f32 = 200.0;
const MARGIN_EMS: f32 = 0.04;

/// Renders one line of bold `text`, black on white, with a narrow margin.
///
/// # Errors
/// Returns an error if `text` is blank, exceeds 100 characters, or has one that `fonts` lacks.
pub fn rasterize_text(text: &str, fonts: &Fonts) -> Result<Image> {
    (text.chars().count() <= MAX_CHARACTERS).ok_or(Error::TextTooLong { max: MAX_CHARACTERS })?;
    let outline = fonts.outline_text(text, true)?;
    let bounds = compute_bounds(&outline).ok_or(Error::EmptyText)?.shrink(-MARGIN_EMS);
    let segments = map_points(&outline, |point| (point - bounds.origin()) * PIXELS_PER_EM);
    let mut drawing = Drawing::new((bounds.size() * PIXELS_PER_EM).round());
    drawing.fill_rect(drawing.bounds(), 0.0, Color::WHITE);
    drawing.fill_path(Path(segments.collect()), Color::BLACK);
    Ok(rasterize_drawing(&drawing, 1.0, fonts)?)
}
