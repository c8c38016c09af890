//! Decoding of untrusted JPEG, PNG, GIF, WebP and BMP files within a memory limit.

use std::io::Cursor;

use image::ImageFormat::{self, Bmp, Gif, Jpeg, Png, WebP};
use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageReader};
use quadrille_core::Size;

use crate::DecodeError;

/// Enough for an RGB image of 120 million pixels.
const MAX_DECODED_BYTES: u64 = 360_000_000;
/// The limit on a file and its decoded image together, which must fit in 512 MiB with the program.
const MAX_TOTAL_BYTES: u64 = 460_000_000;
/// A valid JPEG needs at least one bit for each 8x8 block.
const MAX_JPEG_PIXELS_PER_BYTE: u64 = 1024;

/// Returns the format of the image file `bytes`: JPEG, PNG, GIF, WebP or BMP.
///
/// # Errors
/// Returns [`DecodeError::UnsupportedFormat`] for another known image or document format, and
/// [`DecodeError::NotAnImage`] for anything else.
pub fn detect_image_format(bytes: &[u8]) -> Result<ImageFormat, DecodeError> {
    let format = match (image::guess_format(bytes), bytes.get(4..12).unwrap_or_default()) {
        (Ok(format @ (Bmp | Gif | Jpeg | Png | WebP)), _) => return Ok(format),
        (Ok(format), _) => get_format_name(format),
        (_, b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => "HEIC".into(),
        (_, b"JXL \r\n\x87\n") => "JPEG XL".into(),
        _ if bytes.starts_with(b"\xff\x0a") => "JPEG XL".into(),
        _ if bytes.starts_with(b"%PDF") => "PDF".into(),
        _ if bytes.windows(4).take(1024).any(|window| window == b"<svg") => "SVG".into(),
        _ => return Err(DecodeError::NotAnImage),
    };
    Err(DecodeError::UnsupportedFormat { format })
}

/// Decodes the image file `bytes`, or its first frame, and returns it with its EXIF orientation,
/// which the caller applies.
///
/// # Errors
/// Returns the error of [`detect_image_format`], [`DecodeError::TooLarge`] if decoding would exceed
/// the memory limit, or [`DecodeError::Corrupt`] if the file is invalid or truncated.
pub fn decode_image(bytes: &[u8]) -> Result<(DynamicImage, Orientation), DecodeError> {
    let format = detect_image_format(bytes)?;
    let corrupt = || DecodeError::Corrupt { format: get_format_name(format) };
    let first_frame = (format == WebP).then(|| extract_first_frame(bytes)).flatten();
    let still = first_frame.as_deref().unwrap_or(bytes);
    // The JPEG and WebP decoders copy their input, and so does `extract_first_frame`.
    let copy_count =
        1 + u64::from(matches!(format, Jpeg | WebP)) + u64::from(first_frame.is_some());
    let input_bytes = copy_count * bytes.len() as u64;
    let max_bytes = MAX_TOTAL_BYTES.saturating_sub(input_bytes).min(MAX_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(still), format);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|_| corrupt())?;
    let size = Size::new(decoder.dimensions().0, decoder.dimensions().1);
    let millions = max_bytes / estimate_pixel_bytes(format, decoder.color_type()) / 1_000_000;
    if size.area() > millions * 1_000_000 {
        return Err(DecodeError::TooLarge { size, millions });
    }
    if size.area() == 0 || format == Jpeg && !is_complete_jpeg(bytes, size) {
        return Err(corrupt());
    }
    let orientation = match format {
        // Many writers keep JPEG's prefix in the chunk, which the decoder does not accept.
        WebP => find_webp_chunk(bytes, b"EXIF").and_then(|exif| {
            Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif))
        }),
        _ => decoder.orientation().ok(),
    };
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(|_| corrupt())?, orientation))
}

/// Returns the peak memory per pixel of decoding to RGBA, including the decoder's own buffers.
fn estimate_pixel_bytes(format: ImageFormat, color_type: ColorType) -> u64 {
    match (format, color_type) {
        (WebP, ColorType::Rgb8) => 7,
        (WebP, _) => 14,
        (Gif, _) => 8,
        (_, ColorType::L8 | ColorType::Rgb8) => 3,
        (_, ColorType::Rgba8) => 4,
        _ => 4 + u64::from(color_type.bytes_per_pixel()),
    }
}

/// Returns the first frame of an animated WebP as a still WebP. On animations, `image-webp` 0.2.5
/// panics if a frame's two sizes differ, and in debug builds on a nearly transparent pixel.
fn extract_first_frame(webp: &[u8]) -> Option<Vec<u8>> {
    const ALPHA_FLAG: u8 = 0x10;
    let frame = find_webp_chunk(webp, b"ANMF")?;
    let (size, bitstream) = (frame.get(6..12)?, frame.get(16..)?);
    let flags = if bitstream.starts_with(b"VP8 ") { 0 } else { ALPHA_FLAG };
    let body = [b"WEBPVP8X\x0a\0\0\0", &[flags, 0, 0, 0][..], size, bitstream].concat();
    Some([b"RIFF", &(body.len() as u32).to_le_bytes()[..], &body].concat())
}

/// Returns the payload of the first top-level chunk with the FourCC `id`.
fn find_webp_chunk<'a>(webp: &'a [u8], id: &[u8; 4]) -> Option<&'a [u8]> {
    let mut chunks = webp.get(12..)?;
    loop {
        let (header, rest) = chunks.split_first_chunk::<8>()?;
        let length = u32::from_le_bytes(*header.last_chunk()?) as usize;
        if header.starts_with(id) {
            return Some(rest.get(..length).unwrap_or(rest));
        }
        chunks = rest.get(length.checked_next_multiple_of(2)?..)?;
    }
}

fn get_format_name(format: ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}

/// Checks for the end-of-image marker, because the decoder pads a truncated JPEG with grey. The
/// headers are skipped: they may hold a thumbnail with a marker of its own.
fn is_complete_jpeg(jpeg: &[u8], size: Size) -> bool {
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    size.area() / MAX_JPEG_PIXELS_PER_BYTE <= rest.len() as u64
        && rest.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}
