use std::assert_matches;

use quadrille_core::Size;
use quadrille_core::scene::{Color, Image};
use quadrille_studio::{DecodeError, Error, Fonts, encode_jpeg, open_photo, rasterize_text};

/// Returns an image that is black on the left and white on the right.
fn create_split_image(size: Size) -> Image {
    let color =
        |index: u32| if index % size.width < size.width / 2 { Color::BLACK } else { Color::WHITE };
    Image { size, pixels: (0..size.area() as u32).flat_map(|index| color(index).0).collect() }
}

#[test]
fn open_photo_applies_orientation_and_downscales() {
    let file = encode_jpeg(&create_split_image(Size::new(400, 200)));
    let exif_rotation =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let photo = open_photo(&[&file[..2], exif_rotation, &file[2..]].concat(), 50).unwrap();
    assert_eq!(photo.size, Size::new(25, 50));
    assert!(photo.pixels[24 * 4] < 9 && photo.pixels[49 * 25 * 4] > 246, "black is on top");
    assert_eq!(open_photo(&file, 1000).unwrap().size, Size::new(400, 200), "never enlarged");
}

#[test]
fn open_photo_names_the_cause_of_a_failure() {
    let get_error = |file: &[u8]| open_photo(file, 100).unwrap_err();
    let image = create_split_image(Size::square(200));
    for (format, file) in
        [("JPEG", encode_jpeg(&image)), ("PNG", quadrille_paint::encode_png(&image, None))]
    {
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(get_error(&file[..length]), DecodeError::Corrupt { format: format.into() });
        }
    }
    assert!(get_error(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").to_string().contains("HEIC"));
    assert!(get_error(b"II*\0\x08\0\0\0").to_string().contains("TIFF"));
    assert_eq!(
        [get_error(b""), get_error(b"Dear all")],
        [DecodeError::NotAnImage, DecodeError::NotAnImage]
    );
}

#[test]
fn open_photo_rejects_oversized_header_dimensions() {
    let mut file = encode_jpeg(&create_split_image(Size::square(16)));
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    let mut open_with_side = |side: u16| {
        file[frame + 5..][..4].copy_from_slice(&side.to_be_bytes().repeat(2));
        open_photo(&file, 100).unwrap_err()
    };
    assert_eq!(
        open_with_side(60_000),
        DecodeError::TooLarge { size: Size::square(60_000), millions: 120 }
    );
    assert_matches!(open_with_side(10_000), DecodeError::Corrupt { .. });
}

/// Returns a one-frame animation whose header declares `side` pixels square.
fn build_animated_webp(bitstream: &[u8], side: u32) -> Vec<u8> {
    let side = &(side - 1).to_le_bytes()[..3];
    let header = build_chunk(b"VP8X", &[&[0x12, 0, 0, 0], side, side].concat());
    let frame = build_chunk(b"ANMF", &[&[0; 6], side, side, &[0; 4], bitstream].concat());
    build_chunk(b"RIFF", &[&b"WEBP"[..], &header, &build_chunk(b"ANIM", &[0; 6]), &frame].concat())
}

fn build_chunk(name: &[u8], data: &[u8]) -> Vec<u8> {
    [name, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
}

fn encode_lossless_pixel(pixel: [u8; 4]) -> Vec<u8> {
    let mut still = Vec::new();
    let encoder = image::codecs::webp::WebPEncoder::new_lossless(&mut still);
    encoder.encode(&pixel, 1, 1, image::ExtendedColorType::Rgba8).unwrap();
    still.split_off(12)
}

#[test]
fn open_photo_rejects_frame_smaller_than_declared() {
    let one_pixel = [&b"\x10\x02\0\x9d\x01\x2a\x01\0\x01\0"[..], &[0; 64]].concat();
    let webp = |side: u32| {
        let alpha = build_chunk(b"ALPH", &vec![0; 1 + (side * side) as usize]);
        open_photo(
            &build_animated_webp(&[alpha, build_chunk(b"VP8 ", &one_pixel)].concat(), side),
            100,
        )
    };
    assert_eq!(webp(1).unwrap().size, Size::square(1));
    assert_eq!(webp(20).unwrap_err(), DecodeError::Corrupt { format: "WEBP".into() });
}

#[test]
fn open_photo_accepts_nearly_transparent_first_frame() {
    let pixel = [255, 255, 255, 1];
    assert_eq!(
        open_photo(&build_animated_webp(&encode_lossless_pixel(pixel), 1), 100).unwrap().pixels,
        pixel
    );
}

#[test]
fn open_photo_applies_webp_orientation_with_or_without_prefix() {
    let (mut still, pixels) = (Vec::new(), create_split_image(Size::new(2, 1)).pixels);
    let encoder = image::codecs::webp::WebPEncoder::new_lossless(&mut still);
    encoder.encode(&pixels, 2, 1, image::ExtendedColorType::Rgba8).unwrap();
    let header = build_chunk(b"VP8X", &[0x18, 0, 0, 0, 1, 0, 0, 0, 0, 0]);
    let tiff = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    for prefix in [&b""[..], b"Exif\0\0"] {
        let exif = build_chunk(b"EXIF", &[prefix, tiff].concat());
        let webp = build_chunk(b"RIFF", &[b"WEBP", &header[..], &still[12..], &exif].concat());
        let expected = Image { size: Size::new(1, 2), pixels: pixels.clone() };
        assert_eq!(open_photo(&webp, 100), Ok(expected));
    }
}

#[test]
fn memory_limit_includes_decoder_buffers() {
    let size = Size::square(9000);
    let get_error = |file: &[u8]| open_photo(file, 100).unwrap_err();
    assert_eq!(
        get_error(&build_animated_webp(&encode_lossless_pixel([0; 4]), 9000)),
        DecodeError::TooLarge { size, millions: 25 }
    );
    let gif = b"GIF89a\x28\x23\x28\x23\x80\0\0\0\0\0\xff\xff\xff,\x01\0\0\0\x28\x23\x28\x23\0\x02\x02D\x01\0;";
    assert_eq!(get_error(gif), DecodeError::TooLarge { size, millions: 45 });
}

#[test]
fn rasterize_text_is_black_on_white_with_narrow_margin() {
    let image = rasterize_text(" T ", &Fonts::new()).unwrap();
    let (width, height) = (image.size.width as usize, image.size.height as usize);
    let get_pixel = |x: usize, y: usize| Color(image.pixels.as_chunks().0[y * width + x]);
    assert_eq!([get_pixel(12, 12), get_pixel(width / 2, height - 12)], [Color::BLACK; 2]);
    assert_eq!([get_pixel(2, 2), get_pixel(12, height - 12)], [Color::WHITE; 2]);
    assert_eq!(
        rasterize_text("  ", &Fonts::new()).unwrap_err().to_string(),
        Error::EmptyText.to_string()
    );
}

mod external {
    use std::path::{Path, PathBuf};

    use quadrille_studio::open_photo;

    #[test]
    #[ignore = "requires QUADRILLE_CASES"]
    fn open_photo_decodes_unusual_encodings_upright() {
        let cases = std::env::var_os("QUADRILLE_CASES").expect("QUADRILLE_CASES must be set");
        let directory = PathBuf::from(cases).join("photos");
        let open = |path: &Path| {
            open_photo(&std::fs::read(path).unwrap(), 90)
                .unwrap_or_else(|error| panic!("{path:?}: {error}"))
        };
        let upright = open(&directory.join("Portrait_1.jpg"));
        let paths = directory.read_dir().unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let photo = open(&path);
            if path.to_string_lossy().contains("Portrait") {
                let channels = photo.pixels.iter().zip(&upright.pixels);
                let mismatch_count = channels.filter(|(a, b)| a.abs_diff(**b) > 24).count();
                assert!(photo.size == upright.size && mismatch_count < 200, "{path:?}");
            }
        }
    }
}
