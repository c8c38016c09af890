use quadrille_core::Random;
use quadrille_core::scene::{Cap, Color, Drawing, Path, Shape, Stroke, Vec2};
use quadrille_paint::{Error, Fonts, LineArt, rasterize_drawing};

use crate::{BLUE, RED};

/// Returns several bands of fills, curves and thin, thick and square strokes, partly out of bounds.
fn build_sample_drawing() -> Drawing {
    let (mut drawing, mut random) = (Drawing::new(Vec2::new(1001.0, 900.0)), Random::new(1));
    let mut point =
        || Vec2::new(random.next_below(3600) as f32, random.next_below(3300) as f32) * 0.33;
    let mut point = || point() - Vec2::splat(90.0);
    drawing.fill_path(Path::rounded_rect(drawing.bounds(), 0.0), Color::WHITE);
    drawing.fill_path(Path::circle(Vec2::splat(400.0), 300.0), Color::from_hex(0xcccccc));
    drawing.stroke_path(Path::polygon((0..40).map(|_| point())), 2.5, Color::BLACK);
    drawing.stroke_path(Path::circle(point(), 350.0), 17.0, RED);
    drawing.stroke_path(Path::polyline([point(), point()]), 1.2, BLUE);
    let (a, b) = (point(), point());
    let path = Path::polyline([a, Vec2::new(a.x, b.y), b]);
    drawing.shapes.push(Shape::Stroke(Stroke { path, width: 21.0, color: BLUE, cap: Cap::Square }));
    drawing
}

fn encode_line_art(drawing: &Drawing) -> Vec<u8> {
    let mut file = Vec::new();
    LineArt::new(drawing, Color::WHITE).unwrap().write_png(&mut file, None).unwrap();
    file
}

#[test]
fn line_art_matches_general_rasterizer() {
    let drawing = build_sample_drawing();
    let actual =
        image::load_from_memory(&encode_line_art(&drawing)).unwrap().into_rgba8().into_raw();
    let expected = rasterize_drawing(&drawing, 1.0, &Fonts::new()).unwrap().pixels;
    assert_eq!(actual.len(), expected.len());
    let count_mismatches = |tolerance| {
        actual.iter().zip(&expected).filter(|(a, b)| a.abs_diff(**b) > tolerance).count()
    };
    assert!(
        count_mismatches(48) * 1000 < actual.len() && count_mismatches(160) == 0,
        "{:?}",
        [48, 160].map(count_mismatches)
    );
}

#[test]
fn bands_form_one_zlib_stream_with_valid_checksum() {
    let file = encode_line_art(&build_sample_drawing());
    let (mut rest, mut stream) = (&file[8..], Vec::new());
    while let Some((length, chunk)) = rest.split_first_chunk() {
        let length = u32::from_be_bytes(*length) as usize;
        stream.extend(chunk[..4 + length].strip_prefix(b"IDAT").unwrap_or_default());
        rest = &chunk[length + 8..];
    }
    assert_eq!(miniz_oxide::inflate::decompress_to_vec_zlib(&stream).unwrap().len(), 1002 * 900);
}

#[test]
fn output_is_independent_of_thread_count() {
    let encode_with = |thread_count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(thread_count).build().unwrap();
        pool.install(|| encode_line_art(&build_sample_drawing()))
    };
    assert!(encode_with(1) == encode_with(3));
}

#[test]
fn line_art_rejects_translucent_or_too_many_colors() {
    for colors in [vec![RED.with_opacity(0.5)], (1..7).map(Color::from_hex).collect()] {
        let mut drawing = Drawing::new(Vec2::splat(8.0));
        for color in colors {
            drawing.fill_path(Path::circle(Vec2::ZERO, 4.0), color);
        }
        assert_eq!(LineArt::new(&drawing, Color::WHITE).err(), Some(Error::NotLineArt));
    }
}
