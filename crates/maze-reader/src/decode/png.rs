//! Streams the rows of a PNG into a raster, without expanding packed pixels.

use std::io::Cursor;
use std::iter;

use png::{ColorType, Decoder, Transformations};
use quadrille_core::Size;
use quadrille_core::scene::Color;
use quadrille_paint::DecodeError;

use crate::error::ReadError;
use crate::raster::{PixelFormat, Raster};

/// Bounds the decoding time. [`Raster::push_row`] bounds the memory.
const MAX_MEGAPIXELS: u64 = 2000;

/// Returns `None` for another format, and for a PNG that cannot be streamed: one that is
/// interlaced, has EXIF metadata, or is greyscale with alpha.
pub fn stream_png(bytes: &[u8]) -> Option<Result<Raster, ReadError>> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().ok().filter(|header| !header.interlaced)?;
    let size = Size::new(header.width, header.height);
    if size.area() > MAX_MEGAPIXELS * 1_000_000 {
        return Some(Err(DecodeError::TooLarge { size, millions: MAX_MEGAPIXELS }.into()));
    }
    let is_packed = matches!(header.color_type, ColorType::Indexed | ColorType::Grayscale);
    let expand = if is_packed { Transformations::IDENTITY } else { Transformations::EXPAND };
    decoder.set_transformations(expand | Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok().filter(|it| it.info().exif_metadata.is_none())?;
    let format = match reader.output_color_type() {
        (ColorType::Rgb, _) => PixelFormat::Rgb,
        (ColorType::Rgba, _) => PixelFormat::Rgba,
        (ColorType::GrayscaleAlpha, _) => return None,
        (ColorType::Grayscale, depth) => PixelFormat::from_grey_depth(depth as u8),
        (ColorType::Indexed, depth) => {
            let colors = reader.info().palette.as_ref()?.as_chunks().0.iter();
            let alphas = reader.info().trns.as_deref().unwrap_or_default().iter();
            let colors = colors.zip(alphas.chain(iter::repeat(&u8::MAX)));
            let palette = colors.map(|(&[r, g, b], &alpha)| Color([r, g, b, alpha])).collect();
            PixelFormat::Indexed { depth: depth as u8, palette }
        }
    };
    Some(Raster::new(size, format).and_then(|mut raster| {
        let to_error = |_| DecodeError::Corrupt { format: "PNG".into() };
        while let Some(row) = reader.next_row().map_err(to_error)? {
            raster.push_row(row.data())?;
        }
        Ok(raster)
    }))
}
