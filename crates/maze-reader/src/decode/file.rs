//! Dispatches on the contents of a file.

use encoding_rs::{Encoding, UTF_8};
use image::DynamicImage;
use image::metadata::Orientation;
use quadrille_core::Size;
use quadrille_maze::read::{self, Layout, ensure_memory};
use quadrille_paint::{DecodeError, decode_image, detect_image_format};

use super::pbm::decode_pbm;
use super::png::stream_png;
use crate::error::ReadError;
use crate::hints::{ImageHints, WallColor};
use crate::raster::{PixelFormat, Raster};

pub enum Contents {
    Text(Layout),
    Image(Raster),
}

pub fn decode_file(bytes: &[u8], hints: ImageHints) -> Result<Contents, ReadError> {
    // As in a PBM, a one is dark.
    let ones_are_walls = hints.walls.map(|color| color == WallColor::Dark);
    let raster = match (decode_pbm(bytes), detect_image_format(bytes)) {
        (Some(raster), _) => raster,
        (_, Err(DecodeError::NotAnImage)) => {
            return Ok(Contents::Text(parse_text(bytes, ones_are_walls)?));
        }
        _ => stream_png(bytes).unwrap_or_else(|| decode_raster(bytes)),
    };
    raster.map(Contents::Image)
}

fn parse_text(bytes: &[u8], ones_are_walls: Option<bool>) -> Result<Layout, read::Error> {
    // A binary file, such as a workbook or a video, is not worth decoding.
    let is_binary = Encoding::for_bom(bytes).is_none() && bytes.iter().take(4096).any(|&b| b == 0);
    match str::from_utf8(bytes) {
        _ if is_binary => Err(read::Error::Empty),
        Ok(text) => Layout::parse(text, ones_are_walls),
        Err(_) => {
            // Each invalid byte becomes a replacement character of three bytes.
            ensure_memory(bytes.len().saturating_mul(3))?;
            Layout::parse(&UTF_8.decode(bytes).0, ones_are_walls)
        }
    }
}

fn decode_raster(bytes: &[u8]) -> Result<Raster, ReadError> {
    let (mut image, orientation) = decode_image(bytes)?;
    if orientation != Orientation::NoTransforms {
        ensure_memory(image.as_bytes().len())?;
    }
    image.apply_orientation(orientation);
    let size = Size::new(image.width(), image.height());
    let (format, pixels) = match image {
        DynamicImage::ImageLuma8(grey) => (PixelFormat::from_grey_depth(8), grey.into_raw()),
        DynamicImage::ImageRgb8(rgb) => (PixelFormat::Rgb, rgb.into_raw()),
        DynamicImage::ImageRgba8(rgba) => (PixelFormat::Rgba, rgba.into_raw()),
        other => {
            ensure_memory(4 * size.area() as usize)?;
            (PixelFormat::Rgba, other.into_rgba8().into_raw())
        }
    };
    Raster::from_bytes(size, format, pixels)
}
