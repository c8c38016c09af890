//! Loads photos upright and downscaled.

use std::sync::Arc;

use image::{DynamicImage, RgbaImage, imageops};
use quadrille_core::Size;
use quadrille_core::scene::{Drawing, Image, Shape};
use quadrille_paint::{DecodeError, Fonts, decode_image, rasterize_drawing};

/// The upper bound on `max_side`.
const MAX_SIDE: u32 = 8000;

/// Decodes a JPEG, PNG, GIF or WebP file, applies its EXIF orientation, and downscales it until no
/// side exceeds `max_side`. Only the first frame of an animation is read.
///
/// # Errors
/// Returns the error of [`decode_image`].
pub fn open_photo(bytes: &[u8], max_side: u32) -> Result<Image, DecodeError> {
    let (photo, orientation) = decode_image(bytes)?;
    let size = fit_size(Size::new(photo.width(), photo.height()), max_side.clamp(1, MAX_SIDE));
    let mut photo =
        DynamicImage::from(downscale_photo(photo, size).ok_or(DecodeError::NotAnImage)?);
    photo.apply_orientation(orientation);
    Ok(to_image(photo.into_rgba8()))
}

fn fit_size(size: Size, max_side: u32) -> Size {
    let longest = u64::from(size.width.max(size.height).max(max_side));
    let scale = |side: u32| (u64::from(side) * u64::from(max_side) + longest / 2) / longest;
    Size::new(scale(size.width).max(1) as u32, scale(size.height).max(1) as u32)
}

fn downscale_photo(photo: DynamicImage, size: Size) -> Option<RgbaImage> {
    let Size { width, height } = size;
    if (photo.width(), photo.height()) == (width, height) {
        return Some(photo.into_rgba8());
    }
    // A coarse first pass avoids converting a large photo to RGBA at full size.
    let is_large = photo.width() >= 3 * width && photo.height() >= 3 * height;
    let photo = match photo {
        DynamicImage::ImageRgb8(photo) if is_large => {
            imageops::thumbnail(&photo, 2 * width, 2 * height).into()
        }
        DynamicImage::ImageLuma8(photo) if is_large => {
            imageops::thumbnail(&photo, 2 * width, 2 * height).into()
        }
        photo => photo,
    };
    let (mut drawing, image) = (Drawing::new(size.into()), Arc::new(to_image(photo.into_rgba8())));
    drawing.shapes.push(Shape::Image { image, rect: drawing.bounds() });
    RgbaImage::from_raw(width, height, rasterize_drawing(&drawing, 1.0, &Fonts::new()).ok()?.pixels)
}

fn to_image(photo: RgbaImage) -> Image {
    Image { size: Size::new(photo.width(), photo.height()), pixels: photo.into_raw() }
}
