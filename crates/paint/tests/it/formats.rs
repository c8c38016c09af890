use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Arc;

use quadrille_core::scene::{Bitmap, Color, Drawing, Image, Path, Rect, Scene, Shape, Vec2};
use quadrille_core::{Random, Size};
use quadrille_paint::{Fonts, encode_bitmap_png, rasterize_scene, render_pdf, render_svg};

use crate::{BLUE, RED};

#[test]
fn encode_bitmap_png_round_trips_at_every_bit_depth() {
    let (mut random, size) = (Random::new(1), Size::new(1003, 300));
    for (color_count, scale) in [(2, 1), (4, 2), (5, 1), (200, 3)] {
        let palette = (0..color_count).map(|index| Color::from_hex(index * 0x010101)).collect();
        let pixels = (0..size.area()).map(|_| random.next_below(color_count) as u8).collect();
        let bitmap = Bitmap { size, palette, pixels };
        let png = encode_bitmap_png(&bitmap, scale).unwrap();
        let decoded = image::load_from_memory(&png).unwrap().into_luma8();
        assert_eq!(decoded.dimensions(), (size.width * scale, size.height * scale));
        for (x, y, pixel) in decoded.enumerate_pixels() {
            assert_eq!(pixel.0, [bitmap.pixels[(y / scale * size.width + x / scale) as usize]]);
        }
    }
}

/// Returns a scene with every kind of shape, and a rotated, translucent layer.
fn build_sample_scene() -> Scene {
    let mut tile = Drawing::new(Vec2::splat(60.0));
    let pixels =
        (0..32 * 32).flat_map(|index| [index as u8 % 32 * 8, (index / 4) as u8, 90, 255]).collect();
    let image = Arc::new(Image { size: Size::square(32), pixels });
    tile.shapes.push(Shape::Image { image, rect: tile.bounds() });
    let tile = Arc::new(tile);

    let mut page = Drawing::new(Vec2::new(240.0, 160.0));
    page.fill_rect(page.bounds(), 0.0, Color::WHITE);
    page.fill_rect(Rect::new(10.0, 10.0, 60.0, 40.0), 12.0, RED);
    page.fill_path(Path::circle(Vec2::new(70.0, 40.0), 25.0), BLUE.with_opacity(0.5));
    page.stroke_path(Path::polyline([Vec2::new(110.0, 20.0), Vec2::new(150.0, 60.0)]), 8.0, RED);
    page.draw_label("Maze (лабиринт)", Rect::new(0.0, 130.0, 240.0, 30.0), 22.0, Color::BLACK);
    let bitmap = Bitmap {
        size: Size::new(2, 1),
        palette: vec![BLUE, Color::TRANSPARENT],
        pixels: vec![0, 1],
    };
    page.shapes.push(Shape::Bitmap { bitmap, rect: Rect::new(170.0, 10.0, 60.0, 40.0) });
    let (source, rect) = (Rect::new(30.0, 0.0, 30.0, 30.0), Rect::new(10.0, 70.0, 55.0, 55.0));
    page.shapes.push(Shape::Inset { drawing: Arc::clone(&tile), source, rect, radius: 15.0 });
    let mut scene = Scene::from(page);
    let layer = scene.add_layer(&tile, Vec2::new(150.0, 60.0));
    (layer.rotation, layer.opacity) = (0.1, 0.7);
    scene
}

/// Returns the standard output of `command` for `input`, or `None` if it is not installed.
fn pipe_through(command: &[&str], input: &[u8]) -> Option<Vec<u8>> {
    let mut program = Command::new(command[0]);
    let child = program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.inspect_err(|_| eprintln!("skipped: no {}", command[0])).ok()?;
    child.stdin.take()?.write_all(input).unwrap();
    Some(child.wait_with_output().unwrap().stdout)
}

fn assert_matches_sample_scene(png: &[u8]) {
    let actual = image::load_from_memory(png).unwrap().into_rgba8().into_raw();
    let expected = rasterize_scene(&build_sample_scene(), 4.0, &Fonts::new()).unwrap().pixels;
    assert_eq!(actual.len(), expected.len());
    let mismatch_count = expected.iter().zip(&actual).filter(|(a, b)| a.abs_diff(**b) > 40).count();
    assert!(
        mismatch_count * 100 < expected.len(),
        "{mismatch_count} of {} channels differ",
        expected.len()
    );
}

#[test]
fn pdf_matches_raster_output_and_text_in_poppler() {
    let pdf = render_pdf("Sampler", &build_sample_scene(), &Fonts::new()).unwrap();
    let Some(png) = pipe_through(&["pdftoppm", "-png", "-r", "288"], &pdf) else { return };
    assert_matches_sample_scene(&png);
    let text = String::from_utf8(pipe_through(&["pdftotext", "-", "-"], &pdf).unwrap()).unwrap();
    assert_eq!(text.trim(), "Maze (лабиринт)");
}

