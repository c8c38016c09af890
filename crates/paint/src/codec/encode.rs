//! PNG and JPEG encoding of full-colour images.

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use png::{ColorType, DeflateCompression, Filter, PixelDimensions, Unit};
use quadrille_core::scene::{Color, Image};

const JPEG_QUALITY: u8 = 90;

/// Encodes `image` as a PNG with a resolution of `dpi`. Returns no bytes if `image` is empty or its
/// pixel count does not match its size.
pub fn encode_png(image: &Image, dpi: Option<f32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size.width, image.size.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_deflate_compression(DeflateCompression::Level(1));
    encoder.set_filter(Filter::Up);
    encoder.set_pixel_dims(dpi.map(to_pixel_dimensions));
    let result = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&image.pixels)?;
        writer.finish()
    });
    if result.is_ok() { bytes } else { Vec::new() }
}

/// Composites `image` on white and encodes it as a JPEG. Returns no bytes if `image` is empty, has
/// a side over 65,535 pixels, or its pixel count does not match its size.
pub fn encode_jpeg(image: &Image) -> Vec<u8> {
    let mut rgb = Vec::with_capacity(image.pixels.len() / 4 * 3);
    for &[red, green, blue, alpha] in image.pixels.as_chunks::<4>().0 {
        let color = Color([red, green, blue, u8::MAX]);
        let transparency = f32::from(u8::MAX - alpha) / 255.0;
        let color = if alpha == u8::MAX { color } else { color.mix(Color::WHITE, transparency) };
        rgb.extend_from_slice(&color.0[..3]);
    }
    let (mut bytes, size) = (Vec::new(), image.size);
    let is_encoded = rgb.len() as u64 == size.area() * 3
        && JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
            .encode(&rgb, size.width, size.height, ExtendedColorType::Rgb8)
            .is_ok();
    if is_encoded { bytes } else { Vec::new() }
}

pub fn to_pixel_dimensions(dpi: f32) -> PixelDimensions {
    let dots_per_metre = (f64::from(dpi) / 0.0254).round().max(1.0) as u32;
    PixelDimensions { xppu: dots_per_metre, yppu: dots_per_metre, unit: Unit::Meter }
}