#[test]
fn pdf_embeds_subset_fonts() {
    let pdf = render_pdf("", &build_sample_scene(), &Fonts::new()).unwrap();
    assert!(pdf.len() < 20_000, "{} bytes", pdf.len());
    let Some(table) = pipe_through(&["pdffonts", "-"], &pdf) else { return };
    let table = String::from_utf8(table).unwrap();
    let [font] = table.lines().skip(2).collect::<Vec<_>>()[..] else { panic!("{table}") };
    let columns: Vec<_> = font[6..].split_whitespace().take(7).collect();
    assert_eq!(columns, ["+NotoSans-Bold", "CID", "TrueType", "Identity-H", "yes", "yes", "yes"]);
}

#[test]
fn pdf_stores_repeated_inset_as_one_form() {
    let (mut dot, mut page) =
        (Drawing::new(Vec2::splat(10.0)), Drawing::new(Vec2::new(100.0, 20.0)));
    dot.fill_path(Path::circle(Vec2::new(5.0, 2.5), 2.5), RED);
    let dot = Arc::new(dot);
    for x in [0.0, 20.0, 40.0, 60.0] {
        page.draw_inset(Arc::clone(&dot), Rect::new(x, 0.0, 20.0, 20.0));
    }
    let pdf = render_pdf("", &page.into(), &Fonts::new()).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/Subtype /Form").count(), 1);
    let Some(png) = pipe_through(&["pdftoppm", "-png", "-r", "72"], &pdf) else { return };
    let image = image::load_from_memory(&png).unwrap().into_rgba8();
    let actual = [(10, 5), (70, 5), (70, 15), (90, 5)].map(|(x, y)| Color(image.get_pixel(x, y).0));
    assert_eq!(actual, [RED, RED, Color::WHITE, Color::WHITE]);
}

#[test]
fn svg_matches_raster_output_in_librsvg() {
    let svg = render_svg(&build_sample_scene(), None, &Fonts::new()).unwrap();
    if let Some(png) = pipe_through(&["rsvg-convert", "--zoom", "4"], svg.as_bytes()) {
        assert_matches_sample_scene(&png);
    }
}

#[test]
fn svg_has_size_in_millimetres() {
    let svg = render_svg(&build_sample_scene(), Some(96.0), &Fonts::new()).unwrap();
    assert!(svg.contains(r#"width="63.5mm" height="42.33mm" viewBox="0 0 240 160""#));
}

#[test]
fn svg_splits_long_stroke_into_connected_paths() {
    let corners = (0..150_000).map(|step| Vec2::new(step as f32, (step % 2) as f32));
    let mut drawing = Drawing::new(Vec2::new(150_000.0, 2.0));
    drawing.stroke_path(Path::polygon(corners), 0.5, RED);
    let svg = render_svg(&drawing.into(), None, &Fonts::new()).unwrap();
    let paths: Vec<_> = svg.lines().filter_map(|line| line.strip_prefix("<path d=\"")).collect();
    let [first, second] = paths[..] else { panic!("{} paths", paths.len()) };
    assert!(first.contains("L99999 1\"") && second.starts_with("M99999 1L100000 0"));
    assert!(second.contains("L149999 1L0 0\""));
}

#[test]
fn pdf_embeds_only_visible_part_of_image() {
    let size = Size::new(96, 64);
    let color = |index| if index % 96 < 48 { RED } else { BLUE.with_opacity(0.5) };
    let image =
        Arc::new(Image { size, pixels: (0..96 * 64).flat_map(|index| color(index).0).collect() });
    let mut photo = Drawing::new(size.into());
    photo.shapes.push(Shape::Image { image, rect: photo.bounds() });
    let mut page = Drawing::new(Vec2::new(48.0, 24.0));
    let (source, rect) = (Rect::new(32.0, 8.0, 48.0, 24.0), page.bounds());
    page.shapes.push(Shape::Inset { drawing: photo.into(), source, rect, radius: 0.0 });
    let pdf = render_pdf("", &page.into(), &Fonts::new()).unwrap();
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("/Width 48") && text.contains("/Height 24"));
    assert!(!text.contains("/Width 96"));

    let Some(png) = pipe_through(&["pdftoppm", "-png", "-r", "72"], &pdf) else { return };
    let actual = image::load_from_memory(&png).unwrap().into_rgba8();
    for (x, y, color) in [(1, 1, RED), (12, 22, RED), (46, 1, Color::from_hex(0x8080ff))] {
        let actual = actual.get_pixel(x, y).0;
        assert!(
            actual.iter().zip(color.0).all(|(a, b)| a.abs_diff(b) < 12),
            "{actual:?} at {x},{y}"
        );
    }
}

#[test]
fn pdf_uses_user_unit_for_oversized_page() {
    let pdf = render_pdf("", &Scene::new(Vec2::new(20_000.0, 100.0)), &Fonts::new()).unwrap();
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("/MediaBox [0 0 10000 50]") && text.contains("/UserUnit 2"));
}
